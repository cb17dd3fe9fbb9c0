//! Recording and grading, used as a native crate.

mod grading;
mod recording;
mod wide;
