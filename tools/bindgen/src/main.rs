//! Writes the JavaScript bindings, and the module as gzip: `bindgen <module.wasm> <folder>`.
//!
//! It stands in for `wasm-bindgen-cli`, which is slow to install and must match Cargo.lock exactly.

use std::fs::File;
use std::num::NonZero;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

const PASSES: NonZero<u64> = NonZero::new(5).unwrap();
const MAX_BLOCKS: u16 = 64;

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
        .generate(&folder)?;
    // Zopfli writes ordinary gzip, about 5% smaller than zlib does. More passes gain almost nothing.
    let options = zopfli::Options {
        iteration_count: PASSES,
        maximum_block_splits: MAX_BLOCKS,
        ..Default::default()
    };
    let (module, packed) = (format!("{folder}/engine_bg.wasm"), format!("{folder}/engine.wasm.gz"));
    Ok(zopfli::compress(options, zopfli::Format::Gzip, File::open(module)?, File::create(packed)?)?)
}
