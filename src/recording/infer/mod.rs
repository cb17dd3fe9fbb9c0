//! What a trace means. Each guess is tested against what happened, and in doubt nothing is said.

mod formula;
mod habits;
mod hints;
mod labels;
mod leaks;
mod leaves;
mod results;
mod stall;
mod undo;

pub use self::habits::{Cell, Habits};
pub use self::hints::{Doubt, Finding, Hint, hints};
pub use self::labels::Labels;
pub use self::leaves::{Leaf, leaves};
pub use self::results::{Content, Outlet, Results, Solution};
pub use self::stall::{Stall, stall};
use super::trace::Trace;

/// A trace, with what has been made of it so far.
#[derive(Clone, Copy)]
struct Reading<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    results: &'a Results,
}
