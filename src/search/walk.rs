use super::{Call, Choice, Event, Kind, Mistake, Problem, Reason, Totals, Value};

/// A depth-first walk of a problem's decision tree, one [`Event`] at a time.
///
/// It holds the calls in progress and nothing else, so its size follows the depth of the tree.
pub struct Search<P: ?Sized> {
    pub(crate) problem: Box<P>,
    pub(crate) limit: u64,
    pub(crate) mistake: Option<Mistake>,
    /// The calls in progress. A call stays here through its `Return` event.
    pub(crate) frames: Vec<Frame>,
    /// The choice lists of all frames, end to end.
    pub(crate) choices: Vec<Choice>,
    /// Beside each tried entry of `choices`, whether it passed the check.
    pub(crate) taken: Vec<bool>,
    pub(crate) path: Vec<usize>,
    pub(crate) counts: Totals,
    pub(crate) last: Option<Kind>,
    /// Why the latest rejected candidate failed.
    pub(crate) reason: Reason,
    /// The comparisons of the latest check.
    pub(crate) cost: u32,
    /// The comparisons of all checks so far, unless a subtree was skipped.
    pub(crate) comparisons: Option<u64>,
    due: Due,
}

#[derive(Clone)]
pub(crate) struct Frame {
    pub argument: usize,
    pub solved: bool,
    /// Its choice list is `choices[first..end]`, and `choices[next]` is the first untried.
    pub first: usize,
    pub next: usize,
    pub end: usize,
    /// The path entry of the candidate tried last.
    pub entry: usize,
    /// The counts just before its `Recurse`.
    pub before: Totals,
}

/// Where in the template the walk resumes.
#[derive(Clone, Copy, PartialEq)]
enum Due {
    Call { argument: usize },
    Solution,
    Loop,
    Pop,
    Undo,
    Nothing,
}

impl<P: Problem> Search<P> {
    /// A search at step 0.
    pub fn new(problem: P) -> Self {
        Self::boxed(Box::new(problem))
    }
}

impl<P: Problem + ?Sized> Search<P> {
    /// A search at step 0, of a problem that is picked at run time.
    pub fn boxed(problem: Box<P>) -> Self {
        Self {
            due: Due::Call { argument: problem.root_argument() },
            problem,
            limit: u64::MAX,
            mistake: None,
            frames: Vec::new(),
            choices: Vec::new(),
            taken: Vec::new(),
            path: Vec::new(),
            counts: Totals::default(),
            last: None,
            reason: Reason::NONE,
            cost: 0,
            comparisons: Some(0),
        }
    }

    /// Ends the run on the `Solution` event with this number, counted from 1.
    pub fn limit(self, solutions: u64) -> Self {
        Self { limit: solutions, ..self }
    }

    /// The events so far.
    pub fn counts(&self) -> Totals {
        self.counts
    }

    /// Whether the last event has happened.
    pub fn is_finished(&self) -> bool {
        self.due == Due::Nothing
    }

    /// The choices made and not taken back.
    pub fn path(&self) -> Vec<Value> {
        self.values(&self.path)
    }

    /// The latest event, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        let kind = self.last?;
        let has_choice = matches!(kind, Kind::Reject | Kind::Choose | Kind::Undo);
        Some(Event {
            kind,
            step: self.counts.steps,
            depth: self.depth(),
            choice: has_choice.then(|| self.problem.value(self.frames[self.depth()].entry)),
            reason: (kind == Kind::Reject).then_some(self.reason),
            path: (kind == Kind::Solution).then(|| self.result()),
        })
    }

    /// The latest event's kind, refined where listings have several lines for it:
    /// `reject:` with the rule, and `return:solution` for the return under the end condition.
    pub fn cue(&self) -> String {
        let returns_early = || self.frames[self.depth()].solved && self.returns_after_solution();
        let (kind, detail) = match self.last {
            None => ("", ""),
            Some(Kind::Recurse) => ("recurse", ""),
            Some(Kind::Solution) => ("solution", ""),
            Some(Kind::Reject) => ("reject:", self.reason.rule.kind),
            Some(Kind::Choose) => ("choose", ""),
            Some(Kind::Return) => ("return", if returns_early() { ":solution" } else { "" }),
            Some(Kind::Undo) => ("undo", ""),
        };
        [kind, detail].concat()
    }

    /// Takes one step without building its [`Event`].
    pub fn advance(&mut self) -> Option<Kind> {
        let kind = loop {
            match self.due {
                Due::Loop => break self.try_next(),
                Due::Call { argument } => break self.recurse(argument),
                Due::Solution => break self.record(),
                Due::Pop => {
                    let returned = self.frames.pop()?;
                    self.choices.truncate(returned.first);
                    self.due = Due::Undo;
                }
                Due::Undo if self.undoes() => break self.undo(),
                Due::Undo => self.due = Due::Loop,
                Due::Nothing => return None,
            }
        };
        self.counts.steps += 1;
        self.last = Some(kind);
        self.last
    }

    fn recurse(&mut self, argument: usize) -> Kind {
        let call = Call { depth: self.frames.len(), argument, path: &self.path };
        let solved = self.problem.is_solution(call);
        let first = self.choices.len();
        if !(solved && self.returns_after_solution()) {
            self.problem.choices(call, &mut self.choices);
        }
        let (end, before) = (self.choices.len(), self.counts);
        if self.taken.len() < end {
            self.taken.resize(end, false);
        }
        self.frames.push(Frame { argument, solved, first, next: first, end, entry: 0, before });
        self.counts.calls += 1;
        self.due = if solved { Due::Solution } else { Due::Loop };
        Kind::Recurse
    }

    fn record(&mut self) -> Kind {
        self.counts.solutions += 1;
        self.due = if self.counts.solutions >= self.limit { Due::Nothing } else { Due::Loop };
        Kind::Solution
    }

    fn try_next(&mut self) -> Kind {
        let depth = self.frames.len() - 1;
        let frame = &mut self.frames[depth];
        if frame.next == frame.end {
            self.due = if depth == 0 { Due::Nothing } else { Due::Pop };
            return Kind::Return;
        }
        let choice = self.choices[frame.next];
        let call = Call { depth, argument: frame.argument, path: &self.path };
        frame.next += 1;
        frame.entry = self.problem.entry(choice);
        self.cost = 0;
        let verdict = self.problem.check(call, choice, &mut self.cost);
        self.taken[frame.next - 1] = verdict.is_ok();
        if let Some(total) = &mut self.comparisons {
            *total += u64::from(self.cost);
        }
        if let Err(reason) = verdict {
            self.reason = reason;
            self.counts.rejects += 1;
            return Kind::Reject;
        }
        self.due = Due::Call { argument: self.problem.choose(call, choice) };
        self.path.push(frame.entry);
        Kind::Choose
    }

    /// Takes the current call's latest choice back.
    pub(crate) fn undo(&mut self) -> Kind {
        let depth = self.frames.len() - 1;
        let frame = &self.frames[depth];
        self.path.pop();
        let call = Call { depth, argument: frame.argument, path: &self.path };
        self.problem.undo(call, self.choices[frame.next - 1]);
        self.due = Due::Loop;
        Kind::Undo
    }

    /// The call that the next event begins, if it begins one below the root.
    pub(crate) fn upcoming(&self) -> Option<Call<'_>> {
        let Due::Call { argument } = self.due else { return None };
        let depth = self.frames.len();
        (depth > 0).then_some(Call { depth, argument, path: &self.path })
    }

    /// Passes over the [upcoming](Self::upcoming) call, as if its events had happened.
    pub(crate) fn pass_over(&mut self, subtree: Totals) {
        self.counts = self.counts + subtree;
        self.comparisons = None;
        self.due = Due::Undo;
    }

    /// Whether the next event is a reject, a choose, or the return of the current call.
    pub(crate) fn is_at_loop(&self) -> bool {
        self.due == Due::Loop
    }

    pub(crate) fn undoes(&self) -> bool {
        self.mistake != Some(Mistake::NoUndo)
    }

    pub(crate) fn returns_after_solution(&self) -> bool {
        self.mistake != Some(Mistake::NoReturn) && self.problem.returns_after_solution()
    }

    pub(crate) fn depth(&self) -> usize {
        self.frames.len().saturating_sub(1)
    }

    /// The current call; at step 0, the root call to come.
    pub(crate) fn call(&self) -> Call<'_> {
        let argument = self.frames.last().map_or(self.problem.root_argument(), |top| top.argument);
        Call { depth: self.depth(), argument, path: &self.path }
    }

    /// What a solution would record now.
    pub(crate) fn result(&self) -> Vec<Value> {
        self.values(&self.problem.result(self.call()))
    }

    pub(crate) fn values(&self, entries: &[usize]) -> Vec<Value> {
        entries.iter().map(|&entry| self.problem.value(entry)).collect()
    }
}

impl Frame {
    /// The position in its choice list of the candidate tried last.
    pub fn tried(&self) -> Option<usize> {
        (self.next - self.first).checked_sub(1)
    }
}

impl<P: Problem + ?Sized> Iterator for Search<P> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.advance()?;
        self.event()
    }
}

impl<P: Problem + ?Sized> Clone for Search<P> {
    fn clone(&self) -> Self {
        Self {
            problem: dyn_clone::clone_box(&*self.problem),
            frames: self.frames.clone(),
            choices: self.choices.clone(),
            taken: self.taken.clone(),
            path: self.path.clone(),
            ..*self
        }
    }
}
