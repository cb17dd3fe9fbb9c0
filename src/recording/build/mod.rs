mod findings;
mod labels;
mod solutions;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::findings::Finding;
use self::findings::Watched;
use super::outlet::{Outlet, survey};
use super::record::{Change, Entry, Place, Record, Site, parse};
use super::replay::{Moment, Node, Recording};
use super::variables::Binding;
use crate::search::Value;
use crate::timeline::Deadline;

/// The recorder stops far earlier. This bounds a forged record.
const MAX_DEPTH: usize = 1000;

/// Reads a [`Record`] into a [`Recording`], a slice at a time.
pub struct Builder {
    record: Rc<Record>,
    outlet: Outlet,
    /// A walk that only looks for one thing, such as a flood fill, leaves its marks on purpose.
    lists_results: bool,
    /// Whether the program appends its choices to a list.
    keeps_path: bool,
    made: Recording,
    time: u32,
    /// The time of the site before this one.
    last_site: u32,
    open: Vec<OpenCall>,
    entries: FxHashMap<Value, usize>,
    /// What has been stored, yielded or printed since the last site.
    outgoing: Option<String>,
    /// The latest result: its node, its line, and the text that it was read from.
    latest: Option<(usize, u32, String)>,
    is_latest_complete: bool,
    solution_step: usize,
    seen: FxHashSet<String>,
    /// Equal results are no fault if they go into a set, or come from the nodes of a linked tree.
    may_repeat: bool,
    exit_line: u32,
}

#[derive(Default)]
struct OpenCall {
    node: usize,
    /// The candidate of the pass under way, and its moment until it leads to a call.
    candidate: Option<Value>,
    untaken: Option<Moment>,
    /// The line that made the coming choice.
    chosen_on: Option<u32>,
    /// The step of an undo whose statements are still running, and whether one has run.
    undoing: Option<(usize, bool)>,
    changes: Vec<Watched>,
    /// A change that outlasted its call, and the step and value that show it.
    suspect: Option<(Watched, usize, u32)>,
    /// When the latest call since those changes came back.
    returned: Option<u32>,
}

impl Builder {
    /// Surveys the record, and is then ready to [`build`](Self::build).
    pub fn new(record: Record) -> Self {
        let (survey, record) = (survey(&record), Rc::new(record));
        let appends = || record.sites.iter().filter(|site| site.change == Change::Append);
        let mut builder = Self {
            record: record.clone(),
            outlet: survey.outlet,
            lists_results: survey.outlet != Outlet::Return
                || appends().any(|site| site.guard.is_some()),
            keeps_path: appends().any(|site| site.guard.is_none()),
            made: Recording::new(record.clone()),
            time: 0,
            last_site: 0,
            open: Vec::new(),
            entries: FxHashMap::default(),
            outgoing: None,
            latest: None,
            is_latest_complete: true,
            solution_step: 0,
            seen: FxHashSet::default(),
            may_repeat: record.sites.iter().any(|site| site.follows_links),
            exit_line: 0,
        };
        // Several searches, such as one from each square of a grid, hang from a root of their own.
        if survey.roots != 1 {
            builder.enter(None, 0);
        }
        builder
    }

    /// Reads on until the deadline, and returns whether it is done.
    pub fn build(&mut self, is_late: Deadline) -> bool {
        let record = self.record.clone();
        while (self.time as usize) < record.len() {
            if let Some(entry) = record.entry(self.time as usize) {
                self.read(entry, &record);
            }
            self.time += 1;
            if self.time.is_multiple_of(2048) && is_late() {
                return false;
            }
        }
        true
    }

    /// Closes the calls that an error or a limit left open.
    pub fn finish(mut self) -> Recording {
        self.close_result();
        self.made.last_step = self.made.moments.len() as u64;
        while !self.open.is_empty() {
            self.leave(0);
        }
        if let Some(last) = self.made.moments.last_mut() {
            last.time = self.time;
        }
        // Duplicates are often only the symptom of another finding.
        self.made.findings.sort_by_key(|finding| finding.kind == "duplicate-results");
        self.made
    }

    fn read(&mut self, entry: Entry, record: &Record) {
        let time = self.time;
        match entry {
            Entry::Print { text } => {
                self.made.print(time, record.text(text));
                if matches!(self.outlet, Outlet::Print(_)) {
                    self.outgoing.get_or_insert_default().push_str(record.text(text));
                }
            }
            Entry::Content { object, text } => self.made.heap.set(time, object, text),
            Entry::Enter { site, caller_line }
                if self.open.len() < MAX_DEPTH
                    && (self.made.nodes.is_empty() || !self.open.is_empty()) =>
            {
                let function = record.sites.iter().position(|other| std::ptr::eq(other, site));
                self.enter(function, caller_line);
            }
            _ if self.open.is_empty() => {}
            Entry::Enter { .. } => {}
            Entry::Leave => self.leave(self.exit_line),
            Entry::Value { name, text } => self.node().scope.bind(time, name, Binding::Value(text)),
            Entry::Object { name, object } => {
                self.node().scope.bind(time, name, Binding::Object(object))
            }
            Entry::Grew { name, item } if self.outlet == Outlet::Store(name) => {
                self.outgoing = Some(record.text(item).into())
            }
            Entry::Yield { item, is_innermost } if self.outlet == Outlet::Yield => {
                match &mut self.latest {
                    Some(latest) if !is_innermost && !self.is_latest_complete => {
                        latest.2 = record.text(item).into()
                    }
                    _ => self.outgoing = is_innermost.then(|| record.text(item).into()),
                }
            }
            Entry::Changed { name, text } if self.outlet == Outlet::Store(name) => {
                if let Some((_, line, before)) = self.latest.clone() {
                    let step = self.made.moments.len() + usize::from(self.top().undoing.is_none());
                    self.report(
                        "no-copy",
                        line,
                        step,
                        [record.text(name), &before, record.text(text)],
                    );
                }
            }
            Entry::At { site, value } => {
                self.at(site, value.map(|value| record.text(value)), record);
                self.last_site = time;
            }
            Entry::Grew { .. }
            | Entry::Shrank { .. }
            | Entry::Yield { .. }
            | Entry::Changed { .. } => {}
        }
    }

    fn at(&mut self, site: &Site, value: Option<&str>, record: &Record) {
        let now = Moment { line: site.line, time: self.time };
        self.look_for_result(site, value, now);
        match site.kind {
            Place::Enter => self.begin(now),
            Place::Pass | Place::Done => {
                self.end_pass();
                if site.kind == Place::Pass {
                    self.check_undone();
                    (self.top().candidate, self.top().untaken) = (value.map(parse), Some(now));
                } else {
                    self.top().changes.clear();
                }
            }
            Place::Skip => self.top().untaken.iter_mut().for_each(|moment| *moment = now),
            Place::After => self.statement(site, now, record),
            Place::Exit => {
                if self.top().candidate.is_none() && !site.in_loop {
                    self.check_undone();
                }
                self.exit_line = site.line;
            }
            Place::Yield | Place::Tick => {}
        }
    }

    fn statement(&mut self, site: &Site, now: Moment, record: &Record) {
        let begins_choice = matches!(site.change, Change::Append | Change::Add);
        match self.top().undoing {
            Some((step, has_run)) if site.change != Change::None && !begins_choice => {
                let line = if has_run { self.made.moments[step].line } else { site.line };
                self.made.moments[step] = Moment { line, ..now };
                self.top().undoing = Some((step, true));
            }
            _ if site.is_shared && site.guard.is_none() && site.change != Change::Count => {
                self.top().undoing = None;
                self.top().chosen_on.get_or_insert(site.line);
            }
            _ => {}
        }
        self.watch_change(site, record);
    }

    /// A pass that made no call was a rejection.
    fn end_pass(&mut self) {
        let top = self.top();
        let (candidate, untaken) = (top.candidate.take(), top.untaken.take());
        (top.undoing, top.chosen_on) = (None, None);
        if let Some(moment) = untaken {
            let label = self.entry(candidate.unwrap_or("·".into()));
            self.add_child(Node { label, is_rejected: true, ..Node::default() });
            self.made.moments.push(moment);
        }
    }

    fn enter(&mut self, function: Option<usize>, caller_line: u32) {
        self.close_result();
        let mut node = Node { function, ..Node::default() };
        if let Some(caller) = self.open.last_mut() {
            let line = caller.chosen_on.take().unwrap_or(caller_line);
            (caller.untaken, caller.undoing) = (None, None);
            let candidate = caller.candidate.clone();
            node.label = self.entry(candidate.unwrap_or("·".into()));
            self.made.moments.push(Moment { line, time: self.time });
        }
        if self.open.len() == 1 && self.node().function.is_none() {
            self.seen.clear();
        }
        let node = self.add_child(node);
        self.open.push(OpenCall { node, ..OpenCall::default() });
        self.made.moments.push(Moment { line: caller_line, time: self.time });
        self.made.nodes[node].caller_line = caller_line;
    }

    /// The arguments are now known. A call that no loop led to is named after how they differ.
    fn begin(&mut self, now: Moment) {
        if let Some(last) = self.made.moments.last_mut() {
            *last = now;
        }
        self.node().began = now.time;
        if let [.., caller, callee] = &self.open[..]
            && caller.candidate.as_ref().is_none_or(|candidate| *candidate == "·".into())
            && let Some(label) = self.difference(caller.node, callee.node, now.time)
        {
            self.node().label = self.entry(label);
        }
    }

    fn leave(&mut self, line: u32) {
        self.close_result();
        if line > 0 {
            self.end_pass();
        }
        self.report_unless_restored();
        let Some(call) = self.open.pop() else { return };
        self.made.total(call.node);
        self.made.moments.push(Moment { line, time: self.time });
        if let Some(caller) = self.open.last_mut() {
            caller.undoing = Some((self.made.moments.len(), false));
            caller.returned = Some(self.time);
            self.made
                .moments
                .push(Moment { line: self.made.nodes[call.node].caller_line, time: self.time });
        }
    }

    fn add_child(&mut self, node: Node) -> usize {
        let index = self.made.nodes.len();
        self.made.nodes.push(node);
        if let Some(parent) = self.open.last() {
            self.made.nodes[parent.node].children.push(index);
        }
        index
    }

    fn entry(&mut self, value: Value) -> usize {
        *self.entries.entry(value).or_insert_with_key(|value| {
            self.made.values.push(value.clone());
            self.made.values.len() - 1
        })
    }

    fn top(&mut self) -> &mut OpenCall {
        self.open.last_mut().expect("entries outside any call are passed over")
    }

    fn node(&mut self) -> &mut Node {
        let node = self.top().node;
        &mut self.made.nodes[node]
    }
}
