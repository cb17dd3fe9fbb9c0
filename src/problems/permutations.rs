//! Every ordering of some items: each call tries them all, and rejects those in the path.

use super::items::Items;
use super::{Entry, locals, members};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value};
use crate::settings::Field;

pub(super) const ITEMS: Field = Field::text("items", "1, 2, 3");
const CHECK: Field = Field::keyword("check", &["scan", "set"]);

pub const ENTRY: Entry = Entry {
    name: "permutations",
    fields: &[ITEMS, CHECK],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy, Mistake::NoReturn, Mistake::IgnoreRepeats],
    presets: &[
        ("letters", "items=abcd"),
        ("repeats", "items=1, 1, 2"),
        ("huge", "items=abcdefghijkl"),
    ],
    twin: Some("permutations-swap"),
    build: |settings| {
        let items = Items::new(settings.list(&ITEMS)?);
        let minds_repeats = items.repeats && settings.mistake()? != Some(Mistake::IgnoreRepeats);
        let keeps_set = settings.number(&CHECK)? == 1;
        Ok(Box::new(Permutations { items, minds_repeats, keeps_set, used: 0 }))
    },
};

const USED: &Rule = &Rule { kind: "used", facts: &["index"] };
const REPEAT: &Rule = &Rule { kind: "repeat", facts: &["index"] };

#[derive(Clone)]
struct Permutations {
    items: Items,
    minds_repeats: bool,
    keeps_set: bool,
    /// The set, as bits: of positions where repeats are minded, and otherwise of values.
    used: u64,
}

impl Permutations {
    fn member(&self, i: Choice) -> usize {
        if self.minds_repeats { i } else { self.items.class[i] }
    }

    fn earlier_copies(&self, i: Choice) -> impl Iterator<Item = usize> {
        (0..i).filter(move |&j| self.items.class[j] == self.items.class[i])
    }

    fn scan_path(&self, path: &[usize], i: Choice, cost: &mut u32) -> Result<(), Reason> {
        let class = &self.items.class;
        let mut copies_in_path =
            path.iter().inspect(|_| *cost += 1).filter(|&&j| class[j] == class[i]);
        if !self.minds_repeats {
            return copies_in_path.next().map_or(Ok(()), |&j| Err(USED.broken(j, 0)));
        }
        // Copies are taken from the left, so this one is due when all before it are in the path.
        let taken = copies_in_path.count();
        *cost += i as u32;
        match self.earlier_copies(i).nth(taken) {
            Some(unused) => Err(REPEAT.broken(unused, 0)),
            None if self.earlier_copies(i).count() < taken => Err(USED.broken(i, 0)),
            None => Ok(()),
        }
    }

    fn look_up(&self, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        *cost += 1;
        if self.used >> self.member(i) & 1 == 1 {
            return Err(USED.broken(self.member(i), 0));
        }
        if !self.minds_repeats {
            return Ok(());
        }
        let mut copies = self.earlier_copies(i).inspect(|_| *cost += 1);
        copies
            .find(|j| self.used >> j & 1 == 0)
            .map_or(Ok(()), |unused| Err(REPEAT.broken(unused, 0)))
    }
}

impl Problem for Permutations {
    fn is_solution(&self, call: Call) -> bool {
        call.path.len() == self.items.len()
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(0..self.items.len());
    }

    fn check(&self, call: Call, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        if self.keeps_set { self.look_up(i, cost) } else { self.scan_path(call.path, i, cost) }
    }

    fn choose(&mut self, _: Call, i: Choice) -> usize {
        self.used |= 1 << self.member(i);
        0
    }

    fn undo(&mut self, _: Call, i: Choice) {
        self.used &= !(1 << self.member(i));
    }

    fn value(&self, i: usize) -> Value {
        self.items.values[i].clone()
    }

    fn shape(&self, _: Call) -> Option<u128> {
        Some(self.items.shape(&mut (0..self.items.len()).filter(|i| self.used >> i & 1 == 0)))
    }
}

impl Illustrated for Permutations {
    fn scene(&self, call: Call) -> Scene {
        let member = |i: usize| if self.minds_repeats { i.into() } else { self.value(i) };
        let set = variable("used", members(self.used).map(member).collect::<Value>());
        let size = self.items.len();
        Scene {
            picture: Picture::tiles(&self.items.values, call.path, size, &|i| {
                call.path.contains(&i)
            }),
            end: End::equal("len(path) == len(items)", call.path.len(), size),
            memory: self.keeps_set.then_some(set).into_iter().collect(),
        }
    }

    fn variables(&self, _: Call, i: Option<Choice>) -> Vec<Variable> {
        locals(&[], "i", i)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("items", self.items.to_value())]
    }

    fn has_repeats(&self) -> bool {
        self.items.repeats
    }

    fn culprit(&self, _: Call, reason: Reason) -> Option<usize> {
        reason.fact("index")
    }
}
