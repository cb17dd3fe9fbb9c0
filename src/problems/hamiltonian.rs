//! Every cycle through all vertices of a graph, from its first vertex, once in each direction.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_RETURN, NO_UNDO};
use super::graph::DrawnGraph;
use super::{Entry, Inputs, Instance, graph, members};
use crate::parse::{Error, Fault, Field, Form};
use crate::scene::{
    CutMark, EdgeText, EndCondition, Illustrated, Portrait, Scene, StateForm, Subproblem, Term,
    Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts};

const EDGES: Field = Field::new("edges", "A-B, A-C, A-D, B-C, C-D", Form::Edges);

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RETURN],
    presets: &[
        ("complete", "edges=A-B, A-C, A-D, A-E, B-C, B-D, B-E, C-D, C-E, D-E"),
        graph::PETERSEN,
    ],
    ..Entry::new("hamiltonian", &[EDGES], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let graph = graph::unweighted(inputs, &EDGES)?;
    if graph.vertices.len() < 3 {
        let fault = Fault::unsuitable("no-cycle", "a cycle needs at least 3 vertices", []);
        return Err(inputs.refuse(&EDGES, fault));
    }
    let variables = graph::variables(&graph);
    Ok(Instance::new(Hamiltonian::on(graph), variables))
}

/// A position among the graph's vertices.
pub type Vertex = usize;

pub const START: Vertex = 0;

#[derive(Clone)]
pub struct Hamiltonian {
    graph: Rc<DrawnGraph>,
    /// A bit for each vertex on the path.
    pub visited: u32,
}

/// The last vertex of the path.
#[inline(always)]
pub fn here(path: Path<Vertex>) -> Vertex {
    path.last_choice().unwrap_or(START)
}

impl Hamiltonian {
    pub fn on(graph: Rc<DrawnGraph>) -> Self {
        Self { graph, visited: 0 }
    }

    fn has_visited(&self, vertex: Vertex) -> bool {
        self.visited >> vertex & 1 == 1
    }
}

impl Problem for Hamiltonian {
    type Choice = Vertex;

    #[inline(always)]
    fn is_solution(&self, path: Path<Vertex>) -> bool {
        path.len() + 1 == self.graph.vertices.len() && self.graph.joins(here(path), START)
    }

    fn choices(&self, _: Path<Vertex>) -> impl IntoIterator<Item = Vertex> {
        1..self.graph.vertices.len()
    }

    fn check(&self, path: Path<Vertex>, vertex: Vertex) -> Result<(), Reason> {
        if self.has_visited(vertex) {
            return Err(Reason::new("visited"));
        }
        if !self.graph.joins(here(path), vertex) {
            return Err(Reason::with("no-edge", [("vertex", here(path))]));
        }
        Ok(())
    }

    #[inline(always)]
    fn choose(&mut self, _: Path<Vertex>, vertex: Vertex) {
        self.visited |= 1 << vertex;
    }

    #[inline(always)]
    fn undo(&mut self, _: Path<Vertex>, vertex: Vertex) {
        self.visited &= !(1 << vertex);
    }
}

impl Report for Hamiltonian {
    fn value(&self, vertex: Vertex) -> Value {
        self.graph.vertices[vertex].clone()
    }

    fn result(&self, path: Path<Vertex>) -> Vec<Value> {
        [START].iter().chain(&*path).map(|&vertex| self.value(vertex)).collect()
    }
}

impl Shortcuts for Hamiltonian {
    fn memo_key(&self, path: Path<Vertex>) -> Option<u128> {
        Some(u128::from(self.visited) << 8 | here(path) as u128)
    }

    fn count_by_walking(&self, path: Path<Vertex>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for Hamiltonian {
    #[inline(always)]
    fn promising(&self, path: Path<Vertex>) -> (usize, impl Iterator<Item = Vertex> + use<>) {
        let unvisited = !(self.visited | 1 << START);
        (self.graph.vertices.len() - 1, members(self.graph.neighbors(here(path)) & unvisited))
    }
}

impl Illustrated for Hamiltonian {
    fn scene(&self, path: Path<Vertex>) -> Scene {
        let mut trail = [&[START], &*path].concat();
        let end = EndCondition::all([
            Term::equal(trail.len(), self.graph.vertices.len()),
            Term::Returned(self.graph.joins(here(path), START)),
        ]);
        if self.is_solution(path) {
            trail.push(START);
        }
        let picture = self.graph.picture(Vec::new(), trail);
        Scene { origin: Some(self.value(START)), ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Vertex>) -> Portrait {
        Portrait::of(route_forms(&self.result(path)))
    }

    fn subproblem(&self, path: Path<Vertex>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of([self.visited as usize, here(path)]))
    }

    fn locals(&self, path: Path<Vertex>, vertex: Option<Vertex>) -> Vec<Variable> {
        let mut variables = vec![variable("here", self.value(here(path)))];
        variables.extend(vertex.map(|vertex| variable("vertex", self.value(vertex))));
        variables
    }

    fn trial(&self, _: Path<Vertex>, vertex: Vertex, reason: Option<&Reason>) -> Trial {
        let mark = if self.has_visited(vertex) { CutMark::Used } else { CutMark::Cross };
        Trial::at(vertex).blaming(reason.and_then(|reason| reason.fact("vertex"))).marked(mark)
    }

    fn cost(&self, _: Path<Vertex>, vertex: Vertex) -> u32 {
        if self.has_visited(vertex) { 1 } else { 2 }
    }
}

/// A route in ever shorter forms: with dashes, without them if its names are single letters, and its last vertex alone.
pub fn route_forms(route: &[Value]) -> [StateForm; 3] {
    let names: Vec<String> = route.iter().map(Value::label).collect();
    let dash = if names.iter().all(|name| name.chars().count() == 1) { "" } else { "-" };
    let last = names.last().cloned().unwrap_or_default();
    [names.join("-"), names.join(dash), last]
        .map(|text| StateForm::text(text).with_edge(EdgeText::Nothing))
}
