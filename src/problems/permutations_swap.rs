//! Every ordering of some items, in place: call `p` swaps each later item into position `p`.

use super::items::{Items, TRIED};
use super::permutations::ITEMS;
use super::{Entry, locals};
use crate::scene::{End, Illustrated, Picture, Scene, Tile, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Value};

pub const ENTRY: Entry = Entry {
    name: "permutations-swap",
    fields: &[ITEMS],
    mistakes: super::permutations::ENTRY.mistakes,
    presets: super::permutations::ENTRY.presets,
    twin: Some("permutations"),
    build: |settings| {
        let items = Items::new(settings.list(&ITEMS)?);
        let minds_repeats = items.repeats && settings.mistake()? != Some(Mistake::IgnoreRepeats);
        Ok(Box::new(Swaps { order: (0..items.len()).collect(), items, minds_repeats }))
    },
};

#[derive(Clone)]
struct Swaps {
    items: Items,
    minds_repeats: bool,
    /// The array, as positions in `items`.
    order: Vec<usize>,
}

impl Problem for Swaps {
    fn is_solution(&self, call: Call) -> bool {
        call.depth + 1 >= self.order.len()
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        list.extend(call.depth..self.order.len());
    }

    fn check(&self, call: Call, i: Choice, cost: &mut u32) -> Result<(), Reason> {
        if !self.minds_repeats {
            return Ok(());
        }
        let class = |position: usize| self.items.class[self.order[position]];
        match (call.depth..i).inspect(|_| *cost += 1).find(|&tried| class(tried) == class(i)) {
            Some(tried) => Err(TRIED.broken(tried, 0)),
            None => Ok(()),
        }
    }

    fn choose(&mut self, call: Call, i: Choice) -> usize {
        self.order.swap(call.depth, i);
        0
    }

    fn undo(&mut self, call: Call, i: Choice) {
        self.order.swap(call.depth, i);
    }

    fn entry(&self, i: Choice) -> usize {
        self.order[i]
    }

    fn value(&self, item: usize) -> Value {
        self.items.values[item].clone()
    }

    fn result(&self, _: Call) -> Vec<usize> {
        self.order.clone()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some(self.items.shape(&mut self.order[call.depth..].iter().copied()))
    }
}

impl Illustrated for Swaps {
    fn scene(&self, call: Call) -> Scene {
        let tiles = self.order.iter().map(|&id| Tile { id, value: self.value(id), spent: false });
        let last = self.order.len() as i64 - 1;
        Scene {
            picture: Picture::Swaps { tiles: tiles.collect(), pinned: call.depth },
            end: End { test: "p >= len(items) - 1", now: format!("{} >= {last}", call.depth) },
            memory: vec![variable(
                "items",
                self.order.iter().map(|&id| self.value(id)).collect::<Value>(),
            )],
        }
    }

    fn variables(&self, call: Call, i: Option<Choice>) -> Vec<Variable> {
        locals(&[("p", call.depth)], "i", i)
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
