//! Every way to reach a target by adding items, each once or as often as wanted.

use super::items::Items;
use super::{Entry, locals, next_start};
use crate::parse::{Fault, text};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value};
use crate::settings::{Error, Field, Settings};

const MAX_ITEM: i64 = 1_000_000;
/// With `reuse`, how many of the least item may fit in the target.
const MAX_DEPTH: usize = 200;
/// With `reuse`, more calls than this could take more steps than JavaScript can count.
const MAX_CALLS: u64 = 400_000_000_000_000;

const ITEMS: Field = Field::text("items", "2, 3, 5, 6");
const TARGET: Field = Field::whole("target", "8", 1, 100_000);
const REUSE: Field = Field::switch("reuse");

pub const ENTRY: Entry = Entry {
    name: "subset-sum",
    fields: &[ITEMS, TARGET, REUSE],
    mistakes: &[
        Mistake::NoUndo,
        Mistake::NoCopy,
        Mistake::NoReturn,
        Mistake::IgnoreRepeats,
        Mistake::StartPlusOne,
        Mistake::SameStart,
    ],
    presets: &[
        ("reused", "items=2, 3, 7&target=7&reuse"),
        ("repeats", "items=1, 1, 2, 5, 6&target=8"),
        ("coins", "items=50, 25, 10, 5, 1&target=100&reuse"),
    ],
    twin: None,
    build,
};

const OVERSHOOT: &Rule = &Rule { kind: "overshoot", facts: &[] };

fn build(settings: &Settings) -> Result<Box<dyn Illustrated>, Error> {
    // One word or leading zero makes all the items text, so each is read again by itself.
    let as_number = |value: Value| text::number(&value.to_string()).unwrap_or(value);
    let values: Vec<Value> = settings.list(&ITEMS)?.into_iter().map(as_number).collect();
    if let Some(position) = values.iter().position(|value| amount(value) == 0) {
        let item = values[position].to_string();
        return Err(settings
            .blame(&ITEMS, Fault::NotPositive { item, position: position + 1, max: MAX_ITEM }));
    }
    let items = Items::grouped(values);
    let amounts: Vec<usize> = items.values.iter().map(amount).collect();
    let (target, reuse) = (settings.number(&TARGET)?, settings.number(&REUSE)? == 1);
    let mistake = settings.mistake()?;
    if reuse || mistake == Some(Mistake::SameStart) {
        check_size(&amounts, target).map_err(|fault| settings.blame(&TARGET, fault))?;
    }
    Ok(Box::new(SubsetSum { items, amounts, target, reuse, mistake, total: 0 }))
}

/// An item's worth, or 0 if it is not allowed.
fn amount(value: &Value) -> usize {
    if let Value::Whole(number @ 1..=MAX_ITEM) = value { *number as usize } else { 0 }
}

/// Refuses a search with reuse that is too deep, or too large to count. There is a call for each
/// way to make any sum up to the target.
fn check_size(amounts: &[usize], target: usize) -> Result<(), Fault> {
    if amounts.iter().any(|amount| target / amount > MAX_DEPTH) {
        return Err(Fault::TooManyTerms { max: MAX_DEPTH });
    }
    // Equal items lie side by side, and are one kind of coin.
    let mut coins = amounts.to_vec();
    coins.dedup();
    let mut ways = vec![0_u64; target + 1];
    ways[0] = 1;
    for amount in coins {
        for sum in amount..target + 1 {
            ways[sum] = (ways[sum] + ways[sum - amount]).min(MAX_CALLS);
        }
    }
    let calls = ways.iter().fold(0, |calls: u64, &ways| calls.saturating_add(ways));
    if calls < MAX_CALLS { Ok(()) } else { Err(Fault::TooManySums) }
}

#[derive(Clone)]
struct SubsetSum {
    items: Items,
    amounts: Vec<usize>,
    target: usize,
    reuse: bool,
    mistake: Option<Mistake>,
    total: usize,
}

impl Problem for SubsetSum {
    fn is_solution(&self, _: Call) -> bool {
        self.total == self.target
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        list.extend(call.argument..self.items.len());
    }

    fn check(&self, call: Call, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        self.items.check_untried(call.argument, i, self.mistake, cost)?;
        *cost += 1;
        if self.total + self.amounts[i] > self.target {
            Err(OVERSHOOT.broken(0, 0))
        } else {
            Ok(())
        }
    }

    fn choose(&mut self, call: Call, i: Choice) -> usize {
        self.total += self.amounts[i];
        if self.reuse && self.mistake != Some(Mistake::StartPlusOne) {
            i
        } else {
            next_start(self.mistake, call.argument, i)
        }
    }

    fn undo(&mut self, _: Call, i: Choice) {
        self.total -= self.amounts[i];
    }

    fn value(&self, i: usize) -> Value {
        self.amounts[i].into()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some((self.total << 8 | call.argument) as u128)
    }
}

impl Illustrated for SubsetSum {
    fn scene(&self, call: Call) -> Scene {
        let mut picture =
            Picture::tiles(&self.items.values, call.path, self.items.len(), &|i| i < call.argument);
        if let Picture::Tiles { sum, .. } = &mut picture {
            *sum = Some([self.total, self.target]);
        }
        Scene {
            picture,
            end: End::equal("total == target", self.total, self.target),
            memory: vec![variable("total", self.total)],
        }
    }

    fn variables(&self, call: Call, i: Option<Choice>) -> Vec<Variable> {
        locals(&[("start", call.argument)], "i", i)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("items", self.items.to_value()), variable("target", self.target)]
    }

    fn has_repeats(&self) -> bool {
        self.items.repeats
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
