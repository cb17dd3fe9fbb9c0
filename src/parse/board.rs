//! Mazes, grids of letters and single words as people paste them.

use std::rc::Rc;

use super::grid::{is_rule, normalised, without_label};
use super::text::clean;
use super::{Fault, excerpt};
use crate::search::Value;

/// The most rows of a [`Board`], and the most columns.
pub const MAX_SIDE: usize = 15;
const MAX_WORD: usize = 20;
/// What may lie between the cells of a row, besides spaces.
const SEPARATORS: &str = "\t,|";

/// A rectangle of characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Cells across.
    pub columns: usize,
    /// Row by row.
    pub cells: Rc<[char]>,
}

impl Board {
    /// A list with a value for each row.
    pub fn by_row(&self, value: fn(&[char]) -> Value) -> Value {
        self.cells.chunks(self.columns).map(value).collect()
    }
}

/// Letters as one text.
pub fn spelled(letters: &[char]) -> Value {
    letters.iter().collect::<String>().as_str().into()
}

/// Letters as a list.
pub fn apart(letters: &[char]) -> Value {
    letters.iter().copied().collect()
}

/// The letters and digits of one word.
pub fn word(text: &str) -> Result<Vec<char>, Fault> {
    let text = clean(without_label(&normalised(text)).trim_end().trim_end_matches(';'));
    let letters: Vec<char> = text.chars().collect();
    if letters.is_empty() || !letters.iter().all(|&letter| is_letter(letter)) {
        let message = "it must be one word of letters or digits, with no spaces or punctuation";
        return Err(Fault::unsuitable("not-a-word", message, []));
    }
    if letters.len() > MAX_WORD { Err(Fault::TooLong { max: MAX_WORD }) } else { Ok(letters) }
}

/// A grid with a letter or a digit in each cell.
pub fn letter_grid(text: &str) -> Result<Board, Fault> {
    let cell = |typed| is_letter(typed).then_some(typed);
    board(without_label(&normalised(text)), false, cell, ("not-a-letter", "one letter or digit"))
}

/// A grid of `#`, `.`, `S` and `E`. One of only 0 and 1 is given its `S` and `E`.
pub fn maze(text: &str) -> Result<Board, Fault> {
    let cell = |typed: char| match typed.to_ascii_uppercase() {
        '█' | '■' => Some('#'),
        '·' | ' ' => Some('.'),
        cell @ ('#' | '.' | 'S' | 'E' | '0' | '1') => Some(cell),
        _ => None,
    };
    let text = normalised(text);
    let body = without_label(&text);
    // Where nothing else stands for an open cell, a space or an empty field does.
    let has_blanks = !body.chars().any(|c| ".·01".contains(c));
    let board = board(body, has_blanks, cell, ("not-a-maze-cell", "one of # . S E"))?;
    if board.cells.iter().any(char::is_ascii_digit) { from_bits(board) } else { Ok(board) }
}

/// Books differ on whether 0 or 1 is the wall. A maze with no `S` or `E` leads from its first cell
/// to its last, so those tell which is open, unless they are part of a border that may be a wall.
fn from_bits(Board { columns, cells }: Board) -> Result<Board, Fault> {
    let (open, last) = (cells[0], cells.len() - 1);
    let (mut maze, mut has_border) = (Vec::new(), true);
    for (spot, &cell) in cells.iter().enumerate() {
        let is_outer = spot < columns || spot + columns > last || (spot + 1) % columns < 2;
        has_border &= cell == open || !is_outer;
        maze.push(if cell == open { '.' } else { '#' });
    }
    let is_bits = cells.iter().all(char::is_ascii_digit);
    if !is_bits || cells[last] != open || has_border && maze.contains(&'#') {
        let message = "either 0 or 1 could be the wall; write walls as # and open cells as . with an S and an E";
        return Err(Fault::unsuitable("doubtful-wall", message, []));
    }
    (maze[last], maze[0]) = ('E', 'S');
    Ok(Board { columns, cells: maze.into() })
}

/// Java and JavaScript would take a letter past U+FFFF for two.
fn is_letter(typed: char) -> bool {
    typed.is_ascii_digit() || typed.is_alphabetic() && typed <= '\u{FFFF}'
}

/// `cell` reads one character. `rule` is broken where it cannot, and `wanted` says what it reads.
fn board(
    body: &str,
    has_blanks: bool,
    cell: fn(char) -> Option<char>,
    (rule, wanted): (&'static str, &str),
) -> Result<Board, Fault> {
    if body.lines().any(|line| line.contains('=') && !is_rule(line)) {
        let message = "it holds a second input after the grid; give only the grid here";
        return Err(Fault::unsuitable("after-grid", message, []));
    }
    let text = one_row_a_line(body, has_blanks);
    let is_spaced = text.lines().all(has_lone_characters);
    let (mut cells, mut columns, mut row) = (Vec::new(), 0, 0);
    for line in text.lines() {
        let fields = fields(line, has_blanks, is_spaced);
        for (column, field) in fields.iter().enumerate() {
            let mut letters = field.chars();
            let read = cell(letters.next().unwrap_or(' '));
            let is_one = letters.next().is_none() && (has_blanks || !field.is_empty());
            cells.push(read.filter(|_| is_one).ok_or_else(|| {
                let item = excerpt(field);
                let message = format!(
                    "row {row}, column {column} (counting from 0) is \"{item}\", but must be {wanted}"
                );
                Fault::unsuitable(rule, &message, [row.into(), column.into(), item.as_str().into()])
            })?);
        }
        if row > 0 && fields.len() != columns {
            return Err(Fault::RowLength { row, found: fields.len(), size: columns });
        }
        (columns, row) = (fields.len(), row + 1);
    }
    if cells.is_empty() || row.max(columns) > MAX_SIDE {
        let message = format!("it must have from 1 to {MAX_SIDE} rows and columns");
        return Err(Fault::unsuitable("grid-size", &message, [MAX_SIDE.into()]));
    }
    Ok(Board { columns, cells: cells.into() })
}

/// The rows on lines of their own, without brackets, quotes or the rules of a table.
fn one_row_a_line(body: &str, has_blanks: bool) -> String {
    let is_nested = body.chars().filter(|&c| "[{(".contains(c)).count() > 1;
    let (mut bare, mut is_quoted) = (String::new(), false);
    for typed in body.chars() {
        match typed {
            '"' | '\'' => is_quoted = !is_quoted,
            ' ' if is_quoted && has_blanks => bare.push('.'),
            '[' | '{' | '(' | ']' | '}' | ')' | ';' | '/' => bare.push('\n'),
            '\n' | '\t' if is_nested => bare.push(' '),
            _ => bare.push(typed),
        }
    }
    // In code, a comma at the end of a line parts the rows, and leaves no empty cell.
    let is_code = body.chars().any(|c| "[{(\"'".contains(c));
    let mut rows = Vec::new();
    for line in bare.lines() {
        let row = if is_code { line.trim_matches(|c| " \t,".contains(c)) } else { line };
        // A rule with gaps in it is a wall of a drawn maze, which must not be read as a table.
        let is_table_rule = is_rule(row) && !(row.contains('+') && row.trim().contains(' '));
        if row.chars().any(|c| c != ' ') && !is_table_rule {
            rows.push(row);
        }
    }
    // On a single line, words are rows.
    if let [line] = rows[..]
        && !has_lone_characters(line)
    {
        rows.clear();
        rows.extend(line.split(is_gap).filter(|word| !word.is_empty()));
    }
    rows.join("\n")
}

fn is_gap(typed: char) -> bool {
    typed == ' ' || SEPARATORS.contains(typed)
}

fn has_lone_characters(line: &str) -> bool {
    line.split(is_gap).all(|word| word.chars().nth(1).is_none())
}

/// What is in each cell of a row. `is_spaced` says that all the grid's characters stand apart.
fn fields(line: &str, has_blanks: bool, is_spaced: bool) -> Vec<&str> {
    let mut fields = Vec::new();
    let line = if has_blanks { line } else { line.trim_end().trim_end_matches(',') };
    if let Some(separator) = SEPARATORS.chars().find(|&c| line.contains(c)) {
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        fields.extend(framed.unwrap_or(line).split(separator).map(str::trim));
    } else {
        for (at, typed) in line.char_indices() {
            if typed != ' ' || has_blanks && !is_spaced {
                fields.push(&line[at..at + typed.len_utf8()]);
            }
        }
    }
    fields
}
