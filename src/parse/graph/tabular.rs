//! Graphs as a table: an edge a row, or a matrix.

use super::draft::Draft;
use super::{MAX_VERTICES, has_link, matrix};
use crate::parse::parts::is_called;
use crate::parse::table::{Cell, Row, Table};
use crate::parse::token::{
    SEPARATORS, Token, fault_at, has, has_gap, is_numeric, spell, split, trim,
};
use crate::parse::{Fault, Note};

const END_HEADINGS: &str = "from to source target src dst dest destination origin start end node \
    vertex city town country state region neighbour neighbor u v 起点 终点 始点 顶点 节点 结点 城市 国家 邻国 省份";
const WEIGHT_HEADINGS: &str =
    "weight cost distance dist length km miles w 权 权重 权值 边权 距离 长度";

/// Whether lines are a table even if they hold dashes, colons or brackets. Those are then in its
/// title or its headings, in a hyphenated name, or in a matrix.
pub fn is_table(tokens: &[Token]) -> bool {
    let table = Table::new(tokens).compact();
    let [_, rest @ ..] = &table.rows[..] else { return false };
    let width = rest.last().map_or(0, |last| last.cells.len());
    let body: Vec<&Row> =
        rest.iter().skip_while(|row| row.is_spaced || row.filled().len() < 2).collect();
    let is_plain = |row: &&Row| {
        !has_link(row.typed)
            || width > 2 && is_numeric(row.cell(width - 1)) && !has_link(row.cell(1))
    };
    let has_no_code = body.iter().skip(1).chain(body.last()).all(|row| !has(row.typed, ":=[]{}()"));
    let is_edge_list = |row: &Row| {
        !row.is_spaced && row.filled().len() > 1 && row.filled().iter().all(|cell| has_link(cell))
    };
    let is_regular = width > 1
        && has_no_code
        && body.iter().all(|row| row.cells.len() == width)
        && body.iter().any(is_plain)
        && !table.rows.iter().any(is_edge_list);
    is_regular || matrix::fits(&table.rows)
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
            *row = Table::new(trim(row.typed, SEPARATORS)).rows.remove(0);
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

/// A line above the table is its title, unless it could be an edge or a lone vertex.
fn is_title(row: &Row, below: &[Row]) -> bool {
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
fn has_heading(rows: &[Row], notes: &mut Vec<Note>) -> Result<bool, Fault> {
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
fn pick_columns(heading: &Row, table: &mut Table, notes: &mut Vec<Note>) -> Result<(), Fault> {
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
