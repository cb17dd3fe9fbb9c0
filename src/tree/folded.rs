//! A tree that cannot be drawn whole: the path with its siblings, and at the end the paths to solutions.

use super::fit::{Fit, centre};
use super::grow::{self, Grown, Plan};
use super::layout::Layout;
use super::node::{ROOT_ID, child_id};
use super::style::{Fitting, MARGIN, within};
use super::{Folds, Future, Tree};
use crate::scene::AnyRun;
use crate::search::Frame;

/// The most solutions whose paths are opened at the end of a folded tree.
const MOST_SOLUTION_PATHS: u64 = 32;
/// The share of the room across that the short levels of a folded tree keep to.
const MIDDLE: f32 = 0.7;

impl Tree {
    /// The nodes of this step, for a tree that is not drawn whole.
    pub(super) fn fold(&mut self, run: &mut AnyRun, fit: &Fit) -> (Grown, Layout) {
        let (request, style) = (&fit.request, &fit.style);
        let fitting = Fitting { request, sample: &self.sample };
        let is_secret = request.future == Future::Secret;
        let lay_out = |run: &mut AnyRun, opened: Option<&[u64]>| {
            let grown = grow::grow(
                run,
                &Plan::Folded { opened, cuts: request.cuts, future: !is_secret },
                &self.extras,
            );
            let layout = Layout::new(&grown.nodes, style, grown.has_scores);
            (grown, layout)
        };
        let shows_solutions = self.has_ended
            && !is_secret
            && request.folds == Folds::Auto
            && self.counts.solutions > 0;
        if shows_solutions {
            let mut paths = self.solution_paths.take().unwrap_or_else(|| solution_paths(run));
            loop {
                let (grown, mut layout) = lay_out(run, Some(&ids_on(&paths)));
                if paths.len() == 1 || fitting.scale_of(layout.size(), style, 1.0) >= style.scale {
                    let filled = fitting.filled(*style, layout.size(), layout.bands.len() - 1);
                    centre(&mut layout, &grown.nodes, &fitting, &filled);
                    self.solution_paths = Some(paths);
                    return (grown, layout);
                }
                paths.truncate(paths.len() * 3 / 4);
            }
        }
        let (grown, mut layout) = lay_out(run, (!fit.is_whole).then(|| request.folds.opened()));
        let [room, _] = fitting.drawing_room(style);
        layout.widen_levels(&fit.layout.bands);
        layout.space_levels(MARGIN, style.extra_gap);
        layout.spread(&grown.nodes, style.stretch.min(room / layout.size()[0]).max(1.0), 0.0);
        layout.pull_levels_in(&grown.nodes, room * MIDDLE);
        // The root stays in the middle for as long as the rest fits round it.
        let [low, high] = layout.span();
        let root = if high - low <= room {
            within(room / 2.0, -low, (room - high).max(-low))
        } else {
            room / 2.0
        };
        layout.spread(&grown.nodes, 1.0, fitting.gutter(style.direction) + MARGIN + root);
        (grown, layout)
    }
}

/// The ways to the first solutions of a finished run, or to the last if each was better than the one before.
fn solution_paths(run: &mut AnyRun) -> Vec<Vec<usize>> {
    let (total, improves) = (run.here().counts().solutions, run.here().best().is_some());
    let count = total.min(MOST_SOLUTION_PATHS);
    let mut paths: Vec<Vec<usize>> = Vec::new();
    run.visit_results(if improves { total - count } else { 0 }, count, &mut |search| {
        paths.push(search.frames().iter().map_while(Frame::tried).collect());
    });
    if improves {
        paths.reverse();
    }
    paths
}

/// The ids of the nodes on these paths.
fn ids_on(paths: &[Vec<usize>]) -> Vec<u64> {
    let descend = |id: &mut u64, &position: &usize| {
        *id = child_id(*id, position);
        Some(*id)
    };
    paths.iter().flat_map(|path| path.iter().scan(ROOT_ID, descend)).collect()
}
