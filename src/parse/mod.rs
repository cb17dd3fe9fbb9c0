//! Typed text to lists, grids and graphs. It knows no problem.
//!
//! Text is cut into tokens, what surrounds the data is taken off, and a small grammar must account
//! for every token that is left. What is set aside or interpreted gets a [`Note`]; what could mean
//! two things is refused with a [`Fault`]. So every letter and digit is used, or shown, or refused.
//!
//! Two readers serve every kind of input: `parts` finds `name = value` parts, and `table` finds rows
//! and columns. [`spread`] uses both to share one text among a problem's fields.
//!
//! ```
//! use backtrack_viz::parse;
//!
//! assert_eq!(parse::graph("Edges: A-B, B-C and C-A.")?.value.edges.len(), 3);
//! assert!(parse::list("1, 2, ..., 5").is_err());
//! # Ok::<(), parse::Fault>(())
//! ```

mod board;
mod cells;
mod columns;
mod fault;
mod field;
mod graph;
mod grid;
mod list;
mod note;
mod parts;
mod spread;
mod table;
pub mod text;
mod texts;
mod token;
mod unicode;
mod units;
mod wrapping;

pub use board::{Board, MAX_SIDE, apart, grid_word, letter_grid, maze, spelled, word};
pub use fault::Fault;
pub(crate) use fault::excerpt;
pub use field::{Field, Form};
pub use graph::{Graph, MAX_VERTICES, graph, road_map};
pub use grid::{digit_grid, square};
pub use list::{MAX_ITEMS, amounts, list};
pub use note::Note;
pub use spread::{Shares, spread};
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
