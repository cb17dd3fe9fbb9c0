//! What the reader is told about how their text was read.

use serde::Serialize;

/// Something that was set aside or interpreted. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Note {
    #[error("\"{item}\" was taken as a label.")]
    Label { item: String },
    #[error("\"{item}\" was taken as a heading.")]
    Heading { item: String },
    #[error("\"{item}\" was taken as a title.")]
    Title { item: String },
    #[error("\"{item}\" was taken as the labels of the rows.")]
    RowNumbers { item: String },
    #[error("\"{item}\" was ignored.")]
    Ignored { item: String },
    #[error("The unit \"{item}\" was ignored.")]
    Unit { item: String },
    #[error("What follows \"{item}\" was read as {setting}.")]
    Named { item: String, setting: &'static str },
    #[error("The column that starts with {item} was read as {setting}.")]
    Column { item: String, setting: &'static str },
    #[error("\"{item}\" was ignored, since {setting} is set by itself.")]
    Overridden { item: String, setting: &'static str },
    #[error("\"{item}\" was read as \"{symbol}\".")]
    Symbol { item: String, symbol: char },
    #[error("\"{item}\" was read as an edge. Remove it if it is a heading.")]
    FirstEdge { item: String },
    #[error("The first line, \"{item}\", was taken as the size of the input.")]
    Counts { item: String },
    #[error("The bullets or numbers that start the lines were left out.")]
    Bullets,
    #[error("The final full stop was left out.")]
    FinalStop,
    #[error("\"{item}\" was taken as a separator.")]
    Conjunction { item: String },
    #[error("Each row was read as the neighbours of one vertex.")]
    Adjacency,
    #[error("The rows were read as a matrix, with 0, -1 or ∞ for no edge.")]
    Matrix,
    #[error("The matrix is not symmetric, so each row has the distances from its own city.")]
    OneWay,
    #[error(
        "The numbers were read as coordinates. Each distance is a straight line, rounded to the nearest whole number."
    )]
    Coordinates,
    #[error("Each pair was read as an edge, not as the neighbours of one vertex.")]
    Pairs,
    #[error("{item} and {other} were read as two vertices.")]
    CaseDiffers { item: String, other: String },
    #[error("{item} is a vertex with no edge.")]
    LoneVertex { item: String },
    #[error("This problem has no use for weights, so they were ignored.")]
    WeightsIgnored,
}

impl Note {
    /// The setting that it says was given a value.
    pub(super) fn setting(&self) -> Option<&'static str> {
        match self {
            Self::Named { setting, .. } | Self::Column { setting, .. } => Some(setting),
            _ => None,
        }
    }
}
