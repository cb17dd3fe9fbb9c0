//! An optimum that is returned: each call hands up the best of what its own calls returned.

use rustc_hash::FxHashSet;

use super::{Outlet, Results, Search, Solution};
use crate::recording::infer::formula::{Formula, Span};
use crate::recording::record::Shape;
use crate::recording::trace::{NEVER, Place, Trace, sample};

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
/// From this size on, a score stands for "impossible".
const HOPELESS: f64 = 1e8;
/// A function that calls from more places than this is a walk in each direction, or a parser.
const MOST_SITES: usize = 3;

impl Search<'_> {
    /// For each search, the end of the line of choices that earns what it returns.
    pub(super) fn optimum(&self) -> Option<Results> {
        let Self { trace, habits, .. } = *self;
        let callers: Vec<usize> =
            (0..trace.calls.len()).filter(|&it| trace.calls[it].end > it + 1).collect();
        let callers: Vec<usize> = sample(&callers).copied().collect();
        let then = trace.at(trace.calls[callers.first()? + 1].began - 1);
        let mut sites: Vec<usize> =
            habits.descents.iter().map(|it| trace.calls[it.1].site).collect();
        sites.sort_unstable();
        sites.dedup();
        let some = sites.iter().filter(|_| (2..=MOST_SITES).contains(&sites.len()));
        let some = some.flat_map(|&it| [Gainers::Only(it), Gainers::AllBut(it)]);
        let all_gainers: Vec<_> = [Gainers::All].into_iter().chain(some).collect();

        // A sum would look like a selection, if what has been added up so far could be the gain.
        let mut names = then.names(trace.calls[callers[0]].function);
        let collecting = collecting_places(trace, &callers);
        names
            .retain(|it| it.field.is_some() || !collecting.contains(&Place::Variable(it.variable)));
        let gains = Formula::amounts(then, &names);
        let mut guesses = gains.iter().flat_map(|gain| {
            let ways = all_gainers.iter().flat_map(|&gainers| AIMS.map(|aim| (gainers, aim)));
            ways.flat_map(move |(gainers, aim)| {
                [None, Some(0), Some(1)].map(|position| Selection {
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
        // The height of a tree is selected too, and so is a memo's entry, but neither is searched for.
        let chooses = habits.backtracks
            || habits.revisits
            || habits.path.is_some()
            || habits.arithmetic.is_some();
        let is_search = chooses && !self.has_memo();
        let results = Results::new(Outlet::Optimum, ends.filter(|_| is_search).collect());
        Some(Results { selects: !self.has_memo(), ..results.unwrap_or_default() })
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

/// The variables that callers set as one of their calls returns.
fn collecting_places(trace: &Trace, callers: &[usize]) -> FxHashSet<Place> {
    let written_after = |call: usize| {
        let call = &trace.calls[call];
        let next = trace.calls.get(call.end).map_or(NEVER, |it| it.began);
        let pass_end = call.pass.map_or(NEVER, |it| trace.passes[it].ended);
        trace.writes_between(call.ended, next.min(pass_end)).map(|it| it.place)
    };
    let places = callers.iter().flat_map(|&it| trace.children(it)).flat_map(written_after);
    places.filter(|&it| trace.is_own(it)).collect()
}

impl Selection<'_> {
    /// Whether it fits each of these calls, and one of them does not just add its options up.
    fn explains(self, callers: &[usize]) -> bool {
        let passes_one_over = |&call: &usize| {
            let scores: Vec<f64> =
                self.trace.children(call).filter_map(|it| self.score(it)).collect();
            let options = self.options(call).unwrap_or_default();
            scores.iter().filter(|&&it| it != 0.0).count() > 1
                && self.score(call) != Some(scores.iter().sum())
                && matches!(self.winner(call), Some(Some(_)))
                && (self.trace.calls[call].end > call + 1 + options.len()
                    || options.iter().any(|it| it.1 != options[0].1))
        };
        callers.iter().all(|&it| self.winner(it).is_some())
            && callers.iter().any(passes_one_over)
            && !callers.iter().all(|&it| self.hands_back_argument(it))
    }

    fn hands_back_argument(self, call: usize) -> bool {
        let score = self.score(call);
        self.trace.arguments(call).any(|it| self.trace.record.number(it) == score)
    }

    fn score(self, call: usize) -> Option<f64> {
        let call = &self.trace.calls[call];
        let (then, word) = (self.trace.at(call.ended), call.returned?);
        let Some(position) = self.position else {
            return self.trace.record.number(word).or_else(|| then.size(word).map(f64::from));
        };
        // An instance's first slot names its class.
        let skipped = usize::from(then.shape(word)? == Shape::Instance);
        self.trace.record.number(then.slots(word).get(position + skipped)?.1)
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
            Aim::Turns(parity) => self.trace.lineage(call).count() % 2 == parity,
        };
        let is_beaten = options.iter().any(|it| if wants_most { it.1 > own } else { it.1 < own });
        let winner = options.iter().find(|it| it.1 == own).map(|it| it.0);
        let is_starting_value = own == 0.0 || own.abs() >= HOPELESS;
        (!is_beaten && (winner.is_some() || is_starting_value)).then_some(winner)
    }
}
