use std::rc::Rc;

use super::build::Finding;
use super::record::Record;
use super::variables::{Heap, Scope};
use crate::scene::{End, Illustrated, Picture, Scene, State, Variable, variable};
use crate::search::{Call, Choice, Problem, Reason, Rule, Search, Totals, Value};

const NO_CALL: &Rule = &Rule { kind: "no-call", facts: &[] };

/// A program's decision tree, and what the program looked like at each step.
#[derive(Default)]
pub struct Recording {
    /// The likely bugs, in the order that they showed.
    pub findings: Vec<Finding>,
    /// The last step that really happened. After an error, the rest only close the open calls.
    pub last_step: u64,
    record: Rc<Record>,
    pub(super) nodes: Vec<Node>,
    pub(super) values: Vec<Value>,
    /// One for each step, from step 1.
    pub(super) moments: Vec<Moment>,
    pub(super) heap: Heap,
    /// The test of the `if` under which results are found.
    pub(super) condition: String,
    output: String,
    /// The length of the output after each print, with its time.
    printed: Vec<(u32, usize)>,
}

#[derive(Default)]
pub(super) struct Node {
    pub label: usize,
    pub is_rejected: bool,
    pub children: Vec<usize>,
    pub result: Option<Vec<usize>>,
    pub totals: Totals,
    /// The site where its function begins; none for a call that the program did not make.
    pub function: Option<usize>,
    pub caller_line: u32,
    /// The time at which its arguments were known.
    pub began: u32,
    pub scope: Scope,
}

/// A line of the program, and a position in the log.
#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    pub line: u32,
    pub time: u32,
}

impl Recording {
    pub(super) fn new(record: Rc<Record>) -> Self {
        Self { record, ..Self::default() }
    }

    pub(super) fn print(&mut self, time: u32, text: &str) {
        self.output += text;
        self.printed.push((time, self.output.len()));
    }

    /// Sums up a call that has returned.
    pub(super) fn total(&mut self, node: usize) {
        let Node { children, result, .. } = &self.nodes[node];
        let (mut below, mut rejects) = (Totals::default(), 0);
        for child in children.iter().map(|&child| &self.nodes[child]) {
            below = below + child.totals;
            rejects += u64::from(child.is_rejected);
        }
        let solutions = below.solutions + u64::from(result.is_some());
        self.nodes[node].totals =
            Totals::of_subtree(below.calls + 1, below.rejects + rejects, solutions);
    }

    /// Each variable that a call sees: whether it is its own, its name, and how it prints.
    pub(super) fn variables(&self, node: usize, time: u32) -> Vec<(bool, &str, &str)> {
        let Node { function, scope, .. } = &self.nodes[node];
        let Some(site) = function.map(|site| &self.record.sites[site]) else { return Vec::new() };
        let describe = |name| {
            let (binding, name) = (scope.get(name, time)?, self.record.text(name));
            let is_own = site.parameters.iter().chain(&site.locals).any(|own| own == name);
            Some((is_own, name, self.record.text(self.heap.text(binding, time)?)))
        };
        scope.names().filter_map(describe).collect()
    }

    /// The state of a [`Replay`] of this recording, with the line and the output so far.
    pub fn state(&self, search: &Search<dyn Illustrated>) -> (State, u32, &str) {
        let mut state = search.state();
        let moment = (state.step as usize).checked_sub(1).and_then(|index| self.moments.get(index));
        let Moment { line, time } = moment.copied().unwrap_or_default();
        for (shown, frame) in state.stack.iter_mut().zip(&search.frames) {
            let (own, shared): (Vec<_>, Vec<_>) =
                self.variables(frame.argument, time).into_iter().partition(|it| it.0);
            let named = |list: Vec<(bool, &str, &str)>| {
                list.into_iter().map(|(_, name, text)| variable(name, text)).collect()
            };
            shown.variables = named(own);
            if !shared.is_empty() {
                state.memory = named(shared);
            }
        }
        let prints = &self.printed
            [..self.printed.partition_point(|print| print.0 <= time && moment.is_some())];
        (state, line, &self.output[..prints.last().map_or(0, |print| print.1)])
    }
}

/// A [`Recording`] as a problem. A choice, and so a call's argument, is a node.
#[derive(Clone)]
pub struct Replay(pub Rc<Recording>);

impl Problem for Replay {
    fn is_solution(&self, call: Call) -> bool {
        self.0.nodes[call.argument].result.is_some()
    }

    fn returns_after_solution(&self) -> bool {
        false
    }

    fn choices(&self, call: Call, list: &mut Vec<Choice>) {
        list.extend(&self.0.nodes[call.argument].children);
    }

    fn check(&self, _: Call, node: Choice, _: &mut u32) -> Result<(), Reason> {
        if self.0.nodes[node].is_rejected { Err(NO_CALL.broken(0, 0)) } else { Ok(()) }
    }

    fn choose(&mut self, _: Call, node: Choice) -> usize {
        node
    }

    fn entry(&self, node: Choice) -> usize {
        self.0.nodes[node].label
    }

    fn value(&self, entry: usize) -> Value {
        self.0.values[entry].clone()
    }

    fn result(&self, call: Call) -> Vec<usize> {
        self.0.nodes[call.argument].result.clone().unwrap_or_else(|| call.path.to_vec())
    }

    fn count(&self, call: Call) -> Option<Totals> {
        Some(self.0.nodes[call.argument].totals)
    }
}

impl Illustrated for Replay {
    fn scene(&self, call: Call) -> Scene {
        let path = call.path.iter().map(|&entry| self.value(entry)).collect();
        Scene {
            picture: Picture::Path { path },
            end: End { test: "", now: self.0.condition.clone() },
            memory: Vec::new(),
        }
    }

    /// They depend on the step, so [`Recording::state`] fills them in.
    fn variables(&self, _: Call, _: Option<Choice>) -> Vec<Variable> {
        Vec::new()
    }

    fn inputs(&self) -> Vec<Variable> {
        Vec::new()
    }
}
