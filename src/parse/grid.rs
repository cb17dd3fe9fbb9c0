//! Grids of digits and board squares as people paste them.

use super::text::{is_invisible, number, plain, replace, unfenced};
use super::{Fault, list};
use crate::search::Value;

const BLANKS: &str = ".0_·*?-";
/// What may lie between cells.
const SPACING: &str = " \t,;/\"'[]{}()|+=";
/// How many cells a line can hold: one row, or the whole grid.
const LINE_LENGTHS: [usize; 4] = [4, 9, 16, 81];

/// The 16 or 81 cells, row by row, with 0 for a blank.
pub fn digit_grid(text: &str) -> Result<Vec<usize>, Fault> {
    let text = normalised(text);
    let body = minus_ones_as_blanks(without_label(&text));
    let lines: Vec<&str> = body.lines().collect();
    let is_bracketed = body.contains(['[', '{']);
    let read = |keeps: &dyn Fn(&str) -> bool| -> Vec<Vec<char>> {
        let rows = lines.iter().filter(|line| keeps(line)).map(|line| cells(line, is_bracketed));
        rows.filter(|row| !row.is_empty()).collect()
    };
    let mut rows = read(&|line| !is_rule(line));
    // A Markdown table must have a heading, which may be a row of the grid or an extra one.
    let is_table = lines
        .iter()
        .filter(|line| !line.trim().is_empty())
        .nth(1)
        .is_some_and(|line| is_rule(line) && line.contains('|'));
    if is_table && rows.len() == side(&rows) + 1 {
        rows.remove(0);
    }
    digits(&rows).or_else(|fault| {
        // A line of dashes may be a row of blanks, and dashes among digits may only part them.
        let is_row = |line: &str| {
            !is_rule(line)
                || !line.contains(['+', '=', ':']) && line.matches('-').count() == side(&rows)
        };
        let with_blank_rows = read(&is_row);
        let mut undashed = rows.clone();
        undashed.iter_mut().for_each(|row| row.retain(|&cell| cell != '-'));
        let has_dashes = undashed != rows;
        if has_dashes && with_blank_rows.len() == side(&rows) {
            return digits(&with_blank_rows);
        }
        digits(&undashed).ok().filter(|_| side(&undashed) == side(&rows)).ok_or(fault)
    })
}

/// The number of the square `row,col` on a board of this size.
pub fn square(text: &str, size: usize) -> Result<usize, Fault> {
    let index = |value: &Value| match number(&value.to_string()) {
        Some(Value::Whole(index)) => usize::try_from(index).ok().filter(|&index| index < size),
        _ => None,
    };
    let items = list(text).map_or(Vec::new(), |parsed| parsed.value);
    match items.iter().map(index).collect::<Vec<_>>()[..] {
        [Some(row), Some(column)] => Ok(row * size + column),
        _ => Err(Fault::Square { max: size.saturating_sub(1) }),
    }
}

/// A text outside its code block, in [plain] and visible characters.
pub(super) fn normalised(text: &str) -> String {
    unfenced(text).chars().filter(|&c| !is_invisible(c)).map(ascii_art).collect()
}

/// A [plain] character, with box-drawing lines as `|` and `=`.
fn ascii_art(typed: char) -> char {
    match typed {
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '─'..='╿' => '=',
        _ => plain(typed),
    }
}

/// Drops `Input: board =`, `np.array` and the like, and a stop after the last bracket.
pub(super) fn without_label(text: &str) -> &str {
    let is_named = |text: &str| text.trim_start().starts_with(char::is_alphabetic);
    let mut body = text;
    while is_named(body)
        && let Some((_, value)) =
            body.split_once([':', '=']).filter(|(label, _)| !label.trim().contains('\n'))
    {
        body = value;
    }
    if let Some((name, bracketed)) =
        body.find(['[', '{', '(']).and_then(|start| body.split_at_checked(start))
        && is_named(body)
        && !name.contains(|c: char| c.is_ascii_digit())
    {
        body = bracketed;
    }
    body.trim_end().strip_suffix('.').filter(|rest| rest.ends_with([']', '}'])).unwrap_or(body)
}

/// Where each cell stands apart, `-1` is one blank. In `-1-4` it is a blank and a 1.
fn minus_ones_as_blanks(body: &str) -> String {
    let lines = body.lines().filter(|line| !is_rule(line));
    let mut fields = lines.flat_map(|line| line.split(|c| SPACING.contains([c])));
    let stand_apart = fields.all(|field| field == "-1" || field.chars().count() <= 1);
    if stand_apart { replace(body, "-1", "0") } else { body.into() }
}

fn is_rule(line: &str) -> bool {
    line.contains(['-', '=']) && line.chars().all(|c| "-=+|: \t".contains([c]))
}

/// The cells of one line. In a table, an empty field is a blank.
fn cells(line: &str, is_bracketed: bool) -> Vec<char> {
    let filled =
        |text: &str| -> Vec<char> { text.chars().filter(|&c| !SPACING.contains([c])).collect() };
    let typed = filled(line);
    let Some(separator) = "\t,;|".chars().find(|&c| line.contains([c]) && !is_bracketed) else {
        return typed;
    };
    let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    let fields: Vec<_> = framed.unwrap_or(line).split(separator).map(filled).collect();
    let is_table = fields.iter().all(|field| field.len() <= 1)
        && (LINE_LENGTHS.contains(&fields.len()) || !LINE_LENGTHS.contains(&typed.len()));
    if is_table {
        fields.iter().map(|field| *field.first().unwrap_or(&'.')).collect()
    } else {
        typed
    }
}

/// The side of the grid that these rows come closest to.
fn side(rows: &[Vec<char>]) -> usize {
    let is_nine_wide = rows.len() > 1 && rows.iter().all(|row| row.len() == 9);
    if is_nine_wide || rows.iter().map(Vec::len).sum::<usize>() > 40 { 9 } else { 4 }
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
            let digit = if BLANKS.contains([cell]) { Some(0) } else { cell.to_digit(10) };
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
