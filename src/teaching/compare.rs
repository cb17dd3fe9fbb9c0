use serde::Serialize;

use super::Results;
use crate::scene::AnySearch;

/// Where the results of two runs part ways.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Difference {
    /// How many results agree, from the first.
    pub same: usize,
    /// Each run's next result, as its step and its text; `None` where it has no more.
    pub next: [Option<(u64, String)>; 2],
    /// Whether the comparison gave up before it found a difference or the end.
    pub partial: bool,
    /// Whether both runs have the same results after all, in another order.
    pub reordered: bool,
}

/// Compares the results of two searches that are at step 0.
pub fn first_difference(searches: [AnySearch; 2]) -> Difference {
    let sides = searches.map(Results::of);
    let [first, second] = &sides;
    let same = first.found.iter().zip(&second.found).take_while(|(a, b)| a.1 == b.1).count();
    let partial = sides.iter().any(|side| side.found.len() == same && !side.is_complete());
    let next = sides.each_ref().map(|side| {
        let (step, result) = side.found.get(same).filter(|_| !partial)?;
        Some((*step, side.stop.model().describe(result)))
    });
    let reordered = next.iter().all(Option::is_some)
        && sides.iter().all(Results::is_complete)
        && first.occurrences() == second.occurrences();
    Difference { same, next, partial, reordered }
}
