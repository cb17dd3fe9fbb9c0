use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::typed;
use crate::scene::State;
use crate::tree::{Detail, Extent, Folds, Future, Mark, Request, Window};

#[wasm_bindgen]
impl Handle {
    /// `states` picks the detail, and `open` is the setting of that name.
    pub fn arrange(
        &mut self,
        width: f32,
        height: f32,
        states: Option<bool>,
        open: &str,
        future: Future,
    ) -> Ts<Extent> {
        let detail = states.map(|states| if states { Detail::State } else { Detail::Choice });
        let request = Request {
            width,
            height,
            detail,
            folds: Folds::parse(open).unwrap_or_default(),
            future,
        };
        typed(&self.tree.update(&mut self.run, &request))
    }

    pub fn marks(&self, left: f32, right: f32, top: f32, bottom: f32, grain: f32) -> Vec<Ts<Mark>> {
        self.tree.marks(Window { left, right, top, bottom, grain }).iter().map(typed).collect()
    }

    pub fn preview(&mut self, node: f64) -> Option<Ts<State>> {
        self.tree.preview(&mut self.run, node as u64).map(|search| typed(&search.state()))
    }
}
