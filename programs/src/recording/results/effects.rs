//! What each line of a search did that outlives its branch: a write that is never taken back, a
//! print, a yield, or the return of something that no inner call handed up.

use std::collections::{BTreeMap, BTreeSet};

use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, Occurrence, Place, Trace, Write};

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// These hold an index into the trace's list of that kind.
    Write(usize),
    Yield(usize),
    Print,
    Return,
    /// The line only ran.
    Reach,
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub at: Occurrence,
    pub call: usize,
    pub act: Act,
}

/// A stretch of one call that has no other call and no new pass in it. All that the starred lines
/// do in one visit is one result.
pub type Visit = (usize, usize, Option<usize>);

pub fn visit(trace: &Trace, at: &Occurrence) -> Visit {
    (trace.first_call_from(at.time + 1), at.call.unwrap_or(usize::MAX), at.pass)
}

impl Effect {
    pub fn write<'a>(&self, trace: &'a Trace) -> Option<&'a Write> {
        if let Act::Write(index) = self.act { Some(&trace.writes[index]) } else { None }
    }
}

/// The lasting effects of each line, in the order of time.
#[derive(Default)]
pub struct Effects(BTreeMap<u32, Vec<Effect>>);

impl Effects {
    pub fn of(trace: &Trace) -> Self {
        let mut is_lasting = vec![true; trace.record.sites.len()];
        for write in &trace.writes {
            let search_ended = trace.calls[trace.calls[write.call].root].ended;
            is_lasting[write.at.site] &=
                !write.restores && write.restored >= search_ended && trace.is_shared(write);
        }
        let writes = trace.writes.iter().enumerate().filter(|it| is_lasting[it.1.at.site]);
        let yields =
            trace.yields.iter().enumerate().filter(|(_, (.., is_innermost))| *is_innermost);
        let acts = (writes.map(|(index, it)| (it.at, Act::Write(index))))
            .chain(yields.map(|(index, it)| (it.0, Act::Yield(index))))
            .chain(trace.prints.iter().map(|it| (it.0, Act::Print)));
        let effects = acts.filter_map(|(at, act)| Some(Effect { at, call: at.call?, act }));
        let mut by_line = BTreeMap::<u32, Vec<Effect>>::new();
        for effect in effects.chain(own_returns(trace)).filter(|it| it.at.line > 0) {
            by_line.entry(effect.at.line).or_default().push(effect);
        }
        for effects in by_line.values_mut() {
            effects.sort_by_key(|it| it.at.time);
            drop_marks(trace, effects);
        }
        Self(by_line)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Effect> {
        self.0.values().flatten()
    }

    /// What these lines do, in the order of time. A line with no lasting effect gives each of its runs.
    pub fn on(&self, trace: &Trace, lines: &[u32]) -> Vec<Effect> {
        let of_line = |&line: &u32| self.0.get(&line).cloned().unwrap_or_else(|| runs(trace, line));
        let mut effects: Vec<Effect> = lines.iter().flat_map(of_line).collect();
        effects.sort_by_key(|it| it.at.time);
        effects
    }
}

/// A long line may record a result and also set slots for its calls. Those are then left out.
fn drop_marks(trace: &Trace, effects: &mut Vec<Effect>) {
    let writes = effects.iter().filter_map(|it| it.write(trace));
    let marks = writes.filter(|it| {
        matches!(it.place, Place::Slot(..)) && it.added.is_none() && !trace.is_at_end(&it.at)
    });
    let sites: BTreeSet<usize> = marks.map(|it| it.at.site).collect();
    if effects.iter().any(|it| !sites.contains(&it.at.site)) {
        effects.retain(|it| !sites.contains(&it.at.site));
    }
}

/// The lines whose runs the record shows.
pub fn starrable_lines(trace: &Trace) -> BTreeSet<u32> {
    let mut has_run = vec![false; trace.record.sites.len()];
    (trace.writes.iter().map(|it| it.at.site))
        .chain(trace.yields.iter().map(|it| it.0.site))
        .chain(trace.evaluations.iter().map(|it| it.test.site))
        .chain(trace.calls.iter().filter_map(|it| Some(it.exit?.site)))
        .for_each(|site| has_run[site] = true);
    let sites = trace.record.sites.iter().zip(has_run).filter(|it| it.1).map(|it| it.0.line);
    let prints = trace.prints.iter().filter(|it| it.0.call.is_some()).map(|it| it.0.line);
    sites.chain(prints).filter(|&line| line > 0).collect()
}

/// A line shows that it ran by its writes, or else by its test holding, or else by returning.
fn runs(trace: &Trace, line: u32) -> Vec<Effect> {
    let writes = trace.writes.iter().enumerate().filter(|it| it.1.at.line == line);
    let mut found: Vec<Effect> = writes.map(|(index, _)| of_write(trace, index)).collect();
    if found.is_empty() {
        let held = trace.evaluations.iter().filter(|it| it.test.held);
        found.extend(held.filter(|it| trace.site(it.test.site).line == line).map(|it| {
            let pass = it.pass.filter(|&pass| trace.passes[pass].is_candidate);
            let (site, call, test) = (it.test.site, Some(it.call), Some(it.test));
            let at = Occurrence { time: it.time, site, line, call, pass, test, guard: Some(site) };
            Effect { at, call: it.call, act: Act::Reach }
        }));
    }
    if found.is_empty() {
        let exits = (0..trace.calls.len()).filter_map(|call| of_exit(trace, call));
        found.extend(exits.filter(|it| it.at.line == line));
    }
    found
}

/// A write that follows the call of its pass, as in `count += 1 + search()`, stands for that call.
fn of_write(trace: &Trace, index: usize) -> Effect {
    let Write { at, call, .. } = trace.writes[index];
    let made = at.pass.map(|pass| trace.first_call_from(trace.passes[pass].began));
    match made.filter(|&it| trace.calls.get(it).is_some_and(|it| it.ended < at.time)) {
        Some(made) => Effect { at: at_start(trace, made, at), call: made, act: Act::Reach },
        None => Effect { at, call, act: Act::Write(index) },
    }
}

/// A solution has to come first in its call, so a call that tries something shows it as it begins.
fn of_exit(trace: &Trace, call: usize) -> Option<Effect> {
    let exit = trace.calls[call].exit?;
    let is_in_place = !trace.calls[call].has_tried || exit.pass.is_some() && trace.is_at_end(&exit);
    // An exception has no site, and so counts for the test that leads to it.
    let line =
        trace.site(exit.test.filter(|_| exit.site == 0).map_or(exit.site, |it| it.site)).line;
    let at = Occurrence { time: exit.time - 1, line, ..exit };
    Some(Effect {
        at: if is_in_place { at } else { at_start(trace, call, at) },
        call,
        act: Act::Return,
    })
}

fn at_start(trace: &Trace, call: usize, at: Occurrence) -> Occurrence {
    let time = trace.calls[call].began;
    Occurrence { time, call: Some(call), pass: None, test: None, guard: None, ..at }
}

/// The returns that are worth more than those of the calls below them.
fn own_returns(trace: &Trace) -> impl Iterator<Item = Effect> {
    let worths: Vec<f64> = (0..trace.calls.len()).map(|call| worth(trace, call)).collect();
    // Where the ends of branches return scores, 0 is a score too. Among counts and flags it is a failure.
    let mut gives_scores = vec![false; trace.record.sites.len()];
    for (call, &worth) in worths.iter().enumerate().filter(|it| trace.is_childless(it.0)) {
        let site = trace.calls[call].exit.map_or(0, |it| it.site);
        gives_scores[site] |= worth != 0.0 && worth != 1.0;
    }
    let is_own = move |&call: &usize| {
        let below: f64 = trace.children(call).map(|it| worths[it]).sum();
        let is_score = trace.calls[call].exit.is_some_and(|it| gives_scores[it.site]);
        worths[call] > below || is_score && trace.is_childless(call)
    };
    (0..trace.calls.len()).filter(is_own).filter_map(|call| of_exit(trace, call))
}

/// The number that a call returns. Any other success is worth 1, and so is getting out by an exception.
pub fn worth(trace: &Trace, call: usize) -> f64 {
    let Call { returned, ended, exit, .. } = trace.calls[call];
    let Some(word) = returned else { return f64::from(exit.is_some()) };
    // A pair such as `(False, None)` is a failure with its details.
    let is_denial = |it: Word| trace.record.flag(it) == Some(false) || trace.record.is_null(it);
    let then = trace.at(ended);
    let denies = || {
        then.shape(word) != Some(Shape::Map)
            && then.size(word) == Some(2)
            && matches!(then.slots(word)[..], [(_, verdict), _] if is_denial(verdict))
    };
    trace
        .record
        .number(word)
        .unwrap_or_else(|| f64::from(!trace.returns_nothing(call) && !denies()))
}
