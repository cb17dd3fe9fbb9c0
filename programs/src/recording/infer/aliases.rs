//! Finds a result that is handed out without a copy, and that the search then changes.

use super::hints::{Hint, hint};
use super::{Content, Outlet, Reading};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{NEVER, Occurrence, Time, Write, sample};

impl Reading<'_> {
    pub(super) fn missing_copy(&self) -> Option<Hint> {
        (self.stored_alias())
            .or_else(|| self.kept_alias())
            .or_else(|| self.returned_alias())
            .or_else(|| self.yielded_alias())
    }

    /// A stored result has changed by the time of the next one, or of the search's end.
    fn stored_alias(&self) -> Option<Hint> {
        let Self { trace, results, .. } = *self;
        let stored = sample(&results.solutions).filter(|_| results.outlet == Outlet::Store);
        stored.into_iter().find_map(|solution| {
            let Content::Value(word, time) = solution.content else { return None };
            word.object()?;
            let (then, ended) =
                (trace.at(time), trace.calls[trace.calls[solution.call].root].ended);
            let inner = then.slots(word).into_iter().map(|slot| slot.1);
            let parts: Vec<Word> = inner.chain([word]).collect();
            let changes = |it: &Word| {
                trace.memory.object(*it).is_some_and(|it| it.changes_between(time, ended))
            };
            parts.iter().any(changes).then_some(())?;
            // A call may finish a result off after storing it, as by sorting it.
            let over = solution.at.pass.map_or(trace.calls[solution.call].ended, |_| time);
            let mut later =
                trace.writes_between(time, ended).filter(|it| it.restores || it.at.time > over);
            let change =
                later.find(|it| it.place.object().is_some_and(|it| parts.contains(&it)))?;
            let store = trace.writes_between(time - 1, time + 1).next()?.place.object()?;
            let (_, name) = then.locate(&then.names(trace.calls[solution.call].function), store)?;
            let evidence = [name, then.show(word), trace.at(change.at.time).show(word)];
            Some(hint("no-copy", solution.at.line, change.at.time, evidence))
        })
    }

    /// `best = path`: when the search ends, the variable still names the list that was undone.
    fn kept_alias(&self) -> Option<Hint> {
        let trace = self.trace;
        let names_older_list = |it: &&Write| {
            it.added.is_none()
                && it.at.guard.is_some()
                && !trace.is_own(it.place)
                && it.after.is_some_and(|list| self.is_older_list(list, it.call))
        };
        let write = trace.writes.iter().find(names_older_list)?;
        let (list, (name, way)) = (write.after?, trace.locate(write)?);
        let ended = self.end_of_search(write.call)?;
        (trace.at(ended).get(name) == Some(list)).then_some(())?;
        self.undone_after(&write.at, list, ended, way)
    }

    /// `return [path]`: the list that was undone is among those that the search returns.
    fn returned_alias(&self) -> Option<Hint> {
        let trace = self.trace;
        let items = |call: usize| {
            let then = trace.at(trace.calls[call].ended);
            let list = trace.calls[call].returned.filter(|&it| then.shape(it) == Some(Shape::List));
            list.map_or(Vec::new(), |it| then.slots(it)).into_iter().map(|slot| slot.1)
        };
        let is_new = |call: usize| {
            trace.calls[call].returned.is_some_and(|it| !self.is_older_list(it, call))
        };
        let mut leaves =
            (0..trace.calls.len()).filter(|&it| !trace.calls[it].has_tried && is_new(it));
        let (call, list) = leaves
            .find_map(|call| Some((call, items(call).find(|&it| self.is_older_list(it, call))?)))?;
        items(trace.calls[call].root).any(|it| it == list).then_some(())?;
        self.undone_after(&trace.calls[call].exit?, list, self.end_of_search(call)?, String::new())
    }

    /// `yield path` is right if each result is used at once. The record does not show a caller that
    /// collects them, but the output does: it lists the path as it was left, and not the result.
    fn yielded_alias(&self) -> Option<Hint> {
        let trace = self.trace;
        let (at, list, _) = trace.yields.first()?;
        let ended = self.end_of_search(at.call?)?;
        let bare = |text: &str| text.replace([' ', '\n', '"', '\''], "");
        let [yielded, left] = [at.time, ended].map(|time| bare(&trace.at(time).show(*list)));
        let output = bare(&trace.output);
        (output.contains(&format!("[{left}")) && !output.contains(&yielded)).then_some(())?;
        self.undone_after(at, *list, ended, String::new())
    }

    fn is_older_list(&self, word: Word, call: usize) -> bool {
        let trace = self.trace;
        trace.memory.object(word).is_some_and(|it| it.first_seen < trace.calls[call].began)
            && trace.at(trace.calls[call].began).shape(word) == Some(Shape::List)
    }

    fn end_of_search(&self, call: usize) -> Option<Time> {
        Some(self.trace.calls[self.trace.calls[call].root].ended).filter(|&it| it != NEVER)
    }

    /// The hint for a list that is handed out, if an undo then changes it for good.
    fn undone_after(
        &self,
        at: &Occurrence,
        list: Word,
        ended: Time,
        holder: String,
    ) -> Option<Hint> {
        let trace = self.trace;
        let mut later = trace.writes_between(at.time, ended);
        let undo = later.find(|it| it.restores && it.place.object() == Some(list))?;
        let [then, undone, left] =
            [at.time, undo.at.time, ended].map(|time| trace.at(time).show(list));
        (then != left).then(|| hint("no-copy", at.line, undo.at.time, [holder, then, undone]))
    }
}
