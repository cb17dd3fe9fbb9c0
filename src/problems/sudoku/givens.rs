//! The digits of a sudoku that is being edited, which may clash for a while.

use serde::Serialize;

use super::{BLANK, Sudoku};
use crate::parse;
use crate::scene::Grid;

/// A sudoku as it was typed, whether or not it can be searched.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Givens {
    /// Its picture.
    pub grid: Grid,
    /// Every cell whose digit occurs again in its row, its column or its box.
    pub clashes: Vec<usize>,
}

impl Givens {
    /// Returns `None` if the text is not a grid of digits.
    pub fn read(text: &str) -> Option<Self> {
        let digits = parse::digit_grid(text).ok()?.value;
        let sudoku = Sudoku::blank(&digits, false);
        let is_clashing = |&cell: &usize| {
            let repeats = |other| {
                other != cell && digits[other] == digits[cell] && sudoku.shares_unit(cell, other)
            };
            digits[cell] != BLANK && (0..digits.len()).any(repeats)
        };
        let clashes = (0..digits.len()).filter(is_clashing).collect();
        Some(Self { grid: sudoku.grid(&digits, None), clashes })
    }
}
