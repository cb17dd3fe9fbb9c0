//! Tells a missing undo from the changes that a correct program leaves in place.

use rustc_hash::FxHashSet;

use super::hints::{Hint, hint};
use super::leaks::Leak;
use super::{Outlet, Reading};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Place, Write, sample};

/// How many writes are searched for a wrong removal, which shows at once if at all.
const MOST_WRITES: usize = 2000;

impl Reading<'_> {
    /// Judges the leaks of one site.
    pub(super) fn missing_undo(&self, leaks: &[Leak]) -> Option<Hint> {
        let Self { trace, results, .. } = *self;
        let Leak { write, seen, callee } = *leaks.iter().min_by_key(|it| it.seen)?;
        let (before, after) = (trace.at(write.at.time - 1), trace.at(seen - 1));
        let (name, way) = trace.locate(write)?;
        let is_result = write.place.object().is_some_and(|it| results.is_store(it))
            || results.outlet == Outlet::Best(write.place);
        let is_handed_on =
            trace.is_own(write.place) && trace.arguments(callee).any(|it| Some(it) == write.after);
        // A shared name may be given a shorter copy, which is as good as an undo.
        let is_shared = !trace.is_local(name);
        let is_replaced = is_shared
            && matches!(write.place, Place::Length(list) if before.get(name) == Some(list) && after.get(name) != Some(list));
        let is_read = trace.is_read(name) || is_handed_on;
        let doubt = || if is_read { self.doubt(leaks) } else { self.doubt_of_route(leaks) };
        if is_result || is_replaced {
            return None;
        }
        let show = |it: Option<Word>| it.map_or("–".into(), |it| after.show(it));
        let (evidence, doubt) = match write.place {
            Place::Slot(set, _) if before.shape(set) == Some(Shape::Set) => {
                ([way, before.show(set), after.show(set)], Some(doubt()?))
            }
            Place::Slot(object, key) if name.field != Some(key) => {
                let cell = before.index(&way, object, key);
                ([cell, show(write.before), show(after.lookup(object, key))], Some(doubt()?))
            }
            Place::Length(list)
                if (is_read || self.holds_choices(name, leaks)) && self.is_path(name, leaks) =>
            {
                ([way, before.show(list), after.show(list)], None)
            }
            Place::Variable(_) | Place::Slot(..) if is_read && self.is_accumulated(name, leaks) => {
                ([way, before.show(write.before?), show(after.get(name))], None)
            }
            _ => return None,
        };
        Some(Hint {
            doubt,
            callee: Some(callee),
            ..hint("no-undo", write.at.line, seen - 1, evidence)
        })
    }

    /// A call shortens a list again, but the item that it added stays, as with `shift` for `pop`.
    pub(super) fn wrong_removal(&self) -> Option<Hint> {
        let trace = self.trace;
        // A window that slides has its oldest item taken out before the next call.
        let calls_meanwhile = |write: &Write| {
            let next = trace.first_call_from(write.at.time);
            trace.calls.get(next).is_some_and(|it| it.began < write.restored)
        };
        let stays = |write: &&Write| {
            let copies = |time| {
                let slots = trace.at(time).slots(write.place.object()?);
                Some(slots.iter().filter(|it| Some(it.1) == write.added).count())
            };
            write.added.is_some()
                && calls_meanwhile(write)
                && trace.is_undone_by_its_call(write)
                && trace.is_misrestored(write)
                && copies(write.restored) > copies(write.at.time - 1)
        };
        let write =
            trace.writes.iter().take(MOST_WRITES).filter(stays).min_by_key(|it| it.restored)?;
        let shown = |time| Some(trace.at(time).show(write.place.object()?));
        let evidence = [trace.locate(write)?.1, shown(write.at.time - 1)?, shown(write.restored)?];
        Some(hint("no-undo", write.at.line, write.restored, evidence))
    }

    /// Whether a list holds the choices made or those left, and is no log or list of visits.
    fn is_path(&self, name: Name, leaks: &[Leak]) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let Leak { write, callee, .. } = leaks[0];
        let is_between_calls = write.at.pass.is_none() && callee > write.call + 1;
        // In the towers of Hanoi, a later move gives a peg its old height by chance.
        let has_undone_sibling = |it: &Leak| match is_between_calls {
            true => trace.preparations(it.callee).any(|it| trace.is_undone_by_its_call(it)),
            false => it.has_undone_sibling(trace),
        };
        let is_search = results.outlet != Outlet::Unknown
            || leaks.iter().any(has_undone_sibling)
            || !is_between_calls && (habits.path == Some(name) || !habits.progress.is_empty());
        let lists_paths = results.are_many()
            && !matches!(results.outlet, Outlet::Best(_) | Outlet::Optimum)
            && habits.path == Some(name);
        // A list of visits is tested for the position at hand, and a path for its own length.
        let word = trace.at(0).last_word(name);
        let is_moving = |read: &String| {
            habits.moving.iter().any(|&it| trace.record.variables[it].name == *read && read != word)
        };
        let end_tests = trace
            .calls
            .iter()
            .take(2000)
            .filter(|it| !it.has_tried)
            .filter_map(|it| it.exit?.guard);
        let mut end_tests = end_tests.map(|site| &trace.site(site).reads);
        let ends_the_search = end_tests
            .any(|reads| reads.iter().any(|it| it == word) && !reads.iter().any(is_moving));
        // A list with an item for each level grows when a test finds it too short for the level at hand.
        let is_table = results.outlet == Outlet::Unknown
            && write.at.pass.is_none()
            && trace.is_guarded_by(&write.at, name)
            && write.at.test.is_some_and(|it| trace.site(it.site).reads.iter().any(is_moving));
        lists_paths || ends_the_search || is_search && !is_table && !self.is_walk(leaks)
    }

    /// A search for one answer leaves its path to be read afterwards. A list that it never reads could
    /// also be a log, but that would hold sentences, snapshots or positions, and not bare choices.
    fn holds_choices(&self, name: Name, leaks: &[Leak]) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let is_bare = |it: Word| {
            it.object().is_none() && !trace.record.text(it).is_some_and(|it| it.contains(' '))
        };
        results.outlet == Outlet::First
            && habits.path == Some(name)
            && sample(leaks).all(|it| it.write.added.is_some_and(is_bare))
            && !sample(leaks).all(|it| self.adds_position(it))
    }

    fn adds_position(&self, leak: &Leak) -> bool {
        let is_at = |call, added| self.habits.is_position(self.trace, call, added);
        leak.write.added.is_some_and(|it| is_at(leak.write.call, it) || is_at(leak.callee, it))
    }

    /// Whether a list only notes each position that a walk comes to, once.
    fn is_walk(&self, leaks: &[Leak]) -> bool {
        let mut seen = FxHashSet::default();
        let root = |it: &Leak| self.trace.calls[it.callee].root;
        sample(leaks).all(|it| self.adds_position(it) && seen.insert((root(it), it.write.added)))
    }

    /// Whether a variable is part of the path, such as its text or its sum, and not a counter or a best.
    fn is_accumulated(&self, name: Name, leaks: &[Leak]) -> bool {
        let Self { trace, habits, results, .. } = *self;
        let first = leaks[0].write;
        let is_extended = |it: &Leak| {
            let [old, new] = [it.write.before, it.write.after].map(|it| trace.record.text(it?));
            new.zip(old).is_some_and(|(new, old)| new.starts_with(old))
        };
        if leaks.iter().all(is_extended) {
            return results.outlet != Outlet::Unknown || trace.is_tested(name);
        }
        let step = |it: &Leak| Some(it.write.after?.whole()? - it.write.before?.whole()?);
        let Some(steps) = leaks.iter().map(step).collect::<Option<Vec<_>>>() else { return false };
        let counts = steps.iter().all(|it| it.abs() == 1);
        let has_undone_sibling = leaks.iter().any(|it| it.has_undone_sibling(trace));
        let is_search =
            results.outlet != Outlet::Unknown || !habits.progress.is_empty() || has_undone_sibling;
        // A count of calls is left to grow, but no test waits for it to run out or to fill up.
        let is_limited = trace.is_tested(name)
            && first.at.test.is_some()
            && (has_undone_sibling || habits.backtracks && trace.is_guarded_by(&first.at, name));
        let is_state = match counts {
            true => {
                is_limited
                    || is_search && self.usage().is_taken_back_elsewhere(first.place, first.at.site)
            }
            false => is_search,
        };
        is_state && !self.is_best_so_far(name, leaks, counts)
    }

    /// A best is compared, and so at times left as it is, or else copied from another variable.
    fn is_best_so_far(&self, name: Name, leaks: &[Leak], counts: bool) -> bool {
        let (trace, first) = (self.trace, leaks[0].write.at);
        // A total is left as it is too, by an item that is 0.
        let is_compared =
            trace.idle_sites.contains(&first.site) && (counts || first.pass.is_none());
        // A count agrees with some length by chance, so its test has to compare the two.
        let is_copied = |it: &Leak| {
            let mut sources = trace.sources(it.write, name).into_iter();
            sources.any(|source| !counts || trace.is_guarded_by(&it.write.at, source))
        };
        is_compared || sample(leaks).all(is_copied)
    }
}
