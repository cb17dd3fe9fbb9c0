//! Picks the nodes that a window shows, so that drawing costs what is visible.

use serde::Serialize;

use super::node::Node;
use super::{CutDisplay, Edge, Face, Future, Tree, address_text, text};
use crate::scene::{CutMark, Decision, Token, TokenKind};
use crate::search::Totals;

/// The part of the drawing that is on screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Its left, top, right and bottom edges.
    pub bounds: [f32; 4],
    /// Nodes of a level that are closer than this cannot be told apart, and one stands for all.
    /// Unless it is 0, nodes are drawn as dots and have no faces.
    pub grain: f32,
    /// The node that the reader points at. Its routine rejections are shown.
    pub pointed: Option<u64>,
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

/// The mark that calls with the same subproblem share.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Shared {
    /// The subproblem's letter.
    pub name: String,
    /// For a later call, the step at which the first one begins.
    pub first_step: Option<u64>,
    /// Whether this is a later call with its subtree hidden, even while the search is inside.
    pub folded: bool,
}

/// A summary of the siblings before or after the drawn ones, in a choice list too long to draw.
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
    /// Its depth.
    pub depth: usize,
    /// The left edge of its box.
    pub x: f32,
    /// The top edge of its box.
    pub y: f32,
    /// Its box, and what is drawn in it.
    pub face: Face,
    /// The name of the legend's line that says how to read its face.
    pub legend: Option<&'static str>,
    /// The edge from its parent. The root has none, and nor has a rejection that is drawn on or beside its caller.
    pub edge: Option<Edge>,
    /// Its choice.
    pub label: String,
    /// Whether its choice takes or skips an item, if it does either.
    pub decision: Option<Decision>,
    /// What it is now.
    pub status: Status,
    /// Why it was rejected, once it has been.
    pub cut: Option<Cut>,
    /// The number of the solution that it has recorded.
    pub solution: Option<u64>,
    /// Whether it lies on the way to a solution that has been found.
    pub fruitful: bool,
    /// Whether it lies on the way to the best solution so far, in a problem that asks for the best.
    pub best: bool,
    /// Whether it has returned without a solution, and without making any call.
    pub dead_end: bool,
    /// Whether nothing is ever drawn below it.
    pub leaf: bool,
    /// Whether the latest event is about it.
    pub current: bool,
    /// Its subtree, if that can be folded.
    pub fold: Option<Fold>,
    /// Its subproblem, if another call faces that too.
    pub shared: Option<Shared>,
    /// The candidates that it stands for, if it is a fold of siblings.
    pub siblings: Option<Siblings>,
}

impl Tree {
    /// The nodes that are in the window, or whose edges cross it. A parent comes before its children.
    pub fn marks(&self, window: Window) -> Vec<Mark> {
        let (nodes, layout, focus) = (self.nodes(), self.layout(), self.shown_focus());
        let (direction, request) = (self.fit().style.direction, &self.fit().request);
        let [left, top, right, bottom] = window.bounds;
        let [[low, start], [high, end]] =
            [[left, top], [right, bottom]].map(|corner| direction.across_and_along(corner));
        let overlaps = |[from, to]: [f32; 2]| to >= low && from <= high;
        let is_legible = window.grain == 0.0;
        let mut marks = Vec::new();
        let mut last_in_level = vec![f32::MIN; layout.bands.len()];
        let mut index = 0;
        while let Some(node) = nodes.get(index) {
            let (status, placed) = (self.status(node), &layout.placed[index]);
            if placed.is_attached
                || (status == Status::Future
                    && (request.future != Future::Outlined || node.is_earlier_item()))
            {
                index = placed.end;
                continue;
            }
            let (band, parent) = (&layout.bands[node.depth], layout.placed[node.parent].centre);
            let reach = [
                (placed.centre - placed.breadth / 2.0).min(parent),
                (placed.centre + placed.breadth / 2.0).max(parent),
            ];
            let stands_out = status == Status::Path || node.solution.is_some() || index == focus;
            if band.start + band.length >= start
                && overlaps(reach)
                && (stands_out || placed.centre - last_in_level[node.depth] >= window.grain)
            {
                last_in_level[node.depth] = placed.centre;
                marks.push(self.mark(index, focus, is_legible));
                if is_legible {
                    marks.extend(self.attached_marks(index, focus, window.pointed));
                }
            }
            index = if overlaps(placed.span) && band.start <= end { index + 1 } else { placed.end };
        }
        if is_legible {
            super::edges::move_labels_aside(&mut marks, direction);
        }
        marks
    }

    /// The node of the latest event, or its caller if the reader has hidden all rejections.
    fn shown_focus(&self) -> usize {
        let focus = self.focus();
        let is_hidden =
            self.fit().style.cuts == CutDisplay::None && self.layout().placed[focus].is_attached;
        if is_hidden { self.nodes()[focus].parent } else { focus }
    }

    pub(super) fn status(&self, node: &Node) -> Status {
        match node {
            Node { depth: 0, .. } => Status::Path,
            _ if self.step < node.entered => Status::Future,
            Node { cut: Some(_), .. } => Status::Rejected,
            _ if self.step < node.left => Status::Path,
            _ => Status::Finished,
        }
    }

    pub(super) fn mark(&self, index: usize, focus: usize, is_legible: bool) -> Mark {
        let (node, placed) = (&self.nodes()[index], &self.layout().placed[index]);
        let status = self.status(node);
        let [x, y, ..] = self.corners(if placed.is_attached { node.parent } else { index });
        let found = self.counts.solutions;
        Mark {
            id: node.id,
            parent: self.nodes()[node.parent].id,
            depth: node.depth,
            x,
            y,
            face: if is_legible { self.face(index, status) } else { placed.face.emptied() },
            legend: placed.legend.filter(|_| status != Status::Future),
            edge: (node.depth > 0 && !placed.is_attached).then(|| self.edge(index)),
            label: node.label.clone(),
            decision: node.decision,
            status,
            cut: node.cut.clone().filter(|_| status == Status::Rejected),
            solution: node
                .solution
                .filter(|_| node.arrival().is_some_and(|step| step <= self.step)),
            fruitful: !node.solutions.is_empty() && node.solutions.start <= found,
            best: self.grown().has_scores && node.solutions.contains(&found),
            dead_end: node.is_dead_end && status == Status::Finished,
            leaf: placed.is_leaf,
            current: index == focus && self.step > 0,
            fold: node.totals.filter(|_| status == Status::Finished).map(|totals| Fold {
                address: address_text(&self.address(index)),
                totals,
                folded: node.folded,
            }),
            shared: node.occurrence.filter(|_| status != Status::Future).map(|occurrence| Shared {
                name: text::letters(occurrence.number),
                first_step: occurrence.first_step,
                folded: node.folded && occurrence.first_step.is_some(),
            }),
            siblings: node.siblings,
        }
    }

    /// A node's face, less what the search has not found out yet.
    fn face(&self, index: usize, status: Status) -> Face {
        let (node, placed) = (&self.nodes()[index], &self.layout().placed[index]);
        if placed.is_attached {
            return Face::of_cut(&node.label, node.paint, "", false);
        }
        if status == Status::Future {
            let mut face = placed.face.emptied();
            if placed.edge_text.is_none()
                && node.decision.is_none()
                && text::width(&node.label) <= face.width
            {
                face.write(Token::new(TokenKind::Text, node.label.as_str()));
            }
            return face;
        }
        let mut face = placed.face.clone();
        // The root never leaves the path.
        if status == Status::Path && (index > 0 || !self.has_ended) {
            face.tokens.retain(|placed| placed.token.name != Token::RETURNED);
        }
        face
    }
}
