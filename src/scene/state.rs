use std::ops::Range;

use serde::Serialize;

use super::{AnySearch, Cue, DomainValue, EndCondition, Grid, Picture, ProgramState, Variable};
use crate::search::{Event, Frame, Kind, Outcome, Score, Totals, Value};

/// A state includes the whole choice list if it is no longer than this. A defined problem cannot
/// have more.
const MAX_LISTED: usize = 1000;

/// One step of a run, complete: every panel draws from the same `State`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// The number of events so far.
    pub step: u64,
    /// The latest event, or `None` at step 0.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SearchEvent | null"))]
    pub event: Option<Event>,
    /// The marks of the listing lines that the event highlights.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub cues: Vec<Cue>,
    /// Whether the run is over.
    pub finished: bool,
    /// The events so far, by kind.
    pub counts: Totals,
    /// For a walk on a grid or a graph: where it started.
    pub origin: Option<Value>,
    /// The choices made.
    pub path: Vec<Value>,
    /// The labels of those choices, in which equal items are told apart.
    pub labels: Vec<String>,
    /// What a solution would record now: for most problems, the path.
    pub result: Vec<Value>,
    /// The current call's choice list. If it has over 1,000 candidates, this is only the part that
    /// is drawn.
    pub choices: Vec<Candidate>,
    /// The position in the whole list of the first of `choices`.
    pub choice_offset: usize,
    /// The length of the whole list.
    pub choice_count: usize,
    /// The positions in the whole list that are drawn: the first, and the one after the last.
    pub choice_window: (usize, usize),
    /// The range of positions that practice mode offers as moves.
    pub move_window: (usize, usize),
    /// The current call's end condition.
    pub end: EndCondition,
    /// Whether the end condition holds.
    pub end_holds: bool,
    /// The calls in progress, from the root.
    pub stack: Vec<StackFrame>,
    /// The variables that the check uses besides the path, such as a `used` array.
    pub memory: Vec<Variable>,
    /// The comparisons of this step's check, if it made one.
    pub cost: Option<u32>,
    /// The comparisons of all checks so far, if they have been counted.
    pub comparisons: Option<u64>,
    /// The state as a picture.
    pub picture: Picture,
    /// Where in the picture this step's candidate is.
    pub spot: Option<usize>,
    /// Where in the picture the cause of its rejection is.
    pub culprit: Option<usize>,
    /// The best so far, in a problem that asks for the best.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub best: Option<Value>,
    /// The score that has just failed to beat the best so far. It is the bound of a rejected
    /// candidate, or the score of a complete path.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub beaten: Option<Value>,
    /// With constraint propagation: the values of each unassigned variable.
    pub domains: Vec<DomainValue>,
    /// For a learner's program: its line at this step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// For a learner's program: the end of what it has printed so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

/// An entry of the choice list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Candidate {
    /// The candidate's value.
    pub value: Value,
    /// The candidate's text on screen.
    pub label: String,
    /// The number of its cell, tile or vertex in the picture, if it has one.
    pub spot: Option<usize>,
    /// Whether it has been tried, and with what outcome.
    pub outcome: Outcome,
}

/// A call in progress.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StackFrame {
    /// The step of its `Recurse` event.
    pub step: u64,
    /// Its arguments and its loop variable.
    pub variables: Vec<Variable>,
}

/// A result, as the list of results shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ShownResult {
    /// The text to read and copy.
    pub text: String,
    /// A chessboard with queens, to draw in place of the text.
    pub board: Option<Grid>,
}

impl State {
    fn with_program(mut self, program: ProgramState) -> Self {
        for (frame, locals) in self.stack.iter_mut().zip(program.locals) {
            frame.variables = locals;
        }
        Self {
            memory: program.memory,
            picture: program.picture,
            spot: self.spot.or(program.changed_spot),
            line: Some(program.line),
            output: Some(program.output),
            ..self
        }
    }
}

/// What a state holds of a choice list.
struct ChoiceList {
    candidates: Vec<Candidate>,
    offset: usize,
    length: usize,
    window: Range<usize>,
    moves: Range<usize>,
}

impl AnySearch {
    /// Describes the current step. The total of comparisons is left to a [`Tally`](super::Tally).
    pub fn state(&self) -> State {
        let scene = self.model().scene();
        // The choice list and the end condition belong to the call, as it was before this choice.
        let call = self.model_of_call();
        let trial = self.slot().map(|slot| call.trial(slot, self.reason())).unwrap_or_default();
        let conflict = self.model().conflict().filter(|_| trial.spot.is_none());
        let propagation = self.model().propagation(self.kind().zip(self.slot()));
        // `call` was made by undoing the choice, which does not bring back the domains under the
        // mistake `no-restore`. So propagation's own count comes first.
        let checked_slot = self.slot().filter(|_| self.kind() != Some(Kind::Undo));
        let propagation_cost = propagation.as_ref().and_then(|propagation| propagation.cost);
        let cost = checked_slot.map(|slot| propagation_cost.unwrap_or_else(|| call.cost(slot)));
        let holds_now = call.holds_now();
        let end_holds = self.frames().last().map_or(holds_now, Frame::is_solved);
        let mut end = call.scene().end;
        // With the missing-undo bug, the shared state may have changed since the call tested it.
        // The current values would then contradict the verdict, so they are left out.
        if end_holds != holds_now
            && let EndCondition::All { terms } = &mut end
        {
            terms.clear();
        }
        let list = self.choice_list();
        let state = State {
            step: self.counts().steps,
            event: self.event(),
            cues: self.cues(),
            finished: self.is_finished(),
            counts: self.counts(),
            origin: scene.origin,
            path: self.path(),
            labels: self.model().labels(),
            result: self.result(),
            choices: list.candidates,
            choice_offset: list.offset,
            choice_count: list.length,
            choice_window: (list.window.start, list.window.end),
            move_window: (list.moves.start, list.moves.end),
            end,
            end_holds,
            stack: self.stack(),
            memory: scene.memory,
            cost,
            comparisons: None,
            picture: scene.picture,
            spot: conflict.map(|conflict| conflict.spot).or(trial.spot),
            culprit: conflict.map(|conflict| conflict.culprit).or(trial.culprit),
            best: self.best().map(|score| self.model().amount(score)),
            beaten: self
                .failed_bound()
                .or_else(|| self.failed_score())
                .map(|score| self.model().amount(score)),
            domains: propagation.map(|propagation| propagation.domains).unwrap_or_default(),
            line: None,
            output: None,
        };
        match self.model().program_state(state.step, state.stack.len()) {
            Some(program) => state.with_program(program),
            None => state,
        }
    }

    /// A result of this search, as the list of results shows it.
    pub fn show_result(&self, result: &[Value]) -> ShownResult {
        ShownResult {
            text: self.model().describe(result),
            board: self.model().result_board(result),
        }
    }

    fn failed_score(&self) -> Option<Score> {
        let frame = self.frames().last().filter(|frame| frame.is_solved())?;
        let is_recorded = self.counts().solutions > frame.before().solutions;
        self.model().score().filter(|_| !is_recorded && !self.is_worth_recording())
    }

    fn choice_list(&self) -> ChoiceList {
        let Some(frame) = self.frames().last() else {
            // At step 0, show the list that the first call will have.
            let mut first_call = self.clone();
            first_call.advance();
            return first_call.choice_list();
        };
        let call = self.model_of_call();
        let describe = |slot| {
            let (value, spot) = (call.candidate(slot), call.trial(slot, None).spot);
            // A missing undo can put another value where the listed one was.
            let label = if value == call.tried(slot) { call.label(slot) } else { value.label() };
            Candidate { value, label, spot, outcome: self.outcome(slot) }
        };
        let (length, window) = (frame.slots().len(), frame.window());
        let listed = if length <= MAX_LISTED { 0..length } else { window.clone() };
        let slots = frame.slots().skip(listed.start).take(listed.len());
        ChoiceList {
            candidates: slots.map(describe).collect(),
            offset: listed.start,
            length,
            window,
            moves: frame.move_window(),
        }
    }

    fn stack(&self) -> Vec<StackFrame> {
        let describe = |(depth, frame): (usize, &Frame)| StackFrame {
            step: frame.before().steps + 1,
            variables: self.model().locals(depth, frame.tried_slot()),
        };
        self.frames().iter().enumerate().map(describe).collect()
    }
}
