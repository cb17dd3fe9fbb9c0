use super::{Case, CaseGenerator, Exercise, Form, cells, items, table, with_text_rows};
use crate::grading::conventions::joined;
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read,
    signatures: &[(&["grid"], |it| vec![with_text_rows(&it[0])])],
    ..Exercise::new("maze", &["grid"], cases, Form::Walk)
};

fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let chosen = ["SE", "ES", "S E", "E S", "S#E", "S. .E", "S# .E", "E. .S"];
    let rows = |text: &str| text.split(' ').map(|row| row.chars().collect()).collect();
    let mut mazes: Vec<Vec<Vec<char>>> = chosen.map(rows).into();
    for (rows, columns) in [(2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4)] {
        for _ in 0..3 {
            let mut maze = generator.grid(rows, columns, &['.', '.', '.', '#']);
            for (cell, letter) in generator.shuffled(0..rows * columns).iter().zip(['S', 'E']) {
                maze[cell / columns][cell % columns] = letter;
            }
            mazes.push(maze);
        }
    }
    mazes.into_iter().map(|maze| vec![table(maze)]).collect()
}

/// A path is its cells, or its moves from `S`, as in `DRRU`.
fn read(path: &Value, case: &Case) -> Option<Vec<Value>> {
    let entries = items(path)?;
    if !matches!(entries.first(), Some(Value::Text(_))) {
        return cells(path);
    }
    let moves = joined(&entries, "");
    let start = |(cells, row): (&Value, i64)| {
        Some((row, items(cells)?.iter().position(|it| *it == 'S'.into())? as i64))
    };
    let mut cells = vec![items(&case[0])?.iter().zip(0..).find_map(start)?];
    for letter in moves.chars() {
        let (down, right) = [(0, 1), (1, 0), (0, -1), (-1, 0)]["RDLU".find(letter)?];
        let (row, column) = cells[cells.len() - 1];
        cells.push((row + down, column + right));
    }
    Some(cells.into_iter().map(Value::from).collect())
}
