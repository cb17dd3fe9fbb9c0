//! Names the calls that are made outside any loop, as in taking an item or leaving it.

use super::descent::{Descent, Sign};
use super::moves::{Moves, moves};
use crate::recording::infer::Outlet;
use backtrack_viz::search::Value;

pub enum Naming {
    Sign(Sign),
    Moves(Moves),
}

impl Naming {
    pub fn of(&self, descent: &Descent) -> Option<Value> {
        match self {
            Self::Sign(sign) => sign(descent),
            Self::Moves(moves) => {
                let known = moves.get(&descent.trace.calls[descent.call].site).cloned();
                known.unwrap_or_else(|| descent.whereabouts())
            }
        }
    }
}

/// The naming that suits them. With none, a call is named by what the path gains, or by its arguments.
pub fn straight_naming(descents: &[Descent], are_loops_plain: bool) -> Option<Naming> {
    let Descent { trace, habits, results, .. } = *descents.first()?;
    let (looped, straight): (Vec<Descent>, Vec<_>) =
        descents.iter().partition(|it| trace.calls[it.call].pass.is_some());
    let pairs = || straight.iter().filter_map(|&it| Some((it, it.next_sibling()?)));
    let shows = |sign: Sign| straight.iter().any(|it| sign(it).is_some());
    let tells_apart = |sign: Sign| pairs().any(|(one, next)| sign(&one) != sign(&next));
    let is_search = results.outlet != Outlet::Unknown;

    if are_loops_plain && opens_a_bin(&looped, &straight) == Some(true) {
        return Some(Naming::Sign(|it| it.index()));
    }
    if shows(|it| it.own_addition()) {
        let is_alike = pairs().next().is_some() && !tells_apart(|it| it.own_addition());
        let is_incidental = is_alike || !is_search && habits.follows_links(trace);
        return is_incidental.then_some(Naming::Sign(|it| it.whereabouts()));
    }
    let fills_slots = habits.telling == 0 && shows(|it| it.stored(0))
        || is_search && !habits.walks_a_grid() && pairs().any(fill_one_slot);
    // Each call shows the sign, or else leaves the numbers as they are.
    let explains = |sign: Sign| {
        let is_idle = |it: &Descent| it.movements().is_some_and(|it| it.is_empty());
        is_search
            && tells_apart(sign)
            && straight.iter().all(|it| sign(it).is_some() || is_idle(it))
    };
    let candidates: [(bool, Sign); 8] = [
        (shows(|it| it.covered()), |it| it.covered()),
        (explains(|it| it.share()) && habits.telling > 2, |it| it.share()),
        (habits.arithmetic.is_some(), |it| it.term()),
        (fills_slots, |it| Some(it.then().value(it.trace.last_put(it.call)?.1))),
        (is_search && pairs().any(take_and_leave), |it| it.stored(0)),
        (explains(|it| it.taken()), |it| it.taken()),
        (explains(|it| it.wrapping()), |it| it.wrapping()),
        (explains(|it| it.bit()) && habits.telling == 1, |it| it.bit()),
    ];
    let sign = candidates.into_iter().find_map(|(suits, sign)| suits.then_some(sign));
    sign.map(Naming::Sign).or_else(|| moves(&straight).filter(|_| is_search).map(Naming::Moves))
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
