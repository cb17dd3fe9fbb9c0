use serde::Serialize;

use super::edits::{Edit, Remedy};

/// An edit that has passed its trials.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Repair {
    /// The line to name.
    pub line: u32,
    /// What is done to that line.
    pub remedy: Remedy,
    /// The whole program with the edit made.
    pub source: String,
    /// The lines that the edit takes out.
    pub removed: Vec<String>,
    /// The lines that it puts in their place.
    pub added: Vec<String>,
}

impl Repair {
    pub(super) fn new(original: &str, edit: &Edit) -> Self {
        let source = edit.apply(original, 0..original.len());
        let (old, new): (Vec<&str>, Vec<&str>) =
            (original.lines().collect(), source.lines().collect());
        let head = old.iter().zip(&new).take_while(|it| it.0 == it.1).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|it| it.0 == it.1).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        let is_code = |line: &&&str| !line.trim().is_empty();
        let indents = old.iter().chain(new).filter(is_code);
        let indent = indents.map(|it| it.chars().take_while(|it| it.is_whitespace()).count()).min();
        let shown = |lines: &[&str]| {
            lines
                .iter()
                .filter(is_code)
                .map(|it| it.chars().skip(indent.unwrap_or(0)).collect())
                .collect()
        };
        let (removed, added) = (shown(old), shown(new));
        Self { line: edit.line, remedy: edit.remedy, source, removed, added }
    }
}
