//! N-Queens as a constraint problem: each row is a variable, and its values are the columns.

use super::{Column, Queens};
use crate::problems::propagation::{Domain, Puzzle};
use crate::scene::{CellMark, Grid, Illustrated, Picture, StateForm};
use crate::search::{Report, Value};

impl Puzzle for Queens {
    fn clashes(&self, row: usize, col: Column, other: usize) -> Domain {
        // From the lower row the line is followed up, and from the upper one down.
        let attacked =
            self.board.lines().iter().map(|line| line.above(col, row.wrapping_sub(other)));
        attacked.filter(|&c| c < self.n).fold(0, |all, c| all | 1 << c)
    }

    fn picture(&self, answer: &[usize], _: Option<usize>) -> Picture {
        Picture::Grid(self.chessboard(|row, col| (answer[row] == col).then_some(CellMark::Queen)))
    }

    fn spot(&self, row: usize, col: Column) -> usize {
        row * self.n + col
    }

    fn forms(&self, answer: &[usize]) -> Vec<StateForm> {
        let columns: Vec<_> = answer.iter().copied().take_while(|&col| col < self.n).collect();
        super::view::forms(Puzzle::picture(self, answer, None), &columns)
    }

    fn name(&self, row: usize) -> Value {
        row.into()
    }

    fn describe_result(&self, columns: &[Value]) -> String {
        self.describe(columns)
    }

    fn result_board(&self, columns: &[Value]) -> Option<Grid> {
        Illustrated::result_board(self, columns)
    }
}
