use serde::Serialize;

use super::Picture;
use crate::search::{Call, Choice, Problem, Reason, Value, join};

/// A problem that can be shown in the player.
pub trait Illustrated: Problem {
    /// The shared state, as seen from a call.
    fn scene(&self, call: Call) -> Scene;

    /// A call's own variables, named as in the listings. `choice` is its loop's current candidate.
    fn variables(&self, call: Call, choice: Option<Choice>) -> Vec<Variable>;

    /// The inputs as they were read, named as in the listings.
    fn inputs(&self) -> Vec<Variable>;

    /// Whether the items repeat, which takes a longer check.
    fn has_repeats(&self) -> bool {
        false
    }

    /// Whether two results that differ only in order are the same result.
    fn ignores_order(&self) -> bool {
        false
    }

    /// The square, tile or vertex of the [`Picture`] that stands for a candidate.
    fn spot(&self, _call: Call, choice: Choice) -> usize {
        choice
    }

    /// The square, tile or vertex that made a candidate fail.
    fn culprit(&self, _call: Call, _reason: Reason) -> Option<usize> {
        None
    }

    /// A result as text to read and copy.
    fn describe(&self, result: &[Value]) -> String {
        format!("[{}]", join(result, ", "))
    }
}

/// What a problem shows of its shared state.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The board, tiles, grid or graph.
    pub picture: Picture,
    /// The end condition, with this call's numbers in it.
    pub end: End,
    /// What the check keeps beside the path.
    pub memory: Vec<Variable>,
}

/// An end condition.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct End {
    /// As code: `row == n`.
    pub test: &'static str,
    /// With the values filled in: `2 == 4`.
    pub now: String,
}

impl End {
    /// The condition that two numbers are equal.
    pub fn equal(test: &'static str, left: usize, right: usize) -> Self {
        Self { test, now: format!("{left} == {right}") }
    }
}

/// A name in the listing, and its value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Variable {
    /// As the listing spells it.
    pub name: String,
    /// What it holds.
    pub value: Value,
}

/// Shorthand for a [`Variable`].
pub fn variable(name: &str, value: impl Into<Value>) -> Variable {
    Variable { name: name.into(), value: value.into() }
}
