//! Everything that the views show for one step, as plain data.

mod cue;
mod decision;
mod details;
mod drawable;
mod embedding;
mod end_condition;
mod illustrated;
mod picture;
mod portrait;
mod state;
mod subproblems;
mod tally;
mod window;

pub use cue::Cue;
pub use decision::Decision;
pub use details::{Conflict, DomainValue, Fate, ProgramState, Propagation};
pub use drawable::Drawable;
pub use end_condition::{EndCondition, Term};
pub use illustrated::{
    CutMark, Earlier, Illustrated, Scene, Trial, Variable, bracketed, listed, variable,
};
pub use picture::{
    Cell, CellMark, Grid, Load, Network, Picture, Sack, Tile, TileRole, Tiles, Vertex,
};
pub use portrait::{EdgeText, Portrait, StateForm, Token, TokenKind};
pub use state::{Candidate, ShownResult, StackFrame, State};
pub use subproblems::{Occurrence, Subproblem, Subproblems};
pub use tally::Tally;
pub(crate) use window::choice_window;

/// A search of any problem that the player can show.
pub type AnySearch = crate::search::Search<dyn Drawable>;
/// A run of any problem that the player can show.
pub type AnyRun = crate::timeline::Run<dyn Drawable>;
