//! Turns the record of a learner's program into the same six events, whatever its language.
//!
//! A recorder only writes down what happened, as `docs/record.md` lays out. Here `trace` plays that
//! back into calls, passes and writes; `infer` works out from them what the choices, the results
//! and the likely bugs are; and `replay` walks the tree of calls as an ordinary problem.

mod infer;
mod opcodes;
mod record;
mod replay;
mod trace;

pub use infer::{Finding, Stall};
pub use opcodes::Opcode;
pub use record::Record;
pub use replay::{
    Options, ProgramBranch, Reader, Recording, Replay, Runaway, StepDetails, Undone, Variables,
};
