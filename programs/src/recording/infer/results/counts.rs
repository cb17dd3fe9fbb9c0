//! Results that a program only counts, in a shared variable or in what its calls return.

use std::collections::BTreeMap;

use super::keepers::by_path;
use super::{Content, Outlet, Results, Search, Solution};
use crate::recording::trace::{Call, Occurrence, Place, Write, sample};

impl Search<'_> {
    /// A shared count goes up where a branch ends.
    pub(super) fn counted(&self) -> Option<Results> {
        // A search that takes its choices back may count a result and go on. A flood fill does not.
        let is_on_the_way = |it: &Write| {
            it.at.pass.is_none()
                && it.at.test.is_some_and(|it| it.held)
                && (self.habits.backtracks || self.looks_at_own_mark(it))
        };
        let counts = self.keepers().filter(|writes| {
            writes.iter().all(|it| {
                self.change(it) == Some(1.0) && (self.is_at_end(&it.at) || is_on_the_way(it))
            })
        });
        let counts = counts.filter(|writes| !self.is_cursor(writes[0]));
        let writes = counts.min_by_key(|writes| self.unlikeliness(&writes[0].at))?;
        self.ways(by_path(writes))
    }

    /// A position in a text also goes up by one, but the test that it does so under looks at it.
    fn is_cursor(&self, write: &Write) -> bool {
        let (trace, at) = (self.trace, write.at);
        let reads = &trace.site(at.guard.or(at.test.map(|it| it.site)).unwrap_or(0)).reads;
        let word = trace.locate(write).map(|(name, _)| trace.at(0).last_word(name));
        reads.iter().any(|it| Some(it.as_str()) == word)
    }

    /// Whether a call marks its position, and then counts if the marks pass a test such as `all(seen)`.
    fn looks_at_own_mark(&self, count: &Write) -> bool {
        let trace = self.trace;
        let mark = trace.writes_between(trace.calls[count.call].began, count.at.time).next();
        mark.filter(|it| it.at.guard != count.at.guard && it.before != it.after)
            .filter(|it| matches!(it.place, Place::Slot(..)) && trace.record.is_blank(it.before))
            .and_then(|it| trace.locate(it))
            .is_some_and(|(marks, _)| trace.is_guarded_by(&count.at, marks))
    }

    /// A shared count goes up for every choice. That counts results if it is all the program reports.
    pub(super) fn counted_throughout(&self) -> Option<Results> {
        let answer = self.sole_answer().filter(|_| self.habits.backtracks)?;
        let mut counts =
            self.keepers().filter(|writes| writes.iter().all(|it| self.change(it) == Some(1.0)));
        let writes = counts.find(|writes| [answer, answer + 1].contains(&writes.len()))?;
        self.ways(by_path(&writes[writes.len() - answer..]))
    }

    /// The outermost calls return how many results there are.
    pub(super) fn counted_in_returns(&self) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        // A recurrence in one number, such as Fibonacci's, chooses nothing.
        let has_choices = !trace.passes.is_empty()
            || habits.moving.len() > 1
            || habits.path.is_some()
            || habits.backtracks;
        (has_choices && habits.weighs_alternatives()).then_some(())?;
        let total = trace.roots().map(|it| self.count(it)).sum::<Option<i64>>()?;
        let is_all = |it: &Vec<Solution>| it.len() as i64 == total;
        let mut solutions =
            self.self_counting().filter(is_all).or_else(|| self.own_tallies().find(is_all))?;
        // A program may leave the empty choice out of its answer.
        if solutions.first()?.call == 0 && self.sole_answer() == Some(solutions.len() - 1) {
            solutions.remove(0);
        }
        self.ways(solutions)
    }

    fn count(&self, call: usize) -> Option<i64> {
        let word = self.trace.calls[call].returned?;
        word.whole().map(i64::from).or(self.trace.record.flag(word).map(i64::from))
    }

    /// The calls that return one more than their own calls did, or else those that their callers count.
    fn self_counting(&self) -> Option<Vec<Solution>> {
        let Self { trace, habits, .. } = *self;
        let surplus = |call: usize| {
            let below = trace.children(call).map(|it| self.count(it)).sum::<Option<i64>>()?;
            Some(self.count(call)? - below)
        };
        let calls = 0..trace.calls.len();
        let surpluses: Vec<i64> = calls.clone().map(surplus).collect::<Option<_>>()?;
        // The size of a tree or an island is added up in the same way.
        let may_count = |call: usize| {
            let Call { has_tried, began, ended, .. } = trace.calls[call];
            let first = trace.children(call).next().map_or(ended, |it| trace.calls[it].began);
            let mut opening = trace.writes_between(began, first).filter(|it| it.at.pass.is_none());
            let builds_a_path = habits.path.is_some() && !habits.follows_links(trace);
            !has_tried
                || habits.is_choosing()
                || builds_a_path
                || opening.any(|it| self.looks_at_own_mark(it))
        };
        let counted: Vec<usize> =
            if calls.clone().all(|it| surpluses[it] == 0 || surpluses[it] == 1 && may_count(it)) {
                calls.filter(|&it| surpluses[it] == 1).collect()
            } else {
                let counts_each = |it: usize| surpluses[it] == trace.children(it).count() as i64;
                (habits.is_choosing() && calls.clone().all(counts_each)).then_some(())?;
                calls.filter(|&it| trace.calls[it].parent.is_some()).collect()
            };
        counted.into_iter().map(|it| self.reaching(it)).collect()
    }

    /// For each site that adds 1 to the variable that its call returns, what it counts.
    fn own_tallies(&self) -> impl Iterator<Item = Vec<Solution>> {
        let Self { trace, habits, .. } = *self;
        let mut by_site = BTreeMap::<usize, Vec<&Write>>::new();
        for write in trace.writes.iter().filter(|it| habits.is_choosing() && trace.is_own(it.place))
        {
            by_site.entry(write.at.site).or_default().push(write);
        }
        let is_returned = move |it: &&Write| {
            let call = &trace.calls[it.call];
            matches!(it.place, Place::Variable(variable)
                if trace.at(call.ended - 1).get(variable.into()) == call.returned)
        };
        let tallies = by_site.into_values().filter(move |writes| {
            writes.iter().all(|it| self.change(it) == Some(1.0)) && sample(writes).all(is_returned)
        });
        tallies.map(|writes| by_path(&writes))
    }

    /// A call that is a result by being reached. One that goes on is so as it begins.
    pub(super) fn reaching(&self, index: usize) -> Option<Solution> {
        let call = &self.trace.calls[index];
        let (exit, line) = (call.exit?, self.trace.record.functions[call.function].line);
        let at = if call.has_tried {
            Occurrence { time: call.began, line, pass: None, guard: None, ..exit }
        } else {
            Occurrence { time: exit.time - 1, ..exit }
        };
        Some(Solution { at, call: index, content: Content::Path })
    }

    /// The number that the program prints, if it prints nothing else.
    fn sole_answer(&self) -> Option<usize> {
        self.trace.output.trim().parse().ok()
    }

    /// A flood fill may count the cells that it meets, as for a perimeter. A search counts ways to a goal.
    fn ways(&self, solutions: Vec<Solution>) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        let goal = |it: &Solution| habits.cell(trace, it.call).filter(|_| it.at.pass.is_none());
        let root = |it: &Solution| trace.calls[it.call].root;
        let has_one_goal = solutions
            .windows(2)
            .all(|it| goal(&it[0]) == goal(&it[1]) || root(&it[0]) != root(&it[1]));
        (has_one_goal || habits.backtracks || !habits.progress.is_empty())
            .then(|| Results::new(Outlet::Count, solutions))?
    }
}
