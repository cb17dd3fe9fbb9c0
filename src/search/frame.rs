use std::ops::Range;

use serde::Serialize;

use super::Totals;

/// A call in progress.
#[derive(Clone)]
pub struct Frame {
    pub(super) solved: bool,
    /// The call's choice list is the slots `first..end`. `next` is the first one not yet tried.
    pub(super) first: usize,
    pub(super) next: usize,
    pub(super) end: usize,
    pub(super) broken: bool,
    pub(super) before: Totals,
}

impl Frame {
    /// Whether the end condition held when the call began.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// Whether a rejection has ended the loop, as `break` does.
    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// Whether the loop has no candidate left to try.
    #[inline(always)]
    pub(super) fn is_done(&self) -> bool {
        self.next == self.end || self.broken
    }

    /// The event counts just before the call began.
    pub fn before(&self) -> Totals {
        self.before
    }

    /// The [slots](super::Model) of the call's choice list.
    pub fn slots(&self) -> Range<usize> {
        self.first..self.end
    }

    /// The position of the next candidate in the choice list. After the last, it is the list's
    /// length.
    #[inline(always)]
    pub fn upcoming(&self) -> usize {
        self.next - self.first
    }

    /// The slot of the candidate that the call tried last.
    #[inline(always)]
    pub fn tried_slot(&self) -> Option<usize> {
        (self.next > self.first).then(|| self.next - 1)
    }

    /// The position in the choice list of the candidate that the call tried last.
    pub fn tried(&self) -> Option<usize> {
        self.tried_slot().map(|slot| slot - self.first)
    }
}

/// The status of a candidate in the current call's loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The loop has not reached the candidate yet.
    Untried,
    /// It failed the check.
    Rejected,
    /// It is on the path.
    Chosen,
    /// Its call has returned.
    Finished,
}
