use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Value;

/// What happened in a step. Every run reads
/// `call = recurse [solution] { reject | choose call undo } return`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A call begins.
    Recurse,
    /// The end condition holds, and a result is recorded.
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
}

/// Why a candidate was rejected: the rule that it broke, and up to two numbers as evidence.
///
/// ```
/// use backtrack_viz::Reason;
///
/// let reason = Reason::new("column").with("row", 0).with("column", 2);
/// assert_eq!(reason.fact("column"), Some(2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reason {
    /// The name of the rule.
    pub kind: &'static str,
    pub(crate) facts: [(&'static str, usize); 2],
}

impl Reason {
    /// A reason with no evidence yet.
    #[inline]
    pub fn new(kind: &'static str) -> Self {
        Self { kind, facts: [("", 0); 2] }
    }

    /// Adds a fact. A third replaces the second.
    #[inline]
    pub fn with(mut self, name: &'static str, number: usize) -> Self {
        self.facts[usize::from(!self.facts[0].0.is_empty())] = (name, number);
        self
    }

    /// Looks a fact up by name.
    pub fn fact(&self, name: &str) -> Option<usize> {
        self.facts.iter().find(|fact| fact.0 == name).map(|fact| fact.1)
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("Reason", 3)?;
        fields.serialize_field("kind", self.kind)?;
        for (name, number) in self.facts.iter().filter(|fact| !fact.0.is_empty()) {
            fields.serialize_field(name, number)?;
        }
        fields.end()
    }
}
