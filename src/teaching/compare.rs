use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use super::canonical;
use crate::scene::AnySearch;
use crate::search::{Kind, Value};
use crate::timeline::Deadline;

/// How far each run is walked before the comparison gives up: a few seconds of work.
const MAX_STEPS: u64 = 50_000_000;
/// The clock is read once in this many steps.
const STEPS_PER_CLOCK_CHECK: u64 = 1024;

/// How all the results of one run relate to all those of another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Relation {
    /// The comparison has not finished, or the runs are too long for it.
    #[default]
    Unknown,
    /// The same results in the same order.
    Same,
    /// The same results, each as often, in another order.
    Reordered,
    /// Some result occurs more often in one run than in the other.
    Different,
}

/// What is known so far about the results of two runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Difference {
    /// How many results are known to agree, from the first.
    pub same: u64,
    /// The first pair of results that differ, once it has been found. Each is given as its step
    /// and its text, or as `None` if that run has no more.
    pub next: Option<[Option<(u64, String)>; 2]>,
    /// The conclusion about the whole runs.
    pub relation: Relation,
}

/// Compares the results of two runs pair by pair, a slice of time at a time.
///
/// It stores no results. To tell another order from other results, it adds up a 64-bit hash of
/// each run's results, since a sum does not depend on the order of its terms.
pub struct Comparison {
    sides: [Side; 2],
    /// Whether the results of both runs are sets, so that `[1, 2]` and `[2, 1]` are one result.
    compares_sets: bool,
    difference: Difference,
}

impl Comparison {
    /// A comparison that has not begun, of two searches that are at step 0.
    pub fn new(searches: [AnySearch; 2]) -> Self {
        let compares_sets = searches.iter().all(|search| search.model().ignores_order());
        Self { sides: searches.map(Side::new), compares_sets, difference: Difference::default() }
    }

    /// Continues comparing until the deadline. Returns whether it has a conclusion or has reached
    /// its step limit.
    pub fn extend(&mut self, timed_out: Deadline) -> bool {
        while !self.is_done() {
            if !self.sides.iter_mut().all(|side| side.find_result(timed_out)) {
                break;
            }
            self.compare_pair();
        }
        self.is_done()
    }

    /// What is known so far. Further work only adds to it.
    pub fn difference(&self) -> &Difference {
        &self.difference
    }

    fn is_done(&self) -> bool {
        self.difference.relation != Relation::Unknown || self.sides.iter().any(Side::is_too_long)
    }

    /// Takes one result from each side. A side that has none waiting has come to its end.
    fn compare_pair(&mut self) {
        let results = self.sides.each_mut().map(|side| side.waiting.take());
        let keys = [0, 1].map(|index| {
            let result = results[index].as_deref()?;
            let search = &self.sides[index].search;
            Some(if self.compares_sets { canonical(search, result) } else { result.to_vec() })
        });
        let difference = &mut self.difference;
        if difference.next.is_none() && keys[0] != keys[1] {
            let describe = |index: usize| {
                let (search, result) = (&self.sides[index].search, results[index].as_ref()?);
                Some((search.counts().steps, search.model().describe(result)))
            };
            difference.next = Some([0, 1].map(describe));
        }
        let [first, second] = &mut self.sides;
        match keys {
            [Some(_), Some(_)] if difference.next.is_none() => difference.same += 1,
            [Some(left), Some(right)] => {
                first.add_to_hash(&left);
                second.add_to_hash(&right);
            }
            [None, None] if difference.next.is_none() => difference.relation = Relation::Same,
            [None, None] if first.hash == second.hash => difference.relation = Relation::Reordered,
            _ => difference.relation = Relation::Different,
        }
    }
}

/// One of the two runs, read a result at a time.
struct Side {
    search: AnySearch,
    /// If results are stored without a copy, the value that they all have when the run ends.
    uncopied: Option<Vec<Value>>,
    /// The result of the current step, until it has been compared.
    waiting: Option<Vec<Value>>,
    /// The sum of the hashes of the results, from the first that differs.
    hash: u64,
}

impl Side {
    fn new(search: AnySearch) -> Self {
        // This loop is safe, because `longest_buggy_run` refuses a run with a bug if it is long.
        let uncopied = (!search.copies_results()).then(|| {
            let mut end = search.clone();
            while end.advance().is_some() {}
            end.result()
        });
        Self { search, uncopied, waiting: None, hash: 0 }
    }

    /// Walks to the next result or to the end, and returns whether it got there.
    fn find_result(&mut self, timed_out: Deadline) -> bool {
        while self.waiting.is_none()
            && let Some(kind) = self.search.advance()
        {
            if kind == Kind::Solution {
                self.waiting = self.uncopied.clone().or_else(|| Some(self.search.result()));
            }
            let step = self.search.counts().steps;
            if step.is_multiple_of(STEPS_PER_CLOCK_CHECK) && (self.is_too_long() || timed_out()) {
                return false;
            }
        }
        true
    }

    fn is_too_long(&self) -> bool {
        self.search.counts().steps >= MAX_STEPS
    }

    /// The hash is SipHash. Sums of a faster, nearly linear hash would collide on permutations.
    fn add_to_hash(&mut self, result: &[Value]) {
        let mut hasher = DefaultHasher::new();
        result.hash(&mut hasher);
        self.hash = self.hash.wrapping_add(hasher.finish());
    }
}
