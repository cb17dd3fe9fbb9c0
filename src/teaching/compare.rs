use serde::Serialize;

use crate::scene::Illustrated;
use crate::search::{Kind, Mistake, Search};

/// How far into each run the results are compared.
const MAX_STEPS: u64 = 300_000;

/// Where the results of two runs part ways.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// How many results agree, from the first.
    pub same: u64,
    /// Each run's next result, as its step and its text; `None` where it has no more.
    pub next: [Option<(u64, String)>; 2],
    /// Whether the comparison gave up before it found a difference or the end.
    pub partial: bool,
}

/// Compares the results of two searches that are at step 0, in order.
pub fn first_difference(mut searches: [Search<dyn Illustrated>; 2]) -> Difference {
    let aliases = searches.each_ref().map(final_alias);
    let mut same = 0;
    loop {
        let mut partial = false;
        let next = [0, 1].map(|side| {
            let search = &mut searches[side];
            while search.advance()? != Kind::Solution {
                partial |= search.counts.steps > MAX_STEPS;
                if partial {
                    return None;
                }
            }
            let text =
                aliases[side].clone().unwrap_or_else(|| search.problem.describe(&search.result()));
            Some((search.counts.steps, text))
        });
        match next {
            [Some((_, ref first)), Some((_, ref second))] if first == second => same += 1,
            _ if partial => return Difference { same, next: [None, None], partial },
            _ => return Difference { same, next, partial },
        }
    }
}

/// What every result has turned into by the end, if they are not copies.
fn final_alias(search: &Search<dyn Illustrated>) -> Option<String> {
    let mut search = (search.mistake == Some(Mistake::NoCopy)).then(|| search.clone())?;
    while search.advance().is_some() {}
    Some(search.problem.describe(&search.result()))
}
