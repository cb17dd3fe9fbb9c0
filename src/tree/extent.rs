//! What the page needs to know of the drawing as a whole, to aim its camera and write the captions.

use serde::Serialize;

use super::style::Fitting;
use super::{Direction, Future, Tree, address_text, grow};
use crate::search::Value;

/// The drawing as a whole. Its pixels are the screen's divided by `scale`, from the corner of the room.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Extent {
    /// The left, top, right and bottom edges of the nodes. They lie within the room if the tree fits.
    pub bounds: [f32; 4],
    /// The same edges of the current node.
    pub focus: [f32; 4],
    /// The scale at which the tree is meant to be shown.
    pub scale: f32,
    /// The way that it grows.
    pub direction: Direction,
    /// The room across that is kept for the captions.
    pub gutter: f32,
    /// Whether nothing is folded.
    pub whole: bool,
    /// The levels that the search has reached, from the first below the root.
    pub levels: Vec<Level>,
    /// The addresses of the subtrees that were opened to show the solutions, at the end of a folded tree.
    pub opened: Vec<String>,
}

/// The place of a level's caption.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Level {
    /// What the level's choices decide, such as a row. It is `None` if its calls decide different things.
    pub decides: Option<Value>,
    /// Where along the tree its nodes begin.
    pub start: f32,
    /// How long its longest node is.
    pub length: f32,
    /// Where the next level begins. After the last level, that is the end of the room.
    pub next: f32,
}

impl Tree {
    pub(super) fn extent(&self) -> Extent {
        let (fit, layout) = (self.fit(), self.layout());
        let direction = fit.style.direction;
        let [low, high] = layout.span();
        let (start, length) = (layout.bands[0].start, layout.size()[1]);
        let [[left, top], [right, bottom]] =
            [[low, start], [high, start + length]].map(|corner| direction.width_and_height(corner));
        let is_reached = |level: &&grow::Level| {
            fit.request.future == Future::Outlined || level.first_step <= self.step
        };
        let levels = self.grown().levels.iter().take_while(is_reached).zip(1..layout.bands.len());
        let level = |(level, depth): (&grow::Level, usize)| Level {
            decides: level.decides.clone(),
            start: layout.bands[depth].start,
            length: layout.bands[depth].faces,
            next: layout.bands.get(depth + 1).map_or(f32::MAX, |next| next.start),
        };
        let paths =
            self.solution_paths.as_ref().filter(|_| self.has_ended && self.folded.is_some());
        let prefixes = paths
            .into_iter()
            .flatten()
            .flat_map(|path| (1..path.len()).map(|end| address_text(&path[..end])));
        let focus = self.focus();
        Extent {
            bounds: [left, top, right, bottom],
            focus: self.corners(if layout.placed[focus].is_attached {
                self.nodes()[focus].parent
            } else {
                focus
            }),
            scale: fit.style.scale,
            direction,
            gutter: Fitting { request: &fit.request, sample: self.whole(&fit.request) }
                .gutter(direction),
            whole: fit.is_whole,
            levels: levels.map(level).collect(),
            opened: prefixes.collect(),
        }
    }
}
