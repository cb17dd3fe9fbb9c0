use std::borrow::Cow;
use std::ptr;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// Most events carry a reason, so its facts are stored inline, without an allocation.
const MAX_FACTS: usize = 2;

/// Why a candidate was rejected: a kind, and up to two named numbers as evidence.
///
/// ```
/// use backtrack_viz::Reason;
///
/// let reason = Reason::with("too-heavy", [("weight", 1200), ("capacity", 1000)]);
/// assert_eq!((reason.kind(), reason.fact("weight")), ("too-heavy", Some(1200)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    kind: Cow<'static, str>,
    facts: [Option<(&'static str, usize)>; MAX_FACTS],
}

impl Reason {
    /// The kind that the search gives to a candidate whose bound does not beat the best so far.
    pub const BOUND: &str = "bound";

    /// A reason that needs no evidence.
    pub fn new(kind: impl Into<Cow<'static, str>>) -> Self {
        Self { kind: kind.into(), facts: [None; MAX_FACTS] }
    }

    /// A reason with its facts. More than two do not compile.
    pub fn with<const N: usize>(kind: &'static str, facts: [(&'static str, usize); N]) -> Self {
        const { assert!(N <= MAX_FACTS, "a reason has at most two facts") };
        Self { kind: Cow::Borrowed(kind), facts: [facts.first().copied(), facts.get(1).copied()] }
    }

    /// The name of the rule that was broken.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Each fact's name and number.
    pub fn facts(&self) -> impl Iterator<Item = (&'static str, usize)> {
        self.facts.iter().flatten().copied()
    }

    /// A fast test for equality that compares strings by address. It may say no for equal reasons.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        ptr::eq(self.kind(), other.kind())
            && self.shares_fact(other, 0)
            && self.shares_fact(other, 1)
    }

    fn shares_fact(&self, other: &Self, index: usize) -> bool {
        match (self.facts[index], other.facts[index]) {
            (Some(own), Some(other)) => ptr::eq(own.0, other.0) && own.1 == other.1,
            (own, other) => own.is_none() && other.is_none(),
        }
    }

    /// A cheap hash, for caching reasons. Equal reasons have the same one.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn digest(&self) -> usize {
        let number = |index: usize| self.facts[index].map_or(0, |fact| fact.1);
        self.kind.len() ^ number(0) << 4 ^ number(1) << 8
    }

    /// Looks a fact up by name.
    pub fn fact(&self, name: &str) -> Option<usize> {
        self.facts().find(|fact| fact.0 == name).map(|fact| fact.1)
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("Reason", 1 + self.facts().count())?;
        fields.serialize_field("kind", self.kind())?;
        for (name, number) in self.facts() {
            fields.serialize_field(name, &number)?;
        }
        fields.end()
    }
}
