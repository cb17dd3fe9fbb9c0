//! Every way to colour a graph so that no edge joins two of a colour: one vertex a call.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_UNDO};
use super::graph::DrawnGraph;
use super::{Entry, Inputs, Instance, cost_of, graph, locals};
use crate::parse::{Error, Field, Form};
use crate::scene::{End, Illustrated, Portrait, Scene, Trial, Variable, variable};
use crate::search::{Path, Problem, Reason, Report, Value};
use crate::timeline::Shortcuts;

const EDGES: Field = Field::new("edges", "A-B, A-C, B-C, C-D", Form::Edges);
const COLORS: Field = Field::whole("colors", "3", 1, 8);

const AUSTRALIA: &str = "edges=WA-NT, WA-SA, NT-SA, NT-Q, SA-Q, SA-NSW, Q-NSW, SA-V, NSW-V, T";

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY],
    presets: &[
        ("odd", "edges=A-B, B-C, C-D, D-E, E-A&colors=2"),
        ("australia", AUSTRALIA),
        graph::PETERSEN,
    ],
    ..Entry::new("coloring", &[EDGES, COLORS], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let (graph, colors) = (graph::unweighted(inputs, &EDGES)?, inputs.number(&COLORS)?);
    let mut variables = graph::variables(&graph);
    variables.push(variable("colors", colors));
    Ok(Instance::new(Coloring { graph, colors }, variables))
}

/// Counted from 1.
type Color = usize;

/// The path holds the colour of each vertex so far.
#[derive(Clone)]
struct Coloring {
    graph: Rc<DrawnGraph>,
    colors: usize,
}

impl Problem for Coloring {
    type Choice = Color;

    fn is_solution(&self, path: Path<Color>) -> bool {
        path.depth() == self.graph.vertices.len()
    }

    fn choices(&self, _: Path<Color>) -> impl IntoIterator<Item = Color> {
        1..self.colors + 1
    }

    fn check(&self, path: Path<Color>, color: Color) -> Result<(), Reason> {
        match self.neighbor_with(path, color, &mut 0) {
            Some(vertex) => Err(Reason::with("neighbor", [("vertex", vertex)])),
            None => Ok(()),
        }
    }
}

impl Coloring {
    /// The first neighbour of this call's vertex that has the colour.
    fn neighbor_with(&self, path: Path<Color>, color: Color, cost: &mut u32) -> Option<usize> {
        let mut earlier = (0..path.depth()).inspect(|_| *cost += 1);
        earlier.find(|&vertex| path[vertex] == color && self.graph.joins(vertex, path.depth()))
    }
}

impl Report for Coloring {
    fn value(&self, color: Color) -> Value {
        color.into()
    }
}

impl Shortcuts for Coloring {}

impl Illustrated for Coloring {
    fn scene(&self, path: Path<Color>) -> Scene {
        Scene::new(
            self.graph.picture(path[..path.depth()].to_vec(), Vec::new()),
            End::equal("v == len(vertices)", path.depth(), self.graph.vertices.len()),
        )
    }

    fn portrait(&self, path: Path<Color>) -> Portrait {
        let decides = self.graph.vertices.get(path.depth()).cloned();
        Portrait { decides, ..Portrait::of(self.scene(path).picture) }
    }

    fn paint(&self, color: Color) -> Option<usize> {
        Some(color)
    }

    fn locals(&self, path: Path<Color>, color: Option<Color>) -> Vec<Variable> {
        locals(&[("v", path.depth())], "color", color)
    }

    fn trial(&self, path: Path<Color>, _: Color, reason: Option<&Reason>) -> Trial {
        Trial::at(path.depth()).blaming(reason.and_then(|reason| reason.fact("vertex")))
    }

    fn cost(&self, path: Path<Color>, color: Color) -> u32 {
        cost_of(|cost| self.neighbor_with(path, color, cost))
    }
}
