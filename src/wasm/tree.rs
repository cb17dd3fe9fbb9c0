use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::Handle;
use super::{settings, typed};
use crate::scene::State;
use crate::setup::{Cuts, Growing, Nodes};
use crate::tree::{CutDisplay, Detail, Direction, Extent, Folds, Future, Mark, Request, Window};

/// `room` is the width, the height, the least scale and the overflow of a [`Request`]. `pairs` are the
/// tree's presentation settings, as names and values that alternate.
fn request(room: &[f32], pairs: &[String], future: Future) -> Request {
    let (shown, _) = settings(pairs).presentation();
    Request {
        width: room[0],
        height: room[1],
        least_scale: room[2],
        overflow: room[3],
        detail: match shown.nodes {
            Nodes::Auto => None,
            Nodes::State => Some(Detail::State),
            Nodes::Choice => Some(Detail::Choice),
        },
        direction: match shown.direction {
            Growing::Auto => None,
            Growing::Down => Some(Direction::Down),
            Growing::Right => Some(Direction::Right),
        },
        cuts: match shown.cuts {
            Cuts::Auto => CutDisplay::Instructive,
            Cuts::All => CutDisplay::All,
            Cuts::None => CutDisplay::None,
        },
        subproblems: shown.subproblems,
        folds: Folds::parse(&shown.open).unwrap_or_default(),
        future,
    }
}

#[wasm_bindgen]
impl Handle {
    pub fn arrange(&mut self, room: &[f32], pairs: Vec<String>, future: Future) -> Ts<Extent> {
        typed(&self.tree.update(&mut self.run, &request(room, &pairs, future)))
    }

    /// The same beside the tree of `larger`, which has to be arranged first.
    #[wasm_bindgen(js_name = arrangeLike)]
    pub fn arrange_like(
        &mut self,
        room: &[f32],
        pairs: Vec<String>,
        future: Future,
        larger: &Handle,
    ) -> Ts<Extent> {
        typed(&self.tree.update_like(
            &mut self.run,
            &request(room, &pairs, future),
            Some(&larger.tree),
        ))
    }

    pub fn marks(&self, bounds: &[f32], grain: f32, pointed: Option<f64>) -> Vec<Ts<Mark>> {
        let bounds = std::array::from_fn(|edge| bounds[edge]);
        let window = Window { bounds, grain, pointed: pointed.map(|id| id as u64) };
        self.tree.marks(window).iter().map(typed).collect()
    }

    /// How many different subproblems the calls up to `step` have faced, if that can be counted.
    pub fn subproblems(&mut self, step: f64) -> Option<usize> {
        Some(self.tree.subproblems(&mut self.run)?.count_at(step as u64))
    }

    pub fn preview(&mut self, node: f64) -> Option<Ts<State>> {
        self.tree.preview(&mut self.run, node as u64).map(|search| typed(&search.state()))
    }
}
