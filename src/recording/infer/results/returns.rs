//! Results that a program returns. Each reading has to agree with what the outermost call returned.

use super::{Content, Outlet, Results, Solution};
use crate::recording::infer::Habits;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Call, Occasion, Trace, sample};
use crate::search::Value;

fn solution(trace: &Trace, call: usize, content: Content) -> Option<Solution> {
    let at = trace.calls[call].exit?;
    Some(Solution { at: Occasion { time: at.time - 1, ..at }, call, content })
}

/// One call succeeds, and each of its callers returns at once with that success.
pub fn first(trace: &Trace, habits: &Habits) -> Option<Results> {
    let record = &trace.record;
    // A function that returns a node is building a tree, or looking something up in one.
    let is_answer = |it: Word| {
        trace.at(0).shape(it).is_some_and(|it| it != Shape::Instance) || record.text(it).is_some()
    };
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
    if !habits.branches {
        return None;
    }
    let mut solutions = Vec::new();
    for root in trace.roots().filter(|&root| succeeds(root)) {
        let mut successes = (root..trace.calls[root].end).filter(|&call| succeeds(call));
        let origin = successes.next_back()?;
        let Call { has_tried, exit, .. } = trace.calls[origin];
        let is_one_chain = successes.count() + 1 == trace.lineage(origin).count();
        let is_last = origin + 1 == trace.calls[root].end || exit?.pass.is_some();
        if !is_one_chain || !is_last || has_tried && exit?.pass.is_none() {
            return None;
        }
        let answer = trace.calls[root].returned.filter(|&it| is_answer(it));
        let content =
            answer.map_or(Content::Path, |it| Content::Value(it, trace.calls[root].ended));
        solutions.push(solution(trace, origin, content)?);
    }
    Results::new(Outlet::First, solutions)
}

/// Branches that end well return 1, and their callers add that up.
pub fn counted(trace: &Trace, habits: &Habits) -> Option<Results> {
    let count = |call: &Call| {
        let word = call.returned?;
        word.whole().or(trace.record.flag(word).map(i32::from))
    };
    // A recurrence in one number, such as Fibonacci's, chooses nothing.
    let has_choices = !trace.passes.is_empty() || habits.moving.len() > 1 || habits.path.is_some();
    let is_one = |&call: &usize| {
        let call = &trace.calls[call];
        !call.has_tried && count(call) == Some(1)
    };
    let ones: Vec<usize> = (0..trace.calls.len()).filter(is_one).collect();
    let total: i64 =
        trace.roots().map(|root| count(&trace.calls[root]).map(i64::from)).sum::<Option<_>>()?;
    let is_sum = |call: usize| {
        let below = trace
            .children(call)
            .map(|it| count(&trace.calls[it]).map(i64::from))
            .sum::<Option<i64>>();
        !trace.calls[call].has_tried || below == count(&trace.calls[call]).map(i64::from)
    };
    if !has_choices
        || !habits.branches
        || total != ones.len() as i64
        || !(0..trace.calls.len()).all(is_sum)
    {
        return None;
    }
    let solutions: Vec<_> =
        ones.into_iter().filter_map(|it| solution(trace, it, Content::Path)).collect();
    has_one_goal(trace, habits, &solutions).then(|| Results::new(Outlet::Count, solutions))?
}

/// A flood fill may count the cells that it meets, as for a perimeter. A search counts ways to a goal.
pub fn has_one_goal(trace: &Trace, habits: &Habits, solutions: &[Solution]) -> bool {
    let goal = |it: &Solution| habits.cell(trace, it.call).filter(|_| it.at.pass.is_none());
    let root = |it: &Solution| trace.calls[it.call].root;
    !habits.progress.is_empty()
        || trace.writes.iter().any(|it| it.restores)
        || solutions
            .windows(2)
            .all(|it| goal(&it[0]) == goal(&it[1]) || root(&it[0]) != root(&it[1]))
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
                let result = results
                    .next()
                    .filter(|&it| it.object().is_some() || trace.record.text(it).is_some())?;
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
