//! The vertices of a graph, where a part of their own lists or counts them.

use super::{Graph, MAX_VERTICES};
use crate::parse::list::list_of;
use crate::parse::token::{Token, as_typed};
use crate::parse::{Fault, Parsed};
use crate::search::Value;

/// The same edges on the vertices that `declared` gives, such as `5` or `{A, B, C}`.
pub fn declare(declared: &[Token], parsed: Parsed<Graph>) -> Result<Parsed<Graph>, Fault> {
    let Parsed { value: edges, mut notes } = parsed;
    let text = as_typed(declared);
    let names = match text.parse() {
        Ok(count) => counted(count, &edges)?,
        Err(_) => {
            let mut listed = list_of(&text, MAX_VERTICES)?;
            notes.append(&mut listed.notes);
            listed.value
        }
    };
    let mut graph = Graph { is_directed: edges.is_directed, ..Graph::default() };
    for name in &names {
        graph.vertex(name)?;
    }
    // Edges may number the vertices that the list names, as the rows of a matrix do.
    let are_words = names.iter().all(|name| index(name).is_none());
    let position = |vertex: &Value| {
        let numbered = index(vertex).and_then(|index| index.checked_sub(first_index(&edges)));
        let numbered = numbered.filter(|&index| are_words && index < graph.vertices.len());
        graph
            .position(vertex)
            .or(numbered)
            .ok_or(Fault::UnlistedVertex { item: vertex.to_string() })
    };
    let positions = edges.vertices.iter().map(position).collect::<Result<Vec<_>, _>>()?;
    for (&[a, b], weight) in edges.edges.iter().zip(&edges.weights) {
        graph.join(positions[a], positions[b], weight.clone())?;
    }
    Ok(Parsed { value: graph, notes })
}

/// The names of `count` vertices: numbers if the edges use those, and otherwise the edges' own.
fn counted(count: usize, edges: &Graph) -> Result<Vec<Value>, Fault> {
    if count > MAX_VERTICES {
        return Err(Fault::TooManyVertices { max: MAX_VERTICES });
    }
    if edges.vertices.iter().all(|vertex| index(vertex).is_some()) {
        return Ok((first_index(edges)..).take(count).map(Value::from).collect());
    }
    let found = edges.vertices.len();
    if found == count {
        Ok(edges.vertices.clone())
    } else {
        Err(Fault::VertexCount { item: count.to_string(), found })
    }
}

/// Vertices count from 1, unless an edge names 0.
fn first_index(edges: &Graph) -> usize {
    usize::from(!edges.vertices.contains(&Value::Whole(0)))
}

fn index(vertex: &Value) -> Option<usize> {
    if let Value::Whole(number) = *vertex { number.try_into().ok() } else { None }
}
