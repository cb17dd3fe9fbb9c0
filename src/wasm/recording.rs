//! Only the Python add-on's copy of the module has this.

use std::rc::Rc;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::{clock, settings, to_js};
use crate::recording::{Builder, Record, Recording, Replay};
use crate::scene::Illustrated;
use crate::search::Search;

/// Turns a record into a run.
#[wasm_bindgen]
pub struct Reading(Builder);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(log: Vec<u32>, about: &str) -> Result<Reading, JsError> {
        Ok(Self(Builder::new(Record::new(log, about)?)))
    }

    pub fn build(&mut self, milliseconds: f64) -> bool {
        self.0.build(&clock::after(milliseconds))
    }

    pub fn finish(self, pairs: Vec<String>) -> Result<Handle, JsValue> {
        let (settings, recording) = (settings(&pairs), Rc::new(self.0.finish()));
        settings.mistake_among(&[])?;
        let search = settings.search_of(&|| Ok(Box::new(Replay(recording.clone()))))?;
        let mut handle = Handle::of(settings, search);
        handle.recording = Some(recording);
        Ok(handle)
    }
}

#[wasm_bindgen]
impl Handle {
    pub fn findings(&self) -> JsValue {
        to_js(&self.recording.as_ref().map(|recording| &recording.findings))
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self) -> f64 {
        self.recording.as_ref().map_or(0.0, |recording| recording.last_step as f64)
    }
}

pub fn state(recording: &Recording, search: &Search<dyn Illustrated>) -> Result<JsValue, JsValue> {
    let (state, line, output) = recording.state(search);
    let state = to_js(&state);
    Reflect::set(&state, &"line".into(), &line.into())?;
    Reflect::set(&state, &"output".into(), &output.into())?;
    Ok(state)
}
