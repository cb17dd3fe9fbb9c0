//! Every open knight's tour from one square.

use std::rc::Rc;

use super::bits::ShortList;
use super::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use super::{Entry, Inputs, Instance, members};
use crate::parse::{self, Error, Field, Form};
use crate::scene::{
    CellMark, CutMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, Subproblem,
    Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts};

const N: Field = Field::whole("n", "3", 1, 8).also_called("size");
const START: Field = Field::new("start", "0,0", Form::Square);
const ORDER: Field = Field::keyword("order", &["fixed", "warnsdorff"]).strategy();

const FIRST_TOUR: &str = "n=5&limit=1&order=warnsdorff";

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN],
    presets: &[
        ("first", FIRST_TOUR),
        ("heuristic", "n=5&limit=1&compare=order=warnsdorff"),
        ("all", "n=5"),
        ("chessboard", "n=8&limit=1&order=warnsdorff"),
    ],
    opening: FIRST_TOUR,
    growth: Some(grow_n),
    ..Entry::new("knight", &[N, START, ORDER], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let n = inputs.number(&N)?;
    let start = inputs.read(&START, |text| parse::square(text, n))?;
    let knight = Knight {
        n,
        start,
        warnsdorff: inputs.keyword(&ORDER)? == "warnsdorff",
        reach: (0..n * n).map(|square| reach(square, n)).collect(),
        names: (0..n * n).map(|square| (square / n, square % n).into()).collect(),
        visited: 1 << start,
    };
    let variables = vec![variable("n", n), variable("row", start / n), variable("col", start % n)];
    Ok(Instance::new(knight, variables))
}

/// `row * n + column`.
type Square = usize;

/// Clockwise, from two up and one to the right.
const MOVES: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// The squares that a knight can reach in one move, in the order of [`MOVES`].
fn reach(square: Square, n: usize) -> ShortList {
    let shifted = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < n);
    let target =
        |&(down, right)| Some(shifted(square / n, down)? * n + shifted(square % n, right)?);
    MOVES.iter().filter_map(target).collect()
}

#[derive(Clone)]
struct Knight {
    n: usize,
    start: Square,
    warnsdorff: bool,
    reach: Rc<[ShortList]>,
    /// Each square as `(row, column)`, made once.
    names: Rc<[Value]>,
    /// A bit for each square of the tour so far.
    visited: u64,
}

impl Knight {
    /// The square that the knight is on.
    #[inline(always)]
    fn here(&self, path: Path<Square>) -> Square {
        path.last_choice().unwrap_or(self.start)
    }

    #[inline(always)]
    fn is_free(&self, square: Square) -> bool {
        self.visited >> square & 1 == 0
    }

    #[inline(always)]
    fn free_moves(&self, from: Square) -> ShortList {
        self.reach[from].keeping(|square| self.is_free(square))
    }

    /// Warnsdorff's rule tries the squares with the fewest exits first. Ties keep their order.
    #[inline(always)]
    fn in_order(&self, squares: ShortList) -> ShortList {
        if self.warnsdorff {
            squares.sorted_by(|square| self.free_moves(square).size())
        } else {
            squares
        }
    }
}

impl Problem for Knight {
    type Choice = Square;

    #[inline(always)]
    fn is_solution(&self, path: Path<Square>) -> bool {
        path.len() + 1 == self.n * self.n
    }

    fn choices(&self, path: Path<Square>) -> impl IntoIterator<Item = Square> {
        self.in_order(self.reach[self.here(path)])
    }

    fn check(&self, _: Path<Square>, square: Square) -> Result<(), Reason> {
        if self.is_free(square) { Ok(()) } else { Err(Reason::new("visited")) }
    }

    #[inline(always)]
    fn choose(&mut self, _: Path<Square>, square: Square) {
        self.visited |= 1 << square;
    }

    #[inline(always)]
    fn undo(&mut self, _: Path<Square>, square: Square) {
        self.visited &= !(1 << square);
    }
}

impl Report for Knight {
    fn value(&self, square: Square) -> Value {
        self.names[square].clone()
    }

    fn result(&self, path: Path<Square>) -> Vec<Value> {
        [self.start].iter().chain(&*path).map(|&square| self.value(square)).collect()
    }

    /// The board, with each square's number in the tour.
    fn describe(&self, tour: &[Value]) -> String {
        let number = |name| tour.iter().position(|visited| visited == name).map_or(0, |at| at + 1);
        let numbers: Vec<_> = self.names.iter().map(|name| format!("{:2}", number(name))).collect();
        numbers.chunks(self.n).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
    }
}

impl Shortcuts for Knight {
    fn count_by_walking(&self, path: Path<Square>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for Knight {
    #[inline(always)]
    fn promising(&self, path: Path<Square>) -> (usize, impl Iterator<Item = Square> + use<>) {
        let here = self.here(path);
        (self.reach[here].size(), self.in_order(self.free_moves(here)))
    }
}

impl Illustrated for Knight {
    fn scene(&self, path: Path<Square>) -> Scene {
        let trail = [&[self.start], &*path].concat();
        let cell = |(&square, number)| {
            if number == trail.len() {
                CellMark::Knight.on(square)
            } else {
                CellMark::Visited.numbered(square, number)
            }
        };
        let cells = trail.iter().zip(1..).map(cell).collect();
        let end = EndCondition::equal(trail.len(), self.n * self.n);
        let picture = Picture::Grid(Grid { trail, ..Grid::chessboard(self.n, cells) });
        Scene { origin: Some(self.value(self.start)), ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Square>) -> Portrait {
        Portrait::of_picture(self.scene(path).picture)
    }

    fn label(&self, square: Square) -> String {
        format!("{},{}", square / self.n, square % self.n)
    }

    fn subproblem(&self, path: Path<Square>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of(members(self.visited).chain([self.here(path)])))
    }

    fn locals(&self, path: Path<Square>, square: Option<Square>) -> Vec<Variable> {
        let mut variables = vec![variable("here", self.value(self.here(path)))];
        variables.extend(square.map(|square| variable("square", self.value(square))));
        variables
    }

    fn trial(&self, _: Path<Square>, square: Square, _: Option<&Reason>) -> Trial {
        Trial::at(square).marked(CutMark::Used)
    }

    fn cost(&self, _: Path<Square>, _: Square) -> u32 {
        1
    }
}
