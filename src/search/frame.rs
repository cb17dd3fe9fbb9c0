use std::ops::Range;

use serde::Serialize;

use super::Totals;

/// A call in progress.
#[derive(Clone)]
pub struct Frame {
    pub(super) solved: bool,
    /// Its choice list is the slots `first..end`, and `next` is the first untried.
    pub(super) first: usize,
    pub(super) next: usize,
    pub(super) end: usize,
    pub(super) before: Totals,
}

impl Frame {
    /// Whether the end condition held when it began.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The counts just before its `Recurse`.
    pub fn before(&self) -> Totals {
        self.before
    }

    /// The [slots](super::Model) of its choice list.
    pub fn slots(&self) -> Range<usize> {
        self.first..self.end
    }

    /// The position in its choice list of the first untried candidate, or else the list's length.
    pub fn upcoming(&self) -> usize {
        self.next - self.first
    }

    /// The slot of the candidate that it tried last.
    pub fn tried_slot(&self) -> Option<usize> {
        (self.next > self.first).then(|| self.next - 1)
    }

    /// The position in its choice list of the candidate that it tried last.
    pub fn tried(&self) -> Option<usize> {
        self.tried_slot().map(|slot| slot - self.first)
    }
}

/// What has become of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The loop has not come to it.
    Untried,
    /// It failed the check.
    Rejected,
    /// It is on the path.
    Chosen,
    /// Its call has returned.
    Finished,
}
