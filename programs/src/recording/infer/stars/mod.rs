//! Proposes the lines that record a result. The proposal goes by the shape of the run alone, so no
//! name, message or way of writing a test can change it. A wrong one costs the reader a click.

mod candidates;
mod returned;

use std::collections::BTreeSet;

use self::candidates::{Candidate, Kind, Reach};
use super::Habits;
use crate::recording::record::Shape;
use crate::recording::results::{Act, Effect, Effects};
use crate::recording::trace::{Name, Place, Test, Trace, sample};

/// A program may have several searches. Each gets its own stars.
pub fn propose_stars(trace: &Trace, habits: &Habits, effects: &Effects) -> Vec<u32> {
    let starts = trace.roots().filter(|_| habits.weighs_alternatives());
    let functions: BTreeSet<usize> = starts.map(|root| trace.calls[root].function).collect();
    functions
        .into_iter()
        .flat_map(|function| Search { trace, habits, effects, function }.stars())
        .collect()
}

/// The searches that start with a call of one function.
struct Search<'a> {
    trace: &'a Trace,
    habits: &'a Habits,
    effects: &'a Effects,
    function: usize,
}

impl Search<'_> {
    fn includes(&self, call: usize) -> bool {
        self.trace.calls[self.trace.calls[call].root].function == self.function
    }

    fn stars(&self) -> Vec<u32> {
        let all = self.candidates();
        let likely: Vec<&Candidate> = all.iter().filter(|it| self.may_record(it, &all)).collect();
        let whole = likely.iter().filter(|one| !likely.iter().any(|other| is_part_of(one, other)));
        // Results are rarer than failures, and so than the messages that report those.
        let best = whole.min_by_key(|it| {
            (rank(it), it.effects[0].at.pass.is_some(), self.is_read(it), it.visits.len())
        });
        let is_beaten = |reach| best.is_none_or(|it| rank(it) > (reach, Kind::Returns));
        let returned = is_beaten(Reach::Ends).then(|| self.returned_results()).flatten();
        let returned =
            returned.or_else(|| is_beaten(Reach::Some).then(|| self.returned_scores())?);
        // A maximum may be kept beside a minimum.
        let is_starred = |it: &Candidate, best: &Candidate| {
            std::ptr::eq(it, best)
                || it.kind == Kind::KeepsBest && rank(it) == rank(best) && it.visits != best.visits
        };
        let starred = likely.iter().filter(|it| best.is_some_and(|best| is_starred(it, best)));
        let lines = starred.flat_map(|it| &it.effects).map(|it| it.at.line);
        returned.unwrap_or_else(|| Vec::from_iter(lines.collect::<BTreeSet<_>>()))
    }

    fn is_read(&self, candidate: &Candidate) -> bool {
        candidate.variable.is_some_and(|it| self.trace.is_read(it))
    }

    /// Whether the calls build something up, as no walk of a tree or a flood fill does.
    fn builds(&self) -> bool {
        self.habits.backtracks || self.habits.path.is_some()
    }

    fn may_record(&self, candidate: &Candidate, all: &[Candidate]) -> bool {
        let Self { trace, habits, .. } = *self;
        let first = candidate.effects[0];
        let walks = habits.walks_a_grid() || habits.follows_links(trace);
        let is_placed_well = match candidate.reach {
            Reach::Ends => true,
            Reach::Some => self.builds() || !walks,
            Reach::All => {
                (self.builds() || habits.is_choosing() && !walks)
                    && (first.at.pass.is_none() || candidate.kind == Kind::Collects)
            }
        };
        // What a plain recursion does between or after its calls is its work, as in the towers of Hanoi.
        let mut alike =
            all.iter().filter(|it| it.variable == candidate.variable).flat_map(|it| &it.effects);
        let is_work = !self.builds()
            && (candidate.variable.is_some() || trace.passes.is_empty())
            && alike.any(|it| follows_a_call(trace, it));
        // A branch that comes upon the marks of earlier ones is a repeat.
        let mut marks = all.iter().filter(|it| it.reach != Reach::Ends && sets_marks(trace, it));
        let is_repeat = first.act == Act::Print
            && marks.any(|it| it.variable.is_some_and(|name| reads(trace, first, name)));
        let may_be_trace = first.act == Act::Print
            || candidate.reach == Reach::All && candidate.kind != Kind::Collects;
        let is_trace = || may_be_trace && self.misses_a_goal(first);
        is_placed_well && !(is_work || is_repeat || self.is_state(candidate) || is_trace())
    }

    /// Whether the search steers by what is written, as by its path, its marks or a memo.
    fn is_state(&self, candidate: &Candidate) -> bool {
        let Self { trace, habits, .. } = *self;
        let Some(write) = candidate.effects[0].write(trace) else { return false };
        let (is_read, is_at_ends) = (self.is_read(candidate), candidate.reach == Reach::Ends);
        let is_position = |it: &&Effect| {
            let next = Some(trace.first_call_from(it.at.time))
                .filter(|&next| next < trace.calls[it.call].end);
            let added = it.write(trace).and_then(|it| it.added);
            added.is_some_and(|added| {
                next.into_iter().chain([it.call]).any(|call| habits.is_position(trace, call, added))
            })
        };
        match (candidate.kind, write.added) {
            _ if candidate.variable.is_some() && candidate.variable == habits.path => true,
            (Kind::Collects, Some(added)) if is_at_ends => is_read && added.whole().is_some(),
            (Kind::Collects, Some(added)) => {
                let is_visit = candidate.reach == Reach::All
                    && habits.path.is_none()
                    && sample(&candidate.effects).all(is_position);
                is_visit || is_read && trace.at(0).shape(added) != Some(Shape::List)
            }
            (Kind::FillsTable, _) => is_read || !is_at_ends,
            (Kind::KeepsBest, _) => false,
            _ => is_read && !is_at_ends,
        }
    }

    /// Whether a test on the way to an effect has an arm that ends the branch with work of its own,
    /// and that no call took. That arm is then the likelier result, in a run that found none.
    fn misses_a_goal(&self, effect: &Effect) -> bool {
        let (trace, call) = (self.trace, &self.trace.calls[effect.call]);
        let until = if trace.is_at_end(&effect.at) {
            effect.at.time
        } else {
            trace.calls[effect.call + 1].began
        };
        let tests: BTreeSet<Test> =
            trace.evaluations_between(call.began, until).iter().map(|it| it.test).collect();
        tests.into_iter().any(|test| {
            let skipped =
                trace.site(test.site).branching.map(|it| it.taken_and_skipped(test.held).1);
            skipped.is_some_and(|it| it.acts && it.calls == 0)
                && trace.evaluations.iter().all(|it| it.test != Test { held: !test.held, ..test })
        })
    }
}

/// The lower, the likelier. A collection is a sure sign even where the branch goes on.
fn rank(candidate: &Candidate) -> (Reach, Kind) {
    match (candidate.reach, candidate.kind) {
        (Reach::Some, Kind::Collects) => (Reach::Ends, Kind::Collects),
        (Reach::All, Kind::Collects) => (Reach::Some, Kind::Collects),
        other => other,
    }
}

/// Whether one report covers only the first few of another's results, or is a piece that the other
/// finishes, as a line break finishes a row of items.
fn is_part_of(one: &Candidate, other: &Candidate) -> bool {
    let finishes = || {
        let later = other.effects.iter().find(|it| it.at.time > one.effects[0].at.time);
        later.is_some_and(|it| it.act == Act::Print && it.call == one.effects[0].call)
            && one
                .visits
                .iter()
                .all(|it| other.visits.binary_search_by_key(&it.0, |it| it.0).is_ok())
    };
    (one.kind, other.kind) == (Kind::Reports, Kind::Reports)
        && one.visits.len() < other.visits.len()
        && (other.visits.starts_with(&one.visits) && other.reach != Reach::All || finishes())
}

/// Whether it adds members to a set, or always puts the same value in a table.
fn sets_marks(trace: &Trace, candidate: &Candidate) -> bool {
    let value = |it: &Effect| {
        it.write(trace)
            .filter(|it| matches!(it.place, Place::Slot(..)))
            .map(|it| it.after.filter(|_| it.added.is_none()))
    };
    let first = value(candidate.effects[0]);
    first.is_some() && sample(&candidate.effects).all(|it| value(it) == first)
}

fn reads(trace: &Trace, effect: &Effect, name: Name) -> bool {
    let names = effect.at.test.map(|it| &trace.site(it.site).reads[..]).unwrap_or_default();
    names.iter().any(|it| it == trace.at(0).last_word(name))
}

fn follows_a_call(trace: &Trace, Effect { at, call, .. }: &Effect) -> bool {
    let began = at.pass.map_or(trace.calls[*call].began, |it| trace.passes[it].began);
    trace.first_call_from(began + 1) < trace.first_call_from(at.time)
}
