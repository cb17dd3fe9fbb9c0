//! Which nodes of the decision tree are drawn, what each shows, and where.
//!
//! `grow` collects the nodes, `style` picks the way to draw them, `layout` places them, and `view`
//! hands the page those that are on screen. All sizes are worked out here, and the page only paints.

mod attached;
mod edges;
mod extent;
mod face;
mod fit;
mod folded;
mod folds;
mod grow;
mod layout;
mod node;
mod request;
mod style;
mod text;
mod tidy;
mod view;

use std::cell::OnceCell;
use std::rc::Rc;

pub use self::edges::{Edge, EdgeLabel};
pub use self::extent::{Extent, Level};
pub use self::face::{Face, PlacedToken};
use self::fit::Fit;
pub use self::folds::Folds;
use self::grow::{Extras, Grown, Plan};
use self::layout::Layout;
use self::node::Node;
pub use self::request::{CutDisplay, Detail, Direction, Future, Request};
pub use self::text::short_state;
pub use self::view::{Cut, Fold, Mark, Shared, Siblings, Status, Window};
use crate::scene::{AnyRun, AnySearch, Subproblems};
use crate::search::{Kind, Subtree, Totals};
use crate::timeline::{Goal, jump};

/// The most nodes that can be unfolded at once.
pub const MAX_NODES: usize = 20_000;
/// A tree with more calls or nodes than these never fits a screen.
const SMALL_CALLS: usize = 300;
const SMALL_NODES: usize = 2_000;

/// The drawn part of one run's tree.
#[derive(Default)]
pub struct Tree {
    extras: Extras,
    /// Counted when they are first asked for.
    subproblems: OnceCell<Option<Rc<Subproblems>>>,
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
        self.set_extras(run, request);
        if self.sample.nodes.is_empty() {
            self.sample = grow::grow(
                run,
                &Plan::Whole { max_calls: SMALL_CALLS, max_nodes: SMALL_NODES },
                &self.extras,
            );
        }
        if request.folds == Folds::AllOpen && !self.sample.is_whole && self.unfolded.is_none() {
            self.unfolded = Some(grow::grow(
                run,
                &Plan::Whole { max_calls: MAX_NODES, max_nodes: MAX_NODES },
                &self.extras,
            ));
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

    /// The run's different subproblems, unless they [cannot be counted](Subproblems::of).
    pub fn subproblems(&self, run: &mut AnyRun) -> Option<&Rc<Subproblems>> {
        self.subproblems.get_or_init(|| Subproblems::of(run).map(Rc::new)).as_ref()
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

    /// Drops the nodes that were grown with other extras than this request asks for.
    fn set_extras(&mut self, run: &mut AnyRun, request: &Request) {
        let earlier_items = request.cuts == CutDisplay::All;
        let subproblems = request.subproblems.then(|| self.subproblems(run).cloned()).flatten();
        if earlier_items != self.extras.earlier_items
            || subproblems.is_some() != self.extras.subproblems.is_some()
        {
            (self.sample, self.unfolded) = (Grown::default(), None);
            self.extras = Extras { earlier_items, subproblems };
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

/// An address as the setting `open` has it: `0.2`.
fn address_text(address: &[usize]) -> String {
    address.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
}
