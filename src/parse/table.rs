//! The one reader of tables: cells between tabs, bars, semicolons, commas or spaces, with any
//! titles, headings and row numbers around them.

use super::Note;
use super::token::{Token, as_typed, count, has, spell, split_at_gaps, trim};

/// Where several occur equally often, the first is the delimiter and the others are in the cells.
const DELIMITERS: [&str; 4] = ["\t", "|", ";", ","];

/// An empty cell has no tokens.
pub type Cell<'a> = &'a [Token];

/// One line of a table, or one group in brackets.
#[derive(Clone)]
pub struct Row<'a> {
    pub typed: &'a [Token],
    pub cells: Vec<Cell<'a>>,
    /// Whether only spaces part its cells.
    pub is_spaced: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line at a delimiter, or at its spaces if it has none.
    fn new(typed: &'a [Token], delimiter: &str) -> Self {
        let line = match trim(typed, "\n") {
            [first, framed @ .., last] if first.is("|") && last.is("|") => framed,
            // A semicolon may end a row, as it does a statement.
            [row @ .., last] if last.is(";") && delimiter != ";" => row,
            line => line,
        };
        let is_spaced = !has(typed, delimiter);
        let cells = if is_spaced {
            split_at_gaps(line)
        } else {
            line.split(|it| it.is(delimiter)).collect()
        };
        // A spreadsheet may save an empty cell as `""`.
        let unquoted = |cell: Cell<'a>| if spell(cell).is_empty() { &[] } else { cell };
        Self { typed, cells: cells.into_iter().map(unquoted).collect(), is_spaced }
    }

    /// The cell in a column, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> Cell<'a> {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub fn filled(&self) -> Vec<Cell<'a>> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty()).collect()
    }

    /// Its cells, if all are whole numbers from 0 up.
    pub fn indices(&self) -> Option<Vec<usize>> {
        self.filled().iter().map(|cell| spell(cell).parse().ok()).collect()
    }

    /// The row as a note quotes it.
    pub fn text(&self) -> String {
        if self.is_spaced {
            return as_typed(trim(self.typed, "\n"));
        }
        self.filled().into_iter().map(as_typed).collect::<Vec<_>>().join(", ")
    }

    /// Whether it is a line such as `|---|---|`, which is drawn between rows.
    pub fn is_rule(&self) -> bool {
        has(self.typed, "-=") && trim(self.typed, "-=+|:\n").is_empty()
    }
}

#[derive(Clone)]
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// A row for each line that is not blank.
    pub fn new(tokens: &'a [Token]) -> Self {
        Self::of_lines(tokens.split_inclusive(|token| token.is("\n")).collect())
    }

    /// A row for each of these lines that is not blank.
    pub fn of_lines(mut lines: Vec<&'a [Token]>) -> Self {
        lines.retain(|line| !trim(line, "\n").is_empty());
        // A mark that stands between cells counts for more than one at the end of a line.
        let score = |mark: &&str| {
            let between = lines.iter().filter(|line| has(trim(line, "\n\t,;|"), mark)).count();
            (between, lines.iter().filter(|line| count(line, mark) > 0).count())
        };
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(score).unwrap_or(",");
        Self { rows: lines.into_iter().map(|line| Row::new(line, delimiter)).collect() }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn column(&self, column: usize) -> Vec<Cell<'a>> {
        self.rows.iter().map(|row| row.cell(column)).collect()
    }

    /// Whether a mark parts the cells of the last row, and not spaces.
    pub fn is_delimited(&self) -> bool {
        self.rows.last().is_some_and(|row| !row.is_spaced)
    }

    /// Drops the rules, and the empty rows and columns that a spreadsheet saves around its data.
    pub fn compact(mut self) -> Self {
        self.rows.retain(|row| !row.is_rule() && !row.filled().is_empty());
        let is_delimited = self.is_delimited();
        for column in (0..self.width()).rev().filter(|_| is_delimited) {
            if self.rows.iter().all(|row| row.is_spaced || row.cell(column).is_empty()) {
                let rows = self.rows.iter_mut().filter(|row| !row.is_spaced);
                rows.filter(|row| column < row.cells.len())
                    .for_each(|row| _ = row.cells.remove(column));
            }
        }
        self
    }

    /// The table with its rows as columns.
    pub fn transposed(&self) -> Self {
        let row = |column: usize| Row { typed: &[], cells: self.column(column), is_spaced: false };
        Self { rows: (0..self.width()).map(row).collect() }
    }

    /// Takes off the lines of one cell above the table that `is_title` accepts, given the rows
    /// below them. Empty rows among those go too.
    pub fn take_titles(&mut self, is_title: impl Fn(&Row, &[Row]) -> bool, notes: &mut Vec<Note>) {
        while let Some(first) = self.rows.iter().position(|row| !row.filled().is_empty())
            && let [row, below @ ..] = &self.rows[first..]
            && (row.is_spaced || row.filled().len() == 1)
            && !below.is_empty()
            && is_title(row, below)
        {
            notes.push(Note::Title { item: row.text() });
            self.rows.drain(..=first);
        }
    }

    /// Takes off the first row, as the names of the columns.
    pub fn take_heading(&mut self, notes: &mut Vec<Note>) -> Row<'a> {
        let heading = self.rows.remove(0);
        notes.push(Note::Heading { item: heading.text() });
        heading
    }

    /// Whether the first column counts the rows.
    pub fn has_row_numbers(&self) -> bool {
        self.rows.len() > 1 && self.width() > 1 && counts_up(&self.column(0))
    }

    /// Leaves these columns, in this order, and notes what was in the others.
    pub fn keep_columns(&mut self, kept: &[usize], notes: &mut Vec<Note>) {
        for column in (0..self.width()).filter(|column| !kept.contains(column)) {
            let item = self.listed(column);
            let is_numbers = column == 0 && self.has_row_numbers();
            notes.push(if is_numbers { Note::RowNumbers { item } } else { Note::Ignored { item } });
        }
        for row in &mut self.rows {
            row.cells = kept.iter().map(|&column| row.cell(column)).collect();
        }
    }

    /// A column as a list.
    pub fn listed(&self, column: usize) -> String {
        self.column(column).into_iter().map(as_typed).collect::<Vec<_>>().join(", ")
    }

    /// Takes off the first column, as the numbers of the rows.
    pub fn take_row_numbers(&mut self, notes: &mut Vec<Note>) {
        notes.push(Note::RowNumbers { item: self.listed(0) });
        for row in self.rows.iter_mut().filter(|row| !row.cells.is_empty()) {
            row.cells.remove(0);
        }
    }
}

/// Whether cells count up by one from 0 or 1. A stop, a colon or a bracket may follow each.
pub fn counts_up(cells: &[Cell]) -> bool {
    let number = |cell: Cell| spell(cell).trim_end_matches(['.', ':', ')']).parse().ok();
    (0..=1_usize).any(|first| cells.iter().zip(first..).all(|(cell, n)| number(cell) == Some(n)))
}
