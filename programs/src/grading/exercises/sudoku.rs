use super::{Case, CaseGenerator, Exercise, Form, items, table};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read: |grid, _| Some(items(grid)?.iter().map(items).collect::<Option<Vec<_>>>()?.concat()),
    ..Exercise::new("sudoku", &["grid"], cases, Form::Filling)
};

/// All are 9 by 9, since most programs know no other size.
fn cases(generator: &mut CaseGenerator) -> Vec<Case> {
    let blanks = [1, 2, 4, 9, 14, 20, 25, 30, 33, 36, 38, 40, 42, 44, 45, 46];
    blanks.iter().map(|&blanks| vec![puzzle(generator, blanks)]).collect()
}

fn puzzle(generator: &mut CaseGenerator, blanks: usize) -> Value {
    let digits: Vec<i64> = generator.shuffled(1..=9);
    let [rows, columns] = [(); 2].map(|()| lines(generator));
    let digit = |row: usize, column: usize| digits[(row * 3 + row / 3 + column) % 9];
    let mut grid: Vec<Vec<i64>> =
        rows.iter().map(|&row| columns.iter().map(|&it| digit(row, it)).collect()).collect();
    for &cell in &generator.shuffled(0..81)[..blanks] {
        grid[cell / 9][cell % 9] = 0;
    }
    table(grid)
}

/// An order of the rows, or of the columns, that keeps each band of three together.
fn lines(generator: &mut CaseGenerator) -> Vec<usize> {
    generator
        .shuffled(0..3)
        .iter()
        .flat_map(|band| generator.shuffled(band * 3..band * 3 + 3))
        .collect()
}
