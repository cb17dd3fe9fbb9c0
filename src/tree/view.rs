//! Picks the nodes that a window shows, so that drawing costs what is visible.

use serde::Serialize;

use super::Tree;
use super::node::Node;
use crate::search::Totals;

/// The part of the drawing that is on screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Its left edge.
    pub left: f32,
    /// Its right edge.
    pub right: f32,
    /// The depth of its top edge.
    pub top: f32,
    /// The depth of its bottom edge.
    pub bottom: f32,
    /// Nodes in a row that are closer than this cannot be told apart, and one stands for all.
    pub grain: f32,
}

/// What a node is at the current step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not tried yet.
    Future,
    /// On the current path.
    Path,
    /// Failed the check.
    Rejected,
    /// Explored, and left.
    Finished,
}

/// A node to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// The same at every step.
    pub id: u64,
    /// Its centre, across.
    pub x: f32,
    /// Its parent's.
    pub parent_x: f32,
    /// Its row.
    pub depth: usize,
    /// Its choice.
    pub label: String,
    /// The width of the label's box.
    pub width: f32,
    /// What it is now.
    pub status: Status,
    /// Whether it has recorded a solution.
    pub solved: bool,
    /// Whether the latest event is about it.
    pub current: bool,
    /// The totals of a finished subtree that can be folded and opened.
    pub totals: Option<Totals>,
    /// Whether that subtree is hidden.
    pub folded: bool,
}

impl Tree {
    /// The nodes that are in the window, or whose edges cross it.
    pub fn marks(&self, window: Window) -> Vec<Mark> {
        let (nodes, focus) = (self.nodes(), self.focus());
        let mut marks = Vec::new();
        let mut last_in_row = vec![f32::MIN; nodes[0].deepest + 1];
        let overlaps = |left: f32, right: f32| right >= window.left && left <= window.right;
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            let mark = self.mark(node, index == focus);
            let reach = mark.width / 2.0 + node.tail;
            let depth = node.depth as f32;
            let stands_out = mark.status == Status::Path || mark.solved || mark.current;
            if depth >= window.top
                && overlaps(
                    (node.x - reach).min(mark.parent_x),
                    (node.x + reach).max(mark.parent_x),
                )
                && (stands_out || node.x - last_in_row[node.depth] >= window.grain)
            {
                last_in_row[node.depth] = node.x;
                marks.push(mark);
            }
            let descends = overlaps(node.span[0], node.span[1]) && depth <= window.bottom;
            index = if descends { index + 1 } else { node.end };
        }
        marks
    }

    fn mark(&self, node: &Node, is_focus: bool) -> Mark {
        let status = match node {
            _ if self.step < node.entered => Status::Future,
            Node { rejected: true, .. } => Status::Rejected,
            _ if self.step < node.left => Status::Path,
            _ => Status::Finished,
        };
        Mark {
            id: node.id,
            x: node.x,
            parent_x: self.nodes()[node.parent].x,
            depth: node.depth,
            label: node.label.clone(),
            width: node.width(),
            status,
            solved: node.solved && node.arrival().is_some_and(|step| step <= self.step),
            current: is_focus && self.step > 0,
            totals: node.totals.filter(|_| status == Status::Finished),
            folded: node.folded,
        }
    }
}
