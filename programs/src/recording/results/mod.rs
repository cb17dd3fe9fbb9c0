//! A program's results. Each is a run of a starred line, whoever put the star there.

mod content;
mod effects;

use rustc_hash::FxHashSet;

pub use self::content::{Content, is_answer};
pub use self::effects::{Act, Effect, Effects, Visit, starrable_lines, visit, worth};
use super::record::Word;
use super::trace::{Occurrence, Place, Trace, Write, sample};

/// Where the starred lines put their results. The hints depend on it, but no count does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outlet {
    /// No starred line ran, which does not say that the program found nothing.
    #[default]
    Unknown,
    /// They are added to a list or a set.
    Store,
    Yield,
    Print,
    /// They are counted, in a variable or in what the calls return.
    Count,
    /// Each replaces the best so far, which is kept at this place.
    Best(Place),
    /// Each is returned with its score, and the callers hand up the best.
    Optimum,
    /// The search stops at one, and says so by a flag or by what it returns.
    First,
    /// Each call returns a list of them.
    Lists,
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
    /// The starred lines, in order.
    pub lines: Vec<u32>,
    pub outlet: Outlet,
    /// In the order that they were found.
    pub solutions: Vec<Solution>,
    /// Whether calls return one of the scores that their own calls return, and not their sum.
    pub selects: bool,
    stores: FxHashSet<Word>,
}

/// The lines in a `result` setting, such as `8,12` or `none`. `None` if it is not of that form.
pub fn parse_stars(text: &str) -> Option<Vec<u32>> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Some(Vec::new());
    }
    let numbers = text.split([',', '，', ' ']).filter(|it| !it.is_empty());
    let line = |number: &str| number.parse().ok().filter(|&line| line > 0);
    numbers.map(line).collect::<Option<Vec<_>>>().filter(|lines| !lines.is_empty())
}

impl Results {
    pub fn of(trace: &Trace, all: &Effects, mut lines: Vec<u32>) -> Self {
        lines.sort_unstable();
        lines.dedup();
        let effects = all.on(trace, &lines);
        let visits =
            || effects.chunk_by(|one, next| visit(trace, &one.at) == visit(trace, &next.at));
        let copies: FxHashSet<Word> =
            visits().filter_map(|it| content::copied_list(trace, it)).collect();
        let mut solutions: Vec<Solution> =
            visits().map(|it| content::solution(trace, it, &copies)).collect();
        let writes: Vec<&Write> = effects.iter().filter_map(|it| it.write(trace)).collect();
        let stored = writes.iter().filter(|it| it.added.is_some() && trace.is_shared(it));
        let stores: FxHashSet<Word> =
            stored.filter_map(|it| it.place.object()).filter(|it| !copies.contains(it)).collect();
        let selects = selects(trace);
        let does = |is_it: fn(&Act) -> bool| effects.iter().any(|it| is_it(&it.act));
        let are_printed = solutions.iter().all(|it| it.content.is_text());
        let outlet = match writes.first() {
            _ if effects.is_empty() => Outlet::Unknown,
            _ if !stores.is_empty() => Outlet::Store,
            _ if does(|it| matches!(it, Act::Yield(_))) => Outlet::Yield,
            _ if does(|it| *it == Act::Return) && stop_their_search(trace, &solutions) => {
                Outlet::First
            }
            Some(first) if keep_a_best(trace, &writes) => Outlet::Best(first.place),
            _ if are_printed => Outlet::Print,
            Some(first) if first.after.and_then(Word::whole).is_none() => Outlet::First,
            None if content::lists_in_order(trace, &mut solutions) => Outlet::Lists,
            None if selects => Outlet::Optimum,
            _ => Outlet::Count,
        };
        content::drop_announcements(trace, &mut solutions);
        Self { lines, outlet, solutions, selects, stores }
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

/// Whether each result is the last thing that its search does, and no search returns a number.
fn stop_their_search(trace: &Trace, solutions: &[Solution]) -> bool {
    solutions.iter().all(|it| {
        let root = &trace.calls[trace.calls[it.call].root];
        trace.first_call_from(it.at.time + 1) == root.end
            && root.returned.and_then(Word::whole).is_none()
    })
}

/// A count goes up by one. A best is compared with what replaces it, or moves by other amounts.
pub fn keep_a_best(trace: &Trace, writes: &[&Write]) -> bool {
    let Some((first, (name, _))) = writes.first().and_then(|it| Some((it, trace.locate(it)?)))
    else {
        return false;
    };
    let number = |word: Option<Word>| trace.record.number(word?);
    let is_compared =
        trace.idle_sites.contains(&first.at.site) || trace.is_guarded_by(&first.at, name);
    if number(first.after).is_none() {
        return is_compared && first.after.is_some_and(|it| is_answer(trace, it));
    }
    let counts = sample(writes).all(|it| number(it.after) == number(it.before).map(|it| it + 1.0));
    !counts || is_compared && sample(writes).all(|it| !trace.sources(it, name).is_empty())
}

/// Whether some call returns neither the sum of what its calls return, nor what the last one does.
fn selects(trace: &Trace) -> bool {
    (0..trace.calls.len()).any(|call| {
        let (count, sum, last) =
            trace.children(call).fold((0, 0.0, call), |(count, sum, _), it| {
                (count + usize::from(worth(trace, it) != 0.0), sum + worth(trace, it), it)
            });
        let own = worth(trace, call);
        count > 1
            && own != sum
            && own != sum + 1.0
            && trace.calls[call].returned != trace.calls[last].returned
    })
}
