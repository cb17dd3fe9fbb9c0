use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::typed;
use crate::scene::State;
use crate::tree::{Extent, Mark, Mode, Window};

#[wasm_bindgen]
impl Handle {
    pub fn arrange(&mut self, mode: Mode, room: f32, squeeze: f32) -> Ts<Extent> {
        typed(&self.tree.update(&mut self.run, mode, room, squeeze))
    }

    pub fn marks(&self, left: f32, right: f32, top: f32, bottom: f32, grain: f32) -> Vec<Ts<Mark>> {
        self.tree.marks(Window { left, right, top, bottom, grain }).iter().map(typed).collect()
    }

    pub fn toggle(&mut self, node: f64) {
        self.tree.toggle(node as u64);
    }

    pub fn preview(&mut self, node: f64) -> Option<Ts<State>> {
        self.tree.preview(&mut self.run, node as u64).map(|search| typed(&search.state()))
    }
}
