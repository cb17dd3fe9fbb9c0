//! Counts a queens subtree with bit masks, without making its events.

use super::{Column, Queens};
use crate::search::{Path, Score, Totals};
use crate::timeline::Shortcuts;

/// Subtrees of up to this many rows take a millisecond at most.
const MAX_ROWS: usize = 11;
/// Boards handled in one pass.
const BATCH: usize = 256;

impl Shortcuts for Queens {
    fn memo_key(&self, path: Path<Column>) -> Option<u128> {
        Some(Attacks::of(&path).memo_key(self.n))
    }

    fn count(&self, path: Path<Column>, _: &mut Option<Score>) -> Option<Totals> {
        Attacks::of(&path).count(self.n, self.n - path.depth())
    }
}

/// The columns of the next row that are attacked, along each kind of line.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    columns: u32,
    left: u32,
    right: u32,
}

/// A board, and the safe columns of its next row that are still to be tried.
#[derive(Clone, Copy, Default)]
struct PartialBoard {
    attacks: Attacks,
    untried: u32,
}

impl Attacks {
    pub fn of(path: &[usize]) -> Self {
        path.iter().fold(Self::default(), |attacks, col| attacks.with(1 << col))
    }

    /// The three masks, without the diagonals that have left a board of this size.
    pub fn on_board(self, n: usize) -> [usize; 3] {
        let all = ((1_u64 << n) - 1) as u32;
        [self.columns, self.left, self.right].map(|mask| (mask & all) as usize)
    }

    /// The memo key. A board and its mirror image have the same one.
    pub fn memo_key(self, n: usize) -> u128 {
        let unused = 32 - n as u32;
        let keep = |mask: u32| u128::from(mask << unused >> unused);
        let flip = |mask: u32| u128::from(mask.reverse_bits() >> unused);
        let straight = keep(self.columns) << 64 | keep(self.left) << 32 | keep(self.right);
        straight.min(flip(self.columns) << 64 | flip(self.right) << 32 | flip(self.left))
    }

    /// The totals of the call that has `rows` left to fill, if that is few enough.
    pub fn count(self, n: usize, rows: usize) -> Option<Totals> {
        if !(2..=MAX_ROWS).contains(&rows) {
            return None;
        }
        let all = u32::MAX >> (32 - n);
        let mut counter = Counter { all, calls: 1, solutions: 0 };
        let root = PartialBoard { attacks: self, untried: self.safe(all) };
        if root.untried != 0 {
            counter.expand(&mut [root], rows);
        }
        // Each call that is no solution tries n columns, and all but the first call came from one.
        let Counter { calls, solutions, .. } = counter;
        Some(Totals::of_subtree(calls, n as u64 * (calls - solutions) - (calls - 1), solutions))
    }

    fn with(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            left: (self.left | queen) << 1,
            right: (self.right | queen) >> 1,
        }
    }

    fn safe(self, all: u32) -> u32 {
        all & !(self.columns | self.left | self.right)
    }
}

struct Counter {
    all: u32,
    calls: u64,
    solutions: u64,
}

impl Counter {
    /// Counts the calls below `boards`, which all have `rows` to fill and a column to try.
    ///
    /// It processes many boards one row at a time, and filters them without branching. Plain
    /// recursion would lose most of its time to mispredicted boards.
    fn expand(&mut self, boards: &mut [PartialBoard], rows: usize) {
        let mut children = [PartialBoard::default(); 2 * BATCH];
        let (mut pending, mut child_count) = (boards.len(), 0);
        while pending > 0 {
            // Take a batch from the end, so that the boards with columns left to try stay
            // contiguous.
            let first = pending.saturating_sub(BATCH);
            let mut kept = first;
            for index in first..pending {
                let PartialBoard { attacks, untried } = boards[index];
                let rest = untried & (untried - 1);
                boards[kept].attacks = attacks;
                boards[kept].untried = rest;
                kept += usize::from(rest != 0);

                let attacks = attacks.with(untried ^ rest);
                let untried = attacks.safe(self.all);
                children[child_count % (2 * BATCH)] = PartialBoard { attacks, untried };
                child_count += usize::from(untried != 0);
            }
            self.calls += (pending - first) as u64;
            pending = kept;
            if child_count >= BATCH || pending == 0 {
                if rows == 2 {
                    // The last row has one column left, so a safe one is a solution.
                    self.calls += child_count as u64;
                    self.solutions += child_count as u64;
                } else if child_count > 0 {
                    self.expand(&mut children[..child_count], rows - 1);
                }
                child_count = 0;
            }
        }
    }
}
