//! Names the candidates of a loop.

use super::descent::{Descent, Sign};
use super::passes::{loop_variables, span};
use crate::recording::infer::formula::{Formula, Span};
use crate::recording::trace::{NEVER, Trace};
use backtrack_viz::search::Value;

/// The signs of a choice, the most telling first.
const SIGNS: [Sign; 8] = [
    |it| it.extension(),
    |it| it.pushed(),
    |it| it.cell(),
    |it| it.swapped_pair(),
    |it| it.stored(0),
    |it| it.stored(1),
    |it| it.joined(),
    |it| it.removal(),
];

/// Less telling, since a number may move by the choice or only by its cost.
const AMOUNTS: [Sign; 4] =
    [|it| it.amount(0), |it| it.amount(1), |it| it.amount(2), |it| it.shared_amount()];

/// How a loop gets its candidate, going by some of its calls.
pub fn loop_formula(trace: &Trace, site: usize, descents: &[Descent]) -> Option<Formula> {
    let first = &trace.passes[trace.calls[descents[0].call].pass?];
    let binds = &trace.site(site).binds;
    let guesses =
        |binds| Formula::guesses(trace.at(first.began), trace.calls[first.call].function, binds);
    // A pair of candidates may take its first half from the loop round this one.
    let outer = &loop_variables(trace, site)[binds.len()..];
    let (all, firsts) = (guesses(binds), guesses(outer));
    let direct: Vec<_> = all.iter().filter(|it| it.is_direct(binds)).cloned().collect();
    let fit = |sign: Sign, may_be_computed: bool| {
        let see = |it: &Descent| {
            Some((span(trace, trace.calls[it.call].pass?, Some(it.call)), sign(it)?))
        };
        // A write shows nothing where its slot happened to hold that value already.
        let seen: Vec<_> = descents.iter().filter_map(see).collect();
        (4 * seen.len() > descents.len()).then_some(())?;
        // What is the same for all of a caller's calls is no choice, unless the items themselves are equal.
        let mut differences = descents
            .iter()
            .filter_map(|it| Some(sign(it)? != sign(&it.next_sibling()?)?))
            .peekable();
        let varies = differences.peek().is_none() || differences.any(|it| it);
        let own = if varies && may_be_computed { &all } else { &direct };
        Formula::fitting(trace, own, &seen)
            .map(|it| as_piece(trace, site, it, own, &seen))
            .or_else(|| Formula::pair(trace, [&firsts, own], &seen).filter(|_| !outer.is_empty()))
    };
    // Where a pass marks what it takes, a cost that it works out on the way is not the choice.
    let marks = descents.iter().any(|it| it.puts().next().is_some());
    // A loop over edges gives a neighbour and a weight.
    let has_edges = binds.len() > 1 && descents.iter().any(Descent::marks_own_position);
    // Of an item that comes with its index and in parts, such as a weight and a value, no part is the choice.
    let has_parts = marks && binds.len() > 2;
    let amount = || AMOUNTS.iter().find_map(|&it| fit(it, !marks));
    (SIGNS.iter().find_map(|&it| fit(it, true)))
        .or_else(|| fit(|it| it.position(), false).filter(|_| has_edges))
        .or_else(|| fit(|it| it.index(), false).filter(|_| has_parts))
        .or_else(|| amount().map(|it| as_bit(trace, it, descents)))
        .or_else(|| fit(|it| it.key(), true))
        .or_else(|| {
            fit(|it| it.position(), false).filter(|_| marks && descents[0].habits.backtracks)
        })
}

/// Where each piece that was cut from a text had one letter, that letter fits as well as the piece.
/// The longer pieces were then rejected, unless the passes only skip a repeat of the letter.
fn as_piece(
    trace: &Trace,
    site: usize,
    letter: Formula,
    guesses: &[Formula],
    seen: &[(Span, Value)],
) -> Formula {
    const MOST_REJECTED: usize = 40;
    if !matches!(letter, Formula::Item(..)) {
        return letter;
    }
    let passes = trace.passes.iter().enumerate();
    let rejected = passes.filter(|(_, it)| it.site == site && it.calls == 0 && it.ended != NEVER);
    let rejected: Vec<Span> =
        rejected.take(MOST_REJECTED).map(|it| span(trace, it.0, None)).collect();
    let is_cut = |piece: &&Formula| {
        let text =
            |span: &Span| Some(piece.value(trace, *span)?.to_string()).filter(|it| !it.is_empty());
        let Some(texts) = rejected.iter().map(text).collect::<Option<Vec<_>>>() else {
            return false;
        };
        texts.iter().any(|it| it.chars().next() != it.chars().last())
    };
    let mut pieces =
        guesses.iter().filter(|it| matches!(it, Formula::Slice(..)) && it.fits(trace, seen));
    pieces.find(is_cut).cloned().unwrap_or(letter)
}

/// An amount that a pass works out, and that is always one bit, stands for the position of that bit.
fn as_bit(trace: &Trace, amount: Formula, descents: &[Descent]) -> Formula {
    let bit = Formula::Bit(amount.clone().into());
    let position =
        |it: &Descent| bit.number(trace, span(trace, trace.calls[it.call].pass?, Some(it.call)));
    let positions: Option<Vec<f64>> = descents.iter().map(position).collect();
    let are_bits = positions.is_some_and(|all| all.iter().any(|&it| it > 1.0));
    if are_bits && matches!(amount, Formula::Computed(_)) { bit } else { amount }
}
