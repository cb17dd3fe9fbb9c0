use serde::Serialize;

use super::answer::Outcome;
use super::built_in::BuiltIn;
use super::conventions::Convention;
use super::exercises::EXERCISES;
use super::printed::Layout;
use super::written::{BadCases, Written};
use backtrack_viz::parse::Error;
use backtrack_viz::search::Value;

/// A program that passes is shown on the largest case for which the built-in search makes at most
/// this many calls.
const READABLE_CALLS: u64 = 60;

/// An exercise, with its cases and their right answers.
///
/// ```
/// use backtrack_viz_programs::grading::{Grader, Outcome};
///
/// let grader = Grader::new("queens")?;
/// let script = grader.spec().conventions.iter().position(|it| it.reads_input).unwrap();
/// let counts = [1, 0, 0, 3].map(|count| Outcome { printed: count.to_string(), ..Outcome::default() });
/// let verdict = grader.judge(script, &counts);
/// assert_eq!(verdict.passed, 3);
/// assert_eq!(verdict.counterexample.unwrap().expected, Some(2.into()));
/// # Ok::<(), backtrack_viz::Error>(())
/// ```
pub struct Grader {
    spec: ExerciseSpec,
    key: Box<dyn AnswerKey>,
}

/// The specification of an exercise.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ExerciseSpec {
    /// The built-in problem, if it is one.
    pub problem: Option<&'static str>,
    /// `repeats` and `reuse`, where they hold.
    pub flags: Vec<&'static str>,
    /// The ways in which a program may take its cases. Of each kind, the stated one is first.
    pub conventions: Vec<Convention>,
}

/// The result of judging the answers to the first few cases.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    /// How many answers were right before the first wrong one.
    pub passed: usize,
    /// How the case after those is wrong, if it was answered.
    pub counterexample: Option<Counterexample>,
    /// Whether its answers show that the program was run as its author meant. Only then may it be
    /// called wrong.
    pub fits: bool,
    /// A passed case whose tree is small enough to read, and the number of calls that the built-in
    /// search makes on it, if there is one.
    pub sample: Option<(usize, Option<u64>)>,
}

/// How an answer is wrong.
#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    /// Right results that it lacks.
    pub missing: Vec<Value>,
    /// Its results that are not right.
    pub extra: Vec<Value>,
    /// Right results that it has more than once.
    pub duplicates: Vec<Value>,
    /// Its answer, if that was something other than a list of results.
    pub returned: Option<Value>,
    /// The right count, best value, or yes or no, to compare with `returned`.
    pub expected: Option<Value>,
    /// Whether it gave no answer at all.
    pub empty: bool,
    /// Whether it has the right results, but not in the order that is asked for.
    pub misordered: bool,
    /// Whether the answer was taken from what it printed.
    pub printed: bool,
    /// Whether some of its results are right.
    #[serde(skip)]
    pub partly_right: bool,
    /// Whether the answer is not in any notation of this exercise.
    #[serde(skip)]
    pub unreadable: bool,
}

/// One way to read a program's answers. It has to hold for all cases.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// This is added to each number, for a program that counts from another base.
    pub offset: i64,
    /// The layout of its output, or `None` to take what it returns.
    pub layout: Option<Layout>,
}

/// A case, by its position in a convention.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub convention: usize,
    pub case: usize,
}

/// The right answers to an exercise's cases.
pub(super) trait AnswerKey {
    /// The readings to try, the likeliest first.
    fn readings(&self, convention: &Convention) -> Vec<Reading>;

    fn fault(&self, at: Position, outcome: &Outcome, reading: Reading) -> Option<Counterexample>;

    /// The right answer, as a program prints or returns it.
    fn expected(&self, at: Position, is_printed: bool) -> String;

    /// The number of calls that our own search makes on a case.
    fn calls(&self, at: Position) -> Option<u64>;
}

impl Grader {
    /// Reads the setting `exercise`: a problem's name, or settings in the syntax of `compare`.
    pub fn new(typed: &str) -> Result<Self, Error> {
        let key = BuiltIn::new(typed)?;
        Ok(Self { spec: key.spec(), key: Box::new(key) })
    }

    /// Reads the setting `cases`, which is JSON.
    pub fn from_cases(json: &str) -> Result<Self, BadCases> {
        let (key, spec) = Written::new(json)?;
        Ok(Self { spec, key: Box::new(key) })
    }

    /// The problems that can be an exercise.
    pub fn problems() -> Vec<&'static str> {
        EXERCISES.iter().map(|exercise| exercise.problem).collect()
    }

    /// The exercise's specification.
    pub fn spec(&self) -> &ExerciseSpec {
        &self.spec
    }

    /// The right answer to a case, as text to show.
    pub fn expected(&self, convention: usize, case: usize) -> String {
        let is_printed = self.spec.conventions[convention].reads_input;
        self.key.expected(Position { convention, case }, is_printed)
    }

    /// Judges the outcomes of the first cases of a convention.
    pub fn judge(&self, convention: usize, outcomes: &[Outcome]) -> Judgement {
        let (passed, counterexample, reading) = self.best_reading(convention, outcomes);
        let calls = (0..passed).map(|case| (case, self.key.calls(Position { convention, case })));
        let stated = self.spec.conventions[convention].sample;
        let sample = calls.max_by_key(|&(case, calls)| {
            (calls.filter(|&it| it <= READABLE_CALLS), case == stated)
        });
        let fits = self.fits(convention, outcomes, passed, counterexample.as_ref(), reading);
        Judgement { passed, counterexample, fits, sample }
    }

    /// Whether each of some cases is answered rightly, under the reading that suits most of them.
    pub fn marks(&self, convention: usize, outcomes: &[(usize, Outcome)]) -> Vec<bool> {
        let marks = |reading| {
            let is_right = |(case, outcome): &(usize, Outcome)| {
                self.key.fault(Position { convention, case: *case }, outcome, reading).is_none()
            };
            Vec::from_iter(outcomes.iter().map(is_right))
        };
        let readings = self.key.readings(&self.spec.conventions[convention]).into_iter().rev();
        readings.map(marks).max_by_key(|it| it.iter().filter(|it| **it).count()).unwrap_or_default()
    }

    /// A right answer shows that the program fits, and so do the names of its parameters. Where it
    /// had several conventions to fit, its output several layouts, or its further parameters were
    /// guessed, the first trivial answers may be right by chance.
    fn fits(
        &self,
        convention: usize,
        outcomes: &[Outcome],
        passed: usize,
        wrong: Option<&Counterexample>,
        reading: Reading,
    ) -> bool {
        let crash = Counterexample::default();
        let wrong = wrong.unwrap_or(&crash);
        let Convention { reads_input, ref cases, .. } = self.spec.conventions[convention];
        let alike = self.spec.conventions.iter().filter(|it| it.reads_input == reads_input);
        let given = cases[0].names.len();
        let is_guessed = !reads_input
            && given > 0
            && outcomes.first().is_some_and(|it| it.parameters.len() > given);
        let is_ambiguous =
            alike.count() > 1 || is_guessed || wrong.printed && self.spec.problem.is_some();
        let is_partly_right = |(case, outcome)| {
            let fault = self.key.fault(Position { convention, case }, outcome, reading);
            fault.is_some_and(|it| it.partly_right)
        };
        let is_telling = match is_ambiguous {
            true => wrong.printed && wrong.partly_right,
            false => (0..cases.len()).zip(outcomes).any(is_partly_right),
        };
        let is_named = outcomes.first().is_some_and(|it| self.is_named_for(convention, it));
        !wrong.unreadable
            && (is_telling
                || is_named && !wrong.empty && !wrong.printed
                || passed >= if is_ambiguous { 3 } else { 1 })
    }

    /// Whether a function needs no more than a convention's arguments, and calls the first by a
    /// name that only this convention has.
    fn is_named_for(&self, convention: usize, Outcome { parameters, .. }: &Outcome) -> bool {
        let is_alike = |it: &Convention| {
            let names = &it.cases[0].names;
            !it.reads_input
                && parameters.len() <= names.len()
                && parameters.first() == names.first()
        };
        let alike = self.spec.conventions.iter().enumerate().filter(|it| is_alike(it.1));
        !parameters.is_empty() && alike.map(|it| it.0).eq([convention])
    }

    /// The reading under which the most answers are right before the first wrong one, with that
    /// number and that answer's fault.
    fn best_reading(
        &self,
        convention: usize,
        outcomes: &[Outcome],
    ) -> (usize, Option<Counterexample>, Reading) {
        let posed = &self.spec.conventions[convention];
        let outcomes = &outcomes[..outcomes.len().min(posed.cases.len())];
        let mut tried = Vec::new();
        for reading in self.key.readings(posed) {
            let fault = |(case, outcome)| {
                Some((case, self.key.fault(Position { convention, case }, outcome, reading)?))
            };
            match outcomes.iter().enumerate().find_map(fault) {
                Some((passed, wrong)) => tried.push((passed, wrong, reading)),
                None => return (outcomes.len(), None, reading),
            }
        }
        let best = tried
            .into_iter()
            .rev()
            .max_by_key(|(passed, wrong, _)| (*passed, !wrong.empty && !wrong.unreadable));
        best.map(|(passed, wrong, reading)| (passed, Some(wrong), reading)).unwrap_or_default()
    }
}
