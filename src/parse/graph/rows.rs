//! Graphs in rows, on lines or in brackets: edges, lists of neighbours by number, or a matrix.

use super::MAX_VERTICES;
use super::draft::Draft;
use super::matrix;
use super::row::Row;
use crate::parse::list::AND;
use crate::parse::token::{
    CLOSERS, Kind, OPENERS, SEPARATORS, Token, fault_at, has, has_gap, inside, is_numeric, place,
    spell, split, trim,
};
use crate::parse::wrapping::without_constructor;
use crate::parse::{Fault, Note};

const END_HEADINGS: &str = "from to source target src dst dest destination origin start end node \
    vertex city u v 起点 终点 始点 顶点 节点 结点 城市";
const WEIGHT_HEADINGS: &str = "weight cost distance dist length w 权 权重 权值 边权 距离 长度";

pub fn read(tokens: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let is_bracketed = has(tokens, OPENERS);
    let rows = if is_bracketed { bracketed(tokens)? } else { lines(tokens)? };
    if !is_bracketed && matrix::read_headed(&rows, draft)? {
        return Ok(());
    }
    let rows = if is_bracketed { &rows[..] } else { without_heading(&rows, &mut draft.notes)? };
    if matrix::read(rows, &[], draft)? || is_bracketed && read_neighbors(rows, draft)? {
        return Ok(());
    }
    let rows = if is_bracketed { rows } else { without_counts(rows, draft)? };
    if !is_bracketed && may_list_neighbors(rows) {
        return Err(fault_at!(DoubtfulRows, rows[0].typed));
    }
    let width = rows.iter().map(|row| row.cells.len()).find(|&width| width > 1);
    for row in rows {
        let (from, to, weight) = match row.cells[..] {
            [name] if !is_bracketed => {
                draft.lone(name);
                continue;
            }
            [from, to] if width == Some(2) => (from, to, None),
            [from, to, weight] if width == Some(3) && is_numeric(weight) => {
                (from, to, Some(weight))
            }
            _ => return Err(fault_at!(BadEdge, row.typed)),
        };
        let (from, to) = (draft.name(from), draft.name(to));
        draft.join(from, to, weight);
    }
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

/// `[[0, 1], [1, 2]]` or `(A, B), (B, C)`.
fn bracketed(tokens: &[Token]) -> Result<Vec<Row<'_>>, Fault> {
    let mut body = tokens;
    while let Some(inner) = inside(body).filter(|inner| has(inner, OPENERS) || inner.is_empty()) {
        body = inner;
    }
    let mut rows = Vec::new();
    for part in split(body, SEPARATORS) {
        let part = without_constructor(part);
        let groups = part.chunk_by(|before, next| {
            !before.is(CLOSERS) && !before.is_word(AND) || next.is(",)]}")
        });
        for group in groups.filter(|group| !matches!(group, [word] if word.is_word(AND))) {
            let row = Row::new(group, inside(group).ok_or_else(|| fault_at!(BadEdge, part))?);
            // `["A-B", "B-C"]` is hardly one edge.
            let is_link =
                |cell: &&[Token]| cell[0].kind == Kind::Quoted && cell[0].text.contains('-');
            if group.len() == tokens.len() && row.cells.iter().any(is_link) {
                return Err(fault_at!(BadEdge, group));
            }
            rows.push(row);
        }
    }
    Ok(rows)
}

/// A row a line; on one line, `0 1, 1 2` or `0,1; 1,2`.
fn lines(tokens: &[Token]) -> Result<Vec<Row<'_>>, Fault> {
    let is_one_line = !has(tokens, "\n");
    let is_csv = !has(tokens, ",\t") && !split(tokens, ";\n").into_iter().any(has_gap);
    let marks = match (is_one_line, is_csv) {
        (true, _) if !has(tokens, ";") => ",",
        (false, true) => "\n",
        _ => "\n;",
    };
    let rows: Vec<_> =
        split(tokens, marks).into_iter().map(|row| Row::new(row, trim(row, "|"))).collect();
    // `A,B` is a pair on a line, or two lone vertices.
    if is_one_line && rows.len() == 2 && rows.iter().all(|row| row.cells.len() == 1) {
        return Err(fault_at!(BadEdge, tokens));
    }
    Ok(rows)
}

/// Drops a first row that names columns, and refuses one that only may.
fn without_heading<'a, 'b>(
    rows: &'a [Row<'b>],
    notes: &mut Vec<Note>,
) -> Result<&'a [Row<'b>], Fault> {
    let [first, rest @ ..] = rows else { return Ok(rows) };
    let below: Vec<&[Token]> = rest.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let is_data =
        |cell: &&[Token]| is_numeric(cell) || below.iter().any(|it| spell(it) == spell(cell));
    if below.is_empty() || first.cells.len() < 2 || first.cells.iter().any(is_data) {
        return Ok(rows);
    }
    let is_among = |cell: &[Token], words: &str| {
        let text = cell[0].text.to_ascii_lowercase();
        let stem = text.split(|c: char| c == '_' || c.is_ascii_digit()).next();
        words.split(' ').any(|word| stem == Some(word))
    };
    // `node1 node2` is an edge if `node3` comes below, and so is `u v` above `x y`.
    let is_letter =
        |cell: &[Token]| spell(cell).len() == 1 && cell[0].text.starts_with(char::is_lowercase);
    let is_heading = |cell: &&[Token]| {
        is_among(cell, END_HEADINGS)
            && !below
                .iter()
                .any(|it| is_among(it, END_HEADINGS) || is_letter(it) && is_letter(cell))
    };
    let is_short = |cell: &&[Token]| matches!(cell, [only] if only.is_short());
    let (ends, weight) = first.cells.split_at(2);
    let stands_out = !ends.iter().any(is_short) && below.iter().all(is_short);
    let is_certain = (ends.iter().all(is_heading)
        || stands_out && below.iter().all(|it| is_numeric(it)))
        && weight.iter().all(|cell| is_among(cell, WEIGHT_HEADINGS))
        && rest.iter().all(|row| row.cells.len() <= first.cells.len());
    if is_certain {
        notes.push(Note::Heading { item: place(first.typed).0 });
        Ok(rest)
    } else if stands_out || ends.iter().any(is_heading) || below.iter().all(|it| is_numeric(it)) {
        Err(fault_at!(DoubtfulHeading, first.typed))
    } else {
        Ok(rows)
    }
}

/// Drops a judge's `n m` line, which gives `n` vertices and says that `m` edges follow.
fn without_counts<'a, 'b>(rows: &'a [Row<'b>], draft: &mut Draft) -> Result<&'a [Row<'b>], Fault> {
    let [first, rest @ ..] = rows else { return Ok(rows) };
    let ends = |row: &Row| Row { typed: row.typed, cells: row.cells.get(..2)?.to_vec() }.indices();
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
    draft.notes.push(Note::Counts { item: place(first.typed).0 });
    Ok(rest)
}

/// Whether the lines are those of a matrix, so that `30 -1` is no edge from 30 to 1.
pub fn look_like_matrix(tokens: &[Token]) -> bool {
    lines(tokens).is_ok_and(|rows| matrix::fits(&rows))
}

/// Reads row `i` as the neighbours of vertex `i`, if each lists `i` in turn and the rows cannot be
/// a list of distinct edges.
fn read_neighbors(rows: &[Row], draft: &mut Draft) -> Result<bool, Fault> {
    let Some(lists) = rows.iter().map(Row::indices).collect::<Option<Vec<_>>>() else {
        return Ok(false);
    };
    let base = usize::from(!lists.concat().contains(&0) && !lists.concat().is_empty());
    let is_mutual = |index: usize, neighbor: usize| {
        neighbor - base != index
            && lists.get(neighbor - base).is_some_and(|list| list.contains(&(index + base)))
    };
    let are_neighbors =
        lists.iter().enumerate().all(|(index, list)| list.iter().all(|&it| is_mutual(index, it)));
    let is_labelled = |word: &str| {
        let is_word = |part: &[u8]| part.eq_ignore_ascii_case(word.as_bytes());
        let has_word = |label: &str| label.as_bytes().windows(word.len()).any(is_word);
        draft.notes.iter().any(|note| matches!(note, Note::Label { item } if has_word(item)))
    };
    if lists.is_empty() || !are_neighbors || is_labelled("edge") {
        return Ok(false);
    }
    let width = lists[0].len();
    let are_edges = matches!(width, 2 | 3)
        && lists.iter().all(|list| list.len() == width)
        && (1..lists.len()).all(|index| {
            lists[..index].iter().all(|it| {
                !(it[..2].contains(&lists[index][0]) && it[..2].contains(&lists[index][1]))
            })
        });
    if are_edges && !is_labelled("adj") {
        // Three pairs are a triangle either way.
        if width == 3 || lists.len() > 3 && is_labelled("graph") {
            return Err(fault_at!(DoubtfulRows, rows[0].typed));
        }
        draft.notes.extend((lists.len() > 3).then_some(Note::Pairs));
        return Ok(false);
    }
    let vertices: Vec<usize> = (0..lists.len()).map(|index| draft.numbered(index + base)).collect();
    for (&from, list) in vertices.iter().zip(&lists) {
        list.iter().for_each(|neighbor| draft.join(from, vertices[neighbor - base], None));
    }
    draft.notes.push(Note::Adjacency);
    Ok(true)
}
