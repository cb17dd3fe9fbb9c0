//! Results that a program adds to a list or a set.

use rustc_hash::FxHashSet;

use super::{Content, Outlet, Results, Search, Solution};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{NEVER, Write, sample};

impl Search<'_> {
    pub(super) fn stored(&self) -> Option<Results> {
        let ranked =
            self.by_site.values().filter_map(|writes| Some((self.storing(writes)?, writes)));
        let (_, best) = ranked.rev().max_by_key(|(rank, _)| *rank)?;
        let stores: FxHashSet<Word> = best.iter().filter_map(|it| it.place.object()).collect();
        let is_to_store = |it: &Write| it.place.object().is_some_and(|it| stores.contains(&it));
        // Moves that are listed between the calls too, as in the towers of Hanoi, are no results.
        let mut sites = self.by_site.values().filter(|writes| is_to_store(writes[0]));
        if sites.any(|writes| self.storing(writes).is_none()) && self.habits.path.is_none() {
            return None;
        }
        let solution = |it: &Write| {
            Some(Solution {
                at: it.at,
                call: it.call,
                content: Content::Value(it.added?, it.at.time),
            })
        };
        let solutions = self.trace.writes.iter().filter(|it| is_to_store(it)).filter_map(solution);
        let results = Results::new(Outlet::Store, solutions.collect())?;
        Some(Results { stores, ..results })
    }

    /// Whether a call adds a collection of its own making for later calls to fill, such as a tree's level.
    fn opens_a_bucket(&self, write: &Write) -> bool {
        let (trace, call) = (self.trace, &self.trace.calls[write.call]);
        let next = trace.calls.get(trace.first_call_from(write.at.time));
        let (from, to) = (next.map_or(NEVER, |it| it.began), trace.calls[call.root].ended);
        let added = write.added.and_then(|it| trace.memory.object(it));
        // A new object is first described just before the write that holds it.
        added.is_some_and(|it| it.first_seen + 1 == write.at.time && it.changes_between(from, to))
    }

    /// Whether each call adds what its caller added with more written after it, as 47 follows 4.
    fn each_extends_its_callers(&self, writes: &[&Write]) -> bool {
        let trace = self.trace;
        let text = |it: &Write| Some(trace.at(it.at.time).value(it.added?).to_string());
        let extends = |own: &&Write| {
            let caller = trace.calls[own.call].parent?;
            let callers = writes[writes.binary_search_by_key(&caller, |it| it.call).ok()?];
            Some(text(own)?.strip_prefix(&text(callers)?).is_some_and(|rest| !rest.is_empty()))
        };
        let verdicts: Vec<bool> = sample(writes).filter_map(extends).collect();
        verdicts.len() > 2 && !verdicts.contains(&false)
    }

    /// How sure it is that a site adds results to a collection, if it may.
    fn storing(&self, writes: &[&Write]) -> Option<(bool, bool)> {
        let Self { trace, habits, .. } = *self;
        let (first, then) = (writes[0], trace.at(writes[0].at.time));
        let shape = then.shape(first.added?);
        let is_collection = matches!(shape, Some(Shape::List | Shape::Set | Shape::Map));
        let is_plain = shape.is_none() && then.record.text(first.added?).is_none();
        let is_read = trace.locate(first).is_none_or(|(name, _)| trace.is_read(name));
        // A loop that passes its items on one by one, as in flattening a list, searches for nothing.
        let is_item = |it: &&Write| {
            let binds =
                it.at.pass.into_iter().flat_map(|pass| &trace.site(trace.passes[pass].site).binds);
            binds.into_iter().any(|&variable| trace.at(it.at.time).get(variable.into()) == it.added)
        };
        if habits.path.is_none_or(|it| then.get(it) == first.place.object())
            && sample(writes).all(is_item)
        {
            return None;
        }
        if sample(writes).any(|it| self.opens_a_bucket(it)) {
            return None;
        }
        if writes.iter().all(|it| self.is_at_end(&it.at)) {
            // Numbers that the search looks up again are a memo.
            return (!is_plain || !is_read).then_some((is_collection, true));
        }
        let is_position = |it: &&Write| {
            let next = trace.children(it.call).find(|&call| trace.calls[call].began > it.at.time);
            let mut calls = next.into_iter().chain([it.call]);
            it.added.is_some_and(|added| calls.any(|call| habits.is_position(trace, call, added)))
        };
        let is_path = habits.path.and_then(|it| then.get(it));
        // A walk that lists where it has been has found nothing.
        let is_walk = first.added != is_path && sample(writes).all(is_position);
        let is_path_copy = |it: &Write| {
            let then = trace.at(it.at.time);
            let path = habits.path.and_then(|name| then.get(name));
            it.added.map(|it| then.value(it)) == path.map(|it| then.value(it))
        };
        if sample(writes).any(|it| self.is_summary(it) && !is_path_copy(it)) {
            return None;
        }
        // A number or a text that is built on the way down is a result if only some are kept.
        let is_picked = !is_read
            && first.at.pass.is_none()
            && (habits.backtracks || !habits.walks_a_grid())
            && habits.branches
            && !habits.follows_links(trace)
            && writes.iter().all(|it| it.at.test.is_some_and(|it| it.held))
            && 2 * writes.len() < trace.calls.iter().filter(|it| it.has_tried).count();
        if is_picked || !is_read && self.each_extends_its_callers(writes) {
            return Some((is_collection, false));
        }
        let is_likely = is_collection || !is_read && !is_plain && habits.path.is_some();
        (is_likely && !is_walk && first.place.object() != is_path).then_some((is_collection, false))
    }
}
