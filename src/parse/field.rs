use serde::Serialize;

use super::graph::{EDGE_NAMES, VERTEX_NAMES};

/// An input of a problem: enough to read it, and to draw a control for it.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Field {
    /// Its name as a setting.
    pub name: &'static str,
    /// The text that stands in when it is not given.
    pub default: &'static str,
    /// What it holds.
    pub form: Form,
    /// Whether it is a lesson of its own, and so stays out of sight until it has been set.
    pub advanced: bool,
    /// Whether it picks how the search works, and not what it looks for. The Strategy menu has these.
    pub strategy: bool,
    /// The keywords of other fields that take its place. It has no effect beside any of them.
    pub replaced_by: &'static [&'static str],
    /// What books and judges call it, in lower case and with spaces between.
    #[serde(skip)]
    pub aliases: &'static str,
}

/// What a [`Field`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Form {
    /// A whole number.
    Whole {
        /// The least allowed.
        min: u64,
        /// The greatest allowed.
        max: u64,
    },
    /// A number that may have decimals.
    Amount,
    /// One of some words.
    Keyword {
        /// The words.
        allowed: &'static [&'static str],
        /// Whether it only picks how the same events are arrived at.
        method: bool,
    },
    /// On or off.
    Switch,
    /// A [list](super::list()).
    List,
    /// A [grid of digits](super::digit_grid).
    Grid,
    /// A [maze](super::maze).
    Maze,
    /// A [grid of letters](super::letter_grid).
    Letters,
    /// One [word](super::word).
    Word,
    /// A [graph](super::graph()).
    Edges,
    /// A graph with a weight on each edge.
    Distances,
    /// A [square](super::square) of a board.
    Square,
}

impl Field {
    pub(crate) const fn new(name: &'static str, default: &'static str, form: Form) -> Self {
        Self {
            name,
            default,
            form,
            advanced: false,
            strategy: false,
            replaced_by: &[],
            aliases: "",
        }
    }

    pub(crate) const fn also_called(self, aliases: &'static str) -> Self {
        Self { aliases, ..self }
    }

    /// Every name that a label or a heading may give it, with spaces between.
    pub(super) fn names(&self) -> String {
        let usual = match self.form {
            Form::Edges | Form::Distances => &[EDGE_NAMES, VERTEX_NAMES][..],
            Form::Grid | Form::Maze | Form::Letters => {
                &["board maze matrix mat puzzle 棋盘 网格 迷宫"]
            }
            _ => &[],
        };
        [&[self.name, self.aliases], usual].concat().join(" ")
    }

    /// Whether it is typed, and not picked from a menu.
    pub(super) fn is_typed(&self) -> bool {
        !matches!(self.form, Form::Keyword { .. } | Form::Switch)
    }

    pub(super) fn is_graph(&self) -> bool {
        matches!(self.form, Form::Edges | Form::Distances)
    }

    pub(crate) const fn advanced(self) -> Self {
        Self { advanced: true, ..self }
    }

    pub(crate) const fn strategy(self) -> Self {
        Self { strategy: true, ..self }
    }

    pub(crate) const fn replaced_by(self, keywords: &'static [&'static str]) -> Self {
        Self { replaced_by: keywords, ..self }
    }

    pub(crate) const fn whole(
        name: &'static str,
        default: &'static str,
        min: u64,
        max: u64,
    ) -> Self {
        Self::new(name, default, Form::Whole { min, max })
    }

    /// The first word is the default.
    pub(crate) const fn keyword(name: &'static str, allowed: &'static [&'static str]) -> Self {
        Self::new(name, allowed[0], Form::Keyword { allowed, method: false })
    }

    /// A keyword that never changes the events.
    pub(crate) const fn method(name: &'static str, allowed: &'static [&'static str]) -> Self {
        Self::new(name, allowed[0], Form::Keyword { allowed, method: true }).advanced().strategy()
    }

    pub(crate) const fn switch(name: &'static str) -> Self {
        Self::new(name, "false", Form::Switch)
    }
}
