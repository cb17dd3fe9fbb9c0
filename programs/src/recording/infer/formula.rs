//! Finds how a loop gets from its own variable to the candidate, such as `nums[i]`.
//!
//! Only a pass that makes a call shows its candidate. A formula that fits those also names the rest.

use crate::recording::record::Word;
use crate::recording::trace::{Name, Snapshot, Time, Trace};
use backtrack_viz::search::Value;

#[derive(Clone)]
pub enum Formula {
    /// A variable, as the pass begins.
    Given(Name),
    /// A variable that the pass sets.
    Computed(usize),
    Number(i32),
    /// An index or the name of a field.
    Key(Word),
    Item(Box<Formula>, Box<Formula>),
    Sum(Box<Formula>, Box<Formula>),
    /// Which bit a power of two is.
    Bit(Box<Formula>),
    /// From the first position up to the second.
    Slice(Name, Box<Formula>, Box<Formula>),
    Tuple(Vec<Formula>),
}

/// A pass, from its beginning to its call or its end.
#[derive(Clone, Copy)]
pub struct Span {
    pub began: Time,
    pub decided: Time,
}

impl Span {
    pub fn at(time: Time) -> Self {
        Self { began: time, decided: time }
    }
}

impl Formula {
    pub fn number(&self, trace: &Trace, span: Span) -> Option<f64> {
        trace.record.number(self.word(trace, span)?)
    }

    pub fn value(&self, trace: &Trace, span: Span) -> Option<Value> {
        let then = trace.at(span.began);
        let index = |it: &Self| usize::try_from(it.word(trace, span)?.whole()?).ok();
        match self {
            Self::Tuple(parts) => parts.iter().map(|part| part.value(trace, span)).collect(),
            Self::Slice(whole, from, to) => {
                let whole = then.get(*whole)?;
                let items = then.items(whole)?.get(index(from)?..index(to)?)?.to_vec();
                let text =
                    || items.iter().map(Value::to_string).collect::<String>().as_str().into();
                Some(if then.record.text(whole).is_some() { text() } else { items.into() })
            }
            Self::Item(whole, at) => match then.record.text(whole.word(trace, span)?) {
                Some(text) => text.chars().nth(index(at)?).map(Value::from),
                None => Some(then.value(self.word(trace, span)?)),
            },
            _ => Some(trace.at(span.decided).value(self.word(trace, span)?)),
        }
    }

    fn word(&self, trace: &Trace, span: Span) -> Option<Word> {
        let (then, word) = (trace.at(span.began), |it: &Self| it.word(trace, span));
        match self {
            Self::Given(name) => then.get(*name),
            Self::Computed(variable) => {
                let (since, word) = trace.memory.binding(*variable, span.decided)?;
                (since > span.began).then_some(word)
            }
            Self::Number(number) => Some(Word::of_whole(*number)),
            Self::Key(key) => Some(*key),
            Self::Item(whole, key) => then.lookup(word(whole)?, word(key)?),
            Self::Sum(a, b) => Some(Word::of_whole(word(a)?.whole()? + word(b)?.whole()?)),
            Self::Bit(power) => {
                let power = word(power)?.whole().filter(|&it| it > 0 && it.count_ones() == 1)?;
                Some(Word::of_whole(power.ilog2() as i32))
            }
            Self::Slice(..) | Self::Tuple(_) => None,
        }
    }

    pub fn fits(&self, trace: &Trace, seen: &[(Span, Value)]) -> bool {
        seen.iter().all(|(span, value)| self.value(trace, *span).as_ref() == Some(value))
    }

    /// The simplest formula that gives each pass its value, and depends on the pass.
    pub fn fitting(trace: &Trace, guesses: &[Self], seen: &[(Span, Value)]) -> Option<Self> {
        // A sum whose step is always 0 fits, but says nothing of the pass.
        let is_idle =
            |guess: &&Self| matches!(guess, Self::Sum(start, _) if start.fits(trace, seen));
        let whole = guesses.iter().find(|it| it.fits(trace, seen) && !is_idle(it)).cloned();
        whole.or_else(|| Self::pair(trace, [guesses; 2], seen))
    }

    /// A formula for each half of values that are pairs.
    pub fn pair(trace: &Trace, guesses: [&[Self]; 2], seen: &[(Span, Value)]) -> Option<Self> {
        let half = |index: usize| {
            let own = |(span, value): &(Span, Value)| match value {
                Value::List(pair) if pair.len() == 2 => Some((*span, pair[index].clone())),
                _ => None,
            };
            Self::fitting(trace, guesses[index], &seen.iter().map(own).collect::<Option<Vec<_>>>()?)
        };
        Some(Self::Tuple(vec![half(0)?, half(1)?]))
    }

    /// Whether it only picks the loop's value, or an item by it.
    pub fn is_direct(&self, binds: &[usize]) -> bool {
        match self {
            Self::Given(name) => binds.contains(&name.variable),
            Self::Item(_, key) => key.is_direct(binds),
            _ => false,
        }
    }

    /// The numbers that `keys` pick from a list or a table, such as `nums[i - 1]` or `cost[i][j]`.
    pub fn entries(then: Snapshot, names: &[Name], keys: &[Name]) -> Vec<Self> {
        use Formula::{Given, Item, Number, Sum};
        const MOST_COLUMNS: usize = 3;
        let plain = keys.iter().map(|&it| Given(it));
        let shifted = |by| plain.clone().map(move |it| Sum(it.into(), Number(by).into()));
        let rows: Vec<Self> = plain.clone().chain(shifted(-1)).chain(shifted(1)).collect();
        let mut entries = Vec::new();
        for &name in names {
            let Some(&(_, first)) =
                then.get(name).map(|it| then.slots(it)).unwrap_or_default().last()
            else {
                continue;
            };
            let items = rows.iter().map(|row| Item(Given(name).into(), row.clone().into()));
            if first.object().is_none() {
                entries.extend(items);
                continue;
            }
            let fields = then.slots(first).into_iter().take(MOST_COLUMNS).map(|it| Self::Key(it.0));
            let columns: Vec<Self> = fields.chain(plain.clone()).collect();
            for item in items {
                entries
                    .extend(columns.iter().map(|it| Item(item.clone().into(), it.clone().into())));
            }
        }
        entries
    }

    /// The numbers that a call has at hand, simplest first.
    pub fn amounts(then: Snapshot, function: usize) -> Vec<Self> {
        const MOST: usize = 400;
        let names = then.names(function);
        let is_own_key = |it: &Name| {
            then.record.variables[it.variable].function.is_some()
                && then.get(*it).is_some_and(|it| it.object().is_none())
        };
        let keys: Vec<Name> = names.iter().copied().filter(is_own_key).collect();
        let plain = [Self::Number(0), Self::Number(1)].into_iter();
        let given = keys.iter().map(|&it| Self::Given(it));
        plain.chain(given).chain(Self::entries(then, &names, &keys)).take(MOST).collect()
    }

    /// The formulas worth trying for a loop that sets `binds`, simplest first.
    pub fn guesses(then: Snapshot, function: usize, binds: &[usize]) -> Vec<Self> {
        use Formula::{Computed, Given, Item, Number, Slice, Sum};
        let names = then.names(function);
        let is_whole = |name: &Name| then.get(*name).is_some_and(|it| it.whole().is_some());
        let (numbers, wholes): (Vec<Name>, Vec<Name>) = names.iter().copied().partition(is_whole);
        let own: Vec<Self> = binds.iter().map(|&it| Given(it.into())).collect();
        let item = |whole: &Self, key: &Self| Item(whole.clone().into(), key.clone().into());
        let sum = |a: &Self, b: &Self| Sum(a.clone().into(), b.clone().into());
        // A `while` loop sets nothing itself, and counts in some variable of the call.
        let keys = if own.is_empty() {
            numbers.iter().map(|&it| Given(it)).collect()
        } else {
            own.clone()
        };

        let mut steps = own.clone();
        steps.extend(
            wholes.iter().flat_map(|&it| keys.iter().map(move |key| item(&Given(it), key))),
        );
        let halves: Vec<_> =
            steps.iter().flat_map(|it| [0, 1].map(|at| item(it, &Number(at)))).collect();
        steps.extend(halves);

        let mut guesses = steps.clone();
        guesses.extend(own.iter().map(|it| sum(it, &Number(1))));
        let starts = numbers.iter().map(|&it| Given(it)).chain([Number(0)]);
        for start in starts {
            guesses.extend(steps.iter().map(|step| sum(&start, step)));
            for end in keys.iter().flat_map(|it| [it.clone(), sum(it, &Number(1)), sum(&start, it)])
            {
                guesses.extend(
                    wholes.iter().map(|&it| Slice(it, start.clone().into(), end.clone().into())),
                );
            }
        }
        let variables = &then.record.variables;
        let locals = (0..variables.len()).filter(|&it| variables[it].function == Some(function));
        guesses.extend(locals.map(Computed));
        guesses.extend(if own.is_empty() { keys } else { Vec::new() });
        guesses
    }
}
