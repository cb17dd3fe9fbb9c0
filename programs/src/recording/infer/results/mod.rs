//! Finds a program's results: what it kept, yielded, printed, counted or returned.

mod counts;
mod failures;
mod keepers;
mod optimum;
mod prints;
mod returns;
mod stores;
mod threaded;

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Habits;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Occurrence, Place, Time, Trace, Write};

/// From this size on, a score stands for "impossible".
const HOPELESS: f64 = 1e8;

/// Where results go.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outlet {
    /// None was recognised, which does not say that there is none.
    #[default]
    Unknown,
    /// They are added to a list or a set.
    Store,
    Yield,
    Print,
    /// They are counted, in a variable or in what the calls return.
    Count,
    /// Each beats the best so far, which is kept at this place.
    Best(Place),
    /// Each search returns the best score there is, and the choices that earn it are its result.
    Optimum,
    /// The search stops at one, and says so by a flag or by what it returns.
    First,
    /// Each call returns a list of them.
    Lists,
}

#[derive(Clone)]
pub enum Content {
    /// Only the choices say what was found.
    Path,
    Value(Word, Time),
    /// A part of the output.
    Printed(Range<usize>),
    /// What was added to a text that is printed at the end.
    Appended(String),
}

pub struct Solution {
    pub at: Occurrence,
    pub call: usize,
    pub content: Content,
}

impl Solution {
    /// The call that its pass goes on to make. That call stands for the same choice, and so shows it.
    pub fn bearer(&self, trace: &Trace) -> Option<usize> {
        let next = trace.first_call_from(self.at.time + 1);
        (trace.calls.get(next)?.pass? == self.at.pass?).then_some(next)
    }
}

#[derive(Default)]
pub struct Results {
    pub outlet: Outlet,
    /// In the order that they were found.
    pub solutions: Vec<Solution>,
    /// Whether each call returns the best of what its calls return, in a search or not.
    pub selects: bool,
    stores: FxHashSet<Word>,
}

/// What a test for the end of a search is least likely to be: in the loop, an inequality, or late.
type Unlikeliness = (bool, bool, u32);

impl Results {
    pub fn find(trace: &Trace, habits: &Habits) -> Self {
        let search = Search { trace, habits, by_site: lasting_writes(trace) };
        let found = (search.stored())
            .or_else(|| yielded(trace))
            .or_else(|| returns::lists(trace))
            .or_else(|| search.first())
            .or_else(|| search.best())
            .or_else(|| search.printed_and_counted())
            .or_else(|| search.counted_in_returns())
            .or_else(|| search.kept())
            .or_else(|| search.printed_by_all())
            .or_else(|| search.threaded())
            .or_else(|| search.optimum())
            .or_else(|| search.counted_throughout());
        found.unwrap_or_default()
    }

    pub fn new(outlet: Outlet, solutions: Vec<Solution>) -> Option<Self> {
        (!solutions.is_empty()).then(|| Self { outlet, solutions, ..Self::default() })
    }

    pub fn is_store(&self, object: Word) -> bool {
        self.stores.contains(&object)
    }

    /// Whether the same words are printed for each.
    pub fn only_announce(&self) -> bool {
        self.outlet == Outlet::Print && matches!(self.solutions[0].content, Content::Path)
    }

    /// Whether the search goes on after a result.
    pub fn are_many(&self) -> bool {
        !matches!(self.outlet, Outlet::Unknown | Outlet::First)
    }
}

fn lasting_writes(trace: &Trace) -> BTreeMap<usize, Vec<&Write>> {
    let mut by_site = vec![Some(Vec::new()); trace.record.sites.len()];
    for write in &trace.writes {
        let is_lasting =
            !write.restores && write.restored >= trace.calls[trace.calls[write.call].root].ended;
        match &mut by_site[write.at.site] {
            Some(writes) if is_lasting && trace.is_shared(write) => writes.push(write),
            other => *other = None,
        }
    }
    // One statement may set several fields of a best. The first stands for them.
    let is_further_field = |it: &mut &Write, first: &mut &Write| {
        let is_keyed = |it: Word| trace.at(0).shape(it) != Some(Shape::List);
        it.at.time == first.at.time
            || (it.call, it.at.pass, it.added) == (first.call, first.at.pass, None)
                && it.place != first.place
                && it
                    .place
                    .object()
                    .is_some_and(|own| Some(own) == first.place.object() && is_keyed(own))
    };
    by_site.iter_mut().flatten().for_each(|writes| writes.dedup_by(is_further_field));
    let kept = by_site.into_iter().enumerate().filter_map(|(site, it)| Some((site, it?)));
    kept.filter(|(_, writes)| !writes.is_empty()).collect()
}

/// Whether a value can be a result by itself: a collection or a text. A node of a tree is looked up
/// or built, and a number is a score or a count.
fn is_answer(trace: &Trace, word: Word) -> bool {
    trace.at(0).shape(word).is_some_and(|it| it != Shape::Instance)
        || trace.record.text(word).is_some()
}

/// A caller that passes a value up may add to it, so the last yield of each is the whole result.
fn yielded(trace: &Trace) -> Option<Results> {
    let mut solutions = Vec::<Solution>::new();
    for &(at, value, is_innermost) in &trace.yields {
        let content = Content::Value(value, at.time);
        match solutions.last_mut() {
            Some(latest) if !is_innermost => latest.content = content,
            _ => solutions.push(Solution { at, call: at.call?, content }),
        }
    }
    Results::new(Outlet::Yield, solutions)
}

/// What each way of finding results looks at.
struct Search<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    /// By site, the writes to what the calls share that are never taken back.
    by_site: BTreeMap<usize, Vec<&'a Write>>,
}

impl Search<'_> {
    /// Whether something happened where a branch ends, or under a test before the branch goes on.
    fn is_at_end(&self, at: &Occurrence) -> bool {
        match (at.pass, at.call) {
            (Some(pass), _) => self.trace.passes[pass].calls == 0 && at.test.is_some(),
            (_, Some(call)) => {
                !self.trace.calls[call].has_tried
                    && (at.test.is_some() || self.finds_no_blank(call))
            }
            _ => false,
        }
    }

    /// Whether a call goes through the loops that look for what to decide next, and out at their end.
    fn finds_no_blank(&self, call: usize) -> bool {
        let last = self.trace.calls[call].last_loop;
        last.is_some() && self.trace.record.sites.iter().any(|it| it.within == last)
    }

    /// What a walk of a tree or a graph puts together after its calls sums them up, and is not found.
    fn is_summary(&self, write: &Write) -> bool {
        let first = self.trace.children(write.call).next();
        write.at.pass.is_none()
            && !self.habits.revisits
            && first.is_some_and(|it| self.trace.calls[it].ended < write.at.time)
    }

    fn unlikeliness(&self, at: &Occurrence) -> Unlikeliness {
        let test = self.trace.site(at.guard.or(at.test.map(|it| it.site)).unwrap_or(0));
        let latest = self.trace.site(at.test.filter(|it| it.held).map_or(0, |it| it.site));
        (at.pass.is_some(), !test.text.contains("==") && !latest.text.contains("=="), test.line)
    }
}
