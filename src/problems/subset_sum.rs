//! Every way to reach a target by adding items, each once or as often as wanted.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::items::{self, IGNORE_REPEATS, Index, Items};
use super::start_index::{NextStart, SAME_START, START_PLUS_ONE};
use super::take_or_skip::{FORM, Sum, TakeOrSkip, is_binary};
use super::{Entry, Inputs, Instance, locals};
use crate::parse::{Error, Fault, Field, Form, MAX_ITEMS};
use crate::scene::{
    EndCondition, Illustrated, Picture, Portrait, Scene, Tiles, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Value};
use crate::timeline::Shortcuts;

const MAX_ITEM: i64 = 1_000_000;
/// With `reuse`, how many of the least item may fit in the target.
const MAX_TERMS: usize = 200;
/// With `reuse`, more calls than this could take more steps than JavaScript can count.
const MAX_CALLS: u64 = 400_000_000_000_000;
/// The binary form takes up to five times the steps for each sum, since a skip is a call too.
const MAX_BINARY_SUMS: u64 = MAX_CALLS / 5;

const ITEMS: Field = Field::new("items", "2, 3, 5, 6", Form::List).also_called("item nums number numbers arr array set candidates coins value values amount weights w 元素 集合 数值");
const TARGET: Field =
    Field::whole("target", "8", 1, 100_000).also_called("sum total amount t m d k 目标 目标和");
const REUSE: Field = Field::switch("reuse");

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN, IGNORE_REPEATS, START_PLUS_ONE, SAME_START],
    presets: &[
        ("reused", "items=2, 3, 7&target=7&reuse"),
        ("repeats", "items=1, 1, 2, 5, 6&target=8"),
        ("binary", "items=5, 3, 2&target=5&form=binary"),
        ("coins", "items=50, 25, 10, 5, 1&target=100&reuse"),
    ],
    // Half the sum. A fixed target would soon make every new item overshoot, and hide the growth.
    growth: Some(|size| {
        format!("{}&target={}", items::grow(size), (size * (size + 1)).div_ceil(4))
    }),
    ..Entry::new("subset-sum", &[ITEMS, TARGET, REUSE, FORM], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let values =
        inputs.amounts(&ITEMS, MAX_ITEMS, MAX_ITEM)?.into_iter().map(Value::from).collect();
    let items = Items::grouped(values, inputs);
    let amounts: Rc<[usize]> = items.values.iter().filter_map(amount).collect();
    let (target, reuse) = (inputs.number(&TARGET)?, inputs.switch(&REUSE));
    let (reuses, is_binary) = (reuse || inputs.makes(SAME_START), is_binary(inputs)?);
    if reuses {
        let max_sums = if is_binary { MAX_BINARY_SUMS } else { MAX_CALLS };
        check_size(&amounts, target, max_sums).map_err(|fault| inputs.refuse(&TARGET, fault))?;
    }
    if is_binary {
        let problem = TakeOrSkip::new(&items, Some(Sum { amounts, target, reuses }));
        return Ok(items.instance(problem, &[variable("target", target), variable("binary", true)]));
    }
    let next = NextStart::of(inputs, reuse);
    let problem = SubsetSum { items: items.clone(), amounts, target, next, total: 0 };
    Ok(items.instance(problem, &[variable("target", target)]))
}

fn amount(value: &Value) -> Option<usize> {
    if let Value::Whole(number @ 1..=MAX_ITEM) = value { Some(*number as usize) } else { None }
}

/// Refuses a search with reuse that is too deep, or too large to count. There is a call for each
/// way to make any sum up to the target.
fn check_size(amounts: &[usize], target: usize, max_sums: u64) -> Result<(), Fault> {
    if amounts.iter().any(|amount| target / amount > MAX_TERMS) {
        let message =
            format!("reusing items, a sum may have at most {MAX_TERMS} terms; lower the target");
        return Err(Fault::unsuitable("too-many-terms", &message, [MAX_TERMS.into()]));
    }
    // Equal items are adjacent, and count as one value, as in the coin change problem.
    let mut coins = amounts.to_vec();
    coins.dedup();
    let mut ways = vec![0_u64; target + 1];
    ways[0] = 1;
    for amount in coins {
        for sum in amount..=target {
            ways[sum] = (ways[sum] + ways[sum - amount]).min(MAX_CALLS);
        }
    }
    let calls = ways.iter().fold(0, |calls: u64, &ways| calls.saturating_add(ways));
    let message =
        "reusing items makes too many sums to count; lower the target, or use fewer items";
    if calls < max_sums { Ok(()) } else { Err(Fault::unsuitable("too-many-sums", message, [])) }
}

#[derive(Clone)]
struct SubsetSum {
    items: Items,
    amounts: Rc<[usize]>,
    target: usize,
    next: NextStart,
    total: usize,
}

impl SubsetSum {
    fn start(&self, path: Path<Index>) -> Index {
        self.next.start(path, 0)
    }
}

impl Problem for SubsetSum {
    type Choice = Index;

    fn is_solution(&self, _: Path<Index>) -> bool {
        self.total == self.target
    }

    fn choices(&self, path: Path<Index>) -> impl IntoIterator<Item = Index> {
        self.start(path)..self.items.len()
    }

    fn check(&self, path: Path<Index>, i: Index) -> Result<(), Reason> {
        self.items.check_untried(self.start(path), i)?;
        if self.total + self.amounts[i] > self.target {
            return Err(Reason::new("overshoot"));
        }
        Ok(())
    }

    fn choose(&mut self, _: Path<Index>, i: Index) {
        self.total += self.amounts[i];
    }

    fn undo(&mut self, _: Path<Index>, i: Index) {
        self.total -= self.amounts[i];
    }
}

impl Report for SubsetSum {
    const IGNORES_ORDER: bool = true;

    fn value(&self, i: Index) -> Value {
        self.amounts[i].into()
    }
}

impl Shortcuts for SubsetSum {
    fn memo_key(&self, path: Path<Index>) -> Option<u128> {
        Some((self.total << 8 | self.start(path)) as u128)
    }
}

impl Illustrated for SubsetSum {
    fn scene(&self, path: Path<Index>) -> Scene {
        let tiles = self.items.tiles(&path, |i| i < self.start(path));
        let picture = Picture::Tiles(Tiles { sum: Some((self.total, self.target)), ..tiles });
        let end = EndCondition::equal(self.total, self.target);
        Scene { memory: vec![variable("total", self.total)], ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Index>) -> Portrait {
        Portrait::of(self.items.sum_forms(
            &path,
            self.total,
            path.last_choice().map(|i| self.amounts[i]),
        ))
    }

    fn paint(&self, i: Index) -> Option<usize> {
        Some(self.items.paint(i))
    }

    fn label(&self, i: Index) -> String {
        self.items.label(i)
    }

    fn locals(&self, path: Path<Index>, i: Option<Index>) -> Vec<Variable> {
        locals(&[("start", self.start(path))], "i", i)
    }

    fn trial(&self, _: Path<Index>, i: Index, reason: Option<&Reason>) -> Trial {
        if reason.is_some_and(|reason| reason.kind() == "overshoot") {
            return Trial {
                note: format!("{} > {}", self.total + self.amounts[i], self.target),
                ..Trial::at(i)
            };
        }
        self.items.repeat(i)
    }

    fn cost(&self, path: Path<Index>, i: Index) -> u32 {
        let start = self.start(path);
        u32::from(self.items.compares_with_previous(start, i))
            + u32::from(self.items.check_untried(start, i).is_ok())
    }
}
