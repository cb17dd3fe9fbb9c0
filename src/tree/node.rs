use std::ops::Range;

use super::{Cut, Siblings};
use crate::scene::{CutMark, Decision, Occurrence, StateForm};
use crate::search::Totals;

/// The step of something that has not happened, and whose number is not known.
pub const UNKNOWN: u64 = u64::MAX;
pub const ROOT_ID: u64 = 0;

/// A call, a rejected candidate, or a fold of siblings. Nodes are stored in the order that the search meets them.
#[derive(Default)]
pub struct Node {
    /// Follows from its address, so that it is the same at every step.
    pub id: u64,
    pub parent: usize,
    pub depth: usize,
    /// Its position in its parent's choice list.
    pub position: usize,
    pub label: String,
    pub paint: Option<usize>,
    /// Whether its choice takes or skips an item, if it does either.
    pub decision: Option<Decision>,
    /// The forms of its state. A node without any shows its choice.
    pub forms: Vec<StateForm>,
    /// The length of a call's choice list.
    pub candidates: usize,
    /// Why a candidate was rejected, or a call gave up.
    pub cut: Option<Cut>,
    /// Whether it is a rejection that teaches nothing new, such as an item that is already used.
    pub is_routine: bool,
    /// The spot of a rejected candidate in its caller's picture.
    pub spot: Option<usize>,
    /// The number of the solution that it records.
    pub solution: Option<u64>,
    /// The numbers of the solutions in its subtree.
    pub solutions: Range<u64>,
    /// Whether it is a call that returns without a solution, and without making any call.
    pub is_dead_end: bool,
    /// The step of its choose or reject.
    pub entered: u64,
    /// The step that takes it off the path.
    pub left: u64,
    /// The totals of a finished subtree that can be folded.
    pub totals: Option<Totals>,
    pub folded: bool,
    /// Its subproblem, if another call faces that too.
    pub occurrence: Option<Occurrence>,
    /// The candidates that it stands for. Its `position` is the nearest of them to those drawn.
    pub siblings: Option<Siblings>,
}

/// The id of a node's child at `position`. It has 52 bits, so that JavaScript holds it.
pub fn child_id(parent: u64, position: usize) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(mix(mix(parent + 1).wrapping_add(position as u64))) >> 12
}

impl Node {
    /// For a call whose subproblem an earlier call has faced, the step at which that one begins.
    pub fn repeats(&self) -> Option<u64> {
        self.occurrence?.first_step
    }

    /// Whether it is an item before the loop's start, which the search never tries.
    pub fn is_earlier_item(&self) -> bool {
        self.cut.as_ref().is_some_and(|cut| cut.mark == CutMark::Earlier)
    }

    /// The step of its solution, or else of its recurse or reject. A fold of siblings has none.
    pub fn arrival(&self) -> Option<u64> {
        if self.siblings.is_some() {
            return None;
        }
        let to_call = u64::from(self.depth > 0 && self.cut.is_none());
        let to_solution = u64::from(self.solution.is_some());
        self.entered.checked_add(to_call + to_solution).filter(|&step| step != UNKNOWN)
    }
}
