use super::{AnyRun, AnySearch};
use crate::timeline::{Deadline, Goal};

/// A running total is saved once in this many steps.
const INTERVAL: u64 = 1024;
/// Up to this step a total is worked out when it is asked for.
const ON_DEMAND: u64 = 30_000;
/// The count stops at this step, which takes a few seconds to reach.
const MAX_STEPS: u64 = 50_000_000;

/// The running total of a run's comparisons.
///
/// Subtrees with the same memo key can still differ in their comparisons, so nothing can be
/// skipped. The run is walked once, and running totals are saved at intervals.
pub struct Tally {
    /// The furthest that the walk has come.
    front: Walker,
    /// The latest step asked for, since the next is usually just after it.
    recent: Walker,
    totals: Vec<u64>,
}

#[derive(Clone)]
struct Walker {
    search: AnySearch,
    total: u64,
}

impl Walker {
    fn step(&self) -> u64 {
        self.search.counts().steps
    }

    fn walk_to(&mut self, step: u64) {
        while self.step() < step && !self.search.is_finished() {
            self.search.resume_caller();
            let cost = self.search.next_slot().map_or(0, |slot| self.search.model().cost(slot));
            self.total += u64::from(cost);
            self.search.advance();
        }
    }
}

impl Tally {
    /// A tally that has not begun.
    pub fn new(run: &AnyRun) -> Self {
        let start = Walker { search: run.start().clone(), total: 0 };
        Self { front: start.clone(), recent: start, totals: vec![0] }
    }

    /// Continues counting until the deadline. Returns whether the count has ended.
    pub fn extend(&mut self, timed_out: Deadline) -> bool {
        while !self.is_done() && !timed_out() {
            self.add_interval();
        }
        self.is_done()
    }

    /// Whether the count has reached the end of the run, or its step limit.
    pub fn is_done(&self) -> bool {
        self.front.search.is_finished() || self.front.step() >= MAX_STEPS
    }

    /// The comparisons of the whole run, once that has been walked.
    pub fn total(&self) -> Option<u64> {
        self.front.search.is_finished().then_some(self.front.total)
    }

    /// The comparisons up to the run's current step, if the walk has come that far.
    pub fn so_far(&mut self, run: &mut AnyRun) -> Option<u64> {
        let step = run.here().counts().steps;
        while step <= ON_DEMAND && self.front.step() < step && !self.is_done() {
            self.add_interval();
        }
        if step >= self.front.step() {
            return (step == self.front.step()).then_some(self.front.total);
        }
        let interval = step / INTERVAL;
        if !(interval * INTERVAL..=step).contains(&self.recent.step()) {
            let search = run.peek(&Goal::Step(interval * INTERVAL));
            self.recent = Walker { search, total: self.totals[interval as usize] };
        }
        self.recent.walk_to(step);
        Some(self.recent.total)
    }

    fn add_interval(&mut self) {
        self.front.walk_to(self.front.step() + INTERVAL);
        self.totals.push(self.front.total);
    }
}
