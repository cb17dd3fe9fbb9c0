//! Graphs as rows in brackets: edges, lists of neighbours by number, or a matrix.

use super::draft::Draft;
use super::{matrix, tabular};
use crate::parse::list::AND;
use crate::parse::table::Row;
use crate::parse::token::{
    CLOSERS, Kind, OPENERS, SEPARATORS, Token, fault_at, has, inside, split, split_at_gaps,
};
use crate::parse::wrapping::without_constructor;
use crate::parse::{Fault, Note};

pub fn read(tokens: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let rows = bracketed(tokens, &mut draft.notes)?;
    if matrix::read(&rows, &[], draft)? || read_neighbors(&rows, draft)? {
        return Ok(());
    }
    match rows.iter().find(|row| row.cells.len() < 2) {
        Some(row) => Err(fault_at!(BadEdge, row.typed)),
        None => tabular::read_edges(&rows, draft),
    }
}

/// `[[0, 1], [1, 2]]` or `(A, B), (B, C)`.
fn bracketed<'a>(tokens: &'a [Token], notes: &mut Vec<Note>) -> Result<Vec<Row<'a>>, Fault> {
    let mut body = tokens;
    while let Some(inner) = inside(body).filter(|inner| has(inner, OPENERS) || inner.is_empty()) {
        body = inner;
    }
    let mut rows = Vec::new();
    for part in split(body, SEPARATORS) {
        let part = without_constructor(part, notes);
        let groups = part.chunk_by(|before, next| {
            !before.is(CLOSERS) && !before.is_word(AND) || next.is(",)]}")
        });
        for group in groups.filter(|group| !matches!(group, [word] if word.is_word(AND))) {
            let content = inside(group).ok_or_else(|| fault_at!(BadEdge, part))?;
            let is_spaced = !has(content, SEPARATORS);
            let cells = if is_spaced { split_at_gaps(content) } else { split(content, SEPARATORS) };
            let row = Row { typed: group, cells, is_spaced };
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
        let has_word = |label: &str| label.to_ascii_lowercase().contains(word);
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
