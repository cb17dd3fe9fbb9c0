//! Which nodes of the decision tree are drawn, and where.
//!
//! Across, the unit is the width of a plain node; down, it is one depth.

mod grow;
mod layout;
mod node;
mod view;

use serde::Serialize;

use crate::scene::{AnyRun, AnySearch};
use crate::search::{Kind, Totals};
use crate::timeline::Goal;
use grow::Plan;
use node::Node;
pub use view::{Mark, Status, Window};

/// The most nodes that can be unfolded at once.
pub const MAX_NODES: usize = 20_000;
/// A tree with more nodes never fits a screen.
const SMALL_TREE: usize = 500;

/// The share of the width that short rows keep to.
const MIDDLE: f32 = 0.6;

/// How much of the tree to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Mode {
    /// Whole if it fits, and otherwise folded.
    Auto,
    /// Whole if it has at most [`MAX_NODES`].
    Whole,
    /// The path and its siblings, and the subtrees that were opened.
    Folded,
    /// Folded, and with nothing that is still to come.
    Past,
}

/// The size of the drawing, and where the current node is in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    /// The left edge.
    pub left: f32,
    /// The right edge.
    pub right: f32,
    /// The greatest depth.
    pub depth: usize,
    /// The current node, across.
    pub focus_x: f32,
    /// The current node, down.
    pub focus_depth: usize,
    /// Whether nothing is folded.
    pub whole: bool,
}

/// The drawn part of one run's tree.
#[derive(Default)]
pub struct Tree {
    /// The whole tree, which is laid out once; empty if it has more than `tried` nodes.
    whole: Vec<Node>,
    tried: usize,
    folded: Vec<Node>,
    opened: Vec<u64>,
    is_whole: bool,
    step: u64,
}

impl Tree {
    /// Brings the tree to the run's current step, for a drawing `room` units wide. A whole
    /// tree fits if it is at most `squeeze` times as wide.
    pub fn update(&mut self, run: &mut AnyRun, mode: Mode, room: f32, squeeze: f32) -> Extent {
        self.step = run.here().counts().steps;
        let allowed = if mode == Mode::Whole { MAX_NODES } else { SMALL_TREE };
        if self.whole.is_empty() && self.tried < allowed {
            self.tried = allowed;
            self.whole = grow::grow(run, Plan::Whole { max: allowed });
            layout::arrange(&mut self.whole);
        }
        self.is_whole = self.whole.first().is_some_and(|root| match mode {
            Mode::Auto => root.span[1] - root.span[0] <= room * squeeze,
            other => other == Mode::Whole,
        });
        if !self.is_whole {
            self.folded =
                grow::grow(run, Plan::Folded { opened: &self.opened, future: mode != Mode::Past });
            layout::arrange(&mut self.folded);
            layout::pull_rows_in(&mut self.folded, room * MIDDLE);
        }
        let nodes = self.nodes();
        let focus = &nodes[self.focus()];
        let [left, right] = nodes[0].span;
        Extent {
            left,
            right,
            depth: nodes[0].deepest,
            focus_x: focus.x,
            focus_depth: focus.depth,
            whole: self.is_whole,
        }
    }

    /// Opens a folded subtree, or folds it again.
    pub fn toggle(&mut self, id: u64) {
        match self.opened.iter().position(|&open| open == id) {
            Some(index) => _ = self.opened.swap_remove(index),
            None => self.opened.push(id),
        }
    }

    /// Where a click on a node leads: to its solution, its call, or its rejection.
    pub fn goal(&self, id: u64) -> Option<Goal> {
        let nodes = self.nodes();
        let mut node = nodes.iter().find(|node| node.id == id)?;
        if let Some(step) = node.arrival() {
            return Some(Goal::Step(step));
        }
        let mut address = Vec::new();
        while node.depth > 0 {
            address.insert(0, node.position);
            node = &nodes[node.parent];
        }
        Some(Goal::Node(address))
    }

    /// The search at a node, at once. For a node in the uncounted future, its counts are too low.
    pub fn preview(&self, run: &mut AnyRun, id: u64) -> Option<AnySearch> {
        let goal = self.goal(id)?;
        let mut scout = run.start().clone();
        if matches!(goal, Goal::Step(_)) || !scout.undoes() {
            crate::timeline::jump(&mut scout, run.memo(), &goal);
        }
        while !goal.is_reached(&scout) {
            if scout.kind() == Some(Kind::Choose) && goal.is_beyond(&scout, Totals::default()) {
                scout.pass_over(Totals::default());
            }
            scout.advance()?;
        }
        Some(scout)
    }

    fn nodes(&self) -> &[Node] {
        if self.is_whole { &self.whole } else { &self.folded }
    }

    /// The node of the latest event: just rejected or undone, or else the end of the path.
    fn focus(&self) -> usize {
        let nodes = self.nodes();
        // Nodes are in the order of their first steps, so this is the one entered last.
        let mut index = nodes.partition_point(|node| node.entered <= self.step).saturating_sub(1);
        while index > 0 && nodes[index].left < self.step {
            index = nodes[index].parent;
        }
        index
    }
}
