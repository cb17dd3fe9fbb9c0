//! Every ordering of some items: each call tries them all, and rejects those in the path.

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::items::{self, IGNORE_REPEATS, ITEMS, Index, Items};
use super::{Entry, Inputs, Instance, cost_of, locals, members};
use crate::parse::{Error, Field};
use crate::scene::{End, Illustrated, Picture, Scene, Trial, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Value};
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
    Ok(items.instance(Permutations { items: items.clone(), keeps_set, used: 0 }, &[]))
}

#[derive(Clone)]
struct Permutations {
    items: Items,
    keeps_set: bool,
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
    /// What stands for an item in the set: its position if repeats are minded, or else its value.
    fn member(&self, i: Index) -> Index {
        if self.items.minds_repeats { i } else { self.items.class[i] }
    }

    fn earlier_copies(&self, i: Index) -> impl Iterator<Item = Index> {
        (0..i).filter(move |&j| self.items.class[j] == self.items.class[i])
    }

    #[inline(always)]
    fn check_counting(&self, path: &[Index], i: Index, cost: &mut u32) -> Result<(), Reason> {
        if self.keeps_set { self.look_up(i, cost) } else { self.scan_path(path, i, cost) }
    }

    fn scan_path(&self, path: &[Index], i: Index, cost: &mut u32) -> Result<(), Reason> {
        let class = &self.items.class;
        let mut copies_in_path =
            path.iter().inspect(|_| *cost += 1).filter(|&&j| class[j] == class[i]);
        if !self.items.minds_repeats {
            return copies_in_path.next().map_or(Ok(()), |&j| Err(used(j)));
        }
        // Copies are taken from the left, so this one is due when all before it are in the path.
        let taken = copies_in_path.count();
        *cost += i as u32;
        match self.earlier_copies(i).nth(taken) {
            Some(unused) => Err(repeat(unused)),
            None if self.earlier_copies(i).count() < taken => Err(used(i)),
            None => Ok(()),
        }
    }

    fn look_up(&self, i: Index, cost: &mut u32) -> Result<(), Reason> {
        *cost += 1;
        if self.used >> self.member(i) & 1 == 1 {
            return Err(used(self.member(i)));
        }
        if !self.items.minds_repeats {
            return Ok(());
        }
        let mut copies = self.earlier_copies(i).inspect(|_| *cost += 1);
        copies.find(|j| self.used >> j & 1 == 0).map_or(Ok(()), |unused| Err(repeat(unused)))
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
}

impl Shortcuts for Permutations {
    fn shape(&self, _: Path<Index>) -> Option<u128> {
        Some(self.items.shape((0..self.items.len()).filter(|i| self.used >> i & 1 == 0)))
    }
}

impl Illustrated for Permutations {
    fn scene(&self, path: Path<Index>) -> Scene {
        let member = |i: Index| if self.items.minds_repeats { i.into() } else { self.value(i) };
        let set = variable("used", members(self.used).map(member).collect::<Value>());
        let picture = Picture::Tiles(self.items.tiles(&path, &|i| path.contains(&i)));
        let end = End::equal("len(path) == len(items)", path.len(), self.items.len());
        Scene {
            memory: self.keeps_set.then_some(set).into_iter().collect(),
            ..Scene::new(picture, end)
        }
    }

    fn locals(&self, _: Path<Index>, i: Option<Index>) -> Vec<Variable> {
        locals(&[], "i", i)
    }

    fn trial(&self, _: Path<Index>, i: Index, reason: Option<&Reason>) -> Trial {
        Trial::at(i).blaming(reason.and_then(|reason| reason.fact("index")))
    }

    fn cost(&self, path: Path<Index>, i: Index) -> u32 {
        cost_of(|cost| self.check_counting(&path, i, cost))
    }
}
