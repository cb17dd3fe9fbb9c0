//! Results that a program returns. Each reading has to agree with what the outermost call returned.

use super::{Content, Outlet, Results, Solution, is_answer};
use crate::recording::infer::Habits;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, Occurrence, Place, Trace, sample};
use backtrack_viz::search::Value;

fn solution(trace: &Trace, call: usize, content: Content) -> Option<Solution> {
    let at = trace.calls[call].exit?;
    Some(Solution { at: Occurrence { time: at.time - 1, ..at }, call, content })
}

/// One call succeeds, and each of its callers returns at once with that success.
pub fn first(trace: &Trace, habits: &Habits) -> Option<Results> {
    let record = &trace.record;
    let is_answer = |it: Word| is_answer(trace, it);
    let succeeds = |call: usize| {
        let Call { returned, ended, exit, has_tried, .. } = trace.calls[call];
        // A search may also get out by an exception that it raises under its end condition.
        let Some(word) = returned else {
            return exit.is_some_and(|it| has_tried || it.guard.is_some());
        };
        // A pair such as `(False, None)` is a failure with its details.
        let slots = trace.at(ended).slots(word);
        let denies = slots.len() == 2
            && trace.at(ended).shape(word) != Some(Shape::Map)
            && slots
                .first()
                .is_some_and(|it| record.flag(it.1) == Some(false) || record.is_null(it.1));
        record.flag(word) == Some(true) || is_answer(word) && !denies
    };
    if !habits.weighs_alternatives() {
        return None;
    }
    let mut solutions = Vec::new();
    for root in trace.roots().filter(|&root| succeeds(root)) {
        let mut successes = (root..trace.calls[root].end).filter(|&call| succeeds(call));
        let origin = successes.next_back()?;
        let Call { has_tried, exit, .. } = trace.calls[origin];
        let is_one_chain = successes.count() + 1 == trace.ancestors(origin).count();
        let is_last = origin + 1 == trace.calls[root].end || exit?.pass.is_some();
        if !is_one_chain || !is_last || has_tried && exit?.pass.is_none() {
            return None;
        }
        let answer = trace.calls[root].returned.filter(|&it| is_answer(it));
        let content =
            answer.map_or(Content::Path, |it| Content::Value(it, trace.calls[root].ended));
        solutions.push(solution(trace, origin, content)?);
    }
    // A success that rewrites shared state on its way up, as in a matching, is one step of a larger task.
    let is_step = |it: &Solution| {
        let ended = trace.calls[trace.calls[it.call].root].ended;
        let decided = it.at.pass.map_or(it.at.time, |pass| trace.passes[pass].began);
        trace.writes_between(decided, ended).any(|it| matches!(it.place, Place::Slot(..)))
    };
    let is_larger_task = solutions.len() > 1 && !habits.backtracks && solutions.iter().all(is_step);
    Results::new(Outlet::First, solutions).filter(|_| !is_larger_task)
}

/// Each call returns a list of results, made in order from the lists that its own calls returned.
pub fn lists(trace: &Trace) -> Option<Results> {
    let items = |call: usize| {
        let (list, then) = (trace.calls[call].returned?, trace.at(trace.calls[call].ended));
        (then.shape(list) == Some(Shape::List)).then(|| then.slots(list))
    };
    let mut solutions = Vec::new();
    for root in trace.roots() {
        let (calls, ended): (Vec<usize>, _) =
            ((root..trace.calls[root].end).collect(), trace.calls[root].ended);
        let mut results = items(root)?.into_iter().map(|slot| slot.1);
        for &call in calls.iter().filter(|&&it| trace.calls[it].end == it + 1) {
            for _ in items(call)? {
                let result = results.next().filter(|&it| is_answer(trace, it))?;
                solutions.push(solution(trace, call, Content::Value(result, ended))?);
            }
        }
        let letters = |call: usize| {
            let then = trace.at(trace.calls[call].ended);
            Some(items(call)?.into_iter().map(move |it| letters(&then.value(it.1))))
        };
        let keeps_order = |&call: &usize| {
            let below = trace.children(call).filter_map(letters).flatten();
            letters(call).is_some_and(|own| {
                own.zip(below).take(50).all(|(own, part)| is_within(&part, &own))
            })
        };
        if results.next().is_some() || !sample(&calls).all(keeps_order) {
            return None;
        }
    }
    Results::new(Outlet::Lists, solutions).filter(|_| trace.calls.len() > 1)
}

fn letters(value: &Value) -> String {
    value.to_string().replace(['[', ']', ','], "")
}

/// Whether the letters of `part` come in `whole`, in order.
fn is_within(part: &str, whole: &str) -> bool {
    let mut rest = whole.chars();
    part.chars().all(|letter| rest.any(|it| it == letter))
}
