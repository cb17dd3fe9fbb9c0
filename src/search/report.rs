use std::ops::Range;

use super::{Path, Problem, Reason, Score, Scripted, Value, join};

/// A result that borrows its values: a table of values, and the result as indices into that table.
pub type BorrowedResult<'a> = (&'a [Value], &'a [usize]);

/// Converts a problem's choices and results to the values that events carry.
pub trait Report: Problem {
    /// Whether a call returns once it has recorded a solution. Subsets go on to their loop.
    const RETURNS_AT_SOLUTION: bool = true;
    /// Whether two results that differ only in order are the same result.
    const IGNORES_ORDER: bool = false;

    /// The value to show for a choice. For example, if a choice is an index, this is the item at
    /// that index.
    fn value(&self, choice: Self::Choice) -> Value;

    /// What a solution records. By default, the path.
    fn result(&self, path: Path<Self::Choice>) -> Vec<Value> {
        path.iter().map(|&choice| self.value(choice)).collect()
    }

    /// The same result in borrowed form, if the problem can give one. It saves copying the values.
    fn borrowed_result<'a>(&'a self, _path: Path<'a, Self::Choice>) -> Option<BorrowedResult<'a>> {
        None
    }

    /// A score as the reader knows it. A problem with decimals counts in whole tenths or hundredths,
    /// and converts back here.
    fn amount(&self, score: Score) -> Value {
        score.amount().into()
    }

    /// A result as text to read and copy.
    fn describe(&self, result: &[Value]) -> String {
        format!("[{}]", join(result, ", "))
    }

    /// Brings a listed candidate up to date just before it is tried. This only matters if a
    /// candidate holds a copy of some shared state, and a missing undo has changed that state.
    fn refresh(&self, choice: Self::Choice) -> Self::Choice {
        choice
    }

    /// Every choice list of the whole search, if they are known in advance. The search then reads
    /// its candidates from this table, and never calls [`choices`](Problem::choices).
    fn script(&self) -> Option<&[Scripted<Self::Choice>]> {
        None
    }

    /// Where a call's choice list lies in the [`script`](Self::script).
    fn scripted_list(&self, _path: Path<Self::Choice>) -> Range<usize> {
        0..0
    }
}

/// Adapts a bare [`Problem`] to [`Report`], by converting each choice directly to a value.
#[derive(Clone)]
pub struct Plain<P>(pub(super) P);

impl<P: Problem> Problem for Plain<P> {
    type Choice = P::Choice;

    fn is_solution(&self, path: Path<P::Choice>) -> bool {
        self.0.is_solution(path)
    }

    fn choices(&self, path: Path<P::Choice>) -> impl IntoIterator<Item = P::Choice> {
        self.0.choices(path)
    }

    fn check(&self, path: Path<P::Choice>, choice: P::Choice) -> Result<(), Reason> {
        self.0.check(path, choice)
    }

    fn ends_loop(&self, reason: &Reason) -> bool {
        self.0.ends_loop(reason)
    }

    fn choose(&mut self, path: Path<P::Choice>, choice: P::Choice) {
        self.0.choose(path, choice);
    }

    fn undo(&mut self, path: Path<P::Choice>, choice: P::Choice) {
        self.0.undo(path, choice);
    }

    fn score(&self, path: Path<P::Choice>) -> Option<Score> {
        self.0.score(path)
    }

    fn bound(&self, path: Path<P::Choice>, choice: P::Choice) -> Option<Score> {
        self.0.bound(path, choice)
    }
}

impl<P: Problem<Choice: Into<Value>>> Report for Plain<P> {
    fn value(&self, choice: P::Choice) -> Value {
        choice.into()
    }
}
