//! Typed text to lists, grids and graphs. It knows no problem.
//!
//! Text is cut into tokens, what surrounds the data is taken off, and a small grammar must account
//! for every token that is left. What is set aside or interpreted gets a [`Note`]; what could mean
//! two things is refused with a [`Fault`].
//!
//! ```
//! use backtrack_viz::parse;
//!
//! assert_eq!(parse::graph("Edges: A-B, B-C and C-A.")?.value.edges.len(), 3);
//! assert!(parse::list("1, 2, ..., 5").is_err());
//! # Ok::<(), parse::Fault>(())
//! ```

mod board;
mod fault;
mod field;
mod graph;
mod grid;
mod list;
mod note;
pub mod text;
mod texts;
mod token;
mod wrapping;

pub use board::{Board, MAX_SIDE, apart, letter_grid, maze, spelled, word};
pub use fault::Fault;
pub(crate) use fault::excerpt;
pub use field::{Field, Form};
pub use graph::{Graph, graph};
pub use grid::{digit_grid, square};
pub use list::{MAX_ITEMS, list, list_of};
pub use note::Note;
pub use texts::Error;
pub(crate) use texts::{MAX_TEXT, Texts};

/// What a text was read as.
#[derive(Clone, Debug, PartialEq)]
pub struct Parsed<T> {
    /// The data.
    pub value: T,
    /// What was set aside or interpreted on the way.
    pub notes: Vec<Note>,
}
