use super::{Case, Exercise, Form, items};
use crate::grading::conventions::joined;
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read,
    group,
    offsets: &[0, -1],
    ..Exercise::new(
        "queens",
        &["n"],
        |_| (1..=8).map(|n| vec![Value::Whole(n)]).collect(),
        Form::Sequence,
    )
};

/// Each row is its column, a `(row, column)` pair, or its squares with one queen among them.
fn read(board: &Value, case: &Case) -> Option<Vec<Value>> {
    let is_queen = |it: &Value| matches!(&*it.to_string(), "Q" | "q" | "1" | "true");
    let column = |(row, entry): (usize, Value)| {
        let Some(squares) = items(&entry) else { return Some(entry) };
        if let [first, column @ Value::Whole(_)] = &squares[..] {
            return (*first == row.into()).then(|| column.clone());
        }
        let is_row = Value::from(squares.len()) == case[0]
            && squares.iter().filter(|it| is_queen(it)).count() == 1;
        squares.iter().position(is_queen).filter(|_| is_row).map(Value::from)
    };
    items(board)?.into_iter().enumerate().map(column).collect()
}

/// A board is printed on one line for each row. Such a line has no digit, or has one 1 among 0s.
fn group(lines: Vec<Value>, case: &Case) -> Vec<Value> {
    let Value::Whole(n) = case[0] else { return lines };
    let row = |line: &Value| {
        let squares = joined(&items(line)?, "");
        let is_bits = n > 2 && squares.replace('0', "") == "1";
        let is_row = squares.chars().count() as i64 == n
            && (is_bits || !squares.contains(|it: char| it.is_ascii_digit()));
        is_row.then(|| Value::from(&*squares))
    };
    match lines.iter().map(row).collect::<Option<Vec<_>>>() {
        Some(rows) => rows.chunks(n as usize).map(|it| it.to_vec().into()).collect(),
        None => lines,
    }
}
