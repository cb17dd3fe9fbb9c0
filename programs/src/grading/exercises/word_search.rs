use super::{Case, CaseGenerator, Exercise, Form, cells, table, with_text_rows};

pub const EXERCISE: Exercise = Exercise {
    read: |path, _| cells(path),
    signatures: &[(&["grid", "word"], |it| vec![with_text_rows(&it[0]), it[1].clone()])],
    ..Exercise::new("word-search", &["grid", "word"], cases, Form::Trace)
};

/// A program may only answer yes or no, so each case is built to flip that answer under one common
/// bug.
const CHOSEN: &[(&str, &str)] = &[
    ("A", "A"),
    ("A", "B"),
    ("A", "AA"),
    ("AB", "AB"),
    ("AB", "BA"),
    ("A B", "AB"),
    ("A B", "BA"),
    ("AB", "ABA"),
    ("A B", "ABA"),
    ("ABC", "AC"),
    ("ABC", "CA"),
    ("A B C", "AC"),
    ("A B C", "CA"),
    ("AAB", "AB"),
    ("AB CD", "AD"),
    ("AB CD", "BC"),
    ("AB CD", "CB"),
    ("AB CD", "DA"),
    ("AB CD", "DBAC"),
    ("AA BA", "BAAA"),
    ("AA AB", "AAAB"),
    ("AAB AAC", "AAAABC"),
];

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let rows = |text: &str| text.split(' ').map(|row| row.chars().collect()).collect();
    let mut cases: Vec<Case> =
        CHOSEN.iter().map(|&(grid, word)| vec![table::<char>(rows(grid)), word.into()]).collect();
    for (rows, columns, length) in [(3, 2, 4), (3, 3, 5), (3, 3, 7), (3, 4, 6), (4, 4, 8)] {
        for _ in 0..3 {
            let word: String = (0..length).map(|_| generator.pick(&['A', 'A', 'B'])).collect();
            cases
                .push(vec![table(generator.grid(rows, columns, &['A', 'A', 'B'])), (*word).into()]);
        }
    }
    cases
}
