use super::{Case, CaseGenerator, Exercise, Form, items, table};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read,
    group: |lines, _| if lines.is_empty() { lines } else { vec![lines.into()] },
    signatures: &[(&["grid"], |it| vec![with_characters(&it[0])])],
    ..Exercise::new("sudoku", &["grid"], cases, Form::Filling)
};

/// The 81 digits in any notation, with 0 for a blank.
fn read(grid: &Value, _: &Case) -> Option<Vec<Value>> {
    let digit = |letter: char| if letter == '.' { Some(0) } else { letter.to_digit(10) };
    let digits: Vec<Value> = grid.to_string().chars().filter_map(digit).map(Value::from).collect();
    (digits.len() == 81).then_some(digits)
}

/// The grid as LeetCode has it: characters, with a dot for a blank.
fn with_characters(grid: &Value) -> Value {
    let cell = |digit: &Value| Value::from(&*digit.to_string().replace('0', "."));
    let row = |row: &Value| items(row).unwrap_or_default().iter().map(cell).collect::<Value>();
    items(grid).unwrap_or_default().iter().map(row).collect()
}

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
