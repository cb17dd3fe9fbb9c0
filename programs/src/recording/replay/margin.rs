//! Detects a table that is indexed from 1, as is common in contest programs.

use super::Recording;
use super::picture_source::table;
use crate::recording::record::Word;
use crate::recording::trace::{Name, Place};
use backtrack_viz::search::Value;

/// At most this many calls are checked for the cell that they visit.
const MAX_CALLS: usize = 5000;

impl Recording {
    /// The first index in use. It is 1 if row 0 and column 0 stay blank while the search uses blank
    /// cells elsewhere.
    pub(super) fn first_index(&self, name: Name) -> usize {
        usize::from(self.has_margin(name) == Some(true))
    }

    fn has_margin(&self, name: Name) -> Option<bool> {
        let start = self.sampled_states().next()?;
        let word = start.get(name)?;
        let rows = table(start, word).filter(|it| it.len() > 2 && it[0].len() > 2)?;
        let blank = &rows[0][0];
        let is_unset_letter = matches!(blank, Value::Text(it) if it.chars().all(|it| it == '\0'));
        (is_unset_letter || matches!(blank, Value::Whole(0) | Value::Flag(false))).then_some(())?;
        rows[0].iter().chain(rows.iter().map(|row| &row[0])).all(|it| it == blank).then_some(())?;

        let lines: Vec<Word> = start.slots(word).into_iter().map(|it| it.1).collect();
        let written = self.trace.writes.iter().filter_map(|write| {
            let Place::Slot(line, column) = write.place else { return None };
            Some((lines.iter().position(|&it| it == line)? as i32, column.whole()?))
        });
        let goes_on =
            |call: &usize| self.cuts.leaves[*call].is_none() && self.habits.walks_a_grid();
        let walked = (0..self.trace.calls.len()).filter(goes_on).take(MAX_CALLS);
        let mut uses_a_blank = is_unset_letter;
        for (row, column) in
            written.chain(walked.filter_map(|it| self.habits.cell(&self.trace, it)))
        {
            (row > 0 && column > 0).then_some(())?;
            uses_a_blank |= rows.get(row as usize)?.get(column as usize)? == blank;
        }
        Some(uses_a_blank)
    }
}
