//! Graphs as people type and paste them. Each notation has a grammar that fills in a draft.

mod adjacency;
mod draft;
mod links;
mod matrix;
mod row;
mod rows;

use super::token::{Kind, Token, count, fault_at, has, inside, split, trim, unmatched};
use super::{Fault, Note, Parsed, wrapping};
use crate::search::Value;
use draft::Draft;

const MAX_VERTICES: usize = 24;
/// Words that introduce a graph, and so are no vertex when a colon follows.
const LABELS: &str =
    "edges edge graph input list adjacency example 边 边集 边表 图 无向图 输入 邻接表 示例";

/// An undirected graph. Its vertices are in the order that the text first names them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// Their names.
    pub vertices: Vec<Value>,
    /// Each edge once, as positions in `vertices`.
    pub edges: Vec<[usize; 2]>,
    /// For each of `edges`, its weight if it was given one: a whole or a decimal number.
    pub weights: Vec<Option<Value>>,
    neighbors: [u32; MAX_VERTICES],
}

impl Graph {
    /// Whether an edge joins two vertices.
    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbors[a] >> b & 1 == 1
    }

    /// Whether any edge was given a weight.
    pub fn has_weights(&self) -> bool {
        self.weights.iter().any(Option::is_some)
    }

    /// The position of a vertex, which is added if it is new.
    fn vertex(&mut self, name: &Value) -> Result<usize, Fault> {
        if let Some(position) = self.vertices.iter().position(|known| known == name) {
            return Ok(position);
        }
        if self.vertices.len() == MAX_VERTICES {
            return Err(Fault::TooManyVertices { max: MAX_VERTICES });
        }
        self.vertices.push(name.clone());
        Ok(self.vertices.len() - 1)
    }

    fn join(&mut self, a: usize, b: usize, weight: Option<Value>) -> Result<(), Fault> {
        if a == b {
            return Err(Fault::SelfLoop { item: self.vertices[a].to_string() });
        }
        match self.edges.iter().position(|&edge| edge == [a, b] || edge == [b, a]) {
            Some(edge) if self.weights[edge].is_none() => self.weights[edge] = weight,
            Some(edge) if weight.is_none() || weight == self.weights[edge] => {}
            Some(_) => {
                let item = format!("{}-{}", self.vertices[a], self.vertices[b]);
                return Err(Fault::TwoWeights { item });
            }
            None => {
                self.edges.push([a, b]);
                self.weights.push(weight);
                self.neighbors[a] |= 1 << b;
                self.neighbors[b] |= 1 << a;
            }
        }
        Ok(())
    }
}

/// Reads `A-B, B-C`, `A-B-C`, a pair a line, `[[0, 1], [1, 2]]`, lists of neighbours or a matrix.
pub fn graph(text: &str) -> Result<Parsed<Graph>, Fault> {
    let mut draft = Draft::default();
    let mut tokens = wrapping::data(text, &is_label, &mut draft.notes);
    if let [only] = &tokens[..]
        && only.kind == Kind::Quoted
    {
        return graph(&only.text);
    }
    if count(&tokens, "<") != count(&tokens, ">") || has(&tokens, "→←⇒") {
        return Err(Fault::Directed);
    }
    if let Some(bracket) = unmatched(&tokens) {
        return Err(fault_at!(Unbalanced, bracket));
    }
    if let Some(input) = split(&tokens, ",;\n")
        .into_iter()
        .find(|part| matches!(part, [_, mark, ..] if mark.is("=")))
    {
        return Err(fault_at!(SecondInput, input));
    }
    // The rule under the heading of a Markdown table.
    let is_rule =
        |line: &&[Token]| has(line, "|") && has(line, "-") && trim(line, "|-:\n").is_empty();
    tokens = tokens
        .split_inclusive(|token| token.is("\n"))
        .filter(|line| !is_rule(line))
        .flatten()
        .cloned()
        .collect();

    let body = inside(&tokens).unwrap_or(&tokens);
    if body.iter().find(|token| !token.is_name() && !token.is(".")).is_some_and(|mark| mark.is(":"))
    {
        adjacency::read(body, &mut draft)?;
    } else if has_link(body) && !rows::look_like_matrix(body) {
        links::read(body, &mut draft)?;
    } else {
        rows::read(&tokens, &mut draft)?;
    }
    let mut parsed = draft.finish()?;
    let graph = &parsed.value;
    let lone = graph.vertices.iter().zip(graph.neighbors).filter(|&(_, neighbors)| neighbors == 0);
    parsed.notes.extend(lone.map(|(name, _)| Note::LoneVertex { item: name.to_string() }));
    Ok(parsed)
}

/// Tells `Edges: A-B` from `A: B, C`.
fn is_label(words: &[Token], rest: &[Token]) -> bool {
    let first_line = trim(rest, "\n\t").split(|token| token.is("\n")).next().unwrap_or(rest);
    words.iter().any(|word| word.is_word(LABELS)) || has_link(first_line)
}

/// Whether a dash joins two things, and is not just the sign of a number.
fn has_link(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[1].is("-↔") && !pair[0].is(",;:\n\t|[{("))
}
