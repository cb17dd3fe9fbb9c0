//! Results that a program keeps in one variable: a best so far, a count, a flag or an answer.

use super::{Content, HOPELESS, Outlet, Results, Search, Solution, is_answer};
use crate::recording::record::Word;
use crate::recording::trace::{NEVER, Place, Write, sample};

impl<'a> Search<'a> {
    /// The sites that keep one value for the whole of a search, such as `best` or `count[0]`.
    pub(super) fn keepers(&self) -> impl Iterator<Item = &Vec<&'a Write>> {
        let root = |it: &Write| self.trace.calls[it.call].root;
        self.by_site.values().filter(move |writes| {
            self.habits.branches
                && writes[0].added.is_none()
                && !matches!(writes[0].place, Place::Length(_))
                && writes
                    .windows(2)
                    .all(|it| it[0].place == it[1].place || root(it[0]) != root(it[1]))
        })
    }

    pub(super) fn change(&self, write: &Write) -> Option<f64> {
        Some(self.trace.record.number(write.after?)? - self.trace.record.number(write.before?)?)
    }

    pub(super) fn best(&self) -> Option<Results> {
        let bests = self.keepers().filter(|writes| self.is_best(writes) == Some(true));
        let writes =
            bests.min_by_key(|it| it[0].after.is_some_and(|it| is_answer(self.trace, it)))?;
        Results::new(
            Outlet::Best(writes[0].place),
            writes.iter().map(|it| self.keeping(it)).collect(),
        )
    }

    /// The answer that a write keeps, or else the choices that led to it.
    fn keeping(&self, write: &Write) -> Solution {
        let answer = write.after.filter(|&it| is_answer(self.trace, it));
        let content = answer.map_or(Content::Path, |word| Content::Value(word, write.at.time));
        Solution { at: write.at, call: write.call, content }
    }

    fn is_best(&self, writes: &[&Write]) -> Option<bool> {
        let Self { trace, .. } = *self;
        let first = writes[0];
        let (name, _) = trace.locate(first)?;
        if !self.habits.backtracks && sample(writes).any(|it| self.is_summary(it)) {
            return None;
        }
        // A short list may serve only to hold the value, but one slot of a table is no best.
        let is_alone = name.field.is_some()
            || first.place.object().is_none_or(|it| trace.at(NEVER).slots(it).len() <= 3);
        let is_tested = trace.is_guarded_by(&first.at, name);
        // A text or a list is a best if it is replaced whenever another compares well with it.
        if trace.record.number(first.after?).is_none() {
            let compares = trace.site(first.at.test?.site).text.contains(['<', '>']);
            return Some(is_alone && is_tested && compares && is_answer(trace, first.after?));
        }
        let changes: Vec<f64> = writes.iter().filter_map(|it| self.change(it)).collect();
        let is_steady = changes.iter().all(|&it| it > 0.0) || changes.iter().all(|&it| it < 0.0);
        // A branch that is no better may have been cut before it came to its end.
        let is_bound = trace.is_tested(name) && self.is_at_end(&first.at);
        // Each result may happen to beat the one before. A total would neither fall nor start from afar.
        let is_no_total = self.is_at_end(&first.at)
            && self.change(first).is_some_and(|it| !(0.0..HOPELESS).contains(&it));
        let is_compared =
            is_no_total || is_tested || is_bound || trace.idle_sites.contains(&first.at.site);
        // A total that is added up grows too, but is never a value that a call has at hand.
        let is_copied = sample(writes).all(|it| !trace.sources(it, name).is_empty());
        // The size of a flood, which is counted in a shared variable, depends on no choice.
        let is_shared = |it: &&Write| {
            let sources = trace.sources(it, name);
            !sources.is_empty() && !sources.iter().any(|&it| trace.is_local(it))
        };
        let is_flood = self.habits.walks_a_grid() && !self.habits.backtracks;
        if is_flood && self.habits.progress.is_empty() && sample(writes).all(is_shared) {
            return None;
        }
        let is_count = changes.len() == writes.len() && changes.iter().all(|it| it.abs() == 1.0);
        let is_choice = first.at.pass.is_some_and(|it| trace.passes[it].calls > 0);
        Some(
            is_alone
                && is_steady
                && if is_count || is_choice {
                    is_compared && is_copied
                } else {
                    is_compared || is_copied
                },
        )
    }

    /// A flag that is raised, or an answer that is copied, where a branch ends.
    pub(super) fn kept(&self) -> Option<Results> {
        let record = &self.trace.record;
        let is_answer = |it: Word| is_answer(self.trace, it);
        let at_ends = self.keepers().filter(|writes| {
            let is_kept = |it: Word| is_answer(it) || record.flag(it) == Some(true);
            writes.iter().all(|it| it.after.is_some_and(is_kept) && self.is_at_end(&it.at))
        });
        let writes = at_ends.min_by_key(|writes| !writes[0].after.is_some_and(is_answer))?;
        let appended = |it: &Write| record.text(it.after?)?.strip_prefix(record.text(it.before?)?);
        let solution = |it: &&Write| match appended(it) {
            Some(text) => {
                Solution { content: Content::Appended(text.trim().into()), ..self.keeping(it) }
            }
            None => self.keeping(it),
        };
        let is_listing = writes.len() > 1 && writes.iter().all(|it| appended(it).is_some());
        Results::new(
            if is_listing { Outlet::Print } else { Outlet::First },
            writes.iter().map(solution).collect(),
        )
    }
}

pub fn by_path(writes: &[&Write]) -> Vec<Solution> {
    writes.iter().map(|it| Solution { at: it.at, call: it.call, content: Content::Path }).collect()
}
