//! Decides whether a slot or a mark that stays is worth running the program again for.

use super::leaks::Leak;
use super::{Outlet, Reading};
use crate::recording::record::Word;
use crate::recording::trace::{NEVER, Name, Place, Write, sample};

/// A mark that stays may be a bug, or a slot that is simply overwritten, or a cell that is done with.
/// Running the program again with the mark taken back tells which. Other results always prove a bug.
pub struct Doubt {
    pub sites: Vec<usize>,
    /// Whether another tree does too.
    pub is_settled_by_tree: bool,
    pub proving_answer: Answer,
}

/// Which answer proves a bug if it changes. A flood fill's would, so this is not always known.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Neither,
    Returned,
    Printed,
}

/// Whether a site always leaves the same thing, as opposed to a value that was chosen.
fn are_marks(leaks: &[Leak]) -> bool {
    let first = leaks[0].write;
    first.added.is_some() || leaks.iter().all(|it| it.write.after == first.after)
}

impl Reading<'_> {
    /// A walk that looks for one thing, such as a flood fill, leaves its marks on purpose. That is
    /// only wrong if what lies beyond a cell depends on the way that the search came.
    pub(super) fn doubt(&self, leaks: &[Leak]) -> Option<Doubt> {
        let Self { results, .. } = *self;
        let first = leaks[0].write;
        let is_mark = are_marks(leaks);
        let progress = self.true_progress(first);
        let is_memo = || sample(leaks).all(|it| self.notes_progress(&progress, it));
        let is_choice = if is_mark {
            self.usage().is_taken_back_elsewhere(first.place.whole(), first.at.site)
                || self.has_twin(&leaks[0])
        } else {
            first.at.pass.is_some()
        };
        let is_settled_by_answer = is_choice || results.selects;
        let may_matter =
            !is_mark || !progress.is_empty() || results.are_many() || is_settled_by_answer;
        may_matter.then(|| Doubt {
            sites: vec![first.at.site],
            is_settled_by_tree: !progress.is_empty() && !is_memo(),
            proving_answer: if is_settled_by_answer { Answer::Returned } else { Answer::Neither },
        })
    }

    /// Marks that a search for one way never reads can only be there to show that way afterwards.
    pub(super) fn doubt_of_route(&self, leaks: &[Leak]) -> Option<Doubt> {
        let Self { trace, habits, results, .. } = *self;
        let first = leaks[0].write;
        let answer = trace.calls[trace.calls[first.call].root].returned?;
        let is_route = results.outlet == Outlet::First
            && trace.record.flag(answer) == Some(true)
            && habits.walks_a_grid()
            && first.added.is_none()
            && are_marks(leaks);
        let sites = vec![first.at.site];
        is_route.then_some(Doubt {
            sites,
            is_settled_by_tree: false,
            proving_answer: Answer::Printed,
        })
    }

    /// A yes-or-no walk that tests two marks for each place means one of them for "on the path".
    fn has_twin(&self, leak: &Leak) -> bool {
        let (trace, Place::Slot(table, key)) = (self.trace, leak.write.place) else { return false };
        let is_tested =
            |it: &Write| trace.locate(it).is_some_and(|(name, _)| trace.is_tested(name));
        let is_twin = |it: &Write| {
            matches!(it.place, Place::Slot(other, same) if other != table && same == key)
                && it.after == leak.write.after
                && it.restored == NEVER
                && is_tested(it)
        };
        let answer = trace.calls[trace.calls[leak.callee].root].returned;
        let [began, called] = [leak.write.call, leak.callee].map(|it| trace.calls[it].began);
        let decides = self.results.outlet == Outlet::First
            || answer.is_some_and(|it| trace.record.flag(it).is_some());
        decides
            && !self.habits.walks_a_grid()
            && is_tested(leak.write)
            && trace.writes_between(began, called).any(is_twin)
    }

    /// A collection that only grows keeps step with the depth by chance, along one chain of calls.
    fn true_progress(&self, write: &Write) -> Vec<Name> {
        let then = self.trace.at(write.at.time);
        let only_grows = |name: Name| then.get(name).is_some_and(|it| self.usage().only_grows(it));
        self.habits.progress.iter().copied().filter(|&it| !only_grows(it)).collect()
    }

    /// A mark that is filed under the progress is a memo, and so is the least progress seen at a place.
    fn notes_progress(&self, progress: &[Name], leak: &Leak) -> bool {
        let (trace, write) = (self.trace, leak.write);
        let [old, new] = [write.before, write.after].map(|it| trace.record.number(it?));
        let lowered = write.after.and_then(Word::whole).filter(|_| new < old);
        let noted: Vec<i32> = self.keys(write).into_iter().chain(lowered).collect();
        [write.at.time, trace.calls[leak.callee].began].into_iter().any(|time| {
            progress
                .iter()
                .filter_map(|&it| trace.at(time).size_of(it))
                .any(|it| noted.contains(&it))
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
}
