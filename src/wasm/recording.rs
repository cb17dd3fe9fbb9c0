//! Only the Python add-on's copy of the module has this.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::{clock, typed};
use crate::problems::Instance;
use crate::recording::{Builder, Finding, Record, Recording, Replay};

/// Reads a record, a slice at a time.
#[wasm_bindgen]
pub struct RecordReader(Builder);

#[wasm_bindgen]
impl RecordReader {
    #[wasm_bindgen(constructor)]
    pub fn new(log: Vec<u32>, about: &str) -> Result<RecordReader, JsError> {
        Ok(Self(Builder::new(Record::new(log, about)?)))
    }

    pub fn build(&mut self, milliseconds: f64) -> bool {
        self.0.build(&clock::after(milliseconds))
    }

    pub fn finish(self) -> Recorded {
        Recorded(Rc::new(self.0.finish()))
    }
}

/// What was read from a record.
#[wasm_bindgen]
pub struct Recorded(Rc<Recording>);

#[wasm_bindgen]
impl Recorded {
    pub fn open(&self, pairs: Vec<String>) -> Result<Handle, JsValue> {
        Handle::of_own(&pairs, Instance::new(Replay(self.0.clone()), Vec::new()))
    }

    pub fn findings(&self) -> Vec<Ts<Finding>> {
        self.0.findings.iter().map(typed).collect()
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self) -> f64 {
        self.0.last_step as f64
    }
}
