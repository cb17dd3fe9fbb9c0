use super::goal::STRIDE;
use super::{Deadline, Goal, Memo, jump, travel};
use crate::search::{Kind, Problem, Search, Totals};

/// Up to this step a run also totals the comparisons of its checks, which skipping would lose.
pub const SMALL_RUN: u64 = 30_000;

/// A search that can be counted, and moved to any step in either direction.
///
/// ```
/// use backtrack_viz::{Goal, Run, Settings};
///
/// let settings = Settings::from_query("problem=combinations&n=40&k=20");
/// let mut run = Run::new(settings.search()?);
/// assert_eq!(run.totals().solutions, 137_846_528_820);
///
/// run.seek(Goal::Solution(2));
/// assert_eq!(run.here().path()[19].to_string(), "21");
/// # Ok::<(), backtrack_viz::Error>(())
/// ```
pub struct Run<P: ?Sized> {
    pub(crate) start: Search<P>,
    pub(crate) here: Search<P>,
    /// Goes ahead to the end, a slice at a time.
    counter: Search<P>,
    pub(crate) memo: Memo,
}

/// A seek under way. It moves a copy of the search, so that dropping it cancels it.
pub struct Trip<P: ?Sized> {
    scout: Search<P>,
    goal: Goal,
}

impl<P: Problem + ?Sized> Trip<P> {
    /// How far it has come.
    pub fn counts(&self) -> Totals {
        self.scout.counts
    }
}

impl<P: Problem + ?Sized> Run<P> {
    /// Wraps a search that is at step 0.
    pub fn new(start: Search<P>) -> Self {
        Self { here: start.clone(), counter: start.clone(), start, memo: Memo::default() }
    }

    /// The search at the current step.
    pub fn here(&self) -> &Search<P> {
        &self.here
    }

    /// Moves to `goal`, however long that takes.
    pub fn seek(&mut self, goal: Goal) {
        let mut trip = self.plan(goal);
        self.pursue(&mut trip, &|| false);
        self.arrive(trip);
    }

    /// Counts the whole run, however long that takes.
    pub fn totals(&mut self) -> Totals {
        self.count(&|| false);
        self.known()
    }

    /// Counts on until the deadline, and returns whether the end was reached.
    pub fn count(&mut self, is_late: Deadline) -> bool {
        travel(&mut self.counter, &mut self.memo, &Goal::END, is_late, &mut |_| {})
    }

    /// The counts at the furthest step reached; the totals once [counted](Self::is_counted).
    pub fn known(&self) -> Totals {
        self.counter.counts
    }

    /// Whether the end of the run has been seen.
    pub fn is_counted(&self) -> bool {
        self.counter.is_finished()
    }

    /// Begins a seek, to be [pursued](Self::pursue) in slices.
    pub fn plan(&self, goal: Goal) -> Trip<P> {
        let is_ahead = |search: &Search<P>| match goal {
            Goal::Step(step) => search.counts.steps <= step,
            _ => !goal.is_reached(search),
        };
        let from = match goal {
            Goal::Return(_) => &self.here,
            _ if is_ahead(&self.counter) => &self.counter,
            _ if is_ahead(&self.here) => &self.here,
            _ => &self.start,
        };
        let mut scout = from.clone();
        if matches!(goal, Goal::Return(_)) {
            // The next return is never the one that the run is on.
            scout.advance();
        }
        Trip { scout, goal }
    }

    /// Works on a seek until the deadline, and returns whether it got there.
    pub fn pursue(&mut self, trip: &mut Trip<P>, is_late: Deadline) -> bool {
        travel(&mut trip.scout, &mut self.memo, &trip.goal, is_late, &mut |_| {})
    }

    /// Takes every step up to `step` or the deadline: the speed of the search itself.
    pub fn sprint(&mut self, step: u64, is_late: Deadline) -> Trip<P> {
        let mut scout = self.here.clone();
        while scout.counts.steps < step && self.memo.stride(&mut scout).is_some() {
            if scout.counts.steps.is_multiple_of(STRIDE) && is_late() {
                break;
            }
        }
        Trip { scout, goal: Goal::Step(step) }
    }

    /// Makes the step that a seek has come to the current one.
    pub fn arrive(&mut self, trip: Trip<P>) {
        let step = trip.scout.counts.steps;
        if step <= SMALL_RUN && trip.scout.comparisons.is_none() {
            if self.here.counts.steps > step || self.here.comparisons.is_none() {
                self.here = self.start.clone();
            }
            while self.here.counts.steps < step && self.here.advance().is_some() {}
        } else {
            self.here = trip.scout;
        }
        if step > self.counter.counts.steps {
            self.counter = self.here.clone();
        }
    }

    /// Where "step over" leads: past the call that is about to begin, or else one step on.
    pub fn over(&self) -> Goal {
        let mut ahead = self.here.clone();
        if ahead.last != Some(Kind::Choose) && ahead.advance() != Some(Kind::Choose) {
            return Goal::Step(ahead.counts.steps);
        }
        Goal::Return(ahead.depth() + 1)
    }

    /// Where "step out" leads: to the return of the current call, or from there to its caller's.
    pub fn out(&self) -> Goal {
        let has_returned = self.here.last == Some(Kind::Return);
        Goal::Return(self.here.depth().saturating_sub(usize::from(has_returned)))
    }

    /// The latest solution before the current step, or step 0.
    pub fn previous_solution(&self) -> Goal {
        let is_on_one = self.here.last == Some(Kind::Solution);
        Goal::Solution(self.here.counts.solutions - u64::from(is_on_one))
    }

    /// The first solution after the current step.
    pub fn next_solution(&self) -> Goal {
        Goal::Solution(self.here.counts.solutions + 1)
    }

    /// The next step with this [cue](Search::cue), if one comes within [`SMALL_RUN`] steps. A cue
    /// with no detail, such as `reject:`, stands for all its details.
    pub fn next_cue(&self, cue: &str) -> Option<Goal> {
        if cue == "solution" {
            return Some(self.next_solution());
        }
        let mut scout = self.here.clone();
        (0..SMALL_RUN).find_map(|_| {
            scout.advance()?;
            let found = scout.cue();
            let matches = found == cue || cue.ends_with(':') && found.starts_with(cue);
            matches.then_some(Goal::Step(scout.counts.steps))
        })
    }

    /// Shows `visit` the search at each of up to `count` [known](Self::known) solutions, after the
    /// first `skip`.
    pub fn visit_results(&mut self, skip: u64, count: u64, visit: &mut dyn FnMut(&Search<P>)) {
        let mut scout = self.start.clone();
        for number in skip + 1..=self.known().solutions.min(skip + count) {
            jump(&mut scout, &mut self.memo, &Goal::Solution(number));
            visit(&scout);
        }
    }
}
