//! The right results for one case, which answers are compared with.

use super::exercises::{Case, Exercise, Form};
use backtrack_viz::parse::Error;
use backtrack_viz::search::{Event, Kind, Score, Value};
use backtrack_viz::setup::Settings;

/// These settings change a search's strategy, but not its results.
const STRATEGIES: [&str; 7] = ["check", "prune", "form", "test", "propagate", "order", "bound"];

pub struct Reference {
    pub case: Case,
    /// The plainest search for these answers: one choice for each entry of a result.
    pub settings: Settings,
    /// In the engine's order. For an optimum, only its value.
    pub results: Vec<Vec<Value>>,
    /// The optimum, where that is asked for.
    pub best: Option<Score>,
    /// The number of calls made by the search that the exercise names.
    pub calls: u64,
    /// The form of the results, if they were written down and there is no search to ask.
    written: Option<Form>,
}

/// What the built-in search does with a sequence of choices.
pub enum PathOutcome {
    /// It makes every choice.
    Followed,
    /// It rejects the last choice, at this step.
    Rejected(u64),
    NotOffered,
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
        Ok(Self { case, settings: plain, results, best, calls, written: None })
    }

    /// The reference for a case that comes with its results.
    pub fn written(case: Case, results: Vec<Vec<Value>>, form: Form) -> Self {
        let settings = Settings::default();
        Self { case, settings, results, best: None, calls: 0, written: Some(form) }
    }

    /// What the built-in search does with the last choice, given that it makes all the earlier
    /// ones.
    pub fn outcome(&self, choices: &[Value]) -> PathOutcome {
        if let Some(form) = self.written {
            let times = |list: &[Value], entry| list.iter().filter(|it| *it == entry).count();
            let is_ahead = |result: &Vec<Value>| match form {
                Form::Selection => choices.iter().all(|it| times(choices, it) <= times(result, it)),
                _ => result.starts_with(choices),
            };
            let leads_on = self.results.iter().any(is_ahead);
            return if leads_on { PathOutcome::Followed } else { PathOutcome::NotOffered };
        }
        let Ok(search) = self.settings.search() else { return PathOutcome::NotOffered };
        // `shared` is the length of the common prefix of `choices` and the search's current path.
        let (mut shared, mut outcome) = (0, PathOutcome::NotOffered);
        for Event { kind, step, depth, choice, .. } in search {
            if shared == choices.len() {
                return PathOutcome::Followed;
            }
            shared = shared.min(depth);
            match kind {
                _ if depth > shared || choice.as_ref() != Some(&choices[depth]) => {}
                Kind::Choose => shared += 1,
                Kind::Reject if depth + 1 == choices.len() => outcome = PathOutcome::Rejected(step),
                _ => {}
            }
        }
        outcome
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
