//! Graphs as a table: an edge a row, or a matrix.

use super::draft::Draft;
use super::headings::{has_heading, is_title, pick_columns};
use super::{MAX_VERTICES, has_link, matrix};
use crate::parse::table::{Row, Table};
use crate::parse::token::{
    SEPARATORS, Token, fault_at, has, has_gap, is_numeric, spell, split, trim,
};
use crate::parse::{Fault, Note};

/// Whether lines are a table even if they hold dashes, colons or brackets. Those are then in its
/// title or its headings, in a hyphenated name, or in a matrix.
pub fn is_table(tokens: &[Token]) -> bool {
    let table = Table::new(tokens).compact();
    let [_, rest @ ..] = &table.rows[..] else { return false };
    let start = rest.iter().position(|row| !row.is_spaced && row.filled().len() > 1);
    let body = &rest[start.unwrap_or(rest.len())..];
    let Some(last) = body.last() else { return matrix::fits(&table.rows) };
    let width = last.cells.len();
    // The first of these rows may be a heading, such as `Distance (km)`.
    let has_code = body[1..].iter().chain([last]).any(|row| has(row.typed, ":=[]{}()"));
    let is_pair = |row: &Row| {
        let is_weighted = width > 2 && is_numeric(row.cell(width - 1));
        !has_link(row.typed) || is_weighted && !has_link(row.cell(1))
    };
    let is_regular = body.iter().all(|row| row.cells.len() == width) && body.iter().any(is_pair);
    is_regular && !has_code && !table.rows.iter().any(lists_edges) || matrix::fits(&table.rows)
}

/// Whether each cell of a row is a whole edge, as in `Oslo-Rome, Rome-Bern`.
fn lists_edges(row: &Row) -> bool {
    let cells = row.filled();
    !row.is_spaced && cells.len() > 1 && cells.iter().all(|cell| has_link(cell))
}

pub fn read(tokens: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let mut table = table(tokens)?.compact();
    table.take_titles(is_title, &mut draft.notes);
    let mut table = table.compact();
    if matrix::read_table(&table, draft)? {
        return Ok(());
    }
    if has_heading(&table.rows, &mut draft.notes)? {
        let heading = table.take_heading(&mut draft.notes);
        if matrix::read_table(&table, draft)? {
            return Ok(());
        }
        pick_columns(&heading, &mut table, &mut draft.notes)?;
    } else if table.has_row_numbers()
        && (table.width() == 4 || table.width() == 3 && !is_numeric(table.rows[0].cell(2)))
    {
        table.take_row_numbers(&mut draft.notes);
    }
    // Lines that were typed by hand need not all be parted in the same way.
    let is_one_column = table.rows.iter().all(|row| row.is_spaced || row.filled().len() == 1);
    for row in &mut table.rows {
        if is_one_column || row.is_spaced && has(row.typed, ",;\t") {
            *row = Table::new(trim(row.typed, SEPARATORS)).rows.pop().unwrap_or(row.clone());
        }
        row.cells = row.filled();
    }
    let rows = without_counts(&table.rows, draft)?;
    if may_list_neighbors(rows) {
        return Err(fault_at!(DoubtfulRows, rows[0].typed));
    }
    read_edges(rows, draft)
}

/// Reads rows that are all `from to`, or all `from to weight`. A row of one cell is a lone vertex.
pub fn read_edges(rows: &[Row], draft: &mut Draft) -> Result<(), Fault> {
    let width = rows.iter().map(|row| row.cells.len()).find(|&width| width > 1);
    for row in rows {
        let (from, to, weight) = match row.cells[..] {
            [name] => {
                draft.lone(name);
                continue;
            }
            [from, to] if width == Some(2) => (from, to, None),
            [from, to, weight] if width == Some(3) && is_numeric(weight) => {
                (from, to, Some(weight))
            }
            [_, _, _, _, ..] if rows.len() > 2 => return Err(fault_at!(BadMatrix, row.typed)),
            _ => return Err(fault_at!(BadEdge, row.typed)),
        };
        let (from, to) = (draft.name(from), draft.name(to));
        draft.join(from, to, weight);
    }
    Ok(())
}

/// A row a line. Rows may also share a line, as in `0 1, 1 2` or `0,1; 1,2`.
fn table(tokens: &[Token]) -> Result<Table<'_>, Fault> {
    let has_two_cells = |row: &&[Token]| has(row, ",") || has_gap(row);
    if has(tokens, "\n") {
        let statements = split(tokens, ";\n");
        let are_rows = has(tokens, ";") && statements.iter().all(has_two_cells);
        return Ok(if are_rows { Table::of_lines(statements) } else { Table::new(tokens) });
    }
    let table = Table::of_lines(split(tokens, if has(tokens, ";") { ";" } else { "," }));
    // `A,B` is a pair on a line, or two lone vertices.
    if table.rows.len() == 2 && table.width() == 1 {
        return Err(fault_at!(BadEdge, tokens));
    }
    Ok(table)
}

/// Whether rows such as `0 1 2` may each be a vertex and its neighbours, not an edge and its weight.
fn may_list_neighbors(rows: &[Row]) -> bool {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.cells.iter().map(|it| spell(it)).collect()).collect();
    let lists = |vertex: &String, neighbor: &String| {
        rows.iter().any(|row| row[0] == *vertex && row[1..].contains(neighbor))
    };
    !rows.is_empty()
        && rows.iter().all(|row| row.len() == 3)
        && rows.iter().all(|row| lists(&row[1], &row[0]) && lists(&row[2], &row[0]))
}

/// Drops a judge's `n m` line, which gives `n` vertices and says that `m` edges follow.
fn without_counts<'a, 'b>(rows: &'a [Row<'b>], draft: &mut Draft) -> Result<&'a [Row<'b>], Fault> {
    let [first, rest @ ..] = rows else { return Ok(rows) };
    let ends = |row: &Row| Row { cells: row.cells.get(..2)?.to_vec(), ..*row }.indices();
    let (Some(counts), Some(edges)) =
        (first.indices(), rest.iter().map(ends).collect::<Option<Vec<_>>>())
    else {
        return Ok(rows);
    };
    let [n, m, ..] = counts[..] else { return Ok(rows) };
    let base = usize::from(!edges.concat().contains(&0));
    if m != rest.len() || m == 0 || edges.concat().iter().any(|&vertex| vertex - base >= n) {
        return Ok(rows);
    }
    // As an edge, it would be a loop, a repeat, or the only one with no weight.
    let is_no_edge = n == m
        || edges.contains(&vec![n, m])
        || edges.contains(&vec![m, n])
        || rest[0].cells.len() == 3;
    if !has_gap(first.typed) && n != m || has(first.typed, ",") || first.typed[0].line == 0 {
        return Ok(rows);
    }
    if counts.len() > 2 || !is_no_edge {
        return Err(fault_at!(DoubtfulHeading, first.typed));
    }
    if n > MAX_VERTICES {
        return Err(Fault::TooManyVertices { max: MAX_VERTICES });
    }
    for vertex in base..base + n {
        draft.numbered(vertex);
    }
    draft.notes.push(Note::Counts { item: first.text() });
    Ok(rest)
}
