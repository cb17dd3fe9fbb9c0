use rustc_hash::FxHashMap;

use super::goal::STRIDE;
use crate::search::{Call, Kind, Problem, Search, Totals};

/// Just under the load at which a table of 65,536 slots grows.
const CAPACITY: usize = 57_000;

/// The totals of the heaviest subtrees seen so far, in bounded memory.
pub(crate) struct Memo {
    subtrees: FxHashMap<u128, Totals>,
    /// Subtrees with fewer steps are walked again, not kept. It doubles when the table fills.
    min_steps: u64,
}

impl Default for Memo {
    fn default() -> Self {
        Self { subtrees: FxHashMap::default(), min_steps: 8 }
    }
}

impl Memo {
    /// Takes one step of a walk that skips nothing, and so has no use for light subtrees.
    #[inline(always)]
    pub fn stride<P: Problem + ?Sized>(&mut self, search: &mut Search<P>) -> Option<Kind> {
        self.advance(search, 1024)
    }

    /// Takes one step, and remembers the subtree that it finishes if that has `min_steps`.
    #[inline(always)]
    pub fn advance<P: Problem + ?Sized>(
        &mut self,
        search: &mut Search<P>,
        min_steps: u64,
    ) -> Option<Kind> {
        let kind = search.advance()?;
        if kind == Kind::Return {
            let before = search.frames.last()?.before;
            if search.counts.steps - before.steps >= self.min_steps.max(min_steps) {
                self.keep_current(search, before);
            }
        }
        Some(kind)
    }

    /// The totals of the upcoming call, and the work spent on finding them, in steps.
    pub fn upcoming<P: Problem + ?Sized>(&mut self, search: &Search<P>) -> Option<(Totals, u64)> {
        // Without undo a subtree changes the shared state, so it has to be walked.
        let call = search.upcoming().filter(|_| search.undoes())?;
        let key = key(search, call, search.counts);
        if let Some(&totals) = self.subtrees.get(&key) {
            return Some((totals, 1));
        }
        let totals = search.mistake.is_none().then(|| search.problem.count(call))??;
        self.keep(key, totals);
        Some((totals, totals.calls.min(STRIDE)))
    }

    #[inline(never)]
    fn keep_current<P: Problem + ?Sized>(&mut self, search: &Search<P>, before: Totals) {
        self.keep(key(search, search.call(), before), search.counts - before);
    }

    fn keep(&mut self, key: u128, totals: Totals) {
        while self.subtrees.len() >= CAPACITY {
            self.min_steps *= 2;
            self.subtrees.retain(|_, kept| kept.steps >= self.min_steps);
        }
        if totals.steps >= self.min_steps {
            self.subtrees.insert(key, totals);
        }
    }
}

/// A call is known by its shape or, failing that, by the step at which it begins.
fn key<P: Problem + ?Sized>(search: &Search<P>, call: Call, before: Totals) -> u128 {
    match search.problem.shape(call) {
        Some(shape) if search.mistake.is_none() => shape << 1,
        _ => u128::from(before.steps) << 1 | 1,
    }
}
