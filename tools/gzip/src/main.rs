//! Compresses a file with Zopfli, whose gzip is about 5% smaller than zlib's: `gzip <from> <to>`.

use std::fs::File;

use anyhow::{Context, Result};
use zopfli::{Format, Options};

fn main() -> Result<()> {
    let mut paths = std::env::args().skip(1);
    let (from, to) = paths.next().zip(paths.next()).context("expected two paths")?;
    // Further passes take seconds, and save only a few bytes.
    let options = Options { iteration_count: 3.try_into()?, ..Options::default() };
    Ok(zopfli::compress(options, Format::Gzip, File::open(from)?, File::create(to)?)?)
}
