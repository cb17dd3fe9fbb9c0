//! Finds the calls that face the same subproblem, where a memo could save the work.

use rustc_hash::FxHashMap;

use super::{AnyRun, AnySearch};
use crate::search::Kind;
use crate::timeline::Goal;

/// A run is not counted if that takes more steps than this. The steps inside a repeat are usually
/// skipped, and then do not count.
const MAX_STEPS: usize = 200_000;

/// All that decides the search below a call, as numbers. Calls with equal ones have equal subtrees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subproblem(Vec<u64>);

impl Subproblem {
    /// The subproblem that these numbers describe.
    pub fn of(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().map(|number| number as u64).collect())
    }

    /// The subproblem with this hash, where the numbers would be too many to keep.
    pub fn hashed(hash: u64) -> Self {
        Self(vec![hash])
    }

    /// The same under a bound. What that cuts depends on how far the path is from the best so far.
    pub fn with_margin(mut self, margin: Option<i64>) -> Self {
        self.0.extend(margin.map(i64::cast_unsigned));
        self
    }
}

/// One of several calls that face the same subproblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// Counts the repeated subproblems from 0, in the order of their first calls.
    pub number: usize,
    /// For a later call, the step at which the first one begins.
    pub first_step: Option<u64>,
}

/// The different subproblems of one run.
pub struct Subproblems {
    /// The position of each in `first_steps`.
    positions: FxHashMap<Subproblem, usize>,
    /// The step at which each is first called, in rising order.
    first_steps: Vec<u64>,
    /// Whether each is called again. Calls inside a repeat do not count, since a memo would never make them.
    repeats: Vec<bool>,
}

impl Subproblems {
    /// Returns `None` if the run is too long, has a bug, or is of a problem that cannot tell.
    pub fn of(run: &mut AnyRun) -> Option<Self> {
        let mut found =
            Self { positions: FxHashMap::default(), first_steps: Vec::new(), repeats: Vec::new() };
        let mut search = Some(run.start().clone()).filter(|search| search.bug().is_none())?;
        found.add(&search)?;
        // The depth of the call that has chosen the repeat in progress.
        let mut repeating = None;
        for _ in 0..MAX_STEPS {
            match run.memo().advance(&mut search) {
                None => return Some(found),
                Some(Kind::Undo) if repeating == Some(search.depth()) => repeating = None,
                Some(Kind::Choose) if repeating.is_some() || !found.add(&search)? => {
                    repeating.get_or_insert(search.depth());
                    // Counting a subtree with scores can take longer than a frame's worth of steps.
                    if search.best().is_none()
                        && let Some(subtree) = run.memo().upcoming(&search, &mut 0)
                        && Goal::END.is_beyond(&search, subtree.totals)
                    {
                        search.skip_subtree(subtree);
                    }
                }
                Some(_) => {}
            }
        }
        None
    }

    /// How many different subproblems the calls up to this step have faced.
    pub fn count_at(&self, step: u64) -> usize {
        self.first_steps.partition_point(|&first| first <= step)
    }

    /// Describes the call that a search has just chosen, if another call faces its subproblem too.
    pub fn occurrence(&self, search: &AnySearch) -> Option<Occurrence> {
        let position = *self.positions.get(&search.model().subproblem(search.best())?)?;
        let number = self.repeats[..position].iter().filter(|&&repeats| repeats).count();
        let first_step =
            Some(self.first_steps[position]).filter(|&step| step != search.counts().steps + 1);
        self.repeats[position].then_some(Occurrence { number, first_step })
    }

    /// Notes the call that is about to begin, and returns whether its subproblem is new.
    fn add(&mut self, search: &AnySearch) -> Option<bool> {
        let next = self.first_steps.len();
        let position =
            *self.positions.entry(search.model().subproblem(search.best())?).or_insert(next);
        if position == next {
            self.first_steps.push(search.counts().steps + 1);
            self.repeats.push(false);
        } else {
            self.repeats[position] = true;
        }
        Some(position == next)
    }
}
