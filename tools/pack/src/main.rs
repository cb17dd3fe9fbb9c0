//! Compresses the engine with LZMA, which makes it a fifth smaller than gzip does: `pack <from> <to>`.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<()> {
    let mut paths = std::env::args().skip(1);
    let (from, to) = paths.next().zip(paths.next()).context("expected two paths")?;
    let bytes = fs::read(from)?;
    // Instructions are not aligned, so a byte's position says nothing about it.
    // `tools/unpack` has to agree on the first four options.
    let options = LzmaOptions {
        lc: 3,
        lp: 0,
        pb: 0,
        dict_size: 1 << 20,
        nice_len: 273,
        depth_limit: 1000,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer =
        LzmaWriter::new_use_header(File::create(to)?, &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    writer.finish()?;
    Ok(())
}
