use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Skippable;
use super::goal::STEPS_PER_CLOCK_CHECK;
use crate::search::{Kind, Search, Subtree, Totals};

/// The cache is split into shards, because resizing or pruning one large table would take most of a
/// frame.
const SHARDS: usize = 16;
/// Just under the load at which a table of 4,096 slots grows.
const CAPACITY: usize = 3560;
const LARGE_SUBTREE: u64 = 1024;

/// A bounded cache of subtree totals. When it is full, it evicts the smallest subtrees.
pub(crate) struct Memo {
    tables: [FxHashMap<u128, Subtree>; SHARDS],
    /// Subtrees with fewer steps than this are not cached. It doubles when a table fills.
    min_steps: u64,
}

impl Default for Memo {
    fn default() -> Self {
        Self { tables: Default::default(), min_steps: 8 }
    }
}

impl Memo {
    /// Takes one step. If the step finishes a subtree, that subtree's totals are cached.
    pub fn advance<M: Skippable + ?Sized>(&mut self, search: &mut Search<M>) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps)
    }

    /// Like [`advance`](Self::advance), for a walk that skips nothing. It caches only the subtrees
    /// that are large enough to speed up a later seek.
    pub fn advance_quickly<M: Skippable + ?Sized>(
        &mut self,
        search: &mut Search<M>,
    ) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps.max(LARGE_SUBTREE))
    }

    /// Call this just after a `Choose`. Returns the totals of the call about to begin, if they are
    /// cached or can be counted directly. The second value is the work that this took, measured in
    /// steps.
    pub fn upcoming<M: Skippable + ?Sized>(
        &mut self,
        search: &Search<M>,
    ) -> Option<(Subtree, u64)> {
        // Without undo a subtree changes the shared state, so it has to be walked.
        if !search.undoes() {
            return None;
        }
        let key = key(search, search.counts());
        if let Some(&subtree) = self.tables[shard_of(key)].get(&key) {
            return Some((subtree, 1));
        }
        let subtree = search.bug().is_none().then(|| search.model().count(search.best()))??;
        self.insert(key, subtree);
        Some((subtree, subtree.totals.calls.min(STEPS_PER_CLOCK_CHECK)))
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
                self.insert(key(search, before), subtree);
            }
        }
        Some(kind)
    }

    fn insert(&mut self, key: u128, subtree: Subtree) {
        let table = &mut self.tables[shard_of(key)];
        while table.len() >= CAPACITY {
            // `min_steps` may have grown since this table was last pruned. Double it only if it
            // evicts nothing.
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

/// Picks a shard by the middle bits of the hash, since the hash table uses the lowest and the
/// highest.
fn shard_of(key: u128) -> usize {
    (FxBuildHasher.hash_one(key) >> 16) as usize % SHARDS
}

/// The cache key of the innermost call: the problem's memo key, or else the step at which the call
/// begins. A memo key is not valid in a run with a bug, or once a best score affects the pruning.
fn key<M: Skippable + ?Sized>(search: &Search<M>, before: Totals) -> u128 {
    match search.model().memo_key() {
        Some(key) if search.bug().is_none() && search.best().is_none() => key << 1,
        _ => u128::from(before.steps) << 1 | 1,
    }
}
