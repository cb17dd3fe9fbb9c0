//! The tests that stop a search: those at which a call gives up, and those that hold a call back.

use rustc_hash::FxHashSet;

use super::record::{Chain, Word};
use super::results::Results;
use super::trace::{Call, Evaluation, NEVER, Place, Test, Trace};

/// Why a call that tried nothing came straight back.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaf {
    /// A cache or a memo had its answer.
    Recalled,
    /// It gave up at the evaluation with this index.
    Cut(usize),
}

#[derive(Default)]
pub struct Cuts {
    /// For each call, what kind of leaf it is, if it is one of these.
    pub leaves: Vec<Option<Leaf>>,
    /// The evaluations that skip some of a function's calls, where it could make others.
    pub held_back: Vec<usize>,
}

impl Cuts {
    /// In a recursion that is no search, a call that returns nothing may be an ordinary base case.
    pub fn of(trace: &Trace, results: &Results, is_search: bool) -> Self {
        let mut is_solved = vec![false; trace.calls.len()];
        results
            .solutions
            .iter()
            .for_each(|it| is_solved[it.bearer(trace).unwrap_or(it.call)] = true);
        let mut stops = vec![Vec::new(); trace.calls.len()];
        for (index, it) in trace.evaluations.iter().enumerate() {
            let is_in_rejected_pass = it.pass.is_some_and(|pass| trace.passes[pass].calls == 0);
            if trace.stops_a_call(it.test) && !is_in_rejected_pass {
                stops[it.call].push(index);
            }
        }
        // A branch that ends as those with a result do is complete, and has not been cut.
        let reason = |index: usize| {
            (trace.evaluations[index].test, trace.evaluations[index].decisive(trace))
        };
        let solved_ends =
            (0..stops.len()).filter(|&it| is_solved[it] && !trace.calls[it].has_tried);
        let endings: FxHashSet<_> =
            solved_ends.filter_map(|it| Some(reason(*stops[it].first()?))).collect();
        let leaves_others = |&index: &usize| trace.holds_a_call_back(trace.evaluations[index].test);
        let noted = noted_questions(trace);
        let mut cuts = Self::default();
        for (index, (call, stops)) in trace.calls.iter().zip(&stops).enumerate() {
            let is_complete =
                is_solved[index] || stops.first().is_some_and(|&it| endings.contains(&reason(it)));
            let has_children = call.has_tried
                || !is_complete && stops.iter().filter(|it| leaves_others(it)).count() > 1;
            let is_looked_up = || {
                !noted.is_empty()
                    && call.first_test.is_some()
                    && noted.contains(&question(trace, index))
            };
            let gives_up =
                is_search && !is_complete && call.parent.is_some() && trace.returns_nothing(index);
            cuts.leaves.push(match stops.first() {
                _ if has_children => None,
                _ if call.is_recalled || !is_solved[index] && is_looked_up() => {
                    Some(Leaf::Recalled)
                }
                stop => stop.filter(|_| gives_up).map(|&it| Leaf::Cut(it)),
            });
            cuts.held_back
                .extend(stops.iter().copied().filter(|it| has_children && leaves_others(it)));
        }
        cuts.held_back.sort_unstable();
        cuts
    }
}

/// A call's function and arguments, and its answer.
type Question = (usize, Vec<Word>, Option<Word>);

fn question(trace: &Trace, call: usize) -> Question {
    let Call { function, returned, .. } = trace.calls[call];
    (function, trace.arguments(call).collect(), returned)
}

/// The calls that left their own answer in a table.
pub fn noted_questions(trace: &Trace) -> FxHashSet<Question> {
    let noting = trace.writes.iter().filter(|it| {
        let call = &trace.calls[it.call];
        matches!(it.place, Place::Slot(..))
            && it.restored == NEVER
            && !it.restores
            && it.after == call.returned
            && call.has_tried
    });
    noting.map(|it| question(trace, it.call)).collect()
}

impl Evaluation {
    /// The part that settled the test by itself, such as the one that fails in a chain of `and`.
    /// If every part was needed, the whole test.
    pub fn decisive(&self, trace: &Trace) -> Test {
        match (trace.site(self.last_part.site).part, self.last_part.held) {
            (Some(Chain::And), true) | (Some(Chain::Or), false) => self.test,
            _ => self.last_part,
        }
    }

    /// The values of the last part, if it is a comparison.
    pub fn terms<'a>(&self, trace: &'a Trace) -> &'a [Word] {
        let comparison = trace.site(self.last_part.site).comparison.as_ref();
        &trace.terms[self.first_term..][..comparison.map_or(0, |it| it.0.len() + it.2.len())]
    }

    /// What the last part compared, as a statement that is true: `9 + 7 > 9` if `a + b <= c` failed.
    /// The statement is checked, since a language may compare in ways that arithmetic does not.
    pub fn values(&self, trace: &Trace) -> Option<String> {
        let (left, operator, right) = trace.site(self.last_part.site).comparison.as_ref()?;
        let terms = self.terms(trace);
        let (left, right) =
            (Side::of(trace, left, terms)?, Side::of(trace, right, &terms[left.len()..])?);
        let order = left
            .value
            .partial_cmp(&right.value)
            .filter(|_| left.value.0.is_some() == right.value.0.is_some())?;
        let (holds, signs) = match operator.as_str() {
            "<" => (order.is_lt(), ["≥", "<"]),
            "<=" => (order.is_le(), [">", "≤"]),
            ">" => (order.is_gt(), ["≤", ">"]),
            ">=" => (order.is_ge(), ["<", "≥"]),
            "==" => (order.is_eq(), ["≠", "="]),
            _ => (order.is_ne(), ["=", "≠"]),
        };
        (holds == self.last_part.held)
            .then(|| format!("{} {} {}", left.text, signs[usize::from(holds)], right.text))
    }
}

/// One side of a comparison: a text, or else a sum of numbers.
struct Side<'a> {
    value: (Option<&'a str>, f64),
    text: String,
}

impl<'a> Side<'a> {
    fn of(trace: &'a Trace, signs: &str, terms: &[Word]) -> Option<Self> {
        let (&first, then) = (terms.first()?, trace.at(0));
        let mut side = Self { value: (trace.record.text(first), 0.0), text: then.show(first) };
        if side.value.0.is_some() {
            return (signs.len() == 1).then_some(side);
        }
        side.value.1 = trace.record.number(first)?;
        for (sign, &term) in signs.chars().zip(terms).skip(1) {
            let (number, shown) = (trace.record.number(term)?, then.show(term));
            side.value.1 += if sign == '-' { -number } else { number };
            side.text += &if number < 0.0 {
                format!(" {sign} ({shown})")
            } else {
                format!(" {sign} {shown}")
            };
        }
        Some(side)
    }
}
