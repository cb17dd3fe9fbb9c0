use serde::Serialize;

use super::Folds;

/// How a tree is wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The width of the room, in screen pixels.
    pub width: f32,
    /// The height of the room.
    pub height: f32,
    /// The least scale at which the tree's text can be read. At 1, that text is 14 pixels high.
    pub least_scale: f32,
    /// A whole tree may be this many times as high as the room, if it fits in no other way.
    pub overflow: f32,
    /// By default, the richest form of the state that fits.
    pub detail: Option<Detail>,
    /// By default, whichever reads better.
    pub direction: Option<Direction>,
    /// Which rejections get a place of their own.
    pub cuts: CutDisplay,
    /// Whether calls that face the same subproblem are marked, and the later ones folded.
    pub subproblems: bool,
    /// What is unfolded.
    pub folds: Folds,
    /// How much shows of what is still to come.
    pub future: Future,
}

/// What the node of a call shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The problem's state, in its richest form.
    State,
    /// Only the choice that led to it.
    Choice,
}

/// The way that a tree grows from its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Each level is a row.
    Down,
    /// Each level is a column.
    Right,
}

impl Direction {
    /// Turns `[x, y]` into `[across, along]`, where *along* is the way that the tree grows.
    pub(super) fn across_and_along(self, [x, y]: [f32; 2]) -> [f32; 2] {
        if self == Self::Down { [x, y] } else { [y, x] }
    }

    /// Turns `[across, along]` into `[x, y]`. Swapping twice changes nothing, so it is the same swap.
    pub(super) fn width_and_height(self, pair: [f32; 2]) -> [f32; 2] {
        self.across_and_along(pair)
    }
}

/// Which rejected candidates are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutDisplay {
    /// Those with a reason to read, such as a bound. The others show beside their call while it is current.
    Instructive,
    /// Every one.
    All,
    /// Not one.
    None,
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
