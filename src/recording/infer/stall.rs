//! Why a program that had to be stopped would never have ended.

use serde::Serialize;

use super::Results;
use crate::recording::trace::{NEVER, Time, Trace};

/// How often something has to repeat, to be said to go on for ever.
const REPEATS: usize = 20;

/// A reason that a program did not end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Stall {
    /// A loop's passes all begin in the same state.
    Loop {
        /// The line of the loop.
        line: u32,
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

fn stuck_loop(trace: &Trace, results: &Results, open: &[usize]) -> Option<Stall> {
    let state = |call: usize, time: Time| -> Vec<String> {
        let then = trace.at(time);
        let words =
            then.names(trace.calls[call].function).into_iter().filter_map(|it| then.get(it));
        words.filter(|&it| !results.is_store(it)).map(|it| then.show(it)).collect()
    };
    open.iter().take(REPEATS).find_map(|&call| {
        let passes = trace.passes.iter().rev().take_while(|it| it.began > trace.calls[call].began);
        let latest: Vec<_> = passes.filter(|it| it.call == call).take(REPEATS).collect();
        let last = latest
            .first()
            .filter(|it| latest.len() == REPEATS && trace.site(it.site).binds.is_empty())?;
        let now = state(call, last.began);
        let is_stuck = latest.iter().all(|it| it.site == last.site && state(call, it.began) == now);
        is_stuck.then(|| Stall::Loop { line: trace.site(last.site).line })
    })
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
