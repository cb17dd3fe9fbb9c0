use serde::Serialize;

/// A setting that cannot be used. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("Cannot use {setting} = \"{value}\": {fault}.")]
pub struct Error {
    /// Its name.
    pub setting: String,
    /// The start of what was given.
    pub value: String,
    /// What is wrong, and what is allowed.
    pub fault: Fault,
}

/// What is wrong with a setting, in a form that can be translated.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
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
    #[error(
        "a quote or bracket is not matched, or lists are nested; give one list such as 2, 3, 5"
    )]
    Unbalanced,
    #[error("item {position} is \"{item}\", but each must be a whole number from 1 to {max}")]
    NotPositive { item: String, position: usize, max: i64 },
    #[error(
        "reusing items makes too many sums; a sum may have at most {max} terms, so lower the target"
    )]
    TooManySums { max: usize },
    #[error("it has {found} cells, but needs 81 or 16")]
    CellCount { found: usize },
    #[error("row {row} has {found} cells, but needs {size}")]
    RowLength { row: usize, found: usize, size: usize },
    #[error(
        "cell {position} is \"{item}\", but must be a digit that fits the grid, or . 0 _ for a blank"
    )]
    BadCell { position: usize, item: String },
    #[error(
        "the {digit} in row {first_row}, column {first_column} clashes with the one in row {row}, column {column}, counting from 0"
    )]
    Clash { digit: usize, first_row: usize, first_column: usize, row: usize, column: usize },
    #[error("it must be row,col with both from 0 to {max}")]
    Square { max: usize },
    #[error("\"{item}\" is not an edge; give pairs such as A-B, B-C")]
    BadEdge { item: String },
    #[error("the edge {item}-{item} joins a vertex to itself")]
    SelfLoop { item: String },
    #[error("edges have no direction here; write A-B for A->B")]
    Directed,
    #[error("it may have at most {max} vertices")]
    TooManyVertices { max: usize },
    #[error("a cycle needs at least 3 vertices")]
    NoCycle,
    #[error("it must be a number of steps a second, from 0.5 up, or max")]
    Speed,
    #[error("it must be two steps in rising order, such as 10-40")]
    Range,
    #[error("with this mistake a run may take at most {max} steps; use a smaller input")]
    LongMistake { max: u64 },
}

impl Error {
    /// Blames a setting.
    pub fn new(setting: &str, value: &str, fault: Fault) -> Self {
        Self { setting: excerpt(setting), value: excerpt(value), fault }
    }
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}
