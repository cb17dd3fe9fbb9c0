//! The right results for one case, which answers are compared with.

use super::exercises::{Case, Exercise};
use backtrack_viz::parse::Error;
use backtrack_viz::search::{Kind, Value};
use backtrack_viz::setup::Settings;

/// These settings change a search's strategy, but not its results.
const STRATEGIES: [&str; 7] = ["check", "prune", "form", "test", "propagate", "order", "bound"];

pub struct Reference {
    pub case: Case,
    /// In the engine's order. For an optimum, only its value.
    pub results: Vec<Vec<Value>>,
    /// The number of calls made by the search that the exercise names.
    pub calls: u64,
}

impl Reference {
    pub fn new(exercise: &Exercise, given: &Settings, case: Case) -> Result<Self, Error> {
        let mut settings = given.clone();
        for (&name, value) in exercise.parameters.iter().zip(&case) {
            settings.set(name, &setting(name, value));
        }
        let calls = settings.search()?.filter(|it| it.kind == Kind::Recurse).count() as u64;

        let kept = settings.pairs().iter().filter(|(name, _)| !STRATEGIES.contains(&&**name));
        let mut plain = Settings::default();
        kept.for_each(|(name, text)| plain.set(name, text));
        plain.set("problem", exercise.problem.trim_end_matches("-swap"));
        let mut search = plain.search()?;
        let paths = search.by_ref().filter_map(|it| it.path).collect();
        let best = search.best();
        let results = best.map_or(paths, |it| vec![vec![it.amount().into()]]);
        Ok(Self { case, results, calls })
    }
}

/// A value as the text of a setting. Edges are written as `a-b`, since rows of numbers could be
/// read as a matrix.
fn setting(name: &str, value: &Value) -> String {
    let edge = |edge: &Value| match edge {
        Value::List(it) if it.len() == 3 => format!("{}-{}:{},", it[0], it[1], it[2]),
        Value::List(it) => format!("{}-{},", it[0], it[1]),
        _ => String::new(),
    };
    match value {
        Value::List(edges) if name == "edges" => edges.iter().map(edge).collect(),
        _ => serde_json::to_string(value).unwrap_or_default(),
    }
}
