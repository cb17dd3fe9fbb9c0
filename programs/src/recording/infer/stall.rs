//! Why a program that had to be stopped would never have ended.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Results;
use crate::recording::record::{Constant, Word};
use crate::recording::trace::{NEVER, Name, Snapshot, Time, Trace};

/// How often something has to repeat, to be said to go on for ever.
const REPEATS: usize = 20;
/// How many passes of a stuck loop are enough to show that it is stuck.
const SHOWN_REPEATS: usize = 3;

/// A reason that a program did not end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Stall {
    /// A loop's passes all begin in the same state.
    Loop {
        /// The line of the loop.
        line: u32,
        /// When it had made the same pass a few times.
        #[serde(skip)]
        repeated: Time,
    },
    /// A function keeps calling itself with the same plain arguments.
    Arguments {
        /// Such as `start = 0`.
        arguments: String,
    },
}

pub fn stall(trace: &Trace, results: &Results) -> Option<Stall> {
    let mut open: Vec<usize> =
        (0..trace.calls.len()).filter(|&it| trace.calls[it].ended == NEVER).collect();
    open.reverse();
    stuck_loop(trace, results, &open).or_else(|| repeated_arguments(trace, &open))
}

/// A loop with no variable of its own, whose latest passes all began in the same state.
fn stuck_loop(trace: &Trace, results: &Results, open: &[usize]) -> Option<Stall> {
    open.iter().take(REPEATS).find_map(|&call| {
        let since =
            trace.passes.iter().rev().take_while(|pass| pass.began > trace.calls[call].began);
        let mut own = since.filter(|pass| pass.call == call).peekable();
        let site =
            own.peek().map(|pass| pass.site).filter(|&site| trace.site(site).binds.is_empty())?;
        // The latest pass comes first.
        let starts: Vec<Time> =
            own.take_while(|pass| pass.site == site).map(|pass| pass.began).collect();
        let is_like_latest = |&start: &Time| is_same_state(trace, results, call, start, starts[0]);
        starts.get(..REPEATS)?.iter().all(is_like_latest).then_some(())?;
        let stuck = starts.partition_point(is_like_latest).max(REPEATS);
        Some(Stall::Loop {
            line: trace.site(site).line,
            repeated: starts[stuck - 1 - SHOWN_REPEATS],
        })
    })
}

/// Whether the record proves that all that a call can name is the same at two times. A store of
/// results may grow, as long as the search does not read it.
fn is_same_state(
    trace: &Trace,
    results: &Results,
    call: usize,
    earlier: Time,
    later: Time,
) -> bool {
    let (then, now, function) = (trace.at(earlier), trace.at(later), trace.calls[call].function);
    let variables = &trace.record.variables;
    // A search function that is defined inside another can name that one's variables too.
    let enclosing = (0..variables.len())
        .filter(|&index| variables[index].function.is_some_and(|owner| owner != function));
    let names = now.names(function);
    names == then.names(function)
        && names.into_iter().chain(enclosing.map(Name::from)).all(|name| {
            match (then.get(name), now.get(name)) {
                (None, None) => true,
                (_, Some(word)) if results.is_store(word) && !trace.is_read(name) => true,
                (Some(old), Some(new)) => is_same_value(then, old, now, new),
                _ => false,
            }
        })
}

/// Compares two values to their full depth. One whose contents the record lacks, such as an
/// iterator, may have changed unseen.
fn is_same_value(then: Snapshot, old: Word, now: Snapshot, new: Word) -> bool {
    let (mut pending, mut seen) = (vec![(old, new)], FxHashSet::default());
    while let Some((old, new)) = pending.pop() {
        if then.shape(old) != now.shape(new) {
            return false;
        }
        if now.shape(new).is_none() {
            let is_opaque = matches!(now.record.constant(new), Some(Constant::Shown { .. }));
            if is_opaque || old != new && then.value(old) != now.value(new) {
                return false;
            }
        } else if seen.insert((old, new)) {
            let (before, after) = (then.slots(old), now.slots(new));
            if before.len() != after.len() {
                return false;
            }
            pending.extend(
                before.iter().zip(after).flat_map(|(was, is)| [(was.0, is.0), (was.1, is.1)]),
            );
        }
    }
    true
}

fn repeated_arguments(trace: &Trace, open: &[usize]) -> Option<Stall> {
    let plain = |&call: &usize| -> Vec<String> {
        let (then, function) = (trace.at(trace.calls[call].began), trace.calls[call].function);
        let describe = |&parameter: &usize| {
            let word = then.get(parameter.into()).filter(|it| it.object().is_none())?;
            Some(format!("{} = {}", then.spell(parameter.into()), then.show(word)))
        };
        trace.record.functions[function].parameters.iter().filter_map(describe).collect()
    };
    let last = plain(open.first()?);
    let is_repeated =
        !last.is_empty() && open.iter().filter(|it| plain(it) == last).count() >= REPEATS;
    is_repeated.then(|| Stall::Arguments { arguments: last.join(", ") })
}
