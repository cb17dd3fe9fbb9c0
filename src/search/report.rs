use std::ops::Range;

use super::{Path, Problem, Reason, Score, Scripted, Value, join};

/// Some values, and for each entry of a result, its position among them.
pub type LentResult<'a> = (&'a [Value], &'a [usize]);

/// How a problem's choices and results appear in events, where they are not simply themselves.
pub trait Report: Problem {
    /// Whether a call returns once it has recorded a solution. Subsets go on to their loop.
    const RETURNS_AT_SOLUTION: bool = true;
    /// Whether two results that differ only in order are the same result.
    const IGNORES_ORDER: bool = false;

    /// A choice as the learner knows it: the item, say, where the choice is its index.
    fn value(&self, choice: Self::Choice) -> Value;

    /// What a solution records. By default, the path.
    fn result(&self, path: Path<Self::Choice>) -> Vec<Value> {
        path.iter().map(|&choice| self.value(choice)).collect()
    }

    /// The same result as a list of values and positions in it, if the problem has those at hand.
    /// Then iterating copies no values.
    fn lent_result<'a>(&'a self, _path: Path<'a, Self::Choice>) -> Option<LentResult<'a>> {
        None
    }

    /// A result as text to read and copy.
    fn describe(&self, result: &[Value]) -> String {
        format!("[{}]", join(result, ", "))
    }

    /// A candidate as it is when its turn comes. Only one that quotes the shared state can differ
    /// from what was listed, and only when an undo is missing.
    fn refresh(&self, choice: Self::Choice) -> Self::Choice {
        choice
    }

    /// Every choice list of the whole search, if the problem has them at hand. The search then
    /// reads its candidates there, and never calls [`choices`](Problem::choices).
    fn script(&self) -> Option<&[Scripted<Self::Choice>]> {
        None
    }

    /// Where a call's choice list lies in the [`script`](Self::script).
    fn scripted_list(&self, _path: Path<Self::Choice>) -> Range<usize> {
        0..0
    }
}

/// A problem with nothing but the template: its choices are their own values.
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
