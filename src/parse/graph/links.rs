//! Edges written with dashes: `A-B, B-C:3`, `A-B-C`, `A->B`, and a lone `D`.

use super::draft::{Draft, weighed};
use super::has_link;
use crate::parse::list::AND;
use crate::parse::token::{
    Kind, SEPARATORS, Token, fault_at, has, inside, is_numeric, spell, split,
};
use crate::parse::{Fault, Note};

const LINKS: &str = "-<>↔→←⇒";

pub fn read(body: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let mut chains = Vec::new();
    // Beside a longer or a spaced dash, a hyphen is part of a name: `Baden-Württemberg – Bavaria`.
    let is_dash = |token: &Token| token.is(LINKS) && (token.text != "-" || token.is_spaced());
    let with_names = |part: &[Token]| {
        if part.iter().skip(1).any(is_dash) { with_hyphenated_names(part) } else { part.to_vec() }
    };
    let parts: Vec<Vec<Token>> = split(body, SEPARATORS).into_iter().map(with_names).collect();
    for part in &parts {
        for clause in clauses(part, &mut draft.notes) {
            chains.extend(side_by_side(clause, has(body, ",;\n")));
        }
    }
    // In `A-B 3` the number is a weight; in `Room 1-Room 2` it is part of a name.
    let ends_in_number = |tokens: &[Token]| matches!(tokens, [.., word, last] if word.is_name() && last.is_number() && last.is_spaced());
    let has_bare_weights = chains.iter().filter(|chain| has_link(chain)).all(|chain| {
        ends_in_number(chain)
            && !chain.split(|token| token.is(LINKS)).next().is_some_and(ends_in_number)
    });
    if chains.len() > 1 && chains.iter().all(|chain| may_hold_weight(chain)) {
        return Err(fault_at!(BadEdge, chains[0]));
    }
    for (index, &typed) in chains.iter().enumerate() {
        let chain = inside(typed).filter(|inner| !inner.is_empty()).unwrap_or(typed);
        if !has(chain, LINKS) {
            check_lone(index, &chains)?;
            draft.lone(chain);
            continue;
        }
        let (chain, weight) = match chain.split_at(chain.len() - 1) {
            (edge, weight) if has_bare_weights && ends_in_number(chain) => (edge, Some(weight)),
            _ => weighed(chain),
        };
        let chain = inside(chain).unwrap_or(chain);
        let names: Vec<_> =
            chain.split(|token| token.is(LINKS)).filter(|name| !name.is_empty()).collect();
        let dangles = names.len() < 2 || chain[0].is(LINKS) || chain[chain.len() - 1].is(LINKS);
        if dangles || weight.is_some() && names.len() > 2 {
            return Err(fault_at!(BadEdge, typed));
        }
        let mut from = draft.name(names[0]);
        let links = chain.split(|token| !token.is(LINKS)).filter(|link| !link.is_empty());
        for (link, name) in links.zip(&names[1..]) {
            let to = draft.name(name);
            match (has(link, "<←"), has(link, ">→⇒")) {
                (false, true) => draft.lead(from, to, weight),
                (true, false) => draft.lead(to, from, weight),
                _ => draft.join(from, to, weight),
            }
            from = to;
        }
    }
    Ok(())
}

/// Makes one word of `Winston-Salem`. Short names such as those of `A-B` stay apart.
pub fn with_hyphenated_names(tokens: &[Token]) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for token in tokens {
        match &mut joined[..] {
            [.., word, hyphen]
                if word.kind == Kind::Word
                    && token.kind == Kind::Word
                    && hyphen.text == "-"
                    && hyphen.is("-")
                    && !(hyphen.is_spaced() || token.is_spaced())
                    && !(word.is_short() || token.is_short()) =>
            {
                word.text = format!("{}-{}", word.text, token.text);
                word.typed.clone_from(&word.text);
                joined.pop();
            }
            _ => joined.push(token.clone()),
        }
    }
    joined
}

/// `A-B-3` and `A-3-B` may be chains, or edges with weights.
fn may_hold_weight(chain: &[Token]) -> bool {
    matches!(split(chain, LINKS)[..], [a, b, c] if !is_numeric(a) && is_numeric(b) != is_numeric(c))
}

/// Parts `B-C and C-A`, but not `Cuba-Trinidad and Tobago`.
fn clauses<'a>(part: &'a [Token], notes: &mut Vec<Note>) -> Vec<&'a [Token]> {
    let clauses: Vec<_> =
        part.split(|token| token.is_word(AND)).filter(|it| !it.is_empty()).collect();
    let is_edge = |clause: &&[Token]| has_link(clause) && !clause[clause.len() - 1].is(LINKS);
    match part.iter().find(|token| token.is_word(AND)) {
        Some(and)
            if !clauses.is_empty()
                && (clauses.iter().all(is_edge) || part[0].is_word(AND) && !has_link(part)) =>
        {
            notes.push(Note::Conjunction { item: and.text.clone() });
            clauses
        }
        _ => vec![part],
    }
}

/// Parts `A-B B-C`. Where something else separates edges, `Rome-New York-Paris` is one chain.
fn side_by_side(part: &[Token], has_separators: bool) -> Vec<&[Token]> {
    let are_joined = |before: &Token, next: &Token| {
        let is_between_brackets = before.is(")]}") && next.is("([{");
        !is_between_brackets
            && (!next.is_spaced()
                || before.is(LINKS)
                || next.is(LINKS)
                || before.is(":=(")
                || next.is(":=)"))
    };
    let chains: Vec<_> = part.chunk_by(are_joined).collect();
    let are_short = part.iter().all(|token| !token.is_name() || token.is_short());
    let are_edges = chains.iter().all(|chain| has_link(chain)) && (are_short || !has_separators);
    if are_edges { chains } else { vec![part] }
}

/// Among several lines, a lone name has its own or comes last: `A-B,C⏎B-A,C` lists neighbours, and
/// `1-2,5⏎2-3,7` has weights.
fn check_lone(index: usize, chains: &[&[Token]]) -> Result<(), Fault> {
    let name = chains[index];
    let on_line = chains.iter().filter(|chain| chain[0].line == name[0].line);
    let is_last = index + 1 == chains.len() && index > 0 && has_link(chains[index - 1]);
    let is_new = chains[..index].iter().copied().flatten().all(|token| token.text != spell(name));
    if name[0].line == 0 || on_line.count() == 1 || is_last && is_new {
        Ok(())
    } else {
        Err(fault_at!(BadEdge, name))
    }
}
