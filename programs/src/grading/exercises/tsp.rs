use super::graphs::{matrix, vertex_count};
use super::{Case, CaseGenerator, Exercise, Form, table};

pub const EXERCISE: Exercise = Exercise {
    signatures: &[
        (&["matrix"], |it| vec![matrix(&it[0])]),
        (&["n", "edges"], |it| vec![vertex_count(&it[0]), it[0].clone()]),
    ],
    ..Exercise::new("tsp", &["edges"], cases, Form::Optimum)
};

/// Each pair of cities has an edge, so there is always a tour.
fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let mut case = |cities: i64| {
        let pairs = (1..cities).flat_map(|b| (0..b).map(move |a| (a, b)));
        vec![table(pairs.map(|(a, b)| vec![a, b, generator.integer(1..=20)]).collect())]
    };
    [3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7].map(&mut case).into()
}
