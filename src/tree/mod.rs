//! Which nodes of the decision tree are drawn, what each shows, and where.
//!
//! `grow` collects the nodes, `style` picks the way to draw them, `layout` places them, and `view`
//! hands the page those that are on screen. All sizes are worked out here, and the page only paints.

mod attached;
mod edges;
mod face;
mod folds;
mod grow;
mod layout;
mod node;
mod request;
mod style;
mod text;
mod tidy;
mod view;

use serde::Serialize;

pub use self::edges::{Edge, EdgeLabel};
pub use self::face::{Face, PlacedToken};
pub use self::folds::Folds;
use self::grow::{Grown, Plan};
use self::layout::Layout;
use self::node::{Node, ROOT_ID, child_id};
pub use self::request::{CutDisplay, Detail, Direction, Future, Request};
use self::style::{Fitting, MARGIN, Style};
pub use self::view::{Cut, Fold, Mark, Siblings, Status, Window};
use crate::scene::{AnyRun, AnySearch};
use crate::search::{Frame, Kind, Subtree, Totals, Value};
use crate::timeline::{Goal, jump};

/// The most nodes that can be unfolded at once.
pub const MAX_NODES: usize = 20_000;
/// A tree with more calls or nodes than these never fits a screen.
const SMALL_CALLS: usize = 300;
const SMALL_NODES: usize = 2_000;
/// The most solutions whose paths are opened at the end of a folded tree.
const MOST_SOLUTION_PATHS: u64 = 32;
/// The share of the room across that the short levels of a folded tree keep to.
const MIDDLE: f32 = 0.7;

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

/// What has been decided for one [`Request`]. It holds at every step.
#[derive(Clone)]
struct Fit {
    request: Request,
    style: Style,
    /// Whether the whole tree is drawn, and not only the path with its siblings.
    is_whole: bool,
    /// The layout of the whole tree, or else the levels that a folded one keeps to.
    layout: Layout,
}

/// The drawn part of one run's tree.
#[derive(Default)]
pub struct Tree {
    /// The whole tree if it is small, and otherwise its start.
    sample: Grown,
    /// The whole of a larger tree, once the reader has asked for it.
    unfolded: Option<Grown>,
    fit: Option<Fit>,
    /// The nodes and the layout at this step, unless they are those of the whole tree.
    folded: Option<(Grown, Layout)>,
    /// The solutions whose paths are open at the end, each as its position in every choice list.
    solution_paths: Option<Vec<Vec<usize>>>,
    step: u64,
    counts: Totals,
    has_ended: bool,
}

impl Tree {
    /// Brings the tree to the run's current step.
    pub fn update(&mut self, run: &mut AnyRun, request: &Request) -> Extent {
        self.update_like(run, request, None)
    }

    /// The same for a tree that is shown beside `larger`, and so takes its style and its scale.
    pub fn update_like(
        &mut self,
        run: &mut AnyRun,
        request: &Request,
        larger: Option<&Self>,
    ) -> Extent {
        if self.sample.nodes.is_empty() {
            self.sample =
                grow::grow(run, &Plan::Whole { max_calls: SMALL_CALLS, max_nodes: SMALL_NODES });
        }
        if request.folds == Folds::AllOpen && !self.sample.is_whole && self.unfolded.is_none() {
            self.unfolded =
                Some(grow::grow(run, &Plan::Whole { max_calls: MAX_NODES, max_nodes: MAX_NODES }));
        }
        let model = larger.and_then(|tree| tree.fit.as_ref());
        let is_current = |fit: &Fit| {
            fit.request == *request
                && model.is_none_or(|model| model.style.scale == fit.style.scale)
        };
        let fit = match self.fit.take().filter(is_current) {
            Some(fit) => fit,
            None => {
                self.solution_paths = None;
                self.fit_to(request, model)
            }
        };
        let is_revealed = request.future == Future::Revealed && fit.is_whole;
        self.step = if is_revealed { u64::MAX - 1 } else { run.here().counts().steps };
        self.counts = run.here().counts();
        if is_revealed {
            self.counts.solutions = self.whole(request).nodes[0].solutions.end - 1;
        }
        self.has_ended = is_revealed || run.here().is_finished();
        self.folded =
            (!fit.is_whole || request.future == Future::Secret).then(|| self.fold(run, &fit));
        self.fit = Some(fit);
        self.extent()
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

    fn fit_to(&self, request: &Request, model: Option<&Fit>) -> Fit {
        let direction = model.map(|model| model.style.direction).or(request.direction);
        let own_request = Request { direction, ..request.clone() };
        let fitting = Fitting { request: &own_request, sample: self.whole(request) };
        let may_be_whole = fitting.sample.is_whole && !matches!(request.folds, Folds::Only(_));
        let is_small = self.sample.is_whole;
        let readable = (may_be_whole && is_small).then(|| fitting.whole()).flatten();
        let oversized =
            (may_be_whole && request.folds == Folds::AllOpen).then(|| fitting.oversized());
        let Some(style) = readable.or(oversized) else {
            let fitting = Fitting { sample: &self.sample, ..fitting };
            let own = fitting.folded();
            let style = Style { scale: model.map_or(own.scale, |model| model.style.scale), ..own };
            return Fit {
                request: request.clone(),
                style,
                is_whole: false,
                layout: fitting.folded_levels(&style),
            };
        };
        let fits_at = |style: &Style| {
            fitting.scale_of(fitting.layout(style).size(), style, request.overflow) >= style.scale
        };
        let borrowed = model.and_then(|model| {
            let same = Some(model.style).filter(|_| model.is_whole);
            [same, Some(Style { scale: model.style.scale, ..style })]
                .into_iter()
                .flatten()
                .find(fits_at)
        });
        let mut layout = fitting.layout(&borrowed.unwrap_or(style));
        let own = fitting.filled(borrowed.unwrap_or(style), layout.size(), layout.bands.len() - 1);
        let style = match borrowed.filter(|_| model.is_some_and(|model| model.is_whole)) {
            Some(same) => Style {
                stretch: own.stretch.min(same.stretch),
                extra_gap: own.extra_gap.min(same.extra_gap),
                ..own
            },
            None => own,
        };
        centre(&mut layout, &fitting.sample.nodes, &fitting, &style);
        Fit { request: request.clone(), style, is_whole: true, layout }
    }

    /// The nodes of this step, for a tree that is not drawn whole.
    fn fold(&mut self, run: &mut AnyRun, fit: &Fit) -> (Grown, Layout) {
        let (request, style) = (&fit.request, &fit.style);
        let fitting = Fitting { request, sample: &self.sample };
        let is_secret = request.future == Future::Secret;
        let lay_out = |run: &mut AnyRun, opened: Option<&[u64]>| {
            let grown =
                grow::grow(run, &Plan::Folded { opened, cuts: request.cuts, future: !is_secret });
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
            (room / 2.0).clamp(-low, (room - high).max(-low))
        } else {
            room / 2.0
        };
        layout.spread(&grown.nodes, 1.0, fitting.gutter(style.direction) + MARGIN + root);
        (grown, layout)
    }

    fn extent(&self) -> Extent {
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

    /// The whole tree if that is at hand, and otherwise its start.
    fn whole(&self, request: &Request) -> &Grown {
        let unfolded = self
            .unfolded
            .as_ref()
            .filter(|grown| grown.is_whole && request.folds == Folds::AllOpen);
        unfolded.unwrap_or(&self.sample)
    }

    fn fit(&self) -> &Fit {
        self.fit.as_ref().expect("a tree is updated before it is read")
    }

    fn grown(&self) -> &Grown {
        self.folded.as_ref().map_or_else(|| self.whole(&self.fit().request), |(grown, _)| grown)
    }

    fn layout(&self) -> &Layout {
        self.folded.as_ref().map_or_else(|| &self.fit().layout, |(_, layout)| layout)
    }

    fn nodes(&self) -> &[Node] {
        &self.grown().nodes
    }

    /// The left, top, right and bottom edges of a node that has a place of its own.
    fn corners(&self, index: usize) -> [f32; 4] {
        let (direction, layout) = (self.fit().style.direction, self.layout());
        let placed = &layout.placed[index];
        let [across, _] = direction.across_and_along([placed.face.width, placed.face.height]);
        let start = layout.bands[self.nodes()[index].depth].start;
        let [left, top] = direction.width_and_height([placed.centre - across / 2.0, start]);
        [left, top, left + placed.face.width, top + placed.face.height]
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

/// Spreads a layout as the style says, and puts it in the middle of the room across.
fn centre(layout: &mut Layout, nodes: &[Node], fitting: &Fitting, style: &Style) {
    let [room, _] = fitting.drawing_room(style);
    layout.space_levels(MARGIN, style.extra_gap);
    layout.spread(nodes, style.stretch, 0.0);
    let [low, high] = layout.span();
    let slack = (room - (high - low)).max(0.0) / 2.0;
    layout.spread(nodes, 1.0, fitting.gutter(style.direction) + MARGIN + slack - low);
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

/// An address as the setting `open` has it: `0.2`.
fn address_text(address: &[usize]) -> String {
    address.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
}
