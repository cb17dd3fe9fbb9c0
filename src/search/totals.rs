use std::ops::{Add, Sub};

use serde::Serialize;

use super::Score;

/// A summary of a call and its descendants. It is enough to skip the call without walking it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subtree {
    /// The counts of the subtree's events.
    pub totals: Totals,
    /// The best score when the subtree ends. `None` means that the best does not change.
    pub best: Option<Score>,
}

/// Counts of events, over a whole run, a subtree, or the steps so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Totals {
    /// Events of every kind.
    pub steps: u64,
    /// `Recurse` events.
    pub calls: u64,
    /// `Reject` events.
    pub rejects: u64,
    /// `Solution` events.
    pub solutions: u64,
}

impl Totals {
    /// The totals of a subtree: each call has a recurse and a return, and each but the first also
    /// has a choose and an undo.
    pub fn of_subtree(calls: u64, rejects: u64, solutions: u64) -> Self {
        Self { steps: 4 * calls - 2 + rejects + solutions, calls, rejects, solutions }
    }

    /// The candidates that a finished run tried: each was rejected or led to a call.
    pub fn candidates(self) -> u64 {
        self.rejects + self.calls.saturating_sub(1)
    }

    fn zip(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            steps: combine(self.steps, other.steps),
            calls: combine(self.calls, other.calls),
            rejects: combine(self.rejects, other.rejects),
            solutions: combine(self.solutions, other.solutions),
        }
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, u64::add)
    }
}

impl Sub for Totals {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, u64::sub)
    }
}
