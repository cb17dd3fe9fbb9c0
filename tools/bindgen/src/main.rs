//! Writes the JavaScript bindings: `bindgen <module.wasm> <folder>`.
//!
//! It stands in for `wasm-bindgen-cli`, which is slow to install and must match Cargo.lock exactly.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).context("expected two paths")?;
    Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
