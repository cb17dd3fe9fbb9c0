//! Settings in; a checked search, or an error that names the setting, out.

mod presentation;
mod settings;
mod summary;

pub use presentation::{Code, Cuts, Growing, Language, Nodes, Panel, Presentation, Theme};
pub use settings::Settings;
pub use summary::Summary;

/// The greatest whole number that JavaScript holds exactly.
const MAX_COUNT: u64 = (1 << 53) - 1;
