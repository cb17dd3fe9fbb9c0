//! Every open knight's tour from one square. A call's argument is the square that it stands on.

use super::Entry;
use crate::parse;
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value};
use crate::settings::Field;

const N: Field = Field::whole("n", "3", 1, 8);
const START: Field = Field::text("start", "0,0");
const ORDER: Field = Field::keyword("order", &["fixed", "warnsdorff"]);

pub const ENTRY: Entry = Entry {
    name: "knight",
    fields: &[N, START, ORDER],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy, Mistake::NoReturn],
    presets: &[
        ("first", "n=5&limit=1&order=warnsdorff"),
        ("heuristic", "n=5&limit=1&compare=order=warnsdorff"),
        ("all", "n=5"),
        ("chessboard", "n=8&limit=1&order=warnsdorff"),
    ],
    twin: None,
    build: |settings| {
        let n = settings.number(&N)?;
        let start = settings.read(&START, &|text| parse::square(text, n))?;
        let reach = (0..n * n).map(|square| reach(square, n)).collect();
        Ok(Box::new(Knight {
            n,
            start,
            warnsdorff: settings.number(&ORDER)? == 1,
            reach,
            visited: 1 << start,
        }))
    },
};

/// Clockwise, from two up and one to the right.
const MOVES: [(isize, isize); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
const VISITED: &Rule = &Rule { kind: "visited", facts: &[] };

/// The squares a move away, in order.
fn reach(square: usize, n: usize) -> Vec<usize> {
    let shifted = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < n);
    MOVES
        .iter()
        .filter_map(|&(down, right)| {
            Some(shifted(square / n, down)? * n + shifted(square % n, right)?)
        })
        .collect()
}

#[derive(Clone)]
struct Knight {
    n: usize,
    start: usize,
    warnsdorff: bool,
    reach: std::rc::Rc<[Vec<usize>]>,
    visited: u64,
}

impl Knight {
    fn is_free(&self, square: usize) -> bool {
        self.visited >> square & 1 == 0
    }

    fn exits(&self, square: usize) -> usize {
        self.reach[square].iter().filter(|&&next| self.is_free(next)).count()
    }
}

impl Problem for Knight {
    fn is_solution(&self, call: Call) -> bool {
        call.path.len() + 1 == self.n * self.n
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        let first = list.len();
        for &square in &self.reach[call.argument] {
            // Warnsdorff's rule: the fewest exits first. Ties keep their order.
            let goes_before =
                |&other: &usize| !self.warnsdorff || self.exits(other) <= self.exits(square);
            list.insert(first + list[first..].partition_point(goes_before), square);
        }
    }

    fn check(&self, _: Call, square: Choice, cost: &mut u32) -> Result<(), Reason> {
        *cost += 1;
        if self.is_free(square) { Ok(()) } else { Err(VISITED.broken(0, 0)) }
    }

    fn choose(&mut self, _: Call, square: Choice) -> usize {
        self.visited |= 1 << square;
        square
    }

    fn undo(&mut self, _: Call, square: Choice) {
        self.visited &= !(1 << square);
    }

    fn root_argument(&self) -> usize {
        self.start
    }

    fn value(&self, square: usize) -> Value {
        Value::numbers(&[square / self.n, square % self.n])
    }

    fn result(&self, call: Call) -> Vec<usize> {
        [&[self.start], call.path].concat()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some(u128::from(self.visited) << 8 | call.argument as u128)
    }
}

impl Illustrated for Knight {
    fn scene(&self, call: Call) -> Scene {
        Scene {
            picture: Picture::Board {
                size: self.n,
                queens: Vec::new(),
                attacked: Vec::new(),
                tour: self.result(call),
            },
            end: End::equal("len(path) == n * n", call.path.len() + 1, self.n * self.n),
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, square: Option<Choice>) -> Vec<Variable> {
        let mut variables = vec![variable("here", self.value(call.argument))];
        variables.extend(square.map(|square| variable("square", self.value(square))));
        variables
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![
            variable("n", self.n),
            variable("row", self.start / self.n),
            variable("col", self.start % self.n),
        ]
    }

    /// The board, with each square's number in the tour.
    fn describe(&self, tour: &[Value]) -> String {
        let mut text = String::new();
        for square in 0..self.n * self.n {
            let number = tour
                .iter()
                .position(|visited| *visited == self.value(square))
                .map_or(0, |index| index + 1);
            text += &format!("{number:2}{}", if (square + 1) % self.n == 0 { "\n" } else { " " });
        }
        text.pop();
        text
    }
}
