//! Every ordering of some items: each call tries them all, and rejects those in the path.

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::items::{self, IGNORE_REPEATS, ITEMS, Index, Items};
use super::{Entry, Inputs, Instance, cost_of, locals, members};
use crate::parse::{Error, Field};
use crate::scene::{
    CutMark, EndCondition, Illustrated, Picture, Portrait, Scene, Subproblem, Trial, Variable,
    variable,
};
use crate::search::{BorrowedResult, Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

const CHECK: Field = Field::method("check", &["scan", "set"]);

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN, IGNORE_REPEATS],
    presets: &[
        ("letters", "items=abcd"),
        ("repeats", "items=1, 1, 2"),
        ("huge", "items=abcdefghijkl"),
    ],
    twin: Some("permutations-swap"),
    growth: Some(items::grow),
    ..Entry::new("permutations", &[ITEMS, CHECK], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let items = Items::new(inputs.list(&ITEMS)?, inputs);
    let keeps_set = inputs.keyword(&CHECK)? == "set";
    let previous: Vec<_> = (0..items.len()).map(|i| earlier_copies(&items, i).last()).collect();
    let is_adjacent = previous.iter().enumerate().all(|(i, copy)| copy.is_none_or(|j| j + 1 == i));
    let table: Value = previous.iter().map(|copy| copy.map_or(-1, |j| j as i64)).collect();
    let problem = Permutations { items: items.clone(), keeps_set, is_adjacent, used: 0 };
    Ok(items.instance(problem, &[variable("previous", table)]).flag("adjacent", is_adjacent))
}

/// The positions before `i` whose items equal the one at `i`.
fn earlier_copies(items: &Items, i: Index) -> impl Iterator<Item = Index> {
    (0..i).filter(move |&j| items.class[j] == items.class[i])
}

#[derive(Clone)]
struct Permutations {
    items: Items,
    keeps_set: bool,
    /// Whether equal items lie side by side, so that the listing needs no table to find them.
    is_adjacent: bool,
    /// The set, with a bit for each [member](Self::member).
    used: u64,
}

impl Problem for Permutations {
    type Choice = Index;

    fn is_solution(&self, path: Path<Index>) -> bool {
        path.len() == self.items.len()
    }

    fn choices(&self, _: Path<Index>) -> impl IntoIterator<Item = Index> {
        0..self.items.len()
    }

    fn check(&self, path: Path<Index>, i: Index) -> Result<(), Reason> {
        self.check_counting(&path, i, &mut 0)
    }

    fn choose(&mut self, _: Path<Index>, i: Index) {
        self.used |= 1 << self.member(i);
    }

    fn undo(&mut self, _: Path<Index>, i: Index) {
        self.used &= !(1 << self.member(i));
    }
}

/// The two ways to check. They reject the same candidates, at different costs.
impl Permutations {
    /// The key of an item in the set. It is the item's position if repeats are checked, and
    /// otherwise its value's class.
    fn member(&self, i: Index) -> Index {
        if self.items.checks_repeats { i } else { self.items.class[i] }
    }

    fn check_counting(&self, path: &[Index], i: Index, cost: &mut u32) -> Result<(), Reason> {
        if let Some(taken) = self.find(path, i, cost) {
            return Err(used(taken));
        }
        if !self.items.checks_repeats {
            return Ok(());
        }
        // Equal items are taken from left to right, so this one is allowed only after the previous
        // copy.
        *cost += u32::from(self.is_adjacent && i > 0);
        let copies = || earlier_copies(&self.items, i);
        if copies().last().is_none_or(|previous| self.find(path, previous, cost).is_some()) {
            return Ok(());
        }
        copies().find(|j| !path.contains(j)).map_or(Ok(()), |unused| Err(repeat(unused)))
    }

    /// The position of the taken item that stands for `i`, by one look-up or by a scan of the path.
    fn find(&self, path: &[Index], i: Index, cost: &mut u32) -> Option<Index> {
        let member = self.member(i);
        if self.keeps_set {
            *cost += 1;
            return (self.used >> member & 1 == 1).then_some(member);
        }
        for &j in path {
            *cost += 1;
            if self.member(j) == member {
                return Some(j);
            }
        }
        None
    }

    /// What the check keeps beside the path, as the listings name it.
    fn memory(&self, path: &[Index]) -> Option<Variable> {
        if !self.keeps_set {
            let picked = || variable("picked", path.iter().copied().collect::<Value>());
            return self.items.checks_repeats.then(picked);
        }
        let positions = 0..self.items.len();
        let holds_values = positions.clone().any(|i| self.member(i) != i);
        let used: Value = if holds_values {
            members(self.used).map(|i| self.value(i)).collect()
        } else {
            positions.map(|i| self.used >> i & 1 == 1).collect()
        };
        Some(variable("used", used))
    }
}

/// The item at `index` is on the path.
fn used(index: Index) -> Reason {
    Reason::with("used", [("index", index)])
}

/// The equal item at `index` is unused, and has to go first.
fn repeat(index: Index) -> Reason {
    Reason::with("repeat", [("index", index)])
}

impl Report for Permutations {
    fn value(&self, i: Index) -> Value {
        self.items.values[i].clone()
    }

    fn borrowed_result<'a>(&'a self, path: Path<'a, Index>) -> Option<BorrowedResult<'a>> {
        Some((&self.items.values, path.shared()))
    }
}

impl Shortcuts for Permutations {
    fn memo_key(&self, _: Path<Index>) -> Option<u128> {
        Some(self.items.memo_key((0..self.items.len()).filter(|i| self.used >> i & 1 == 0)))
    }
}

impl Illustrated for Permutations {
    fn scene(&self, path: Path<Index>) -> Scene {
        let picture = Picture::Tiles(self.items.tiles(&path, |i| path.contains(&i)));
        let end = EndCondition::equal(path.len(), self.items.len());
        Scene { memory: self.memory(&path).into_iter().collect(), ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Index>) -> Portrait {
        Portrait::of([self.items.row(&path).filled_to(self.items.len())])
    }

    fn paint(&self, i: Index) -> Option<usize> {
        Some(self.items.paint(i))
    }

    fn label(&self, i: Index) -> String {
        self.items.label(i)
    }

    fn subproblem(&self, _: Path<Index>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of(members(self.used)))
    }

    fn locals(&self, _: Path<Index>, i: Option<Index>) -> Vec<Variable> {
        locals(&[], "i", i)
    }

    fn trial(&self, _: Path<Index>, i: Index, reason: Option<&Reason>) -> Trial {
        let is_repeat = reason.is_some_and(|reason| reason.kind() == "repeat");
        let trial =
            if is_repeat { self.items.repeat(i) } else { Trial::at(i).marked(CutMark::Used) };
        trial.blaming(reason.and_then(|reason| reason.fact("index")))
    }

    fn cost(&self, path: Path<Index>, i: Index) -> u32 {
        cost_of(|cost| self.check_counting(&path, i, cost))
    }
}
