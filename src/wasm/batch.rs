//! Events cross into JavaScript as packed numbers, many at a time. `www/engine/events.ts` reads them.
//!
//! An event is two words. The first holds its kind in 3 bits, then its depth in 12, then the number
//! of its reason. The second is its path entry or, for a solution, how many entries follow.

use std::ptr;

use js_sys::{Array, Object, Uint32Array};

use super::to_js;
use crate::scene::Illustrated;
use crate::search::{Kind, Reason, Rule, Search};
use crate::timeline::{Goal, Run, jump};

/// Runs ahead of the step that JavaScript has handed out.
pub struct Reader {
    search: Search<dyn Illustrated>,
    /// Each distinct reason so far, built once as an object.
    pub reasons: Array,
    /// Where each is in `reasons`, by its rule and then its facts. Hashing took a quarter of the time.
    numbers: Vec<(&'static Rule, Vec<Option<u16>>)>,
}

impl Reader {
    pub fn new(run: &Run<dyn Illustrated>) -> Self {
        Self { search: run.start.clone(), reasons: Array::new(), numbers: Vec::new() }
    }

    /// Up to `count` events after `step`.
    pub fn read(&mut self, run: &mut Run<dyn Illustrated>, step: u64, count: usize) -> Uint32Array {
        if self.search.counts.steps != step {
            self.search = run.start.clone();
            jump(&mut self.search, &mut run.memo, &Goal::Step(step));
        }
        let mut words = Vec::with_capacity(2 * count);
        for _ in 0..count {
            let Some(kind) = run.memo.stride(&mut self.search) else { break };
            let depth = self.search.depth();
            let reason = if kind == Kind::Reject { self.number(self.search.reason) } else { 0 };
            let first = kind as u32 | (depth as u32) << 3 | reason << 15;
            if kind == Kind::Solution {
                let result = self.search.problem.result(self.search.call());
                words.extend([first, result.len() as u32]);
                words.extend(result.iter().map(|&entry| entry as u32));
            } else {
                words.push(first);
                words.push(self.search.frames[depth].entry as u32);
            }
        }
        words.as_slice().into()
    }

    #[inline(always)]
    fn number(&mut self, reason: Reason) -> u32 {
        let slot = usize::from(u16::from_be_bytes(reason.numbers));
        for (rule, numbers) in &self.numbers {
            if ptr::eq(*rule, reason.rule)
                && let Some(&Some(number)) = numbers.get(slot)
            {
                return number.into();
            }
        }
        self.add(reason, slot).into()
    }

    #[cold]
    fn add(&mut self, reason: Reason, slot: usize) -> u16 {
        let known = self.numbers.iter().position(|(rule, _)| ptr::eq(*rule, reason.rule));
        let index = known.unwrap_or_else(|| {
            self.numbers.push((reason.rule, Vec::new()));
            self.numbers.len() - 1
        });
        let numbers = &mut self.numbers[index].1;
        numbers.resize(numbers.len().max(slot + 1), None);
        let count = self.reasons.push(&Object::freeze(&Object::from(to_js(&reason))));
        *numbers[slot].insert(count as u16 - 1)
    }
}
