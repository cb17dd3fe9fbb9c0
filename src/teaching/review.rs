use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::parse::Fault;
use crate::scene::Illustrated;
use crate::search::{Event, Kind, Mistake, Search, Value};
use crate::settings::{Error, Settings};

/// A buggy run and its correct twin are both walked whole, at once.
const MAX_STEPS: u64 = 300_000;
/// Without undo nothing can be skipped, and the path only grows.
const MAX_STEPS_WITHOUT_UNDO: u64 = 5_000;
/// How many missing results are spelled out.
const EXAMPLES: usize = 12;

/// What is wrong with a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Flaw {
    /// The correct run does not have it.
    Invalid,
    /// This run has it earlier.
    Duplicate,
}

/// How a buggy run's results, once it is over, differ from the correct ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    /// The first step that the correct run would not have shown.
    pub first_wrong_step: Option<u64>,
    /// What the correct run does on that step, if it is another event.
    pub expected: Option<Event>,
    /// Results that are [`Flaw::Invalid`].
    pub invalid: u64,
    /// Results that are [`Flaw::Duplicate`].
    pub duplicate: u64,
    /// Correct results that it lacks. A run that stops at its limit lacks none.
    pub missing: u64,
    /// The first few of those, as text.
    pub examples: Vec<String>,
}

/// A run with a mistake, judged against the correct run.
pub struct Review {
    /// Each correct result, and the number of the first buggy result that equals it.
    correct: FxHashMap<Vec<Value>, Option<u64>>,
    /// The outcome.
    pub damage: Damage,
}

type AnySearch = Search<dyn Illustrated>;

impl Review {
    /// Judges the run that the settings describe, if they have a mistake on.
    pub fn of(settings: &Settings) -> Result<Option<Self>, Error> {
        if settings.mistake()?.is_none() {
            return Ok(None);
        }
        let (mut buggy, mut correct) = (settings.search()?, corrected(settings)?);
        let damage = first_damage(buggy.clone(), correct.clone());
        let mut review = Self { correct: FxHashMap::default(), damage };

        let expected = keys(&mut correct);
        for key in &expected {
            review.correct.insert(key.clone(), None);
        }
        let mut found = keys(&mut buggy);
        if buggy.mistake == Some(Mistake::NoCopy) {
            found.fill(key(&buggy));
        }
        for (key, number) in found.iter().zip(1..) {
            match review.correct.get_mut(key) {
                None => review.damage.invalid += 1,
                Some(Some(_)) => review.damage.duplicate += 1,
                Some(first) => *first = Some(number),
            }
        }
        for key in &expected {
            if review.correct[key].is_none() && buggy.counts.solutions < buggy.limit {
                review.damage.missing += 1;
                if review.damage.examples.len() < EXAMPLES {
                    review.damage.examples.push(correct.problem.describe(key));
                }
            }
        }
        Ok(Some(review))
    }

    /// Judges result `number`, which is what `search` would record now.
    pub fn flaw(&self, number: u64, search: &AnySearch) -> Option<Flaw> {
        let Some(&first) = self.correct.get(&key(search)) else { return Some(Flaw::Invalid) };
        let first = if search.mistake == Some(Mistake::NoCopy) { Some(1) } else { first };
        (first != Some(number)).then_some(Flaw::Duplicate)
    }
}

/// Refuses a mistake on an input that is too large to judge.
pub(crate) fn check_length(settings: &Settings, buggy: &AnySearch) -> Result<(), Error> {
    let Some(mistake) = buggy.mistake else { return Ok(()) };
    let own_max = if buggy.undoes() { MAX_STEPS } else { MAX_STEPS_WITHOUT_UNDO };
    for (mut search, max) in [(buggy.clone(), own_max), (corrected(settings)?, MAX_STEPS)] {
        while search.advance().is_some() {
            if search.counts.steps > max {
                return Err(Error::new("mistake", mistake.name(), Fault::LongMistake { max }));
            }
        }
    }
    Ok(())
}

fn corrected(settings: &Settings) -> Result<AnySearch, Error> {
    let mut settings = settings.clone();
    settings.set("mistake", "");
    settings.set("limit", "");
    settings.search()
}

/// Where the two runs part, with nothing counted yet.
fn first_damage(mut buggy: AnySearch, mut correct: AnySearch) -> Damage {
    let mut stored = None;
    while let Some(event) = buggy.next() {
        let expected = correct.next();
        let differs = expected.as_ref().is_none_or(|it| {
            (it.kind, &it.choice, &it.path) != (event.kind, &event.choice, &event.path)
        });
        if differs || stored.as_ref().is_some_and(|stored| *stored != buggy.result()) {
            let expected = expected.filter(|_| differs);
            return Damage { first_wrong_step: Some(event.step), expected, ..Damage::default() };
        }
        if buggy.mistake == Some(Mistake::NoCopy) && stored.is_none() {
            stored = event.path;
        }
    }
    Damage::default()
}

fn keys(search: &mut AnySearch) -> Vec<Vec<Value>> {
    let mut keys = Vec::new();
    while let Some(kind) = search.advance() {
        if kind == Kind::Solution {
            keys.push(key(search));
        }
    }
    keys
}

/// The current result, in a form that equal results share.
fn key(search: &AnySearch) -> Vec<Value> {
    let mut entries = Vec::new();
    for entry in search.problem.result(search.call()) {
        let is_sorted = search.problem.ignores_order();
        let position = entries.partition_point(|&earlier| !is_sorted || earlier <= entry);
        entries.insert(position, entry);
    }
    search.values(&entries)
}
