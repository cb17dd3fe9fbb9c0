//! What a trace means. Each guess is tested against what happened, and in doubt nothing is said.

mod aliases;
mod habits;
mod helpers;
mod hints;
mod labels;
mod leaks;
mod lost;
mod marks;
mod stall;
mod stars;
mod undo;
mod usage;

use std::cell::OnceCell;

pub use self::habits::{Cell, Habits};
pub use self::hints::{Finding, Hint, hints};
pub use self::labels::{Choice, Labels, NOTHING};
pub use self::marks::{Answer, Doubt};
pub use self::stall::{Stall, stall};
pub use self::stars::propose_stars;
use self::usage::Usage;
pub use super::results::{Content, Outlet, Results, Solution};
use super::trace::Trace;

/// A trace, with what has been made of it so far.
#[derive(Clone, Copy)]
struct Reading<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    results: &'a Results,
    /// Gathered only if a hint needs it.
    usage: &'a OnceCell<Usage>,
}

impl Reading<'_> {
    fn usage(&self) -> &Usage {
        self.usage.get_or_init(|| Usage::of(self.trace))
    }
}
