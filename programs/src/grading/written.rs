//! An exercise whose cases come with their answers, as in the setting `cases`.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::answer::{Outcome, Returned, numeral_as_number, value};
use super::conventions::{Convention, PosedCase, joined, sample_among};
use super::grader::{AnswerKey, Counterexample, ExerciseSpec, Position, Reading};
use super::literal::{arguments, literal};
use super::printed::{self, tokens};
use backtrack_viz::search::Value;

/// Why the setting `cases` was refused.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BadCases {
    /// The case at fault, from 1, or 0 for the whole list.
    pub position: usize,
    /// What is wrong with it.
    pub fault: CaseFault,
}

/// What is wrong with a case, or with the list.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CaseFault {
    /// It is not a JSON list with a case in it.
    List,
    /// It lacks its output, has both or neither of an input and a call, or has an unknown member.
    Members,
    /// Its call is not a list of values.
    Call,
}

/// Which orders of the results are accepted.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    #[default]
    Any,
    Fixed,
    /// The entries of each result may come in any order too.
    Sets,
}

/// A case as it is stored.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCase {
    input: Option<String>,
    call: Option<String>,
    output: Json,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    sample: bool,
}

struct WrittenCase {
    is_printed: bool,
    /// What the function returns, or the lines that the program prints.
    answer: Value,
    order: Order,
    is_sample: bool,
    /// The first argument, as it is given.
    first: Value,
}

/// The cases of each convention.
pub struct Written(Vec<Vec<WrittenCase>>);

/// The lines that are not blank, with one space between their tokens.
fn lines(text: &str) -> Value {
    let spaced = text.lines().map(|line| joined(&tokens(line), " "));
    spaced.filter(|line| !line.is_empty()).map(|line| Value::from(&*line)).collect()
}

/// Orders cases by the length of their text, and then by the numbers in it.
fn size(case: &PosedCase) -> (usize, u64) {
    let text = [&*case.input, &*case.arguments].concat();
    let numbers = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let length = text.chars().filter(|it| !it.is_whitespace()).count();
    (length, numbers.fold(0, u64::saturating_add))
}

impl WrittenCase {
    fn new(json: Json) -> Result<(Self, PosedCase), CaseFault> {
        let StoredCase { input, call, output, order, sample } =
            serde_json::from_value(json).map_err(|_| CaseFault::Members)?;
        let text = output.as_str().map_or_else(|| output.to_string(), String::from);
        let is_printed = input.is_some();
        let (posed, first, answer) = match (input, call) {
            (Some(input), None) => {
                let first = Value::from(&*input);
                (
                    PosedCase { input, arguments: "[]".into(), names: Vec::new() },
                    first,
                    lines(&text),
                )
            }
            (None, Some(call)) => {
                let given = arguments(&call).filter(|it| !it.is_empty()).ok_or(CaseFault::Call)?;
                let (names, values): (Vec<_>, Vec<_>) = given.into_iter().unzip();
                let first = value(&values[0]);
                let posed = PosedCase {
                    input: String::new(),
                    arguments: Json::Array(values).to_string(),
                    names: names.into_iter().collect::<Option<_>>().unwrap_or_default(),
                };
                // A string may be given without its quotes.
                (posed, first, literal(&text).map_or_else(|| text.trim().into(), |it| value(&it)))
            }
            _ => return Err(CaseFault::Members),
        };
        Ok((Self { is_printed, answer, order, is_sample: sample, first }, posed))
    }

    /// A function that returns nothing, or only whether it succeeded, leaves its answer in its
    /// first argument.
    fn answer_in(&self, outcome: &Outcome) -> Option<Value> {
        if self.is_printed {
            return Some(lines(&outcome.printed));
        }
        let Returned { value, argument } = outcome.returned();
        let is_in_place = matches!(self.answer, Value::List(_))
            && (argument != self.first || argument == self.answer);
        match value {
            None | Some(Value::Flag(_)) if is_in_place => Some(argument),
            None if matches!(self.answer, Value::Flag(_)) => Some(false.into()),
            _ => value.map(|it| converted(it, &self.answer)),
        }
    }

    /// A key that is equal for two results that count as the same.
    fn key(&self, result: &Value) -> Value {
        let mut entries = match result {
            Value::List(entries) if self.order == Order::Sets => entries.to_vec(),
            Value::Text(line) if self.order == Order::Sets && self.is_printed => tokens(line),
            _ => return result.clone(),
        };
        entries.sort();
        entries.into()
    }

    fn fault(&self, found: Value) -> Option<Counterexample> {
        let (own, right) = (list(&found), list(&self.answer));
        let all_tokens = |lines| tokens(&joined(lines, " "));
        if found == self.answer || self.is_printed && all_tokens(own) == all_tokens(right) {
            return None;
        }
        let mismatch = |own: &Value, right: &Value| Counterexample {
            unreadable: std::mem::discriminant(own) != std::mem::discriminant(right),
            returned: Some(own.clone()),
            expected: Some(right.clone()),
            ..Default::default()
        };
        match (&found, &self.answer, own, right) {
            (_, _, [own], [right]) if self.is_printed && self.key(own) != self.key(right) => {
                Some(mismatch(own, right))
            }
            (Value::List(_), Value::List(_), ..) => self.compare(own, right),
            _ => Some(mismatch(&found, &self.answer)),
        }
    }

    /// Compares two lists as multisets, since a right answer may itself repeat a line.
    fn compare(&self, own: &[Value], right: &[Value]) -> Option<Counterexample> {
        let mut due: FxHashMap<Value, usize> = FxHashMap::default();
        right.iter().for_each(|it| *due.entry(self.key(it)).or_default() += 1);
        let mut wrong =
            Counterexample { empty: self.is_printed && own.is_empty(), ..Default::default() };
        let mut listed = FxHashSet::default();
        for result in own {
            match due.get_mut(&self.key(result)) {
                Some(0) => wrong.duplicates.extend(listed.insert(result).then(|| result.clone())),
                Some(count) => *count -= 1,
                None => wrong.extra.extend(listed.insert(result).then(|| result.clone())),
            }
        }
        for result in right {
            if let Some(count @ 1..) = due.get_mut(&self.key(result)) {
                *count -= 1;
                wrong.missing.push(result.clone());
            }
        }
        let has_all = listed.is_empty() && wrong.missing.is_empty();
        wrong.misordered = has_all;
        wrong.partly_right = wrong.missing.len() < right.len();
        (!has_all || self.order == Order::Fixed).then_some(wrong)
    }
}

/// A judge converts what is returned to the answer's type: a numeral where the answer has no text,
/// and 0 or 1 where it is true or false.
fn converted(found: Value, answer: &Value) -> Value {
    fn has_text(value: &Value) -> bool {
        matches!(value, Value::Text(_)) || list(value).iter().any(has_text)
    }
    fn numbers(value: &Value) -> Value {
        match value {
            Value::List(items) => items.iter().map(numbers).collect(),
            _ => numeral_as_number(value.clone()),
        }
    }
    match (found, answer) {
        (Value::Whole(bit @ 0..=1), Value::Flag(_)) => (bit == 1).into(),
        (found, _) if has_text(answer) => found,
        (found, _) => numbers(&found),
    }
}

fn list(value: &Value) -> &[Value] {
    if let Value::List(items) = value { items } else { &[] }
}

impl Written {
    pub fn new(json: &str) -> Result<(Self, ExerciseSpec), BadCases> {
        let stored = serde_json::from_str::<Vec<Json>>(json).ok().filter(|it| !it.is_empty());
        let stored = stored.ok_or(BadCases { position: 0, fault: CaseFault::List })?;
        let read =
            |(json, position)| WrittenCase::new(json).map_err(|fault| BadCases { position, fault });
        let mut all = stored.into_iter().zip(1..).map(read).collect::<Result<Vec<_>, _>>()?;
        all.sort_by_cached_key(|(_, posed)| size(posed));

        let (scripts, calls): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.0.is_printed);
        let (mut key, mut conventions) = (Vec::new(), Vec::new());
        for kind in [calls, scripts].into_iter().filter(|it| !it.is_empty()) {
            let (written, cases): (Vec<WrittenCase>, _) = kind.into_iter().unzip();
            let counts: Vec<_> = written.iter().map(|it| list(&it.answer).len()).collect();
            let sample = written.iter().position(|it| it.is_sample);
            let sample = sample.unwrap_or_else(|| sample_among(&counts));
            conventions.push(Convention { reads_input: written[0].is_printed, cases, sample });
            key.push(written);
        }
        Ok((Self(key), ExerciseSpec { problem: None, flags: Vec::new(), conventions }))
    }

    fn case(&self, at: Position) -> &WrittenCase {
        &self.0[at.convention][at.case]
    }
}

impl AnswerKey for Written {
    fn readings(&self, _: &Convention) -> Vec<Reading> {
        vec![Reading::default()]
    }

    fn fault(&self, at: Position, outcome: &Outcome, _: Reading) -> Option<Counterexample> {
        let case = self.case(at);
        let wrong = match case.answer_in(outcome) {
            Some(found) => case.fault(found)?,
            None if case.answer == value(&Json::Null) => return None,
            None => {
                let missing = list(&case.answer).to_vec();
                Counterexample { missing, empty: true, ..Default::default() }
            }
        };
        Some(Counterexample { printed: case.is_printed, ..wrong })
    }

    fn expected(&self, at: Position, is_printed: bool) -> String {
        let answer = &self.case(at).answer;
        if is_printed {
            return printed::write(answer);
        }
        serde_json::to_string(answer).unwrap_or_default()
    }

    fn calls(&self, _: Position) -> Option<u64> {
        None
    }
}
