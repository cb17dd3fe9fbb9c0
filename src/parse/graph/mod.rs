//! Graphs as people type and paste them. Each notation has a grammar that fills in a draft.

mod adjacency;
mod coordinates;
mod draft;
mod headings;
mod links;
mod matrix;
mod rows;
mod tabular;
mod vertices;

use super::parts::{Part, parts};
use super::text::{plain, unfenced};
use super::token::{Kind, Token, count, fault_at, has, inside, tokenize, trim, unmatched};
use super::units::without_units;
use super::{Fault, Note, Parsed, wrapping};
use crate::search::Value;
use draft::Draft;

/// The most vertices that a graph may have.
pub const MAX_VERTICES: usize = 24;
/// Words that introduce a graph, and so are no vertex when a colon follows.
const LABELS: &str =
    "edges edge graph input list adjacency example 边 边集 边表 图 无向图 输入 邻接表 示例";

/// What a part that holds the edges may be called.
pub(super) const EDGE_NAMES: &str =
    "edges e graph adj adjacency matrix dist distances roads paths 边 边集 边表 邻接表 邻接矩阵";
/// What a part that lists or counts the vertices may be called.
pub(super) const VERTEX_NAMES: &str =
    "vertices v n nodes cities regions 顶点 顶点集 顶点数 节点 结点";

/// A graph. Its vertices are in the order that the text first names them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// Their names.
    pub vertices: Vec<Value>,
    /// Each edge once, as positions in `vertices`.
    pub edges: Vec<[usize; 2]>,
    /// For each of `edges`, its weight if it was given one: a whole or a decimal number.
    pub weights: Vec<Option<Value>>,
    /// Whether each edge only leads from its first vertex to its second.
    pub is_directed: bool,
    /// The `x` and `y` of each vertex, if the graph was given by those.
    pub places: Vec<[f64; 2]>,
    /// For each vertex, a bit for each that an edge leads to.
    neighbors: [u32; MAX_VERTICES],
}

impl Graph {
    /// Whether an edge leads from `a` to `b`.
    #[inline(always)]
    pub fn joins(&self, a: usize, b: usize) -> bool {
        self.neighbors[a] >> b & 1 == 1
    }

    /// A bit for each vertex that an edge leads to from this one.
    #[inline(always)]
    pub fn neighbors(&self, vertex: usize) -> u32 {
        self.neighbors[vertex]
    }

    /// Whether any edge was given a weight.
    pub fn has_weights(&self) -> bool {
        self.weights.iter().any(Option::is_some)
    }

    /// The position of a vertex. A name is the same in full-width letters.
    fn position(&self, name: &Value) -> Option<usize> {
        let key = |name: &Value| name.to_string().chars().map(plain).collect::<String>();
        let wanted = key(name);
        self.vertices.iter().position(|known| key(known) == wanted)
    }

    /// The position of a vertex, which is added if it is new.
    fn vertex(&mut self, name: &Value) -> Result<usize, Fault> {
        if let Some(position) = self.position(name) {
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
        match self
            .edges
            .iter()
            .position(|&edge| edge == [a, b] || edge == [b, a] && !self.is_directed)
        {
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
                self.neighbors[b] |= u32::from(!self.is_directed) << a;
            }
        }
        Ok(())
    }
}

/// Reads `A-B, B-C`, `A-B-C`, a pair a line, `[[0, 1], [1, 2]]`, lists of neighbours or a matrix.
/// A part such as `n = 5` or `V = {A, B, C}` may give the vertices.
pub fn graph(text: &str) -> Result<Parsed<Graph>, Fault> {
    read(text, false)
}

/// Reads a [`graph`] that may also have one-way edges, as in `A->B:3` or an asymmetric matrix, or
/// be the coordinates of its vertices.
pub fn road_map(text: &str) -> Result<Parsed<Graph>, Fault> {
    read(text, true)
}

/// Whether a whole text is the coordinates of some cities.
pub(super) fn are_coordinates(tokens: &[Token]) -> bool {
    coordinates::read(tokens, &mut Draft::default())
}

fn read(text: &str, is_road_map: bool) -> Result<Parsed<Graph>, Fault> {
    let mut notes = Vec::new();
    let tokens = tokenize(unfenced(text, &mut notes));
    // The names in `A(0, 0)` and `A = (0, 0)` must not be taken for labels.
    if is_road_map && are_coordinates(&tokens) {
        let mut draft = Draft::new(is_road_map, notes);
        coordinates::read(&tokens, &mut draft);
        return draft.finish();
    }
    let mut later_notes = Vec::new();
    let parts = parts(&tokens, &[EDGE_NAMES, VERTEX_NAMES].join(" "), &mut later_notes);
    let mut parsed = if parts.len() < 2 {
        edges(&tokens, Draft::new(is_road_map, notes))?
    } else {
        notes.append(&mut later_notes);
        notes.extend(parts.iter().filter_map(Part::note));
        let (listed, others): (Vec<Part>, Vec<Part>) =
            parts.iter().partition(|part| part.is_called(VERTEX_NAMES));
        let ([listed], [joined]) = (&listed[..], &others[..]) else {
            return Err(parts[parts.len() - 1].surplus());
        };
        vertices::declare(listed.value, edges(joined.value, Draft::new(is_road_map, notes))?)?
    };
    let graph = &parsed.value;
    let lone =
        (0..graph.vertices.len()).filter(|vertex| !graph.edges.as_flattened().contains(vertex));
    parsed
        .notes
        .extend(lone.map(|vertex| Note::LoneVertex { item: graph.vertices[vertex].to_string() }));
    // `a` and `A` may well be two vertices, but `Oslo` and `OSLO` are probably a slip.
    let names: Vec<String> = graph.vertices.iter().map(Value::to_string).collect();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| name.len() > 1) {
        let twin = names[..index].iter().find(|other| other.eq_ignore_ascii_case(name));
        parsed
            .notes
            .extend(twin.map(|twin| Note::CaseDiffers { item: twin.clone(), other: name.clone() }));
    }
    Ok(parsed)
}

/// Picks the grammar that the edges are written in.
fn edges(tokens: &[Token], mut draft: Draft) -> Result<Parsed<Graph>, Fault> {
    let tokens = wrapping::data(tokens, is_label, &mut draft.notes);
    if let [only] = &tokens[..]
        && only.kind == Kind::Quoted
    {
        return edges(&tokenize(&only.text), draft);
    }
    let tokens = without_units(&tokens, &mut draft.notes)?;
    let has_arrows = count(&tokens, "<") != count(&tokens, ">") || has(&tokens, "→←⇒");
    if has_arrows && !draft.is_road_map {
        return Err(Fault::Directed);
    }
    if let Some(bracket) = unmatched(&tokens) {
        return Err(fault_at!(Unbalanced, bracket));
    }
    let body = inside(&tokens).unwrap_or(&tokens);
    let first_mark = body.iter().find(|token| !token.is_name() && !token.is("."));
    if has_arrows && has_link(body) {
        links::read(body, &mut draft)?;
    } else if draft.is_road_map && coordinates::read(&tokens, &mut draft) {
        // The vertices and the edges are in the draft.
    } else if tabular::is_table(&tokens) {
        tabular::read(&links::with_hyphenated_names(&tokens), &mut draft)?;
    } else if first_mark.is_some_and(|mark| mark.is(":")) {
        adjacency::read(body, &mut draft)?;
    } else if has_link(body) {
        links::read(body, &mut draft)?;
    } else if has(&tokens, "[{(") {
        rows::read(&tokens, &mut draft)?;
    } else {
        tabular::read(&tokens, &mut draft)?;
    }
    draft.finish()
}

/// Tells `Edges: A-B` from `A: B, C`.
fn is_label(words: &[Token], rest: &[Token]) -> bool {
    let first_line = trim(rest, "\n\t").split(|token| token.is("\n")).next().unwrap_or(rest);
    words.iter().any(|word| word.is_word(LABELS)) || has_link(first_line)
}

/// Whether a dash joins two things, and is not just the sign of a number.
fn has_link(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[1].is("-↔→←⇒") && !pair[0].is(",;:\n\t|[{("))
}
