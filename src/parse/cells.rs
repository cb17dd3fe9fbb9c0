//! The rows of a sudoku, a maze or a grid of letters, without the code or the table around them.

use super::Note;
use super::table::{Cell, Row, Table, counts_up};
use super::text::plain;
use super::token::{Token, as_typed, spell, tokenize};

/// Stands for a space inside quotes, which may be a cell.
pub const QUOTED_SPACE: char = '␣';

/// What a kind of grid is made of.
pub struct Alphabet {
    pub is_cell: fn(char) -> bool,
    /// The sizes that it may have, if it has to be square.
    pub sides: &'static [usize],
}

/// One line of a grid.
pub struct Line {
    /// What is between its delimiters. A line that has none is one field.
    pub fields: Vec<String>,
    /// Whether it has only dashes and bars, as a line between rows does.
    pub is_rule: bool,
}

/// The lines of a grid. Its title, its size, and the labels of its rows and columns become notes.
pub fn rows(text: &str, alphabet: &Alphabet, notes: &mut Vec<Note>) -> Vec<Line> {
    let text: String = text.chars().map(ascii_art).collect();
    let tokens = tokenize(&without_code(&text, notes));
    let mut table = Table::new(&tokens);
    table.take_titles(|row, below| is_title(row, below, alphabet), notes);
    // An empty row or column is padding, unless the grid needs it for its blanks.
    let compact = table.clone().compact();
    let has_open_cells =
        alphabet.sides.is_empty() && (alphabet.is_cell)('#') && !text.contains(['.', '0']);
    let is_complete = alphabet.sides.is_empty() && !has_open_cells
        || alphabet.sides.iter().any(|&side| {
            height(&table) > side && height(&compact) >= side && compact.width() >= side
        });
    if is_complete && compact.is_delimited() && compact.rows.len() > 1 {
        table = compact;
    }
    if has_size(&table) {
        notes.push(Note::Counts { item: table.rows.remove(0).text() });
    }
    if has_heading(&table, alphabet) {
        table.take_heading(notes);
    }
    let has_heading = notes.iter().any(|note| matches!(note, Note::Heading { .. }));
    let mut body =
        Table { rows: table.rows.iter().filter(|row| !row.is_rule()).cloned().collect() };
    let is_labelled = has_row_labels(&body, has_heading, alphabet);
    if is_labelled {
        body.take_row_numbers(notes);
        table = body;
    }
    table.rows.iter().map(|row| line(row, is_labelled)).collect()
}

fn line(row: &Row, is_labelled: bool) -> Line {
    let fields = match row.typed {
        _ if !row.is_spaced => row.cells.iter().map(|cell| as_typed(cell)).collect(),
        _ if is_labelled => vec![as_typed(&row.cells.concat())],
        [first, ..] => vec![first.gap.clone() + as_typed(row.typed).trim_end_matches('\n')],
        [] => Vec::new(),
    };
    Line { fields, is_rule: row.is_rule() }
}

/// A [plain] character, with box-drawing lines as `|` and `=`.
fn ascii_art(typed: char) -> char {
    match typed {
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '─'..='╿' => '=',
        _ => plain(typed),
    }
}

/// The text with no quotes, and with a line for each row that brackets, `/` or `;` set apart.
fn without_code(text: &str, notes: &mut Vec<Note>) -> String {
    let is_code = text.trim_end_matches([' ', '\n', ';', '.']).ends_with([']', '}', ')']);
    let mut body = text;
    if is_code && let Some(start) = text.find(['[', '{', '(']) {
        body = text.trim_end_matches([' ', '\n', ';', '.']);
        if text.trim_start().starts_with(char::is_alphabetic) {
            notes.push(Note::Label { item: text[..start].trim().into() });
            body = &body[start..];
        }
    }
    // Over several lines, semicolons part cells, as a spreadsheet saves them.
    let is_one_line = !body.trim().contains('\n');
    let ends_row = |typed: char| match typed {
        ';' => is_code || is_one_line && !body.contains(";;"),
        '/' => true,
        _ => is_code && "[{(]})".contains(typed),
    };
    let (mut bare, mut is_quoted, mut depth) = (String::new(), false, 0);
    for typed in body.chars() {
        depth += i32::from("[{(".contains(typed)) - i32::from("]})".contains(typed));
        match typed {
            '"' | '\'' => is_quoted = !is_quoted,
            ' ' if is_quoted && (is_code || !is_one_line) => bare.push(QUOTED_SPACE),
            '\n' | '\t' if depth > 1 => bare.push(' '),
            _ => bare.push(if ends_row(typed) { '\n' } else { typed }),
        }
    }
    // In code, a comma at the end of a line parts the rows, and leaves no empty cell.
    let edges: &[char] = if is_code { &[' ', '\t', ','] } else { &[] };
    bare.lines().map(|line| line.trim_matches(edges).to_owned() + "\n").collect()
}

fn height(table: &Table) -> usize {
    table.rows.iter().filter(|row| !row.is_rule()).count()
}

/// How many cells a row has, at one character a cell.
fn length(row: &Row) -> usize {
    let characters =
        |cell: &Cell| spell(cell).chars().filter(|&typed| !" |".contains(typed)).count();
    row.cells.iter().map(|cell| characters(cell).max(1)).sum()
}

/// A title has a word that could not be a run of cells in the grid below it.
fn is_title(row: &Row, below: &[Row], alphabet: &Alphabet) -> bool {
    let last = &below[below.len() - 1];
    let has_lowercase = |row: &Row| spell(row.typed).contains(char::is_lowercase);
    let stands_out = length(row) != length(last)
        && (!last.is_spaced || has_lowercase(row) && !has_lowercase(last) && below.len() > 1);
    let letters = |word: &Token| word.text.replace(|typed: char| !typed.is_alphabetic(), "");
    let is_foreign =
        |word: &str| word.chars().filter(|&typed| !(alphabet.is_cell)(typed)).count() > 1;
    // Three bytes are three Latin letters, or one Chinese character.
    row.typed.iter().map(letters).any(|word| word.len() > 2 && (stands_out || is_foreign(&word)))
}

/// Whether the first line is a judge's `rows columns`, or the side of a square.
fn has_size(table: &Table) -> bool {
    let [first, rest @ ..] = &table.rows[..] else { return false };
    let columns = rest.iter().map(length).max().unwrap_or(0);
    let is_size = first.is_spaced
        && first.indices().is_some_and(|size| {
            size == [rest.len(), columns] || size == [columns] && rest.len() == columns
        });
    // Over other digits, a line that fits as a row is one.
    let are_digits = rest.iter().all(|row| row.indices().is_some());
    is_size && !(are_digits && length(first) == columns)
}

/// Whether cells run `A, B, C`, in either case.
fn are_lettered(cells: &[Cell]) -> bool {
    cells
        .iter()
        .zip('a'..='z')
        .all(|(cell, letter)| spell(cell).eq_ignore_ascii_case(&letter.to_string()))
}

/// Whether the first row labels the columns.
fn has_heading(table: &Table, alphabet: &Alphabet) -> bool {
    let [first, rest @ ..] = &table.rows[..] else { return false };
    let body = Table { rows: rest.iter().filter(|row| !row.is_rule()).cloned().collect() };
    let cells = first.filled();
    if cells.len() < 2 || body.rows.len() < 2 {
        return false;
    }
    let is_word =
        |cell: &Cell| spell(cell).chars().count() > 1 && spell(cell).contains(char::is_alphabetic);
    let are_words =
        cells.iter().all(is_word) && !body.rows.iter().any(|row| row.cells.iter().any(is_word));
    let labels = &cells[usize::from(is_word(&cells[0]) || spell(cells[0]) == "#")..];
    let is_sequence = counts_up(labels) || are_lettered(labels);
    let is_foreign = cells.iter().any(|cell| !spell(cell).chars().all(alphabet.is_cell));
    let has_corner = body.has_row_numbers() && labels.len() + 1 == length(&body.rows[0]);
    let is_over_letters = counts_up(labels)
        && !body.rows.iter().any(|row| spell(row.typed).contains(char::is_numeric));
    // A Markdown table has to have a heading, which may be an extra row.
    let is_extra = alphabet.sides.contains(&body.rows.len())
        && (is_sequence || rest[0].is_rule() && !rest[0].is_spaced);
    are_words && body.is_delimited()
        || is_extra
        || is_sequence && (is_foreign || has_corner || is_over_letters && alphabet.sides.is_empty())
}

/// Whether the first column labels the rows.
fn has_row_labels(table: &Table, has_heading: bool, alphabet: &Alphabet) -> bool {
    let labels = table.column(0);
    if !alphabet.sides.is_empty() {
        let is_extra = |row: &Row| {
            length(row) == labels.len() + length(&Row { cells: vec![row.cell(0)], ..*row })
        };
        return alphabet.sides.contains(&labels.len())
            && (counts_up(&labels) || are_lettered(&labels))
            && table.rows.iter().all(is_extra);
    }
    let is_foreign = labels.iter().any(|label| !spell(label).chars().all(alphabet.is_cell));
    let has_digits = table
        .rows
        .iter()
        .any(|row| row.cells.iter().skip(1).any(|cell| spell(cell).contains(char::is_numeric)));
    table.has_row_numbers() && (has_heading || is_foreign || !has_digits)
}
