//! Grids of digits and board squares as people paste them.

use super::cells::{Alphabet, rows};
use super::parts::value_text;
use super::text::number;
use super::{Fault, Note, Parsed, list};
use crate::search::Value;

const BLANKS: &str = ".0_·*?-xX";
/// How programs print a blank.
const BLANK_WORDS: [&str; 4] = ["None", "null", "nil", "NaN"];
/// What may lie between cells.
const SPACING: &str = " ␣\t\r\n,;/\"'[]{}()|+=";
const SIDES: &[usize] = &[4, 6, 9];
/// How many cells a line can hold: one row, or the whole grid.
const LINE_LENGTHS: [usize; 6] = [4, 6, 9, 16, 36, 81];

const DIGITS: Alphabet =
    Alphabet { is_cell: |typed| typed.is_ascii_digit() || BLANKS.contains(typed), sides: SIDES };

/// The 16, 36 or 81 cells, row by row, with 0 for a blank.
pub fn digit_grid(text: &str) -> Result<Parsed<Vec<usize>>, Fault> {
    let mut notes = Vec::new();
    let mut body = value_text(text, &mut notes);
    for word in BLANK_WORDS {
        if body.contains(word) {
            body = body.replace(word, ".");
            notes.push(Note::Symbol { item: word.into(), symbol: '.' });
        }
    }
    let mut lines = rows(&body, &DIGITS, &mut notes);
    // A program may save each digit as `2.0`.
    let is_decimal = |field: &String| matches!(field.as_bytes(), [b'0'..=b'9', b'.', b'0']);
    if lines
        .iter()
        .all(|line| LINE_LENGTHS.contains(&line.fields.len()) && line.fields.iter().all(is_decimal))
    {
        lines.iter_mut().flat_map(|line| &mut line.fields).for_each(|field| field.truncate(1));
    }
    // Where each cell stands apart, `-1` is one blank. In `-1-4` it is a blank and a 1.
    let stand_apart = (lines.iter().filter(|line| !line.is_rule).flat_map(|line| &line.fields))
        .flat_map(|field| field.split(|typed| SPACING.contains(typed)))
        .all(|cell| cell == "-1" || cell.chars().count() <= 1);
    let read = |fields: &[String]| {
        let blanked =
            |field: &String| if stand_apart { field.replace("-1", "0") } else { field.clone() };
        cells(&fields.iter().map(blanked).collect::<Vec<_>>())
    };
    let plain: Vec<Vec<char>> =
        lines.iter().filter(|line| !line.is_rule).map(|line| read(&line.fields)).collect();
    if let Some(&letter) = plain.iter().flatten().find(|cell| cell.eq_ignore_ascii_case(&'x')) {
        notes.push(Note::Symbol { item: letter.into(), symbol: '.' });
    }
    let value = digits(&plain).or_else(|fault| {
        // A line of dashes may be a row of blanks, and dashes among digits may only part them.
        let size = side(&plain);
        let is_blank_row =
            |text: String| !text.contains(['+', '=', ':']) && text.matches('-').count() == size;
        let with_blank_rows: Vec<Vec<char>> = (lines.iter())
            .filter(|line| !line.is_rule || is_blank_row(line.fields.concat()))
            .map(|line| read(&line.fields))
            .collect();
        let mut undashed = plain.clone();
        undashed.iter_mut().for_each(|row| row.retain(|&cell| cell != '-'));
        if undashed != plain && with_blank_rows.len() == size {
            return digits(&with_blank_rows);
        }
        digits(&undashed).ok().filter(|_| side(&undashed) == size).ok_or(fault)
    })?;
    Ok(Parsed { value, notes })
}

/// The number of the square `row,col` on a board of this size.
pub fn square(text: &str, size: usize) -> Result<Parsed<usize>, Fault> {
    let index = |value: &Value| match number(&value.to_string()) {
        Some(Value::Whole(index)) => usize::try_from(index).ok().filter(|&index| index < size),
        _ => None,
    };
    let fault = Fault::Square { max: size.saturating_sub(1) };
    let Ok(Parsed { value: items, notes }) = list(text) else { return Err(fault) };
    match items.iter().map(index).collect::<Vec<_>>()[..] {
        [Some(row), Some(column)] => Ok(Parsed { value: row * size + column, notes }),
        _ => Err(fault),
    }
}

/// The cells of one line. Where each field is one cell, an empty field is a blank.
fn cells(fields: &[String]) -> Vec<char> {
    let filled = |field: &String| field.chars().filter(|&typed| !SPACING.contains(typed)).collect();
    let fields: Vec<Vec<char>> = fields.iter().map(filled).collect();
    let typed = fields.concat();
    let is_table = fields.len() > 1
        && fields.iter().all(|field| field.len() <= 1)
        && (LINE_LENGTHS.contains(&fields.len()) || !LINE_LENGTHS.contains(&typed.len()));
    if is_table {
        fields.iter().map(|field| *field.first().unwrap_or(&'.')).collect()
    } else {
        typed
    }
}

/// The side of the grid that these rows come closest to.
fn side(rows: &[Vec<char>]) -> usize {
    let is_as_wide =
        |&&side: &&usize| side > 4 && rows.len() > 1 && rows.iter().all(|row| row.len() == side);
    let nearest = match rows.iter().map(Vec::len).sum() {
        0..=26_usize => 4,
        27..=58 => 6,
        _ => 9,
    };
    *SIDES.iter().find(is_as_wide).unwrap_or(&nearest)
}

fn digits(rows: &[Vec<char>]) -> Result<Vec<usize>, Fault> {
    let (size, cells) = (side(rows), rows.concat());
    let is_in_rows = rows.len() == size;
    let rows = if is_in_rows {
        rows.iter().map(Vec::as_slice).collect()
    } else {
        cells.chunks(size).collect::<Vec<_>>()
    };
    let mut digits = Vec::new();
    for (row, typed) in rows.iter().enumerate() {
        for (column, &cell) in typed.iter().enumerate() {
            let digit = if BLANKS.contains(cell) { Some(0) } else { cell.to_digit(10) };
            // A digit is too great only once the size of the grid is certain.
            let fits = |&digit: &usize| digit <= size || cells.len() != size * size;
            let fault = || Fault::BadCell { row, column, item: cell.into(), size };
            digits.push(digit.map(|digit| digit as usize).filter(fits).ok_or_else(fault)?);
        }
        if is_in_rows && typed.len() != size {
            return Err(Fault::RowLength { row, found: typed.len(), size });
        }
    }
    if digits.len() == size * size {
        Ok(digits)
    } else {
        Err(Fault::CellCount { found: digits.len() })
    }
}
