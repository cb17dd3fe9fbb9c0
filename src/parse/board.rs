//! Mazes, grids of letters and single words as people paste them.

use super::grid::{normalised, without_label};
use super::{Fault, excerpt};
use crate::search::Value;

/// The most rows of a [`Board`], and the most columns.
pub const MAX_SIDE: usize = 15;
const MAX_WORD: usize = 20;
/// What may lie between the cells of a row, besides spaces.
const SEPARATORS: &str = "\t,|";
const GAPS: &str = " \t,|";

/// A rectangle of characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Cells across.
    pub columns: usize,
    /// Row by row.
    pub cells: Vec<char>,
}

impl Board {
    /// A list with a value for each row.
    pub fn by_row(&self, value: fn(&[char]) -> Value) -> Value {
        each(&self.cells, self.columns, value)
    }
}

/// Letters as one text.
pub fn spelled(letters: &[char]) -> Value {
    let mut text = String::new();
    for &letter in letters {
        text.push(letter);
    }
    text.as_str().into()
}

/// Letters as a list.
pub fn apart(letters: &[char]) -> Value {
    each(letters, 1, spelled)
}

/// A list with a value for each run of `length` letters.
fn each(letters: &[char], length: usize, value: fn(&[char]) -> Value) -> Value {
    let mut values = Vec::new();
    for run in letters.chunks(length) {
        values.push(value(run));
    }
    values.into()
}

/// The letters and digits of one word.
pub fn word(text: &str) -> Result<Vec<char>, Fault> {
    let letters = trim(&body(text), " \t\n;\"'").to_vec();
    if letters.is_empty() || !letters.iter().all(|&letter| is_letter(letter)) {
        let message = "it must be one word of letters or digits, with no spaces or punctuation";
        return Err(Fault::unsuitable("not-a-word", message, []));
    }
    if letters.len() > MAX_WORD { Err(Fault::TooLong { max: MAX_WORD }) } else { Ok(letters) }
}

/// A grid with a letter or a digit in each cell.
pub fn letter_grid(text: &str) -> Result<Board, Fault> {
    let cell = |typed| is_letter(typed).then_some(typed);
    board(&body(text), false, cell, ("not-a-letter", "one letter or digit"))
}

/// A grid of `#`, `.`, `S` and `E`. One of only 0 and 1 is given its `S` and `E`.
pub fn maze(text: &str) -> Result<Board, Fault> {
    let cell = |typed: char| match typed.to_ascii_uppercase() {
        '█' | '■' => Some('#'),
        '·' => Some('.'),
        cell @ ('#' | '.' | 'S' | 'E' | '0' | '1') => Some(cell),
        _ => None,
    };
    let body = body(text);
    // Where nothing else stands for an open cell, a space or an empty field does.
    let has_blanks = !has(&body, ".01") && !body.contains(&'·');
    let board = board(&body, has_blanks, cell, ("not-a-maze-cell", "one of # . S E"))?;
    if has(&board.cells, "01") { from_bits(board) } else { Ok(board) }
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
    let is_bits = !has(&cells, "#.SE");
    if !is_bits || cells[last] != open || has_border && maze.contains(&'#') {
        let message = "either 0 or 1 could be the wall; write walls as # and open cells as . with an S and an E";
        return Err(Fault::unsuitable("doubtful-wall", message, []));
    }
    (maze[last], maze[0]) = ('E', 'S');
    Ok(Board { columns, cells: maze })
}

/// Java and JavaScript would take a letter past U+FFFF for two.
fn is_letter(typed: char) -> bool {
    typed.is_ascii_digit() || typed.is_alphabetic() && typed <= '\u{FFFF}'
}

/// Whether a character is one of some marks.
fn is(typed: char, marks: &str) -> bool {
    typed.is_ascii() && marks.as_bytes().contains(&(typed as u8))
}

fn has(text: &[char], marks: &str) -> bool {
    text.iter().any(|&typed| is(typed, marks))
}

fn trim<'a>(mut text: &'a [char], marks: &str) -> &'a [char] {
    while let [first, rest @ ..] = text
        && is(*first, marks)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && is(*last, marks)
    {
        text = rest;
    }
    text
}

fn split<'a>(text: &'a [char], marks: &str) -> Vec<&'a [char]> {
    text.split(|&typed| is(typed, marks)).collect()
}

/// The characters of a text, without its code block or its label.
fn body(text: &str) -> Vec<char> {
    without_label(&normalised(text)).chars().collect()
}

/// A rectangle, which a judge's line with its size may come before.
fn board(
    body: &[char],
    has_blanks: bool,
    cell: fn(char) -> Option<char>,
    rule: (&'static str, &str),
) -> Result<Board, Fault> {
    let whole = rectangle(body, has_blanks, cell, rule);
    let lines = trim(body, "\n");
    let (first, rest) = lines.split_at(split(lines, "\n")[0].len());
    match rectangle(rest, has_blanks, cell, rule) {
        // Over other digits, a line that fits as a row is one.
        Ok(rest) if whole.is_ok() && rest.cells.iter().all(char::is_ascii_digit) => whole,
        Ok(rest) if is_size_of(&rest, trim(first, " \t\r")) => Ok(rest),
        _ => whole,
    }
}

/// Whether a line is `rows columns`, or the side of a square.
fn is_size_of(Board { columns, cells }: &Board, line: &[char]) -> bool {
    let (rows, line) = (cells.len() / columns, spelled(line).to_string());
    line == format!("{rows} {columns}") || rows == *columns && line == format!("{rows}")
}

/// `cell` reads one character. `rule` is broken where it cannot, and `wanted` says what it reads.
fn rectangle(
    body: &[char],
    has_blanks: bool,
    cell: fn(char) -> Option<char>,
    (rule, wanted): (&'static str, &str),
) -> Result<Board, Fault> {
    let text = without_code(body, has_blanks);
    let rows = rows(&text, has(body, "[{(\"'"));
    if rows.iter().any(|row| has(row, "=")) {
        let message = "it holds a second input after the grid; give only the grid here";
        return Err(Fault::unsuitable("after-grid", message, []));
    }
    let keeps_spaces = has_blanks && rows.iter().any(|row| has_word(row));
    let (mut cells, mut columns) = (Vec::new(), 0);
    for (row, line) in rows.iter().enumerate() {
        let fields = fields(line, has_blanks, keeps_spaces);
        for (column, field) in fields.iter().enumerate() {
            let read = match trim(field, " ") {
                [] if has_blanks => Some('.'),
                [typed] => cell(*typed),
                _ => None,
            };
            let Some(read) = read else {
                let item = excerpt(&spelled(trim(field, " ")).to_string());
                let message = format!(
                    "row {row}, column {column} (counting from 0) is \"{item}\", but must be {wanted}"
                );
                let facts = [row.into(), column.into(), item.as_str().into()];
                return Err(Fault::unsuitable(rule, &message, facts));
            };
            cells.push(read);
        }
        if row > 0 && fields.len() != columns {
            return Err(Fault::RowLength { row, found: fields.len(), size: columns });
        }
        columns = fields.len();
    }
    if cells.is_empty() || rows.len().max(columns) > MAX_SIDE {
        let message = format!("it must have from 1 to {MAX_SIDE} rows and columns");
        return Err(Fault::unsuitable("grid-size", &message, [MAX_SIDE.into()]));
    }
    Ok(Board { columns, cells })
}

/// A text with no quotes, and with a line break for each bracket, semicolon or slash.
fn without_code(body: &[char], has_blanks: bool) -> Vec<char> {
    let (mut bare, mut is_quoted, mut depth) = (Vec::new(), false, 0);
    for &typed in body {
        depth += i32::from(is(typed, "[{(")) - i32::from(is(typed, "]})"));
        match typed {
            '"' | '\'' => is_quoted = !is_quoted,
            ' ' if is_quoted && has_blanks => bare.push('.'),
            '\n' | '\t' if depth > 1 => bare.push(' '),
            _ => bare.push(if is(typed, "[{(]});/") { '\n' } else { typed }),
        }
    }
    bare
}

/// The lines that are not empty, or the rules of a table. On a single line, words are rows.
fn rows(text: &[char], is_code: bool) -> Vec<&[char]> {
    let mut rows = Vec::new();
    for line in split(text, "\n") {
        // In code, a comma at the end of a line parts the rows, and leaves no empty cell.
        let row = if is_code { trim(line, " \t,") } else { line };
        // A rule with gaps in it is a wall of a drawn maze, which must not be read as a table.
        let has_gaps = has(row, "+") && has(trim(row, " "), " ");
        let is_rule = has(row, "-=") && trim(row, "-=+|: \t").is_empty() && !has_gaps;
        if !is_rule && !trim(row, " ").is_empty() {
            rows.push(row);
        }
    }
    if let [line] = rows[..]
        && has_word(line)
    {
        rows.clear();
        for word in split(line, GAPS) {
            if !word.is_empty() {
                rows.push(word);
            }
        }
    }
    rows
}

/// Whether two characters stand side by side.
fn has_word(line: &[char]) -> bool {
    line.windows(2).any(|pair| !has(pair, GAPS))
}

/// What is in each cell of a row.
fn fields(line: &[char], has_blanks: bool, keeps_spaces: bool) -> Vec<&[char]> {
    let line = match trim(line, " ") {
        ['|', framed @ .., '|'] => framed,
        [row @ .., ','] if !has_blanks => row,
        _ => line,
    };
    if has(line, SEPARATORS) {
        return split(line, SEPARATORS);
    }
    let mut fields = Vec::new();
    for field in line.chunks(1) {
        if field[0] != ' ' || keeps_spaces {
            fields.push(field);
        }
    }
    fields
}
