use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::experiment::{Baseline, Experiment, Step, TrialOutcome};
use backtrack_viz::wasm::typed;

/// A search for an edit that makes a program pass.
#[wasm_bindgen]
pub struct ExperimentHandle(Experiment);

#[wasm_bindgen]
impl ExperimentHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        language: &str,
        source: &str,
        baselines: Vec<Ts<Baseline>>,
        failing: usize,
    ) -> Result<ExperimentHandle, JsError> {
        let baselines: Vec<Baseline> =
            baselines.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        let language = serde_json::from_value(language.into())?;
        Ok(Self(Experiment::new(language, source, &baselines, failing)))
    }

    pub fn total(&self) -> usize {
        self.0.total()
    }

    pub fn tried(&self) -> usize {
        self.0.tried()
    }

    pub fn step(&mut self) -> Ts<Step> {
        typed(&self.0.step())
    }

    pub fn report(&mut self, outcomes: Vec<Ts<TrialOutcome>>) -> Result<(), JsError> {
        self.0.report(&outcomes.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?);
        Ok(())
    }
}
