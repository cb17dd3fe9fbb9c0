use serde::Serialize;

use super::{
    Conflict, Decision, EndCondition, Grid, Picture, Portrait, ProgramState, Propagation,
    StateForm, Subproblem,
};
use crate::search::{Kind, Path, Reason, Score, Value};
use crate::timeline::Shortcuts;

/// How the player shows a problem. None of this can change the search.
pub trait Illustrated: Shortcuts {
    /// The picture and the end condition for the call with this path.
    fn scene(&self, path: Path<Self::Choice>) -> Scene;

    /// A call's own variables, named as in the listings. `choice` is its loop's current candidate.
    fn locals(&self, path: Path<Self::Choice>, choice: Option<Self::Choice>) -> Vec<Variable>;

    /// Where a candidate is in the picture. `reason` is given if it has just been rejected.
    fn trial(
        &self,
        _path: Path<Self::Choice>,
        _choice: Self::Choice,
        _reason: Option<&Reason>,
    ) -> Trial {
        Trial::default()
    }

    /// A call as a node of the tree. By default, its path.
    fn portrait(&self, path: Path<Self::Choice>) -> Portrait {
        Portrait::of([StateForm::path(self, &path)])
    }

    /// For a loop from `start`: the earlier items, which it does not offer.
    fn earlier(&self, _path: Path<Self::Choice>) -> Vec<Earlier> {
        Vec::new()
    }

    /// All that decides the search below this call, if the problem can say. `best` is the best score
    /// so far, which matters to a bound. It is not asked of a run with a bug.
    fn subproblem(&self, _path: Path<Self::Choice>, _best: Option<Score>) -> Option<Subproblem> {
        None
    }

    /// The text of a choice on screen. Equal values may get different labels, such as 2 and 2′.
    fn label(&self, choice: Self::Choice) -> String {
        self.value(choice).label()
    }

    /// Whether a choice takes or skips an item. The edge of a skip is dashed.
    fn decision(&self, _choice: Self::Choice) -> Option<Decision> {
        None
    }

    /// The colour of a choice's tile, counted from 1.
    fn paint(&self, _choice: Self::Choice) -> Option<usize> {
        None
    }

    /// The comparisons that the check of a candidate makes.
    fn cost(&self, _path: Path<Self::Choice>, _choice: Self::Choice) -> u32 {
        0
    }

    /// Whether a choice is to skip an item. A listing highlights fewer lines for such a choice.
    fn is_skip(&self, _choice: Self::Choice) -> bool {
        false
    }

    /// A result as a small chessboard, to be shown in place of its text.
    fn result_board(&self, _result: &[Value]) -> Option<Grid> {
        None
    }

    /// For a complete path that fails the end condition: the two spots that conflict.
    fn conflict(&self, _path: Path<Self::Choice>) -> Option<Conflict> {
        None
    }

    /// For a search with constraint propagation: the domains at this step. `latest` is the event's
    /// kind and its candidate, if it has one.
    fn propagation(&self, _latest: Option<(Kind, Self::Choice)>) -> Option<Propagation> {
        None
    }

    /// For a recorded program: its state at `step`, when `calls` calls are in progress.
    fn program_state(
        &self,
        _path: Path<Self::Choice>,
        _step: u64,
        _calls: usize,
    ) -> Option<ProgramState> {
        None
    }
}

/// A path as text: `[1 2]`.
pub fn listed<P: Illustrated>(problem: &P, path: &[P::Choice]) -> String {
    bracketed(&path.iter().map(|&choice| problem.label(choice)).collect::<Vec<_>>())
}

/// Labels as a list, with commas only if spaces would not keep them apart.
pub fn bracketed(labels: &[String]) -> String {
    let gap = if labels.iter().any(|label| label.contains(' ')) { ", " } else { " " };
    format!("[{}]", labels.join(gap))
}

/// What a problem shows of its shared state.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The state as a picture.
    pub picture: Picture,
    /// The end condition, with this call's numbers in it.
    pub end: EndCondition,
    /// The variables that the check uses besides the path, such as a `used` array.
    pub memory: Vec<Variable>,
    /// For a walk on a grid or a graph: where it starts. Listings count that as part of the path.
    pub origin: Option<Value>,
}

impl Scene {
    /// A scene with no extra variables and no origin.
    pub fn new(picture: Picture, end: EndCondition) -> Self {
        Self { picture, end, memory: Vec::new(), origin: None }
    }
}

/// A candidate in the picture. A *spot* is the number of a cell, a tile or a vertex.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trial {
    /// The spot that it stands for or fills, if the picture has one.
    pub spot: Option<usize>,
    /// The spot that made it fail.
    pub culprit: Option<usize>,
    /// How the tree marks its rejection.
    pub mark: CutMark,
    /// Why it was rejected, such as `6 > 5`. A rejection with a note is instructive, and stays in the
    /// tree. One without is routine, and shows only while its call is current.
    pub note: String,
    /// What the legend says of its mark, in place of the words for the kind of its reason.
    pub rule: Option<String>,
}

/// An item that a loop does not offer, since choosing it would only reorder another path.
#[derive(Clone, Debug, PartialEq)]
pub struct Earlier {
    /// Its [label](Illustrated::label).
    pub label: String,
    /// Its [colour](Illustrated::paint).
    pub paint: Option<usize>,
    /// That other path, as text.
    pub repeated: String,
}

/// The mark of a kind of rejection. One problem gives no two kinds the same, unless they are one idea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum CutMark {
    /// It breaks a rule.
    #[default]
    Cross,
    /// It is already on this branch.
    Used,
    /// It repeats a value on this level.
    Repeat,
    /// It is an [`Earlier`] item, and so is not even tried.
    Earlier,
    /// It goes past a limit.
    Limit,
    /// It clashes along a row.
    Row,
    /// It clashes along a column.
    Column,
    /// It clashes within a box.
    Box,
}

impl Trial {
    /// A candidate with no other spot to blame.
    pub fn at(spot: usize) -> Self {
        Self { spot: Some(spot), ..Self::default() }
    }

    /// The same, with the spot that made it fail.
    pub fn blaming(self, culprit: Option<usize>) -> Self {
        Self { culprit, ..self }
    }

    /// The same, with the mark of its rejection.
    pub fn marked(self, mark: CutMark) -> Self {
        Self { mark, ..self }
    }
}

/// A name in the listing, and its value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Variable {
    /// The variable's name in the listing.
    pub name: String,
    /// The variable's current value.
    pub value: Value,
}

/// Shorthand for a [`Variable`].
pub fn variable(name: &str, value: impl Into<Value>) -> Variable {
    Variable { name: name.into(), value: value.into() }
}
