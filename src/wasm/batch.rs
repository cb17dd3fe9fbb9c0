//! Events cross into JavaScript as packed numbers, many at a time. `www/engine/events.ts` reads them.
//!
//! An event's first word holds its kind in 3 bits, then its depth in 12, then the number of its
//! reason, or for a solution whether it has a score. Its choice follows if it has one, and a
//! solution's length, values and score. A value is twice a small whole number, or else twice its
//! number in a table, plus one.

use std::hash::Hash;
use std::rc::Rc;

use js_sys::{Array, Object, Uint32Array};
use rustc_hash::FxHashMap;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::scene::{AnyRun, AnySearch};
use crate::search::{Kind, Reason, Value};
use crate::timeline::Goal;

/// The table of reasons is cleared before the next batch once it is larger than this.
const MAX_ENTRIES: usize = 100_000;
/// The number of slots in a table's cache.
const CACHE_SIZE: usize = 4096;

/// Some events, and the tables that they refer to.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "[words: Uint32Array, length: number, values: Value[], reasons: Reason[]]"
    )]
    pub type Batch;
}

/// Packs events into batches. It has its own copy of the search, which runs ahead of JavaScript's step.
pub struct Reader {
    search: AnySearch,
    values: Table<Value>,
    reasons: Table<Reason>,
    /// The packed choices that have been read and not undone, so that an undo need not pack its own.
    chosen: Vec<u32>,
    /// The latest batch.
    words: Vec<u32>,
}

impl Reader {
    pub fn new(run: &AnyRun) -> Self {
        Self {
            search: run.start().clone(),
            values: Table::new(),
            reasons: Table::new(),
            chosen: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Reads up to `count` events after `step`. It reuses `buffer`, the array of an earlier batch, if they fit.
    /// Allocating an array for each batch would take a tenth of the time.
    pub fn read(
        &mut self,
        run: &mut AnyRun,
        step: u64,
        count: usize,
        buffer: Uint32Array,
    ) -> Batch {
        if self.reasons.numbers.len() > MAX_ENTRIES {
            self.reasons = Table::new();
        }
        if self.search.counts().steps != step {
            self.search = run.peek(&Goal::Step(step));
            self.chosen.clear();
        }
        self.pack(run, count);
        let length = self.words.len() as u32;
        let fits = length <= buffer.length();
        let words = if fits { buffer } else { Uint32Array::new_with_length(length + length / 4) };
        words.subarray(0, length).copy_from(&self.words);
        Array::of4(&words, &length.into(), &self.values.objects, &self.reasons.objects)
            .unchecked_into()
    }

    fn pack(&mut self, run: &mut AnyRun, count: usize) {
        let Self { search, values, reasons, chosen, words } = self;
        words.clear();
        for _ in 0..count {
            let Some(kind) = run.memo().advance_quickly(search) else { break };
            let first = kind as u32 | (search.depth() as u32) << 3;
            match kind {
                Kind::Recurse | Kind::Return => words.push(first),
                Kind::Reject => {
                    let reason = search.reason().map_or(0, |reason| reasons.number(reason));
                    words.push(first | reason << 15);
                    words.push(values.encode_latest_candidate(search));
                }
                Kind::Choose => {
                    let choice = values.encode_latest_candidate(search);
                    chosen.push(choice);
                    words.push(first);
                    words.push(choice);
                }
                Kind::Undo => {
                    words.push(first);
                    words.push(
                        chosen.pop().unwrap_or_else(|| values.encode_latest_candidate(search)),
                    );
                }
                Kind::Solution => {
                    words.push(first | u32::from(search.best().is_some()) << 15);
                    values.pack_result(search, words);
                    if let Some(best) = search.best() {
                        words.push(values.pack(&search.model().amount(best)));
                    }
                }
            }
        }
    }
}

/// An interning table. Each distinct item gets a number, and is built once as a frozen object.
struct Table<T> {
    numbers: FxHashMap<T, u32>,
    /// A direct-mapped cache of `numbers`. Most items are found here, without hashing their text.
    cache: Vec<Option<(T, u32)>>,
    objects: Array,
}

impl<T: Cached> Table<T> {
    fn new() -> Self {
        Self { numbers: FxHashMap::default(), cache: Vec::new(), objects: Array::new() }
    }

    fn number(&mut self, item: &T) -> u32 {
        match self.cache.get(item.cache_hash() % CACHE_SIZE) {
            Some(Some((cached, number))) if cached.is_copy_of(item) => *number,
            _ => self.intern(item),
        }
    }

    fn intern(&mut self, item: &T) -> u32 {
        let add = || self.objects.push(&Object::freeze(to_js(item).unchecked_ref::<Object>())) - 1;
        let number = *self.numbers.entry(item.clone()).or_insert_with(add);
        self.cache.resize_with(CACHE_SIZE, || None);
        self.cache[item.cache_hash() % CACHE_SIZE] = Some((item.clone(), number));
        number
    }
}

impl Table<Value> {
    fn pack(&mut self, value: &Value) -> u32 {
        match *value {
            Value::Whole(small @ 0..0x4000_0000) => (small as u32) << 1,
            _ => self.number(value) << 1 | 1,
        }
    }

    /// The length and the values of the latest solution.
    fn pack_result(&mut self, search: &AnySearch, words: &mut Vec<u32>) {
        if let Some((values, positions)) = search.model().borrowed_result() {
            words.push(positions.len() as u32);
            for &position in positions {
                words.push(self.pack(&values[position]));
            }
        } else {
            let result = search.result();
            words.push(result.len() as u32);
            for value in &result {
                words.push(self.pack(value));
            }
        }
    }

    /// The candidate of the latest event.
    fn encode_latest_candidate(&mut self, search: &AnySearch) -> u32 {
        match search.slot() {
            Some(slot) => self.pack(&search.model().tried(slot)),
            None => 0,
        }
    }
}

/// An item of a [`Table`]. These methods let the cache recognize it without reading its text.
trait Cached: Clone + Eq + Hash + Serialize {
    /// A hash for the cache. Clones have the same one.
    fn cache_hash(&self) -> usize;

    /// A fast test for being a clone. It may be false for equal items, but never true for unequal ones.
    fn is_copy_of(&self, other: &Self) -> bool;
}

impl Cached for Reason {
    fn cache_hash(&self) -> usize {
        self.digest()
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        Reason::is_copy_of(self, other)
    }
}

/// Texts and lists are cached by their address, so a problem should make each of them once.
impl Cached for Value {
    fn cache_hash(&self) -> usize {
        let address = match self {
            Self::Text(text) => text.as_ptr().addr(),
            Self::List(values) => values.as_ptr().addr(),
            _ => 0,
        };
        address / align_of::<usize>()
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(own), Self::Text(other)) => Rc::ptr_eq(own, other),
            (Self::List(own), Self::List(other)) => Rc::ptr_eq(own, other),
            _ => false,
        }
    }
}
