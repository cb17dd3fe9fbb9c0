//! The most value that fits in a knapsack: one item a call, taken or skipped.

mod entry;

use std::rc::Rc;

pub use self::entry::ENTRY;
use super::locals;
use crate::scene::{
    Decision, EndCondition, Illustrated, Load, Picture, Portrait, Sack, Scene, StateForm,
    Subproblem, TileRole, Trial, Variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value, join};
use crate::timeline::Shortcuts;

/// The subtree of this many items is counted in a millisecond or two, even with no bound.
const MAX_COUNTED_DEPTH: usize = 18;
const BUCKETS: usize = 256;

const DECISIONS: [Decision; 2] = [Decision::Take, Decision::Skip];

/// The search counts in whole units. These are the decimal places of a unit of weight and of value.
#[derive(Clone, Copy)]
struct Places {
    weight: u32,
    value: u32,
}

impl Places {
    fn weight_of(self, units: u32) -> Value {
        Value::scaled(units.into(), self.weight)
    }

    fn value_of(self, units: u32) -> Value {
        Value::scaled(units.into(), self.value)
    }
}

/// One item, or several together.
#[derive(Clone, Copy, Default)]
struct Item {
    weight: u32,
    value: u32,
}

impl Item {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { weight: self.weight + other.weight, value: self.value + other.value }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    /// Fill up with the densest items, and a part of the first that does not fit.
    Fractional,
    /// The same without that part, which is a mistake.
    WholeItems,
    /// Take all that is left, whatever it weighs.
    Remaining,
    None,
}

/// The items that a call has still to decide, the densest first.
struct RemainingItems {
    /// Prefix sums of the items' weights and values, starting with zero.
    totals: Box<[Item]>,
    /// The range of total weights is divided into buckets. This is the base-2 logarithm of their
    /// width.
    band_bits: u32,
    /// For each bucket, how many items are sure to fit. `fill` starts its scan there.
    sure_to_fit: [u8; BUCKETS],
}

impl RemainingItems {
    fn new(items: Vec<Item>) -> Self {
        let mut totals = vec![Item::default()];
        items.iter().for_each(|&item| totals.push(totals[totals.len() - 1].plus(item)));
        let band_bits = (2 * totals[items.len()].weight / BUCKETS as u32).max(1).ilog2();
        let mut sure_to_fit = [0; BUCKETS];
        for (count, total) in totals.iter().enumerate() {
            sure_to_fit[total.weight.div_ceil(1 << band_bits) as usize..].fill(count as u8);
        }
        Self { totals: totals.into(), band_bits, sure_to_fit }
    }

    /// The densest items that fit in `room`, and the one after them.
    #[inline(always)]
    fn fill(&self, room: u32) -> (Item, Option<Item>) {
        let bucket = ((room >> self.band_bits) as usize).min(BUCKETS - 1);
        let mut count = usize::from(self.sure_to_fit[bucket]);
        loop {
            let fitting = self.totals[count];
            count += 1;
            let Some(total) = self.totals.get(count) else { return (fitting, None) };
            if total.weight > room {
                let (weight, value) = (total.weight - fitting.weight, total.value - fitting.value);
                return (fitting, Some(Item { weight, value }));
            }
        }
    }
}

/// What is done with item `i`.
#[derive(Clone, Copy)]
struct Pick {
    i: usize,
    decision: Decision,
    /// What the sack holds after it.
    load: Item,
}

impl Pick {
    fn takes(self) -> bool {
        self.decision == Decision::Take
    }
}

#[derive(Clone)]
struct Knapsack {
    items: Rc<[Item]>,
    /// For each `i`, the items from there on.
    tails: Rc<[RemainingItems]>,
    /// The two choices for each item, as events have them.
    names: Rc<[[Value; 2]]>,
    capacity: u32,
    places: Places,
    bound: Bound,
}

impl Knapsack {
    /// `order` has the items' positions, the densest first.
    fn new(items: Vec<Item>, order: &[usize], capacity: u32, places: Places, bound: Bound) -> Self {
        let later =
            |first: usize| order.iter().filter(|&&i| i >= first).map(|&i| items[i]).collect();
        let tails = (0..=items.len()).map(later).map(RemainingItems::new).collect();
        let named = |i: usize| DECISIONS.map(|decision| decision.value(&i.to_string()));
        let names = (0..items.len()).map(named).collect();
        Self { items: items.into(), tails, names, capacity, places, bound }
    }

    /// What is in the knapsack as a call begins.
    fn load(&self, path: Path<Pick>) -> Item {
        path.last_choice().map_or(Item::default(), |pick| pick.load)
    }

    /// An upper bound on the value that can be reached from item `i` with this load. It is rounded
    /// down to a whole unit, as every value is one.
    #[inline(always)]
    fn upper_bound(&self, i: usize, load: Item) -> Option<u32> {
        let room = if self.bound == Bound::Remaining {
            u32::MAX
        } else {
            self.capacity.saturating_sub(load.weight)
        };
        if self.bound == Bound::None {
            return None;
        }
        let (fitting, next) = self.tails[i].fill(room);
        let part = match (next, self.bound) {
            (Some(next), Bound::Fractional) => {
                (u64::from(next.value) * u64::from(room - fitting.weight) / u64::from(next.weight))
                    as u32
            }
            _ => 0,
        };
        Some(load.value + fitting.value + part)
    }
}

impl Problem for Knapsack {
    type Choice = Pick;

    fn is_solution(&self, path: Path<Pick>) -> bool {
        path.depth() == self.items.len()
    }

    fn choices(&self, path: Path<Pick>) -> impl IntoIterator<Item = Pick> {
        let (i, load) = (path.depth(), self.load(path));
        [
            Pick { i, decision: Decision::Take, load: load.plus(self.items[i]) },
            Pick { i, decision: Decision::Skip, load },
        ]
    }

    fn check(&self, _: Path<Pick>, pick: Pick) -> Result<(), Reason> {
        let weight = pick.load.weight;
        match self.places.weight {
            _ if weight <= self.capacity => Ok(()),
            0 => Err(Reason::with("too-heavy", [("weight", weight as usize)])),
            // A reason's facts are whole numbers.
            _ => Err(Reason::new("too-heavy")),
        }
    }

    fn score(&self, path: Path<Pick>) -> Option<Score> {
        Some(Score::Gain(self.load(path).value.into()))
    }

    fn bound(&self, _: Path<Pick>, pick: Pick) -> Option<Score> {
        let load = Some(pick.load).filter(|load| load.weight <= self.capacity)?;
        self.upper_bound(pick.i + 1, load).map(|value| Score::Gain(value.into()))
    }
}

impl Report for Knapsack {
    fn value(&self, pick: Pick) -> Value {
        self.names[pick.i][pick.decision as usize].clone()
    }

    fn result(&self, path: Path<Pick>) -> Vec<Value> {
        path.iter().map(|pick| usize::from(pick.takes()).into()).collect()
    }

    fn amount(&self, score: Score) -> Value {
        Value::scaled(score.amount(), self.places.value)
    }

    fn describe(&self, result: &[Value]) -> String {
        let taken = self.items.iter().zip(result).filter(|(_, takes)| **takes == Value::Whole(1));
        let value = self.places.value_of(taken.map(|(item, _)| item.value).sum());
        // A mistake can leave a result of another length, which has no value.
        let worth =
            if result.len() == self.items.len() { format!(" → {value}") } else { String::new() };
        format!("[{}]{worth}", join(result, ", "))
    }
}

/// A faster copy of the search that only counts, and makes no events.
struct Counter<'a> {
    knapsack: &'a Knapsack,
    /// The least value that would beat the best so far.
    to_reach: u32,
    calls: u64,
    leaves: u64,
    solutions: u64,
}

impl Counter<'_> {
    /// Counts a call's subtree. Taking an item recurses, and skipping one continues the loop.
    fn call(&mut self, mut i: usize, load: Item) {
        let Knapsack { items, capacity, .. } = self.knapsack;
        loop {
            self.calls += 1;
            let Some(&item) = items.get(i) else {
                self.leaves += 1;
                self.solutions += u64::from(load.value >= self.to_reach);
                self.to_reach = self.to_reach.max(load.value + 1);
                return;
            };
            i += 1;
            let taken = load.plus(item);
            if taken.weight <= *capacity && self.reaches(i, taken) {
                self.call(i, taken);
            }
            if !self.reaches(i, load) {
                return;
            }
        }
    }

    #[inline(always)]
    fn reaches(&self, i: usize, load: Item) -> bool {
        self.knapsack.upper_bound(i, load).is_none_or(|value| value >= self.to_reach)
    }
}

impl Shortcuts for Knapsack {
    fn count(&self, path: Path<Pick>, best: &mut Option<Score>) -> Option<Totals> {
        if self.items.len() - path.depth() > MAX_COUNTED_DEPTH {
            return None;
        }
        let to_reach = best.map_or(0, |best| best.amount() as u32 + 1);
        let mut counter = Counter { knapsack: self, to_reach, calls: 0, leaves: 0, solutions: 0 };
        counter.call(path.depth(), self.load(path));
        let Counter { to_reach, calls, leaves, solutions, .. } = counter;
        *best = to_reach.checked_sub(1).map(|value| Score::Gain(value.into()));
        // Each call but a leaf tries two candidates, and all calls but the first came from one.
        Some(Totals::of_subtree(calls, 2 * (calls - leaves) - (calls - 1), solutions))
    }
}

impl Illustrated for Knapsack {
    fn scene(&self, path: Path<Pick>) -> Scene {
        let load = |(i, item): (usize, &Item)| Load {
            weight: self.places.weight_of(item.weight),
            value: self.places.value_of(item.value),
            role: match path.lineage().get(i) {
                Some(pick) if pick.takes() => TileRole::Placed,
                Some(_) => TileRole::Spent,
                None => TileRole::Free,
            },
        };
        let items = self.items.iter().enumerate().map(load).collect();
        let end = EndCondition::equal(path.depth(), self.items.len());
        let Item { weight, value } = self.load(path);
        let [weight, capacity] = [weight, self.capacity].map(|units| self.places.weight_of(units));
        Scene::new(
            Picture::Sack(Sack { items, capacity, weight, value: self.places.value_of(value) }),
            end,
        )
    }

    fn portrait(&self, path: Path<Pick>) -> Portrait {
        let Item { weight, value } = self.load(path);
        let (weight, value) = (self.places.weight_of(weight), self.places.value_of(value));
        let bound =
            self.upper_bound(path.depth(), self.load(path)).filter(|_| !self.is_solution(path));
        let bound = bound.map(|units| self.places.value_of(units));
        let with_bound = |form: StateForm, name| match &bound {
            Some(bound) => form.noting(name, bound),
            None => form,
        };
        let full = with_bound(StateForm::text(format!("w {weight} · v {value}")), "bound")
            .explained("load");
        let compact = with_bound(StateForm::text(format!("w{weight} v{value}")), "≤")
            .explained(if bound.is_some() { "loadAtMost" } else { "load" });
        let short = match bound {
            Some(bound) => StateForm::text(format!("≤{bound}")).explained("atMost"),
            None => StateForm::text(format!("v{value}")).explained("value"),
        };
        Portrait::of([full, compact, short]).deciding(path.depth())
    }

    fn decision(&self, pick: Pick) -> Option<Decision> {
        Some(pick.decision)
    }

    fn label(&self, pick: Pick) -> String {
        pick.decision.label(&pick.i.to_string())
    }

    fn subproblem(&self, path: Path<Pick>, best: Option<Score>) -> Option<Subproblem> {
        let Item { weight, value } = self.load(path);
        let margin =
            best.filter(|_| self.bound != Bound::None).map(|best| best.amount() - i64::from(value));
        Some(Subproblem::of([path.depth(), weight as usize]).with_margin(margin))
    }

    fn locals(&self, path: Path<Pick>, pick: Option<Pick>) -> Vec<Variable> {
        let Item { weight, value } = self.load(path);
        let arguments =
            [("i", path.depth()), ("weight", weight as usize), ("value", value as usize)];
        locals(&arguments, "take", pick.map(|pick| pick.takes().into()))
    }

    fn trial(&self, _: Path<Pick>, pick: Pick, _: Option<&Reason>) -> Trial {
        if pick.load.weight <= self.capacity {
            return Trial::at(pick.i);
        }
        let [weight, capacity] =
            [pick.load.weight, self.capacity].map(|units| self.places.weight_of(units));
        Trial { note: format!("{weight} > {capacity}"), ..Trial::at(pick.i) }
    }
}
