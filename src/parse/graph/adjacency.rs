//! Vertices with their neighbours: `A: B, C` on each line, or `{"A": ["B", "C"], …}`.

use super::draft::{Draft, weighed};
use crate::parse::token::{SEPARATORS, Token, fault_at, has, inside, spell, split, split_at_gaps};
use crate::parse::{Fault, Note};

pub fn read(body: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let is_dictionary = body.windows(2).any(|pair| pair[0].is(":") && pair[1].is("[{("));
    let mut entries = Vec::new();
    for entry in split(body, if is_dictionary { ",;\n" } else { ";\n" }) {
        let colon = entry.iter().position(|token| token.is(":")).filter(|&colon| colon > 0);
        let colon = colon.ok_or_else(|| fault_at!(BadEdge, entry))?;
        entries.push((&entry[..colon], &entry[colon + 1..]));
    }
    // One entry may as well be a label and a list.
    if entries.len() < 2 {
        return Err(fault_at!(BadEdge, body));
    }
    let heads: Vec<String> = entries.iter().map(|(head, _)| spell(head)).collect();
    let vertices: Vec<usize> = entries.iter().map(|(head, _)| draft.name(head)).collect();
    for (from, (_, list)) in vertices.into_iter().zip(entries) {
        let list = inside(list).unwrap_or(list);
        let is_vertex = |name: &&[Token]| {
            heads.contains(&spell(name)) || weighed(name).0.iter().all(Token::is_short)
        };
        let words = split_at_gaps(list);
        let is_spaced =
            !has(list, SEPARATORS) && !heads.contains(&spell(list)) && words.iter().all(is_vertex);
        for neighbor in if is_spaced { words } else { split(list, SEPARATORS) } {
            let (name, weight) = weighed(neighbor);
            // These may be a weight in `A: B 3`, or a word for "no neighbours".
            let is_stray = name[0].is_number()
                && !heads.iter().any(|head| head.starts_with(char::is_numeric))
                || name[0].is_word("none null nil 无 空 ∅");
            if is_stray {
                return Err(fault_at!(DoubtfulName, name));
            }
            let to = draft.name(name);
            draft.join(from, to, weight);
        }
    }
    draft.notes.push(Note::Adjacency);
    Ok(())
}
