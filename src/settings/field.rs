use serde::Serialize;

/// An input of a problem: enough to read it, and to draw a control for it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Field {
    /// Its name as a setting.
    pub name: &'static str,
    /// The text that stands in when it is not given.
    pub default: &'static str,
    /// What it holds.
    pub form: Form,
}

/// What a [`Field`] holds.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Form {
    /// A whole number.
    Whole {
        /// The least allowed.
        min: u64,
        /// The greatest allowed.
        max: u64,
    },
    /// One of some words.
    Keyword {
        /// The words.
        allowed: &'static [&'static str],
    },
    /// On or off.
    Switch,
    /// A list, a grid or edges.
    Text,
}

impl Field {
    pub(crate) const fn whole(
        name: &'static str,
        default: &'static str,
        min: u64,
        max: u64,
    ) -> Self {
        Self { name, default, form: Form::Whole { min, max } }
    }

    /// The first word is the default.
    pub(crate) const fn keyword(name: &'static str, allowed: &'static [&'static str]) -> Self {
        Self { name, default: allowed[0], form: Form::Keyword { allowed } }
    }

    pub(crate) const fn switch(name: &'static str) -> Self {
        Self { name, default: "false", form: Form::Switch }
    }

    pub(crate) const fn text(name: &'static str, default: &'static str) -> Self {
        Self { name, default, form: Form::Text }
    }
}
