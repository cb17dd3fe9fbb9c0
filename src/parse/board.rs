//! Mazes, grids of letters and single words as people paste them.

use super::cells::{Alphabet, Line, QUOTED_SPACE, rows};
use super::parts::value_text;
use super::text::plain;
use super::unicode::graphemes;
use super::{Fault, Note, Parsed, excerpt};
use crate::search::Value;

/// The most rows of a [`Board`], and the most columns.
pub const MAX_SIDE: usize = 15;
const MAX_WORD: usize = 20;

const LETTERS: Alphabet = Alphabet { is_cell: is_letter, sides: &[] };
const MAZE: Alphabet = Alphabet { is_cell: |typed| maze_cell(typed).is_some(), sides: &[] };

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
        self.cells.chunks(self.columns).map(value).collect()
    }
}

/// Letters as one text.
pub fn spelled(letters: &[char]) -> Value {
    String::from_iter(letters).as_str().into()
}

/// Letters as a list.
pub fn apart(letters: &[char]) -> Value {
    letters.iter().copied().collect()
}

/// The letters and digits of one word. A letter keeps its accents and vowel signs.
pub fn word(text: &str) -> Result<Parsed<Vec<String>>, Fault> {
    let mut notes = Vec::new();
    let typed: String = value_text(text, &mut notes).chars().map(plain).collect();
    let letters = graphemes(typed.trim_matches([' ', '\t', '\n', ';', '"', '\'']));
    if letters.is_empty() || !letters.iter().all(|letter| letter.starts_with(is_letter)) {
        let message = "it must be one word of letters or digits, with no spaces or punctuation";
        return Err(Fault::unsuitable("not-a-word", message, []));
    }
    if letters.len() > MAX_WORD {
        return Err(Fault::TooLong { max: MAX_WORD });
    }
    Ok(Parsed { value: letters, notes })
}

/// A word to look for in a [grid of letters](letter_grid), where a cell holds one character.
pub fn grid_word(text: &str) -> Result<Parsed<Vec<char>>, Fault> {
    let Parsed { value: letters, notes } = word(text)?;
    let single =
        |letter: &String| letter.parse().map_err(|_| Fault::JoinedLetter { item: letter.clone() });
    Ok(Parsed { value: letters.iter().map(single).collect::<Result<_, _>>()?, notes })
}

/// A grid with a letter or a digit in each cell.
pub fn letter_grid(text: &str) -> Result<Parsed<Board>, Fault> {
    let mut notes = Vec::new();
    let lines = rows(&value_text(text, &mut notes), &LETTERS, &mut notes);
    let cell = |typed| is_letter(typed).then_some(typed);
    let value = rectangle(&lines, false, cell, ("not-a-letter", "one letter or digit"))?;
    Ok(Parsed { value, notes })
}

/// A grid of `#`, `.`, `S` and `E`. One of only 0 and 1 is given its `S` and `E`.
pub fn maze(text: &str) -> Result<Parsed<Board>, Fault> {
    let mut notes = Vec::new();
    let lines = rows(&value_text(text, &mut notes), &MAZE, &mut notes);
    // Where nothing else stands for an open cell, a space or an empty field does.
    let has_blanks = !lines
        .iter()
        .flat_map(|line| &line.fields)
        .any(|field| field.contains(['.', '·', '0', '1']));
    let mut board =
        rectangle(&lines, has_blanks, maze_cell, ("not-a-maze-cell", "one of # . S E"))?;
    // `X` marks the spot where nothing else does, and is a wall otherwise.
    let cross = if has(&board.cells, "EGT") { '#' } else { 'E' };
    for (letter, symbol) in [('G', 'E'), ('T', 'E'), ('X', cross)] {
        if board.cells.contains(&letter) {
            board.cells.iter_mut().filter(|cell| **cell == letter).for_each(|cell| *cell = symbol);
            notes.push(Note::Symbol { item: letter.into(), symbol });
        }
    }
    let value = if has(&board.cells, "01") { from_bits(board)? } else { board };
    Ok(Parsed { value, notes })
}

fn maze_cell(typed: char) -> Option<char> {
    match typed.to_ascii_uppercase() {
        '█' | '■' => Some('#'),
        '·' => Some('.'),
        cell => "#.SEGTX01".contains(cell).then_some(cell),
    }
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

fn has(cells: &[char], wanted: &str) -> bool {
    cells.iter().any(|&cell| wanted.contains(cell))
}

/// `cell` reads one character. `rule` is broken where it cannot, and `wanted` says what it reads.
fn rectangle(
    lines: &[Line],
    has_blanks: bool,
    cell: fn(char) -> Option<char>,
    (rule, wanted): (&'static str, &str),
) -> Result<Board, Fault> {
    // A rule with gaps in it is a wall of a drawn maze, which must not be read as a table.
    let has_gaps =
        |line: &Line| line.fields.iter().any(|it| it.contains('+') && it.trim().contains(' '));
    let mut rows: Vec<Vec<String>> = lines
        .iter()
        .filter(|line| !line.is_rule || has_gaps(line))
        .map(|line| line.fields.clone())
        .collect();
    if rows.iter().flatten().any(|field| field.contains('=')) {
        let message = "it holds a second input after the grid; give only the grid here";
        return Err(Fault::unsuitable("after-grid", message, []));
    }
    // On a single line, words are rows.
    if let [line] = &rows[..]
        && has_word(line)
    {
        rows = line
            .iter()
            .flat_map(|field| field.split_whitespace())
            .map(|word| vec![word.into()])
            .collect();
    }
    let keeps_spaces = has_blanks && rows.iter().any(|row| has_word(row));
    let (mut cells, mut columns) = (Vec::new(), 0);
    for (row, fields) in rows.iter().enumerate() {
        let typed = typed_cells(fields, has_blanks, keeps_spaces);
        for (column, text) in typed.iter().enumerate() {
            let text = text.trim_matches([' ', QUOTED_SPACE]);
            let read = if text.is_empty() {
                has_blanks.then_some('.')
            } else {
                text.parse().ok().and_then(cell)
            };
            let Some(read) = read else {
                if text.starts_with(is_letter)
                    && text.chars().count() > 1
                    && graphemes(text).len() == 1
                {
                    return Err(Fault::JoinedLetter { item: text.into() });
                }
                let item = excerpt(text);
                let message = format!(
                    "row {row}, column {column} (counting from 0) is \"{item}\", but must be {wanted}"
                );
                let facts = [row.into(), column.into(), item.as_str().into()];
                return Err(Fault::unsuitable(rule, &message, facts));
            };
            cells.push(read);
        }
        if row > 0 && typed.len() != columns {
            return Err(Fault::RowLength { row, found: typed.len(), size: columns });
        }
        columns = typed.len();
    }
    if cells.is_empty() || rows.len().max(columns) > MAX_SIDE {
        let message = format!("it must have from 1 to {MAX_SIDE} rows and columns");
        return Err(Fault::unsuitable("grid-size", &message, [MAX_SIDE.into()]));
    }
    Ok(Board { columns, cells })
}

/// Whether two characters stand side by side.
fn has_word(fields: &[String]) -> bool {
    fields.iter().flat_map(|field| field.split(' ')).any(|word| word.chars().count() > 1)
}

/// What is in each cell of a row: its fields, or the letters of its only field.
fn typed_cells(fields: &[String], has_blanks: bool, keeps_spaces: bool) -> Vec<String> {
    let fields = match fields {
        [row @ .., last] if last.is_empty() && (!has_blanks || has_word(row)) => row,
        _ => fields,
    };
    let [line] = fields else { return fields.to_vec() };
    let is_cell = |letter: &String| match letter.parse() {
        Ok(' ') => keeps_spaces,
        Ok(QUOTED_SPACE) => has_blanks,
        _ => true,
    };
    graphemes(line).into_iter().filter(is_cell).collect()
}
