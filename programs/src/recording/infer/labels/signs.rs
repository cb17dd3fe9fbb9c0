//! The changes that a caller can make for a call, and how each is read from the trace.

use std::collections::{BTreeMap, BTreeSet};

use super::Choice;
use crate::recording::infer::Habits;
use crate::recording::record::Word;
use crate::recording::trace::{Name, Place, Trace};
use backtrack_viz::search::Value;

pub enum Sign {
    /// What a list or a text gains at its end.
    Gain(Name),
    /// The value that one of these sites puts in a slot, or adds to a list.
    Written(BTreeSet<usize>),
    /// The cells that are covered together.
    Covered,
    /// The cell that the call stands on.
    Cell,
    /// The one item, or the beginning, that a list or a text loses.
    Loss(Name),
    /// The variables of the loop.
    Variables(Vec<usize>),
    /// How the first of these variables to have changed differs from the caller's.
    Change(Vec<Name>, BTreeMap<usize, Operation>),
}

/// What the calls from one site are seen to do to a whole number.
#[derive(Clone, Copy)]
pub enum Operation {
    Add,
    Multiply,
}

impl Operation {
    pub fn amount(self, old: i32, new: i32) -> Option<i32> {
        match self {
            Self::Add => Some(new - old),
            Self::Multiply => (new.checked_rem(old)? == 0).then(|| new / old),
        }
    }
}

impl Sign {
    pub fn read(&self, trace: &Trace, habits: &Habits, call: usize) -> Option<Choice> {
        let (own, now) = (&trace.calls[call], trace.at(trace.calls[call].began));
        // An outermost call has gained all that it starts with.
        let items = |name: Name| {
            let pass = own.pass.map(|it| trace.passes[it].began);
            let before = pass.or(own.parent.map(|it| trace.calls[it].began)).map(|it| trace.at(it));
            let old = before.map_or(Some(Vec::new()), |it| it.items(it.get(name)?))?;
            Some((old, now.items(now.get(name)?)?))
        };
        // Several letters are one piece of text, and several items one list.
        let piece = |name: Name, items: &[Value]| match trace.record.text(now.get(name)?) {
            Some(_) if !items.is_empty() => {
                Some(items.iter().map(Value::to_string).collect::<String>().as_str().into())
            }
            _ => one_or_list(items.to_vec()),
        };
        let value = match self {
            &Self::Gain(name) => {
                items(name).and_then(|(old, new)| piece(name, new.strip_prefix(&old[..])?))
            }
            Self::Written(sites) => {
                let put = trace
                    .puts_for(call)
                    .iter()
                    .rfind(|it| sites.contains(&it.site))
                    .map(|it| it.value);
                let pushed =
                    || trace.preparations(call).find(|it| sites.contains(&it.at.site))?.added;
                put.or_else(pushed).map(|it| now.value(it))
            }
            Self::Covered => covered_cells(trace, habits, call),
            Self::Cell => habits.cell(trace, call).map(Value::from),
            &Self::Loss(name) => {
                let (old, new) = items(name)?;
                let gone = old.len().checked_sub(new.len())?;
                let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
                let at = if gone == 1 { same } else { 0 };
                piece(name, &old[at..at + gone]).filter(|_| old[at + gone..] == new[at..])
            }
            Self::Variables(variables) => return values_in(trace, own.pass?, variables),
            Self::Change(names, operations) => names
                .iter()
                .find_map(|&name| change(trace, name, call, operations.get(&own.site).copied())),
        };
        value.map(Choice::from)
    }
}

/// A variable as its caller began, and as a call begins.
pub fn before_and_after(trace: &Trace, name: Name, call: usize) -> Option<(Word, Word)> {
    let value = |call: usize| trace.at(trace.calls[call].began).get(name);
    value(trace.calls[call].parent?).zip(value(call))
}

/// Such as `total+3` or `total×2` for a known operation, and otherwise `total=12`.
fn change(trace: &Trace, name: Name, call: usize, operation: Option<Operation>) -> Option<Value> {
    let then = |call: usize| trace.at(trace.calls[call].began);
    let shown = |call: usize| {
        let (then, word) = (then(call), then(call).get(name)?);
        Some(then.node(word).map_or_else(|| then.show(word), |it| then.label(&it)))
    };
    let value =
        shown(call).filter(|it| trace.calls[call].parent.and_then(shown).as_ref() != Some(it))?;
    let numbers =
        before_and_after(trace, name, call).and_then(|(old, new)| old.whole().zip(new.whole()));
    let how = match (
        operation,
        operation.zip(numbers).and_then(|(it, (old, new))| it.amount(old, new)),
    ) {
        (Some(Operation::Add), Some(amount)) => format!("{amount:+}"),
        (_, Some(factor)) => format!("×{factor}"),
        _ => format!("={value}"),
    };
    Some(format!("{}{how}", then(call).last_word(name)).as_str().into())
}

/// The cells of one table that the caller gave the same value, as when it lays a tile.
fn covered_cells(trace: &Trace, habits: &Habits, call: usize) -> Option<Value> {
    let (then, first) = (trace.at(trace.calls[call].began), trace.preparations(call).next()?);
    let mut tables = habits.names.iter().filter_map(|&it| Some(then.slots(then.get(it)?)));
    let rows = tables.find(|rows| rows.iter().any(|row| Some(row.1) == first.place.object()))?;
    let cell = |place: Place| {
        let Place::Slot(row, column) = place else { return None };
        rows.iter().find(|it| it.1 == row)?.0.whole().zip(column.whole())
    };
    let cells: BTreeSet<_> = trace
        .preparations(call)
        .filter(|it| it.after == first.after)
        .filter_map(|it| cell(it.place))
        .collect();
    (cells.len() > 1).then(|| cells.into_iter().map(Value::from).collect())
}

/// The values with which a pass begins. A single one has its name.
pub fn values_in(trace: &Trace, pass: usize, variables: &[usize]) -> Option<Choice> {
    let then = trace.at(trace.passes[pass].began);
    let words = variables.iter().filter_map(|&it| then.get(it.into()));
    let value =
        one_or_list(words.map(|it| then.node(it).unwrap_or_else(|| then.value(it))).collect())?;
    let prefix =
        if let [only] = *variables { then.spell(only.into()) + "=" } else { String::new() };
    Some(Choice { value, prefix })
}

pub fn one_or_list(mut values: Vec<Value>) -> Option<Value> {
    if values.len() > 1 { Some(values.into()) } else { values.pop() }
}
