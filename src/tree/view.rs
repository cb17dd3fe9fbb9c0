//! Picks the nodes that a window shows, so that drawing costs what is visible.

use serde::Serialize;

use super::Tree;
use super::node::Node;
use crate::scene::{CutMark, Picture, Text};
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// Why a candidate was rejected.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cut {
    /// The kind of its [`Reason`](crate::Reason).
    pub reason: String,
    /// The mark of that kind.
    pub mark: CutMark,
    /// The arithmetic that failed, if there is any.
    pub note: String,
    /// The cell of its parent's picture that it is marked on, in place of having an edge.
    pub spot: Option<usize>,
}

/// A finished subtree that can be folded and opened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fold {
    /// Its position in each choice list from the root down, as in `0.2`.
    pub address: String,
    /// What is in it.
    pub totals: Totals,
    /// Whether it is hidden.
    pub folded: bool,
}

/// The candidates of a long choice list that lie on one side of those drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Siblings {
    /// How many they are.
    pub count: usize,
    /// What is in them, once they have been tried.
    pub totals: Option<Totals>,
}

/// A node to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    /// The same at every step.
    pub id: u64,
    /// Its parent's; the root is its own parent.
    pub parent: u64,
    /// Its centre, across.
    pub x: f32,
    /// Its parent's.
    pub parent_x: f32,
    /// The height of its parent, from whose foot its edge hangs.
    pub parent_height: f32,
    /// Its depth.
    pub depth: usize,
    /// The width of its box.
    pub width: f32,
    /// The height of its box.
    pub height: f32,
    /// Its choice.
    pub label: String,
    /// The colour that its choice is.
    pub paint: Option<usize>,
    /// Its state, where nodes show that.
    pub picture: Option<Picture>,
    /// What it is now.
    pub status: Status,
    /// Why it was rejected, once it has been.
    pub cut: Option<Cut>,
    /// The number of the solution that it has recorded.
    pub solution: Option<u64>,
    /// Whether nothing is ever drawn below it.
    pub leaf: bool,
    /// Whether the latest event is about it.
    pub current: bool,
    /// Its subtree, if that can be folded.
    pub fold: Option<Fold>,
    /// The candidates that it stands for, if it is a fold of siblings.
    pub siblings: Option<Siblings>,
}

impl Tree {
    /// The nodes that are in the window, or whose edges cross it. A parent comes before its children.
    pub fn marks(&self, window: Window) -> Vec<Mark> {
        let (nodes, focus) = (self.nodes(), self.focus());
        let mut marks = Vec::new();
        let mut last_in_row = vec![f32::MIN; nodes[0].deepest + 2];
        let overlaps = |left: f32, right: f32| right >= window.left && left <= window.right;
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            let (status, parent) = (self.status(node), &nodes[node.parent]);
            if status == Status::Future && (node.inset || !self.shows_future) {
                index = node.end;
                continue;
            }
            let reach = if node.inset { parent.room } else { node.room } / 2.0;
            let stands_out = status == Status::Path || node.solution.is_some() || index == focus;
            if node.row() as f32 >= window.top
                && overlaps((node.x - reach).min(parent.x), (node.x + reach).max(parent.x))
                && (stands_out || node.inset || node.x - last_in_row[node.depth] >= window.grain)
            {
                last_in_row[node.depth] = if node.inset { f32::MIN } else { node.x };
                marks.push(self.mark(index, index == focus, window.grain == 0.0));
            }
            let descends =
                overlaps(node.span[0], node.span[1]) && node.depth as f32 <= window.bottom;
            index = if descends { index + 1 } else { node.end };
        }
        marks
    }

    fn status(&self, node: &Node) -> Status {
        match node {
            Node { depth: 0, .. } => Status::Path,
            _ if self.step < node.entered => Status::Future,
            Node { cut: Some(_), .. } => Status::Rejected,
            _ if self.step < node.left => Status::Path,
            _ => Status::Finished,
        }
    }

    fn mark(&self, index: usize, is_focus: bool, is_legible: bool) -> Mark {
        let node = &self.nodes()[index];
        let (status, parent) = (self.status(node), &self.nodes()[node.parent]);
        let has_picture = is_legible && self.grown().shows_states() && status != Status::Future;
        let address =
            || self.address(index).iter().map(usize::to_string).collect::<Vec<_>>().join(".");
        let cut = node.cut.clone().filter(|_| status == Status::Rejected);
        let mut picture = node.picture.as_ref().filter(|_| has_picture).cloned();
        // What a call returns is not told before it has. The root never leaves the path.
        if let Some(Picture::Text(text)) = &mut picture
            && status == Status::Path
            && (index > 0 || !self.has_ended)
        {
            text.note.take_if(|note| note.name == Text::RETURNED);
        }
        Mark {
            id: node.id,
            parent: parent.id,
            x: node.x,
            parent_x: parent.x,
            parent_height: parent.size[1],
            depth: node.depth,
            width: node.size[0],
            height: node.size[1],
            label: node.label.clone(),
            paint: node.paint,
            picture,
            status,
            cut: cut.map(|cut| Cut { spot: cut.spot.filter(|_| node.inset), ..cut }),
            solution: node
                .solution
                .filter(|_| node.arrival().is_some_and(|step| step <= self.step)),
            leaf: node.deepest == node.depth,
            current: is_focus && self.step > 0,
            fold: node.totals.filter(|_| status == Status::Finished).map(|totals| Fold {
                address: address(),
                totals,
                folded: node.folded,
            }),
            siblings: node.siblings,
        }
    }
}
