//! Finds the changes that were made for a call and were still there when the search moved on.

use std::collections::BTreeMap;

use crate::recording::record::Shape;
use crate::recording::trace::{NEVER, Pass, Place, Time, Trace, Write};

/// A change that outlasted the calls that it was made for.
#[derive(Clone, Copy)]
pub struct Leak<'a> {
    pub write: &'a Write,
    /// The first call that it was made for.
    pub callee: usize,
    /// When the search next tried something, with the change still in place.
    pub seen: Time,
}

impl Leak<'_> {
    /// Whether another change that was made for the same call is taken back.
    pub fn has_undone_sibling(&self, trace: &Trace) -> bool {
        has_undone_preparation(trace, self.callee)
    }
}

fn has_undone_preparation(trace: &Trace, call: usize) -> bool {
    trace.preparations(call).any(|it| it.restored < trace.calls[it.call].ended)
}

/// The leaks of each site, in order.
pub fn leaks(trace: &Trace) -> BTreeMap<usize, Vec<Leak<'_>>> {
    let mut by_site = BTreeMap::<usize, Vec<Leak>>::new();
    // A loop may pile changes up on purpose, and take them all back after it.
    let outlasts = |it: &&Write| {
        !it.restores && (it.restored > trace.calls[it.call].ended || it.restored == NEVER)
    };
    for leak in trace.writes.iter().filter(outlasts).filter_map(|it| leak(trace, it)) {
        by_site.entry(leak.write.at.site).or_default().push(leak);
    }
    by_site.retain(|_, leaks| !leaks.iter().all(|it| is_overwritten(trace, it.write)));
    by_site
}

fn leak<'a>(trace: &Trace, write: &'a Write) -> Option<Leak<'a>> {
    let (call, pass) = (&trace.calls[write.call], write.at.pass.map(|it| &trace.passes[it]));
    if trace.is_own(write.place) && !is_kept_parameter(trace, write) {
        return None;
    }
    if is_balanced(trace, write) {
        return None;
    }
    let over = pass.map_or(call.ended, |it| it.ended);
    let callee = trace.first_call_from(write.at.time);
    trace.calls.get(callee).filter(|it| it.began < over)?;

    let next_pass = trace.passes.get(trace.passes.partition_point(|it| it.began < over));
    let next_call = trace.calls.get(trace.first_call_from(over));
    let by_pass = next_pass.map(|it| (it.began, Some(it.call)));
    let next = by_pass.into_iter().chain(next_call.map(|it| (it.began, it.parent))).min();
    let next = next.and_then(|(seen, observer)| {
        Some((seen, observer.filter(|&it| trace.calls[it].root == call.root)?))
    });
    // A leak can leave the search with nothing more to try.
    let empties_its_loop = |pass: &Pass| {
        let [old, new] = [write.before, write.after].map(|it| it?.whole());
        matches!(write.place, Place::Length(_))
            && new < old
            && pass.ended < call.ended
            && !trace.site(pass.site).binds.is_empty()
    };
    let last_pass = pass.filter(|it| {
        it.ended != NEVER && (has_undone_preparation(trace, callee) || empties_its_loop(it))
    });
    let own = || second_call(trace, write, callee).or(last_pass.map(|it| it.ended));
    let (seen, observer) = next.or_else(|| Some((own()?, write.call)))?;

    // What a call made for itself, or was given a copy of, is nobody else's concern.
    let is_visible = match write.place.object() {
        None => !trace.is_own(write.place) || observer == write.call,
        Some(object) => {
            let first_seen = trace.memory.object(object)?.first_seen;
            let is_handed_on = observer == write.call
                && pass.is_some_and(|it| first_seen < it.began)
                && trace.arguments(callee).any(|it| it == object);
            first_seen < trace.calls[observer].began || is_handed_on
        }
    };
    (is_visible && write.restored > seen).then_some(Leak { write, callee, seen })
}

/// Nothing comes after the outermost call. But what it changes for one call under a test, in a
/// variable or in a list that the calls below shorten again, should be gone by its next.
fn second_call(trace: &Trace, write: &Write, callee: usize) -> Option<Time> {
    let (first, call) = (&trace.calls[callee], &trace.calls[write.call]);
    let second = trace
        .calls
        .get(first.end)
        .filter(|it| call.parent.is_none() && it.parent == Some(write.call))?;
    let mut below = trace.writes_between(first.began, first.ended);
    let is_path = match write.place {
        Place::Variable(_) => true,
        Place::Length(_) => below.any(|it| it.restores && it.place == write.place),
        Place::Slot(..) => false,
    };
    let is_chosen = write.at.guard.is_some() && second.site != first.site;
    (is_path && is_chosen).then(|| second.prepared_from.max(first.ended + 1))
}

/// Whether a call leaves a shared number as it found it. A total that goes up and down passes
/// through old values by chance, so it does not show which write takes back which.
fn is_balanced(trace: &Trace, write: &Write) -> bool {
    let call = &trace.calls[write.call];
    let value = |time| match write.place {
        Place::Variable(variable) => trace.at(time).get(variable.into()),
        Place::Slot(owner, field) if trace.at(0).shape(owner) == Some(Shape::Instance) => {
            trace.at(time).lookup(owner, field)
        }
        _ => None,
    };
    let found = value(call.began).filter(|_| !trace.is_own(write.place) && call.ended != NEVER);
    found.is_some() && found == value(call.ended)
}

/// Whether a call's next try goes into the same slot, or it clears the slot after its last. Neither
/// leaves anything for another branch to find.
fn is_overwritten(trace: &Trace, write: &Write) -> bool {
    let (Place::Slot(owner, key), Some(pass)) = (write.place, write.at.pass) else { return false };
    let (call, over) = (&trace.calls[write.call], trace.passes[pass].ended);
    if over == NEVER {
        return false;
    }
    let next_call = trace.calls.get(trace.first_call_from(over));
    let until = next_call.map_or(call.ended, |it| it.began.min(call.ended));
    let is_cleared = || {
        let [found, left] = [call.began, call.ended].map(|it| trace.at(it).lookup(owner, key));
        until == call.ended && until != NEVER && found == left
    };
    let is_next_try = |it: &Write| {
        it.place == write.place && it.at.site == write.at.site && it.after != write.after
    };
    trace.writes_between(over, until).any(is_next_try) || is_cleared()
}

/// Whether a pass changes a parameter, and ends without setting it back.
fn is_kept_parameter(trace: &Trace, write: &Write) -> bool {
    let (Place::Variable(variable), Some(pass)) = (write.place, write.at.pass) else {
        return false;
    };
    let pass = &trace.passes[pass];
    let [began, ended] =
        [pass.began, pass.ended - 1].map(|time| trace.at(time).get(variable.into()));
    trace.record.functions[trace.calls[write.call].function].parameters.contains(&variable)
        && began == write.before
        && ended == write.after
}
