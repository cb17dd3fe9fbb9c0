//! One line of a table, or one group in brackets, cut into cells.

use crate::parse::token::{Token, has, spell, split, split_at_gaps};

pub struct Row<'a> {
    pub typed: &'a [Token],
    pub cells: Vec<&'a [Token]>,
}

impl<'a> Row<'a> {
    pub fn new(typed: &'a [Token], content: &'a [Token]) -> Self {
        let marks = ",;\n\t|";
        let cells =
            if has(content, marks) { split(content, marks) } else { split_at_gaps(content) };
        Self { typed, cells }
    }

    /// Whether it has an empty cell between two others. `cells` leaves those out.
    pub fn has_blank(&self) -> bool {
        self.typed.windows(2).any(|it| it[0].is(",;\t") && it[1].text == it[0].text)
    }

    /// Its cells, if all are whole numbers from 0 up.
    pub fn indices(&self) -> Option<Vec<usize>> {
        self.cells.iter().map(|cell| spell(cell).parse().ok()).collect()
    }
}
