use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::{clock, typed};
use crate::scene::Tally;
use crate::teaching::{Comparison, Damage, Difference, Verdict};

#[wasm_bindgen]
impl Handle {
    pub fn damage(&self) -> Option<Ts<Damage>> {
        self.review().map(|review| typed(review.damage()))
    }

    /// Begins to compare this run's results with those of another.
    #[wasm_bindgen(js_name = compareWith)]
    pub fn compare_with(&mut self, other: &Handle) {
        let starts = [self.run.start().clone(), other.run.start().clone()];
        self.comparison = Some(Comparison::new(starts));
    }

    /// Works on that comparison, and returns whether there is no more to do.
    pub fn compare(&mut self, milliseconds: f64) -> bool {
        let is_late = clock::after(milliseconds);
        self.comparison.as_mut().is_none_or(|comparison| comparison.extend(&is_late))
    }

    pub fn difference(&self) -> Option<Ts<Difference>> {
        self.comparison.as_ref().map(|comparison| typed(comparison.difference()))
    }

    /// Works on adding up the comparisons, and returns whether there is no more to do.
    pub fn tally(&mut self, milliseconds: f64) -> bool {
        self.tally.as_mut().is_none_or(|tally| tally.extend(&clock::after(milliseconds)))
    }

    /// How many comparisons the checks of the whole run make, once `tally` has added them up.
    pub fn comparisons(&self) -> Option<f64> {
        self.tally.as_ref().and_then(Tally::total).map(|total| total as f64)
    }

    /// The settings of the same problem at another size, as names and values that alternate.
    pub fn resized(&self, size: usize) -> Option<Vec<String>> {
        let settings = self.settings.resized(size)?;
        Some(
            settings.pairs().iter().flat_map(|(name, text)| [name.clone(), text.clone()]).collect(),
        )
    }

    pub fn candidates(&self) -> f64 {
        self.run.known().candidates() as f64
    }

    pub fn judge(&self, position: Option<usize>) -> Option<Ts<Verdict>> {
        self.run.here().judge(position).map(|verdict| typed(&verdict))
    }
}
