//! Recording and grading, used as a native crate.

mod experiment;
mod grading;
mod recording;
mod wide;
