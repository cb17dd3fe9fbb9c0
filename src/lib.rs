//! Backtracking as a lazy stream of choose / recurse / undo events.
//!
//! Backtracking is a depth-first walk of a decision tree, with a path, a choice list and an end
//! condition. Give those as a [`Problem`], and [`Search`] iterates over the walk:
//!
//! ```
//! use backtrack_viz::{Call, Choice, Problem, Reason, Rule, Search};
//!
//! const ADJACENT: &Rule = &Rule { kind: "adjacent", facts: &[] };
//!
//! /// Strings of four bits with no two ones in a row.
//! #[derive(Clone)]
//! struct Sparse;
//!
//! impl Problem for Sparse {
//!     fn is_solution(&self, call: Call) -> bool {
//!         call.path.len() == 4
//!     }
//!
//!     fn choices(&self, _: Call, list: &mut Vec<Choice>) {
//!         list.extend([0, 1]);
//!     }
//!
//!     fn check(&self, call: Call, bit: Choice, _: &mut u32) -> Result<(), Reason> {
//!         if bit == 1 && call.path.last() == Some(&1) { Err(ADJACENT.broken(0, 0)) } else { Ok(()) }
//!     }
//! }
//!
//! assert_eq!(Search::new(Sparse).filter_map(|event| event.path).count(), 8);
//! ```
//!
//! Data flows one way, and the engine knows no problem by name:
//!
//! [`settings`] → [`problems`] → [`search`] → [`timeline`] → [`scene`], [`tree`] and [`teaching`]
//!
//! Only the private `wasm` module knows about JavaScript, and nothing here draws.

pub mod parse;
pub mod problems;
#[cfg(feature = "python")]
pub mod recording;
pub mod scene;
pub mod search;
pub mod settings;
pub mod teaching;
pub mod timeline;
pub mod tree;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use search::{Call, Choice, Event, Kind, Problem, Reason, Rule, Search, Totals, Value};
pub use settings::{Error, Settings};
pub use timeline::{Goal, Run};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
