//! Turns the record of a learner's Python program into the same six events.
//!
//! `www/python/recorder.py` only writes down what happened. Here it is read in three stages:
//! `outlet` decides what the program means by a result, `build` makes the decision tree and
//! watches for bugs, and `replay` walks that tree as an ordinary problem.

mod build;
mod outlet;
mod record;
mod replay;
mod variables;

pub use build::{Builder, Finding};
pub use record::Record;
pub use replay::{Recording, Replay};
