use rustc_hash::FxHashSet;
use serde::Serialize;

use super::answer::{Difference, Interpretation, ProgramAnswer};
use super::cause::{Cause, Diagnosis};
use super::exercises::{CaseGenerator, EXERCISES, Exercise, Form};
use super::reference::Reference;
use crate::recording::Recording;
use backtrack_viz::parse::{Error, Fault, text};
use backtrack_viz::search::Value;
use backtrack_viz::setup::Settings;

/// A program that passes is shown on the largest case for which the built-in search makes at most
/// this many calls.
const READABLE_CALLS: u64 = 60;

/// An exercise, with its cases and their right results.
///
/// ```
/// use backtrack_viz_programs::grading::Grader;
///
/// let grader = Grader::new("queens")?;
/// let counts = [1, 0, 0, 3].map(|count| format!("[{count}, null]"));
/// let verdict = grader.judge(&counts);
/// assert_eq!(verdict.passed, 3);
/// assert_eq!(verdict.counterexample.unwrap().expected, Some(2.into()));
/// # Ok::<(), backtrack_viz::Error>(())
/// ```
pub struct Grader {
    exercise: &'static Exercise,
    flags: Vec<&'static str>,
    references: Vec<Reference>,
}

/// The specification of an exercise.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ExerciseSpec {
    /// The built-in problem.
    pub problem: &'static str,
    /// The names of the program's arguments.
    pub parameters: &'static [&'static str],
    /// `repeats` and `reuse`, where they hold.
    pub flags: Vec<&'static str>,
    /// The arguments of each case, the smallest first.
    pub cases: Vec<Vec<Value>>,
}

/// The result of judging the answers to the first few cases.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    /// How many answers were right before the first wrong one.
    pub passed: usize,
    /// How the case after those is wrong, if it was answered.
    pub counterexample: Option<Counterexample>,
    /// A passed case whose tree is small enough to read, and the number of calls that the built-in
    /// search makes on it.
    pub sample: Option<(usize, u64)>,
}

/// How an answer is wrong.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    /// Right results that it lacks.
    pub missing: Vec<Vec<Value>>,
    /// Its results that are not right.
    pub extra: Vec<Value>,
    /// Right results that it has more than once.
    pub duplicates: Vec<Value>,
    /// What was returned, if that was something other than a list of results.
    pub returned: Option<Value>,
    /// The right count, best value, or yes or no, to compare with `returned`.
    pub expected: Option<Value>,
    /// Whether nothing at all was returned.
    pub empty: bool,
}

impl Grader {
    /// Reads the setting `exercise`: a problem's name, or settings in the syntax of `compare`.
    pub fn new(typed: &str) -> Result<Self, Error> {
        let mut given = Settings::from_compact(typed);
        if given.get("problem").is_none() && given.pairs().first().is_some_and(|it| it.1.is_empty())
        {
            given = Settings::from_compact(&format!("problem={typed}"));
        }
        let names = Self::problems();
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

    /// The problems that can be an exercise.
    pub fn problems() -> Vec<&'static str> {
        EXERCISES.iter().map(|exercise| exercise.problem).collect()
    }

    /// The exercise's specification.
    pub fn spec(&self) -> ExerciseSpec {
        let Exercise { problem, parameters, .. } = *self.exercise;
        let cases = self.references.iter().map(|reference| reference.case.clone()).collect();
        ExerciseSpec { problem, parameters, flags: self.flags.clone(), cases }
    }

    /// Each answer is JSON: a list of what was returned, and of the first argument after the call.
    pub fn judge(&self, answers: &[String]) -> Judgement {
        let (passed, offset) = self.best_interpretation(answers);
        let counterexample = answers.get(passed).and_then(|it| self.fault(passed, it, offset));
        let calls = self.references[..passed].iter().map(|it| it.calls).enumerate();
        let sample = calls.max_by_key(|&(_, calls)| (calls <= READABLE_CALLS).then_some(calls));
        Judgement { passed, counterexample, sample }
    }

    /// Where the first wrong answer comes from, given the program's run on that case.
    pub fn cause(&self, answers: &[String], run: &Recording) -> Option<Cause> {
        let (passed, offset) = self.best_interpretation(answers);
        let reference = self.references.get(passed)?;
        let interpretation =
            Interpretation { exercise: self.exercise, case: &reference.case, offset };
        let answer = ProgramAnswer::read(answers.get(passed)?, self.exercise.form, &reference.case);
        Diagnosis { interpretation, reference, branches: run.branches() }.cause(&answer)
    }

    /// How many answers are right before the first wrong one, and the offset under which that
    /// number is greatest.
    fn best_interpretation(&self, answers: &[String]) -> (usize, i64) {
        let passed = |offset| {
            let answers = answers.iter().take(self.references.len()).enumerate();
            answers.take_while(|&(case, it)| self.fault(case, it, offset).is_none()).count()
        };
        let offsets = self.exercise.offsets.iter().rev();
        offsets.map(|&offset| (passed(offset), offset)).max_by_key(|it| it.0).unwrap_or_default()
    }

    fn fault(&self, case: usize, answer: &str, offset: i64) -> Option<Counterexample> {
        let (exercise, Reference { case, results, .. }) =
            (self.exercise, self.references.get(case)?);
        let figure = match exercise.form {
            Form::Optimum => results[0][0].clone(),
            _ => results.len().into(),
        };
        let mismatch = |returned: Value, expected: Option<Value>| {
            (Some(&returned) != expected.as_ref()).then(|| Counterexample {
                returned: Some(returned),
                expected,
                ..Default::default()
            })
        };
        // If every case has a result, answering "yes" proves nothing.
        let may_have_none = self.references.iter().any(|reference| reference.results.is_empty());
        let is_yes_or_no = may_have_none || exercise.form == Form::Filling;
        match ProgramAnswer::read(answer, exercise.form, case) {
            ProgramAnswer::Nothing if results.is_empty() => None,
            ProgramAnswer::Nothing => Some(Counterexample {
                missing: if exercise.form == Form::Optimum { Vec::new() } else { results.clone() },
                empty: true,
                ..Default::default()
            }),
            ProgramAnswer::Number(number) if exercise.form == Form::Filling => {
                mismatch(number.into(), None)
            }
            ProgramAnswer::Number(number) => mismatch(number.into(), Some(figure)),
            ProgramAnswer::Exists(exists) => {
                mismatch(exists.into(), is_yes_or_no.then(|| (!results.is_empty()).into()))
            }
            ProgramAnswer::Unreadable(value) => {
                mismatch(value, (exercise.form == Form::Optimum).then_some(figure))
            }
            ProgramAnswer::Results(found) => {
                let difference = Interpretation { exercise, case, offset }.compare(&found, results);
                let Difference { missing, extra, duplicates } =
                    Some(difference).filter(|it| !it.is_empty())?;
                Some(Counterexample { missing, extra, duplicates, ..Default::default() })
            }
        }
    }
}
