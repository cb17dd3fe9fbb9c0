//! The only Rust that knows about JavaScript. `www/engine` is its other half.

mod batch;
mod clock;
mod custom;
mod handle;
#[cfg(feature = "python")]
mod recording;
mod teaching;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::problems::CATALOG;
use crate::settings::{Error, Presentation, Settings};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The built-in problems.
#[wasm_bindgen]
pub fn catalog() -> JsValue {
    to_js(&CATALOG)
}

/// What can be said of some settings even when they describe no search.
#[wasm_bindgen]
pub fn outline(pairs: Vec<String>) -> JsValue {
    #[derive(Serialize)]
    struct Outline {
        problem: Option<&'static str>,
        presentation: Presentation,
        rival: Option<Vec<(String, String)>>,
        error: Option<Report>,
    }
    let settings = settings(&pairs);
    let (presentation, error) = settings.presentation();
    let problem = settings.entry().ok().map(|entry| entry.name);
    let rival = settings.rival().map(|rival| rival.pairs().to_vec());
    to_js(&Outline { problem, presentation, rival, error: error.map(Report::from) })
}

/// An [`Error`] with its English sentence.
#[derive(Serialize)]
struct Report {
    message: String,
    error: Error,
}

impl From<Error> for Report {
    fn from(error: Error) -> Self {
        Self { message: error.to_string(), error }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Report::from(error))
    }
}

/// Reads names and values that alternate.
fn settings(pairs: &[String]) -> Settings {
    let mut settings = Settings::default();
    pairs.chunks_exact(2).for_each(|pair| settings.set(&pair[0], &pair[1]));
    settings
}

/// A number that JavaScript cannot hold is the only failure, and the input limits rule it out.
fn to_js<T: Serialize>(value: &T) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value
        .serialize(&serializer)
        .map_err(JsValue::from)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error))
}

/// A fifth of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
