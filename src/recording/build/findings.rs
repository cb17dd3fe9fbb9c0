//! Bugs that a record shows. A false alarm misleads a student, so each rule keeps quiet in doubt.

use serde::Serialize;

use super::Builder;
use crate::recording::outlet::Outlet;
use crate::recording::record::{Change, Record, Site};
use crate::search::Value;

/// A likely bug, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Finding {
    /// `no-undo`, `no-copy` or `duplicate-results`.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = r#""no-undo" | "no-copy" | "duplicate-results""#)
    )]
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
    is_changed_elsewhere: bool,
}

impl Builder {
    pub(super) fn watch_change(&mut self, site: &Site, record: &Record) {
        if !needs_undo(site, record, self.lists_results) || self.outlet.is_store(&site.name, record)
        {
            return;
        }
        let name = self.node().scope.names().find(|&name| record.text(name) == site.name);
        if let Some(name) = name
            && let Some(before) = self.content(name, self.last_site)
            && self.content(name, self.time) != Some(before)
        {
            let &Site { line, change, is_changed_elsewhere, .. } = site;
            self.top().changes.push(Watched { line, change, name, before, is_changed_elsewhere });
            self.top().returned = None;
        }
    }

    pub(super) fn check_undone(&mut self) {
        let changes = std::mem::take(&mut self.top().changes);
        let Some(returned) = self.top().returned else { return };
        for watched in changes {
            let Some(after) = self.content(watched.name, self.time) else { continue };
            // A slot may be cleared to another blank than it began with, such as `False` for `0`.
            let is_cleared = watched.change == Change::Mark
                && self.content(watched.name, returned) != Some(after);
            if after != watched.before && !is_cleared {
                let step = self.made.moments.len();
                self.top().suspect.get_or_insert((watched, step, after));
            }
        }
    }

    /// As a call ends: a loop may pile changes up on purpose, and take them all back after it.
    pub(super) fn report_unless_restored(&mut self) {
        let Some((watched, step, after)) = self.top().suspect.take() else { return };
        let Watched { line, name, before, is_changed_elsewhere, .. } = watched;
        if !is_changed_elsewhere || self.content(name, self.time) != Some(before) {
            let record = self.record.clone();
            self.report("no-undo", line, step, [name, before, after].map(|text| record.text(text)));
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
        if is_comparable && is_whole && !self.may_repeat && !self.seen.insert(text.into()) {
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

    /// The text of what a name of the current call stands for.
    fn content(&mut self, name: u32, time: u32) -> Option<u32> {
        let binding = self.node().scope.get(name, time)?;
        self.made.heap.text(binding, time)
    }
}

/// Whether the change at this site is one that a correct search would take back.
fn needs_undo(site: &Site, record: &Record, lists_results: bool) -> bool {
    let is_state = site.is_shared && record.is_read(&site.name) && site.guard.is_none();
    is_state
        && !site.is_changed_earlier_in_loop
        && match site.change {
            Change::Append if site.in_loop => {
                lists_results && site.varies_by_pass && !(site.over_neighbors && site.is_compound)
            }
            Change::Append => lists_results && !site.is_changed_elsewhere,
            Change::Add => {
                lists_results && site.by_candidate && !site.is_compound && !site.over_neighbors
            }
            // A slot that does not depend on the candidate is overwritten by the next one.
            Change::Mark => {
                site.by_candidate && !site.over_neighbors && (lists_results || site.by_parameter)
            }
            // Unless the search looks for blanks, the next candidate just overwrites the slot.
            Change::Fill => {
                site.stores_candidate
                    && site.is_tested_for_blanks
                    && !site.by_candidate
                    && !site.is_changed_elsewhere
            }
            // A shared total may be a counter. A parameter is this call's part of the path.
            Change::Accumulate => {
                lists_results
                    && site.is_parameter
                    && site.varies_by_pass
                    && !site.is_changed_elsewhere
            }
            Change::Swap => site.by_candidate && lists_results && !site.is_changed_elsewhere,
            _ => false,
        }
}
