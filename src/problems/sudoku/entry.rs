//! The catalog entry of sudoku, which builds the variant that the settings ask for.

use std::rc::Rc;

use super::{BLANK, Fill, Sudoku};
use crate::parse::{self, Error, Fault, Field, Form};
use crate::problems::entry::{NO_COPY, NO_UNDO};
use crate::problems::propagation::{NO_RESTORE, PROPAGATE, Strategy};
use crate::problems::{Entry, Inputs, Instance};
use crate::scene::variable;
use crate::search::Value;

const GRID: Field = Field::new("grid", "..4. .4.3 ...2 2134", Form::Grid);
const ORDER: Field = Field::keyword("order", &["first", "fewest"]).strategy();

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RESTORE],
    presets: &[
        ("blank", "grid=.... .... .... ...."),
        ("six", "grid=.2.4.6 4...23 2.1.6. .6.2.1 31...5 6.5.1."),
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
    let givens = inputs.read(&GRID, parse::digit_grid)?;
    let fewest = inputs.keyword(&ORDER)? == "fewest";
    let strategy = Strategy::read(inputs, fewest)?;
    let mut sudoku = Sudoku::blank(&givens, fewest);
    let size = sudoku.size;
    for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != BLANK) {
        if let Some((_, other)) = sudoku.clash(Fill { cell, digit }) {
            return Err(inputs.refuse(&GRID, clashing_givens(digit, [other, cell], size)));
        }
        sudoku.write(Fill { cell, digit });
    }
    let variables = vec![
        variable("grid", givens.iter().copied().collect::<Value>()),
        variable("size", size),
        variable("height", size / sudoku.box_width),
        variable("width", sudoku.box_width),
    ];
    if strategy.propagates {
        return Ok(strategy.search(Rc::new(sudoku), givens, BLANK, size, variables));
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
