//! The values that each variable has left, and how a choice narrows them.

use super::Puzzle;
use crate::problems::members;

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
    clashes: Vec<Clash>,
    /// For each variable, the others that it can clash with.
    pub peers: Vec<Variables>,
    /// The most values of one variable that a value of another clashes with.
    most_clashes: u32,
}

impl Constraints {
    pub fn of(puzzle: &dyn Puzzle, count: usize) -> Self {
        let mut all = Self { count, clashes: Vec::new(), peers: vec![0; count], most_clashes: 0 };
        for x in 0..count {
            for y in 0..count {
                let clash = puzzle.clash(x, y);
                all.clashes.push(clash);
                all.peers[x] |= Variables::from(clash.0 != 0 && x != y) << y;
                all.most_clashes = all.most_clashes.max(clash.0.count_ones());
            }
        }
        all
    }

    #[inline(always)]
    pub fn between(&self, x: usize, y: usize) -> Clash {
        self.clashes[x * self.count + y]
    }
}

/// Which pairs of variables a choice looks at. Both ways empty a domain in the same cases.
#[derive(Clone, Copy)]
pub enum Pairs {
    /// All of them, as the listings do.
    All,
    /// Only those in which one of these unassigned variables can lose a value.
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
#[derive(Clone, Default)]
pub struct Domains {
    pub left: Vec<Domain>,
    /// Each change: a variable, and the domain that it had. Its end is also the queue of AC-3.
    trail: Vec<(usize, Domain)>,
}

impl Domains {
    pub fn new(left: Vec<Domain>) -> Self {
        Self { left, trail: Vec::new() }
    }

    /// A point to [`restore`](Self::restore).
    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    #[inline(always)]
    pub fn restore(&mut self, mark: usize) {
        for change in (mark..self.trail.len()).rev() {
            let (x, domain) = self.trail[change];
            self.left[x] = domain;
        }
        self.trail.truncate(mark);
    }

    /// Gives `start` the value `a`, and strikes out what clashes with it: forward checking. With
    /// `arc`, each variable that loses a value is followed in turn, which is AC-3.
    #[inline(always)]
    pub fn narrow(
        &mut self,
        constraints: &Constraints,
        (start, a): (usize, usize),
        arc: bool,
        pairs: Pairs,
    ) -> Narrowing {
        let (mut next, mut cost) = (self.mark(), 0);
        self.set(start, 1 << a);
        while next < self.trail.len() {
            let x = self.trail[next].0;
            let others = match pairs {
                Pairs::All => (1 << constraints.count) - 1,
                // With this many values left, `x` has one to allow each value of any other.
                Pairs::Useful(_) if self.left[x].count_ones() > constraints.most_clashes => 0,
                Pairs::Useful(blanks) => constraints.peers[x] & blanks,
            };
            for y in members(others) {
                let struck = self.unsupported(y, x, constraints.between(x, y), &mut cost);
                if struck != 0 {
                    self.set(y, self.left[y] & !struck);
                }
                if self.left[y] == 0 {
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
