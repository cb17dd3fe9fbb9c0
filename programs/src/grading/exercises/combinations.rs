use super::{Case, CaseGenerator, Exercise, Form};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise::new("combinations", &["n", "k"], cases, Form::Selection);

fn cases(_: &mut CaseGenerator) -> Vec<Case> {
    let small = (1..=6).flat_map(|n| (1..=n).map(move |k| [n, k]));
    small.chain([[7, 3], [8, 4], [11, 2]]).map(|it| it.map(Value::Whole).into()).collect()
}
