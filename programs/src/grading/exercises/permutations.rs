use super::{Exercise, Form};

pub const EXERCISE: Exercise =
    Exercise::new("permutations", &["items"], |generator| generator.lists(5), Form::Sequence);

pub const BY_SWAPPING: Exercise = Exercise { problem: "permutations-swap", ..EXERCISE };
