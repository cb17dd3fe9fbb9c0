use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::canonical;
use crate::scene::{AnySearch, ShownResult};
use crate::search::{Bug, Event, Kind, Value};

/// How far a run is walked at once, to collect its results.
const MAX_STEPS: u64 = 300_000;
/// Without undo nothing can be skipped, and the path only grows.
const MAX_STEPS_WITHOUT_UNDO: u64 = 5_000;
/// How many missing results are spelled out.
const EXAMPLES: usize = 12;

/// Why a result of a buggy run is not known to be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Flaw {
    /// The correct search does not have it.
    Invalid,
    /// This run has it earlier.
    Duplicate,
    /// The correct search is too long to tell whether it has this result.
    Unchecked,
}

/// How a buggy run's results, once it is over, differ from the correct ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    /// The first step at which this run differs from the correct one.
    pub first_wrong_step: Option<u64>,
    /// What the correct run does on that step, if it is another event.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SearchEvent | null"))]
    pub expected: Option<Event>,
    /// The label of that event's choice, which tells equal items apart.
    pub expected_label: Option<String>,
    /// If instead that step alters the first result: what it was, and what it has become.
    pub altered: Option<(Vec<Value>, Vec<Value>)>,
    /// Results that are [`Flaw::Invalid`].
    pub invalid: u64,
    /// Results that are [`Flaw::Duplicate`].
    pub duplicate: u64,
    /// Results of the correct run that it lacks. A run that stops at its limit lacks none.
    pub missing: u64,
    /// The first few of the missing results.
    pub examples: Vec<ShownResult>,
    /// In an optimization problem: this run's final best score, and the correct run's.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number] | null"))]
    pub best: Option<(Value, Value)>,
    /// Whether some results could not be checked. The counts may then be too low.
    pub partial: bool,
}

/// Returns the step limit for runs with a bug if this search exceeds it, and otherwise `None`.
pub fn longest_buggy_run(mut search: AnySearch) -> Option<u64> {
    let max = if search.undoes() { MAX_STEPS } else { MAX_STEPS_WITHOUT_UNDO };
    while search.counts().steps < max && search.advance().is_some() {}
    (!search.is_finished()).then_some(max)
}

impl AnySearch {
    /// The value to show for result `number` at this step, given the value that was `recorded`. A
    /// result that the search has not reached yet is shown as recorded.
    pub fn listed(&self, number: u64, recorded: &[Value]) -> Vec<Value> {
        let is_ahead = number > self.counts().solutions;
        if is_ahead { recorded.to_vec() } else { self.stored(recorded.to_vec()) }
    }
}

/// A run with a bug, judged against the correct search.
pub struct Review {
    /// The correct results that are known, in canonical form.
    correct: FxHashSet<Vec<Value>>,
    /// The flaw of a result that is not in `correct`.
    if_absent: Option<Flaw>,
    /// For each distinct result of the buggy run, the number of its first occurrence.
    first_recorded: FxHashMap<Vec<Value>, u64>,
    damage: Damage,
}

impl Review {
    /// Judges `buggy`. Both are at step 0, and `correct` has no limit.
    pub fn new(buggy: AnySearch, correct: AnySearch) -> Self {
        let damage = first_wrong_step(buggy.clone(), correct.clone());
        let (actual, expected) = (Results::of(buggy), Results::of(correct));
        let key = |result: &[Value]| canonical(&actual.stop, result);
        let best = actual.stop.best().zip(expected.stop.best());
        let has_wrong_bound = best.is_some() && actual.stop.bug() == Some(Bug::InProblem);
        let absence = if expected.is_complete() { Flaw::Invalid } else { Flaw::Unchecked };
        let mut review = Self {
            correct: expected.found.iter().map(|result| key(result)).collect(),
            // A wrong bound leads to other improvements, but not to invalid ones.
            if_absent: (!has_wrong_bound).then_some(absence),
            first_recorded: FxHashMap::default(),
            damage,
        };
        let is_at_limit = actual.stop.is_at_limit(actual.stop.counts().solutions);
        if has_wrong_bound {
            let is_settled = expected.is_complete() && !is_at_limit;
            let amount = |score| actual.stop.model().amount(score);
            review.damage.best =
                best.filter(|_| is_settled).map(|(own, right)| (amount(own), amount(right)));
            review.damage.partial = !is_settled;
            return review;
        }
        for (result, number) in actual.found.iter().zip(1..) {
            review.first_recorded.entry(key(result)).or_insert(number);
            match review.flaw(number, result, &actual.stop) {
                Some(Flaw::Invalid) => review.damage.invalid += 1,
                Some(Flaw::Duplicate) => review.damage.duplicate += 1,
                Some(Flaw::Unchecked) => review.damage.partial = true,
                None => {}
            }
        }
        if !is_at_limit {
            review.count_missing(&expected, &actual.stop);
        }
        review
    }

    /// How the buggy run differs from the correct one.
    pub fn damage(&self) -> &Damage {
        &self.damage
    }

    /// Judges result `number`, which was `recorded`, as it is [listed](AnySearch::listed) at the
    /// step that `now` is on.
    pub fn flaw(&self, number: u64, recorded: &[Value], now: &AnySearch) -> Option<Flaw> {
        let listed = canonical(now, &now.listed(number, recorded));
        let is_repeat = if now.copies_results() {
            self.first_recorded.get(&listed).is_some_and(|&first| first < number)
        } else {
            // Every result that has been stored so far is an alias of the path.
            number > 1 && now.counts().solutions > 0 && listed == canonical(now, &now.result())
        };
        match self.if_absent.filter(|_| !self.correct.contains(&listed)) {
            Some(Flaw::Invalid) => Some(Flaw::Invalid),
            _ if is_repeat => Some(Flaw::Duplicate),
            doubt => doubt,
        }
    }

    fn count_missing(&mut self, expected: &Results, stop: &AnySearch) {
        for (result, number) in expected.found.iter().zip(1..) {
            if !self.first_recorded.contains_key(&canonical(stop, result)) {
                self.damage.missing += 1;
                if self.damage.examples.len() < EXAMPLES {
                    self.damage.examples.push(stop.show_result(result));
                }
            }
            if stop.is_at_limit(number) {
                return;
            }
        }
        self.damage.partial |= !expected.is_complete();
    }
}

/// The results of a search, as the program holds them when it stops.
struct Results {
    found: Vec<Vec<Value>>,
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
                found.push(search.result());
            }
        }
        let found = found.into_iter().map(|result| search.stored(result)).collect();
        Self { found, stop: search }
    }

    fn is_complete(&self) -> bool {
        self.stop.is_finished()
    }
}

/// Finds the first step at which the two runs differ. The counts in the returned value are all
/// zero.
fn first_wrong_step(mut buggy: AnySearch, mut correct: AnySearch) -> Damage {
    let mut first_result: Option<Vec<Value>> = None;
    // A problem's own bug may strike out the wrong values long before the search tries one.
    let domains = |search: &AnySearch| search.state().domains;
    let has_domains = buggy.bug() == Some(Bug::InProblem) && !domains(&correct).is_empty();
    while let Some(event) = buggy.next() {
        let first_wrong_step = Some(event.step);
        let expected = correct.next();
        let is_same = |other: &Event| {
            (other.kind, &other.choice, &other.path) == (event.kind, &event.choice, &event.path)
        };
        if !expected.as_ref().is_some_and(is_same) {
            let expected_label = correct.slot().map(|slot| correct.model().label(slot));
            return Damage { first_wrong_step, expected, expected_label, ..Damage::default() };
        }
        if has_domains && domains(&buggy) != domains(&correct) {
            return Damage { first_wrong_step, ..Damage::default() };
        }
        first_result = first_result.or(event.path);
        if let Some(recorded) = &first_result
            && let stored = buggy.stored(recorded.clone())
            && stored != *recorded
        {
            let altered = Some((recorded.clone(), stored));
            return Damage { first_wrong_step, altered, ..Damage::default() };
        }
    }
    Damage::default()
}
