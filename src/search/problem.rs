use dyn_clone::DynClone;

use super::{Reason, Totals, Value};

/// A candidate, numbered as the problem likes: an index, a column, a square.
pub type Choice = usize;

/// What one call of the recursive function can see.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// How many calls are above this one.
    pub depth: usize,
    /// What the caller passed down, such as `start` in combinations.
    pub argument: usize,
    /// The path that all calls share: one [entry](Problem::entry) for each choice made.
    pub path: &'a [usize],
}

/// The parts of the textbook template. The search supplies the rest, the path included:
///
/// ```text
/// backtrack():
///     if is_solution(): record the path; return
///     for choice in choices():
///         if check(choice) fails: continue
///         choose(choice); backtrack(); undo(choice)
/// ```
///
/// Every method must be deterministic, and `undo` must exactly reverse `choose`: seeking relies
/// on both. Derive `Clone` to meet the `DynClone` bound.
pub trait Problem: DynClone {
    /// The end condition.
    fn is_solution(&self, call: Call) -> bool;

    /// Appends the choice list of this call to `list`, in the order to try it.
    fn choices(&self, call: Call, list: &mut Vec<Choice>);

    /// Tests a candidate, adding the comparisons that it made to `cost`.
    fn check(&self, _call: Call, _choice: Choice, _cost: &mut u32) -> Result<(), Reason> {
        Ok(())
    }

    /// Applies a choice to whatever the problem keeps beside the path, and returns the
    /// [argument](Call::argument) of the next call.
    fn choose(&mut self, _call: Call, _choice: Choice) -> usize {
        0
    }

    /// Reverses [`choose`](Self::choose).
    fn undo(&mut self, _call: Call, _choice: Choice) {}

    /// The [argument](Call::argument) of the root call.
    fn root_argument(&self) -> usize {
        0
    }

    /// Whether a call returns once it has recorded a solution. Subsets go on to their loop.
    fn returns_after_solution(&self) -> bool {
        true
    }

    /// What taking this candidate now would put on the path.
    fn entry(&self, choice: Choice) -> usize {
        choice
    }

    /// An entry as the learner knows it.
    fn value(&self, entry: usize) -> Value {
        entry.into()
    }

    /// The entries that a solution records.
    fn result(&self, call: Call) -> Vec<usize> {
        call.path.to_vec()
    }

    /// A key that two calls share only if their subtrees have equal [`Totals`], so that one is
    /// counted for all. Its top bit is ignored.
    fn shape(&self, _call: Call) -> Option<u128> {
        None
    }

    /// The totals of this call's subtree, where the problem can find them in about a millisecond.
    fn count(&self, _call: Call) -> Option<Totals> {
        None
    }
}
