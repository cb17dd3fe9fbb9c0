//! `n` queens that do not attack each other: one row a call, every column tried.

mod board;
mod count;

use self::board::{Board, Line, MAX_SIZE, Method};
use self::count::Attacks;
use super::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use super::{Entry, Inputs, Instance, Mistake, cost_of, locals};
use crate::parse::{Error, Field};
use crate::scene::{
    CellMark, End, Grid, Illustrated, Picture, Portrait, Scene, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::Shortcuts;

type Column = usize;

#[derive(Clone)]
struct Queens {
    n: usize,
    board: Board,
}

impl Problem for Queens {
    type Choice = Column;

    fn is_solution(&self, path: Path<Column>) -> bool {
        path.depth() == self.n
    }

    fn choices(&self, _: Path<Column>) -> impl IntoIterator<Item = Column> {
        0..self.n
    }

    #[inline(always)]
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

const N: Field = Field::whole("n", "4", 0, MAX_SIZE as u64);
const CHECK: Field = Field::method("check", &["scan", "map", "sets"]);

const NO_LEFT_DIAGONAL: Mistake = Mistake::own("no-left-diagonal");
const NO_RIGHT_DIAGONAL: Mistake = Mistake::own("no-right-diagonal");

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN, NO_LEFT_DIAGONAL, NO_RIGHT_DIAGONAL],
    presets: &[("unsolvable", "n=3"), ("eight", "n=8"), ("first", "n=8&limit=1"), ("huge", "n=12")],
    growth: Some(grow_n),
    ..Entry::new("queens", &[N, CHECK], build)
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
    Ok(Instance::new(Queens { n, board: Board::new(n, method, lines) }, vec![variable("n", n)]))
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
        Some(Attacks::of(&path).shape(self.n))
    }

    fn count(&self, path: Path<Column>, _: &mut Option<Score>) -> Option<Totals> {
        Attacks::of(&path).count(self.n, self.n - path.depth())
    }
}

impl Illustrated for Queens {
    fn scene(&self, path: Path<Column>) -> Scene {
        let cell = |square: usize| {
            let (row, col) = (square / self.n, square % self.n);
            if self.board.has_queen(row, col) {
                return Some(CellMark::Queen.on(square));
            }
            let is_ruled_out =
                row >= path.depth() && self.board.attack_on(row, col, &mut 0).is_some();
            is_ruled_out.then(|| CellMark::Threatened.on(square))
        };
        let picture = Picture::Grid(Grid::chessboard(
            self.n,
            (0..self.n * self.n).filter_map(cell).collect(),
        ));
        let end = End::equal("row == n", path.depth(), self.n);
        Scene { memory: self.board.memory(), ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Column>) -> Portrait {
        let squares = (0..self.n * self.n)
            .filter(|square| self.board.has_queen(square / self.n, square % self.n));
        let board =
            Grid::chessboard(self.n, squares.map(|square| CellMark::Queen.on(square)).collect());
        Portrait::of(Picture::Grid(board)).deciding(path.depth())
    }

    fn locals(&self, path: Path<Column>, col: Option<Column>) -> Vec<Variable> {
        locals(&[("row", path.depth())], "col", col)
    }

    fn trial(&self, path: Path<Column>, col: Column, reason: Option<&Reason>) -> Trial {
        let attacker = reason.and_then(|it| Some(it.fact("row")? * self.n + it.fact("column")?));
        Trial::at(path.depth() * self.n + col).blaming(attacker)
    }

    fn cost(&self, path: Path<Column>, col: Column) -> u32 {
        cost_of(|cost| self.board.attack_on(path.depth(), col, cost))
    }
}
