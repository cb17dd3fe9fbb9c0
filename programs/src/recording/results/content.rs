//! What a result holds: the value that was stored, yielded or returned, or the text that was printed.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Act, Effect, Solution, visit};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Time, Trace, between, sample};
use backtrack_viz::search::Value;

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

impl Content {
    pub(super) fn is_text(&self) -> bool {
        matches!(self, Self::Printed(_) | Self::Appended(_))
    }
}

/// Whether a value can be a result by itself: a collection or a text. A node of a tree is looked up
/// or built, and a number is a score or a count.
pub fn is_answer(trace: &Trace, word: Word) -> bool {
    trace.at(0).shape(word).is_some_and(|it| it != Shape::Instance)
        || trace.record.text(word).is_some()
}

/// A list that one visit writes several plain items to, as a loop or C++'s `best = path` does.
pub(super) fn copied_list(trace: &Trace, effects: &[Effect]) -> Option<Word> {
    let writes = effects.iter().filter_map(|it| it.write(trace));
    let plain = writes.filter(|it| !it.added.is_some_and(|added| is_answer(trace, added)));
    let lists: Vec<Word> = plain.filter_map(|it| it.place.object()).collect();
    let repeated = lists.windows(2).find(|pair| pair[0] == pair[1])?[0];
    (trace.at(0).shape(repeated) == Some(Shape::List)).then_some(repeated)
}

/// The result of one visit, in which the starred lines had these effects. `copies` are the lists
/// that each hold one whole result.
pub(super) fn solution(trace: &Trace, effects: &[Effect], copies: &FxHashSet<Word>) -> Solution {
    let copy = effects.iter().rev().find_map(|effect| {
        let list = effect.write(trace)?.place.object().filter(|it| copies.contains(it))?;
        Some(Solution {
            at: effect.at,
            call: effect.call,
            content: Content::Value(list, effect.at.time),
        })
    });
    let found = |read: fn(&Trace, &Effect) -> Option<(Time, Content)>| {
        effects.iter().rev().find_map(|effect| {
            let (time, content) = read(trace, effect)?;
            let mut at = effect.at;
            at.time = time;
            Some(Solution { at, call: effect.call, content })
        })
    };
    let Effect { at, call, .. } = effects[0];
    let path = Solution { at, call, content: Content::Path };
    copy.or_else(|| found(handed_out))
        .or_else(|| found(printed))
        .or_else(|| found(kept))
        .unwrap_or(path)
}

fn handed_out(trace: &Trace, effect: &Effect) -> Option<(Time, Content)> {
    let content = if let Act::Yield(index) = effect.act {
        // A caller that passes a value up may add to it, so the last yield of it is the whole result.
        let passed_up = trace.yields[index + 1..].iter().take_while(|it| !it.2);
        let (at, value, _) = passed_up.last().unwrap_or(&trace.yields[index]);
        Content::Value(*value, at.time)
    } else {
        Content::Value(effect.write(trace)?.added?, effect.at.time)
    };
    Some((effect.at.time, content))
}

/// What the visit prints once it has made a test. If it goes on to a call, it ends with this effect.
fn printed(trace: &Trace, Effect { at, call, .. }: &Effect) -> Option<(Time, Content)> {
    let (own, call) = (visit(trace, at), &trace.calls[*call]);
    let (from, to) = at
        .pass
        .map_or((call.began, call.ended), |it| (trace.passes[it].began, trace.passes[it].ended));
    let prints = between(
        &trace.prints,
        |it| it.0.time,
        from,
        if trace.is_at_end(at) { to } else { at.time + 1 },
    );
    let in_visit = prints.iter().rev().take_while(|it| visit(trace, &it.0) == own);
    let mut texts = in_visit.filter(|it| it.0.test.is_some() || at.test.is_none());
    let last = texts.next()?;
    let first = texts.last().unwrap_or(last);
    Some((last.0.time.max(at.time), Content::Printed(first.1.start..last.1.end)))
}

/// The answer that a variable is given, or that the search comes back with as soon as this is found.
fn kept(trace: &Trace, effect: &Effect) -> Option<(Time, Content)> {
    let (time, root) = (effect.at.time, &trace.calls[trace.calls[effect.call].root]);
    let Some(write) = effect.write(trace) else {
        let is_last = trace.first_call_from(time + 1) == root.end;
        let mut others =
            trace.calls[effect.call].parent.into_iter().flat_map(|it| trace.children(it));
        let is_only = others.all(|it| it == effect.call || super::worth(trace, it) == 0.0);
        let answer = root.returned.filter(|&it| is_last && is_only && is_answer(trace, it))?;
        return (effect.act == Act::Return).then_some((time, Content::Value(answer, root.ended)));
    };
    let [before, after] = [write.before, write.after].map(|it| trace.record.text(it?));
    let content = match after.zip(before).and_then(|(after, before)| after.strip_prefix(before)) {
        Some(added) => Content::Appended(added.trim().into()),
        None => Content::Value(write.after.filter(|&it| is_answer(trace, it))?, time),
    };
    Some((time, content))
}

/// The same words for every result, such as "found one", do not say what was found.
pub(super) fn drop_announcements(trace: &Trace, solutions: &mut [Solution]) {
    let text = |it: &Solution| match &it.content {
        Content::Printed(range) => Some(&trace.output[range.clone()]),
        _ => None,
    };
    if solutions.len() > 1
        && solutions.iter().all(|it| text(it).is_some() && text(it) == text(&solutions[0]))
    {
        solutions.iter_mut().for_each(|it| it.content = Content::Path);
    }
}

/// If the searches return one item for each result, and each call keeps the order of what its own
/// calls returned, gives each result its item.
pub(super) fn lists_in_order(trace: &Trace, solutions: &mut [Solution]) -> bool {
    let items = |call: usize| {
        let (list, then) = (trace.calls[call].returned, trace.at(trace.calls[call].ended));
        let slots = list.filter(|&it| then.shape(it) == Some(Shape::List)).map(|it| then.slots(it));
        slots.into_iter().flatten().map(move |slot| (slot.1, then.time))
    };
    let letters = |(word, time): (Word, Time)| letters(&trace.at(time).value(word));
    let keeps_order = |&call: &usize| {
        let mut pairs = items(call).zip(trace.children(call).flat_map(items)).take(50);
        pairs.all(|(own, part)| is_within(&letters(part), &letters(own)))
    };
    let returned: Vec<_> = trace.roots().flat_map(items).collect();
    let calls: Vec<usize> = (0..trace.calls.len()).collect();
    let is_in_order = returned.len() == solutions.len() && sample(&calls).all(keeps_order);
    for (solution, (word, time)) in solutions.iter_mut().zip(returned).filter(|_| is_in_order) {
        solution.content = Content::Value(word, time);
    }
    is_in_order
}

fn letters(value: &Value) -> String {
    value.to_string().replace(['[', ']', ','], "")
}

/// Whether the letters of `part` come in `whole`, in order.
fn is_within(part: &str, whole: &str) -> bool {
    let mut rest = whole.chars();
    part.chars().all(|letter| rest.any(|it| it == letter))
}
