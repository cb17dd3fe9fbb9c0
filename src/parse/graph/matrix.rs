//! Graphs as a matrix of distances, or of 0 and 1.

use super::draft::Draft;
use super::row::Row;
use crate::parse::text::number;
use crate::parse::token::{Token, fault_at, is_numeric, spell};
use crate::parse::{Fault, Note};

/// Reads a matrix under a judge's line with its size, or under the names that also begin its rows.
pub fn read_headed(rows: &[Row], draft: &mut Draft) -> Result<bool, Fault> {
    let [head, rest @ ..] = rows else { return Ok(false) };
    if head.indices() == Some(vec![rest.len()]) {
        return read(rest, &[], draft);
    }
    let is_named =
        |(name, row): (&&[Token], &Row)| row.cells.first().map(|it| spell(it)) == Some(spell(name));
    let has_names = head.cells.len() == rest.len() && head.cells.iter().zip(rest).all(is_named);
    // Beside a blank diagonal, the first distances are the first row and the first column too.
    let is_counting = head.indices().is_some_and(|it| it.windows(2).all(|it| it[0] + 1 == it[1]));
    let is_data =
        rest.iter().any(Row::has_blank) && head.cells.iter().all(is_entry) && !is_counting;
    Ok(has_names && !is_data && read(rest, &head.cells, draft)?)
}

/// How a matrix may say that there is no edge, beside 0.
fn is_absent(cell: &[Token]) -> bool {
    ["∞", "inf", "-1", "-"].contains(&&*spell(cell).to_ascii_lowercase())
}

fn is_entry(cell: &&[Token]) -> bool {
    is_numeric(cell) || is_absent(cell)
}

/// Whether rows are as long as a matrix's, and hold its entries.
pub fn fits(rows: &[Row]) -> bool {
    // No list of edges ends with a dash, as a diagonal of them does.
    let has_dashes = rows.last().and_then(|row| row.typed.last()).is_some_and(|it| it.is("-"));
    let is_plain = |cell: &&[Token]| match cell {
        [dash] if dash.is("-") => has_dashes,
        _ => is_absent(cell) || is_numeric(cell) && !cell[0].is("-"),
    };
    let fits =
        |row: &Row| row.cells.len() + 1 >= rows.len().max(4) && row.cells[1..].iter().all(is_plain);
    rows.len() > 2 && rows[1..].iter().all(fits)
}

/// Reads the rows as a matrix if they are square, with zeros down the diagonal. With `names`, each row begins with one.
pub fn read(rows: &[Row], names: &[&[Token]], draft: &mut Draft) -> Result<bool, Fault> {
    let (size, first) = (rows.len(), usize::from(!names.is_empty()));
    // A spreadsheet's diagonal is often blank.
    let blanks = usize::from(
        size > 2
            && rows[1].has_blank()
            && !rows[size - 1].has_blank()
            && rows[1].cells.len() + 1 == first + size,
    );
    let is_square = size > 2
        && rows.iter().all(|row| {
            row.cells.len() + blanks == first + size && row.cells[first..].iter().all(is_entry)
        });
    let typed = |row: usize, column: usize| {
        rows[row].cells[first + column - blanks * usize::from(column > row)]
    };
    let cell = |row: usize, column: usize| {
        if blanks == 1 && row == column || is_absent(typed(row, column)) {
            return "0".into();
        }
        let entry = spell(typed(row, column));
        number(&entry).map_or(entry, |it| it.to_string())
    };
    if !is_square || (0..size).any(|index| cell(index, index) != "0") {
        return Ok(false);
    }
    let pairs = || (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b)));
    if pairs().any(|(a, b)| cell(a, b) != cell(b, a) || cell(a, b).starts_with('-')) {
        // Three numbers to a row may also be edges with their weights.
        let is_asymmetric = size > 3 && pairs().any(|(a, b)| cell(a, b) != cell(b, a));
        return Err(if is_asymmetric {
            Fault::Asymmetric
        } else {
            fault_at!(DoubtfulRows, rows[0].typed)
        });
    }
    let has_weights = pairs().any(|(a, b)| cell(a, b) != "0" && cell(a, b) != "1");
    let vertices: Vec<usize> = (0..size)
        .map(|index| match names.get(index) {
            Some(name) => draft.name(name),
            None => draft.numbered(index),
        })
        .collect();
    for (a, b) in pairs().filter(|&(a, b)| cell(a, b) != "0") {
        draft.join(vertices[a], vertices[b], has_weights.then_some(typed(a, b)));
    }
    draft.notes.push(Note::Matrix);
    Ok(true)
}
