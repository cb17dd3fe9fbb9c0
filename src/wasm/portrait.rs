//! Reads what a teacher's `node` function returns.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::scene::{Cell, CellMark, Grid, Portrait, StateForm};

const MAX_SIDE: usize = 32;
const EXPECTED: &str =
    "it must return { state, note, level }, where state is text or an array of rows";

#[wasm_bindgen]
extern "C" {
    type NodeDescription;
    #[wasm_bindgen(method, getter)]
    fn state(this: &NodeDescription) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn note(this: &NodeDescription) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn level(this: &NodeDescription) -> JsValue;

    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

/// `path` is the form to show where the description has no `state`.
pub fn read_portrait(description: &JsValue, path: &StateForm) -> Result<Portrait, JsValue> {
    if !description.is_object() || description.is_array() {
        return Err(EXPECTED.into());
    }
    let description: &NodeDescription = description.unchecked_ref();
    let form = match description.state().dyn_into::<Array>() {
        Ok(rows) => StateForm::grid(grid(&rows)?),
        Err(state) => {
            let state = text(&state)?.map_or_else(|| path.clone(), StateForm::text);
            text(&description.note())?.into_iter().fold(state, |form, note| form.noting("", note))
        }
    };
    Ok(Portrait {
        decides: text(&description.level())?.map(|level| level.as_str().into()),
        ..Portrait::of([form])
    })
}

fn text(value: &JsValue) -> Result<Option<String>, JsValue> {
    (!value.is_undefined() && !value.is_null()).then(|| to_text(value)).transpose()
}

/// Each row is a string or an array. A full stop, a space or nothing is a blank.
fn grid(rows: &Array) -> Result<Grid, JsValue> {
    let row = |row: JsValue| {
        (row.is_string() || row.is_array()).then(|| Array::from(&row)).ok_or(EXPECTED)
    };
    let rows = rows.iter().map(row).collect::<Result<Vec<_>, _>>()?;
    let columns = rows.iter().map(|row| row.length() as usize).max().unwrap_or(0);
    if rows.len().max(columns) > MAX_SIDE {
        return Err("a state may have at most 32 rows of 32 cells".into());
    }
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, value) in row.iter().enumerate() {
            let text = text(&value)?.filter(|text| !matches!(text.trim(), "" | "."));
            cells.extend(text.map(|text| Cell {
                spot: y * columns + x,
                mark: CellMark::Written,
                text,
            }));
        }
    }
    Ok(Grid { rows: rows.len(), columns, cells, ..Grid::default() })
}
