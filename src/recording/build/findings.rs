//! Bugs that a record shows. A false alarm misleads a student, so each rule keeps quiet in doubt.

use serde::Serialize;

use super::Builder;
use crate::recording::outlet::Outlet;
use crate::recording::record::{Change, Record, Site};
use crate::recording::variables::Binding;
use crate::search::Value;

/// A likely bug, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// `no-undo`, `no-copy` or `duplicate-results`.
    pub kind: &'static str,
    /// The line to look at.
    pub line: u32,
    /// The step that shows it.
    pub step: u64,
    /// The variable; empty for a duplicate.
    pub name: String,
    /// Its value before, or the result that came twice.
    pub before: String,
    /// Its value at that step.
    pub after: String,
}

/// A change that ought to be undone.
pub(super) struct Watched {
    line: u32,
    change: Change,
    name: u32,
    before: u32,
}

impl Builder {
    pub(super) fn watch_change(&mut self, site: &Site, record: &Record) {
        if needs_undo(site, record, self.outlet)
            && let Some(&(name, _)) =
                self.top().objects.iter().find(|known| record.text(known.0) == site.name)
            && let Some(before) = self.content(name, self.last_site)
            && self.content(name, self.time) != Some(before)
        {
            self.top().changes.push(Watched { line: site.line, change: site.change, name, before });
            self.top().returned = None;
        }
    }

    pub(super) fn check_undone(&mut self, record: &Record) {
        let changes = std::mem::take(&mut self.top().changes);
        let Some(returned) = self.top().returned else { return };
        for Watched { line, change, name, before } in changes {
            let Some(after) = self.content(name, self.time) else { continue };
            // A slot may be cleared to another blank than it began with, such as `False` for `0`.
            let is_cleared = change == Change::Mark && self.content(name, returned) != Some(after);
            if after != before && !is_cleared {
                let evidence = [name, before, after].map(|text| record.text(text));
                self.report("no-undo", line, self.made.moments.len(), evidence);
            }
        }
    }

    pub(super) fn check_duplicate(&mut self, result: &Value, text: &str, line: u32) {
        let is_stored =
            matches!(self.outlet, Outlet::Store(name) if !self.record.is_made_distinct(name));
        let is_comparable = match result {
            Value::List(_) => is_stored || matches!(self.outlet, Outlet::Yield | Outlet::Print(_)),
            Value::Text(_) => is_stored || self.outlet == Outlet::Yield,
            _ => false,
        };
        let is_whole = !text.contains('…');
        if is_comparable && is_whole && !self.is_distinct && !self.seen.insert(text.into()) {
            self.report("duplicate-results", line, self.solution_step, ["", text.trim(), ""]);
        }
    }

    /// Keeps the first finding of each kind.
    pub(super) fn report(
        &mut self,
        kind: &'static str,
        line: u32,
        step: usize,
        evidence: [&str; 3],
    ) {
        if self.made.findings.iter().all(|finding| finding.kind != kind) {
            let [name, before, after] = evidence.map(String::from);
            self.made.findings.push(Finding { kind, line, step: step as u64, name, before, after });
        }
    }

    /// The text of the container that a name of the current call stands for.
    fn content(&mut self, name: u32, time: u32) -> Option<u32> {
        let &(_, object) = self.top().objects.iter().find(|known| known.0 == name)?;
        self.made.heap.text(Binding::Object(object), time)
    }
}

/// Whether the change at this site is one that a correct search would take back.
fn needs_undo(site: &Site, record: &Record, outlet: Outlet) -> bool {
    let is_store = matches!(outlet, Outlet::Store(name) if record.text(name) == site.name);
    // A walk that only looks for one thing, such as a flood fill, leaves its marks on purpose.
    let lists_results = outlet != Outlet::Return
        || record.sites.iter().any(|it| it.guard.is_some() && it.change == Change::Append);
    let is_state =
        site.is_shared && record.is_read(&site.name) && site.guard.is_none() && !is_store;
    is_state
        && !site.is_changed_earlier_in_loop
        && match site.change {
            Change::Append if site.in_loop => {
                lists_results && !(site.over_neighbors && site.is_compound)
            }
            Change::Append => lists_results && !site.is_changed_elsewhere,
            Change::Add => {
                lists_results && site.by_candidate && !site.is_compound && !site.over_neighbors
            }
            // A slot that does not depend on the candidate is overwritten by the next one.
            Change::Mark => {
                site.by_candidate && !site.over_neighbors && (lists_results || site.by_parameter)
            }
            Change::Swap => site.by_candidate && lists_results && !site.is_changed_elsewhere,
            _ => false,
        }
}
