//! The textbook's recursion with its events left out, to total a subtree at full speed.
//!
//! It is compiled for each problem, so that the problem's rules are inlined into its loop. The
//! script's engine is optimized for size, which is why those rules ask for that by `inline(always)`.

use super::{Deadline, Memo, Shortcuts};
use crate::search::{Path, Problem, Subtree, Totals};

/// No built-in problem goes deeper.
const MAX_DEPTH: usize = 256;
const CALLS_PER_CLOCK_CHECK: u64 = 1024;
/// A smaller subtree is quicker to count again than to cache.
const MIN_CALLS_TO_CACHE: u64 = 48;
/// A subtree with no memo key is only looked up again by a seek, which can afford to count this many.
pub(super) const MIN_CALLS_WITHOUT_KEY: u64 = 1024;

/// A problem that the [`Counter`] can walk. It must have no scores, and return at each solution.
pub(crate) trait Countable: Shortcuts {
    /// How many candidates a call tries, and in their order those that are not plainly rejected.
    fn promising(
        &self,
        path: Path<Self::Choice>,
    ) -> (usize, impl Iterator<Item = Self::Choice> + use<Self>);

    /// Chooses a promising candidate, unless it turns out to fail the check.
    #[inline(always)]
    fn try_choose(&mut self, path: Path<Self::Choice>, choice: Self::Choice) -> bool {
        self.choose(path, choice);
        true
    }
}

/// Checks a short choice list one candidate at a time. Returns how many are tried, and a bit for
/// the position of each that passes.
pub(crate) fn check_each<P: Problem>(problem: &P, path: Path<P::Choice>) -> (usize, u32) {
    let (mut tried, mut passing) = (0, 0);
    for choice in problem.choices(path) {
        tried += 1;
        match problem.check(path, choice) {
            Ok(()) => passing |= 1 << (tried - 1),
            Err(reason) if problem.ends_loop(&reason) => break,
            Err(_) => {}
        }
    }
    (tried, passing)
}

/// How far a count may go. A subtree that reaches one of these contains the goal of a seek, and so
/// has to be entered anyway.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub steps: u64,
    pub solutions: u64,
    pub timed_out: Deadline<'a>,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    calls: u64,
    candidates: u64,
    solutions: u64,
}

impl Counts {
    /// The totals of the subtree that began at `before`. Each of its calls but the first was a candidate.
    fn since(self, before: Self) -> Totals {
        let calls = self.calls - before.calls;
        let rejects = self.candidates - before.candidates - (calls - 1);
        Totals::of_subtree(calls, rejects, self.solutions - before.solutions)
    }
}

/// One count of a subtree. A problem starts it from [`Shortcuts::count_by_walking`].
pub struct Counter<'a> {
    memo: &'a mut Memo,
    allowance: Allowance<'a>,
    /// The number of calls that the run has made before this subtree.
    calls_before: u64,
    counts: Counts,
    next_check: u64,
    /// If the count stops early: the numbers of the calls that were in progress, the innermost first.
    pub(super) unfinished: Vec<u64>,
}

impl<'a> Counter<'a> {
    pub(super) fn new(memo: &'a mut Memo, allowance: Allowance<'a>, calls_before: u64) -> Self {
        let next_check = CALLS_PER_CLOCK_CHECK.min(allowance.steps / 4);
        Self {
            memo,
            allowance,
            calls_before,
            counts: Counts::default(),
            next_check,
            unfinished: Vec::new(),
        }
    }

    /// The calls that have been counted, whether or not the count was finished.
    pub(super) fn calls(&self) -> u64 {
        self.counts.calls
    }

    /// The totals of the call below the root that has this path, unless the allowance runs out.
    pub(crate) fn count<P: Countable>(
        &mut self,
        problem: &P,
        path: Path<P::Choice>,
    ) -> Option<Totals> {
        let mut choices = [path.last_choice()?; MAX_DEPTH];
        choices[..path.len()].copy_from_slice(&path);
        let is_finished = self.call(&mut problem.clone(), &mut choices, path.len());
        is_finished.then(|| self.counts.since(Counts::default()))
    }

    /// Counts the call whose path is the first `depth` of `choices`, and returns whether it finished.
    fn call<P: Countable>(
        &mut self,
        problem: &mut P,
        choices: &mut [P::Choice; MAX_DEPTH],
        depth: usize,
    ) -> bool {
        let (before, path) = (self.counts, Path::of(choices, depth));
        self.counts.calls += 1;
        if problem.is_solution(path) {
            self.counts.solutions += 1;
            return self.counts.solutions < self.allowance.solutions || self.stop(before.calls);
        }
        if self.counts.calls >= self.next_check && self.is_spent() {
            return self.stop(before.calls);
        }
        if depth <= self.memo.deepest_keyed
            && let Some(key) = problem.memo_key(path)
            && self.add_cached(key)
        {
            return true;
        }
        let (tried, promising) = problem.promising(path);
        self.counts.candidates += tried as u64;
        for choice in promising {
            if problem.try_choose(Path::of(choices, depth), choice) {
                choices[depth] = choice;
                if !self.call(problem, choices, depth + 1) {
                    return self.stop(before.calls);
                }
                problem.undo(Path::of(choices, depth), choice);
            }
        }
        let size = self.counts.calls - before.calls;
        if size >= MIN_CALLS_TO_CACHE {
            let memo_key = problem.memo_key(Path::of(choices, depth));
            if memo_key.is_some() || size >= MIN_CALLS_WITHOUT_KEY {
                self.cache(memo_key, before, depth);
            }
        }
        true
    }

    /// Counts the rest of the current call from the cache, if it is there.
    fn add_cached(&mut self, key: u128) -> bool {
        let Some(Subtree { totals, .. }) = self.memo.get(Memo::key(Some(key), 0)) else {
            return false;
        };
        self.counts.calls += totals.calls - 1;
        self.counts.candidates += totals.candidates();
        self.counts.solutions += totals.solutions;
        // These calls took no time.
        self.next_check += totals.calls - 1;
        true
    }

    fn cache(&mut self, memo_key: Option<u128>, before: Counts, depth: usize) {
        let subtree = Subtree { totals: self.counts.since(before), best: None };
        if self.memo.insert(Memo::key(memo_key, self.calls_before + before.calls), subtree)
            && memo_key.is_some()
        {
            self.memo.deepest_keyed = self.memo.deepest_keyed.max(depth);
        }
    }

    #[cold]
    fn is_spent(&mut self) -> bool {
        self.next_check = self.counts.calls + CALLS_PER_CLOCK_CHECK;
        4 * self.counts.calls >= self.allowance.steps
            || self.counts.solutions >= self.allowance.solutions
            || (self.allowance.timed_out)()
    }

    /// Notes that a call was left unfinished, so that the search enters it. It returns false.
    #[cold]
    fn stop(&mut self, calls_before: u64) -> bool {
        self.unfinished.push(self.calls_before + calls_before);
        false
    }
}
