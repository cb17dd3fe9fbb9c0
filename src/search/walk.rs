mod skip;

use self::skip::{CHECKPOINT_SPACING, Checkpoint};
use super::{
    Attempt, Bug, Event, Frame, Kind, Model, Outcome, Plain, Problem, Reason, Score, Subtree,
    Totals, Typed, Value,
};

/// A depth-first walk of a problem's decision tree, one [`Event`] at a time.
///
/// It holds the calls in progress and nothing else, so its size follows the depth of the tree,
/// and a clone is a cheap way to look ahead.
pub struct Search<M: ?Sized> {
    model: Box<M>,
    limit: u64,
    last_step: u64,
    bug: Option<Bug>,
    loops_after_solution: bool,
    /// The calls in progress. A call stays here through its `Return` event.
    frames: Vec<Frame>,
    /// Saved positions in long choice lists, by depth. They let the tree skip candidates that it
    /// does not draw.
    checkpoints: Vec<[Option<Checkpoint>; 2]>,
    counts: Totals,
    best: Option<Score>,
    last: Option<Kind>,
    /// Why the latest rejected candidate failed.
    reason: Reason,
    phase: Phase,
}

/// The part of the template that runs next.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Call,
    Solution,
    Loop,
    Pop,
    Undo,
    Finished,
}

impl<P: Problem<Choice: Into<Value>>> Search<Typed<Plain<P>>> {
    /// A search at step 0.
    pub fn new(problem: P) -> Self {
        Self::of(Box::new(Typed::new(Plain(problem))))
    }
}

impl<M: Model + ?Sized> Search<M> {
    /// A search at step 0, of a problem that implements more than [`Problem`] or is picked at run
    /// time.
    pub fn of(model: Box<M>) -> Self {
        Self {
            loops_after_solution: !model.returns_at_solution(),
            model,
            limit: u64::MAX,
            last_step: u64::MAX,
            bug: None,
            frames: Vec::new(),
            checkpoints: Vec::new(),
            counts: Totals::default(),
            best: None,
            last: None,
            reason: Reason::new(""),
            phase: Phase::Call,
        }
    }

    /// Ends the run on the `Solution` event with this number, counted from 1.
    pub fn limit(self, solutions: u64) -> Self {
        Self { limit: solutions, ..self }
    }

    /// Ends the run on this step, with its calls still open, as a program that crashes does.
    pub(crate) fn ending_at(self, last_step: u64) -> Self {
        Self { last_step, ..self }
    }

    /// Makes the search execute a bug.
    pub fn with_bug(self, bug: Bug) -> Self {
        let loops_after_solution = self.loops_after_solution || bug == Bug::NoReturn;
        Self { bug: Some(bug), loops_after_solution, ..self }
    }

    /// Takes one step without building its [`Event`].
    pub fn advance(&mut self) -> Option<Kind> {
        let kind = loop {
            match self.phase {
                Phase::Loop => break self.try_next(),
                Phase::Call => break self.recurse(),
                Phase::Solution => break self.record(),
                Phase::Pop => {
                    self.frames.pop();
                    self.phase = Phase::Undo;
                }
                Phase::Undo => {
                    self.model.back(self.undoes());
                    self.phase = Phase::Loop;
                    if self.undoes() {
                        break Kind::Undo;
                    }
                }
                Phase::Finished => return None,
            }
        };
        self.counts.steps += 1;
        if self.counts.steps == self.last_step {
            self.phase = Phase::Finished;
        }
        self.last = Some(kind);
        self.last
    }

    fn recurse(&mut self) -> Kind {
        let free = self.frames.last().map_or(0, |caller| caller.end);
        let (solved, slots) = self.model.enter(free, self.loops_after_solution);
        let (first, end) = (slots.start, slots.end);
        self.frames.push(Frame {
            solved,
            first,
            next: first,
            end,
            broken: false,
            before: self.counts,
        });
        self.counts.calls += 1;
        self.phase =
            if solved && self.is_worth_recording() { Phase::Solution } else { Phase::Loop };
        Kind::Recurse
    }

    fn record(&mut self) -> Kind {
        self.counts.solutions += 1;
        self.best = self.model.score();
        self.phase =
            if self.is_at_limit(self.counts.solutions) { Phase::Finished } else { Phase::Loop };
        Kind::Solution
    }

    fn try_next(&mut self) -> Kind {
        let depth = self.frames.len() - 1;
        let frame = &self.frames[depth];
        if frame.is_done() {
            self.phase = if depth == 0 { Phase::Finished } else { Phase::Pop };
            return Kind::Return;
        }
        let (slot, position) = (frame.next, frame.upcoming());
        if position > 0 && position.is_multiple_of(CHECKPOINT_SPACING) {
            self.save_checkpoint();
        }
        self.frames[depth].next += 1;
        let attempt = self.model.attempt(slot, &self.best, &mut self.reason);
        if attempt == Attempt::Chosen {
            self.phase = Phase::Call;
            Kind::Choose
        } else {
            self.frames[depth].broken = attempt == Attempt::Break;
            self.counts.rejects += 1;
            Kind::Reject
        }
    }

    /// Call this just after a `Choose`. It skips the recursive call, and counts that subtree's
    /// events as if they had happened. The next event is the `Undo`.
    pub(crate) fn skip_subtree(&mut self, subtree: Subtree) {
        self.counts = self.counts + subtree.totals;
        self.best = subtree.best.or(self.best);
        self.phase = Phase::Undo;
    }

    /// With the missing-undo bug, a `Return` is followed directly by the caller's next candidate.
    /// This moves to the caller's loop without taking a step, so that
    /// [`next_slot`](Self::next_slot) sees that candidate.
    pub(crate) fn resume_caller(&mut self) {
        if matches!(self.phase, Phase::Pop | Phase::Undo) && !self.undoes() {
            if self.phase == Phase::Pop {
                self.frames.pop();
            }
            self.model.back(false);
            self.phase = Phase::Loop;
        }
    }

    /// A copy of the search in which the current call has skipped ahead to this candidate and tried
    /// it.
    pub(crate) fn trying(&self, position: usize) -> Option<Self> {
        let mut trial = self.is_at_loop().then(|| self.clone())?;
        let frame = trial.frames.last_mut()?;
        (frame.next, frame.broken) = (frame.slots().nth(position)?, false);
        trial.advance();
        Some(trial)
    }

    /// A copy of the problem's state in the current call. Just after a `Choose`, the copy has that
    /// choice undone.
    pub(crate) fn model_of_call(&self) -> Box<M> {
        let mut model = dyn_clone::clone_box(&*self.model);
        if self.last == Some(Kind::Choose) {
            model.back(true);
        }
        model
    }
}

/// Queries about the current step.
impl<M: Model + ?Sized> Search<M> {
    /// The events so far.
    #[inline(always)]
    pub fn counts(&self) -> Totals {
        self.counts
    }

    /// The score of the latest solution, in a problem that asks for the best.
    pub fn best(&self) -> Option<Score> {
        self.best
    }

    /// Whether the last event has happened.
    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    /// The choices made and not taken back.
    pub fn path(&self) -> Vec<Value> {
        self.model.path()
    }

    /// What a solution would record now.
    pub fn result(&self) -> Vec<Value> {
        self.model.result()
    }

    /// The current value of a result that was recorded earlier. Normally it is unchanged. With
    /// [`Bug::NoCopy`], every result is an alias of the path, and so changes with it.
    pub fn stored(&self, recorded: Vec<Value>) -> Vec<Value> {
        if self.copies_results() { recorded } else { self.result() }
    }

    /// The kind of the latest event, or `None` at step 0.
    pub fn kind(&self) -> Option<Kind> {
        self.last
    }

    /// The latest event, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        let kind = self.last?;
        Some(Event {
            kind,
            step: self.counts.steps,
            depth: self.depth(),
            choice: self.slot().map(|slot| self.model.tried(slot)),
            reason: self.reason().cloned(),
            path: (kind == Kind::Solution).then(|| self.result()),
            value: self.best.filter(|_| kind == Kind::Solution).map(|best| self.model.amount(best)),
        })
    }

    /// The depth of the current call; the root is 0.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.frames.len().saturating_sub(1)
    }

    /// The calls in progress, from the root.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The bug that this search executes on purpose, if any.
    pub fn bug(&self) -> Option<Bug> {
        self.bug
    }

    /// The problem's state. Just after a `Choose`, it includes that choice.
    pub(crate) fn model(&self) -> &M {
        &self.model
    }

    /// The slot of the candidate that the latest event is about.
    #[inline(always)]
    pub(crate) fn slot(&self) -> Option<usize> {
        let has_choice = matches!(self.last, Some(Kind::Reject | Kind::Choose | Kind::Undo));
        self.frames.last().filter(|_| has_choice)?.tried_slot()
    }

    /// The slot of the candidate that the next event checks, if it checks one.
    pub(crate) fn next_slot(&self) -> Option<usize> {
        let frame = self.frames.last().filter(|_| self.is_at_loop())?;
        (!frame.is_done()).then_some(frame.next)
    }

    #[inline(always)]
    pub(crate) fn reason(&self) -> Option<&Reason> {
        (self.last == Some(Kind::Reject)).then_some(&self.reason)
    }

    /// The bound of the latest candidate, if that is why it was rejected.
    pub(crate) fn failed_bound(&self) -> Option<Score> {
        self.reason().filter(|reason| reason.kind() == Reason::BOUND)?;
        self.model.bound(self.slot()?)
    }

    /// The status of a candidate of the current call.
    pub(crate) fn outcome(&self, slot: usize) -> Outcome {
        match self.frames.last().and_then(Frame::tried_slot) {
            Some(latest) if slot == latest && self.last == Some(Kind::Choose) => Outcome::Chosen,
            Some(latest) if slot <= latest && self.model.has_passed(slot) => Outcome::Finished,
            Some(latest) if slot <= latest => Outcome::Rejected,
            _ => Outcome::Untried,
        }
    }

    /// The positions of the candidates that the call at `depth` has rejected so far.
    pub(crate) fn rejected_at(&self, depth: usize) -> impl Iterator<Item = usize> {
        let tried = self.frames.get(depth).map_or(0..0, |frame| frame.first..frame.next);
        tried
            .enumerate()
            .filter(|&(_, slot)| !self.model.has_passed(slot))
            .map(|(position, _)| position)
    }

    /// Whether a call goes on to its loop after it has recorded a solution.
    pub(crate) fn loops_after_solution(&self) -> bool {
        self.loops_after_solution
    }

    /// Whether the next event is a reject, a choose, or the return of the current call.
    pub(crate) fn is_at_loop(&self) -> bool {
        self.phase == Phase::Loop
    }

    /// Whether the path would be recorded, given that the end condition holds.
    pub(crate) fn is_worth_recording(&self) -> bool {
        self.best.is_none() || self.model.score().is_none_or(|score| score.beats(self.best))
    }

    /// The number of the solution on which the run ends.
    pub(crate) fn solution_limit(&self) -> u64 {
        self.limit
    }

    /// Whether this many solutions are all that were asked for.
    pub(crate) fn is_at_limit(&self, solutions: u64) -> bool {
        solutions >= self.limit
    }

    pub(crate) fn copies_results(&self) -> bool {
        self.bug != Some(Bug::NoCopy)
    }

    pub(crate) fn undoes(&self) -> bool {
        self.bug != Some(Bug::NoUndo)
    }
}

impl<M: Model + ?Sized> Iterator for Search<M> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.advance()?;
        self.event()
    }
}

impl<M: Model + ?Sized> Clone for Search<M> {
    fn clone(&self) -> Self {
        Self {
            model: dyn_clone::clone_box(&*self.model),
            frames: self.frames.clone(),
            checkpoints: self.checkpoints.clone(),
            reason: self.reason.clone(),
            ..*self
        }
    }
}
