use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::recording::Recorded;
use crate::grading::{Brief, Cause, Grader, Ruling};
use backtrack_viz::wasm::typed;

/// An exercise, with its cases and their right results.
#[wasm_bindgen]
pub struct Examiner(Grader);

#[wasm_bindgen]
impl Examiner {
    #[wasm_bindgen(constructor)]
    pub fn new(exercise: &str) -> Result<Examiner, JsValue> {
        Ok(Self(Grader::new(exercise)?))
    }

    pub fn problems() -> Vec<String> {
        Grader::problems().into_iter().map(String::from).collect()
    }

    pub fn brief(&self) -> Ts<Brief> {
        typed(&self.0.brief())
    }

    pub fn judge(&self, answers: Vec<String>) -> Ts<Ruling> {
        typed(&self.0.judge(&answers))
    }

    pub fn cause(&self, answers: Vec<String>, run: &Recorded) -> Option<Ts<Cause>> {
        self.0.cause(&answers, &run.0).as_ref().map(typed)
    }
}
