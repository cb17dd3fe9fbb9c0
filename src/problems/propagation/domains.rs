//! The values that each variable has left, and how a choice narrows them.

use super::Puzzle;

/// A bit for each value that a variable can still take.
pub type Domain = u32;

/// How far the consequences of a choice are followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Propagation {
    /// Not at all: each candidate is checked against the choices so far.
    None,
    /// Forward checking: the choice strikes out the values that clash with it.
    Forward,
    /// Maintaining arc consistency, by AC-3: each variable that loses a value is followed in turn.
    Arc,
}

/// The values in a domain, in rising order.
pub fn values_in(mut domain: Domain) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (domain != 0).then(|| domain.trailing_zeros() as usize)?;
        domain &= domain - 1;
        Some(lowest)
    })
}

/// Keeps the values of `y` that some value of `x` allows. Returns whether any was struck out.
pub fn revise(puzzle: &dyn Puzzle, left: &mut [Domain], y: usize, x: usize) -> bool {
    let mut unsupported = if x == y { 0 } else { left[y] };
    for a in values_in(left[x]) {
        if unsupported == 0 {
            break;
        }
        unsupported &= puzzle.clashes(x, a, y);
    }
    left[y] &= !unsupported;
    unsupported != 0
}

impl Propagation {
    /// Follows up a choice for `start`. It stops at the first variable that is left with no value,
    /// and returns it.
    pub fn spread(self, puzzle: &dyn Puzzle, left: &mut [Domain], start: usize) -> Option<usize> {
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&x) = queue.get(done) {
            done += 1;
            for y in 0..left.len() {
                if revise(puzzle, left, y, x) && self == Self::Arc {
                    queue.push(y);
                }
                if left[y] == 0 {
                    return Some(y);
                }
            }
        }
        None
    }
}
