//! Collects the nodes to draw, by walking the search and skipping what is folded.

use std::ops::Range;

use super::node::{Node, UNKNOWN, child_id};
use super::{Cut, Detail, Siblings, layout, measure};
use crate::scene::{AnyRun, AnySearch, CutMark, Picture, Portrait, choice_window};
use crate::search::{Frame, Kind, Score, Subtree, Value};
use crate::timeline::{Goal, Memo, jump};

pub enum Plan<'a> {
    /// Every node, if there are at most `max`.
    Whole { max: usize },
    /// The path and its siblings, with the untried ones if `future`. Of the finished subtrees,
    /// those that are `opened`, or all of them if that is `None`. Of a long choice list, only a
    /// window has nodes, with a fold of siblings on each side.
    Folded { opened: Option<&'a [u64]>, detail: Detail, future: bool },
}

/// The choices made at one depth.
pub struct Level {
    /// What all its calls decide, if they agree.
    pub decides: Option<Value>,
    /// The step of its first choose or reject.
    pub first_step: u64,
}

#[derive(Default)]
pub struct Grown {
    /// In the order of the search; none, if a whole tree has too many.
    pub nodes: Vec<Node>,
    pub levels: Vec<Level>,
    pub node_height: f32,
    laid_out: Option<Detail>,
    /// The width in each detail, once it has been laid out in that.
    widths: [Option<f32>; 2],
}

impl Grown {
    pub fn lay_out(&mut self, detail: Detail) {
        if self.laid_out.replace(detail) == Some(detail) {
            return;
        }
        self.nodes.iter_mut().for_each(|node| node.measure(detail));
        layout::arrange(&mut self.nodes);
        self.node_height = self.nodes.iter().map(|node| node.size[1]).fold(0.0, f32::max);
        self.widths[detail as usize] = Some(self.nodes[0].span[1] - self.nodes[0].span[0]);
    }

    pub fn shows_states(&self) -> bool {
        self.laid_out == Some(Detail::State)
    }

    pub fn width(&mut self, detail: Detail) -> f32 {
        if self.widths[detail as usize].is_none() {
            self.lay_out(detail);
        }
        self.widths[detail as usize].unwrap_or_default()
    }
}

pub fn grow(run: &mut AnyRun, plan: &Plan) -> Grown {
    let mut grower = Grower::new(run.start().clone());
    let (now, has_future) = match *plan {
        Plan::Whole { .. } => (UNKNOWN, true),
        Plan::Folded { future, .. } => {
            (run.here().counts().steps, future && !run.here().is_finished())
        }
    };
    // Subtrees after the current step are passed without counting, so later numbers mean nothing.
    let mut is_future = now == 0;
    loop {
        if matches!(plan, Plan::Folded { .. }) {
            grower.fold_siblings(run, has_future);
        }
        let Some(kind) = grower.walk.advance() else { break };
        is_future |= grower.walk.counts().steps > now;
        let step = if is_future { UNKNOWN } else { grower.walk.counts().steps };
        match (kind, plan) {
            (Kind::Recurse | Kind::Undo, _) => {}
            (Kind::Solution, _) => grower.current().solution = Some(grower.walk.counts().solutions),
            (Kind::Return, _) => grower.leave(step),
            _ if is_future && !has_future => break,
            (_, Plan::Whole { max }) if grower.grown.nodes.len() >= *max => {
                return Grown::default();
            }
            (Kind::Reject, _) => grower.reject(step),
            (Kind::Choose, Plan::Whole { .. }) => grower.enter(grower.child(step)),
            (Kind::Choose, Plan::Folded { opened, detail, .. }) => {
                let node = grower.child(step);
                let frame = run.here().frames().get(node.depth);
                let is_open = frame.is_some_and(|call| call.before().steps == step)
                    || opened.is_none_or(|ids| ids.contains(&node.id));
                if step >= now {
                    is_future = true;
                    grower.pass_uncounted(node);
                } else if is_open || !grower.has_rows_below(*detail) {
                    grower.enter(node);
                    grower.can_fold.push(opened.is_some() && grower.has_rows_below(*detail));
                } else {
                    grower.fold(node, run.memo());
                }
            }
        }
    }
    grower.grown
}

/// A walk, and the nodes that it has met.
struct Grower {
    walk: AnySearch,
    grown: Grown,
    /// The node of the walk's current call.
    current: usize,
    /// For each call in progress, what it decides.
    decides: Vec<Option<Value>>,
    /// For each call in progress below the root of a folded tree, whether the reader may fold it.
    can_fold: Vec<bool>,
}

impl Grower {
    fn new(walk: AnySearch) -> Self {
        let mut grower = Self {
            walk,
            grown: Grown::default(),
            current: 0,
            decides: Vec::new(),
            can_fold: Vec::new(),
        };
        grower.enter(Node { entered: 1, left: UNKNOWN, ..Node::default() });
        grower
    }

    fn current(&mut self) -> &mut Node {
        &mut self.grown.nodes[self.current]
    }

    /// The node of the candidate that has just been tried.
    fn child(&self, step: u64) -> Node {
        let (parent, frame) =
            (&self.grown.nodes[self.current], &self.walk.frames()[self.walk.depth()]);
        let (position, slot) = frame.tried().zip(frame.tried_slot()).unwrap_or_default();
        Node {
            id: child_id(parent.id, position),
            parent: self.current,
            depth: parent.depth + 1,
            position,
            label: measure::short_label(&self.walk.model().label(slot)),
            paint: self.walk.model().paint(slot),
            entered: step,
            left: UNKNOWN,
            ..Node::default()
        }
    }

    fn add(&mut self, node: Node) {
        if let Some(depth) = node.depth.checked_sub(1) {
            let decides = &self.decides[depth];
            match self.grown.levels.get_mut(depth) {
                Some(level) if level.decides != *decides => level.decides = None,
                Some(_) => {}
                None => self
                    .grown
                    .levels
                    .push(Level { decides: decides.clone(), first_step: node.entered }),
            }
        }
        self.grown.nodes.push(node);
    }

    fn reject(&mut self, step: u64) {
        let (Some(slot), Some(reason)) = (self.walk.slot(), self.walk.reason()) else { return };
        let mut trial = self.walk.model().trial(slot, Some(reason));
        if let Some((bound, best)) = self.walk.failed_bound().zip(self.walk.best()) {
            let sign = if matches!(bound, Score::Gain(_)) { '≤' } else { '≥' };
            trial.note = format!("{} {sign} {}", bound.amount(), best.amount());
            trial.mark = CutMark::Limit;
        }
        let has_own_cell = self.grown.nodes[self.current]
            .picture
            .as_ref()
            .is_some_and(has_cell_for_each_candidate);
        let spot = trial.spot.filter(|_| has_own_cell);
        let cut = Cut { reason: reason.kind().into(), mark: trial.mark, note: trial.note, spot };
        self.add(Node { cut: Some(cut), left: step, ..self.child(step) });
    }

    /// Goes into the call to come.
    fn enter(&mut self, node: Node) {
        let Portrait { picture, decides, gives_up } = self.portrait();
        let cut = |(reason, mark)| Cut { reason, mark, note: String::new(), spot: None };
        self.add(Node { picture: Some(picture), cut: gives_up.map(cut), ..node });
        self.current = self.grown.nodes.len() - 1;
        self.decides.push(decides);
    }

    /// Closes the current call, which returned at `step`.
    fn leave(&mut self, step: u64) {
        let totals = self.walk.counts() - self.walk.frames()[self.walk.depth()].before();
        let can_fold = self.can_fold.pop() == Some(true) && step != UNKNOWN;
        let left = if self.current == 0 { UNKNOWN } else { self.step_of_undo(step) };
        let node = self.current();
        (node.left, node.totals) = (left, can_fold.then_some(totals));
        self.current = node.parent;
        self.decides.pop();
    }

    /// Moves past the call to come, and adds it as a fold.
    fn fold(&mut self, node: Node, memo: &mut Memo) {
        let before = self.walk.counts();
        let is_solution = self.walk.model().holds_now() && self.walk.is_worth_recording();
        let solution = is_solution.then_some(before.solutions + 1);
        self.pass_call(memo);
        let (totals, left) =
            (Some(self.walk.counts() - before), self.step_of_undo(self.walk.counts().steps));
        self.add(Node { solution, totals, left, folded: true, ..node });
    }

    /// Just after a `Choose`, moves past the call to come and counts it.
    fn pass_call(&mut self, memo: &mut Memo) {
        let depth = self.walk.depth() + 1;
        match memo.upcoming(&self.walk) {
            Some((subtree, _)) => self.walk.skip_subtree(subtree),
            None => jump(&mut self.walk, memo, &Goal::Return(depth)),
        }
    }

    /// If the next candidate lies outside its call's window, moves past all those on that side of
    /// the window, and adds them as one fold.
    fn fold_siblings(&mut self, run: &mut AnyRun, has_future: bool) {
        self.walk.resume_caller();
        let Some(frame) = self.walk.frames().last().filter(|_| self.walk.is_at_loop()) else {
            return;
        };
        let (next, length) = (frame.upcoming(), frame.slots().len());
        let on_path = run.here().frames().get(self.walk.depth());
        let on_path = on_path.filter(|call| call.before().steps == frame.before().steps);
        let window = choice_window(length, on_path.and_then(Frame::tried));
        let is_unfinished = on_path.is_some() || run.here().kind().is_none();
        if next < window.start {
            self.fold_tried(window.start - 1, next..window.start, run);
        } else if next < window.end || next == length {
            // The candidate gets a node of its own, or the call returns.
        } else if !is_unfinished {
            self.fold_tried(next, next..length, run);
        } else if has_future {
            self.walk.drop_candidates();
            self.add(self.siblings(next, Siblings { count: length - next, totals: None }));
        }
    }

    /// Moves past the candidates at `positions`, which the run has tried, and adds them as one fold.
    fn fold_tried(&mut self, nearest: usize, positions: Range<usize>, run: &mut AnyRun) {
        let (before, depth) = (self.walk.counts(), self.walk.depth());
        self.walk.skip_to_checkpoint(run.here(), positions.end);
        while !self.walk.is_at_loop() || self.walk.frames()[depth].upcoming() < positions.end {
            self.walk.skip_candidates(|_, position, _| position < positions.end);
            match self.walk.advance() {
                Some(Kind::Choose) => self.pass_call(run.memo()),
                Some(_) => {}
                None => break,
            }
            self.walk.resume_caller();
        }
        let after = self.walk.counts();
        let siblings = Siblings { count: positions.len(), totals: Some(after - before) };
        let node = self.siblings(nearest, siblings);
        self.add(Node { entered: before.steps + 1, left: after.steps, ..node });
    }

    /// The node for some of the current call's candidates, as it is before they are tried.
    fn siblings(&self, nearest: usize, siblings: Siblings) -> Node {
        let parent = &self.grown.nodes[self.current];
        Node {
            id: child_id(parent.id, nearest),
            parent: self.current,
            depth: parent.depth + 1,
            position: nearest,
            siblings: Some(siblings),
            entered: UNKNOWN,
            left: UNKNOWN,
            ..Node::default()
        }
    }

    /// Moves past a call that has not begun. One that has just been chosen shows its state.
    fn pass_uncounted(&mut self, node: Node) {
        let picture = (node.entered != UNKNOWN).then(|| self.portrait().picture);
        self.add(Node { picture, ..node });
        self.walk.skip_subtree(Subtree::default());
    }

    /// Whether the call to come has anything drawn below it. If not, there is nothing to fold.
    fn has_rows_below(&self, detail: Detail) -> bool {
        let has_insets = detail == Detail::State
            && self.grown.nodes[0].picture.as_ref().is_some_and(has_cell_for_each_candidate);
        let mut scout = self.walk.clone();
        loop {
            match scout.advance() {
                Some(Kind::Choose) => return true,
                Some(Kind::Reject) if !has_insets => return true,
                Some(Kind::Return) | None => return false,
                _ => {}
            }
        }
    }

    fn portrait(&self) -> Portrait {
        let mut portrait = self.walk.model().portrait();
        if let Picture::Text(text) = &mut portrait.picture {
            text.text = measure::short_state(&text.text);
        }
        portrait
    }

    fn step_of_undo(&self, step_of_return: u64) -> u64 {
        step_of_return.saturating_add(self.walk.undoes().into())
    }
}

/// On a chessboard each candidate is a square, so its rejection can be marked right there.
fn has_cell_for_each_candidate(picture: &Picture) -> bool {
    matches!(picture, Picture::Grid(grid) if grid.checkered)
}
