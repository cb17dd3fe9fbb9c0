use serde::Serialize;

use super::{Reason, Value};

/// What happened in a step. Every run reads
/// `call = recurse [solution] { reject | choose call undo } return`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A call begins.
    Recurse,
    /// The end condition holds, and a result is recorded. If it has a score, that is the best so far.
    Solution,
    /// A candidate fails the check.
    Reject,
    /// A candidate is taken.
    Choose,
    /// The call ends.
    Return,
    /// The caller takes its choice back.
    Undo,
}

/// One step of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// What happened.
    pub kind: Kind,
    /// The number of this event; the first is 1.
    pub step: u64,
    /// The depth of the call that it happened in; the root is 0.
    pub depth: usize,
    /// The candidate of a `Reject`, `Choose` or `Undo`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<Value>,
    /// Why a `Reject` failed the check.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The result that a `Solution` recorded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<Value>>,
    /// Its score, in a problem that asks for the best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
}
