//! Sudoku grids and board squares as people paste them.

use super::Fault;
use super::list::list;
use super::text::{clean, is_invisible, plain};
use crate::search::Value;

/// The 16 or 81 cells, row by row, with 0 for a blank.
pub fn grid(text: &str) -> Result<Vec<usize>, Fault> {
    let is_assignment = clean(text).starts_with(|first: char| first.is_ascii_alphabetic());
    let body = text.split_once('=').filter(|_| is_assignment).map_or(text, |(_, value)| value);
    let separator = if body.contains(",,") { ',' } else { '\t' };
    let is_bracketed = body.contains('[') || body.contains('{');
    let (mut cells, mut row_lengths) = (Vec::new(), Vec::new());
    for line in body.split('\n') {
        let before = cells.len();
        for field in line.split(separator) {
            let filled = cells.len();
            for typed in field.chars().filter(|&typed| !is_invisible(typed)) {
                match plain(typed) {
                    digit @ '0'..='9' => cells.push(digit as usize - '0' as usize),
                    '.' | '_' | '·' | '*' | '?' => cells.push(0),
                    ' ' | '\n' | ',' | ';' | '/' | '"' | '\'' | '[' | ']' | '{' | '}' | '('
                    | ')' => {}
                    '|' | '-' | '+' | '=' | '─'..='╿' => {}
                    _ => {
                        return Err(Fault::BadCell {
                            position: cells.len() + 1,
                            item: typed.into(),
                        });
                    }
                }
            }
            // A spreadsheet's empty cell is nothing between two tabs or commas.
            if !is_bracketed && line.contains(separator) && cells.len() == filled {
                cells.push(0);
            }
        }
        row_lengths.extend(Some(cells.len() - before).filter(|&length| length > 0));
    }
    let size = if cells.len() > 40 { 9 } else { 4 };
    if let Some(row) =
        row_lengths.iter().position(|&length| length != size).filter(|_| row_lengths.len() == size)
    {
        return Err(Fault::RowLength { row: row + 1, found: row_lengths[row], size });
    }
    if cells.len() != size * size {
        return Err(Fault::CellCount { found: cells.len() });
    }
    match cells.iter().position(|&digit| digit > size) {
        Some(cell) => Err(Fault::BadCell { position: cell + 1, item: cells[cell].to_string() }),
        None => Ok(cells),
    }
}

/// The number of the square `row,col` on a board of this size.
pub fn square(text: &str, size: usize) -> Result<usize, Fault> {
    let on_board = 0..size as i64;
    match list(text).as_deref() {
        Ok([Value::Whole(row), Value::Whole(column)])
            if on_board.contains(row) && on_board.contains(column) =>
        {
            Ok(*row as usize * size + *column as usize)
        }
        _ => Err(Fault::Square { max: size - 1 }),
    }
}
