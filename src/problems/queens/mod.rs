//! `n` queens that do not attack each other: one row a call, every column tried.

mod board;
mod count;
mod late;

use std::rc::Rc;

use self::board::{Board, Line, MAX_SIZE, Method};
use self::count::Attacks;
use super::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use super::propagation::{Domain, NO_RESTORE, PROPAGATE, Puzzle, Strategy};
use super::{Entry, Inputs, Instance, Mistake, cost_of, locals};
use crate::parse::{Error, Fault, Field};
use crate::scene::{
    CellMark, End, Grid, Illustrated, Picture, Portrait, Scene, State, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::Shortcuts;

type Column = usize;
/// The listings' -1, for a row with no queen.
const NO_COLUMN: Column = Column::MAX;

#[derive(Clone)]
struct Queens {
    n: usize,
    board: Board,
    /// The lines along which queens attack.
    lines: &'static [Line],
    /// Whether only full boards are tested. The board then looks along no line, and rejects nothing.
    is_late: bool,
}

impl Problem for Queens {
    type Choice = Column;

    fn is_solution(&self, path: Path<Column>) -> bool {
        path.depth() == self.n && self.late_attack(path).is_none()
    }

    fn choices(&self, path: Path<Column>) -> impl IntoIterator<Item = Column> {
        if self.is_late && path.depth() == self.n { 0..0 } else { 0..self.n }
    }

    fn check(&self, path: Path<Column>, col: Column) -> Result<(), Reason> {
        match self.board.attack_on(path.depth(), col, &mut 0) {
            Some(queen) => {
                Err(Reason::with(queen.line.name(), [("row", queen.row), ("column", queen.col)]))
            }
            None => Ok(()),
        }
    }

    fn choose(&mut self, path: Path<Column>, col: Column) {
        self.board.place(path.depth(), col);
    }

    fn undo(&mut self, path: Path<Column>, col: Column) {
        self.board.lift(path.depth(), col);
    }
}

impl Queens {
    /// The board, with the `mark` of each row and column.
    fn board_with(&self, mark: impl Fn(usize, Column) -> Option<CellMark>) -> Picture {
        let cell = |square: usize| Some(mark(square / self.n, square % self.n)?.on(square));
        Picture::Grid(Grid::chessboard(self.n, (0..self.n * self.n).filter_map(cell).collect()))
    }

    /// If a late test fails the full board: the rows of two queens that attack each other.
    fn late_attack(&self, path: Path<Column>) -> Option<[usize; 2]> {
        let is_tested = self.is_late && path.depth() == self.n;
        is_tested.then(|| late::first_attack(&path[..self.n], self.lines, &mut 0))?
    }
}

const N: Field = Field::whole("n", "4", 0, MAX_SIZE as u64);
const CHECK: Field = Field::method("check", &["scan", "map", "sets"]);
const TEST: Field = Field::keyword("test", &["early", "late"]).advanced();

const NO_LEFT_DIAGONAL: Mistake = Mistake::own("no-left-diagonal");
const NO_RIGHT_DIAGONAL: Mistake = Mistake::own("no-right-diagonal");

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN, NO_LEFT_DIAGONAL, NO_RIGHT_DIAGONAL, NO_RESTORE],
    presets: &[
        ("unsolvable", "n=3"),
        ("eight", "n=8"),
        ("first", "n=8&limit=1"),
        ("huge", "n=12"),
        ("late", "test=late&compare=test=early"),
        ("forward", "compare=propagate=forward"),
        ("arc", "propagate=forward&compare=propagate=arc"),
    ],
    growth: Some(grow_n),
    ..Entry::new("queens", &[N, CHECK, TEST, PROPAGATE], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let n = inputs.number(&N)?;
    let method = match inputs.keyword(&CHECK)? {
        "scan" => Method::Scan,
        "map" => Method::Map,
        _ => Method::Sets,
    };
    let lines: &[Line] = if inputs.makes(NO_LEFT_DIAGONAL) {
        &[Line::Column, Line::Right]
    } else if inputs.makes(NO_RIGHT_DIAGONAL) {
        &[Line::Column, Line::Left]
    } else {
        &[Line::Column, Line::Left, Line::Right]
    };
    let (strategy, is_late) = (Strategy::read(inputs, false)?, inputs.keyword(&TEST)? == "late");
    let (method, checked) = if is_late { (Method::Scan, &[][..]) } else { (method, lines) };
    let board = Board::new(n, method, checked);
    let (queens, variables) = (Queens { n, board, lines, is_late }, vec![variable("n", n)]);
    if strategy.propagates {
        return Ok(strategy.search(Rc::new(queens), vec![NO_COLUMN; n], NO_COLUMN, n, variables));
    }
    if is_late && n > late::MAX_SIZE {
        let message = format!(
            "with test=late it may be at most {}, or the steps are too many to count",
            late::MAX_SIZE
        );
        return Err(inputs.refuse(&N, Fault::unsuitable("late", &message, [late::MAX_SIZE.into()])));
    }
    Ok(Instance::new(queens, variables))
}

impl Report for Queens {
    fn value(&self, col: Column) -> Value {
        col.into()
    }

    fn describe(&self, columns: &[Value]) -> String {
        if columns.is_empty() || columns.len() > self.n {
            return Value::from(columns.to_vec()).to_string();
        }
        let row = |queen: &Value| {
            (0..self.n).map(|col| if *queen == col.into() { 'Q' } else { '.' }).collect()
        };
        columns.iter().map(row).collect::<Vec<String>>().join("\n")
    }
}

impl Shortcuts for Queens {
    fn shape(&self, path: Path<Column>) -> Option<u128> {
        (!self.is_late).then(|| Attacks::of(&path).shape(self.n))
    }

    fn count(&self, path: Path<Column>, _: &mut Option<Score>) -> Option<Totals> {
        if self.is_late {
            return late::count(&path, self.lines, self.n);
        }
        Attacks::of(&path).count(self.n, self.n - path.depth())
    }
}

impl Illustrated for Queens {
    fn scene(&self, path: Path<Column>) -> Scene {
        let picture = self.board_with(|row, col| {
            if self.board.has_queen(row, col) {
                return Some(CellMark::Queen);
            }
            let is_ruled_out =
                row >= path.depth() && self.board.attack_on(row, col, &mut 0).is_some();
            is_ruled_out.then_some(CellMark::Threatened)
        });
        let mut end = End::equal("row == n", path.depth(), self.n);
        if self.is_late {
            let is_valid = late::first_attack(&path[..path.depth()], self.lines, &mut 0).is_none();
            end.test = "row == n and is_valid(row)";
            end.now += if is_valid { " and True" } else { " and False" };
        }
        Scene { memory: self.board.memory(), ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Column>) -> Portrait {
        let queen = |row, col| self.board.has_queen(row, col).then_some(CellMark::Queen);
        Portrait::of(self.board_with(queen)).deciding(path.depth())
    }

    fn locals(&self, path: Path<Column>, col: Option<Column>) -> Vec<Variable> {
        locals(&[("row", path.depth())], "col", col)
    }

    fn trial(&self, path: Path<Column>, col: Column, reason: Option<&Reason>) -> Trial {
        let attacker = reason.and_then(|it| Some(it.fact("row")? * self.n + it.fact("column")?));
        Trial::at(path.depth() * self.n + col).blaming(attacker)
    }

    fn cost(&self, path: Path<Column>, col: Column) -> u32 {
        // The test of a full board is put down to the choice that fills it.
        if self.is_late && path.depth() + 1 == self.n {
            let mut full = path.to_vec();
            full.push(col);
            return cost_of(|cost| late::first_attack(&full[..self.n], self.lines, cost));
        }
        cost_of(|cost| self.board.attack_on(path.depth(), col, cost))
    }

    fn amend(&self, path: Path<Column>, state: &mut State) {
        if let (None, Some(rows)) = (state.spot, self.late_attack(path)) {
            [state.culprit, state.spot] = rows.map(|row| Some(row * self.n + path[row]));
        }
    }
}

/// A variable is a row.
impl Puzzle for Queens {
    fn clashes(&self, row: usize, col: Column, other: usize) -> Domain {
        // From the lower row the line is followed up, and from the upper one down.
        let attacked = self.lines.iter().map(|line| line.above(col, row.wrapping_sub(other)));
        attacked.filter(|&c| c < self.n).fold(0, |all, c| all | 1 << c)
    }

    fn picture(&self, answer: &[usize], _: Option<usize>) -> Picture {
        self.board_with(|row, col| (answer[row] == col).then_some(CellMark::Queen))
    }

    fn spot(&self, row: usize, col: Column) -> usize {
        row * self.n + col
    }

    fn name(&self, row: usize) -> Value {
        row.into()
    }

    fn write(&self, columns: &[Value]) -> String {
        self.describe(columns)
    }
}
