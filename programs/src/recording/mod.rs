//! Turns the record of a learner's program into the same six events, whatever its language.
//!
//! A recorder only writes down what happened, as `docs/record.md` lays out. Here `trace` plays that
//! back into calls, passes and writes. `results` and `cuts` read facts off that trace: what the
//! starred lines recorded, and which tests stopped a call. `infer` holds the guesses: which lines to
//! star, which change names a choice, and the likely bugs. `replay` walks the tree of calls as an
//! ordinary problem.

mod cuts;
mod infer;
mod opcodes;
mod record;
mod replay;
mod results;
mod trace;

pub use infer::{Finding, Stall};
pub use opcodes::Opcode;
pub use record::Record;
pub use replay::{
    Options, Reader, Recording, Replay, Runaway, Stars, StepDetails, TestReport, Undone, Variables,
};
pub use results::parse_stars;
