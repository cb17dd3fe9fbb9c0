//! Why text was refused.

use serde::Serialize;

use crate::search::Value;

const QUOTE: &str = r#"quote an item to keep it as typed, as in ["a b", "c"]"#;
const QUOTE_NAME: &str = r#"quote a name to keep it as typed, as in "a b"-C"#;

/// What is wrong with a setting, in a form that can be translated.
///
/// A `line` counts from 1, and is 0 where the text has only one. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("there is no such setting; the settings are {allowed}")]
    Unknown { allowed: String },
    #[error("it must be a whole number from {min} to {max}")]
    Whole { min: u64, max: u64 },
    #[error("it must be one of {allowed}")]
    Keyword { allowed: String },
    #[error("it may have at most {max} items")]
    TooManyItems { max: usize },
    #[error("it may have at most {max} characters")]
    TooLong { max: usize },
    #[error("item {position} may have at most {max} characters")]
    LongItem { position: usize, max: usize },
    #[error("item {position} is empty; remove the extra separator")]
    EmptyItem { position: usize },
    #[error("{} is not matched; {QUOTE}", place(item, *line))]
    Unbalanced { item: String, line: usize },
    #[error("{} is not one plain item; give one flat list such as 2, 3, 5, or {QUOTE}", place(item, *line))]
    Nested { item: String, line: usize },
    #[error("{} may be more or less than one item; put only commas between items, or {QUOTE}", place(item, *line))]
    DoubtfulItem { item: String, line: usize },
    #[error("{} looks like a range; write out every item, or {QUOTE}", place(item, *line))]
    Abridged { item: String, line: usize },
    #[error("{} looks like a second input; give each in its own box, or {QUOTE}", place(item, *line))]
    SecondInput { item: String, line: usize },
    #[error("it mixes the units {item}; give every number in one unit")]
    MixedUnits { item: String },
    #[error("it is not clear what the columns of the table are; head them {allowed}")]
    DoubtfulColumns { allowed: String },
    #[error("an edge names {item}, which is not among the vertices that were given")]
    UnlistedVertex { item: String },
    #[error("it gives the number of vertices as {item}, but names {found}")]
    VertexCount { item: String, found: usize },
    #[error("the letter \"{item}\" is made of several characters, but a cell holds only one")]
    JoinedLetter { item: String },
    #[error("it has {found} cells, but needs 81, 36 or 16")]
    CellCount { found: usize },
    #[error("row {row} (counting from 0) has {found} cells, but needs {size}")]
    RowLength { row: usize, found: usize, size: usize },
    #[error(
        "row {row}, column {column} (counting from 0) is \"{item}\", but must be a digit from 1 to {size}, or . 0 _ for a blank"
    )]
    BadCell { row: usize, column: usize, item: String, size: usize },
    #[error("it must be row,col with both from 0 to {max}")]
    Square { max: usize },
    #[error("it is empty; give edges such as A-B, B-C")]
    NoVertices,
    #[error("cannot read {} as an edge; give pairs such as A-B, B-C, and {QUOTE_NAME}", place(item, *line))]
    BadEdge { item: String, line: usize },
    #[error("{} may not be the name of one vertex; give pairs such as A-B, B-C, and {QUOTE_NAME}", place(item, *line))]
    DoubtfulName { item: String, line: usize },
    #[error("{} may be a heading or part of the graph; remove it, or write the edges as A-B, B-C", place(item, *line))]
    DoubtfulHeading { item: String, line: usize },
    #[error("the rows from {} may be edges, lists of neighbours or a matrix; write the edges as 0-1, 1-2, or make the matrix symmetric", place(item, *line))]
    DoubtfulRows { item: String, line: usize },
    #[error("{} is too long for an edge, and the rows are no matrix; a matrix is square, has numbers with 0 on its diagonal, and names its rows as its columns", place(item, *line))]
    BadMatrix { item: String, line: usize },
    #[error("the edge {item} has two different weights")]
    TwoWeights { item: String },
    #[error("the edge {item}-{item} joins a vertex to itself")]
    SelfLoop { item: String },
    #[error("edges have no direction here; write A-B for A->B")]
    Directed,
    #[error("edges have no direction here, so a matrix has to be symmetric")]
    Asymmetric,
    #[error("it may have at most {max} vertices")]
    TooManyVertices { max: usize },
    #[error("it must be a number of steps a second, from 0.5 up, or max")]
    Speed,
    #[error("it must be two steps in rising order, such as 10-40")]
    Range,
    #[error("the code for {item} has no place for it")]
    RuledOut { item: String },
    #[error("with this mistake a run may take at most {max} steps; use a smaller input")]
    LongMistake { max: u64 },
    #[error("{message}")]
    Unsuitable { rule: &'static str, message: String, facts: Vec<Value> },
}

impl Fault {
    /// Text that was read, but breaks a problem's own `rule`. A translation of the English
    /// `message` is given the `facts`.
    pub(crate) fn unsuitable(
        rule: &'static str,
        message: &str,
        facts: impl IntoIterator<Item = Value>,
    ) -> Self {
        Self::Unsuitable { rule, message: message.into(), facts: facts.into_iter().collect() }
    }
}

fn place(item: &str, line: usize) -> String {
    if line == 0 { format!("\"{item}\"") } else { format!("\"{item}\" on line {line}") }
}

/// As much of a text as a message shows.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40).and_then(|(end, _)| text.get(..end)) {
        Some(start) => [start, "…"].concat(),
        None => text.into(),
    }
}
