//! What a class does with a search: judge a bug, compare two runs, and practise.

mod compare;
mod practice;
mod review;

pub use compare::{Difference, first_difference};
pub use practice::Verdict;
pub use review::{Damage, Flaw, Review, longest_buggy_run};

use rustc_hash::FxHashMap;

use crate::scene::AnySearch;
use crate::search::{Kind, Value};

/// How far a run is walked at once, to collect its results.
const MAX_STEPS: u64 = 300_000;

/// The results of a search, as the program holds them when it stops.
struct Results {
    /// Each with the step that recorded it.
    found: Vec<(u64, Vec<Value>)>,
    /// Where it stopped: at its end, or after [`MAX_STEPS`].
    stop: AnySearch,
}

impl Results {
    fn of(mut search: AnySearch) -> Self {
        let mut found = Vec::new();
        while search.counts().steps < MAX_STEPS
            && let Some(kind) = search.advance()
        {
            if kind == Kind::Solution {
                found.push((search.counts().steps, search.result()));
            }
        }
        let found = found.into_iter().map(|(step, result)| (step, search.stored(result))).collect();
        Self { found, stop: search }
    }

    fn is_complete(&self) -> bool {
        self.stop.is_finished()
    }

    /// How often each result occurs, in canonical form.
    fn occurrences(&self) -> FxHashMap<Vec<Value>, u64> {
        let mut counts = FxHashMap::default();
        for (_, result) in &self.found {
            *counts.entry(canonical(&self.stop, result)).or_insert(0) += 1;
        }
        counts
    }
}

/// A result in a form that equal results of this search share.
fn canonical(search: &AnySearch, result: &[Value]) -> Vec<Value> {
    let mut result = result.to_vec();
    if search.model().ignores_order() {
        result.sort();
    }
    result
}
