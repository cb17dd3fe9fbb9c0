use super::Fault;
use super::error::excerpt;
use super::list::values;
use super::symbols::{Symbol, count, expression, has, is, spell, symbols, trim};
use crate::search::Value;

const MAX_VERTICES: usize = 24;

/// An undirected graph. Its vertices are in the order that the edges first name them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// Their names.
    pub vertices: Vec<Value>,
    /// Each edge once, as positions in `vertices`.
    pub edges: Vec<[usize; 2]>,
    neighbors: [u32; MAX_VERTICES],
}

impl Graph {
    /// Reads `A-B, B-C`, `A-B-C`, a pair a line, or `[[0, 1], [1, 2]]`.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let symbols = symbols(text);
        let body = expression(&symbols);
        if count(body, "<") != count(body, ">") || has(body, "→") {
            return Err(Fault::Directed);
        }
        let is_dashed = has(body, "-") && !has(trim(body, "[]{}"), "[(");
        let (between, within) = match () {
            _ if is_dashed && has(body, ",;\n") => (",;\n[]{}", "-<>"),
            _ if is_dashed => (" \t[]{}", "-<>"),
            _ if has(body, "[{(") => ("[]{}()", ", \t\n"),
            _ if has(body, "\n") && !has(body, ", \t") => ("\n", ";"),
            _ if has(body, "\n;") => ("\n;", ", \t"),
            _ => (",", " \t"),
        };
        // Spaces around a dash do not part two edges.
        let is_loose = |index: usize| {
            let neighbors = [trim(&body[..index], " ").last(), trim(&body[index..], " ").first()];
            is_dashed
                && is(&body[index], " ")
                && neighbors.into_iter().flatten().any(|next| is(next, "-<>"))
        };
        let body: Vec<Symbol> =
            (0..body.len()).filter(|&index| !is_loose(index)).map(|index| body[index]).collect();

        let (mut names, mut links) = (Vec::new(), Vec::new());
        for edge in parts(&body, between) {
            let ends = parts(edge, within);
            if ends.len() < 2 || ends.len() > 2 && !is_dashed {
                return Err(Fault::BadEdge { item: excerpt(&spell(edge)) });
            }
            links.extend(names.len()..names.len() + ends.len() - 1);
            names.extend(ends.into_iter().map(spell));
        }
        let (names, mut graph) = (values(&names)?, Self::default());
        for link in links {
            graph.add(&names[link], &names[link + 1])?;
        }
        if graph.edges.is_empty() { Err(Fault::BadEdge { item: String::new() }) } else { Ok(graph) }
    }

    /// Whether an edge joins two vertices.
    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbors[a] >> b & 1 == 1
    }

    fn add(&mut self, from: &Value, to: &Value) -> Result<(), Fault> {
        let (a, b) = (self.vertex(from)?, self.vertex(to)?);
        if a == b {
            return Err(Fault::SelfLoop { item: from.to_string() });
        }
        if !self.joins(a, b) {
            self.edges.push([a, b]);
            self.neighbors[a] |= 1 << b;
            self.neighbors[b] |= 1 << a;
        }
        Ok(())
    }

    fn vertex(&mut self, name: &Value) -> Result<usize, Fault> {
        let position =
            self.vertices.iter().position(|known| known == name).unwrap_or(self.vertices.len());
        if position == self.vertices.len() {
            self.vertices.push(name.clone());
        }
        if position < MAX_VERTICES {
            Ok(position)
        } else {
            Err(Fault::TooManyVertices { max: MAX_VERTICES })
        }
    }
}

/// The stretches between separators that hold anything.
fn parts<'a>(symbols: &'a [Symbol], separators: &str) -> Vec<&'a [Symbol]> {
    let parts = symbols.split(|symbol| is(symbol, separators)).map(|part| trim(part, ",; \t\n"));
    parts.filter(|part| !part.is_empty()).collect()
}
