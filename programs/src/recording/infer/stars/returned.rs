//! Proposes lines that return a result. Each proposal has to agree with what the search returned.

use std::collections::BTreeSet;

use super::Search;
use crate::recording::cuts::noted_questions;
use crate::recording::record::Shape;
use crate::recording::results::{Act, Effect, is_answer, worth};
use crate::recording::trace::Place;

/// From this size on, a score stands for "impossible".
const HOPELESS: f64 = 1e8;

fn lines<'a>(effects: impl IntoIterator<Item = &'a Effect>) -> Vec<u32> {
    Vec::from_iter(effects.into_iter().map(|it| it.at.line).collect::<BTreeSet<_>>())
}

impl Search<'_> {
    fn calls(&self) -> impl Iterator<Item = usize> {
        (0..self.trace.calls.len()).filter(|&it| self.includes(it))
    }

    fn returns(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|it| it.act == Act::Return && self.includes(it.call))
    }

    pub(super) fn returned_results(&self) -> Option<Vec<u32>> {
        self.counted().or_else(|| self.successes()).filter(|it| !it.is_empty())
    }

    /// The lines that run as many times as the count, or the length of the list, that is returned.
    fn counted(&self) -> Option<Vec<u32>> {
        let Self { trace, habits, .. } = *self;
        let count = |root: usize| {
            let (word, then) = (trace.calls[root].returned?, trace.at(trace.calls[root].ended));
            let lists_answers = then.shape(word) == Some(Shape::List)
                && then.slots(word).iter().all(|it| is_answer(trace, it.1));
            then.size(word).filter(|_| lists_answers || word.whole().is_some()).map(i64::from)
        };
        let total =
            trace.roots().filter(|&it| self.includes(it)).map(count).sum::<Option<i64>>()?;
        // A recurrence in one number, such as Fibonacci's, chooses nothing.
        (total > 0 && (self.builds() || !trace.passes.is_empty() || habits.moving.len() > 1))
            .then_some(())?;
        // The size of a tree or an island is added up on the way, too.
        let may_count_on_the_way =
            habits.is_choosing() || habits.path.is_some() && !habits.follows_links(trace);
        let adds_up = |lines: &Vec<u32>| {
            let effects = self.effects.on(trace, lines);
            let returns_one = |it: &&Effect| it.act == Act::Return;
            let runs = Some(effects.iter().filter(returns_one).count())
                .filter(|&it| it > 0)
                .unwrap_or(effects.len());
            runs as i64 == total
                && (may_count_on_the_way || effects.iter().all(|it| trace.is_childless(it.call)))
        };
        let tallies =
            trace.writes.iter().filter(|it| trace.is_own(it.place) && it.before.is_some());
        let tallies: BTreeSet<u32> = tallies.filter(|it| {
            let (call, then) = (&trace.calls[it.call], trace.at(trace.calls[it.call].ended - 1));
            matches!(it.place, Place::Variable(variable) if then.get(variable.into()) == call.returned)
        }).map(|it| it.at.line).collect();
        let singles = lines(self.returns()).into_iter().chain(tallies).map(|line| vec![line]);
        // Of a line that counts and the line that returns that count, the one that runs at the ends of branches.
        let is_on_the_way = |it: &Effect| {
            !trace.is_at_end(&it.at) || it.at.pass.is_none() && trace.calls[it.call].has_tried
        };
        let agreeing = [lines(self.returns())].into_iter().chain(singles).filter(adds_up);
        agreeing.min_by_key(|lines| self.effects.on(trace, lines).iter().any(is_on_the_way))
    }

    /// The lines whose successes are handed all the way up, in a search where other calls fail.
    fn successes(&self) -> Option<Vec<u32>> {
        let trace = self.trace;
        let is_true = |call: usize| {
            trace.calls[call].returned.and_then(|it| trace.record.flag(it)) == Some(true)
        };
        let is_found = |it: &Effect| {
            (!trace.calls[it.call].has_tried || it.at.pass.is_some())
                && trace.ancestors(it.call).all(|call| {
                    worth(trace, call) == 1.0 || is_true(it.call) && worth(trace, call) > 0.0
                })
        };
        let searches = trace.roots().filter(|&it| self.includes(it)).count();
        let is_selective =
            self.returns().count() <= searches || self.calls().any(|it| worth(trace, it) == 0.0);
        (is_selective && self.returns().all(is_found)).then(|| lines(self.returns()))
    }

    /// The one line at which complete branches return a score, where the callers hand up the best.
    pub(super) fn returned_scores(&self) -> Option<Vec<u32>> {
        let Self { trace, habits, .. } = *self;
        let has_memo =
            || trace.calls.iter().any(|it| it.is_recalled) || !noted_questions(trace).is_empty();
        let is_no_sum = |call: usize| {
            let scores = || trace.children(call).map(|it| worth(trace, it)).filter(|&it| it != 0.0);
            scores().count() > 1 && scores().sum::<f64>() != worth(trace, call)
        };
        let chooses = self.builds() || !habits.progress.is_empty() && habits.telling > 0;
        (chooses && !habits.walks_a_grid() && self.calls().any(is_no_sum) && !has_memo())
            .then_some(())?;
        let has_base_case = self.calls().any(|it| !trace.calls[it].has_tried);
        let is_end = |call: usize| {
            if has_base_case { !trace.calls[call].has_tried } else { trace.is_childless(call) }
        };
        let ends = self.calls().filter(|&it| is_end(it) && worth(trace, it).abs() < HOPELESS);
        let exits: BTreeSet<u32> = ends.filter_map(|it| Some(trace.calls[it].exit?.line)).collect();
        let only_ends = |&line: &u32| {
            let effects = self.effects.on(trace, &[line]);
            effects.iter().all(|it| trace.is_childless(it.call))
                && effects.first().is_some_and(|it| !self.misses_a_goal(it))
        };
        Some(exits.into_iter().filter(only_ends).collect::<Vec<_>>()).filter(|it| it.len() == 1)
    }
}
