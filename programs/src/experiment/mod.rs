//! Finds the line of a bug by experiment: it tries small edits until one makes every case pass.
//!
//! `syntax` reads a program's structure, `edits` lists what could be changed, `switch` packs the
//! edits of a C++ program into one compile, and [`Experiment`] decides what to run next. It runs
//! nothing itself, and knows a case only by its number.

mod edits;
mod repair;
mod schedule;
mod switch;
mod syntax;

pub use edits::Remedy;
pub use repair::Repair;
pub use schedule::{Baseline, Experiment, Step, Trial, TrialOutcome};
pub use syntax::Language;
