//! Reads what a program prints as its answer to a built-in problem.

use super::answer::{ProgramAnswer, numeral_as_number, value};
use super::conventions::joined;
use super::exercises::{Exercise, Form};
use super::literal::literal;
use super::reference::Reference;
use backtrack_viz::search::Value;

/// How the output is laid out. A program has to keep to one layout on all cases, since a lone `1`
/// may be a result or a count.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One result a line.
    Lines,
    /// One value, as a function would return it: a count, a yes or no, or a whole list.
    Value,
    LinesThenCount,
    CountThenLines,
}

impl Layout {
    pub const ALL: [Self; 4] =
        [Self::Lines, Self::Value, Self::LinesThenCount, Self::CountThenLines];

    pub fn read(self, text: &str, exercise: &Exercise, reference: &Reference) -> ProgramAnswer {
        let unreadable = || match text.trim() {
            "" => ProgramAnswer::Nothing,
            text => ProgramAnswer::Unreadable(text.into()),
        };
        if self == Self::Value {
            let read = |it| ProgramAnswer::of(it, exercise.form);
            return whole_value(text).map_or_else(unreadable, read);
        }
        let mut lines: Vec<&str> = text.lines().filter(|it| !it.trim().is_empty()).collect();
        let count = match self {
            Self::LinesThenCount => lines.pop(),
            Self::CountThenLines if !lines.is_empty() => Some(lines.remove(0)),
            _ => None,
        };
        let count = count.and_then(|it| it.trim().parse::<i64>().ok());
        if exercise.form == Form::Optimum || self != Self::Lines && count.is_none() {
            return unreadable();
        }
        let mut results = (exercise.group)(lines.into_iter().map(line).collect(), &reference.case);
        // A blank line is the empty result where there is one, and otherwise only spacing.
        if reference.results.contains(&Vec::new()) && text.lines().any(|it| it.trim().is_empty()) {
            results.extend(Some(Value::from(Vec::new())).filter(|it| !results.contains(it)));
        }
        match count {
            Some(count) if count != results.len() as i64 => ProgramAnswer::Unreadable(text.into()),
            _ => ProgramAnswer::Results(results),
        }
    }
}

fn whole_value(text: &str) -> Option<Value> {
    match &*text.trim().to_lowercase() {
        "yes" => Some(true.into()),
        "no" => Some(false.into()),
        _ => literal(text).map(|it| value(&it)),
    }
}

/// A list in a language's own notation, a string of symbols such as `(())`, or else words and
/// numbers with any punctuation between them.
fn line(text: &str) -> Value {
    let is_symbols = !text.contains(char::is_alphanumeric);
    match literal(text).map(|it| value(&it)) {
        _ if is_symbols && text.contains('(') => text.replace(' ', "").as_str().into(),
        Some(list @ Value::List(_)) => list,
        _ => tokens(&text.replace("->", " ").replace(|it| "[](){},'\"".contains(it), " ")).into(),
    }
}

/// The words and numbers of a text.
pub fn tokens(text: &str) -> Vec<Value> {
    text.split_whitespace().map(|word| numeral_as_number(word.into())).collect()
}

/// What a program prints for this answer: one result a line, with spaces between its entries.
pub fn write(answer: &Value) -> String {
    fn flat(value: &Value) -> Value {
        match value {
            Value::List(items) => {
                joined(&Vec::from_iter(items.iter().map(flat)), " ").as_str().into()
            }
            other => other.clone(),
        }
    }
    match answer {
        Value::List(results) => joined(&Vec::from_iter(results.iter().map(flat)), "\n"),
        other => other.to_string(),
    }
}
