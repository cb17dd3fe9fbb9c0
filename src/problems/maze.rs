//! Every path through a maze that visits no cell twice.

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::grid_walk::{GridWalk, NO_UNMARK, Route, filled};
use super::{Entry, Inputs, Instance};
use crate::parse::{self, Error, Fault, Field, Form};
use crate::scene::variable;

const GRID: Field = Field::new("grid", "S... .#.# ..E#", Form::Maze);

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_UNMARK, NO_COPY, NO_RETURN],
    presets: &[
        ("dead-ends", "grid=S..#... .#...#. .####.. ...#..# .#.#.## .#....E"),
        ("walled-in", "grid=S..# ..#. .#.E"),
        ("open", "grid=S.... ..... ..... ..... ....E"),
    ],
    // No walls, from corner to corner.
    growth: Some(|size| format!("grid={}", filled("0", size))),
    ..Entry::new("maze", &[GRID], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let board = inputs.read(&GRID, parse::maze)?;
    let only = |letter| the_only(letter, &board.cells).map_err(|fault| inputs.refuse(&GRID, fault));
    let (start, exit) = (only('S')?, only('E')?);
    let variables = vec![
        variable("grid", board.by_row(parse::spelled)),
        variable("row", start / board.columns),
        variable("col", start % board.columns),
    ];
    Ok(Instance::new(GridWalk::new(board, Route::Maze { start, exit }, inputs), variables))
}

fn the_only(letter: char, cells: &[char]) -> Result<usize, Fault> {
    let found = cells.iter().filter(|&&cell| cell == letter).count();
    cells.iter().position(|&cell| cell == letter).filter(|_| found == 1).ok_or_else(|| {
        let message = format!("it needs exactly one {letter}, and has {found}");
        Fault::unsuitable("one-of", &message, [letter.into(), found.into()])
    })
}
