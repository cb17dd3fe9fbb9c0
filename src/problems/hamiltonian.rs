//! Every cycle through all vertices of a graph, from its first vertex, once in each direction.

use std::rc::Rc;

use super::Entry;
use crate::parse::{self, Fault, Graph};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Value};
use crate::settings::Field;

const EDGES: Field = Field::text("edges", "A-B, A-C, A-D, B-C, C-D");

pub const ENTRY: Entry = Entry {
    name: "hamiltonian",
    fields: &[EDGES],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy, Mistake::NoReturn],
    presets: &[
        ("complete", "edges=A-B, A-C, A-D, A-E, B-C, B-D, B-E, C-D, C-E, D-E"),
        super::coloring::PETERSEN,
    ],
    twin: None,
    build: |settings| {
        let graph = Rc::new(settings.read(&EDGES, &parse::graph)?.value);
        if graph.vertices.len() < 3 {
            return Err(settings.blame(&EDGES, Fault::NoCycle));
        }
        Ok(Box::new(Hamiltonian { graph, visited: 0 }))
    },
};

const NO_EDGE: &Rule = &Rule { kind: "no-edge", facts: &["vertex"] };
const VISITED: &Rule = &Rule { kind: "visited", facts: &[] };

/// A call's argument is the vertex that it stands on.
#[derive(Clone)]
struct Hamiltonian {
    graph: Rc<Graph>,
    visited: u32,
}

impl Problem for Hamiltonian {
    fn is_solution(&self, call: Call) -> bool {
        call.path.len() + 1 == self.graph.vertices.len() && self.graph.joins(call.argument, 0)
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(1..self.graph.vertices.len());
    }

    fn check(&self, call: Call, vertex: Choice, cost: &mut u32) -> Result<(), Reason> {
        *cost += 1;
        if self.visited >> vertex & 1 == 1 {
            return Err(VISITED.broken(0, 0));
        }
        *cost += 1;
        if self.graph.joins(call.argument, vertex) {
            Ok(())
        } else {
            Err(NO_EDGE.broken(call.argument, 0))
        }
    }

    fn choose(&mut self, _: Call, vertex: Choice) -> usize {
        self.visited |= 1 << vertex;
        vertex
    }

    fn undo(&mut self, _: Call, vertex: Choice) {
        self.visited &= !(1 << vertex);
    }

    fn value(&self, vertex: usize) -> Value {
        self.graph.vertices[vertex].clone()
    }

    fn result(&self, call: Call) -> Vec<usize> {
        [&[0], call.path].concat()
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some(u128::from(self.visited) << 8 | call.argument as u128)
    }
}

impl Illustrated for Hamiltonian {
    fn scene(&self, call: Call) -> Scene {
        let (mut route, size) = (self.result(call), self.graph.vertices.len());
        let mut end = End::equal("len(path) == n and joined", route.len(), size);
        end.now += if self.graph.joins(call.argument, 0) { " and True" } else { " and False" };
        if self.is_solution(call) {
            route.push(0);
        }
        Scene { picture: Picture::graph(&self.graph, Vec::new(), route), end, memory: Vec::new() }
    }

    fn variables(&self, call: Call, vertex: Option<Choice>) -> Vec<Variable> {
        let mut variables = vec![variable("here", self.value(call.argument))];
        variables.extend(vertex.map(|vertex| variable("vertex", self.value(vertex))));
        variables
    }

    fn inputs(&self) -> Vec<Variable> {
        super::graph_inputs(&self.graph)
    }

    fn culprit(&self, _: Call, reason: Reason) -> Option<usize> {
        reason.fact("vertex")
    }
}
