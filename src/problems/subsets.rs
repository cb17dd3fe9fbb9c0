//! Every subset of some items: each call records its path, then extends it with later items.

use super::items::Items;
use super::permutations::ITEMS;
use super::{Entry, locals, next_start};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Value};

pub const ENTRY: Entry = Entry {
    name: "subsets",
    fields: &[ITEMS],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy, Mistake::IgnoreRepeats, Mistake::StartPlusOne],
    presets: &[
        ("letters", "items=abcd"),
        ("repeats", "items=1, 2, 2"),
        ("huge", "items=abcdefghijklmnop"),
    ],
    twin: None,
    build: |settings| {
        Ok(Box::new(Subsets {
            items: Items::grouped(settings.list(&ITEMS)?),
            mistake: settings.mistake()?,
        }))
    },
};

#[derive(Clone)]
struct Subsets {
    items: Items,
    mistake: Option<Mistake>,
}

impl Problem for Subsets {
    fn is_solution(&self, _: Call) -> bool {
        true
    }

    fn returns_after_solution(&self) -> bool {
        false
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        list.extend(call.argument..self.items.len());
    }

    fn check(&self, call: Call, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        self.items.check_untried(call.argument, i, self.mistake, cost)
    }

    fn choose(&mut self, call: Call, i: Choice) -> usize {
        next_start(self.mistake, call.argument, i)
    }

    fn value(&self, i: usize) -> Value {
        self.items.values[i].clone()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some(call.argument as u128)
    }
}

impl Illustrated for Subsets {
    fn scene(&self, call: Call) -> Scene {
        Scene {
            picture: Picture::tiles(&self.items.values, call.path, self.items.len(), &|i| {
                i < call.argument
            }),
            end: End { test: "True", now: String::new() },
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, i: Option<Choice>) -> Vec<Variable> {
        locals(&[("start", call.argument)], "i", i)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("items", self.items.to_value())]
    }

    fn has_repeats(&self) -> bool {
        self.items.repeats
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
