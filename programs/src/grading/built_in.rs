//! A built-in problem as an exercise. The engine finds the right answers.

use rustc_hash::FxHashSet;

use super::answer::{Difference, Interpretation, Outcome, ProgramAnswer};
use super::conventions::{Convention, conventions, joined, sample_among};
use super::exercises::{CaseGenerator, EXERCISES, Exercise, Form};
use super::grader::{AnswerKey, Counterexample, ExerciseSpec, Grader, Position, Reading};
use super::printed::{self, Layout};
use super::reference::Reference;
use backtrack_viz::parse::{Error, Fault, text};
use backtrack_viz::search::Value;
use backtrack_viz::setup::Settings;

/// A program's answer to a case, with how to read it and what it should be.
type Answered<'a> = (Interpretation<'a>, &'a Reference, ProgramAnswer);

pub struct BuiltIn {
    exercise: &'static Exercise,
    flags: Vec<&'static str>,
    references: Vec<Reference>,
}

impl BuiltIn {
    pub fn new(typed: &str) -> Result<Self, Error> {
        let mut given = Settings::from_compact(typed);
        if given.get("problem").is_none() && given.pairs().first().is_some_and(|it| it.1.is_empty())
        {
            given = Settings::from_compact(&format!("problem={typed}"));
        }
        let names = Grader::problems();
        let refuse = |fault: Fault| Error::new("exercise", typed, fault);
        let position = text::keyword(given.get("problem").unwrap_or(names[0]), &names);
        let exercise = EXERCISES[position.map_err(refuse)?];
        for unfair in ["mistake", "limit"] {
            given.set(unfair, "");
        }
        let summary = given.open()?.1;
        let flags: Vec<_> =
            ["repeats", "reuse"].into_iter().filter(|it| summary.flags.contains(it)).collect();

        let (mut references, mut seen) = (Vec::new(), FxHashSet::default());
        for case in (exercise.cases)(&mut CaseGenerator::new(flags.contains(&"repeats"))) {
            if seen.insert(case.clone()) {
                references.push(Reference::new(exercise, &given, case)?);
            }
        }
        // A program that fills a grid stops at one result, so there must be no other.
        references
            .retain(|reference| exercise.form != Form::Filling || reference.results.len() == 1);
        Ok(Self { exercise, flags, references })
    }

    pub fn spec(&self) -> ExerciseSpec {
        let cases: Vec<_> = self.references.iter().map(|it| &it.case).collect();
        let sample =
            sample_among(&Vec::from_iter(self.references.iter().map(|it| it.results.len())));
        ExerciseSpec {
            problem: Some(self.exercise.problem),
            flags: self.flags.clone(),
            conventions: conventions(self.exercise, &cases, sample),
        }
    }

    fn read(&self, case: usize, outcome: &Outcome, reading: Reading) -> Answered<'_> {
        let (exercise, reference) = (self.exercise, &self.references[case]);
        let answer = match reading.layout {
            Some(layout) => layout.read(&outcome.printed, exercise, reference),
            None => ProgramAnswer::returned(outcome, exercise, &reference.case),
        };
        let interpretation =
            Interpretation { exercise, case: &reference.case, offset: reading.offset };
        (interpretation, reference, answer)
    }

    fn compare(&self, (interpretation, reference, answer): Answered) -> Option<Counterexample> {
        let (form, results) = (self.exercise.form, &reference.results);
        let figure = match form {
            Form::Optimum => results[0][0].clone(),
            _ => results.len().into(),
        };
        let mismatch = |returned: Value, expected: Option<Value>| {
            (Some(&returned) != expected.as_ref()).then(|| Counterexample {
                unreadable: expected.is_none() || matches!(returned, Value::Text(_)),
                returned: Some(returned),
                expected,
                ..Default::default()
            })
        };
        let listed = |results: Vec<Vec<Value>>| results.into_iter().map(Value::from).collect();
        // If every case has a result, answering "yes" proves nothing.
        let may_have_none = self.references.iter().any(|reference| reference.results.is_empty());
        let is_yes_or_no = may_have_none || form == Form::Filling;
        match answer {
            ProgramAnswer::Nothing if results.is_empty() => None,
            ProgramAnswer::Nothing => Some(Counterexample {
                missing: if form == Form::Optimum { Vec::new() } else { listed(results.clone()) },
                empty: true,
                ..Default::default()
            }),
            ProgramAnswer::Number(number) if form == Form::Filling => mismatch(number.into(), None),
            ProgramAnswer::Number(number) => mismatch(number.into(), Some(figure)),
            ProgramAnswer::Exists(exists) => {
                mismatch(exists.into(), is_yes_or_no.then(|| (!results.is_empty()).into()))
            }
            ProgramAnswer::Unreadable(value) => {
                mismatch(value, (form == Form::Optimum).then_some(figure))
            }
            // Where it is a question whether there is any result, one of them is a proof.
            ProgramAnswer::Results(ref one)
                if may_have_none && is_witness(one, interpretation, results) =>
            {
                None
            }
            ProgramAnswer::Results(found) => {
                let Difference { missing, extra, duplicates } =
                    Some(interpretation.compare(&found, results)).filter(|it| !it.is_empty())?;
                Some(Counterexample {
                    partly_right: missing.len() < results.len(),
                    unreadable: extra.iter().any(|it| self.is_foreign(it, interpretation)),
                    missing: listed(missing),
                    extra,
                    duplicates,
                    ..Default::default()
                })
            }
        }
    }

    /// Whether something in a list of results is in another notation, or is a message. It then has
    /// words where results have none.
    fn is_foreign(&self, found: &Value, interpretation: Interpretation) -> bool {
        let has_words =
            |entries: &Vec<Value>| entries.iter().any(|it| matches!(it, Value::Text(_)));
        let may_have_words = self.references.iter().flat_map(|it| &it.results).any(has_words);
        interpretation.entries(found).is_none_or(|it| has_words(&it) && !may_have_words)
    }
}

/// Whether a list is itself one of the right results, and not a list of them.
fn is_witness(list: &[Value], interpretation: Interpretation, right: &[Vec<Value>]) -> bool {
    let key = interpretation.key_of(&list.to_vec().into());
    right.iter().any(|result| Some(interpretation.key(result)) == key)
}

impl AnswerKey for BuiltIn {
    /// A function may print its results too.
    fn readings(&self, convention: &Convention) -> Vec<Reading> {
        let returned = (!convention.reads_input).then_some(None);
        let layouts = returned.into_iter().chain(Layout::ALL.map(Some));
        let with =
            |layout| self.exercise.offsets.iter().map(move |&offset| Reading { offset, layout });
        layouts.flat_map(with).collect()
    }

    fn fault(&self, at: Position, outcome: &Outcome, reading: Reading) -> Option<Counterexample> {
        let wrong = self.compare(self.read(at.case, outcome, reading))?;
        let printed = reading.layout.is_some();
        let is_silent = printed && outcome.printed.trim().is_empty();
        Some(Counterexample { printed, empty: wrong.empty || is_silent, ..wrong })
    }

    fn expected(&self, at: Position, is_printed: bool) -> String {
        let results = &self.references[at.case].results;
        let written = |entries: &Vec<Value>| match self.exercise.problem {
            "parentheses" => joined(entries, "").as_str().into(),
            _ => Value::from(entries.clone()),
        };
        let answer = match self.exercise.form {
            Form::Optimum => results[0][0].clone(),
            Form::Trace => (!results.is_empty()).into(),
            Form::Filling => results[0].chunks(9).map(<[Value]>::to_vec).collect(),
            _ => results.iter().map(written).collect(),
        };
        if is_printed {
            return printed::write(&answer);
        }
        serde_json::to_string(&answer).unwrap_or_default()
    }

    fn calls(&self, at: Position) -> Option<u64> {
        Some(self.references[at.case].calls)
    }
}
