//! The other ways in which a function takes a graph.

use super::items;
use backtrack_viz::search::Value;

/// Each edge as its two vertices and its weight, which is 1 if it has none.
fn weighted(edges: &Value) -> Vec<(usize, usize, i64)> {
    let read = |edge: &Value| match items(edge)?[..] {
        [Value::Whole(a), Value::Whole(b)] => Some((a as usize, b as usize, 1)),
        [Value::Whole(a), Value::Whole(b), Value::Whole(weight)] => {
            Some((a as usize, b as usize, weight))
        }
        _ => None,
    };
    items(edges).unwrap_or_default().iter().filter_map(read).collect()
}

fn rows(edges: &Value) -> Vec<Vec<i64>> {
    let edges = weighted(edges);
    let count = edges.iter().map(|&(a, b, _)| a.max(b) + 1).max().unwrap_or(0);
    let mut rows = vec![vec![0; count]; count];
    for (a, b, weight) in edges {
        (rows[a][b], rows[b][a]) = (weight, weight);
    }
    rows
}

pub fn vertex_count(edges: &Value) -> Value {
    rows(edges).len().into()
}

pub fn matrix(edges: &Value) -> Value {
    rows(edges).into_iter().map(Value::from_iter).collect()
}

/// The neighbours of each vertex.
pub fn adjacency_lists(edges: &Value) -> Value {
    let neighbours = |row: Vec<i64>| Value::from_iter((0..row.len()).filter(|&it| row[it] != 0));
    rows(edges).into_iter().map(neighbours).collect()
}
