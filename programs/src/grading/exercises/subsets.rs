use super::{Exercise, Form};

pub const EXERCISE: Exercise =
    Exercise::new("subsets", &["items"], |generator| generator.lists(6), Form::Selection);
