use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::to_js;
use crate::teaching::first_difference;

#[wasm_bindgen]
impl Handle {
    pub fn damage(&self) -> JsValue {
        to_js(&self.review().map(|review| &review.damage))
    }

    pub fn difference(&self, other: &Handle) -> JsValue {
        to_js(&first_difference([self.run.start.clone(), other.run.start.clone()]))
    }

    /// The settings of the same problem at another size, as pairs.
    pub fn resized(&self, size: usize) -> JsValue {
        to_js(&self.settings.resized(size).as_ref().map(|settings| settings.pairs()))
    }

    pub fn candidates(&self) -> f64 {
        self.run.known().candidates() as f64
    }

    pub fn turn(&self) -> f64 {
        self.run.here.turn() as f64
    }

    pub fn judge(&self, position: Option<usize>) -> JsValue {
        to_js(&self.run.here.judge(position))
    }
}
