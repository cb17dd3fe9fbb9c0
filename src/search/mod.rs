//! The backtracking template, once, as an iterator over an explicit stack.

mod event;
mod mistake;
mod problem;
mod reason;
mod totals;
mod value;
mod walk;

pub use event::{Event, Kind};
pub use mistake::Mistake;
pub use problem::{Call, Choice, Problem};
pub use reason::{Reason, Rule};
pub use totals::Totals;
pub use value::Value;
pub(crate) use value::join;
pub use walk::Search;
