//! The catalog entry of N-Queens, which builds the variant that the settings ask for.

use std::rc::Rc;

use super::board::{Board, Line, MAX_SIZE, Method};
use super::late::{self, LateTest};
use super::{Column, Queens};
use crate::parse::{Error, Fault, Field};
use crate::problems::entry::{NO_COPY, NO_RETURN, NO_UNDO, grow_n};
use crate::problems::propagation::{NO_RESTORE, PROPAGATE, Strategy};
use crate::problems::{Entry, Inputs, Instance, Mistake};
use crate::scene::variable;

/// The listings' -1, for a row with no queen.
const NO_COLUMN: Column = Column::MAX;

const N: Field = Field::whole("n", "4", 0, MAX_SIZE as u64);
const CHECK: Field =
    Field::method("check", &["scan", "map", "sets"]).replaced_by(&["late", "forward", "arc"]);
const TEST: Field = Field::keyword("test", &["early", "late"])
    .advanced()
    .strategy()
    .replaced_by(&["forward", "arc"]);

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
    let (queens, variables) =
        (Queens { n, board: Board::new(n, method, lines) }, vec![variable("n", n)]);
    if strategy.propagates {
        return Ok(strategy.search(Rc::new(queens), vec![NO_COLUMN; n], NO_COLUMN, n, variables));
    }
    if !is_late {
        return Ok(Instance::new(queens, variables));
    }
    if n > late::MAX_SIZE {
        let message = format!(
            "with test=late it may be at most {}, or the steps are too many to count",
            late::MAX_SIZE
        );
        return Err(inputs.refuse(&N, Fault::unsuitable("late", &message, [late::MAX_SIZE.into()])));
    }
    Ok(Instance::new(LateTest::new(n, lines), variables))
}
