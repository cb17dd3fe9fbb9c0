//! Which nodes of the decision tree are drawn, what each shows, and where.
//!
//! Across, the unit is a pixel of the drawing at its natural size; down, it is one depth.

mod folds;
mod grow;
mod layout;
mod measure;
mod node;
mod view;

use serde::Serialize;

pub use self::folds::Folds;
use self::grow::{Grown, Plan};
use self::node::Node;
pub use self::view::{Cut, Fold, Mark, Siblings, Status, Window};
use crate::scene::{AnyRun, AnySearch};
use crate::search::{Kind, Subtree, Totals, Value};
use crate::timeline::{Goal, jump};

/// The most nodes that can be unfolded at once.
pub const MAX_NODES: usize = 20_000;
/// A tree with more nodes never fits a screen.
const SMALL_TREE: usize = 500;
/// Shrunk further, the smallest text would be under 11 pixels.
const LEAST_SCALE: f32 = 0.85;
/// A tree that fits this width is laid out whole in a narrower one too, and the view follows the path.
const SMALL_WIDTH: f32 = 600.0;
/// States are only worth their height if this many rows of them are in view.
const FEWEST_ROWS: f32 = 2.5;
/// The least height between two rows, for edges and their labels.
const EDGE_ROOM: f32 = 44.0;
/// The share of the width that the short rows of a folded tree keep to.
const MIDDLE: f32 = 0.7;

/// What the node of a call shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The problem's state. The choice goes on the edge.
    State,
    /// Only the choice that led to it.
    Choice,
}

/// How a tree is wanted.
#[derive(Clone, Debug)]
pub struct Request {
    /// The room across.
    pub width: f32,
    /// The room down.
    pub height: f32,
    /// By default, the state wherever it can be read.
    pub detail: Option<Detail>,
    /// What is unfolded.
    pub folds: Folds,
    /// How much shows of what is still to come.
    pub future: Future,
}

/// How much shows of the part that the search has not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Future {
    /// It is outlined.
    Outlined,
    /// It is hidden, but has its room, so that nothing moves as it is revealed.
    Hidden,
    /// Not even the layout hints at it.
    Secret,
    /// A whole tree is drawn as it will be at the end.
    Revealed,
}

/// The size of the drawing, and where the current node is in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    /// The left edge.
    pub left: f32,
    /// The right edge.
    pub right: f32,
    /// The greatest depth.
    pub depth: usize,
    /// The height of the tallest node.
    pub node_height: f32,
    /// The least height from one row to the next.
    pub row_height: f32,
    /// The least scale at which its text can be read.
    pub least_scale: f32,
    /// The current node, across.
    pub focus_x: f32,
    /// The current node, down.
    pub focus_depth: usize,
    /// Whether nothing is folded.
    pub whole: bool,
    /// Whether nodes show their state.
    pub states: bool,
    /// For each depth that shows a choice, what all its calls decide, if they agree.
    pub levels: Vec<Option<Value>>,
}

/// The drawn part of one run's tree.
#[derive(Default)]
pub struct Tree {
    /// The whole tree, which is grown once; empty if it has more than `tried` nodes.
    whole: Grown,
    tried: usize,
    folded: Grown,
    is_whole: bool,
    shows_future: bool,
    has_ended: bool,
    step: u64,
}

impl Tree {
    /// Brings the tree to the run's current step.
    pub fn update(&mut self, run: &mut AnyRun, request: &Request) -> Extent {
        self.step = if request.future == Future::Revealed {
            u64::MAX - 1
        } else {
            run.here().counts().steps
        };
        self.has_ended = request.future == Future::Revealed || run.here().is_finished();
        self.shows_future = request.future == Future::Outlined;
        let allowed = if request.folds == Folds::AllOpen { MAX_NODES } else { SMALL_TREE };
        if self.whole.nodes.is_empty() && self.tried < allowed {
            self.tried = allowed;
            self.whole = grow::grow(run, &Plan::Whole { max: allowed });
        }
        let details = details(run, request);
        // A large tree may have been grown for an earlier request, which must not show in this one.
        let is_allowed = self.whole.nodes.len() <= allowed;
        let fitting = is_allowed.then(|| self.fitting_detail(details, request)).flatten();
        self.is_whole = fitting.is_some() && request.future != Future::Secret;
        let detail = fitting.unwrap_or(details[0]);
        if self.is_whole {
            self.whole.lay_out(detail);
        } else {
            let opened = if fitting.is_some() { None } else { Some(request.folds.opened()) };
            let plan = Plan::Folded { opened, detail, future: request.future != Future::Secret };
            self.folded = grow::grow(run, &plan);
            self.folded.lay_out(detail);
            layout::pull_rows_in(&mut self.folded.nodes, request.width * MIDDLE);
        }
        self.extent(detail)
    }

    /// Where a click on a node leads: to its solution, its call, or its rejection.
    pub fn goal(&self, id: u64) -> Option<Goal> {
        let index = self.nodes().iter().position(|node| node.id == id)?;
        Some(
            self.nodes()[index]
                .arrival()
                .map_or_else(|| Goal::Node(self.address(index)), Goal::Step),
        )
    }

    /// The search at a node, at once. For a node in the uncounted future, its counts are too low.
    /// A fold of siblings shows the call that they belong to.
    pub fn preview(&self, run: &mut AnyRun, id: u64) -> Option<AnySearch> {
        let node = self.nodes().iter().find(|node| node.id == id)?;
        let shown = if node.siblings.is_some() { &self.nodes()[node.parent] } else { node };
        let goal = self.goal(shown.id)?;
        let mut scout = run.start().clone();
        if matches!(goal, Goal::Step(_)) || !scout.undoes() {
            jump(&mut scout, run.memo(), &goal);
        }
        while !goal.is_reached(&scout) {
            if scout.kind() == Some(Kind::Choose) && goal.is_beyond(&scout, Totals::default()) {
                scout.skip_subtree(Subtree::default());
            }
            goal.skip_candidates(&mut scout);
            scout.advance()?;
        }
        Some(scout)
    }

    /// The first of `details` in which the tree is to be drawn with nothing folded.
    fn fitting_detail(&mut self, details: &[Detail], request: &Request) -> Option<Detail> {
        if self.whole.nodes.is_empty() || matches!(request.folds, Folds::Only(_)) {
            return None;
        }
        let room = request.width.max(SMALL_WIDTH) / LEAST_SCALE;
        let fitting = details.iter().copied().find(|&detail| self.whole.width(detail) <= room);
        fitting.or(details.last().copied().filter(|_| request.folds == Folds::AllOpen))
    }

    fn extent(&self, detail: Detail) -> Extent {
        let (grown, root) = (self.grown(), &self.nodes()[0]);
        let focus = &self.nodes()[self.focus()];
        let is_shown = |level: &&grow::Level| self.shows_future || level.first_step <= self.step;
        Extent {
            left: root.span[0],
            right: root.span[1],
            depth: root.deepest,
            node_height: grown.node_height,
            row_height: grown.node_height + EDGE_ROOM,
            least_scale: LEAST_SCALE,
            focus_x: focus.x,
            focus_depth: focus.row(),
            whole: self.is_whole,
            states: detail == Detail::State,
            levels: grown
                .levels
                .iter()
                .take_while(is_shown)
                .map(|level| level.decides.clone())
                .collect(),
        }
    }

    fn grown(&self) -> &Grown {
        if self.is_whole { &self.whole } else { &self.folded }
    }

    fn nodes(&self) -> &[Node] {
        &self.grown().nodes
    }

    /// A node's position in each choice list from the root down.
    fn address(&self, mut index: usize) -> Vec<usize> {
        let mut address = Vec::new();
        while index > 0 {
            address.insert(0, self.nodes()[index].position);
            index = self.nodes()[index].parent;
        }
        address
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

/// The details that may be used, the best first. It depends on the root alone, and so on no step.
fn details(run: &AnyRun, request: &Request) -> &'static [Detail] {
    let [_, height] = measure::picture(&run.start().model().portrait().picture);
    let is_legible = FEWEST_ROWS * (height + EDGE_ROOM) * LEAST_SCALE <= request.height
        || height <= measure::LOW;
    match request.detail {
        Some(Detail::State) => &[Detail::State],
        None if is_legible && height <= measure::TALLEST => &[Detail::State, Detail::Choice],
        _ => &[Detail::Choice],
    }
}
