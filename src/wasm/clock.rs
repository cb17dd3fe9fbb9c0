//! Deadlines on the browser's clock.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// The global, which a window, a worker and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// A [deadline](crate::timeline::Deadline) that passes `milliseconds` from now.
pub fn after(milliseconds: f64) -> impl Fn() -> bool {
    let end = CLOCK.with(Performance::now) + milliseconds;
    move || CLOCK.with(Performance::now) >= end
}
