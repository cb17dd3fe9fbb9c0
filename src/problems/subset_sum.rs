//! Every way to reach a target by adding items, each once or as often as wanted.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::items::{self, IGNORE_REPEATS, Index, Items};
use super::start_index::{self, NextStart, SAME_START, START_PLUS_ONE};
use super::take_or_skip::{FORM, TakeOrSkip, is_binary};
use super::target::Target;
use super::{Entry, Inputs, Instance, Mistake, locals, members};
use crate::parse::{Error, Fault, Field, Form, MAX_ITEMS};
use crate::scene::{
    Earlier, EndCondition, Illustrated, Picture, Portrait, Scene, Subproblem, Tiles, Trial,
    Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts, check_each};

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
const REACHABLE: Field = Field::switch("reachable").strategy();
const SORTED: Field = Field::switch("sorted").strategy();

const BREAK_UNSORTED: Mistake = Mistake::own("break-unsorted");

pub const ENTRY: Entry = Entry {
    mistakes: &[
        NO_UNDO,
        NO_COPY,
        NO_RETURN,
        IGNORE_REPEATS,
        START_PLUS_ONE,
        SAME_START,
        BREAK_UNSORTED,
    ],
    presets: &[
        ("reused", "items=2, 3, 7&target=7&reuse"),
        ("repeats", "items=1, 1, 2, 5, 6&target=8"),
        ("binary", "items=5, 3, 2&target=5&form=binary"),
        ("reachable", "items=3, 5, 6, 7&target=15&form=binary&compare=reachable"),
        ("sorted", "items=6, 2, 7, 3&target=7&reuse&sorted"),
        ("unsorted", "items=6, 2, 7, 3&target=7&reuse&sorted&mistake=break-unsorted"),
        ("subproblems", "items=1, 2, 3, 4, 5&target=9&form=binary&subproblems"),
        ("coins", "items=50, 25, 10, 5, 1&target=100&reuse"),
    ],
    // Half the sum. A fixed target would soon make every new item overshoot, and hide the growth.
    growth: Some(|size| {
        format!("{}&target={}", items::grow(size), (size * (size + 1)).div_ceil(4))
    }),
    ..Entry::new("subset-sum", &[ITEMS, TARGET, REUSE, REACHABLE, SORTED, FORM], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let mut values: Vec<Value> =
        inputs.amounts(&ITEMS, MAX_ITEMS, MAX_ITEM)?.into_iter().map(Value::from).collect();
    // The listings get the items as they were given, and sort them themselves.
    let given = Items::grouped(values.clone(), inputs);
    let (is_sorted, skips_sort) = (inputs.switch(&SORTED), inputs.makes(BREAK_UNSORTED));
    let sorts = is_sorted && !skips_sort;
    if sorts {
        values.sort();
    }
    let items = Items::grouped(values, inputs);
    let amounts: Rc<[usize]> = items.values.iter().filter_map(amount).collect();
    let (sum, reuse) = (inputs.number(&TARGET)?, inputs.switch(&REUSE));
    let (reuses, is_binary) = (reuse || inputs.makes(SAME_START), is_binary(inputs)?);
    if reuses {
        let max_sums = if is_binary { MAX_BINARY_SUMS } else { MAX_CALLS };
        check_size(&amounts, sum, max_sums).map_err(|fault| inputs.refuse(&TARGET, fault))?;
    }
    let breaks = is_sorted || skips_sort;
    let mut target = Target { sum, amounts, breaks, rests: None };
    if inputs.switch(&REACHABLE) {
        target = target.within_reach(reuse);
    }
    let instance = if is_binary {
        let problem = TakeOrSkip::summing(&items, target, reuses);
        given.instance(problem, &[variable("target", sum), variable("binary", true)])
    } else {
        let problem = SubsetSum { items, target, next: NextStart::of(inputs, reuse), total: 0 };
        given.instance(problem, &[variable("target", sum)])
    };
    Ok(instance.flag("sorts", sorts).flag("breaks", breaks))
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
    target: Target,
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
        self.total == self.target.sum
    }

    fn choices(&self, path: Path<Index>) -> impl IntoIterator<Item = Index> {
        self.start(path)..self.items.len()
    }

    fn check(&self, path: Path<Index>, i: Index) -> Result<(), Reason> {
        self.items.check_untried(self.start(path), i)?;
        self.target.check_fits(self.total, i)?;
        self.target.check_reach(self.total, i)
    }

    fn ends_loop(&self, reason: &Reason) -> bool {
        self.target.ends_loop(reason)
    }

    fn choose(&mut self, _: Path<Index>, i: Index) {
        self.total += self.target.amounts[i];
    }

    fn undo(&mut self, _: Path<Index>, i: Index) {
        self.total -= self.target.amounts[i];
    }
}

impl Report for SubsetSum {
    const IGNORES_ORDER: bool = true;

    fn value(&self, i: Index) -> Value {
        self.target.amounts[i].into()
    }
}

impl Shortcuts for SubsetSum {
    fn memo_key(&self, path: Path<Index>) -> Option<u128> {
        Some((self.total << 8 | self.start(path)) as u128)
    }

    fn count_by_walking(&self, path: Path<Index>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for SubsetSum {
    fn promising(&self, path: Path<Index>) -> (usize, impl Iterator<Item = Index> + use<>) {
        let (start, (tried, passing)) = (self.start(path), check_each(self, path));
        (tried, members(passing).map(move |position| start + position))
    }
}

impl Illustrated for SubsetSum {
    fn scene(&self, path: Path<Index>) -> Scene {
        let tiles = self.items.tiles(&path, |i| i < self.start(path));
        let picture = Picture::Tiles(Tiles { sum: Some((self.total, self.target.sum)), ..tiles });
        let end = EndCondition::equal(self.total, self.target.sum);
        Scene { memory: vec![variable("total", self.total)], ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Index>) -> Portrait {
        Portrait::of(self.items.sum_forms(
            &path,
            self.total,
            path.last_choice().map(|i| self.target.amounts[i]),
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
        self.target.trial(self.total, i, reason).unwrap_or_else(|| self.items.repeat(i))
    }

    fn earlier(&self, path: Path<Index>) -> Vec<Earlier> {
        start_index::earlier(
            self,
            &path,
            self.items.first_unused(&path, self.start(path), self.next),
        )
    }

    fn subproblem(&self, path: Path<Index>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of([self.start(path), self.total]))
    }

    fn cost(&self, path: Path<Index>, i: Index) -> u32 {
        let start = self.start(path);
        let is_untried = self.items.check_untried(start, i).is_ok();
        let fits = is_untried && self.target.check_fits(self.total, i).is_ok();
        u32::from(self.items.compares_with_previous(start, i))
            + u32::from(is_untried)
            + u32::from(fits && self.target.rests.is_some())
    }
}
