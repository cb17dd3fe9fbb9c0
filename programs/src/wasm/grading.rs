use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::grading::{BadCases, ExerciseSpec, Grader, Judgement, Outcome};
use backtrack_viz::wasm::typed;

/// An exercise, with its cases and their right answers.
#[wasm_bindgen]
pub struct GraderHandle(Grader);

/// Each outcome crosses as JSON.
fn outcomes(texts: &[String]) -> Vec<Outcome> {
    texts.iter().map(|text| serde_json::from_str(text).unwrap_or_default()).collect()
}

#[wasm_bindgen]
impl GraderHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(exercise: &str) -> Result<GraderHandle, JsValue> {
        Ok(Self(Grader::new(exercise)?))
    }

    #[wasm_bindgen(js_name = fromCases)]
    pub fn from_cases(json: &str) -> Result<GraderHandle, Ts<BadCases>> {
        Grader::from_cases(json).map(Self).map_err(|it| typed(&it))
    }

    pub fn problems() -> Vec<String> {
        Grader::problems().into_iter().map(String::from).collect()
    }

    #[wasm_bindgen(js_name = outputOf)]
    pub fn output_of(answer: String, arguments_json: &str) -> Option<String> {
        outcomes(&[answer])[0].as_output(arguments_json)
    }

    pub fn spec(&self) -> Ts<ExerciseSpec> {
        typed(self.0.spec())
    }

    pub fn expected(&self, convention: usize, case: usize) -> String {
        self.0.expected(convention, case)
    }

    pub fn judge(&self, convention: usize, answers: Vec<String>) -> Ts<Judgement> {
        typed(&self.0.judge(convention, &outcomes(&answers)))
    }

    /// 1 for each of these cases whose answer is right, and otherwise 0.
    pub fn marks(&self, convention: usize, cases: Vec<usize>, answers: Vec<String>) -> Vec<u8> {
        let answered: Vec<_> = cases.into_iter().zip(outcomes(&answers)).collect();
        self.0.marks(convention, &answered).into_iter().map(u8::from).collect()
    }
}
