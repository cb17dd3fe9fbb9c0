//! Text that was pasted or typed into one box, and that holds inputs for several.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::typed;
use crate::parse;
use crate::problems::{CATALOG, Remark};

/// A text that has been split among the input boxes.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Spread {
    /// The name of each box that it fills, and the text for it.
    texts: Vec<(&'static str, String)>,
    /// Remarks on the parts of the text that went into no box.
    remarks: Vec<Remark>,
}

/// Splits a text among the boxes. Returns `None` if it should stay in its own box, to be parsed there.
#[wasm_bindgen]
pub fn spread(problem: &str, name: &str, text: &str) -> Option<Ts<Spread>> {
    let entry = CATALOG.iter().find(|entry| entry.name == problem)?;
    let field = entry.fields.iter().find(|field| field.name == name)?;
    let parsed = parse::spread(text, field, entry.fields).ok()?;
    let remarks = parsed.notes.into_iter().map(|note| Remark::new(field.name, note)).collect();
    (!parsed.value.is_empty()).then(|| typed(&Spread { texts: parsed.value, remarks }))
}
