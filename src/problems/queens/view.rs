//! How the player shows N-Queens.

use super::count::Attacks;
use super::{Column, Queens};
use crate::problems::locals;
use crate::scene::{
    CellMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, StateForm, Subproblem,
    Token, Trial, Variable,
};
use crate::search::{Path, Reason, Report, Score, Value};

impl Queens {
    /// The chessboard, with the `mark` of each row and column.
    pub(super) fn chessboard(&self, mark: impl Fn(usize, Column) -> Option<CellMark>) -> Grid {
        let cell = |square: usize| Some(mark(square / self.n, square % self.n)?.on(square));
        Grid::chessboard(self.n, (0..self.n * self.n).filter_map(cell).collect())
    }

    /// Whether a result can be drawn. A mistake may leave it empty, or with too many queens.
    fn fits_board(&self, columns: &[Value]) -> bool {
        (1..=self.n).contains(&columns.len())
    }
}

impl Report for Queens {
    fn value(&self, col: Column) -> Value {
        col.into()
    }

    fn describe(&self, columns: &[Value]) -> String {
        if !self.fits_board(columns) {
            return Value::from(columns.to_vec()).to_string();
        }
        let row = |queen: &Value| {
            (0..self.n).map(|col| if *queen == col.into() { 'Q' } else { '.' }).collect()
        };
        columns.iter().map(row).collect::<Vec<String>>().join("\n")
    }
}

impl Illustrated for Queens {
    fn scene(&self, path: Path<Column>) -> Scene {
        let grid = self.chessboard(|row, col| {
            if self.board.has_queen(row, col) {
                return Some(CellMark::Queen);
            }
            let is_ruled_out = row >= path.depth() && self.board.attacker_of(row, col).is_some();
            is_ruled_out.then_some(CellMark::Threatened)
        });
        let end = EndCondition::equal(path.depth(), self.n);
        Scene { memory: self.board.memory(), ..Scene::new(Picture::Grid(grid), end) }
    }

    fn portrait(&self, path: Path<Column>) -> Portrait {
        let queen = |row, col| self.board.has_queen(row, col).then_some(CellMark::Queen);
        Portrait::of(forms(Picture::Grid(self.chessboard(queen)), &path)).deciding(path.depth())
    }

    fn subproblem(&self, path: Path<Column>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of(Attacks::of(&path).on_board(self.n)))
    }

    fn locals(&self, path: Path<Column>, col: Option<Column>) -> Vec<Variable> {
        locals(&[("row", path.depth())], "col", col)
    }

    fn trial(&self, path: Path<Column>, col: Column, reason: Option<&Reason>) -> Trial {
        let attacker =
            reason.and_then(|reason| Some(reason.fact("row")? * self.n + reason.fact("column")?));
        Trial::at(path.depth() * self.n + col).blaming(attacker)
    }

    fn cost(&self, path: Path<Column>, col: Column) -> u32 {
        self.board.cost_of_check(path.depth(), col)
    }

    fn result_board(&self, columns: &[Value]) -> Option<Grid> {
        let queen =
            |row: usize, col: Column| (*columns.get(row)? == col.into()).then_some(CellMark::Queen);
        self.fits_board(columns).then(|| self.chessboard(queen))
    }
}

/// A node of the tree shows its board, or in short the columns of its queens.
pub(super) fn forms(board: Picture, columns: &[Column]) -> Vec<StateForm> {
    let tiles = StateForm::row(columns.iter().map(|col| Token::tile(col.to_string(), None)));
    StateForm::of_picture(board).into_iter().chain([tiles.explained("columns")]).collect()
}
