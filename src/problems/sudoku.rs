//! Every way to complete a 4x4 or 9x9 sudoku: one blank a call, every digit tried.

pub mod givens;

use std::rc::Rc;

use super::entry::{NO_COPY, NO_UNDO};
use super::propagation::{Domain, NO_RESTORE, PROPAGATE, Puzzle, Strategy};
use super::{Entry, Inputs, Instance, cost_of, locals};
use crate::parse::{self, Error, Fault, Field, Form};
use crate::scene::{
    CellMark, CutMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, StateForm, Trial,
    Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Value, join};
use crate::timeline::Shortcuts;

const GRID: Field = Field::new("grid", "..4. .4.3 ...2 2134", Form::Grid);
const ORDER: Field = Field::keyword("order", &["first", "fewest"]).strategy();

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RESTORE],
    presets: &[
        ("blank", "grid=.... .... .... ...."),
        (
            "nine",
            "grid=..589.2.1 78..3.... .2945...3 5.1943... ...521..9 ......4.. ...28..5. 4....596. ....6.127",
        ),
        (
            "heuristic",
            "grid=..589.2.1 78..3.... .2945...3 5.1943... ...521..9 ......4.. ...28..5. 4....596. ....6.127&compare=order=fewest",
        ),
        (
            "pencil",
            "grid=..589.2.1 78..3.... .2945...3 5.1943... ...521..9 ......4.. ...28..5. 4....596. ....6.127&propagate=forward",
        ),
        (
            "hard",
            "grid=.53...... ...1..9.7 89..4265. .....7... 7.....8.4 5........ 98..1..6. .....85.. .4..9..8.&order=fewest",
        ),
    ],
    ..Entry::new("sudoku", &[GRID, ORDER, PROPAGATE], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let givens: Rc<[usize]> = inputs.read(&GRID, parse::digit_grid)?.into();
    let (size, fewest) = (givens.len().isqrt(), inputs.keyword(&ORDER)? == "fewest");
    let strategy = Strategy::read(inputs, fewest)?;
    let (side, cells) = (size.isqrt(), vec![BLANK; givens.len()]);
    let mut sudoku = Sudoku { side, size, fewest, cells, givens: givens.clone() };
    for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != BLANK) {
        if let Some((_, other)) = sudoku.clash(Fill { cell, digit }, &mut 0) {
            return Err(inputs.refuse(&GRID, clashing_givens(digit, [other, cell], size)));
        }
        sudoku.cells[cell] = digit;
    }
    let grid = variable("grid", givens.iter().copied().collect::<Value>());
    let variables = vec![grid, variable("size", size), variable("side", side)];
    if strategy.propagates {
        let answer = sudoku.cells.clone();
        return Ok(strategy.search(Rc::new(sudoku), answer, BLANK, size, variables));
    }
    Ok(Instance::new(sudoku, variables))
}

fn clashing_givens(digit: usize, cells: [usize; 2], size: usize) -> Fault {
    let [(first_row, first_column), (row, column)] = cells.map(|cell| (cell / size, cell % size));
    let message = format!(
        "the {digit} in row {first_row}, column {first_column} clashes with the one in row {row}, column {column}, counting from 0"
    );
    Fault::unsuitable(
        "clash",
        &message,
        [digit, first_row, first_column, row, column].map(Value::from),
    )
}

const BLANK: usize = 0;

/// Writing a digit in the cell `row * size + column`.
#[derive(Clone, Copy)]
struct Fill {
    cell: usize,
    digit: usize,
}

#[derive(Clone)]
struct Sudoku {
    /// The side of a box and the side of the grid, in cells.
    side: usize,
    size: usize,
    fewest: bool,
    cells: Vec<usize>,
    givens: Rc<[usize]>,
}

impl Problem for Sudoku {
    type Choice = Fill;

    fn is_solution(&self, _: Path<Fill>) -> bool {
        !self.cells.iter().rev().any(|&digit| digit == BLANK)
    }

    fn choices(&self, _: Path<Fill>) -> impl IntoIterator<Item = Fill> {
        let digits = |cell| (1..self.size + 1).map(move |digit| Fill { cell, digit });
        self.next_cell().into_iter().flat_map(digits)
    }

    fn check(&self, _: Path<Fill>, fill: Fill) -> Result<(), Reason> {
        match self.clash(fill, &mut 0) {
            Some((unit, cell)) => {
                Err(Reason::with(unit, [("row", cell / self.size), ("column", cell % self.size)]))
            }
            None => Ok(()),
        }
    }

    fn choose(&mut self, _: Path<Fill>, fill: Fill) {
        self.cells[fill.cell] = fill.digit;
    }

    fn undo(&mut self, _: Path<Fill>, fill: Fill) {
        self.cells[fill.cell] = BLANK;
    }
}

impl Sudoku {
    /// The first of row, column and box that has the digit already, and the cell where it is.
    fn clash(&self, fill: Fill, cost: &mut u32) -> Option<(&'static str, usize)> {
        let (side, size) = (self.side, self.size);
        let (row, column) = (fill.cell / size, fill.cell % size);
        let mut find_in = |unit, top: usize, left: usize, height: usize, width: usize| {
            for r in top..top + height {
                for cell in r * size + left..r * size + left + width {
                    *cost += 1;
                    if self.cells[cell] == fill.digit {
                        return Some((unit, cell));
                    }
                }
            }
            None
        };
        find_in("row", row, 0, 1, size)
            .or_else(|| find_in("column", 0, column, size, 1))
            .or_else(|| find_in("box", row - row % side, column - column % side, side, side))
    }

    fn grid(&self, digits: &[usize], current: Option<usize>) -> Grid {
        let mark = |cell: usize| {
            if self.givens[cell] == BLANK { CellMark::Written } else { CellMark::Given }
        };
        let filled = (0..digits.len()).filter(|&cell| digits[cell] != BLANK);
        let cells = filled.map(|cell| mark(cell).numbered(cell, digits[cell])).collect();
        let (size, block) = (self.size, Some(self.side));
        Grid { rows: size, columns: size, block, cells, current, ..Grid::default() }
    }

    /// The first blank, or the first with the fewest candidates.
    fn next_cell(&self) -> Option<usize> {
        let mut blanks = (0..self.cells.len()).filter(|&cell| self.cells[cell] == BLANK);
        if !self.fewest {
            return blanks.next();
        }
        // Rows, columns and boxes are numbered from 0, 9 and 18. Each has a bit for each digit in it.
        let units = |cell: usize| {
            let (row, column) = (cell / self.size, cell % self.size);
            [row, 9 + column, 18 + row / self.side * self.side + column / self.side]
        };
        let mut used = [0_u16; 27];
        for (cell, digit) in self.cells.iter().enumerate() {
            units(cell).into_iter().for_each(|unit| used[unit] |= 1 << digit);
        }
        blanks.min_by_key(|&cell| {
            units(cell).iter().fold(0, |all, &unit| all | used[unit]).count_zeros()
        })
    }
}

impl Report for Sudoku {
    fn value(&self, fill: Fill) -> Value {
        fill.digit.into()
    }

    fn result(&self, _: Path<Fill>) -> Vec<Value> {
        self.cells.iter().map(|&digit| digit.into()).collect()
    }

    fn describe(&self, digits: &[Value]) -> String {
        digits.chunks(self.size).map(|row| join(row, " ")).collect::<Vec<_>>().join("\n")
    }
}

impl Shortcuts for Sudoku {}

impl Illustrated for Sudoku {
    fn scene(&self, _: Path<Fill>) -> Scene {
        let grid = self.grid(&self.cells, self.next_cell());
        let end = EndCondition::equal(self.cells.len() - grid.cells.len(), 0);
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
        cost_of(|cost| self.clash(fill, cost))
    }
}

/// A variable is a cell.
impl Puzzle for Sudoku {
    fn clashes(&self, cell: usize, digit: usize, other: usize) -> Domain {
        let [(row, column), (r, c)] =
            [cell, other].map(|spot| (spot / self.size, spot % self.size));
        let shares_box = row / self.side == r / self.side && column / self.side == c / self.side;
        Domain::from(row == r || column == c || shares_box) << digit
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
