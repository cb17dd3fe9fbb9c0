//! The names and edges that a grammar has found, and the checks that they really are names.

use super::{Graph, LABELS};
use crate::parse::list::{AND, values};
use crate::parse::text::number;
use crate::parse::token::{Kind, Token, fault_at, has_gap, is_numeric, spell};
use crate::parse::{Fault, Note, Parsed};
use crate::search::Value;

#[derive(Default)]
pub struct Draft {
    pub notes: Vec<Note>,
    /// Whether one-way edges and coordinates are allowed.
    pub is_road_map: bool,
    /// See [`Graph::places`].
    pub places: Vec<[f64; 2]>,
    /// Every mention of a vertex, in order.
    names: Vec<Vec<Token>>,
    edges: Vec<Edge>,
    /// Positions in `names` of those that stood alone.
    lone: Vec<usize>,
}

struct Edge {
    /// Positions in `names`.
    ends: [usize; 2],
    weight: Option<Value>,
    is_one_way: bool,
}

impl Draft {
    pub fn new(is_road_map: bool, notes: Vec<Note>) -> Self {
        Self { is_road_map, notes, ..Self::default() }
    }

    /// Mentions a vertex, for [`Self::join`].
    pub fn name(&mut self, name: &[Token]) -> usize {
        self.names.push(name.to_vec());
        self.names.len() - 1
    }

    /// Mentions a vertex that is known by its number.
    pub fn numbered(&mut self, index: usize) -> usize {
        self.name(&[Token::number(&index.to_string())])
    }

    pub fn lone(&mut self, name: &[Token]) {
        let position = self.name(name);
        self.lone.push(position);
    }

    pub fn join(&mut self, from: usize, to: usize, weight: Option<&[Token]>) {
        let weight = weight.and_then(|weight| number(&spell(weight)));
        self.edges.push(Edge { ends: [from, to], weight, is_one_way: false });
    }

    /// Like [`join`](Self::join), but the edge does not lead back.
    pub fn lead(&mut self, from: usize, to: usize, weight: Option<&[Token]>) {
        self.join(from, to, weight);
        self.edges.last_mut().into_iter().for_each(|edge| edge.is_one_way = true);
    }

    pub fn finish(self) -> Result<Parsed<Graph>, Fault> {
        let spellings: Vec<String> = self.names.iter().map(|name| spell(name)).collect();
        for (position, name) in self.names.iter().enumerate() {
            if !is_well_formed(name)
                || self.has_stray_words(name, &spellings)
                || self.lone.contains(&position) && !self.is_plausible_alone(position, &spellings)
            {
                return Err(fault_at!(DoubtfulName, name));
            }
        }
        let mut graph = Graph { places: self.places, ..Graph::default() };
        let vertices: Result<Vec<_>, _> =
            values(&spellings)?.iter().map(|name| graph.vertex(name)).collect();
        let vertices = vertices?;
        let ends = |edge: &Edge| edge.ends.map(|name| vertices[name]);
        let reverse = |edge: &Edge| {
            let [from, to] = ends(edge);
            self.edges.iter().find(|other| ends(other) == [to, from])
        };
        // If every edge is listed both ways and some differ, each line can only mean its own way.
        let lists_each_way = self.is_road_map
            && self.edges.iter().all(|edge| edge.weight.is_some() && reverse(edge).is_some())
            && self
                .edges
                .iter()
                .any(|edge| reverse(edge).is_some_and(|back| back.weight != edge.weight));
        graph.is_directed = lists_each_way || self.edges.iter().any(|edge| edge.is_one_way);
        if graph.is_directed && !self.is_road_map {
            return Err(Fault::Directed);
        }
        for edge in &self.edges {
            let [from, to] = ends(edge);
            graph.join(from, to, edge.weight.clone())?;
            if !(edge.is_one_way || lists_each_way) {
                graph.join(to, from, edge.weight.clone())?;
            }
        }
        if vertices.is_empty() {
            Err(Fault::NoVertices)
        } else {
            Ok(Parsed { value: graph, notes: self.notes })
        }
    }

    /// Tells `New York` and `Room 1` from `B B`, `Rome Rome` and `take A`.
    fn has_stray_words(&self, name: &[Token], spellings: &[String]) -> bool {
        let words: Vec<&Token> = name.iter().filter(|token| token.is_name()).collect();
        if words.len() < 2 {
            return false;
        }
        let vertices = words.iter().filter(|word| spellings.contains(&word.text)).count();
        let short_names =
            self.names.iter().filter(|name| matches!(&name[..], [only] if only.is_short()));
        let is_among_short = short_names.count() * 2 >= self.names.len();
        // One word of two may be another vertex, as in `West Virginia`.
        vertices > 1
            || words[0].text == words[1].text
            || vertices == 1 && (words.len() > 2 || words.iter().any(|word| word.is_short()))
            || has_gap(name) && words.iter().all(|word| word.is_short())
            || is_among_short && words.iter().any(|word| word.is_short())
            || words.iter().any(|word| word.is_word(LABELS) || word.is_word(AND) && vertices > 0)
    }

    /// A name by itself may instead be a title, a count, a weight, or the edge `AB`.
    fn is_plausible_alone(&self, position: usize, spellings: &[String]) -> bool {
        let (name, text) = (&self.names[position], &spellings[position]);
        let is_short = |name: &[Token]| matches!(name, [only] if only.is_short());
        if self.edges.is_empty() {
            let is_single = is_numeric(name) || text.chars().count() == 1;
            let is_first_mention = !spellings[..position].contains(text);
            return is_first_mention && (is_single || self.names.len() == 1 && !text.contains('-'));
        }
        let mut ends = self.edges.iter().flat_map(|edge| edge.ends.map(|name| &self.names[name]));
        let is_pair = text.chars().count() == 2
            && !is_numeric(name)
            && text.chars().all(|letter| spellings.contains(&letter.into()));
        let is_count = position == 0 && name[0].line > 0 && is_numeric(name);
        name[0].kind == Kind::Quoted
            || !is_pair
                && !is_count
                && !name[0].is_word(LABELS)
                && ends.any(|end| {
                    is_numeric(end) == is_numeric(name) && (is_short(name) || !is_short(end))
                })
    }
}

/// A quotation, a number, or words with no marks but those of `St. Louis`, `D.C.`, `C++` and `A'`.
fn is_well_formed(name: &[Token]) -> bool {
    let fits = |(index, token): (usize, &Token)| match token.kind {
        Kind::Word | Kind::Number => true,
        Kind::Quoted => name.len() == 1,
        _ if index == 0 => false,
        Kind::Mark('.') => {
            let before = &name[index - 1];
            let is_abbreviation = before.text.contains('.')
                || index + 1 < name.len() && !before.is_short() && before.text.len() <= 3;
            token.text == "." && before.kind == Kind::Word && is_abbreviation
        }
        Kind::Mark(_) => token.is("+#'*·") && !token.is_spaced(),
    };
    is_numeric(name) && name[name.len() - 1].is_name() || name.iter().enumerate().all(fits)
}

/// Parts `B:3`, `B=3` or `B(3)` into what is weighed and its weight.
pub fn weighed(tokens: &[Token]) -> (&[Token], Option<&[Token]>) {
    let Some(mark) = tokens.iter().rposition(|token| token.is(":=([")).filter(|&mark| mark > 0)
    else {
        return (tokens, None);
    };
    let end = tokens.len() - usize::from(tokens[mark].is("(["));
    match tokens.get(mark + 1..end).filter(|weight| is_numeric(weight)) {
        Some(weight) => (&tokens[..mark], Some(weight)),
        None => (tokens, None),
    }
}
