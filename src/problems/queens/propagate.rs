//! N-Queens as a constraint problem: each row is a variable, and its values are the columns.

use super::{Column, Queens};
use crate::problems::propagation::{Clash, Puzzle, Variables};
use crate::scene::{CellMark, Grid, Illustrated, Picture, StateForm};
use crate::search::{Report, Value};

impl Puzzle for Queens {
    fn clash(&self, row: usize, other: usize) -> Clash {
        // From the lower row the line is followed up, and from the upper one down.
        let shifts = self.board.lines().iter().map(|line| line.above(0, row.wrapping_sub(other)));
        Clash::of_differences(shifts.map(usize::cast_signed))
    }

    /// The first queen and her mirror image have equal totals.
    fn shared_key(&self, answer: &[usize], blanks: Variables) -> Option<u128> {
        (blanks.trailing_zeros() == 1).then(|| answer[0].min(self.n - 1 - answer[0]) as u128)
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
