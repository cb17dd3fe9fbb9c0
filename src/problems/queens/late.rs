//! Generate and test: try every way to put a queen in each row, and check only full boards.

use super::board::{Board, Line, Method};
use super::count::Attacks;
use super::{Column, Queens};
use crate::problems::cost_of;
use crate::scene::{
    Conflict, EndCondition, Grid, Illustrated, Portrait, Scene, Subproblem, Term, Trial, Variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::Shortcuts;

/// A larger board has more steps than JavaScript can count exactly.
pub const MAX_SIZE: usize = 13;

/// N-Queens without pruning.
#[derive(Clone)]
pub struct LateTest {
    /// Holds and draws the queens. Its board checks no lines, so it shows no square as attacked.
    queens: Queens,
    /// The lines that the test of a full board looks along.
    lines: &'static [Line],
}

impl LateTest {
    pub fn new(n: usize, lines: &'static [Line]) -> Self {
        Self { queens: Queens { n, board: Board::new(n, Method::Scan, &[]) }, lines }
    }

    fn is_full(&self, path: Path<Column>) -> bool {
        path.depth() == self.queens.n
    }

    /// Whether no two of the queens in the rows above this call attack each other.
    fn is_valid(&self, path: Path<Column>) -> bool {
        self.first_attack(&path[..path.depth()], &mut 0).is_none()
    }

    /// The rows of the first two queens that attack each other: the upper, then the lower.
    /// The comparisons are added to `cost`.
    fn first_attack(&self, columns: &[Column], cost: &mut u32) -> Option<[usize; 2]> {
        for (row, &col) in columns.iter().enumerate() {
            for (upper_row, &upper_col) in columns[..row].iter().enumerate() {
                for line in self.lines {
                    *cost += 1;
                    if line.above(col, row - upper_row) == upper_col {
                        return Some([upper_row, row]);
                    }
                }
            }
        }
        None
    }
}

impl Problem for LateTest {
    type Choice = Column;

    fn is_solution(&self, path: Path<Column>) -> bool {
        self.is_full(path) && self.is_valid(path)
    }

    fn choices(&self, path: Path<Column>) -> impl IntoIterator<Item = Column> {
        if self.is_full(path) { 0..0 } else { 0..self.queens.n }
    }

    fn choose(&mut self, path: Path<Column>, col: Column) {
        self.queens.choose(path, col);
    }

    fn undo(&mut self, path: Path<Column>, col: Column) {
        self.queens.undo(path, col);
    }
}

impl Report for LateTest {
    fn value(&self, col: Column) -> Value {
        col.into()
    }

    fn describe(&self, columns: &[Value]) -> String {
        self.queens.describe(columns)
    }
}

impl Shortcuts for LateTest {
    /// The subtree is a complete tree, and has the same solutions as the pruned one.
    fn count(&self, path: Path<Column>, _: &mut Option<Score>) -> Option<Totals> {
        let n = self.queens.n;
        let rows = n - path.len();
        let solutions =
            if self.is_valid(path) { Attacks::of(&path).count(n, rows)?.solutions } else { 0 };
        let calls = (0..rows).fold(1, |below, _| 1 + n as u64 * below);
        Some(Totals::of_subtree(calls, 0, solutions))
    }
}

impl Illustrated for LateTest {
    fn scene(&self, path: Path<Column>) -> Scene {
        let end = EndCondition::all([
            Term::equal(path.depth(), self.queens.n),
            Term::Returned(self.is_valid(path)),
        ]);
        Scene { end, ..self.queens.scene(path) }
    }

    fn portrait(&self, path: Path<Column>) -> Portrait {
        self.queens.portrait(path)
    }

    fn subproblem(&self, path: Path<Column>, best: Option<Score>) -> Option<Subproblem> {
        // Once two queens clash, it no longer matters where any of them is.
        if self.is_valid(path) {
            self.queens.subproblem(path, best)
        } else {
            Some(Subproblem::of([path.depth()]))
        }
    }

    fn locals(&self, path: Path<Column>, col: Option<Column>) -> Vec<Variable> {
        self.queens.locals(path, col)
    }

    fn trial(&self, path: Path<Column>, col: Column, reason: Option<&Reason>) -> Trial {
        self.queens.trial(path, col, reason)
    }

    /// The test of a full board is charged to the choice that fills it.
    fn cost(&self, path: Path<Column>, col: Column) -> u32 {
        let n = self.queens.n;
        if path.depth() + 1 != n {
            return 0;
        }
        let columns = [&*path, &[col]].concat();
        cost_of(|cost| self.first_attack(&columns[..n], cost))
    }

    fn result_board(&self, columns: &[Value]) -> Option<Grid> {
        self.queens.result_board(columns)
    }

    fn conflict(&self, path: Path<Column>) -> Option<Conflict> {
        let n = self.queens.n;
        let rows = self.is_full(path).then(|| self.first_attack(&path[..n], &mut 0))??;
        let [culprit, spot] = rows.map(|row| row * n + path[row]);
        Some(Conflict { spot, culprit })
    }
}
