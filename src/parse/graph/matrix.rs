//! Graphs as a matrix of distances, or of 0 and 1. One triangle of it is enough.

use super::draft::Draft;
use crate::parse::table::{Cell, Row, Table, counts_up};
use crate::parse::text::number;
use crate::parse::token::{fault_at, is_numeric, spell};
use crate::parse::{Fault, Note};

/// Reads a table as a matrix, with its size or the names of its vertices above it or beside it.
pub fn read_table(table: &Table, draft: &mut Draft) -> Result<bool, Fault> {
    let [head, rest @ ..] = &table.rows[..] else { return Ok(false) };
    let cells = head.filled();
    let (names, rows, note) = if head.indices() == Some(vec![rest.len()]) {
        (Vec::new(), rest.to_vec(), Some(Note::Counts { item: head.text() }))
    } else if is_named(&table.rows) {
        let (corner, names) = cells.split_at(cells.len() - rest.len());
        let note = corner.first().map(|corner| Note::Heading { item: spell(corner) });
        (names.to_vec(), without_first_column(rest), note)
    } else if cells.len() == rest.len() && !cells.iter().any(is_entry) {
        (cells, rest.to_vec(), None)
    } else if table.column(0).iter().all(|cell| !cell.is_empty() && !is_entry(cell))
        || table.width() == table.rows.len() + 1 && table.has_row_numbers()
    {
        (table.column(0), without_first_column(&table.rows), None)
    } else {
        (Vec::new(), Vec::new(), None)
    };
    if read(&rows, &names, draft)? {
        draft.notes.extend(note);
        return Ok(true);
    }
    Ok(read(&table.rows, &[], draft)? || read(&with_diagonal(&table.rows), &[], draft)?)
}

/// Whether the first row has the names that begin the others, after a corner or none.
pub fn is_named(rows: &[Row]) -> bool {
    let [head, rest @ ..] = rows else { return false };
    let cells = head.filled();
    let Some(corner @ 0..=1) = cells.len().checked_sub(rest.len()) else { return false };
    let names = &cells[corner..];
    // In a symmetric matrix, the first distances are the first row and the first column too.
    let has_blanks = rest.iter().any(|row| row.filled().len() < row.cells.len());
    let is_data = cells.iter().all(is_entry) && (corner == 1 || has_blanks && !counts_up(names));
    rest.len() > 2
        && !is_data
        && names.iter().zip(rest).all(|(name, row)| spell(name) == spell(row.cell(0)))
}

fn without_first_column<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    rows.iter()
        .map(|row| Row { cells: row.cells.iter().skip(1).copied().collect(), ..*row })
        .collect()
}

/// A triangle that leaves out its diagonal has no row for one of the vertices. This adds it.
fn with_diagonal<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = rows.iter().map(|row| Row { cells: row.filled(), ..*row }).collect();
    if rows.len() > 2 {
        let position = if rows[0].cells.len() == 1 { 0 } else { rows.len() };
        rows.insert(position, Row { typed: &[], cells: Vec::new(), is_spaced: true });
    }
    let is_triangle = [(0..rows.len()).collect::<Vec<_>>(), (0..rows.len()).rev().collect()]
        .contains(&rows.iter().map(|row| row.cells.len()).collect());
    if is_triangle { rows } else { Vec::new() }
}

/// How a matrix may say that there is no edge, beside 0.
fn is_absent(cell: Cell) -> bool {
    ["∞", "inf", "-1", "-"].contains(&&*spell(cell).to_ascii_lowercase())
}

fn is_entry(cell: &Cell) -> bool {
    is_numeric(cell) || is_absent(cell)
}

/// Whether rows are as long as a matrix's and hold its entries, so that `30 -1` is no edge.
pub fn fits(rows: &[Row]) -> bool {
    // No list of edges ends with a dash, as a diagonal of them does.
    let has_dashes =
        rows.last().and_then(|row| row.cells.last()).is_some_and(|it| spell(it) == "-");
    let is_plain = |cell: &Cell| match cell {
        [] => true,
        [dash] if dash.is("-") => has_dashes,
        _ => is_absent(cell) || is_numeric(cell) && !cell[0].is("-"),
    };
    let fits =
        |row: &Row| row.cells.len() + 1 >= rows.len().max(4) && row.cells[1..].iter().all(is_plain);
    rows.len() > 2 && rows[1..].iter().all(fits)
}

/// The rows as a square, with empty cells for what a triangle leaves out.
fn square<'a>(rows: &[Row<'a>], has_names: bool) -> Option<Vec<Vec<Cell<'a>>>> {
    let size = rows.len();
    let all = |has_length: fn(&Row, usize, usize) -> bool| {
        rows.iter().enumerate().all(|(index, row)| has_length(row, index, size))
    };
    let lacks_diagonal = has_names || rows.iter().any(|row| row.typed.is_empty());
    let is_upper = all(|row, index, size| row.filled().len() == size - index)
        || lacks_diagonal && all(|row, index, size| row.filled().len() == size - index - 1);
    let is_aligned = all(|row, _, size| row.cells.len() == size)
        || all(|row, index, _| row.cells.len() == index + 1)
        || lacks_diagonal && all(|row, index, _| row.cells.len() == index);
    let padding = |count: usize| vec![Cell::default(); count];
    let padded = |row: &Row<'a>| {
        if is_aligned && !(is_upper && row.cells.len() < size) {
            [row.cells.clone(), padding(size - row.cells.len())].concat()
        } else {
            [padding(size - row.filled().len()), row.filled()].concat()
        }
    };
    (size > 2 && (is_upper || is_aligned)).then(|| rows.iter().map(padded).collect())
}

/// Reads the rows as a matrix if they make a square with no edge on its diagonal.
pub fn read(rows: &[Row], names: &[Cell], draft: &mut Draft) -> Result<bool, Fault> {
    let Some(cells) = square(rows, !names.is_empty()) else { return Ok(false) };
    let size = cells.len();
    // An empty cell stands for its mirror image.
    let typed = |a: usize, b: usize| if cells[a][b].is_empty() { cells[b][a] } else { cells[a][b] };
    let entry = |a: usize, b: usize| {
        number(&spell(typed(a, b)))
            .filter(|_| !is_absent(typed(a, b)))
            .map_or("0".into(), |it| it.to_string())
    };
    let are_entries = cells.iter().flatten().all(|cell| cell.is_empty() || is_entry(cell));
    if !are_entries || (0..size).any(|index| entry(index, index) != "0") {
        return Ok(false);
    }
    let all_pairs = || (0..size).flat_map(|a| (0..size).map(move |b| (a, b)));
    let is_asymmetric = all_pairs().any(|(a, b)| entry(a, b) != entry(b, a));
    // Three numbers to a row may also be edges with their weights. In a road map they would have to form a triangle.
    let may_be_edges = size == 3 && names.is_empty() && {
        let (a, b, c, d) = (entry(0, 1), entry(1, 0), entry(2, 0), entry(2, 1));
        !draft.is_road_map || a == c && b == d || a == d && b == c
    };
    if is_asymmetric && may_be_edges || all_pairs().any(|(a, b)| entry(a, b).starts_with('-')) {
        return Err(fault_at!(DoubtfulRows, rows[0].typed));
    }
    if is_asymmetric && !draft.is_road_map {
        return Err(Fault::Asymmetric);
    }
    let pairs = || all_pairs().filter(|(a, b)| is_asymmetric || a < b);
    let has_weights = pairs().any(|(a, b)| entry(a, b) != "0" && entry(a, b) != "1");
    let vertices: Vec<usize> = (0..size)
        .map(|index| match names.get(index) {
            Some(name) => draft.name(name),
            None => draft.numbered(index),
        })
        .collect();
    for (a, b) in pairs().filter(|&(a, b)| entry(a, b) != "0") {
        let add = if is_asymmetric { Draft::lead } else { Draft::join };
        add(draft, vertices[a], vertices[b], has_weights.then_some(typed(a, b)));
    }
    draft.notes.push(Note::Matrix);
    draft.notes.extend(is_asymmetric.then_some(Note::OneWay));
    Ok(true)
}
