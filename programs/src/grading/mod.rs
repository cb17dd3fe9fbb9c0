//! Checks a learner's program against an exercise, which is a list of cases with their answers.
//!
//! The cases of a built-in problem are made in `exercises` and solved by the engine (`built_in`).
//! A teacher's cases, and the gallery's, come with their answers (`written`). [`Grader`] judges a
//! program's answers to either kind.

mod answer;
mod built_in;
mod conventions;
mod exercises;
mod grader;
mod literal;
mod printed;
mod reference;
mod written;

pub use answer::Outcome;
pub use conventions::{Convention, PosedCase};
pub use grader::{Counterexample, ExerciseSpec, Grader, Judgement};
pub use written::{BadCases, CaseFault};
