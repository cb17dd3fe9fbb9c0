//! Builds the tree of calls, passes and results, and gives each step its line and its time.

use crate::recording::infer::Results;
use crate::recording::trace::{NEVER, Pass, Time, Trace};
use backtrack_viz::search::Totals;
use backtrack_viz::timeline::Deadline;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Call(usize),
    /// A pass that made no call: a rejection.
    Pass(usize),
    /// A call that the evaluation with this index held back: a rejection too.
    HeldBack(usize),
    /// A result that is found after its call has tried a candidate. It gets a call node of its own.
    LateResult(Option<usize>),
    /// The root of several searches, such as one from each square of a grid.
    Program,
}

impl Role {
    pub fn is_rejection(self) -> bool {
        matches!(self, Self::Pass(_) | Self::HeldBack(_))
    }
}

/// Nodes are stored in the order that the search meets them.
pub struct Node {
    pub role: Role,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    pub solution: Option<usize>,
    /// `None` if the call never returned.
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
pub struct CallTree {
    pub nodes: Vec<Node>,
    /// One for each step, from step 1.
    pub moments: Vec<Moment>,
    /// The steps at which a node begins that is drawn as a call, though the program made none.
    pub stand_ins: Vec<usize>,
}

impl CallTree {
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        let within = move |child: usize| Some(child).filter(|&it| it < self.nodes[node].end);
        std::iter::successors(within(node + 1), move |&child| within(self.nodes[child].end))
    }

    /// The path from the root to this node, without the root.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&it| Some(self.nodes[it].parent));
        let mut way: Vec<usize> = upwards.take_while(|&it| it != 0).collect();
        way.reverse();
        way
    }

    /// Drops everything from `time` on. The calls that are open at that time must never return.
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
        (self.moments.partition_point(|moment| moment.time < time) + 1).min(self.moments.len())
            as u64
    }
}

/// The builder's position, kept between slices of work.
#[derive(Default)]
pub struct Progress {
    /// The nodes of the open calls, each with the counts at its start.
    open: Vec<(usize, Totals)>,
    counts: Totals,
    /// The indexes of the next call, pass, held-back call and solution to add.
    call: usize,
    pass: usize,
    held_back: usize,
    solution: usize,
}

pub struct Builder<'a> {
    pub trace: &'a Trace,
    pub results: &'a Results,
    pub held_back: &'a [usize],
    pub call_tree: &'a mut CallTree,
    pub next: &'a mut Progress,
}

impl Builder<'_> {
    /// Builds on until the deadline, and returns whether it is done.
    pub fn build(&mut self, is_late: Deadline) -> bool {
        if self.call_tree.nodes.is_empty() && self.trace.roots().count() == 1 {
            self.enter(0);
        } else if self.call_tree.nodes.is_empty() {
            let root = self.open(Role::Program, 0);
            self.step(root, 0, self.trace.calls.first().map_or(0, |it| it.began - 1));
            self.call_tree.stand_ins.push(1);
            self.next.open.push((root, Totals::default()));
        }
        while let Some(&(node, before)) = self.next.open.last() {
            self.advance(node, before);
            if self.call_tree.moments.len().is_multiple_of(512) && is_late() {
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
        let held_back =
            self.held_back.get(self.next.held_back).map_or(NEVER, |&it| trace.evaluations[it].time);
        let own = if let Role::Call(index) = self.call_tree.nodes[node].role {
            Some(index)
        } else {
            None
        };
        match call.min(pass).min(solution).min(held_back) {
            next if next >= own.map_or(NEVER, |it| trace.calls[it].ended) => {
                self.leave(node, own, before)
            }
            next if next == call => self.enter(node),
            next if next == solution => self.visit_solution(node),
            next if next == held_back => self.visit_held_back(node),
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
        let node = self.call_tree.nodes.len();
        self.call_tree.nodes.push(Node {
            role,
            parent,
            end: node + 1,
            solution: None,
            totals: None,
        });
        node
    }

    fn step(&mut self, node: usize, line: u32, time: Time) {
        let time = time.max(self.call_tree.moments.last().map_or(0, |it| it.time));
        self.call_tree.moments.push(Moment { node: node as u32, line, time });
    }

    /// Ends a call, which returned if there is an `exit`. `before` is the counts as it began.
    fn close(&mut self, node: usize, exit: Option<(u32, Time)>, before: Totals) {
        let Totals { calls, rejects, solutions, .. } = self.next.counts - before;
        self.next.counts.calls += 1;
        self.call_tree.nodes[node].end = self.call_tree.nodes.len();
        if let Some((line, time)) = exit {
            self.call_tree.nodes[node].totals =
                Some(Totals::of_subtree(calls + 1, rejects, solutions));
            self.step(node, line, time);
        }
    }

    fn record(&mut self, node: usize) {
        let at = self.results.solutions[self.next.solution].at;
        self.call_tree.nodes[node].solution = Some(self.next.solution);
        self.step(node, at.line, at.time);
        self.next.solution += 1;
        self.next.counts.solutions += 1;
    }

    /// Adds the undo step. It shows the caller after its last write that restores something.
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
        let is_first = parent + 1 == self.call_tree.nodes.len()
            && self.call_tree.nodes[parent].solution.is_none();
        if is_first && (at.pass.is_none() || solution.bearer(self.trace).is_some()) {
            return self.record(parent);
        }
        if at.pass == Some(self.next.pass) {
            self.next.pass += 1;
        }
        let (node, line, before) =
            (self.open(Role::LateResult(at.pass), parent), at.line, self.next.counts);
        (0..2).for_each(|_| self.step(node, line, at.time - 1));
        self.call_tree.stand_ins.push(self.call_tree.moments.len());
        self.record(node);
        self.close(node, Some((line, at.time)), before);
        self.step(node, line, at.time);
    }

    fn visit_held_back(&mut self, parent: usize) {
        let index = self.held_back[self.next.held_back];
        let (evaluation, node) =
            (&self.trace.evaluations[index], self.open(Role::HeldBack(index), parent));
        self.step(node, self.trace.site(evaluation.test.site).line, evaluation.time);
        self.next.held_back += 1;
        self.next.counts.rejects += 1;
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
