use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Skippable;
use super::goal::STRIDE;
use crate::search::{Kind, Search, Subtree, Totals};

/// Several small tables, since growing or thinning one large one would take most of a frame.
const TABLES: usize = 16;
/// Just under the load at which a table of 4,096 slots grows.
const CAPACITY: usize = 3560;
const LARGE_SUBTREE: u64 = 1024;

/// The totals of the heaviest subtrees seen so far, in bounded memory.
pub(crate) struct Memo {
    tables: [FxHashMap<u128, Subtree>; TABLES],
    /// Subtrees with fewer steps are walked again, not kept. It doubles when a table fills.
    min_steps: u64,
}

impl Default for Memo {
    fn default() -> Self {
        Self { tables: Default::default(), min_steps: 8 }
    }
}

impl Memo {
    /// Takes one step, and remembers the subtree that it finishes.
    pub fn advance<M: Skippable + ?Sized>(&mut self, search: &mut Search<M>) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps)
    }

    /// The same for a walk that takes every step. It will not look anything up, so it only keeps
    /// the subtrees that are large enough to speed up a later seek.
    pub fn advance_quickly<M: Skippable + ?Sized>(
        &mut self,
        search: &mut Search<M>,
    ) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps.max(LARGE_SUBTREE))
    }

    /// Just after a `Choose`: the totals of the call to come, if they can be had without walking
    /// it, and the work that this took, in steps.
    pub fn upcoming<M: Skippable + ?Sized>(
        &mut self,
        search: &Search<M>,
    ) -> Option<(Subtree, u64)> {
        // Without undo a subtree changes the shared state, so it has to be walked.
        if !search.undoes() {
            return None;
        }
        let key = key(search, search.counts());
        if let Some(&subtree) = self.tables[table_of(key)].get(&key) {
            return Some((subtree, 1));
        }
        let subtree = search.bug().is_none().then(|| search.model().count(search.best()))??;
        self.keep(key, subtree);
        Some((subtree, subtree.totals.calls.min(STRIDE)))
    }

    fn advance_keeping<M: Skippable + ?Sized>(
        &mut self,
        search: &mut Search<M>,
        min_steps: u64,
    ) -> Option<Kind> {
        let kind = search.advance()?;
        if kind == Kind::Return {
            let before = search.frames().last()?.before();
            if search.counts().steps - before.steps >= min_steps {
                let subtree = Subtree { totals: search.counts() - before, best: search.best() };
                self.keep(key(search, before), subtree);
            }
        }
        Some(kind)
    }

    fn keep(&mut self, key: u128, subtree: Subtree) {
        let table = &mut self.tables[table_of(key)];
        while table.len() >= CAPACITY {
            // Another table may have raised the bar already.
            if table.values().all(|kept| kept.totals.steps >= self.min_steps) {
                self.min_steps *= 2;
            }
            table.retain(|_, kept| kept.totals.steps >= self.min_steps);
        }
        if subtree.totals.steps >= self.min_steps {
            table.insert(key, subtree);
        }
    }
}

/// A table itself uses the lowest and the highest bits of the hash.
fn table_of(key: u128) -> usize {
    (FxBuildHasher.hash_one(key) >> 16) as usize % TABLES
}

/// The innermost call is known by its shape or, failing that, by the step at which it begins.
/// Shapes describe the correct problem, so a buggy run has none, and they know nothing of a best so far.
fn key<M: Skippable + ?Sized>(search: &Search<M>, before: Totals) -> u128 {
    match search.model().shape() {
        Some(shape) if search.bug().is_none() && search.best().is_none() => shape << 1,
        _ => u128::from(before.steps) << 1 | 1,
    }
}
