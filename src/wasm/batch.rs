//! Events cross into JavaScript as packed numbers, many at a time. `www/engine/events.ts` reads them.
//!
//! An event is two words. The first holds its kind in 3 bits, then its depth in 12, then the number
//! of its reason. The second is its path entry or, for a solution, how many entries follow.

use js_sys::{Array, Uint32Array};
use rustc_hash::FxHashMap;

use super::to_js;
use crate::scene::Illustrated;
use crate::search::{Kind, Reason, Search};
use crate::timeline::{Goal, Run, jump};

/// Runs ahead of the step that JavaScript has handed out.
pub struct Reader {
    search: Search<dyn Illustrated>,
    /// Each distinct reason so far, built once as an object.
    pub reasons: Array,
    reason_numbers: FxHashMap<[usize; 3], u32>,
}

impl Reader {
    pub fn new(run: &Run<dyn Illustrated>) -> Self {
        Self {
            search: run.start.clone(),
            reasons: Array::new(),
            reason_numbers: FxHashMap::default(),
        }
    }

    /// Up to `count` events after `step`.
    pub fn read(&mut self, run: &mut Run<dyn Illustrated>, step: u64, count: usize) -> Uint32Array {
        if self.search.counts.steps != step {
            self.search = run.start.clone();
            jump(&mut self.search, &mut run.memo, &Goal::Step(step));
        }
        let mut words = Vec::with_capacity(2 * count);
        for _ in 0..count {
            let Some(kind) = run.memo.advance(&mut self.search) else { break };
            let depth = self.search.depth();
            let reason = if kind == Kind::Reject { self.number(self.search.reason) } else { 0 };
            words.push(kind as u32 | (depth as u32) << 3 | reason << 15);
            if kind == Kind::Solution {
                let result = self.search.problem.result(self.search.call());
                words.push(result.len() as u32);
                words.extend(result.iter().map(|&entry| entry as u32));
            } else {
                words.push(self.search.frames[depth].entry as u32);
            }
        }
        words.as_slice().into()
    }

    fn number(&mut self, reason: Reason) -> u32 {
        let key = [reason.kind.as_ptr().addr(), reason.facts[0].1, reason.facts[1].1];
        if let Some(&number) = self.reason_numbers.get(&key) {
            return number;
        }
        let number =
            self.reasons.push(&js_sys::Object::freeze(&js_sys::Object::from(to_js(&reason)))) - 1;
        self.reason_numbers.insert(key, number);
        number
    }
}
