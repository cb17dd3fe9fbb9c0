//! The loop from `start`, which builds each selection in only one order, and two common mistakes in
//! it.

use super::{Inputs, Mistake};
use crate::scene::{Earlier, Illustrated, listed};
use crate::search::Path;

pub const START_PLUS_ONE: Mistake =
    Mistake { ruled_out_by: &["binary"], ..Mistake::own("start-plus-one") };
pub const SAME_START: Mistake = Mistake { ruled_out_by: &["reuse"], ..Mistake::own("same-start") };

/// What a call that has chosen `i` passes on as `start`.
#[derive(Clone, Copy, PartialEq)]
pub enum NextStart {
    /// `i + 1`.
    AfterChoice,
    /// `i`, so that an item can be taken again.
    AtChoice,
    /// `start + 1`, which is a mistake.
    AfterStart,
}

impl NextStart {
    /// The variant that the listing uses, given the mistake that is on.
    pub fn of(inputs: &Inputs, reuses: bool) -> Self {
        if inputs.makes(START_PLUS_ONE) {
            Self::AfterStart
        } else if reuses || inputs.makes(SAME_START) {
            Self::AtChoice
        } else {
            Self::AfterChoice
        }
    }

    /// The `start` of a call, where the root's is `first`.
    pub fn start(self, path: Path<usize>, first: usize) -> usize {
        path.last_choice().map_or(first, |i| match self {
            Self::AfterChoice => i + 1,
            Self::AtChoice => i,
            Self::AfterStart => first + path.depth(),
        })
    }
}

/// Describes `items` that come before `start`. Each, put in its place on the rising `path`, gives
/// the path that choosing it now would repeat.
pub fn earlier<P: Illustrated<Choice = usize>>(
    problem: &P,
    path: &[usize],
    items: impl Iterator<Item = usize>,
) -> Vec<Earlier> {
    let describe = |item| {
        let (before, after) =
            path.split_at(path.iter().take_while(|&&taken| taken <= item).count());
        let repeated = listed(problem, &[before, &[item], after].concat());
        Earlier { label: problem.label(item), paint: problem.paint(item), repeated }
    };
    items.map(describe).collect()
}
