//! Every way to complete a 4x4 or 9x9 sudoku. A call's argument is the cell that it fills.

use super::{Entry, locals};
use crate::parse::{self, Fault};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value, join};
use crate::settings::{Error, Field, Settings};

const GRID: Field = Field::text("grid", "..4. .4.3 ...2 2134");
const ORDER: Field = Field::keyword("order", &["first", "fewest"]);

pub const ENTRY: Entry = Entry {
    name: "sudoku",
    fields: &[GRID, ORDER],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy],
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
            "hard",
            "grid=.53...... ...1..9.7 89..4265. .....7... 7.....8.4 5........ 98..1..6. .....85.. .4..9..8.&order=fewest",
        ),
    ],
    twin: None,
    build,
};

static RULES: [Rule; 3] = [
    Rule { kind: "row", facts: &["row", "column"] },
    Rule { kind: "column", facts: &["row", "column"] },
    Rule { kind: "box", facts: &["row", "column"] },
];

fn build(settings: &Settings) -> Result<Box<dyn Illustrated>, Error> {
    let givens = settings.read(&GRID, &parse::digit_grid)?;
    let side = if givens.len() == 16 { 2 } else { 3 };
    let fewest = settings.number(&ORDER)? == 1;
    let mut sudoku =
        Sudoku { side, size: side * side, fewest, cells: vec![0; givens.len()], givens };
    for cell in 0..sudoku.cells.len() {
        let digit = sudoku.givens[cell];
        if let Some(Reason { numbers, .. }) =
            sudoku.clash(cell, digit, &mut 0).filter(|_| digit > 0)
        {
            let cells =
                [numbers[0].into(), numbers[1].into(), cell / sudoku.size, cell % sudoku.size];
            let [first_row, first_column, row, column] = cells;
            return Err(
                settings.blame(&GRID, Fault::Clash { digit, first_row, first_column, row, column })
            );
        }
        sudoku.cells[cell] = digit;
    }
    Ok(Box::new(sudoku))
}

#[derive(Clone)]
struct Sudoku {
    /// Cells along a box, and along the grid.
    side: usize,
    size: usize,
    fewest: bool,
    /// Row by row, with 0 for a blank.
    cells: Vec<usize>,
    givens: Vec<usize>,
}

impl Sudoku {
    fn clash(&self, cell: usize, digit: usize, cost: &mut u32) -> Option<Reason> {
        let (side, row, column) = (self.side, cell / self.size, cell % self.size);
        let mut clash_in = |rule: usize, top: usize, left: usize, height: usize, width: usize| {
            for r in top..top + height {
                for c in left..left + width {
                    *cost += 1;
                    if self.cells[r * self.size + c] == digit {
                        return Some(RULES[rule].broken(r, c));
                    }
                }
            }
            None
        };
        clash_in(0, row, 0, 1, self.size)
            .or_else(|| clash_in(1, 0, column, self.size, 1))
            .or_else(|| clash_in(2, row - row % side, column - column % side, side, side))
    }

    /// The first blank, or the first with the fewest candidates. Past the end if there is none.
    fn next_cell(&self) -> usize {
        let units = |cell: usize| {
            let (row, column) = (cell / self.size, cell % self.size);
            [row, 9 + column, 18 + row / self.side * self.side + column / self.side]
        };
        let mut used = [0_u16; 27];
        for (cell, digit) in self.cells.iter().enumerate().filter(|_| self.fewest) {
            units(cell).into_iter().for_each(|unit| used[unit] |= 1 << digit);
        }
        let blanks = (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0);
        let free = |&cell: &usize| {
            units(cell).iter().fold(0, |digits, &unit| digits | used[unit]).count_zeros()
        };
        blanks
            .take(if self.fewest { usize::MAX } else { 1 })
            .min_by_key(free)
            .unwrap_or(self.cells.len())
    }
}

impl Problem for Sudoku {
    fn is_solution(&self, call: Call) -> bool {
        call.argument == self.cells.len()
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(1..self.size + 1);
    }

    fn check(&self, call: Call, digit: Choice, cost: &mut u32) -> Result<(), Reason> {
        self.clash(call.argument, digit, cost).map_or(Ok(()), Err)
    }

    fn choose(&mut self, call: Call, digit: Choice) -> usize {
        self.cells[call.argument] = digit;
        self.next_cell()
    }

    fn undo(&mut self, call: Call, _: Choice) {
        self.cells[call.argument] = 0;
    }

    fn root_argument(&self) -> usize {
        self.next_cell()
    }

    fn result(&self, _: Call) -> Vec<usize> {
        self.cells.clone()
    }
}

impl Illustrated for Sudoku {
    fn scene(&self, call: Call) -> Scene {
        let (cells, givens) = (self.cells.clone(), self.givens.clone());
        Scene {
            end: End::equal(
                "grid.count(0) == 0",
                cells.iter().filter(|&&digit| digit == 0).count(),
                0,
            ),
            picture: Picture::Grid { size: self.size, cells, givens, current: call.argument },
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, digit: Option<Choice>) -> Vec<Variable> {
        let cell = [("row", call.argument / self.size), ("col", call.argument % self.size)];
        locals(if self.is_solution(call) { &[] } else { &cell }, "digit", digit)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![
            variable("grid", Value::numbers(&self.givens)),
            variable("size", self.size),
            variable("side", self.side),
        ]
    }

    fn spot(&self, call: Call, _: Choice) -> usize {
        call.argument
    }

    fn culprit(&self, _: Call, reason: Reason) -> Option<usize> {
        Some(reason.fact("row")? * self.size + reason.fact("column")?)
    }

    fn describe(&self, digits: &[Value]) -> String {
        digits.chunks(self.size).map(|row| join(row, " ")).collect::<Vec<_>>().join("\n")
    }
}
