//! Backtracking as a lazy stream of choose / recurse / undo events.
//!
//! Backtracking is a depth-first walk of a decision tree, with a path, a choice list and an end
//! condition. Give those as a [`Problem`], and [`Search`] iterates over the walk:
//!
//! ```
//! use backtrack_viz::{Path, Problem, Reason, Search};
//!
//! /// The path holds the column of the queen in each row so far.
//! #[derive(Clone)]
//! struct Queens(usize);
//!
//! impl Problem for Queens {
//!     type Choice = usize;
//!
//!     fn is_solution(&self, path: Path<usize>) -> bool {
//!         path.len() == self.0
//!     }
//!
//!     fn choices(&self, _: Path<usize>) -> impl IntoIterator<Item = usize> {
//!         0..self.0
//!     }
//!
//!     fn check(&self, path: Path<usize>, column: usize) -> Result<(), Reason> {
//!         for (row, &queen) in path.iter().enumerate() {
//!             if queen == column || queen.abs_diff(column) == path.len() - row {
//!                 return Err(Reason::new("attacked"));
//!             }
//!         }
//!         Ok(())
//!     }
//! }
//!
//! assert_eq!(Search::new(Queens(8)).filter_map(|event| event.path).count(), 92);
//! ```
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! | --- | --- |
//! | [`search`] | The template as a trait, and the walk |
//! | [`timeline`] | Totals and seeking, without a stored trace |
//! | [`scene`] | One step as plain data, with its picture |
//! | [`tree`] | Which nodes are in view, and where |
//! | [`teaching`] | Judging bugs, comparisons and practice moves |
//! | [`parse`] | Typed text to lists, grids and graphs |
//! | [`problems`] | The built-in problems |
//! | [`setup`] | Settings to a search |
//! | `wasm` | The only Rust that knows about JavaScript |

pub mod parse;
pub mod problems;
pub mod scene;
pub mod search;
pub mod setup;
pub mod teaching;
pub mod timeline;
pub mod tree;
#[cfg(target_arch = "wasm32")]
#[allow(missing_docs, reason = "it is public only so that an add-on can build on its bindings")]
pub mod wasm;

pub use parse::Error;
pub use search::{Event, Kind, Path, Problem, Reason, Score, Search, Totals, Value};
pub use setup::Settings;
pub use timeline::{Goal, Run};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
