//! What the problems on graphs share.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use super::Inputs;
use crate::parse::{self, Error, Field, Graph, Note};
use crate::scene::{Network, Picture, Variable, variable};
use crate::search::Value;

/// Named along a path through every vertex, so that each has a neighbour before it.
pub const PETERSEN: (&str, &str) =
    ("petersen", "edges=A-B-C-D-E-F-G-H-I-J, A-E, A-I, B-G, C-J, D-H, F-J");

/// Reads a graph for a problem that has no use for weights.
pub fn unweighted(inputs: &mut Inputs, field: &Field) -> Result<Rc<DrawnGraph>, Error> {
    let graph = inputs.read(field, parse::graph)?;
    if graph.has_weights() {
        inputs.remark(field, Note::WeightsIgnored);
    }
    Ok(Rc::new(DrawnGraph { graph, weights: Rc::default(), network: OnceCell::new() }))
}

/// `vertices` and `edges`, as the listings have them.
pub fn variables(graph: &Graph) -> Vec<Variable> {
    let named = |&[a, b]: &[usize; 2]| (graph.vertices[a].clone(), graph.vertices[b].clone());
    vec![
        variable("vertices", graph.vertices.clone()),
        variable("edges", graph.edges.iter().map(named).collect::<Value>()),
    ]
}

/// A graph with its layout, which is only worked out if it is drawn.
pub struct DrawnGraph {
    graph: Graph,
    weights: Rc<[Value]>,
    network: OnceCell<Network>,
}

impl DrawnGraph {
    /// A graph whose edges all have weights, which are drawn.
    pub fn weighted(graph: Graph) -> Self {
        let weights = graph.weights.iter().flatten().cloned().collect();
        Self { graph, weights, network: OnceCell::new() }
    }

    pub fn picture(&self, colors: Vec<usize>, trail: Vec<usize>) -> Picture {
        let network = self.network.get_or_init(|| {
            let labels = self.vertices.iter().map(Value::label).collect();
            let edges = self.edges.iter().map(|&[a, b]| (a, b)).collect();
            Network { directed: self.is_directed, ..Network::laid_out(labels, edges, &self.places) }
        });
        Picture::Graph(Network { colors, trail, weights: self.weights.clone(), ..network.clone() })
    }
}

impl Deref for DrawnGraph {
    type Target = Graph;

    #[inline(always)]
    fn deref(&self) -> &Graph {
        &self.graph
    }
}
