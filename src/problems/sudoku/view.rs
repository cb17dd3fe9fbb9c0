//! How the player shows a sudoku.

use super::{BLANK, Fill, Sudoku};
use crate::problems::locals;
use crate::problems::propagation::{Clash, Puzzle};
use crate::scene::{
    CellMark, CutMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, StateForm,
    Subproblem, Trial, Variable,
};
use crate::search::{Path, Reason, Report, Score, Value, join};

impl Sudoku {
    /// The digit of each cell, row by row.
    fn digits(&self) -> Vec<usize> {
        (0..self.size * self.size).map(|cell| self.digit_in(cell)).collect()
    }

    pub(super) fn grid(&self, digits: &[usize], current: Option<usize>) -> Grid {
        let mark = |cell: usize| {
            if self.givens[cell] == BLANK { CellMark::Written } else { CellMark::Given }
        };
        let filled = (0..digits.len()).filter(|&cell| digits[cell] != BLANK);
        let cells = filled.map(|cell| mark(cell).numbered(cell, digits[cell])).collect();
        let (size, block) = (self.size, Some(self.box_width));
        Grid { rows: size, columns: size, block, cells, current, ..Grid::default() }
    }
}

impl Report for Sudoku {
    fn value(&self, fill: Fill) -> Value {
        fill.digit.into()
    }

    fn result(&self, _: Path<Fill>) -> Vec<Value> {
        self.digits().into_iter().map(Value::from).collect()
    }

    fn describe(&self, digits: &[Value]) -> String {
        digits.chunks(self.size).map(|row| join(row, " ")).collect::<Vec<_>>().join("\n")
    }
}

impl Illustrated for Sudoku {
    fn scene(&self, _: Path<Fill>) -> Scene {
        let grid = self.grid(&self.digits(), self.next_cell());
        let end = EndCondition::equal(self.size * self.size - grid.cells.len(), 0);
        Scene::new(Picture::Grid(grid), end)
    }

    fn portrait(&self, path: Path<Fill>) -> Portrait {
        let decides = self.next_cell().map(|cell| self.name(cell));
        Portrait { decides, ..Portrait::of_picture(self.scene(path).picture) }
    }

    fn locals(&self, _: Path<Fill>, fill: Option<Fill>) -> Vec<Variable> {
        // A call that has not tried a digit yet is the innermost one, so its cell is the next to
        // fill.
        let Some(cell) = fill.map(|fill| fill.cell).or(self.next_cell()) else { return Vec::new() };
        let place = [("row", cell / self.size), ("col", cell % self.size)];
        locals(&place, "digit", fill.map(|fill| fill.digit))
    }

    fn trial(&self, _: Path<Fill>, fill: Fill, reason: Option<&Reason>) -> Trial {
        let other = reason
            .and_then(|reason| Some(reason.fact("row")? * self.size + reason.fact("column")?));
        let mark = match reason.map(Reason::kind) {
            Some("row") => CutMark::Row,
            Some("column") => CutMark::Column,
            _ => CutMark::Box,
        };
        Trial::at(fill.cell).blaming(other).marked(mark)
    }

    fn cost(&self, _: Path<Fill>, fill: Fill) -> u32 {
        // The listings scan the row, the column and the box, up to the first clash.
        let scanned = self.units_of(fill.cell).into_iter().flat_map(|unit| self.cells_in(unit));
        let clear = scanned.take_while(|&cell| self.digit_in(cell) != fill.digit).count();
        (clear + 1).min(3 * self.size) as u32
    }

    fn subproblem(&self, _: Path<Fill>, _: Option<Score>) -> Option<Subproblem> {
        let blanks = (0..self.size * self.size).filter(|&cell| self.digit_in(cell) == BLANK);
        Some(Subproblem::of(blanks.flat_map(|cell| [cell, self.free_digits(cell) as usize])))
    }
}

/// A variable is a cell.
impl Puzzle for Sudoku {
    fn clash(&self, cell: usize, other: usize) -> Clash {
        Clash::of_equals(self.shares_unit(cell, other))
    }

    fn picture(&self, answer: &[usize], current: Option<usize>) -> Picture {
        Picture::Grid(self.grid(answer, current))
    }

    fn forms(&self, answer: &[usize]) -> Vec<StateForm> {
        vec![StateForm::grid(self.grid(answer, None))]
    }

    fn name(&self, cell: usize) -> Value {
        (cell / self.size, cell % self.size).into()
    }

    fn describe_result(&self, digits: &[Value]) -> String {
        self.describe(digits)
    }
}
