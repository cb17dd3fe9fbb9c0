//! A call's end condition as data, so that the page can write it in any language.

use serde::Serialize;

use crate::search::Value;

/// The test that tells whether a call has found a solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum EndCondition {
    /// There is no test: every call records its path.
    Always,
    /// Terms that are joined by "and", in the order of the listings.
    All {
        /// Each has this call's values in it. The list is empty if those are no longer known.
        terms: Vec<Term>,
    },
    /// The `isSolution` function of a problem that a page has defined.
    Callback,
    /// A condition in a learner's program.
    Source {
        /// The condition as the learner wrote it. It is empty if none was recognised.
        text: String,
    },
}

/// One part of an [`EndCondition`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
pub enum Term {
    /// The two values are equal.
    Equal(Value, Value),
    /// The first value is greater than or equal to the second.
    AtLeast(Value, Value),
    /// What a helper function such as `is_valid` returns.
    Returned(bool),
}

impl EndCondition {
    /// The condition that all these terms hold.
    pub fn all(terms: impl Into<Vec<Term>>) -> Self {
        Self::All { terms: terms.into() }
    }

    /// The condition that two values are equal.
    pub fn equal(left: impl Into<Value>, right: impl Into<Value>) -> Self {
        Self::all([Term::equal(left, right)])
    }
}

impl Term {
    /// The term `left == right`.
    pub fn equal(left: impl Into<Value>, right: impl Into<Value>) -> Self {
        Self::Equal(left.into(), right.into())
    }

    /// The term `left >= right`.
    pub fn at_least(left: impl Into<Value>, right: impl Into<Value>) -> Self {
        Self::AtLeast(left.into(), right.into())
    }
}
