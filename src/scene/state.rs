use std::ops::Range;

use serde::Serialize;

use super::{AnySearch, End, Picture, Variable};
use crate::search::{Event, Frame, Kind, Outcome, Score, Totals, Value};

/// A state holds the whole of a choice list up to this length, which is a defined problem's limit.
const MOST_LISTED: usize = 1000;

/// One step of a run, complete: every panel draws from the same `State`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// The number of events so far.
    pub step: u64,
    /// The latest of them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SearchEvent | null"))]
    pub event: Option<Event>,
    /// The kind of listing line that the event belongs to: the first of `cues`.
    pub cue: String,
    /// The marks of all listing lines that the event lights.
    pub cues: Vec<String>,
    /// Whether the run is over.
    pub finished: bool,
    /// The events so far, by kind.
    pub counts: Totals,
    /// Where a walk stood before its first choice.
    pub origin: Option<Value>,
    /// The choices made.
    pub path: Vec<Value>,
    /// The same as the screen shows them, with equal items told apart.
    pub labels: Vec<String>,
    /// What a solution would record now: for most problems, the path.
    pub result: Vec<Value>,
    /// The current call's choice list. Of one with over 1,000 candidates, only the part to draw.
    pub choices: Vec<Candidate>,
    /// The position in the whole list of the first of `choices`.
    pub choice_offset: usize,
    /// The length of the whole list.
    pub choice_count: usize,
    /// The positions in the whole list that are drawn: the first, and the one after the last.
    pub choice_window: (usize, usize),
    /// The same for the positions that practice offers as moves.
    pub move_window: (usize, usize),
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
    /// The comparisons of all checks so far, where they have been added up.
    pub comparisons: Option<u64>,
    /// The state as a picture.
    pub picture: Picture,
    /// Where in the picture this step's candidate is.
    pub spot: Option<usize>,
    /// Where in the picture the cause of its rejection is.
    pub culprit: Option<usize>,
    /// The best so far, in a problem that asks for the best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<i64>,
    /// What has just failed to beat that: the bound of a rejected candidate, or the score of a call
    /// whose end condition holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beaten: Option<i64>,
    /// Under propagation: the values of each variable that has none yet.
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
    /// As the learner knows it.
    pub value: Value,
    /// As the screen shows it.
    pub label: String,
    /// Where it is in the picture, if it is there.
    pub spot: Option<usize>,
    /// What has become of it.
    pub outcome: Outcome,
}

/// A value that a variable could have had.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DomainValue {
    /// A row, a vertex or a cell.
    pub variable: usize,
    /// Where it is in the picture.
    pub spot: usize,
    /// A column, a colour or a digit.
    pub value: usize,
    /// What propagation has done with it.
    pub fate: Fate,
}

/// What propagation has done with a [`DomainValue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// It can still be chosen.
    Left,
    /// This step's candidate strikes it out, or would if it were not rejected.
    Struck,
    /// It was struck out before this step.
    Gone,
    /// This step's undo brings it back.
    Restored,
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
        let (scene, cues) = (self.model().scene(), self.cues());
        // The choice list and the end condition belong to the call, as it was before this choice.
        let call = self.model_of_call();
        let trial = self.slot().map(|slot| call.trial(slot, self.reason()));
        let holds_now = call.holds_now();
        let end_holds = self.frames().last().map_or(holds_now, Frame::is_solved);
        let mut end = call.scene().end;
        // Without undo the shared state moves on, and no longer shows what the call tested.
        if end_holds != holds_now {
            end.now.clear();
        }
        let list = self.choice_list();
        let mut state = State {
            step: self.counts().steps,
            event: self.event(),
            cue: cues.first().cloned().unwrap_or_default(),
            cues,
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
            cost: self
                .slot()
                .filter(|_| self.kind() != Some(Kind::Undo))
                .map(|slot| call.cost(slot)),
            comparisons: None,
            picture: scene.picture,
            spot: trial.as_ref().and_then(|trial| trial.spot),
            culprit: trial.and_then(|trial| trial.culprit),
            best: self.best().map(Score::amount),
            beaten: self.failed_bound().or_else(|| self.failed_score()).map(Score::amount),
            domains: Vec::new(),
            line: None,
            output: None,
        };
        self.model().amend(&mut state);
        state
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
        let listed = if length <= MOST_LISTED { 0..length } else { window.clone() };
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
