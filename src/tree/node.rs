use super::{Cut, Detail, Siblings, measure};
use crate::scene::Picture;
use crate::search::Totals;

/// The step of something that has not happened, and whose number is not known.
pub const UNKNOWN: u64 = u64::MAX;
pub const ROOT_ID: u64 = 0;

/// A call, a rejected candidate, or a fold of siblings. Nodes are stored in the order that the search meets them.
#[derive(Default)]
pub struct Node {
    /// Follows from its address, so that it is the same at every step.
    pub id: u64,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    pub depth: usize,
    /// Its position in its parent's choice list.
    pub position: usize,
    pub label: String,
    pub paint: Option<usize>,
    /// The state of a call that was walked into.
    pub picture: Option<Picture>,
    /// Why a candidate was rejected.
    pub cut: Option<Cut>,
    /// The number of the solution that it records.
    pub solution: Option<u64>,
    /// The step of its choose or reject.
    pub entered: u64,
    /// The step that takes it off the path.
    pub left: u64,
    /// The totals of a finished subtree that can be folded.
    pub totals: Option<Totals>,
    pub folded: bool,
    /// The candidates that it stands for. Its `position` is the nearest of them to those drawn.
    pub siblings: Option<Siblings>,

    /// Whether it is drawn on its parent's picture, and so takes no room.
    pub inset: bool,
    pub size: [f32; 2],
    /// The width that it needs in its row, which its label or its note may set.
    pub room: f32,
    pub x: f32,
    /// The left and right edges of its subtree.
    pub span: [f32; 2],
    /// The greatest depth that its subtree is drawn at.
    pub deepest: usize,
}

/// The id of a node's child at `position`. It has 52 bits, so that JavaScript holds it.
pub fn child_id(parent: u64, position: usize) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(mix(mix(parent + 1).wrapping_add(position as u64))) >> 12
}

impl Node {
    /// The depth that it is drawn at.
    pub fn row(&self) -> usize {
        self.depth - usize::from(self.inset)
    }

    /// Works out its size for a drawing in this detail.
    pub fn measure(&mut self, detail: Detail) {
        let states = detail == Detail::State;
        let label = measure::width(&self.label);
        self.inset = states && self.cut.as_ref().is_some_and(|cut| cut.spot.is_some());
        self.size = match (&self.cut, &self.picture) {
            (Some(cut), _) if states => [measure::width(&cut.note), 0.0],
            (Some(_), _) => [0.0; 2],
            _ if self.folded || self.siblings.is_some() => measure::FOLD,
            (_, Some(picture)) if states => measure::picture(picture),
            // A call to come, in a folded tree, has the room of the fold that it will become.
            (_, None) if self.entered == UNKNOWN => measure::FOLD,
            _ => [(label + 12.0).max(measure::LINE), measure::LINE],
        };
        let clearance = if self.cut.is_some() { 4.0 } else { 6.0 };
        self.room = self.size[0].max(label + 4.0).max(14.0) + clearance;
    }

    /// The step of its solution, or else of its recurse or reject. A fold of siblings has none.
    pub fn arrival(&self) -> Option<u64> {
        if self.siblings.is_some() {
            return None;
        }
        let to_call = u64::from(self.depth > 0 && self.cut.is_none());
        let to_solution = u64::from(self.solution.is_some());
        self.entered.checked_add(to_call + to_solution).filter(|&step| step != UNKNOWN)
    }
}
