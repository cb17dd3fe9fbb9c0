use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::recording::{
    Finding, Options, Reader, Record, Recording, Replay, Runaway, Stall, Stars, StepDetails,
    Variables, parse_stars,
};
use backtrack_viz::wasm::{Handle, clock, settings, typed};

#[wasm_bindgen(js_name = areStars)]
pub fn are_stars(result: &str) -> bool {
    parse_stars(result).is_some()
}

/// Reads a record, a slice at a time.
#[wasm_bindgen]
pub struct RecordReader(Reader);

#[wasm_bindgen]
impl RecordReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        log: Vec<i32>,
        about: &str,
        has_failed: bool,
        result: Option<String>,
    ) -> Result<RecordReader, JsError> {
        let reader = Reader::new(Record::new(log, about)?, has_failed);
        Ok(Self(match result.as_deref().and_then(parse_stars) {
            Some(lines) => reader.starring(lines),
            None => reader,
        }))
    }

    pub fn read(&mut self, milliseconds: f64) -> bool {
        self.0.read(&clock::after(milliseconds))
    }

    pub fn finish(self) -> Recorded {
        Recorded(Rc::new(self.0.finish()))
    }
}

/// What was read from a record.
#[wasm_bindgen]
pub struct Recorded(pub(super) Rc<Recording>);

#[wasm_bindgen]
impl Recorded {
    #[wasm_bindgen(js_name = sitesToUndo)]
    pub fn sites_to_undo(&self) -> Option<Vec<usize>> {
        self.0.sites_to_undo().map(<[usize]>::to_vec)
    }

    /// Call this before opening a run, since a run shares the recording.
    #[wasm_bindgen(js_name = moveHintsToCallers)]
    pub fn move_hints_to_callers(&mut self, source: &str) {
        Rc::get_mut(&mut self.0).expect("no run is open yet").move_hints_to_callers(source);
    }

    /// Call this before opening a run, since a run shares the recording.
    #[wasm_bindgen(js_name = compareWithUndone)]
    pub fn compare_with_undone(&mut self, undone: Recorded) {
        Rc::get_mut(&mut self.0).expect("no run is open yet").compare_with_undone(&undone.0);
    }

    pub fn open(&self, pairs: Vec<String>) -> Result<Handle, JsValue> {
        let settings = settings(&pairs);
        let options = Options { draw: settings.get("draw"), label: settings.get("label") };
        Handle::of_own(&pairs, Replay::instance(self.0.clone(), options))
    }

    pub fn findings(&self) -> Vec<Ts<Finding>> {
        self.0.findings().iter().map(typed).collect()
    }

    pub fn steps(&self) -> f64 {
        self.0.steps() as f64
    }

    #[wasm_bindgen(js_name = hasResults)]
    pub fn has_results(&self) -> bool {
        self.0.has_results()
    }

    pub fn stall(&self) -> Option<Ts<Stall>> {
        self.0.stall().as_ref().map(typed)
    }

    /// Call this before opening a run, since a run shares the recording.
    #[wasm_bindgen(js_name = endAtStall)]
    pub fn end_at_stall(&mut self) {
        Rc::get_mut(&mut self.0).expect("no run is open yet").end_at_stall();
    }

    pub fn runaway(&self) -> Option<Ts<Runaway>> {
        self.0.runaway().as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = standIns)]
    pub fn stand_ins(&self, step: f64) -> usize {
        self.0.stand_ins(step as u64)
    }

    pub fn stars(&self) -> Ts<Stars> {
        typed(&self.0.stars())
    }

    pub fn variables(&self) -> Ts<Variables> {
        typed(&self.0.variables())
    }

    pub fn details(&self, step: f64) -> Ts<StepDetails> {
        typed(&self.0.details(step as u64))
    }
}
