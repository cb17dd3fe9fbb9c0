//! Bugs that a trace shows. A false alarm misleads a student, so each rule keeps quiet in doubt.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::helpers::Source;
use super::leaks::leaks;
use super::{Content, Doubt, Habits, Outlet, Reading, Results, Solution};
use crate::recording::trace::{Name, Time, Trace, Write};
use backtrack_viz::search::Value;

/// How many lines are settled by running the program again.
const MOST_DOUBTS: usize = 3;
/// How many results are searched for one that came twice.
const MOST_COMPARED: usize = 10_000;

/// A likely bug, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// `no-undo`, `no-copy`, `lost-change` or `duplicate-results`.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""no-undo" | "no-copy" | "lost-change" | "duplicate-results""#)
    )]
    pub kind: &'static str,
    /// The line to look at.
    pub line: u32,
    /// The step that shows it.
    pub step: u64,
    /// The variable or the cell, such as `board[1][2]`; empty for a duplicate.
    pub name: String,
    /// Its value before, or the result that came twice.
    pub before: String,
    /// Its value at that step.
    pub after: String,
}

/// A finding whose step is still to be worked out from its time.
pub struct Hint {
    pub finding: Finding,
    pub time: Time,
    /// What has to be settled first, if it is only suspected.
    pub doubt: Option<Doubt>,
    /// For a change that is not undone: the call that it was made for.
    pub callee: Option<usize>,
}

impl Hint {
    /// The line of the search that calls the helper which made the change. If another of that
    /// helper's changes is undone, the call is not at fault.
    pub fn helper_call(&self, trace: &Trace, source: &str) -> Option<u32> {
        let (source, callee) = (Source::new(source), self.callee?);
        let (helper, call) = (source.function_at(self.finding.line)?, &trace.calls[callee]);
        let caller = &trace.record.functions[trace.calls[call.parent?].function];
        let is_undone = |it: &Write| {
            it.restored < trace.calls[it.call].ended
                && source.function_at(it.at.line) == Some(helper)
        };
        if trace.record.functions.iter().any(|it| it.name == helper.1)
            || trace.preparations(callee).any(is_undone)
        {
            return None;
        }
        source
            .last_call(helper.1, caller.line..=trace.site(call.site).line)
            .filter(|&it| it != helper.0)
    }
}

pub fn hint(kind: &'static str, line: u32, time: Time, [name, before, after]: [String; 3]) -> Hint {
    Hint {
        finding: Finding { kind, line, step: 0, name, before, after },
        time,
        doubt: None,
        callee: None,
    }
}

/// `content` gives a solution's value. Causes come before duplicates, which are often their symptom.
pub fn hints(
    trace: &Trace,
    habits: &Habits,
    results: &Results,
    content: &dyn Fn(&Solution) -> Option<Value>,
) -> Vec<Hint> {
    let reading = Reading { trace, habits, results, usage: &OnceCell::new() };
    let (mut sure, mut doubtful) = (Vec::new(), Vec::<Hint>::new());
    for hint in leaks(trace).values().filter_map(|leaks| reading.missing_undo(leaks)) {
        let same_line = doubtful.iter_mut().find(|it| it.finding.line == hint.finding.line);
        match (&hint.doubt, same_line.and_then(|it| it.doubt.as_mut())) {
            (None, _) => sure.push(hint),
            (Some(doubt), Some(known)) => known.sites.extend(&doubt.sites),
            _ => doubtful.push(hint),
        }
    }
    let earliest = sure.into_iter().min_by_key(|it| it.time).or_else(|| reading.wrong_removal());
    doubtful.truncate(if earliest.is_some() { 0 } else { MOST_DOUBTS });
    let others = [reading.missing_copy(), reading.lost_change(), reading.duplicate(content)];
    earliest.into_iter().chain(doubtful).chain(others.into_iter().flatten()).collect()
}

impl Reading<'_> {
    fn duplicate(&self, content: &dyn Fn(&Solution) -> Option<Value>) -> Option<Hint> {
        let Self { trace, results, .. } = *self;
        let is_listed =
            matches!(results.outlet, Outlet::Store | Outlet::Yield | Outlet::Print | Outlet::Lists);
        if !is_listed || self.may_repeat() {
            return None;
        }
        let mut seen = FxHashSet::default();
        results.solutions.iter().take(MOST_COMPARED).find_map(|solution| {
            let value =
                content(solution).filter(|it| matches!(it, Value::List(_) | Value::Text(_)))?;
            let shown = match &solution.content {
                Content::Value(word, time) => trace.at(*time).show(*word),
                Content::Printed(text) => trace.output[text.clone()].trim().into(),
                Content::Appended(text) => text.clone(),
                Content::Path => return None,
            };
            let is_new =
                shown.contains('…') || seen.insert((trace.calls[solution.call].root, value));
            let (line, evidence) = (solution.at.line, [String::new(), shown, String::new()]);
            (!is_new).then(|| hint("duplicate-results", line, solution.at.time, evidence))
        })
    }

    /// Equal results are no fault if they are made distinct later, are only counted, or come from
    /// the nodes of a linked tree.
    fn may_repeat(&self) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let first = &results.solutions[0];
        let then = trace.at(first.at.time);
        let is_made_distinct = |name: &Name| {
            then.get(*name).is_some_and(|it| results.is_store(it))
                && trace.record.made_distinct.iter().any(|it| it == then.last_word(*name))
        };
        let after_search = trace.prints.iter().rev().take_while(|it| it.0.call.is_none()).last();
        let summary = after_search.map_or("", |it| &trace.output[it.1.start..]);
        let count = results.solutions.len().to_string();
        let is_only_counted = results.outlet != Outlet::Print
            && summary.split(|it: char| !it.is_ascii_digit()).any(|it| it == count)
            && summary.lines().count() <= 2
            && !summary.contains(['[', '(']);
        let is_set_later = results.outlet != Outlet::Store
            && results.outlet != Outlet::Print
            && !trace.record.made_distinct.is_empty();
        habits.follows_links(trace)
            || is_only_counted
            || is_set_later
            || then.names(trace.calls[first.call].function).iter().any(is_made_distinct)
    }
}
