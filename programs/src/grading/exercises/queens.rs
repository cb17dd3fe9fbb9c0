use super::{Case, Exercise, Form, items};
use backtrack_viz::search::Value;

pub const EXERCISE: Exercise = Exercise {
    read,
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
