//! Totals and seeking for any problem, without storing the trace.
//!
//! A seek walks from the root and skips each subtree whose totals are known. They are known if the
//! subtree was walked before, if one with the same memo key was, or if the problem can count it
//! directly. Most of the others are counted by a loop that makes no events.

mod counter;
mod goal;
mod memo;
mod profile;
mod run;
mod shortcuts;

pub use counter::Counter;
pub(crate) use counter::{Allowance, Countable, check_each};
pub use goal::{Deadline, Goal};
pub(crate) use goal::{jump, travel};
pub(crate) use memo::Memo;
pub use profile::{Column, Profile};
pub use run::{Run, Seek};
pub use shortcuts::{Shortcuts, Skippable};
