use std::rc::Rc;

use super::build::Finding;
use super::record::Record;
use super::variables::{Heap, Scope};
use crate::scene::{End, Illustrated, Picture, Scene, State, Tiles, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Totals, Value};
use crate::timeline::Shortcuts;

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
}

/// A [`Recording`] as a problem. A choice is the number of a node.
#[derive(Clone)]
pub struct Replay(pub Rc<Recording>);

impl Replay {
    fn node(&self, path: Path<usize>) -> &Node {
        &self.0.nodes[path.came_by().unwrap_or(0)]
    }
}

impl Problem for Replay {
    type Choice = usize;

    fn is_solution(&self, path: Path<usize>) -> bool {
        self.node(path).result.is_some()
    }

    fn choices(&self, path: Path<usize>) -> impl IntoIterator<Item = usize> {
        self.node(path).children.iter().copied()
    }

    fn check(&self, _: Path<usize>, node: usize) -> Result<(), Reason> {
        if self.0.nodes[node].is_rejected { Err(Reason::new("no-call")) } else { Ok(()) }
    }
}

impl Report for Replay {
    const RETURNS_AT_SOLUTION: bool = false;

    fn value(&self, node: usize) -> Value {
        self.0.values[self.0.nodes[node].label].clone()
    }

    fn result(&self, path: Path<usize>) -> Vec<Value> {
        match &self.node(path).result {
            Some(result) => result.iter().map(|&value| self.0.values[value].clone()).collect(),
            None => path.iter().map(|&node| self.value(node)).collect(),
        }
    }
}

impl Shortcuts for Replay {
    fn count(&self, path: Path<usize>) -> Option<Totals> {
        Some(self.node(path).totals)
    }
}

impl Illustrated for Replay {
    fn scene(&self, path: Path<usize>) -> Scene {
        let picture = Picture::Tiles(Tiles::of_path(path.iter().map(|&node| self.value(node))));
        Scene::new(picture, End { test: "", now: self.0.condition.clone() })
    }

    /// They depend on the step, so [`amend`](Self::amend) fills them in.
    fn locals(&self, _: Path<usize>, _: Option<usize>) -> Vec<Variable> {
        Vec::new()
    }

    fn amend(&self, path: Path<usize>, state: &mut State) {
        let recording = &self.0;
        let moment =
            (state.step as usize).checked_sub(1).and_then(|index| recording.moments.get(index));
        let Moment { line, time } = moment.copied().unwrap_or_default();
        for (frame, &node) in state.stack.iter_mut().zip([0].iter().chain(&*path)) {
            let (own, shared): (Vec<_>, Vec<_>) =
                recording.variables(node, time).into_iter().partition(|it| it.0);
            let named = |list: Vec<(bool, &str, &str)>| {
                list.into_iter().map(|(_, name, text)| variable(name, text)).collect()
            };
            frame.variables = named(own);
            if !shared.is_empty() {
                state.memory = named(shared);
            }
        }
        let prints = recording.printed.partition_point(|print| print.0 <= time && moment.is_some());
        let printed = recording.printed[..prints].last().map_or(0, |print| print.1);
        (state.line, state.output) = (Some(line), Some(recording.output[..printed].into()));
    }
}
