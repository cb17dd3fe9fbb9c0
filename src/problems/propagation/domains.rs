//! The values that each variable has left, and how a choice narrows them.

use super::{Assignment, Puzzle};
use crate::problems::bits::{members, only};

/// A bit for each value that a variable can still take.
pub type Domain = u32;
/// A bit for each of some variables.
pub type Variables = u128;

/// Which values of two variables clash. In each puzzle here that depends only on their difference,
/// so this has a bit for each difference from -32 to 31.
#[derive(Clone, Copy)]
pub struct Clash(u64);

impl Clash {
    /// A value `a` of the first variable clashes with `a + difference` of the second.
    pub fn of_differences(differences: impl Iterator<Item = isize>) -> Self {
        Self(differences.fold(0, |bits, difference| bits | 1 << (32 + difference)))
    }

    /// Equal values clash if the variables are `linked`, and otherwise nothing does.
    pub fn of_equals(linked: bool) -> Self {
        Self(u64::from(linked) << 32)
    }

    /// The values of the second variable that clash with the first having `a`.
    #[inline(always)]
    pub fn with(self, a: usize) -> Domain {
        (self.0 >> (32 - a)) as Domain
    }
}

/// The clashes between every two variables of a puzzle.
pub struct Constraints {
    count: usize,
    clashes: Box<[Clash]>,
    /// For each variable, the others that it can clash with.
    pub peers: Box<[Variables]>,
    /// The most values of one variable that a value of another clashes with.
    most_clashes: u32,
}

impl Constraints {
    pub fn of(puzzle: &dyn Puzzle, count: usize) -> Self {
        let (mut clashes, mut peers, mut most_clashes) = (Vec::new(), vec![0; count], 0);
        for (x, own) in peers.iter_mut().enumerate() {
            for y in 0..count {
                let clash = puzzle.clash(x, y);
                clashes.push(clash);
                if clash.0 != 0 && x != y {
                    *own |= only(y);
                    most_clashes = clash.0.count_ones().max(most_clashes);
                }
            }
        }
        Self { count, clashes: clashes.into(), peers: peers.into(), most_clashes }
    }

    #[inline(always)]
    pub fn between(&self, x: usize, y: usize) -> Clash {
        self.clashes[x * self.count + y]
    }
}

/// Which pairs of variables a choice looks at. Both ways empty a domain in the same cases.
#[derive(Clone, Copy)]
enum Pairs {
    /// All of them, as the listings do.
    All,
    /// Only those in which one of these variables can lose a value.
    Useful(Variables),
}

/// What narrowing the domains came to.
pub struct Narrowing {
    /// The first variable with no value left. Nothing is struck out after that.
    pub emptied: Option<usize>,
    /// The pairs of values that were compared.
    pub cost: u32,
}

/// The domain of each variable, with a trail of changes by which to take choices back.
#[derive(Clone)]
pub struct Domains {
    pub left: Box<[Domain]>,
    /// Each change: a variable, and the domain that it had. Its end is also the queue of AC-3.
    trail: Vec<(usize, Domain)>,
}

impl Domains {
    pub fn new(left: &[Domain]) -> Self {
        Self { left: left.into(), trail: Vec::new() }
    }

    /// A point to [`restore`](Self::restore).
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline(always)]
    pub fn restore(&mut self, mark: usize) {
        for &(x, domain) in self.trail[mark..].iter().rev() {
            self.left[x] = domain;
        }
        self.trail.truncate(mark);
    }

    /// Makes a choice, and strikes out what clashes with it: forward checking. With
    /// `arc`, each variable that loses a value is followed in turn, which is AC-3.
    pub fn narrow(
        &mut self,
        constraints: &Constraints,
        choice: Assignment,
        arc: bool,
    ) -> Narrowing {
        self.propagate(constraints, choice, arc, Pairs::All)
    }

    /// The same with less work, for a caller that only cares about the variables `among`. Returns false if a domain is emptied.
    pub fn narrow_quickly(
        &mut self,
        constraints: &Constraints,
        choice: Assignment,
        arc: bool,
        among: Variables,
    ) -> bool {
        self.propagate(constraints, choice, arc, Pairs::Useful(among)).emptied.is_none()
    }

    #[inline(always)]
    fn propagate(
        &mut self,
        constraints: &Constraints,
        choice: Assignment,
        arc: bool,
        pairs: Pairs,
    ) -> Narrowing {
        let (mut next, mut cost) = (self.mark(), 0);
        self.set(choice.x, 1 << choice.a);
        while let Some(&(x, _)) = self.trail.get(next) {
            let others = match pairs {
                Pairs::All => (1 << constraints.count) - 1,
                // With this many values left, `x` has one to allow each value of any other.
                Pairs::Useful(_) if self.left[x].count_ones() > constraints.most_clashes => 0,
                Pairs::Useful(among) => constraints.peers[x] & among,
            };
            for y in members(others) {
                let struck = self.unsupported(y, x, constraints.between(x, y), &mut cost);
                let left = self.left[y] & !struck;
                if struck != 0 {
                    self.set(y, left);
                }
                if left == 0 {
                    return Narrowing { emptied: Some(y), cost };
                }
            }
            next = if arc { next + 1 } else { usize::MAX };
        }
        Narrowing { emptied: None, cost }
    }

    #[inline(always)]
    fn set(&mut self, x: usize, domain: Domain) {
        self.trail.push((x, self.left[x]));
        self.left[x] = domain;
    }

    /// The values of `y` that no value of `x` allows.
    #[inline(always)]
    fn unsupported(&self, y: usize, x: usize, clash: Clash, cost: &mut u32) -> Domain {
        let mut unsupported = self.left[y];
        for a in members(self.left[x]) {
            *cost += unsupported.count_ones();
            unsupported &= clash.with(a);
            if x == y || unsupported == 0 {
                return 0;
            }
        }
        unsupported
    }
}
