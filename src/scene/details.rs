//! The parts of a [`State`](super::State) that only some problems have.

use serde::Serialize;

use super::{Picture, Variable};

/// Two spots of the picture that break a rule together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The spot that was filled later.
    pub spot: usize,
    /// The earlier spot that it conflicts with.
    pub culprit: usize,
}

/// What constraint propagation shows at one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Propagation {
    /// The values of each unassigned variable.
    pub domains: Vec<DomainValue>,
    /// The comparisons that propagating this step's candidate takes.
    pub cost: Option<u32>,
}

/// One value in the initial domain of a variable, and its status now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DomainValue {
    /// A row, a vertex or a cell.
    pub variable: usize,
    /// Where it is in the picture.
    pub spot: usize,
    /// A column, a colour or a digit.
    pub value: usize,
    /// Whether propagation has removed the value.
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

/// What a recorded program shows at one step. This cannot be worked out from the path, because a
/// program may change its variables between any two events.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgramState {
    /// The local variables of each call in progress, from the root.
    pub locals: Vec<Vec<Variable>>,
    /// The variables that the calls share.
    pub memory: Vec<Variable>,
    /// The picture of its data.
    pub picture: Picture,
    /// The spot of the picture that this step has changed.
    pub changed_spot: Option<usize>,
    /// The line that it is on.
    pub line: u32,
    /// The end of what it has printed so far.
    pub output: String,
}
