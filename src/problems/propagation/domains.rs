//! The values that each variable has left, and how a choice narrows them.

use super::Puzzle;

/// A bit for each value that a variable can still take. No value is above 31.
pub type Domain = usize;

/// The values in a domain, in rising order.
pub fn values_in(mut domain: Domain) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (domain != 0).then(|| domain.trailing_zeros() as usize)?;
        domain &= domain - 1;
        Some(lowest)
    })
}

/// What a choice leaves of the domains.
pub struct Narrowed {
    pub left: Vec<Domain>,
    /// The first variable with no value left. Nothing is struck out after that.
    pub emptied: Option<usize>,
    /// The pairs of values that were compared.
    pub cost: u32,
}

impl Narrowed {
    /// Gives `start` the value `a`, and strikes out what clashes with it: forward checking. With
    /// `arc`, each variable that loses a value is followed in turn, which is AC-3.
    pub fn by(puzzle: &dyn Puzzle, domains: &[Domain], start: usize, a: usize, arc: bool) -> Self {
        let (mut left, mut cost) = (domains.to_vec(), 0);
        left[start] = 1 << a;
        let (mut queue, mut done) = (vec![start], 0);
        while let Some(&x) = queue.get(done) {
            done += 1;
            for y in 0..left.len() {
                let struck = unsupported(puzzle, &left, y, x, &mut cost);
                left[y] &= !struck;
                if left[y] == 0 {
                    return Self { left, emptied: Some(y), cost };
                }
                if arc && struck != 0 {
                    queue.push(y);
                }
            }
        }
        Self { left, emptied: None, cost }
    }
}

/// The values of `y` that no value of `x` allows.
fn unsupported(puzzle: &dyn Puzzle, left: &[Domain], y: usize, x: usize, cost: &mut u32) -> Domain {
    let mut unsupported = left[y];
    for a in values_in(left[x]) {
        *cost += unsupported.count_ones();
        unsupported &= puzzle.clashes(x, a, y);
        if x == y || unsupported == 0 {
            return 0;
        }
    }
    unsupported
}
