use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::recording::Recorded;
use crate::grading::{Cause, ExerciseSpec, Grader, Judgement};
use backtrack_viz::wasm::typed;

/// An exercise, with its cases and their right results.
#[wasm_bindgen]
pub struct GraderHandle(Grader);

#[wasm_bindgen]
impl GraderHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(exercise: &str) -> Result<GraderHandle, JsValue> {
        Ok(Self(Grader::new(exercise)?))
    }

    pub fn problems() -> Vec<String> {
        Grader::problems().into_iter().map(String::from).collect()
    }

    pub fn spec(&self) -> Ts<ExerciseSpec> {
        typed(&self.0.spec())
    }

    pub fn judge(&self, answers: Vec<String>) -> Ts<Judgement> {
        typed(&self.0.judge(&answers))
    }

    pub fn cause(&self, answers: Vec<String>, run: &Recorded) -> Option<Ts<Cause>> {
        self.0.cause(&answers, &run.0).as_ref().map(typed)
    }
}
