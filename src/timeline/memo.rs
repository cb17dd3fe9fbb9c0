use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::counter::MIN_CALLS_WITHOUT_KEY;
use super::{Allowance, Counter, Skippable};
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
    /// The greatest depth at which the [`Counter`] has cached a subtree by its memo key. It looks for none below that.
    pub(super) deepest_keyed: usize,
    /// The calls in which the latest unfinished count stopped, by number, the innermost first.
    unfinished: Vec<u64>,
    /// The number of calls up to the furthest point that has been walked or counted.
    calls_seen: u64,
}

impl Default for Memo {
    fn default() -> Self {
        Self {
            tables: Default::default(),
            min_steps: 8,
            deepest_keyed: 0,
            unfinished: Vec::new(),
            calls_seen: 0,
        }
    }
}

impl Memo {
    /// Takes one step. If the step finishes a subtree, that subtree's totals are cached.
    pub fn advance<M: Skippable + ?Sized>(&mut self, search: &mut Search<M>) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps)
    }

    /// Like [`advance`](Self::advance), for a walk that skips nothing. It caches only the subtrees
    /// that are large enough to speed up a later seek.
    #[inline(always)]
    pub fn advance_quickly<M: Skippable + ?Sized>(
        &mut self,
        search: &mut Search<M>,
    ) -> Option<Kind> {
        self.advance_keeping(search, self.min_steps.max(LARGE_SUBTREE))
    }

    /// Call this just after a `Choose`. Returns the totals of the call about to begin, if they are
    /// cached or can be counted directly. Any calls that it counts are added to `work`.
    pub fn upcoming<M: Skippable + ?Sized>(
        &mut self,
        search: &Search<M>,
        work: &mut u64,
    ) -> Option<Subtree> {
        // Without undo a subtree changes the shared state, so it has to be walked.
        if !search.undoes() {
            return None;
        }
        let key = key(search, search.counts());
        if let Some(subtree) = self.get(key) {
            return Some(subtree);
        }
        let subtree = search.bug().is_none().then(|| search.model().count(search.best()))??;
        self.insert(key, subtree);
        *work += subtree.totals.calls;
        Some(subtree)
    }

    /// Like [`upcoming`](Self::upcoming), but it has the [`Counter`] walk the call.
    pub fn count<M: Skippable + ?Sized>(
        &mut self,
        search: &Search<M>,
        mut allowance: Allowance,
        work: &mut u64,
    ) -> Option<Subtree> {
        let number = search.counts().calls;
        // Counting one of the unfinished calls again would only stop in the same place.
        if search.bug().is_some()
            || self.unfinished.binary_search_by(|call| number.cmp(call)).is_ok()
        {
            return None;
        }
        // A call that has been seen and is not cached is small, or else unfinished. Its finished
        // parts are then cached, and only the search can skip those.
        if number < self.calls_seen {
            allowance.steps = allowance.steps.min(self.min_steps.max(4 * MIN_CALLS_WITHOUT_KEY));
        }
        let mut counter = Counter::new(self, allowance, number);
        let totals = search.model().count_by_walking(&mut counter);
        let (calls, unfinished) = (counter.calls(), counter.unfinished);
        *work += calls;
        self.calls_seen = self.calls_seen.max(number + calls);
        if !unfinished.is_empty() {
            self.unfinished = unfinished;
        }
        Some(Subtree { totals: totals?, best: None })
    }

    /// The cache key of a call: its memo key, or else the number of calls before it.
    pub(super) fn key(memo_key: Option<u128>, calls_before: u64) -> u128 {
        memo_key.map_or(u128::from(calls_before) << 1 | 1, |key| key << 1)
    }

    pub(super) fn get(&self, key: u128) -> Option<Subtree> {
        self.tables[shard_of(key)].get(&key).copied()
    }

    #[inline(always)]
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
                self.calls_seen = self.calls_seen.max(search.counts().calls);
            }
        }
        Some(kind)
    }

    /// Caches a subtree if it is large enough, and returns whether it was.
    pub(super) fn insert(&mut self, key: u128, subtree: Subtree) -> bool {
        if subtree.totals.steps < self.min_steps {
            return false;
        }
        let table = &mut self.tables[shard_of(key)];
        while table.len() >= CAPACITY {
            // `min_steps` may have grown since this table was last pruned. Double it only if it
            // evicts nothing.
            if table.values().all(|kept| kept.totals.steps >= self.min_steps) {
                self.min_steps *= 2;
            }
            table.retain(|_, kept| kept.totals.steps >= self.min_steps);
        }
        table.insert(key, subtree);
        true
    }
}

/// Picks a shard by the middle bits of the hash, since the hash table uses the lowest and the
/// highest.
fn shard_of(key: u128) -> usize {
    (FxBuildHasher.hash_one(key) >> 16) as usize % SHARDS
}

/// The cache key of the innermost call. A memo key is not valid in a run with a bug, or once a best
/// score affects the pruning.
fn key<M: Skippable + ?Sized>(search: &Search<M>, before: Totals) -> u128 {
    let is_valid = search.bug().is_none() && search.best().is_none();
    Memo::key(is_valid.then(|| search.model().memo_key()).flatten(), before.calls)
}
