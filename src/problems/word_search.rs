//! Every way to trace a word through neighbouring cells, using none twice.

use super::entry::{NO_COPY, NO_UNDO};
use super::grid_walk::{GridWalk, NO_UNMARK, NO_VISITED_CHECK, Route, filled};
use super::{Entry, Inputs, Instance};
use crate::parse::{self, Error, Field, Form};
use crate::scene::variable;

const GRID: Field = Field::new("grid", "HEN ERA", Form::Letters);
const WORD: Field = Field::new("word", "HERE", Form::Word).also_called("target 单词");

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_UNMARK, NO_VISITED_CHECK, NO_COPY],
    presets: &[
        ("classic", "grid=ABCE SFCS ADEE&word=ABCCED"),
        ("twice", "grid=ABCE SFCS ADEE&word=ABCB"),
        ("worst", "grid=AAAA AAAA AAAA AAAA&word=AAAAAAAAAB"),
    ],
    // The worst case: every step fits.
    growth: Some(|size| format!("grid={}&word={}", filled("A", size), "A".repeat(size))),
    ..Entry::new("word-search", &[GRID, WORD], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let board = inputs.read(&GRID, parse::letter_grid)?;
    let word = inputs.read(&WORD, parse::grid_word)?;
    let is_ascii = board.cells.iter().chain(&word).all(char::is_ascii);
    let variables = vec![
        variable("grid", board.by_row(parse::spelled)),
        variable("word", parse::spelled(&word)),
        // A C++ string is bytes, so that listing keeps other letters apart.
        variable("cells", board.by_row(parse::apart)),
        variable("letters", parse::apart(&word)),
    ];
    let walk = GridWalk::new(board, Route::Word(word.into()), inputs);
    Ok(Instance::new(walk, variables).flag("unicode", !is_ascii))
}
