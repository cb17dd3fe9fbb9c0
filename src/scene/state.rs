use serde::Serialize;

use super::{End, Illustrated, Picture, Variable};
use crate::search::{Call, Event, Kind, Search, Totals, Value};
use crate::timeline::SMALL_RUN;

/// One step of a run, complete: every panel draws from the same `State`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// The number of events so far.
    pub step: u64,
    /// The latest of them.
    pub event: Option<Event>,
    /// Which line of a listing that event belongs to; see [`Search::cue`].
    pub cue: String,
    /// Whether the run is over.
    pub finished: bool,
    /// The events so far, by kind.
    pub counts: Totals,
    /// The choices made.
    pub path: Vec<Value>,
    /// What a solution would record now: for most problems, the path.
    pub result: Vec<Value>,
    /// The current call's choice list.
    pub choices: Vec<Candidate>,
    /// The current call's end condition.
    pub end: End,
    /// Whether it holds.
    pub end_holds: bool,
    /// The calls in progress, from the root.
    pub stack: Vec<StackFrame>,
    /// What the check keeps beside the path.
    pub memory: Vec<Variable>,
    /// The comparisons of this step's check, if it made one.
    pub cost: Option<u32>,
    /// The comparisons of all checks so far, in the first [`SMALL_RUN`] steps.
    pub comparisons: Option<u64>,
    /// The board, tiles, grid or graph.
    pub picture: Picture,
    /// Where in the picture this step's candidate is.
    pub spot: Option<usize>,
    /// Where in the picture the cause of its rejection is.
    pub culprit: Option<usize>,
}

/// An entry of the choice list.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Candidate {
    /// As the learner knows it.
    pub value: Value,
    /// Where it is in the picture.
    pub spot: usize,
    /// What has become of it.
    pub outcome: Outcome,
}

/// What has become of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The loop has not come to it.
    Untried,
    /// It failed the check.
    Rejected,
    /// It is on the path.
    Chosen,
    /// Its call has returned.
    Finished,
}

/// A call in progress.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StackFrame {
    /// The step of its `Recurse` event.
    pub step: u64,
    /// Its arguments and its loop variable.
    pub variables: Vec<Variable>,
}

impl<P: Illustrated + ?Sized> Search<P> {
    /// Describes the current step.
    pub fn state(&self) -> State {
        // The choice list and the end condition belong to the call, as it was before this choice.
        let mut unchosen = self.clone();
        if self.last == Some(Kind::Choose) {
            unchosen.undo();
        }
        let scene = self.problem.scene(self.upcoming().unwrap_or(self.call()));
        let event = self.event();
        let choices = self.candidates(&unchosen);
        let has_choice = event.as_ref().is_some_and(|event| event.choice.is_some());
        let tried = self.frames.last().and_then(|top| top.tried()).filter(|_| has_choice);
        let reason = event.as_ref().and_then(|event| event.reason);
        // Without undo the shared state moves on, and no longer shows what the call tested.
        let holds_now = unchosen.problem.is_solution(unchosen.call());
        let end_holds = self.frames.last().map_or(holds_now, |top| top.solved);
        let mut end = unchosen.problem.scene(unchosen.call()).end;
        if end_holds != holds_now {
            end.now.clear();
        }
        State {
            step: self.counts.steps,
            cue: self.cue(),
            finished: self.is_finished(),
            counts: self.counts,
            path: self.path(),
            result: self.result(),
            end,
            end_holds,
            stack: self.stack(),
            memory: scene.memory,
            cost: matches!(self.last, Some(Kind::Reject | Kind::Choose)).then_some(self.cost),
            comparisons: self.comparisons.filter(|_| self.counts.steps <= SMALL_RUN),
            picture: scene.picture,
            spot: tried.map(|position| choices[position].spot),
            culprit: reason.and_then(|reason| self.problem.culprit(self.call(), reason)),
            choices,
            event,
        }
    }

    fn candidates(&self, unchosen: &Self) -> Vec<Candidate> {
        let (problem, call) = (&unchosen.problem, unchosen.call());
        let mut list = Vec::new();
        match self.frames.last() {
            Some(top) => list.extend(&self.choices[top.first..top.end]),
            None if problem.is_solution(call) && self.returns_after_solution() => {}
            None => problem.choices(call, &mut list),
        }
        let describe = |(position, &choice)| Candidate {
            value: problem.value(problem.entry(choice)),
            spot: problem.spot(call, choice),
            outcome: self.outcome(position),
        };
        list.iter().enumerate().map(describe).collect()
    }

    pub(crate) fn outcome(&self, position: usize) -> Outcome {
        let Some(top) = self.frames.last() else { return Outcome::Untried };
        match top.tried() {
            Some(latest) if position == latest && self.last == Some(Kind::Choose) => {
                Outcome::Chosen
            }
            Some(latest) if position <= latest && self.taken[top.first + position] => {
                Outcome::Finished
            }
            Some(latest) if position <= latest => Outcome::Rejected,
            _ => Outcome::Untried,
        }
    }

    fn stack(&self) -> Vec<StackFrame> {
        let frames = self.frames.iter().enumerate().map(|(depth, frame)| {
            let call = Call { depth, argument: frame.argument, path: &self.path };
            let choice = frame.tried().map(|position| self.choices[frame.first + position]);
            StackFrame {
                step: frame.before.steps + 1,
                variables: self.problem.variables(call, choice),
            }
        });
        frames.collect()
    }
}
