//! The backtracking template, once, as an iterator over an explicit stack.

mod bug;
mod event;
mod frame;
mod model;
mod problem;
mod reason;
mod report;
mod score;
mod script;
mod totals;
mod value;
mod walk;

pub use bug::Bug;
pub use event::{Event, Kind};
pub use frame::{Frame, Outcome};
pub use model::{Attempt, Model, Typed};
pub use problem::{Path, Problem};
pub use reason::Reason;
pub use report::{BorrowedResult, Plain, Report};
pub use score::Score;
pub use script::Scripted;
pub use totals::{Subtree, Totals};
pub use value::Value;
pub(crate) use value::join;
pub use walk::Search;
