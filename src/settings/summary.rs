use serde::Serialize;

use super::{Error, Form, Settings};
use crate::scene::{Illustrated, Variable};
use crate::search::{Mistake, Search};

/// What was read from the settings: enough to write the program that they describe.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The problem's keyword.
    pub problem: String,
    /// Its inputs, named as in the listings.
    pub inputs: Vec<Variable>,
    /// Its keywords, its switches that are on, and `repeats` if its items repeat.
    pub flags: Vec<&'static str>,
    /// The bug that is on.
    pub mistake: Option<Mistake>,
    /// The solution that the run ends on.
    pub limit: Option<u64>,
}

impl Settings {
    /// Sums up the search that was built from these settings.
    pub fn summary(&self, search: &Search<dyn Illustrated>) -> Result<Summary, Error> {
        // A problem from elsewhere has no entry, and no fields.
        let entry = self.entry().ok();
        let mut flags = Vec::new();
        for field in entry.map_or(&[][..], |entry| entry.fields) {
            match field.form {
                Form::Keyword { allowed } => flags.push(allowed[self.number(field)?]),
                Form::Switch if self.number(field)? == 1 => flags.push(field.name),
                _ => {}
            }
        }
        flags.extend(search.problem.has_repeats().then_some("repeats"));
        Ok(Summary {
            problem: entry.map_or_else(
                || self.get("problem").unwrap_or("").trim().into(),
                |entry| entry.name.into(),
            ),
            inputs: search.problem.inputs(),
            flags,
            mistake: search.mistake,
            limit: Some(search.limit).filter(|&limit| limit != u64::MAX),
        })
    }
}
