//! Why a call that tried nothing came straight back.

use rustc_hash::FxHashSet;

use super::{Habits, Outlet, Results};
use crate::recording::record::Word;
use crate::recording::trace::{Call, NEVER, Place, Test, Trace};

#[derive(Clone, Copy, PartialEq)]
pub enum Leaf {
    /// A cache or a memo had its answer.
    Recalled,
    /// It gave up after this test.
    Cut(Test),
}

/// For each call, what kind of leaf it is, if it is one of these.
pub fn leaves(trace: &Trace, habits: &Habits, results: &Results) -> Vec<Option<Leaf>> {
    let question = |call: usize| -> (usize, Vec<Word>, Option<Word>) {
        (trace.calls[call].function, trace.arguments(call).collect(), trace.calls[call].returned)
    };
    // The calls that left their own answer in a table.
    let noting = trace.writes.iter().filter(|it| {
        matches!(it.place, Place::Slot(..))
            && it.restored == NEVER
            && !it.restores
            && it.after == trace.calls[it.call].returned
            && trace.calls[it.call].has_tried
    });
    let noted: FxHashSet<_> = noting.map(|it| question(it.call)).collect();
    let mut is_solved = vec![false; trace.calls.len()];
    results.solutions.iter().for_each(|it| is_solved[it.bearer(trace).unwrap_or(it.call)] = true);
    // A branch that is complete, and only no better than the best so far, has not been cut.
    let endings: FxHashSet<usize> = results.solutions.iter().filter_map(|it| it.at.guard).collect();

    let leaf = |(index, call): (usize, &Call)| {
        // A walk may also be written as `if is_safe(cell): …`, and give up by falling through that.
        let bars =
            |it: &Test| it.held || call.last_loop.is_none() && habits.tests_cell(trace, it.site);
        let test = call.exit?.test.filter(|it| bars(it) && !call.has_tried && !is_solved[index]);
        if call.is_recalled
            || test.is_some() && !noted.is_empty() && noted.contains(&question(index))
        {
            return Some(Leaf::Recalled);
        }
        let returned = call.returned?;
        let is_empty = trace.returns_nothing(index);
        // Where no search is known, a return of nothing may be an ordinary base case.
        let is_search = results.outlet != Outlet::Unknown
            || habits.walks_a_grid() && trace.record.is_null(returned)
            || habits.branches && trace.record.flag(returned) == Some(false);
        let is_ending = |it: &Test| it.held && endings.contains(&it.site);
        let test = test.filter(|it| is_empty && is_search && !is_ending(it))?;
        call.parent.map(|_| Leaf::Cut(test))
    };
    trace.calls.iter().enumerate().map(leaf).collect()
}
