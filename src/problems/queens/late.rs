//! Generate and test: every way to put a queen in each row, of which only full boards are checked.

use super::board::Line;
use super::count::Attacks;
use crate::search::Totals;

/// A larger board has more steps than JavaScript can count exactly.
pub const MAX_SIZE: usize = 13;

/// The rows of the first two queens that share one of the `lines`: the upper, then the lower.
pub fn first_attack(columns: &[usize], lines: &[Line], cost: &mut u32) -> Option<[usize; 2]> {
    for (row, &col) in columns.iter().enumerate() {
        for (r, &c) in columns[..row].iter().enumerate() {
            if lines.iter().inspect(|_| *cost += 1).any(|line| line.above(col, row - r) == c) {
                return Some([r, row]);
            }
        }
    }
    None
}

/// The totals of a call. Its subtree is complete, and has the solutions that the pruned one has.
pub fn count(columns: &[usize], lines: &[Line], n: usize) -> Option<Totals> {
    let rows = n - columns.len();
    let solutions = match first_attack(columns, lines, &mut 0) {
        Some(_) => 0,
        None => Attacks::of(columns).count(n, rows)?.solutions,
    };
    let calls = (0..rows).fold(1, |below, _| 1 + n as u64 * below);
    Some(Totals::of_subtree(calls, 0, solutions))
}
