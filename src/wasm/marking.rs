//! Marks for the tasks of a tour. `www/engine/marking.ts` is the other half.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::{clock, typed};
use crate::parse::text;
use crate::search::Value;
use crate::teaching::{Answer, Key, KeySearch, PickedPath, PracticeScore, Question};

/// The right answer, for showing it. Only the part that suits the question is filled in.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShownKey {
    rejects: Vec<usize>,
    solution: Option<Vec<Value>>,
    calls: u64,
}

/// A question whose key is still being searched for.
#[wasm_bindgen]
pub struct OpenQuestion(KeySearch);

#[wasm_bindgen]
impl OpenQuestion {
    /// Searches for a slice of time, and returns the key once it is known.
    pub fn pursue(&mut self, handle: &mut Handle, milliseconds: f64) -> Option<AnswerKey> {
        self.0.pursue(&mut handle.run, &clock::after(milliseconds)).map(AnswerKey)
    }
}

/// Marks the answers to one question.
#[wasm_bindgen]
pub struct AnswerKey(Key);

#[wasm_bindgen]
impl AnswerKey {
    #[wasm_bindgen(js_name = acceptsRejects)]
    pub fn accepts_rejects(&self, positions: Vec<usize>) -> bool {
        self.0.accepts(&Answer::Rejects(positions))
    }

    #[wasm_bindgen(js_name = acceptsSolution)]
    pub fn accepts_solution(&self, positions: Option<Vec<usize>>) -> bool {
        self.0.accepts(&Answer::Solution(positions))
    }

    #[wasm_bindgen(js_name = acceptsCalls)]
    pub fn accepts_calls(&self, count: f64) -> bool {
        self.0.accepts(&Answer::Calls(count as u64))
    }

    pub fn shown(&self) -> Ts<ShownKey> {
        let mut shown = ShownKey { solution: self.0.result.clone(), ..ShownKey::default() };
        match &self.0.answer {
            Answer::Rejects(positions) => shown.rejects.extend(positions),
            Answer::Calls(calls) => shown.calls = *calls,
            Answer::Solution(_) => {}
        }
        typed(&shown)
    }
}

/// Reads a typed count or step number, as the settings read theirs.
#[wasm_bindgen(js_name = wholeNumber)]
pub fn whole_number(typed: &str) -> Option<f64> {
    text::whole(typed, 0, js_sys::Number::MAX_SAFE_INTEGER as u64).ok().map(|number| number as f64)
}

#[wasm_bindgen]
impl Handle {
    /// Asks a question at the current step.
    pub fn ask(&self, question: Question) -> OpenQuestion {
        OpenQuestion(KeySearch::new(question, &self.run))
    }

    #[wasm_bindgen(js_name = pickedPath)]
    pub fn picked_path(&self, positions: Vec<usize>) -> Option<Ts<PickedPath>> {
        PickedPath::new(self.run.start(), &positions).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = turnAfter)]
    pub fn turn_after(&self, moves: u32) -> f64 {
        self.run.here().turn_after(moves.into()) as f64
    }

    #[wasm_bindgen(js_name = practiceScore)]
    pub fn practice_score(
        &mut self,
        start: f64,
        until: f64,
        made: u32,
        slips: Vec<u32>,
    ) -> Ts<PracticeScore> {
        typed(&PracticeScore::new(&mut self.run, start as u64..until as u64, made, &slips))
    }
}
