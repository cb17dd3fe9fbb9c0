//! The bindings for JavaScript. `programs/www/engine.ts` is their other half.
//!
//! The module also exports the visualizer's own bindings, so a replay is an ordinary `Handle`.

mod experiment;
mod grading;
mod recording;
