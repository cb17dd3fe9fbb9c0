//! An optimum that is returned: each call hands up the best of what its own calls returned.

use std::collections::BTreeMap;

use super::{HOPELESS, Outlet, Results, Search, Solution};
use crate::recording::infer::formula::{Formula, Span};
use crate::recording::record::Shape;
use crate::recording::trace::{Trace, sample};

/// How a call gets its score from those of its calls.
#[derive(Clone, Copy)]
struct Selection<'a> {
    trace: &'a Trace,
    /// Where the score is, if it comes with the move that earns it. Else it is the value or its length.
    position: Option<usize>,
    aim: Aim,
    /// What a choice adds to the score below it.
    gain: &'a Formula,
    gainers: Gainers,
}

#[derive(Clone, Copy)]
enum Aim {
    Most,
    Least,
    /// Two players take turns. The one at depths of this parity wants the most.
    Turns(usize),
    /// Each player wants the most, and the other's score counts against them.
    Negated,
}

/// The sites whose calls earn the gain: taking an item does, and leaving it does not.
#[derive(Clone, Copy)]
enum Gainers {
    All,
    Only(usize),
    AllBut(usize),
}

const AIMS: [Aim; 5] = [Aim::Most, Aim::Least, Aim::Turns(0), Aim::Turns(1), Aim::Negated];
/// A function that calls from more places than this is a walk in each direction, or a parser.
const MOST_SITES: usize = 4;

impl Search<'_> {
    /// For each search, the end of the line of choices that earns what it returns.
    pub(super) fn optimum(&self) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        let callers: Vec<usize> =
            (0..trace.calls.len()).filter(|&it| trace.calls[it].end > it + 1).collect();
        let callers: Vec<usize> = sample(&callers).copied().collect();
        // Most programs add up, or return no score at all, and are spared the guessing.
        let may_select = |&position: &Option<usize>| {
            let mut scores = (0..trace.calls.len()).map(|it| score(trace, it, position));
            let first = scores.next();
            scores.any(|it| Some(it) != first)
                && callers.iter().any(|&it| may_be_sum(trace, it, position) == Some(false))
        };
        let positions: Vec<_> = [Some(0), Some(1), None].into_iter().filter(may_select).collect();
        if positions.is_empty() || self.has_memo() {
            return None;
        }
        let then = trace.at(trace.calls[callers.first()? + 1].began - 1);
        let mut sites: Vec<usize> =
            habits.descents.iter().map(|it| trace.calls[it.1].site).collect();
        sites.sort_unstable();
        sites.dedup();
        let some = sites.iter().filter(|_| (2..=MOST_SITES).contains(&sites.len()));
        let some = some.flat_map(|&it| [Gainers::Only(it), Gainers::AllBut(it)]);
        let all_gainers: Vec<_> = [Gainers::All].into_iter().chain(some).collect();

        let mut gains = Formula::amounts(then, trace.calls[callers[0]].function);
        gains.extend(fixed_gains(trace, &callers));
        let positions = &positions;
        let mut guesses = gains.iter().flat_map(|gain| {
            let ways = all_gainers.iter().flat_map(|&gainers| AIMS.map(|aim| (gainers, aim)));
            ways.flat_map(move |(gainers, aim)| {
                positions.iter().map(move |&position| Selection {
                    trace,
                    position,
                    aim,
                    gain,
                    gainers,
                })
            })
        });
        let selection = guesses.find(|it| it.explains(&callers))?;
        let ends = trace.roots().filter_map(|root| self.end_of_best_line(selection, root));
        // The height of a tree is selected too, but it is not searched for.
        let chooses = habits.backtracks
            || habits.revisits
            || habits.path.is_some()
            || habits.arithmetic.is_some();
        let results = Results::new(Outlet::Optimum, ends.filter(|_| chooses).collect());
        Some(Results { selects: true, ..results.unwrap_or_default() })
    }

    fn has_memo(&self) -> bool {
        let calls = &self.trace.calls;
        calls.iter().any(|it| it.is_recalled)
            || self.by_site.values().any(|writes| {
                writes.iter().any(|it| it.place != writes[0].place)
                    && writes.iter().all(|it| it.after == calls[it.call].returned)
            })
    }

    fn end_of_best_line(&self, selection: Selection, root: usize) -> Option<Solution> {
        let Self { trace, habits, .. } = *self;
        selection.score(root).filter(|it| it.abs() < HOPELESS)?;
        // A step off the board is no part of a walk.
        let is_misstep = |call: usize| {
            habits.walks_a_grid()
                && !trace.calls[call].has_tried
                && selection.score(call) == Some(0.0)
        };
        let mut call = root;
        while trace.calls[call].end > call + 1 {
            match selection.winner(call)? {
                Some(winner) if !is_misstep(winner) => call = winner,
                _ => break,
            }
        }
        self.reaching(call).filter(|_| call != root)
    }
}

fn score(trace: &Trace, call: usize, position: Option<usize>) -> Option<f64> {
    let (then, word) = (trace.at(trace.calls[call].ended), trace.calls[call].returned?);
    let Some(position) = position else {
        let length = || then.size(word).filter(|_| then.shape(word) != Some(Shape::Tuple));
        return trace.record.number(word).or_else(|| length().map(f64::from));
    };
    // An instance's first slot names its class.
    let skipped = usize::from(then.shape(word)? == Shape::Instance);
    trace.record.number(then.slots(word).get(position + skipped)?.1)
}

/// A gain may be a number in the source. Some call then returns that much more than its best call.
fn fixed_gains(trace: &Trace, callers: &[usize]) -> impl Iterator<Item = Formula> {
    const MOST: usize = 6;
    let returned = |call: usize| trace.calls[call].returned?.whole();
    let mut times = BTreeMap::<i32, usize>::new();
    for &caller in callers {
        let gains = trace.children(caller).filter_map(|it| Some(returned(caller)? - returned(it)?));
        gains.for_each(|gain| *times.entry(gain).or_default() += 1);
    }
    times.into_iter().filter(|it| it.0 > 1 && it.1 > 2).map(|it| Formula::Number(it.0)).take(MOST)
}

/// The sum of one score and some zeros is also their greatest, and so shows nothing.
fn may_be_sum(trace: &Trace, call: usize, position: Option<usize>) -> Option<bool> {
    let below = trace.children(call).map(|it| score(trace, it, position));
    let scores: Vec<f64> = below.collect::<Option<_>>()?;
    let are_several = scores.iter().filter(|&&it| it != 0.0).count() > 1;
    Some(!are_several || score(trace, call, position)? == scores.iter().sum::<f64>())
}

impl Selection<'_> {
    /// Whether it fits each of these calls, and one of them shows that it is no sum.
    fn explains(self, callers: &[usize]) -> bool {
        callers.iter().all(|&it| self.winner(it).is_some())
            && callers.iter().any(|&it| self.passes_over_last(it) == Some(true))
    }

    /// A total that is handed from call to call always ends as the last one left it.
    fn passes_over_last(self, call: usize) -> Option<bool> {
        let (own, last) = (self.score(call)?, self.options(call)?.pop()?.1);
        Some(
            self.winner(call)?.is_some()
                && last != own
                && !may_be_sum(self.trace, call, self.position)?,
        )
    }

    fn score(self, call: usize) -> Option<f64> {
        score(self.trace, call, self.position)
    }

    /// Each call that `call` made, and what it would be worth to it.
    fn options(self, call: usize) -> Option<Vec<(usize, f64)>> {
        let option = |child: usize| {
            let (score, made) = (self.score(child)?, &self.trace.calls[child]);
            let gains = match self.gainers {
                Gainers::All => true,
                Gainers::Only(site) => made.site == site,
                Gainers::AllBut(site) => made.site != site,
            };
            let gain =
                if gains { self.gain.number(self.trace, Span::at(made.began - 1))? } else { 0.0 };
            Some((child, gain + if matches!(self.aim, Aim::Negated) { -score } else { score }))
        };
        self.trace.children(call).map(option).collect()
    }

    /// The call whose score `call` hands up. Within, `None` is for doing better by choosing nothing.
    fn winner(self, call: usize) -> Option<Option<usize>> {
        let (own, options) = (self.score(call)?, self.options(call)?);
        let wants_most = match self.aim {
            Aim::Most | Aim::Negated => true,
            Aim::Least => false,
            Aim::Turns(parity) => self.trace.ancestors(call).count() % 2 == parity,
        };
        let is_beaten = options.iter().any(|it| if wants_most { it.1 > own } else { it.1 < own });
        let winner = options.iter().find(|it| it.1 == own).map(|it| it.0);
        let is_starting_value = own == 0.0 || own.abs() >= HOPELESS;
        (!is_beaten && (winner.is_some() || is_starting_value)).then_some(winner)
    }
}
