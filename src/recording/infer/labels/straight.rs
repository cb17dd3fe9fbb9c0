//! Names the calls that are made outside any loop, as in taking an item or leaving it.

use rustc_hash::FxHashMap;

use super::descent::{Descent, Sign};
use crate::recording::infer::Outlet;

/// The sign that suits them. With none, a call is named by what the path gains, or by its arguments.
pub fn straight_sign(descents: &[Descent], are_loops_plain: bool) -> Option<Sign> {
    let Descent { trace, habits, results, .. } = *descents.first()?;
    let (looped, straight): (Vec<Descent>, Vec<_>) =
        descents.iter().partition(|it| trace.calls[it.call].pass.is_some());
    let pairs = || straight.iter().filter_map(|&it| Some((it, it.next_sibling()?)));
    let shows = |sign: Sign| straight.iter().any(|it| sign(it).is_some());
    let tells_apart = |sign: Sign| pairs().any(|(one, next)| sign(&one) != sign(&next));
    let is_search = results.outlet != Outlet::Unknown;

    if are_loops_plain && opens_a_bin(&looped, &straight) == Some(true) {
        return Some(|it| it.index());
    }
    if shows(|it| it.own_addition()) {
        let is_alike = pairs().next().is_some() && !tells_apart(|it| it.own_addition());
        let is_incidental = is_alike || !is_search && habits.follows_links(trace);
        return is_incidental.then_some(|it| it.whereabouts());
    }
    let fills_slots = habits.telling == 0 && shows(|it| it.stored(0))
        || is_search && !habits.walks_a_grid() && pairs().any(fill_one_slot);
    let takes_steps =
        habits.telling == 1 && has_fixed_steps(&straight) && tells_apart(|it| it.step());
    let candidates: [(bool, Sign); 5] = [
        (shows(|it| it.covered()), |it| it.covered()),
        (habits.arithmetic.is_some(), |it| it.term()),
        (fills_slots, |it| Some(it.then().value(it.trace.last_put(it.call)?.1))),
        (is_search && pairs().any(take_and_leave), |it| it.stored(0)),
        (is_search && takes_steps, |it| it.step()),
    ];
    candidates.into_iter().find_map(|(suits, sign)| suits.then_some(sign))
}

/// Whether a loop tries each bin that is open, and one more call opens the next.
fn opens_a_bin(looped: &[Descent], straight: &[Descent]) -> Option<bool> {
    let first = straight.first().filter(|_| !looped.is_empty())?;
    let bins = first.trace.preparations(first.call).next()?.place.object()?;
    let are_indexed = straight.iter().all(|it| it.index().is_some());
    Some(are_indexed && looped.iter().all(|it| it.fills_bin(bins) == Some(true)))
}

/// Whether two calls are each given another value in the same slot.
fn fill_one_slot((one, next): (Descent, Descent)) -> bool {
    let [one, next] = [one, next].map(|it| it.trace.last_put(it.call));
    one.zip(next).is_some_and(|(one, next)| one.0 == next.0 && one.1 != next.1)
}

/// Whether one call has a mark to itself, and the other goes without.
fn take_and_leave((one, next): (Descent, Descent)) -> bool {
    let orders = [(one, next), (next, one)];
    orders.iter().any(|(taken, left)| taken.has_own_put() && left.stored(0).is_none())
}

/// Whether each site moves a number by a step of its own, as on a staircase.
fn has_fixed_steps(descents: &[Descent]) -> bool {
    let mut steps = FxHashMap::default();
    descents.iter().all(|it| {
        let step = steps.entry(it.trace.calls[it.call].site).or_insert_with(|| it.step());
        *step == it.step()
    })
}
