//! A call as a node of the tree.

use serde::Serialize;

use super::{CutMark, Grid, Illustrated, Picture};
use crate::search::Value;

/// What a problem says about one call, for the tree to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Portrait {
    /// The call's state in one or more forms, the richest first. The tree uses the richest that
    /// fits, and the same one for every call.
    pub forms: Vec<StateForm>,
    /// What the call decides, such as a row or a vertex. The caption of its level names that.
    pub decides: Option<Value>,
    /// For a call that gives up at once, and is drawn as a cut: the rule, the mark and the note.
    pub gives_up: Option<(String, CutMark, String)>,
}

impl Portrait {
    /// A state in these forms, with nothing for a caption to name.
    pub fn of(forms: impl Into<Vec<StateForm>>) -> Self {
        Self { forms: forms.into(), decides: None, gives_up: None }
    }

    /// A state that is drawn as its picture, if that is a grid. Where a grid is too large, the node shows its choice.
    pub fn of_picture(picture: Picture) -> Self {
        Self::of(Vec::from_iter(StateForm::of_picture(picture)))
    }

    /// The same, with what the call decides.
    pub fn deciding(self, what: impl Into<Value>) -> Self {
        Self { decides: Some(what.into()), ..self }
    }
}

/// One way to draw a state: a small grid, or a row of tokens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StateForm {
    /// The row. Notes come last, and may be put on lines of their own.
    pub tokens: Vec<Token>,
    /// If there is a grid, it is drawn in place of the row.
    pub grid: Option<Grid>,
    /// What is written on the edge that leads to the call.
    pub edge: EdgeText,
    /// The name of the legend's line that says how to read this form, if it needs one.
    pub legend: Option<&'static str>,
}

/// What is written on the edge that leads to a call.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum EdgeText {
    /// The choice.
    #[default]
    Choice,
    /// Nothing, because the state ends in the choice.
    Nothing,
    /// A text of the problem's own, such as `+3`.
    Own(String),
}

impl StateForm {
    /// A line of text.
    pub fn text(text: impl Into<String>) -> Self {
        Self { tokens: vec![Token::new(TokenKind::Text, text)], ..Self::default() }
    }

    /// A small grid.
    pub fn grid(grid: Grid) -> Self {
        Self { grid: Some(grid), ..Self::default() }
    }

    /// A picture as a small grid, if it is one.
    pub fn of_picture(picture: Picture) -> Option<Self> {
        if let Picture::Grid(grid) = picture { Some(Self::grid(grid)) } else { None }
    }

    /// A row of tokens. The row shows the latest choice, so the edge to it needs no label.
    pub fn row(tokens: impl IntoIterator<Item = Token>) -> Self {
        Self { tokens: Vec::from_iter(tokens), edge: EdgeText::Nothing, ..Self::default() }
    }

    /// A tile for each choice on a path.
    pub fn path<P: Illustrated>(problem: &P, path: &[P::Choice]) -> Self {
        Self::row(
            path.iter().map(|&choice| Token::tile(problem.label(choice), problem.paint(choice))),
        )
    }

    /// The same, filled up to `length` with empty slots. The tree leaves those out if room is short.
    pub fn filled_to(mut self, length: usize) -> Self {
        self.tokens.resize(length.max(self.tokens.len()), Token::new(TokenKind::Slot, ""));
        self
    }

    /// The same with a figure added, such as `sum 8`. The player translates `name`.
    pub fn noting(mut self, name: &'static str, figure: impl ToString) -> Self {
        self.tokens.push(Token { name, ..Token::new(TokenKind::Note, figure.to_string()) });
        self
    }

    /// The same, with this on its edge.
    pub fn with_edge(self, edge: EdgeText) -> Self {
        Self { edge, ..self }
    }

    /// The same, with a line in the legend.
    pub fn explained(self, legend: &'static str) -> Self {
        Self { legend: Some(legend), ..self }
    }
}

/// One part of the row of a [`StateForm`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Token {
    /// How it is drawn.
    pub kind: TokenKind,
    /// What is written on it.
    pub text: String,
    /// For a note: the word or sign before the text.
    pub name: &'static str,
    /// For a tile: its colour, counted from 1.
    pub paint: Option<usize>,
}

impl Token {
    /// The name of the note that says what a call returns. The tree hides it until the call has.
    pub const RETURNED: &str = "→";

    /// A token with no name and no colour.
    pub fn new(kind: TokenKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), name: "", paint: None }
    }

    /// An item on the path.
    pub fn tile(text: impl Into<String>, paint: Option<usize>) -> Self {
        Self { paint, ..Self::new(TokenKind::Tile, text) }
    }
}

/// How a [`Token`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    /// Bold text.
    Text,
    /// An item on the path.
    Tile,
    /// An item whose place is not fixed yet.
    Loose,
    /// An empty place for an item.
    Slot,
    /// A figure that goes with the state.
    Note,
    /// The letter of a repeated subproblem. Only the tree adds one.
    Badge,
    /// The mark of a cut. Only the tree adds one.
    Mark,
}
