//! The two choices of a search that includes or excludes each item in turn.

use serde::Serialize;

use crate::search::Value;

/// What is done with an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    /// It goes in.
    Take,
    /// It is left out.
    Skip,
}

impl Decision {
    /// As events have it: `take 3`.
    pub fn value(self, item: &str) -> Value {
        [self.verb(), " ", item].concat().as_str().into()
    }

    /// As the screen has it. The player translates a verb that ends in U+2060, an invisible mark
    /// that is dropped from typed text, so an item that is itself called "take 3" stays as typed.
    pub fn label(self, item: &str) -> String {
        [self.verb(), "\u{2060} ", item].concat()
    }

    fn verb(self) -> &'static str {
        if self == Self::Take { "take" } else { "skip" }
    }
}
