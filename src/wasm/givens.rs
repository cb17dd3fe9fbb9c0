use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::typed;
use crate::problems::Givens;

/// The digits of a sudoku and the cells that clash, if the text is a grid of digits.
#[wasm_bindgen(js_name = sudokuGivens)]
pub fn sudoku_givens(text: &str) -> Option<Ts<Givens>> {
    Givens::read(text).map(|givens| typed(&givens))
}
