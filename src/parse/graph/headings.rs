//! The title and the headings of a table of edges.

use super::matrix;
use crate::parse::parts::is_called;
use crate::parse::table::{Cell, Row, Table};
use crate::parse::token::{fault_at, has_gap, is_numeric, spell};
use crate::parse::{Fault, Note};

const END_HEADINGS: &str = "from to source target src dst dest destination origin start end node \
    vertex city town country state region neighbour neighbor u v 起点 终点 始点 顶点 节点 结点 城市 国家 邻国 省份";
const WEIGHT_HEADINGS: &str =
    "weight cost distance dist length km miles w 权 权重 权值 边权 距离 长度";

/// A line above the table is its title, unless it could be an edge or a lone vertex.
pub fn is_title(row: &Row, below: &[Row]) -> bool {
    let last = &below[below.len() - 1];
    let is_data = |cell: &Cell| is_short(cell) || occurs(cell, below);
    let cells = row.filled();
    let is_phrase = cells.len() > 1 || has_gap(cells[0]);
    let is_over_heading = below.len() > 1
        && (matrix::is_named(below) || has_heading(below, &mut Vec::new()) == Ok(true));
    let has_other_shape = row.is_spaced != last.is_spaced || cells.len() != last.filled().len();
    !cells.iter().all(is_data)
        && (is_over_heading || is_phrase && has_other_shape && !last.is_spaced)
}

fn is_short(cell: &Cell) -> bool {
    matches!(cell, [only] if only.is_short())
}

fn occurs(cell: Cell, rows: &[Row]) -> bool {
    let text = spell(cell);
    rows.iter().flat_map(|row| &row.cells).any(|other| spell(other) == text)
}

/// Whether the first row names the columns. One that only may is refused, or gets a note.
pub fn has_heading(rows: &[Row], notes: &mut Vec<Note>) -> Result<bool, Fault> {
    let [first, rest @ ..] = rows else { return Ok(false) };
    let (cells, below): (_, Vec<Cell>) =
        (first.filled(), rest.iter().flat_map(Row::filled).collect());
    let is_data = |cell: &Cell| is_numeric(cell) || occurs(cell, rest);
    if below.is_empty() || cells.len() < 2 || cells.iter().any(is_data) {
        return Ok(false);
    }
    // `node1 node2` is an edge if `node3` comes below, and so is `u v` above `x y`.
    let is_letter = |cell: Cell| matches!(spell(cell).as_bytes(), [b'a'..=b'z']);
    let is_like = |cell: Cell, other: Cell| {
        is_letter(cell) && is_letter(other)
            || other.len() == cell.len() && is_called(other, END_HEADINGS)
    };
    let is_end = |cell: &&Cell| {
        is_called(cell, END_HEADINGS) && !below.iter().any(|other| is_like(cell, other))
    };
    let ends = cells.iter().filter(is_end).count();
    let is_over_numbers = |column: usize| rest.iter().all(|row| is_numeric(row.cell(column)));
    let are_numbers = below.iter().all(|cell| is_numeric(cell));
    let stands_out = !cells[..2].iter().any(is_short) && below.iter().all(is_short);
    let fits = rest.iter().all(|row| row.cells.len() <= first.cells.len());
    let has_number_column = first.cells.len() > 2 && (0..first.cells.len()).any(is_over_numbers);
    if fits && (ends > 1 || has_number_column || stands_out && are_numbers) {
        return Ok(true);
    }
    if stands_out || ends > 0 || are_numbers {
        return Err(fault_at!(DoubtfulHeading, first.typed));
    }
    notes.extend((!cells.iter().all(is_short)).then(|| Note::FirstEdge { item: first.text() }));
    Ok(false)
}

/// Leaves the two ends of each edge and its weight, in that order, and notes the other columns.
pub fn pick_columns(heading: &Row, table: &mut Table, notes: &mut Vec<Note>) -> Result<(), Fault> {
    let all = 0..table.width();
    let called = |names: &str| -> Vec<usize> {
        all.clone().filter(|&column| is_called(heading.cell(column), names)).collect()
    };
    let (mut picked, weights) = (called(END_HEADINGS), called(WEIGHT_HEADINGS));
    picked.retain(|column| !weights.contains(column));
    let is_numbered = table.has_row_numbers()
        && !picked.contains(&0)
        && !weights.contains(&0)
        && (picked.len() == 2
            || all.len() > 3
            || all.len() == 3 && !is_numeric(table.rows[0].cell(2)));
    let data = usize::from(is_numbered)..all.end;
    if picked.len() != 2 {
        picked = data.clone().filter(|column| !weights.contains(column)).take(2).collect();
    }
    let has_numbers = |column: &usize| table.column(*column).iter().any(|cell| is_numeric(cell));
    let mut numbers: Vec<usize> =
        data.filter(|it| !picked.contains(it)).filter(has_numbers).collect();
    if numbers.len() > 1 {
        numbers.retain(|column| weights.contains(column));
        if numbers.len() != 1 {
            return Err(Fault::DoubtfulColumns { allowed: "from, to, weight".into() });
        }
    }
    let has_weight_alone = |row: &Row| {
        numbers.iter().any(|&it| !row.cell(it).is_empty())
            && picked.iter().any(|&it| row.cell(it).is_empty())
    };
    if picked.len() < 2 || table.rows.iter().any(has_weight_alone) {
        return Err(Fault::DoubtfulColumns { allowed: "from, to, weight".into() });
    }
    picked.extend(numbers);
    table.keep_columns(&picked, notes);
    Ok(())
}
