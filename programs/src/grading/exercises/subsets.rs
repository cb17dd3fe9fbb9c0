use super::{Exercise, Form};

pub const EXERCISE: Exercise =
    Exercise::new("subsets", &["items"], |dice| dice.lists(6), Form::Selection);
