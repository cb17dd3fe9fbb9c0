//! The only Rust that knows about JavaScript. `www/engine` is its other half.
//!
//! Each type that crosses derives `Tsify`, so the TypeScript declarations are generated from it.

mod batch;
pub mod clock;
mod custom;
mod givens;
mod handle;
mod inputs;
mod marking;
mod portrait;
mod teaching;
mod tree;

use std::cell::RefCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::handle::Handle;
use crate::parse::{Error, Fault, text};
use crate::problems::{CATALOG, Entry};
use crate::setup::{Presentation, Settings};

/// It is faster than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The types that serialize themselves by hand.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A choice or a variable, as the learner knows it. */
export type Value = number | string | boolean | readonly Value[];

/** The rule that a candidate broke, with numbers as evidence, such as an attacker's `row` and `column`. */
export type Reason = { readonly kind: string } & { readonly [fact: string]: string | number };

/** One step. `depth` is that of the call that it happens in. */
export type SearchEvent = { step: number; depth: number } & (
  | { kind: "recurse" | "return" }
  | { kind: "choose" | "undo"; choice: Value }
  | { kind: "reject"; choice: Value; reason: Reason }
  | { kind: "solution"; path: Value[]; value?: number }
);
"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The built-in problems.
#[wasm_bindgen]
pub fn catalog() -> Vec<Ts<Entry>> {
    CATALOG.iter().map(|&entry| typed(entry)).collect()
}

/// The names of the settings, and of the built-in problems.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Names {
    inputs: Vec<&'static str>,
    general: Vec<&'static str>,
    presentation: &'static [&'static str],
    problems: Vec<&'static str>,
}

/// The build calls this, since an element has to name its attributes before the engine has loaded.
#[wasm_bindgen]
pub fn names() -> Ts<Names> {
    let problems = CATALOG.iter().map(|entry| entry.name).collect();
    typed(&Names {
        inputs: Settings::input_names(),
        general: Settings::general_names(),
        presentation: Presentation::NAMES,
        problems,
    })
}

thread_local! {
    static ADDON_SETTINGS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Names the settings that add-ons read, so that they are not refused as unknown.
#[wasm_bindgen(js_name = allowSettings)]
pub fn allow_settings(names: Vec<String>) {
    ADDON_SETTINGS.set(names);
}

/// Normalizes the letter case and the word separators of a name or keyword.
#[wasm_bindgen]
pub fn word(typed: &str) -> String {
    text::word(typed)
}

/// The settings that do not depend on the problem. They can be read even if its inputs are invalid.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CommonSettings {
    /// The built-in problem that is asked for, if it is one.
    problem: Option<&'static str>,
    presentation: Presentation,
    /// The settings in which the run to compare with differs.
    rival: Option<Vec<(String, String)>>,
    /// The first presentation setting that was refused.
    refusal: Option<Refusal>,
}

/// Reads the settings that do not depend on the problem.
#[wasm_bindgen(js_name = commonSettings)]
pub fn common_settings(pairs: Vec<String>) -> Ts<CommonSettings> {
    let settings = settings(&pairs);
    let (presentation, error) = settings.presentation();
    let problem = settings.entry().ok().map(|entry| entry.name);
    let rival = settings.rival().map(|rival| rival.pairs().to_vec());
    typed(&CommonSettings { problem, presentation, rival, refusal: error.map(Refusal::from) })
}

/// An invalid setting, with an error message in English.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Refusal {
    message: String,
    setting: String,
    value: String,
    fault: Fault,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            message: error.to_string(),
            setting: error.setting,
            value: error.value,
            fault: error.fault,
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Refusal::from(error))
    }
}

/// Reads settings from a flat list: name, value, name, value and so on.
pub fn settings(pairs: &[String]) -> Settings {
    let mut settings = Settings::default().allowing(ADDON_SETTINGS.with_borrow(Vec::clone));
    pairs.chunks_exact(2).for_each(|pair| settings.set(&pair[0], &pair[1]));
    settings
}

/// Converts a value for JavaScript, typed with its generated TypeScript declaration.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// Serializing fails only for a number too large for JavaScript, which the input limits rule out.
fn to_js<T: Serialize>(value: &T) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or_else(|error| wasm_bindgen::throw_val(error.into()))
}
