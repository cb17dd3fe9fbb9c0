//! Replays a learner's own program as a [`backtrack_viz`] search, and grades it.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! | --- | --- |
//! | [`recording`] | The record of a program's run, as a problem to replay |
//! | [`grading`] | Checking that program against an exercise |
//! | [`experiment`] | Finding the line of a bug by trying small edits |
//! | `wasm` | The bindings for JavaScript (private) |

pub mod experiment;
pub mod grading;
pub mod recording;
#[cfg(target_arch = "wasm32")]
mod wasm;
