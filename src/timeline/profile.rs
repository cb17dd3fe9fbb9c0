use std::mem;

use serde::Serialize;

use super::{Deadline, Goal, Run, Skippable, travel};
use crate::search::{Score, Search};

/// One column of the timeline's chart. It summarises a range of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Column {
    /// The least depth in the range.
    pub shallowest: usize,
    /// The greatest depth seen. Skipped subtrees may go deeper.
    pub deepest: usize,
    /// The number of solutions in the range.
    pub solutions: u64,
    /// The [amount](Score::amount) of the best so far at its end, in a problem that asks for the best.
    pub best: Option<i64>,
}

impl Column {
    const EMPTY: Self = Self { shallowest: usize::MAX, deepest: 0, solutions: 0, best: None };
}

/// A chart of depth over time, for the part of a run that has been counted. It is built
/// incrementally.
pub struct Profile<M: ?Sized> {
    cursor: Search<M>,
    width: u64,
    unfinished: Column,
    /// The number of steps that all the columns cover together.
    pub steps: u64,
    /// The columns so far, from the left.
    pub columns: Vec<Column>,
}

impl<M: Skippable + ?Sized> Profile<M> {
    /// Begins a profile with `width` columns, or with one for each step if that is fewer.
    pub fn new(run: &Run<M>, width: u64) -> Self {
        let steps = run.known().steps;
        Self {
            cursor: run.start().clone(),
            width: width.min(steps),
            unfinished: Column::EMPTY,
            steps,
            columns: Vec::new(),
        }
    }

    /// Adds columns until the deadline, and returns whether all are there.
    pub fn extend(&mut self, run: &mut Run<M>, timed_out: Deadline) -> bool {
        for number in self.columns.len() as u64 + 1..=self.width {
            let end =
                self.steps / self.width * number + self.steps % self.width * number / self.width;
            let (found, column) = (self.cursor.counts().solutions, &mut self.unfinished);
            let is_whole =
                travel(&mut self.cursor, run.memo(), &Goal::Step(end), timed_out, &mut |depth| {
                    column.shallowest = column.shallowest.min(depth);
                    column.deepest = column.deepest.max(depth);
                });
            column.solutions += self.cursor.counts().solutions - found;
            column.best = self.cursor.best().map(Score::amount);
            if is_whole {
                self.columns.push(mem::replace(column, Column::EMPTY));
            }
            if !is_whole || timed_out() {
                break;
            }
        }
        self.columns.len() as u64 == self.width
    }
}
