use super::graphs::{adjacency_lists, matrix, vertex_count};
use super::{Case, CaseGenerator, Exercise, Form, items};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read,
    signatures: &[
        (&["matrix"], |it| vec![matrix(&it[0])]),
        (&["neighbors"], |it| vec![adjacency_lists(&it[0])]),
        (&["n", "edges"], |it| vec![vertex_count(&it[0]), it[0].clone()]),
    ],
    ..Exercise::new("hamiltonian", &["edges"], cases, Form::Walk)
};

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let sizes = (3..=6).flat_map(|vertices| [100, 0, 35, 50, 65].map(|it| (vertices, it)));
    sizes.map(|(vertices, percent)| vec![generator.edges(vertices, percent)]).collect()
}

/// A cycle may name its start again at its end.
fn read(cycle: &Value, _: &Case) -> Option<Vec<Value>> {
    let mut vertices = items(cycle)?;
    if vertices.len() > 3 && vertices.first() == vertices.last() {
        vertices.pop();
    }
    Some(vertices)
}
