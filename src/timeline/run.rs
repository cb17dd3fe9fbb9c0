use super::goal::STEPS_PER_CLOCK_CHECK;
use super::{Deadline, Goal, Memo, Skippable, jump, travel};
use crate::search::{Kind, Search, Totals};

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
pub struct Run<M: ?Sized> {
    start: Search<M>,
    here: Search<M>,
    /// A copy of the search that runs ahead to count the totals.
    counter: Search<M>,
    memo: Memo,
}

/// A seek in progress. It moves a copy of the search, so dropping the seek cancels it.
pub struct Seek<M: ?Sized> {
    cursor: Search<M>,
    goal: Goal,
}

impl<M: Skippable + ?Sized> Seek<M> {
    /// The event counts at the step that the seek has reached.
    pub fn counts(&self) -> Totals {
        self.cursor.counts()
    }

    /// The search at the step that the seek has reached.
    pub fn search(&self) -> &Search<M> {
        &self.cursor
    }
}

impl<M: Skippable + ?Sized> Run<M> {
    /// Wraps a search that is at step 0.
    pub fn new(start: Search<M>) -> Self {
        Self { here: start.clone(), counter: start.clone(), start, memo: Memo::default() }
    }

    /// The search at step 0.
    pub fn start(&self) -> &Search<M> {
        &self.start
    }

    /// The search at the furthest step reached.
    pub fn furthest(&self) -> &Search<M> {
        &self.counter
    }

    /// The search at the current step.
    pub fn here(&self) -> &Search<M> {
        &self.here
    }

    /// Moves to `goal`, however long that takes.
    pub fn seek(&mut self, goal: Goal) {
        let mut seek = self.plan(goal);
        self.pursue(&mut seek, &|| false);
        self.arrive(seek);
    }

    /// Counts the whole run, however long that takes.
    pub fn totals(&mut self) -> Totals {
        self.count(&|| false);
        self.known()
    }

    /// Continues counting until the deadline, and returns whether the end was reached.
    pub fn count(&mut self, timed_out: Deadline) -> bool {
        travel(&mut self.counter, &mut self.memo, &Goal::END, timed_out, &mut |_| {})
    }

    /// The counts at the furthest step reached; the totals once [counted](Self::is_counted).
    pub fn known(&self) -> Totals {
        self.counter.counts()
    }

    /// Whether the end of the run has been seen.
    pub fn is_counted(&self) -> bool {
        self.counter.is_finished()
    }

    /// Begins a seek. Call [`pursue`](Self::pursue) until it is done, and then
    /// [`arrive`](Self::arrive).
    pub fn plan(&self, goal: Goal) -> Seek<M> {
        let is_ahead = |search: &Search<M>| match goal {
            Goal::Step(step) => search.counts().steps <= step,
            _ => !goal.is_reached(search),
        };
        let from = match goal {
            Goal::Return(_) => &self.here,
            _ if is_ahead(&self.counter) => &self.counter,
            _ if is_ahead(&self.here) => &self.here,
            _ => &self.start,
        };
        let mut cursor = from.clone();
        if matches!(goal, Goal::Return(_)) {
            // The next return is never the one that the run is on.
            cursor.advance();
        }
        Seek { cursor, goal }
    }

    /// Works on a seek until the deadline, and returns whether it got there.
    pub fn pursue(&mut self, seek: &mut Seek<M>, timed_out: Deadline) -> bool {
        travel(&mut seek.cursor, &mut self.memo, &seek.goal, timed_out, &mut |_| {})
    }

    /// Takes every step up to `step` or the deadline, and skips nothing. Playback at full speed
    /// uses this.
    pub fn sprint(&mut self, step: u64, timed_out: Deadline) -> Seek<M> {
        let mut cursor = self.here.clone();
        while cursor.counts().steps < step && self.memo.advance_quickly(&mut cursor).is_some() {
            if cursor.counts().steps.is_multiple_of(STEPS_PER_CLOCK_CHECK) && timed_out() {
                break;
            }
        }
        Seek { cursor, goal: Goal::Step(step) }
    }

    /// Finishes a seek: the step that it has reached becomes the current step.
    pub fn arrive(&mut self, seek: Seek<M>) {
        self.here = seek.cursor;
        if self.here.counts().steps > self.counter.counts().steps {
            self.counter = self.here.clone();
        }
    }

    /// Where "step over" leads: past the call that is about to begin, or else one step on.
    pub fn over(&self) -> Goal {
        let mut ahead = self.here.clone();
        if ahead.kind() != Some(Kind::Choose) && ahead.advance() != Some(Kind::Choose) {
            return Goal::Step(ahead.counts().steps);
        }
        Goal::Return(ahead.depth() + 1)
    }

    /// Where "step out" leads: to the return of the current call, or from there to its caller's.
    pub fn out(&self) -> Goal {
        let has_returned = self.here.kind() == Some(Kind::Return);
        Goal::Return(self.here.depth().saturating_sub(usize::from(has_returned)))
    }

    /// The latest solution before the current step, or step 0.
    pub fn previous_solution(&self) -> Goal {
        let is_on_one = self.here.kind() == Some(Kind::Solution);
        Goal::Solution(self.here.counts().solutions - u64::from(is_on_one))
    }

    /// The first solution after the current step.
    pub fn next_solution(&self) -> Goal {
        Goal::Solution(self.here.counts().solutions + 1)
    }

    /// A copy of the search at `goal`, which has to lie in the part of the run that is known.
    pub fn peek(&mut self, goal: &Goal) -> Search<M> {
        let mut cursor = self.start.clone();
        jump(&mut cursor, &mut self.memo, goal);
        cursor
    }

    pub(crate) fn memo(&mut self) -> &mut Memo {
        &mut self.memo
    }

    /// Calls `visit` with the search at each of `count` solutions, after the first `skip`. It stops
    /// at the last [known](Self::known) solution.
    pub fn visit_results(&mut self, skip: u64, count: u64, visit: &mut dyn FnMut(&Search<M>)) {
        let mut cursor = self.start.clone();
        for number in skip + 1..=self.known().solutions.min(skip + count) {
            jump(&mut cursor, &mut self.memo, &Goal::Solution(number));
            visit(&cursor);
        }
    }
}
