//! The digits of a sudoku that is being edited, which may clash for a while.

use std::rc::Rc;

use serde::Serialize;

use super::{BLANK, Fill, Sudoku};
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
        let givens: Rc<[usize]> = parse::digit_grid(text).ok()?.value.into();
        let (size, cells) = (givens.len().isqrt(), givens.to_vec());
        let mut sudoku = Sudoku { side: size.isqrt(), size, fewest: false, cells, givens };
        let clashes = (0..size * size).filter(|&cell| sudoku.is_clashing(cell)).collect();
        Some(Self { grid: sudoku.grid(&sudoku.cells, None), clashes })
    }
}

impl Sudoku {
    /// Whether the search would reject the digit that is in a cell, were the cell still blank.
    fn is_clashing(&mut self, cell: usize) -> bool {
        let digit = std::mem::replace(&mut self.cells[cell], BLANK);
        let clashes = digit != BLANK && self.clash(Fill { cell, digit }, &mut 0).is_some();
        self.cells[cell] = digit;
        clashes
    }
}
