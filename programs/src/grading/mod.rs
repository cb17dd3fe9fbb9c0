//! Checks a learner's program against a built-in problem.
//!
//! Each problem's file in `exercises` makes its cases and reads its results. [`Grader`] compares
//! what the program returned with what the engine finds, and `cause` looks for the place in the
//! program's own tree where a wrong answer comes from.

mod answer;
mod cause;
mod exercises;
mod grader;
mod reference;

pub use cause::{Blame, Cause};
pub use grader::{Counterexample, ExerciseSpec, Grader, Judgement};
