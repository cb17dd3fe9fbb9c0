use super::Counter;
use crate::search::{Model, Path, Plain, Problem, Report, Score, Subtree, Totals, Typed, Value};

/// Ways to total a subtree without walking it. They only make counting and seeking faster.
///
/// ```
/// use backtrack_viz::search::{Report, Typed};
/// use backtrack_viz::timeline::Shortcuts;
/// use backtrack_viz::{Path, Problem, Run, Search, Value};
///
/// #[derive(Clone)]
/// struct Bits;
///
/// impl Problem for Bits {
///     type Choice = bool;
///
///     fn is_solution(&self, path: Path<bool>) -> bool {
///         path.len() == 40
///     }
///
///     fn choices(&self, _: Path<bool>) -> impl IntoIterator<Item = bool> {
///         [false, true]
///     }
/// }
///
/// impl Report for Bits {
///     fn value(&self, bit: bool) -> Value {
///         bit.into()
///     }
/// }
///
/// impl Shortcuts for Bits {
///     fn memo_key(&self, path: Path<bool>) -> Option<u128> {
///         Some(path.len() as u128)
///     }
/// }
///
/// let search = Search::of(Box::new(Typed::new(Bits)));
/// assert_eq!(Run::new(search).totals().solutions, 1 << 40);
/// ```
pub trait Shortcuts: Report {
    /// A key for caching this call's [`Totals`]. Two calls may have the same key only if their
    /// subtrees have equal totals. The top bit is ignored. Keys are not used once there is a best
    /// score.
    fn memo_key(&self, _path: Path<Self::Choice>) -> Option<u128> {
        None
    }

    /// The totals of this call's subtree, where the problem can find them in about a millisecond.
    /// A problem with scores also brings `best` up to date.
    fn count(&self, _path: Path<Self::Choice>, _best: &mut Option<Score>) -> Option<Totals> {
        None
    }

    /// The same totals, from walking the subtree with no events. Only built-in problems can do that.
    fn count_by_walking(
        &self,
        _path: Path<Self::Choice>,
        _counter: &mut Counter,
    ) -> Option<Totals> {
        None
    }
}

impl<P: Problem<Choice: Into<Value>>> Shortcuts for Plain<P> {}

/// A [`Model`] with its [`Shortcuts`], applied to the innermost call.
pub trait Skippable: Model {
    /// See [`Shortcuts::memo_key`].
    fn memo_key(&self) -> Option<u128>;

    /// See [`Shortcuts::count`].
    fn count(&self, best: Option<Score>) -> Option<Subtree>;

    /// See [`Shortcuts::count_by_walking`].
    fn count_by_walking(&self, counter: &mut Counter) -> Option<Totals>;
}

impl<P: Shortcuts> Skippable for Typed<P> {
    fn memo_key(&self) -> Option<u128> {
        self.problem().memo_key(self.innermost())
    }

    fn count(&self, mut best: Option<Score>) -> Option<Subtree> {
        let totals = self.problem().count(self.innermost(), &mut best)?;
        Some(Subtree { totals, best })
    }

    fn count_by_walking(&self, counter: &mut Counter) -> Option<Totals> {
        self.problem().count_by_walking(self.innermost(), counter)
    }
}
