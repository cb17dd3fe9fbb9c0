use super::{Case, CaseGenerator, Exercise, Form};

pub const EXERCISE: Exercise = Exercise {
    offsets: &[0, 1],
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
