use super::graphs::{adjacency_lists, matrix, vertex_count};
use super::{Case, CaseGenerator, Exercise, Form};

pub const EXERCISE: Exercise = Exercise {
    offsets: &[0, 1],
    signatures: &[
        (&["matrix", "colors"], |it| vec![matrix(&it[0]), it[1].clone()]),
        (&["neighbors", "colors"], |it| vec![adjacency_lists(&it[0]), it[1].clone()]),
        (&["n", "edges", "colors"], |it| vec![vertex_count(&it[0]), it[0].clone(), it[1].clone()]),
        (&["matrix", "colors", "n"], |it| {
            vec![matrix(&it[0]), it[1].clone(), vertex_count(&it[0])]
        }),
    ],
    ..Exercise::new("coloring", &["edges", "colors"], cases, Form::Sequence)
};

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let mut cases = Vec::new();
    for vertices in 2..=7 {
        for (colors, percent) in [(1, 0), (2, 0), (2, 40), (3, 30), (3, 80)] {
            cases.push(vec![generator.edges(vertices, percent), colors.into()]);
        }
    }
    cases
}
