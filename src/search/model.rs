//! Type erasure for problems. The walk, the timeline and the tree are compiled once, and work with
//! any type of choice.

use std::ops::Range;

use dyn_clone::DynClone;

use super::{BorrowedResult, Path, Reason, Report, Score, Totals, Value};

/// The interface through which the search drives a problem. [`Typed`] implements it for any
/// problem.
///
/// The choice lists of all calls in progress are stored in one array, and a *slot* is an index into
/// that array. If the problem has a [script](Report::script), a slot is an index into the script.
pub trait Model: DynClone {
    /// Begins a call. `free` is the first slot after the caller's choice list. Returns whether the
    /// end condition holds, and the slots of the new call's choice list.
    fn enter(&mut self, free: usize, loops_after_solution: bool) -> (bool, Range<usize>);

    /// Checks a candidate and its bound, and chooses it if it passes. Otherwise it sets `reason`.
    fn attempt(&mut self, slot: usize, best: &Option<Score>, reason: &mut Reason) -> Attempt;

    /// Chooses a candidate without checking it.
    fn choose(&mut self, slot: usize);

    /// Whether a candidate that has been tried passed the check.
    fn has_passed(&self, slot: usize) -> bool;

    /// See [`Scripted::before`](super::Scripted::before). It is `None` without a script.
    fn events_before(&self, slot: usize) -> Option<Totals>;

    /// See [`Problem::score`](super::Problem::score).
    fn score(&self) -> Option<Score>;

    /// See [`Problem::bound`](super::Problem::bound).
    fn bound(&self, slot: usize) -> Option<Score>;

    /// Returns to the call that made the latest choice. If `undo` is true, it also undoes that
    /// choice.
    fn back(&mut self, undo: bool);

    /// The value of a candidate when it was tried.
    fn tried(&self, slot: usize) -> Value;

    /// The value of a candidate if it were tried now.
    fn candidate(&self, slot: usize) -> Value;

    /// The values on the path.
    fn path(&self) -> Vec<Value>;

    /// See [`Report::result`].
    fn result(&self) -> Vec<Value>;

    /// See [`Report::borrowed_result`].
    fn borrowed_result(&self) -> Option<BorrowedResult<'_>>;

    /// See [`Report::amount`].
    fn amount(&self, score: Score) -> Value;

    /// See [`Report::describe`].
    fn describe(&self, result: &[Value]) -> String;

    /// See [`Report::RETURNS_AT_SOLUTION`].
    fn returns_at_solution(&self) -> bool;

    /// See [`Report::IGNORES_ORDER`].
    fn ignores_order(&self) -> bool;
}

/// What became of a candidate that was tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    /// It passed, and is on the path.
    Chosen,
    /// It was rejected, and the loop goes on.
    Continue,
    /// It was rejected, and the loop ends.
    Break,
}

/// A problem with its path and its choice lists.
#[derive(Clone)]
pub struct Typed<P: Report> {
    problem: P,
    /// Each candidate, and whether it has passed the check. It stays empty if there is a script.
    slots: Vec<(P::Choice, bool)>,
    shared: Vec<P::Choice>,
    lineage: Vec<P::Choice>,
}

impl<P: Report> Typed<P> {
    /// The problem before its first call.
    pub fn new(problem: P) -> Self {
        Self { problem, slots: Vec::new(), shared: Vec::new(), lineage: Vec::new() }
    }

    pub(crate) fn problem(&self) -> &P {
        &self.problem
    }

    /// The path of the innermost call. Just after a choice, that is the call about to begin.
    pub(crate) fn innermost(&self) -> Path<'_, P::Choice> {
        Path { shared: &self.shared, lineage: &self.lineage }
    }

    /// The path as the call at `depth` sees it now.
    pub(crate) fn seen_from(&self, depth: usize) -> Path<'_, P::Choice> {
        Path { shared: &self.shared, lineage: &self.lineage[..depth] }
    }

    pub(crate) fn choice(&self, slot: usize) -> P::Choice {
        self.problem.script().map_or_else(|| self.slots[slot].0, |script| script[slot].choice)
    }
}

impl<P: Report> Model for Typed<P> {
    fn enter(&mut self, free: usize, loops_after_solution: bool) -> (bool, Range<usize>) {
        let path = Path { shared: &self.shared, lineage: &self.lineage };
        let solved = self.problem.is_solution(path);
        let loops = !solved || loops_after_solution;
        if self.problem.script().is_some() {
            return (solved, if loops { self.problem.scripted_list(path) } else { 0..0 });
        }
        self.slots.truncate(free);
        if loops {
            self.slots.extend(self.problem.choices(path).into_iter().map(|choice| (choice, false)));
        }
        (solved, free..self.slots.len())
    }

    fn attempt(&mut self, slot: usize, best: &Option<Score>, reason: &mut Reason) -> Attempt {
        let choice = self.problem.refresh(self.choice(slot));
        let path = Path { shared: &self.shared, lineage: &self.lineage };
        let verdict = self.problem.check(path, choice).and_then(|()| {
            let is_beaten =
                self.problem.bound(path, choice).is_some_and(|bound| !bound.beats(*best));
            if is_beaten { Err(Reason::new(Reason::BOUND)) } else { Ok(()) }
        });
        if self.problem.script().is_none() {
            self.slots[slot] = (choice, verdict.is_ok());
        }
        if let Err(failed) = verdict {
            *reason = failed;
            return if self.problem.ends_loop(reason) { Attempt::Break } else { Attempt::Continue };
        }
        self.choose(slot);
        Attempt::Chosen
    }

    fn choose(&mut self, slot: usize) {
        let choice = self.choice(slot);
        self.problem.choose(Path { shared: &self.shared, lineage: &self.lineage }, choice);
        self.shared.push(choice);
        self.lineage.push(choice);
    }

    fn has_passed(&self, slot: usize) -> bool {
        self.problem.script().map_or_else(|| self.slots[slot].1, |script| script[slot].passes)
    }

    fn events_before(&self, slot: usize) -> Option<Totals> {
        Some(self.problem.script()?[slot].before)
    }

    fn score(&self) -> Option<Score> {
        self.problem.score(self.innermost())
    }

    fn bound(&self, slot: usize) -> Option<Score> {
        self.problem.bound(self.innermost(), self.choice(slot))
    }

    fn back(&mut self, undo: bool) {
        if let Some(choice) = self.lineage.pop().filter(|_| undo) {
            self.shared.pop();
            self.problem.undo(Path { shared: &self.shared, lineage: &self.lineage }, choice);
        }
    }

    fn tried(&self, slot: usize) -> Value {
        self.problem.value(self.choice(slot))
    }

    fn candidate(&self, slot: usize) -> Value {
        self.problem.value(self.problem.refresh(self.choice(slot)))
    }

    fn path(&self) -> Vec<Value> {
        self.shared.iter().map(|&choice| self.problem.value(choice)).collect()
    }

    fn result(&self) -> Vec<Value> {
        self.problem.result(self.innermost())
    }

    fn borrowed_result(&self) -> Option<BorrowedResult<'_>> {
        self.problem.borrowed_result(self.innermost())
    }

    fn amount(&self, score: Score) -> Value {
        self.problem.amount(score)
    }

    fn describe(&self, result: &[Value]) -> String {
        self.problem.describe(result)
    }

    fn returns_at_solution(&self) -> bool {
        P::RETURNS_AT_SOLUTION
    }

    fn ignores_order(&self) -> bool {
        P::IGNORES_ORDER
    }
}
