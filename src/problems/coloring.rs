//! Every way to colour a graph so that no edge joins two of a colour: one vertex a call.

use std::rc::Rc;

use super::Entry;
use crate::parse::{self, Graph};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule};
use crate::settings::Field;

const EDGES: Field = Field::text("edges", "A-B, A-C, B-C, C-D");
const COLORS: Field = Field::whole("colors", "3", 1, 8);

/// Named along a path through every vertex, so that most edges run round the circle.
pub(super) const PETERSEN: (&str, &str) =
    ("petersen", "edges=A-B-C-D-E-F-G-H-I-J, A-E, A-I, B-G, C-J, D-H, F-J");

pub const ENTRY: Entry = Entry {
    name: "coloring",
    fields: &[EDGES, COLORS],
    mistakes: &[Mistake::NoUndo, Mistake::NoCopy],
    presets: &[("odd", "edges=A-B, B-C, C-D, D-E, E-A&colors=2"), PETERSEN],
    twin: None,
    build: |settings| {
        let graph = Rc::new(settings.read(&EDGES, &parse::graph)?.value);
        Ok(Box::new(Coloring { graph, colors: settings.number(&COLORS)? }))
    },
};

const NEIGHBOR: &Rule = &Rule { kind: "neighbor", facts: &["vertex"] };

/// The path holds the colour of each vertex so far, from 1.
#[derive(Clone)]
struct Coloring {
    graph: Rc<Graph>,
    colors: usize,
}

impl Problem for Coloring {
    fn is_solution(&self, call: Call) -> bool {
        call.depth == self.graph.vertices.len()
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(1..self.colors + 1);
    }

    fn check(&self, call: Call, color: Choice, cost: &mut u32) -> Result<(), Reason> {
        for earlier in 0..call.depth {
            *cost += 1;
            if call.path[earlier] == color && self.graph.joins(earlier, call.depth) {
                return Err(NEIGHBOR.broken(earlier, 0));
            }
        }
        Ok(())
    }
}

impl Illustrated for Coloring {
    fn scene(&self, call: Call) -> Scene {
        Scene {
            picture: Picture::graph(&self.graph, call.path[..call.depth].to_vec(), Vec::new()),
            end: End::equal("v == len(vertices)", call.depth, self.graph.vertices.len()),
            memory: Vec::new(),
        }
    }

    fn variables(&self, call: Call, color: Option<Choice>) -> Vec<Variable> {
        super::locals(&[("v", call.depth)], "color", color)
    }

    fn inputs(&self) -> Vec<Variable> {
        let mut inputs = super::graph_inputs(&self.graph);
        inputs.push(variable("colors", self.colors));
        inputs
    }

    fn spot(&self, call: Call, _: Choice) -> usize {
        call.depth
    }

    fn culprit(&self, _: Call, reason: Reason) -> Option<usize> {
        reason.fact("vertex")
    }
}
