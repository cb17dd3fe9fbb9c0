//! Arranges calls, passes and results as nodes, and gives each step its line and its time.

use crate::recording::infer::Results;
use crate::recording::trace::{NEVER, Pass, Time, Trace};
use backtrack_viz::search::Totals;
use backtrack_viz::timeline::Deadline;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Call(usize),
    /// A pass that made no call: a rejection.
    Pass(usize),
    /// A result that comes after its call's first candidate gets a call of its own to happen in.
    Find(Option<usize>),
    /// The root of several searches, such as one from each square of a grid.
    Program,
}

/// Nodes are stored in the order that the search meets them.
pub struct Node {
    pub role: Role,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    pub solution: Option<usize>,
    /// `None` if the program never came back from it.
    pub totals: Option<Totals>,
}

/// What a step shows: the node that it is about, a line, and the state at a time.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub node: u32,
    pub line: u32,
    pub time: Time,
}

#[derive(Default)]
pub struct Outline {
    pub nodes: Vec<Node>,
    /// One for each step, from step 1.
    pub moments: Vec<Moment>,
}

impl Outline {
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| Some(child).filter(|&it| it < self.nodes[node].end);
        std::iter::successors(within(node + 1), move |&child| within(self.nodes[child].end))
    }

    /// The nodes from below the root down to this one.
    pub fn way_to(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&it| Some(self.nodes[it].parent));
        let mut way: Vec<usize> = upwards.take_while(|&it| it != 0).collect();
        way.reverse();
        way
    }

    /// Drops all that happens from a time on. The calls that are open then must be open for good.
    pub fn end_before(&mut self, time: Time) {
        self.moments.truncate(self.moments.partition_point(|moment| moment.time < time));
        let kept = self.moments.iter().map(|moment| moment.node as usize + 1).max().unwrap_or(1);
        self.nodes.truncate(kept);
        for node in &mut self.nodes {
            node.end = node.end.min(kept);
        }
    }

    /// The first step that shows the state at a time.
    pub fn step_at(&self, time: Time) -> u64 {
        (self.moments.partition_point(|it| it.time < time) + 1).min(self.moments.len()) as u64
    }
}

/// How far the arranging has come.
#[derive(Default)]
pub struct Progress {
    /// The nodes of the calls in progress, each with the counts as it began.
    open: Vec<(usize, Totals)>,
    counts: Totals,
    /// The next of each that has not been placed.
    call: usize,
    pass: usize,
    solution: usize,
}

pub struct Builder<'a> {
    pub trace: &'a Trace,
    pub results: &'a Results,
    pub outline: &'a mut Outline,
    pub next: &'a mut Progress,
}

impl Builder<'_> {
    /// Builds on until the deadline, and returns whether it is done.
    pub fn build(&mut self, is_late: Deadline) -> bool {
        if self.outline.nodes.is_empty() && self.trace.roots().count() == 1 {
            self.enter(0);
        } else if self.outline.nodes.is_empty() {
            let root = self.open(Role::Program, 0);
            self.step(root, 0, self.trace.calls.first().map_or(0, |it| it.began - 1));
            self.next.open.push((root, Totals::default()));
        }
        while let Some(&(node, before)) = self.next.open.last() {
            self.advance(node, before);
            if self.outline.moments.len().is_multiple_of(512) && is_late() {
                return false;
            }
        }
        true
    }

    /// Places the next thing that happens in the innermost open call, or ends that call.
    fn advance(&mut self, node: usize, before: Totals) {
        let trace = self.trace;
        let is_rejection = |it: &Pass| it.is_candidate && it.calls == 0 && it.ended != NEVER;
        self.next.pass +=
            trace.passes[self.next.pass..].iter().take_while(|it| !is_rejection(it)).count();
        let call = trace.calls.get(self.next.call).map_or(NEVER, |it| it.began);
        // A pass is only known to be a rejection once it is over.
        let pass = trace.passes.get(self.next.pass).map_or(NEVER, |it| it.ended - 1);
        let solution = self.results.solutions.get(self.next.solution).map_or(NEVER, |it| {
            it.bearer(trace).map_or(it.at.time, |call| trace.calls[call].began)
        });
        let own =
            if let Role::Call(index) = self.outline.nodes[node].role { Some(index) } else { None };
        match call.min(pass).min(solution) {
            next if next >= own.map_or(NEVER, |it| trace.calls[it].ended) => {
                self.leave(node, own, before)
            }
            next if next == call => self.enter(node),
            next if next == solution => self.visit_solution(node),
            _ => self.visit_rejection(node),
        }
    }

    fn enter(&mut self, parent: usize) {
        let (trace, index) = (self.trace, self.next.call);
        let (call, node) = (&trace.calls[index], self.open(Role::Call(index), parent));
        self.next.call += 1;
        self.next.open.push((node, self.next.counts));
        if node > 0 {
            let first = trace.preparations(index).next();
            self.step(
                node,
                first.map_or(trace.site(call.site).line, |it| it.at.line),
                call.began - 1,
            );
        }
        self.step(node, trace.record.functions[call.function].line, call.began);
    }

    /// `call` is `None` for the root of several searches.
    fn leave(&mut self, node: usize, call: Option<usize>, before: Totals) {
        let calls = &self.trace.calls;
        let exit = match call {
            Some(call) => calls[call].exit.map(|it| (it.line, it.time - 1)),
            None => self.trace.roots().all(|it| calls[it].ended != NEVER).then_some((0, NEVER - 1)),
        };
        self.next.open.pop();
        self.close(node, exit, before);
        if let Some(call) = call.filter(|_| node > 0 && exit.is_some()) {
            self.undo(node, call);
        }
    }

    fn open(&mut self, role: Role, parent: usize) -> usize {
        let node = self.outline.nodes.len();
        self.outline.nodes.push(Node { role, parent, end: node + 1, solution: None, totals: None });
        node
    }

    fn step(&mut self, node: usize, line: u32, time: Time) {
        let time = time.max(self.outline.moments.last().map_or(0, |it| it.time));
        self.outline.moments.push(Moment { node: node as u32, line, time });
    }

    /// Ends a call, which returned if there is an `exit`. `before` is the counts as it began.
    fn close(&mut self, node: usize, exit: Option<(u32, Time)>, before: Totals) {
        let Totals { calls, rejects, solutions, .. } = self.next.counts - before;
        self.next.counts.calls += 1;
        self.outline.nodes[node].end = self.outline.nodes.len();
        if let Some((line, time)) = exit {
            self.outline.nodes[node].totals =
                Some(Totals::of_subtree(calls + 1, rejects, solutions));
            self.step(node, line, time);
        }
    }

    fn record(&mut self, node: usize) {
        let at = self.results.solutions[self.next.solution].at;
        self.outline.nodes[node].solution = Some(self.next.solution);
        self.step(node, at.line, at.time);
        self.next.solution += 1;
        self.next.counts.solutions += 1;
    }

    /// The undo shows the caller once it has taken back what it takes back.
    fn undo(&mut self, node: usize, index: usize) {
        let (trace, call) = (self.trace, &self.trace.calls[index]);
        let next_call = trace.calls.get(call.end).map_or(NEVER, |it| it.began);
        let next_pass = call.pass.map_or(NEVER, |it| trace.passes[it].ended);
        let after = trace.writes_between(call.ended, next_call.min(next_pass));
        let mut undoing =
            after.take_while(|it| Some(it.call) == call.parent).filter(|it| it.restores);
        let first = undoing.next();
        let time = undoing.last().or(first).map_or(call.ended, |it| it.at.time);
        self.step(node, trace.site(first.map_or(call.site, |it| it.at.site)).line, time);
    }

    fn visit_solution(&mut self, parent: usize) {
        let solution = &self.results.solutions[self.next.solution];
        let at = solution.at;
        let is_first =
            parent + 1 == self.outline.nodes.len() && self.outline.nodes[parent].solution.is_none();
        if is_first && (at.pass.is_none() || solution.bearer(self.trace).is_some()) {
            return self.record(parent);
        }
        if at.pass == Some(self.next.pass) {
            self.next.pass += 1;
        }
        let (node, line, before) =
            (self.open(Role::Find(at.pass), parent), at.line, self.next.counts);
        (0..2).for_each(|_| self.step(node, line, at.time - 1));
        self.record(node);
        self.close(node, Some((line, at.time)), before);
        self.step(node, line, at.time);
    }

    fn visit_rejection(&mut self, parent: usize) {
        let pass = &self.trace.passes[self.next.pass];
        let node = self.open(Role::Pass(self.next.pass), parent);
        let site = pass.last_test.map_or(pass.site, |it| it.site);
        self.step(node, self.trace.site(site).line, pass.ended - 1);
        self.next.pass += 1;
        self.next.counts.rejects += 1;
    }
}
