//! Parses what a program returned, and compares it with the right results.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde_json::Value as Json;

use super::exercises::{Case, Exercise, Form};
use backtrack_viz::search::Value;

/// What came of running a program on one case.
#[derive(Default, Deserialize)]
pub struct Outcome {
    /// If a function was called, a JSON list: what it returned, and then its first argument and
    /// each argument that the case did not give, as it left them.
    pub values: Option<String>,
    /// All that it printed.
    pub printed: String,
    /// The parameters that its outermost function requires.
    pub parameters: Vec<String>,
}

/// What a function hands back.
pub(super) struct Returned {
    /// What it returned. If that was nothing, the list that it was passed to collect results in.
    pub value: Option<Value>,
    /// Its first argument after the call.
    pub argument: Value,
}

impl Outcome {
    pub(super) fn returned(&self) -> Returned {
        let (returned, argument) = self.as_json();
        Returned { value: returned.as_ref().map(value), argument: value(&argument) }
    }

    /// A teacher's function's answer as the `output` of a case, given the JSON list of its
    /// `arguments`. A function that returns nothing may have changed the first.
    pub fn as_output(&self, arguments: &str) -> Option<String> {
        let given: Json = serde_json::from_str(arguments).ok()?;
        let (returned, argument) = self.as_json();
        let changed = Some(argument).filter(|it| it.is_array() && *it != given[0]);
        Some(returned.or(changed)?.to_string())
    }

    fn as_json(&self) -> (Option<Json>, Json) {
        let json = self.values.as_deref().unwrap_or_default();
        let values: Vec<Json> = serde_json::from_str(json).unwrap_or_default();
        // Of the lists that it was passed, a path is empty again at the end, and the results are
        // not.
        let lists = values.iter().skip(2).filter(|it| it.is_array());
        let collected = lists.max_by_key(|it| it.as_array().is_some_and(|it| !it.is_empty()));
        let returned = values.first().filter(|it| !it.is_null()).or(collected);
        (returned.cloned(), values.get(1).cloned().unwrap_or_default())
    }
}

/// A program's answer to one case.
pub enum ProgramAnswer {
    Nothing,
    /// Whether there is any result.
    Exists(bool),
    /// How many there are, or the best value.
    Number(i64),
    Results(Vec<Value>),
    Unreadable(Value),
}

impl ProgramAnswer {
    /// A function's answer. A grid may also be filled in where it is.
    pub(super) fn returned(outcome: &Outcome, exercise: &Exercise, case: &Case) -> Self {
        let Returned { value, argument } = outcome.returned();
        let is_filled = || (exercise.read)(&argument, case) != (exercise.read)(&case[0], case);
        match value {
            Some(list @ Value::List(_)) => Self::of(list, exercise.form),
            _ if exercise.form == Form::Filling && (value == Some(true.into()) || is_filled()) => {
                Self::Results(vec![argument])
            }
            Some(value) => Self::of(value, exercise.form),
            None => Self::Nothing,
        }
    }

    pub fn of(value: Value, form: Form) -> Self {
        match (value, form) {
            (Value::List(rows), Form::Filling) if rows.len() == 9 => {
                Self::Results(vec![Value::List(rows)])
            }
            (Value::Whole(number), _) => Self::Number(number),
            // The best value, with the choices that earn it.
            (Value::List(pair), Form::Optimum) => match &*pair {
                [Value::Whole(best), Value::List(_)] | [Value::List(_), Value::Whole(best)] => {
                    Self::Number(*best)
                }
                _ => Self::Unreadable(Value::List(pair)),
            },
            (other, Form::Optimum) => Self::Unreadable(other),
            (Value::Flag(exists), _) => Self::Exists(exists),
            (Value::List(results), _) => Self::Results(results.to_vec()),
            (other, _) => Self::Unreadable(other),
        }
    }
}

pub fn value(json: &Json) -> Value {
    match json {
        Json::Array(items) => items.iter().map(value).collect(),
        Json::Bool(flag) => Value::Flag(*flag),
        Json::String(text) => text.as_str().into(),
        _ => match json.as_f64() {
            Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
            Some(number) => {
                Value::Decimal { digits: json.to_string().into(), bits: number.to_bits() }
            }
            // JSON has no NaN, so a `null` is kept as a number that prints as `null`.
            None if json.is_null() => {
                Value::Decimal { digits: "null".into(), bits: f64::NAN.to_bits() }
            }
            None => json.to_string().as_str().into(),
        },
    }
}

/// A number that is written in the usual way, so that `01` stays a text.
pub fn numeral_as_number(value: Value) -> Value {
    let Value::Text(text) = &value else { return value };
    let number = text.parse::<i64>().ok().filter(|it| it.to_string() == **text);
    number.map_or(value, Value::from)
}

/// One way to interpret a program's results on one case. `offset` is added to each number, for a
/// program that counts from 1.
#[derive(Clone, Copy)]
pub struct Interpretation<'a> {
    pub exercise: &'a Exercise,
    pub case: &'a Case,
    pub offset: i64,
}

/// How a program's results differ from the right ones. Extra and duplicate results keep the
/// program's own notation.
#[derive(Default)]
pub struct Difference {
    pub missing: Vec<Vec<Value>>,
    pub extra: Vec<Value>,
    pub duplicates: Vec<Value>,
}

impl Difference {
    pub fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty() && self.duplicates.is_empty()
    }
}

impl Interpretation<'_> {
    /// Converts a result or a path from the program's notation to the engine's.
    pub fn entries(self, written: &Value) -> Option<Vec<Value>> {
        let shift = |entry| match numeral_as_number(entry) {
            Value::Whole(number) => Value::Whole(number + self.offset),
            other => other,
        };
        Some((self.exercise.read)(written, self.case)?.into_iter().map(shift).collect())
    }

    /// A key that is equal for two results that count as the same.
    pub fn key(self, entries: &[Value]) -> Vec<Value> {
        let mut key = entries.to_vec();
        if self.exercise.form == Form::Selection {
            key.sort();
        }
        key
    }

    pub fn key_of(self, written: &Value) -> Option<Vec<Value>> {
        Some(self.key(&self.entries(written)?))
    }

    pub fn compare(self, found: &[Value], right: &[Vec<Value>]) -> Difference {
        let mut times: FxHashMap<_, usize> = right.iter().map(|it| (self.key(it), 0)).collect();
        let (mut difference, mut listed) = (Difference::default(), FxHashSet::default());
        for result in found {
            match self.key_of(result).and_then(|key| times.get_mut(&key)) {
                Some(times) => {
                    difference.duplicates.extend((*times == 1).then(|| result.clone()));
                    *times += 1;
                }
                None => difference.extra.extend(listed.insert(result).then(|| result.clone())),
            }
        }
        difference.missing = right.iter().filter(|it| times[&self.key(it)] == 0).cloned().collect();
        difference
    }
}
