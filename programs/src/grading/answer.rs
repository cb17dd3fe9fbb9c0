//! Parses what a program returned, and compares it with the right results.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value as Json;

use super::exercises::{Case, Exercise, Form};
use backtrack_viz::search::Value;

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
    /// `json` is what was returned, and then the first argument as the program left it.
    pub fn read(json: &str, form: Form, case: &Case) -> Self {
        let (returned, argument): (Json, Json) = serde_json::from_str(json).unwrap_or_default();
        let argument = value(&argument);
        match (value(&returned), form) {
            (Value::List(rows), Form::Filling) if rows.len() == 9 => {
                Self::Results(vec![Value::List(rows)])
            }
            (Value::List(results), Form::Filling) => Self::Results(results.to_vec()),
            (_, Form::Filling) if argument != case[0] || returned == true => {
                Self::Results(vec![argument])
            }
            _ if returned.is_null() => Self::Nothing,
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

fn value(json: &Json) -> Value {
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
        let shift = |entry| match entry {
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
