//! Events cross into JavaScript as packed numbers, many at a time. `www/engine/events.ts` reads them.
//!
//! An event is two words. The first holds its kind in 3 bits, then its depth in 12, then the number
//! of its reason. The second is its choice or, for a solution, how many values follow. A value is
//! twice a small whole number, or else twice its number in a table, plus one.

use std::hash::Hash;

use js_sys::{Array, Object, Uint32Array};
use rustc_hash::FxHashMap;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::scene::{AnyRun, AnySearch};
use crate::search::{Kind, Reason, Value};
use crate::timeline::Goal;

/// A table that has grown past this starts afresh with the next batch.
const MAX_ENTRIES: usize = 100_000;

/// Some events, and the tables that they refer to.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "[words: Uint32Array, values: Value[], reasons: Reason[]]")]
    pub type Batch;
}

/// Runs ahead of the step that JavaScript has handed out.
pub struct Reader {
    search: AnySearch,
    values: Table<Value>,
    reasons: Table<Reason>,
    /// The number of a recent reason, by its facts. Most are found here, which is faster than hashing.
    recent: Vec<Option<(Reason, u32)>>,
}

const RECENT: usize = 4096;

impl Reader {
    pub fn new(run: &AnyRun) -> Self {
        Self {
            search: run.start().clone(),
            values: Table::new(),
            reasons: Table::new(),
            recent: Vec::new(),
        }
    }

    /// Up to `count` events after `step`.
    pub fn read(&mut self, run: &mut AnyRun, step: u64, count: usize) -> Batch {
        if self.reasons.numbers.len() > MAX_ENTRIES {
            (self.reasons, self.recent) = (Table::new(), Vec::new());
        }
        self.recent.resize(RECENT, None);
        if self.search.counts().steps != step {
            self.search = run.peek(&Goal::Step(step));
        }
        let mut words = Vec::with_capacity(2 * count);
        for _ in 0..count {
            let Some(kind) = run.memo().advance_quickly(&mut self.search) else { break };
            let first =
                kind as u32 | (self.search.depth() as u32) << 3 | self.reason_number() << 15;
            if kind == Kind::Solution {
                let result = self.search.result();
                words.extend([first, result.len() as u32]);
                words.extend(result.into_iter().map(|value| self.pack(value)));
            } else {
                let choice = self.search.slot().map(|slot| self.search.model().tried(slot));
                words.extend([first, choice.map_or(0, |choice| self.pack(choice))]);
            }
        }
        let words = Uint32Array::from(words.as_slice());
        Array::of3(&words, &self.values.objects, &self.reasons.objects).unchecked_into()
    }

    #[inline(always)]
    fn pack(&mut self, value: Value) -> u32 {
        match value {
            Value::Whole(small @ 0..0x4000_0000) => (small as u32) << 1,
            _ => self.values.number(&value) << 1 | 1,
        }
    }

    #[inline(always)]
    fn reason_number(&mut self) -> u32 {
        let Some(reason) = self.search.reason() else { return 0 };
        let place = reason.facts().fold(reason.kind().len(), |place, fact| place * 33 + fact.1);
        match &mut self.recent[place % RECENT] {
            Some((recent, number)) if recent.is_copy_of(reason) => *number,
            stale => stale.insert((reason.clone(), self.reasons.number(reason))).1,
        }
    }
}

/// Each distinct thing so far, built once as a frozen object.
struct Table<T> {
    numbers: FxHashMap<T, u32>,
    objects: Array,
}

impl<T: Clone + Eq + Hash + Serialize> Table<T> {
    fn new() -> Self {
        Self { numbers: FxHashMap::default(), objects: Array::new() }
    }

    fn number(&mut self, thing: &T) -> u32 {
        if let Some(&number) = self.numbers.get(thing) {
            return number;
        }
        let number = self.objects.push(&Object::freeze(to_js(thing).unchecked_ref::<Object>())) - 1;
        self.numbers.insert(thing.clone(), number);
        number
    }
}
