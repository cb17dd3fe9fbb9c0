//! Results that a program adds to a list or a set.

use rustc_hash::FxHashSet;

use super::{Content, Outlet, Results, Search, Solution};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Write, sample};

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
        // What a call puts together after its own calls, such as a graph's component, sums them up.
        let is_summary = |it: &&Write| {
            let then = trace.at(it.at.time);
            let path = habits.path.and_then(|name| then.get(name));
            it.at.pass.is_none()
                && trace.children(it.call).next().is_some_and(|call| trace.calls[call].ended < then.time)
                && it.added.map(|it| then.value(it)) != path.map(|it| then.value(it))
        };
        if sample(writes).any(is_summary) && !habits.revisits {
            return None;
        }
        let is_likely = is_collection || !is_read && !is_plain && habits.path.is_some();
        (is_likely && !is_walk && first.place.object() != is_path).then_some((is_collection, false))
    }
}
