use std::ops::Deref;

use super::{Reason, Score};

/// The parts of the textbook template. The search supplies the rest, the path included:
///
/// ```text
/// backtrack(path):
///     if is_solution(path): record the path; return
///     for choice in choices(path):
///         if check(path, choice) fails: continue
///         choose(choice); backtrack(path + choice); undo(choice)
/// ```
///
/// Every method must be deterministic, and `undo` must exactly reverse `choose`: seeking relies
/// on both.
pub trait Problem: Clone {
    /// A candidate: a column, an index, a move.
    type Choice: Copy;

    /// The end condition.
    fn is_solution(&self, path: Path<Self::Choice>) -> bool;

    /// The choice list, in the order to try it.
    fn choices(&self, path: Path<Self::Choice>) -> impl IntoIterator<Item = Self::Choice>;

    /// Says why a candidate may not extend the path. By default, every one may.
    fn check(&self, _path: Path<Self::Choice>, _choice: Self::Choice) -> Result<(), Reason> {
        Ok(())
    }

    /// Whether a rejection for this reason ends the loop, as `break` does. By default the loop goes
    /// on to the next candidate.
    fn ends_loop(&self, _reason: &Reason) -> bool {
        false
    }

    /// Updates the problem's own state for a choice, such as a board. The choice is not on the path
    /// yet.
    fn choose(&mut self, _path: Path<Self::Choice>, _choice: Self::Choice) {}

    /// Reverses [`choose`](Self::choose). The choice is off the path again.
    fn undo(&mut self, _path: Path<Self::Choice>, _choice: Self::Choice) {}

    /// For a problem that asks for the best: how good a complete path is. The search keeps the best
    /// so far, and records a path only if it beats that.
    fn score(&self, _path: Path<Self::Choice>) -> Option<Score> {
        None
    }

    /// For branch and bound: the best score that any solution could have after this choice. A
    /// candidate that has passed the check is still rejected unless its bound beats the best so
    /// far.
    fn bound(&self, _path: Path<Self::Choice>, _choice: Self::Choice) -> Option<Score> {
        None
    }
}

/// The choices that have been made and not undone. It dereferences to a slice.
#[derive(Clone, Copy, Debug)]
pub struct Path<'a, C> {
    pub(super) shared: &'a [C],
    pub(super) lineage: &'a [C],
}

impl<'a, C: Copy> Path<'a, C> {
    /// The first `depth` of these choices, in a search that undoes every choice.
    #[inline(always)]
    pub(crate) fn of(choices: &'a [C], depth: usize) -> Self {
        let path = &choices[..depth];
        Self { shared: path, lineage: path }
    }

    /// The same slice as dereferencing gives, but with the longer lifetime `'a`.
    pub fn shared(&self) -> &'a [C] {
        self.shared
    }

    /// The choices that led from the root to this call. They are the same as the path, unless
    /// [`Bug::NoUndo`](super::Bug::NoUndo) has left old choices on the path. Use them to work out
    /// what a program would pass as arguments, since a missing undo does not affect those.
    pub fn lineage(&self) -> &'a [C] {
        self.lineage
    }

    /// How many calls are above this one.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.lineage.len()
    }

    /// The choice that led to this call; `None` at the root.
    #[inline(always)]
    pub fn last_choice(&self) -> Option<C> {
        self.lineage.last().copied()
    }
}

impl<C> Deref for Path<'_, C> {
    type Target = [C];

    #[inline(always)]
    fn deref(&self) -> &[C] {
        self.shared
    }
}
