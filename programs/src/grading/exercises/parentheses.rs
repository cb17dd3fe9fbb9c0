use super::{Exercise, Form};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise::new(
    "parentheses",
    &["n"],
    |_| (1..=7).map(|n| vec![Value::Whole(n)]).collect(),
    Form::Sequence,
);
