//! What the problems on graphs share.

use std::f32::consts::TAU;
use std::rc::Rc;

use super::Inputs;
use crate::parse::{self, Error, Field, Graph, Note};
use crate::scene::{Network, Picture, Variable, Vertex, variable};
use crate::search::Value;

/// Named along a path through every vertex, so that each has a neighbour before it.
pub const PETERSEN: (&str, &str) =
    ("petersen", "edges=A-B-C-D-E-F-G-H-I-J, A-E, A-I, B-G, C-J, D-H, F-J");

/// Reads a graph for a problem that has no use for weights.
pub fn unweighted(inputs: &mut Inputs, field: &Field) -> Result<Rc<Graph>, Error> {
    let graph = inputs.read_noting(field, &parse::graph)?;
    if graph.has_weights() {
        inputs.remark(field, Note::WeightsIgnored);
    }
    Ok(Rc::new(graph))
}

/// `vertices` and `edges`, as the listings have them.
pub fn variables(graph: &Graph) -> Vec<Variable> {
    let named = |&[a, b]: &[usize; 2]| (graph.vertices[a].clone(), graph.vertices[b].clone());
    vec![
        variable("vertices", graph.vertices.clone()),
        variable("edges", graph.edges.iter().map(named).collect::<Value>()),
    ]
}

pub fn picture(graph: &Graph, colors: Vec<usize>, trail: Vec<usize>) -> Picture {
    let count = graph.vertices.len() as f32;
    let radius = (count / 5.0).max(1.0);
    let vertex = |(index, name): (usize, &Value)| {
        let (sin, cos) = (TAU * index as f32 / count).sin_cos();
        Vertex { label: name.label(), x: radius * (1.0 + sin), y: radius * (1.0 - cos) }
    };
    let vertices = graph.vertices.iter().enumerate().map(vertex).collect();
    let edges = graph.edges.iter().map(|&[a, b]| (a, b)).collect();
    Picture::Graph(Network { vertices, edges, colors, trail })
}
