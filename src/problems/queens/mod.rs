//! N-Queens: place `n` queens on an `n` by `n` board so that no two attack each other.
//!
//! Each call places the queen of one row, so the depth of the path is the row to fill, and a choice
//! is a column. This file is the whole search. The modules below add what the player needs.

mod board; // Which squares are attacked.
mod count; // Totals for the timeline, without walking the tree.
mod entry; // The inputs, the mistakes and the examples.
mod late; // The variant that only tests full boards.
mod propagate; // The variant with constraint propagation.
mod view; // The picture, the variables and the results.

use self::board::Board;
pub use self::entry::ENTRY;
use crate::search::{Path, Problem, Reason};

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

    fn check(&self, path: Path<Column>, col: Column) -> Result<(), Reason> {
        match self.board.attacker_of(path.depth(), col) {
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
        self.board.remove(path.depth(), col);
    }
}
