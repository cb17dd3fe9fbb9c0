//! The lines between nodes, and the places of their labels.

use serde::Serialize;

use super::face::LINE;
use super::{Direction, Mark, Tree, text};

/// From the middle of a label to its node, in a tree that grows down.
const LABEL_LIFT: f32 = 12.0;
/// The room between a label and a line.
const LABEL_CLEARANCE: f32 = 3.0;

/// The line from a node's parent to the node.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Edge {
    /// Where it leaves the parent.
    pub from: [f32; 2],
    /// Where it reaches the node.
    pub to: [f32; 2],
    /// In a tree that grows to the right, it is level except for a curve between these two values of x.
    pub bend: Option<[f32; 2]>,
    /// The text beside it.
    pub label: Option<EdgeLabel>,
}

/// The text beside an [`Edge`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct EdgeLabel {
    /// The choice, or what the problem writes in its place.
    pub text: String,
    /// Its centre.
    pub at: [f32; 2],
}

impl Edge {
    /// Where a straight edge is at this height.
    fn x_at(&self, y: f32) -> f32 {
        let ([x, top], [to_x, bottom]) = (self.from, self.to);
        x + (to_x - x) * (y - top) / (bottom - top)
    }

    /// The stretch of x that a straight edge covers beside a label at this height.
    fn sweep(&self, y: f32) -> [f32; 2] {
        let [a, b] = [y - LINE / 3.0, y + LINE / 3.0].map(|y| self.x_at(y));
        [a.min(b), a.max(b)]
    }
}

impl Tree {
    /// The edge that leads to a node, with its label on the line.
    pub(super) fn edge(&self, index: usize) -> Edge {
        let (node, layout) = (&self.nodes()[index], self.layout());
        let (parent, own) = (&layout.placed[node.parent], &layout.placed[index]);
        let ([_, _, parent_right, parent_bottom], [left, top, ..]) =
            (self.corners(node.parent), self.corners(index));
        let label = |at| own.edge_text.clone().map(|text| EdgeLabel { text, at });
        if self.fit().style.direction == Direction::Down {
            let edge = Edge {
                from: [parent.centre, parent_bottom],
                to: [own.centre, top],
                bend: None,
                label: None,
            };
            return Edge { label: label([edge.x_at(top - LABEL_LIFT), top - LABEL_LIFT]), ..edge };
        }
        let (before, band) = (&layout.bands[node.depth - 1], &layout.bands[node.depth]);
        let straight = if band.label > 0.0 { band.label + 2.0 * LABEL_CLEARANCE } else { 0.0 };
        Edge {
            from: [parent_right, parent.centre],
            to: [left, own.centre],
            bend: Some([before.start + before.faces, left - straight]),
            label: label([left - straight / 2.0, own.centre - LINE / 2.0]),
        }
    }
}

/// Moves the labels of each level off their lines and beside them, if all of them have room there.
pub fn move_labels_aside(marks: &mut [Mark], direction: Direction) {
    if direction != Direction::Down {
        return;
    }
    let mut levels: Vec<Vec<&mut Edge>> = Vec::new();
    for mark in marks {
        levels.resize_with(levels.len().max(mark.depth + 1), Vec::new);
        levels[mark.depth].extend(mark.edge.as_mut());
    }
    for edges in &mut levels {
        // Each edge covers its own sweep, and its label lies just beyond that on the outer side.
        let covered: Vec<_> = edges.iter().map(|edge| with_label_aside(edge)).collect();
        if covered.windows(2).all(|pair| pair[0].0[1] + LABEL_CLEARANCE < pair[1].0[0]) {
            for (edge, (_, x)) in edges.iter_mut().zip(covered) {
                edge.label.iter_mut().for_each(|label| label.at[0] = x);
            }
        }
    }
}

/// The stretch of x that an edge and its label would cover with the label beside it, and the label's centre.
fn with_label_aside(edge: &Edge) -> ([f32; 2], f32) {
    let [low, high] = edge.sweep(edge.to[1] - LABEL_LIFT);
    let Some(label) = &edge.label else { return ([low, high], 0.0) };
    let (width, is_leftward) = (text::plain_width(&label.text), edge.to[0] < edge.from[0] - 1.0);
    let reach = LABEL_CLEARANCE + width;
    if is_leftward {
        ([low - reach, high], low - reach + width / 2.0)
    } else {
        ([low, high + reach], high + reach - width / 2.0)
    }
}
