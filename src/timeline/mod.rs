//! Totals and seeking for any problem, without storing the trace.
//!
//! A seek walks from the root and skips each subtree whose totals are known: because it was
//! walked before, because one of the same shape was, or because the problem can count it.

mod goal;
mod memo;
mod profile;
mod run;
mod shortcuts;

pub use goal::{Deadline, Goal};
pub(crate) use goal::{jump, travel};
pub(crate) use memo::Memo;
pub use profile::{Column, Profile};
pub use run::{Run, Seek};
pub use shortcuts::{Shortcuts, Skippable};
