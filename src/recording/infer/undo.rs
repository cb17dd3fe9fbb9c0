//! Tells a missing undo from the changes that a correct program leaves in place.

use rustc_hash::FxHashSet;

use super::hints::{Doubt, Hint, hint};
use super::leaks::Leak;
use super::{Outlet, Reading};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Place, Write, sample};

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
        let is_shared = !trace.is_own(Place::Variable(name.variable)) || name.field.is_some();
        let is_replaced = is_shared
            && matches!(write.place, Place::Length(list) if before.get(name) == Some(list) && after.get(name) != Some(list));
        if is_result || is_replaced || !(trace.is_read(name) || is_handed_on) {
            return None;
        }
        let show = |it: Option<Word>| it.map_or("–".into(), |it| after.show(it));
        let (evidence, doubt) = match write.place {
            Place::Slot(set, _) if before.shape(set) == Some(Shape::Set) => {
                ([way, before.show(set), after.show(set)], Some(self.doubt(leaks)?))
            }
            Place::Slot(object, key) if name.field != Some(key) => {
                let cell = before.index(&way, object, key);
                (
                    [cell, show(write.before), show(after.lookup(object, key))],
                    Some(self.doubt(leaks)?),
                )
            }
            Place::Length(list) if self.is_path(name, leaks) => {
                ([way, before.show(list), after.show(list)], None)
            }
            Place::Variable(_) | Place::Slot(..) if self.is_accumulated(name, leaks) => {
                ([way, before.show(write.before?), show(after.get(name))], None)
            }
            _ => return None,
        };
        Some(Hint { doubt, ..hint("no-undo", write.at.line, seen - 1, evidence) })
    }

    /// Whether a list holds the choices made or those left, and is no log or list of visits.
    fn is_path(&self, name: Name, leaks: &[Leak]) -> bool {
        let Self { trace, habits, results } = *self;
        let Leak { write, callee, .. } = leaks[0];
        let is_between_calls = write.at.pass.is_none() && callee > write.call + 1;
        let is_search = results.outlet != Outlet::Unknown
            || leaks.iter().any(|it| it.has_undone_sibling(trace))
            || !is_between_calls && (habits.path == Some(name) || !habits.progress.is_empty());
        let lists_paths = results.are_many()
            && !matches!(results.outlet, Outlet::Best(_))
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
        lists_paths || ends_the_search || is_search && !self.is_walk(leaks)
    }

    /// Whether a list only notes each position that a walk comes to, once.
    fn is_walk(&self, leaks: &[Leak]) -> bool {
        let mut seen = FxHashSet::default();
        sample(leaks).all(|&Leak { write, callee, .. }| {
            let is_position = |it| {
                [write.call, callee]
                    .iter()
                    .any(|&call| self.habits.is_position(self.trace, call, it))
            };
            write.added.is_some_and(|it| {
                seen.insert((self.trace.calls[callee].root, it)) && is_position(it)
            })
        })
    }

    /// A walk that looks for one thing, such as a flood fill, leaves its marks on purpose. That is
    /// only wrong if what lies beyond a cell depends on how far the search has come.
    fn doubt(&self, leaks: &[Leak]) -> Option<Doubt> {
        let Self { trace, habits, results } = *self;
        let first = leaks[0].write;
        let is_mark = first.added.is_some() || leaks.iter().all(|it| it.write.after == first.after);
        // A collection that only grows keeps step with the depth by chance, along one chain of calls.
        let only_grows = |name: &Name| {
            let object = trace.at(first.at.time).get(*name).filter(|it| it.object().is_some());
            let mut writes =
                trace.writes.iter().filter(|it| it.place.object() == object).peekable();
            object.is_some() && writes.peek().is_some() && !writes.any(|it| it.restores)
        };
        let progress: Vec<Name> =
            habits.progress.iter().copied().filter(|it| !only_grows(it)).collect();
        // A mark that is filed under the progress too is a memo.
        let is_keyed_by_progress = |it: &Leak| {
            let times = [it.write.at.time, trace.calls[it.callee].began];
            let mut sizes = times.iter().flat_map(|&time| {
                progress.iter().filter_map(move |&name| trace.at(time).size_of(name))
            });
            let keys = self.keys(it.write);
            sizes.any(|size| keys.contains(&size))
        };
        // Other sites take their marks on the same table back.
        let is_undone_elsewhere = trace.writes.iter().any(|it| {
            it.restores
                && it.at.site != first.at.site
                && it.place.object() == first.place.object()
                && is_mark
        });
        (!is_mark || !progress.is_empty() || results.are_many() || is_undone_elsewhere).then(|| {
            Doubt {
                sites: vec![first.at.site],
                is_settled_by_tree: !progress.is_empty()
                    && !sample(leaks).all(is_keyed_by_progress),
                is_settled_by_returns: is_undone_elsewhere || !is_mark && first.at.pass.is_some(),
            }
        })
    }

    /// The numbers in the name of a slot, such as 1 and 2 in `seen[1][2]` or `seen[(1, 2)]`.
    fn keys(&self, write: &Write) -> Vec<i32> {
        let (Place::Slot(object, key), Some((name, way))) = (write.place, self.trace.locate(write))
        else {
            return Vec::new();
        };
        let then = self.trace.at(write.at.time);
        let slot = then.index(&way[then.spell(name).len()..], object, key);
        slot.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    }

    /// Whether a variable is part of the path, such as its text or its sum, and not a counter or a best.
    fn is_accumulated(&self, name: Name, leaks: &[Leak]) -> bool {
        let Self { trace, habits, results } = *self;
        let first = leaks[0].write.at;
        let text = |word: Option<Word>| trace.record.text(word?);
        let extends = |it: &Leak| {
            text(it.write.after)
                .zip(text(it.write.before))
                .is_some_and(|(new, old)| new.starts_with(old))
        };
        if leaks.iter().all(extends) {
            return results.outlet != Outlet::Unknown || trace.is_tested(name);
        }
        let change = |it: &Leak| Some(it.write.after?.whole()? - it.write.before?.whole()?);
        let has_undone_sibling = leaks.iter().any(|it| it.has_undone_sibling(trace));
        if leaks.iter().all(|it| change(it).is_some_and(|it| it.abs() == 1)) {
            // A count of calls goes up before anything is tested, and is no part of the end condition.
            let is_variable_undone =
                |it: &Write| it.restores && matches!(it.place, Place::Variable(_));
            let guards_itself = trace.is_guarded_by(&first, name);
            return (has_undone_sibling
                || guards_itself && trace.writes.iter().any(is_variable_undone))
                && first.test.is_some()
                && trace.is_tested(name)
                && !trace.idle_sites.contains(&first.site)
                && !sample(leaks).all(|it| {
                    change(it) == Some(1)
                        && trace.copies_another(it.write, name)
                        && it.write.at.guard.is_some()
                });
        }
        (results.outlet != Outlet::Unknown || !habits.progress.is_empty() || has_undone_sibling)
            && leaks.iter().all(|it| change(it).is_some())
            && (first.pass.is_some() || !trace.idle_sites.contains(&first.site))
            && !sample(leaks).all(|it| trace.copies_another(it.write, name))
    }
}
