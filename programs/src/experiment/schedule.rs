//! Decides which edit to try on which case.

use std::cmp::Reverse;
use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::edits::{Edit, edits};
use super::repair::Repair;
use super::switch::Switch;
use super::syntax::{Language, Outline};

/// No more edits than this are tried.
const MAX_EDITS: usize = 3000;
/// How many edits get their first trial in one step.
const BATCH: usize = 40;
/// The first compile of a C++ program holds this many edits, and each later one twice as many.
const FIRST_COMPILE: usize = 400;
/// How many C++ edits may have a compile to themselves.
const MAX_OWN_COMPILES: usize = 3;
/// A trial may do this many times the work that the unedited program does on its case.
const FUEL_FACTOR: u32 = 8;
const MIN_FUEL: u32 = 3000;
const MAX_FUEL: u32 = 100_000;
/// An edit of a line that no passing case runs is tried as if it cost this much less.
const SUSPICION_WEIGHT: f64 = 3.0;

/// How a run on one case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TrialOutcome {
    /// With the right answer.
    Passed,
    /// With a wrong answer or an error.
    Failed,
    /// It used up its fuel.
    Unfinished,
}

/// A run of the unedited program on one case.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Baseline {
    /// How it ended.
    pub outcome: TrialOutcome,
    /// The lines that it ran.
    pub lines: Vec<u32>,
    /// How many calls and passes of loops it made.
    pub work: u32,
}

/// A run to make.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trial {
    /// The number of the case.
    pub case: usize,
    /// How many calls and passes of loops it may make.
    pub fuel: u32,
    /// The number of the edit.
    pub edit: usize,
    /// The edited program, unless the step has a switched one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

/// What to do next.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    /// Make these runs, and report their outcomes.
    Run {
        /// For C++: the program that holds the edits, each switched on by its number.
        switched: Option<String>,
        /// The runs.
        trials: Vec<Trial>,
    },
    /// Check this edit as any program is checked. If it fails after all, ask for the next step.
    Confirm(Repair),
    /// No edit is left.
    Done,
}

/// An edit that has not failed yet.
struct Candidate {
    edit: usize,
    /// The cases that it is still to be tried on, in ascending order.
    cases: Vec<usize>,
    /// Whether it has passed the case that the unedited program fails first.
    is_promising: bool,
    /// Whether it has run out of fuel on that case, and is to get more.
    is_retried: bool,
}

/// A search for an edit that makes a program pass all its cases.
///
/// Edits are ranked by their cost and by how suspect their line is. Each is tried on the first
/// failing case, which rules out most. The best that is left then meets the other cases, beginning
/// with those that have ruled out the most edits.
pub struct Experiment {
    source: String,
    /// In the order of their rank.
    edits: Vec<Edit>,
    switch: Option<Switch>,
    failing: usize,
    /// For each case.
    fuel: Vec<u32>,
    /// For each case, how many promising edits have failed on it.
    kills: Vec<u32>,
    /// How many edits have been admitted as candidates.
    admitted: usize,
    /// The program that holds the present candidates, if they share a compile.
    switched: Option<String>,
    candidates: VecDeque<Candidate>,
    /// The case of each trial of the latest step. They are for the first candidates, in order.
    running: Vec<usize>,
}

impl Experiment {
    /// `baselines` has an entry for each case, and `failing` is the first that the program fails.
    pub fn new(language: Language, source: &str, baselines: &[Baseline], failing: usize) -> Self {
        let outline = Outline::new(language, source).filter(|_| failing < baselines.len());
        let switch = outline.as_ref().filter(|_| language == Language::Cpp).map(Switch::new);
        let mut edits = outline.map_or(Vec::new(), |it| ranked(&it, baselines, failing));
        if let Some(switch) = &switch {
            // A compile for one edit takes as long as one for hundreds, so these few wait their turn.
            let (shared, alone): (Vec<_>, Vec<_>) =
                edits.into_iter().partition(|it| switch.can_hold(it));
            edits = shared;
            let place = edits.len().min(FIRST_COMPILE);
            edits.splice(place..place, alone.into_iter().take(MAX_OWN_COMPILES));
        }
        edits.truncate(MAX_EDITS);
        let fuel = |it: &Baseline| it.work.saturating_mul(FUEL_FACTOR).clamp(MIN_FUEL, MAX_FUEL);
        Self {
            source: source.into(),
            edits,
            switch,
            failing,
            fuel: baselines
                .iter()
                .map(|it| if it.outcome == TrialOutcome::Unfinished { MIN_FUEL } else { fuel(it) })
                .collect(),
            kills: baselines.iter().map(|it| (it.outcome == TrialOutcome::Failed).into()).collect(),
            admitted: 0,
            switched: None,
            candidates: VecDeque::new(),
            running: Vec::new(),
        }
    }

    /// How many edits there are to try.
    pub fn total(&self) -> usize {
        self.edits.len()
    }

    /// How many of them have been ruled out.
    pub fn tried(&self) -> usize {
        self.admitted - self.candidates.len()
    }

    /// The next thing to do. After a `Run`, call `report` first.
    pub fn step(&mut self) -> Step {
        if self.candidates.is_empty() {
            self.admit();
        }
        let Some(first) = self.candidates.front() else { return Step::Done };
        self.running = if first.is_promising {
            Vec::from_iter(first.cases.iter().copied().min_by_key(|&it| Reverse(self.kills[it])))
        } else {
            let is_alike = |it: &&Candidate| !it.is_promising && it.is_retried == first.is_retried;
            let count = if first.is_retried { 1 } else { BATCH };
            self.candidates.iter().take(count).take_while(is_alike).map(|_| self.failing).collect()
        };
        if self.running.is_empty() {
            let repair = Repair::new(&self.source, &self.edits[first.edit]);
            self.candidates.pop_front();
            return Step::Confirm(repair);
        }
        let whole = 0..self.source.len();
        let trial = |(candidate, &case): (&Candidate, &usize)| Trial {
            case,
            fuel: if candidate.is_retried {
                MAX_FUEL
            } else if candidate.is_promising {
                self.fuel[case].max(MAX_FUEL / 4)
            } else {
                self.fuel[case]
            },
            edit: candidate.edit,
            source: self
                .switched
                .is_none()
                .then(|| self.edits[candidate.edit].apply(&self.source, whole.clone())),
        };
        let trials = self.candidates.iter().zip(&self.running).map(trial).collect();
        Step::Run { switched: self.switched.clone(), trials }
    }

    /// Takes the outcomes of the first trials of the latest step. The others are asked for again.
    pub fn report(&mut self, outcomes: &[TrialOutcome]) {
        self.running.truncate(outcomes.len());
        let tried: Vec<Candidate> = self.candidates.drain(..self.running.len()).collect();
        let cases = std::mem::take(&mut self.running);
        for ((mut candidate, case), outcome) in tried.into_iter().zip(cases).zip(outcomes).rev() {
            match outcome {
                TrialOutcome::Failed => self.kills[case] += u32::from(candidate.is_promising),
                TrialOutcome::Passed => {
                    candidate.cases.retain(|&it| it != case);
                    self.candidates.push_front(Candidate { is_promising: true, ..candidate });
                }
                // The larger cases are left to the check that confirms it.
                TrialOutcome::Unfinished if case > self.failing => {
                    candidate.cases.retain(|&it| it < case);
                    self.candidates.push_front(candidate);
                }
                TrialOutcome::Unfinished if candidate.is_retried || candidate.is_promising => {}
                // The bug may have cut the search short, so that the right one does far more work.
                TrialOutcome::Unfinished => {
                    self.candidates.push_back(Candidate { is_retried: true, ..candidate });
                }
            }
        }
    }

    /// Makes candidates of the next edits: in C++, of those that share the next compile.
    fn admit(&mut self) {
        let rest = self.edits.iter().enumerate().skip(self.admitted);
        let group: Vec<(usize, &Edit)> = match &self.switch {
            Some(switch) => rest
                .take(self.admitted + FIRST_COMPILE)
                .take_while(|it| switch.can_hold(it.1))
                .collect(),
            None => rest.take(self.admitted + FIRST_COMPILE).collect(),
        };
        let is_alone = group.is_empty() && self.admitted < self.edits.len();
        self.switched = self
            .switch
            .as_ref()
            .filter(|_| !group.is_empty())
            .map(|it| it.program(&self.source, &group));
        // An edit that needs a compile of its own goes straight to the check.
        let cases = if is_alone { Vec::new() } else { (0..self.fuel.len()).collect() };
        let edits = self.admitted..self.admitted + group.len() + usize::from(is_alone);
        self.admitted = edits.end;
        let candidate = |edit| Candidate {
            edit,
            cases: cases.clone(),
            is_promising: is_alone,
            is_retried: false,
        };
        self.candidates = edits.map(candidate).collect();
    }
}

/// The edits of what the failing case ran, the most likely first.
fn ranked(outline: &Outline, baselines: &[Baseline], failing: usize) -> Vec<Edit> {
    let ran = |baseline: &Baseline, statement: usize| {
        // A long statement is reported by any of its lines, and a C++ global's value by none.
        let span = &outline.statements[statement].span;
        let lines = outline.line(span.start)..=outline.line(span.end - 1);
        outline.language == Language::Cpp && outline.function_around(statement).is_none()
            || baseline.lines.iter().any(|it| lines.contains(it))
    };
    // The Ochiai coefficient: 1 for a statement that just the failing cases run.
    let suspicion = |statement: usize| {
        let count = |outcome, must_run: bool| {
            baselines
                .iter()
                .filter(|it| it.outcome == outcome && (!must_run || ran(it, statement)))
                .count() as f64
        };
        let (failed, passed) =
            (count(TrialOutcome::Failed, true), count(TrialOutcome::Passed, true));
        failed / (count(TrialOutcome::Failed, false) * (failed + passed)).sqrt().max(1.0)
    };
    let suspicions: Vec<f64> = (0..outline.statements.len()).map(suspicion).collect();
    let rank = |edit: &Edit| f64::from(edit.cost) - SUSPICION_WEIGHT * suspicions[edit.statement];
    let mut edits = edits(outline, &|it| ran(&baselines[failing], it));
    edits.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
    edits
}
