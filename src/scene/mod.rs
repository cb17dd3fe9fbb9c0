//! Everything that the views show for one step, as plain data.

mod illustrated;
mod picture;
mod state;

pub use illustrated::{End, Illustrated, Scene, Variable, variable};
pub use picture::{Picture, Tile};
pub use state::{Candidate, Outcome, StackFrame, State};
