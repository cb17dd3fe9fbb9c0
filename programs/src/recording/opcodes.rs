//! The numbers of the record's format, which `docs/record.md` describes.
//!
//! This file is their only source. The build writes the recorders' TypeScript and Python copies
//! from it, in `programs/tools/opcodes.js`.

use strum_macros::FromRepr;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// What an entry of the log says. It is the low four bits of the entry's first word.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Clone, Copy, FromRepr)]
pub enum Opcode {
    /// Gives all that an object holds.
    Fill,
    /// A list gains a last item, or a set a member.
    Push,
    /// A list loses its last item.
    Pop,
    /// An index, a key or a field is set.
    Put,
    /// A set loses a member, or a map a key.
    Drop,
    /// A variable is set.
    Bind,
    /// A call begins.
    Call,
    /// A call returns.
    Return,
    /// A call returns at once, from a cache.
    Recall,
    /// A call ends by an exception.
    Raise,
    /// An iteration of a loop begins.
    Pass,
    /// A loop ends.
    Done,
    /// A condition was true.
    Held,
    /// A condition was false.
    Failed,
    /// A generator yields a value.
    Yield,
    /// Text is printed.
    Print,
}

/// The kind of an object, as a `Fill` entry gives it.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(js_name = ObjectKind))]
#[derive(Clone, Copy, Debug, Default, PartialEq, FromRepr)]
pub enum Shape {
    #[default]
    List,
    Tuple,
    Set,
    Map,
    Instance,
}
