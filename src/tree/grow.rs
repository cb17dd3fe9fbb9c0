//! Collects the nodes to draw, by walking the search and skipping what is folded.

use std::ops::Range;
use std::rc::Rc;

use super::node::{Node, UNKNOWN, child_id};
use super::{Cut, CutDisplay, Siblings, text};
use crate::scene::{
    AnyRun, AnySearch, CutMark, Earlier, Portrait, Subproblems, Trial, choice_window,
};
use crate::search::{Frame, Kind, Score, Subtree, Value};
use crate::timeline::{Goal, Memo, jump};

pub enum Plan<'a> {
    /// Every node, until there are so many calls or nodes.
    Whole { max_calls: usize, max_nodes: usize },
    /// The path and its siblings, with the untried ones if `future`. Of the finished subtrees,
    /// those that are `opened`, or all of them if that is `None`. Of a long choice list, only a
    /// window has nodes, with a fold of siblings on each side.
    Folded { opened: Option<&'a [u64]>, cuts: CutDisplay, future: bool },
}

/// What is drawn besides the search's own calls and cuts.
#[derive(Clone, Default)]
pub struct Extras {
    /// The items that each loop from `start` leaves out.
    pub earlier_items: bool,
    pub subproblems: Option<Rc<Subproblems>>,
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
    /// In the order of the search.
    pub nodes: Vec<Node>,
    pub levels: Vec<Level>,
    /// Whether it has every node of the run.
    pub is_whole: bool,
    /// Whether the problem asks for the best solution.
    pub has_scores: bool,
}

impl Grown {
    /// The depth of its deepest call.
    pub fn depth(&self) -> usize {
        self.nodes.iter().filter(|node| !node.is_routine).map(|node| node.depth).max().unwrap_or(0)
    }
}

pub fn grow(run: &mut AnyRun, plan: &Plan, extras: &Extras) -> Grown {
    let mut grower = Grower::new(run.start().clone(), extras.clone());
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
            (Kind::Undo, _) => {}
            (Kind::Recurse, _) => grower.begin_call(step),
            (Kind::Solution, _) => grower.record(),
            (Kind::Return, _) => grower.leave(step),
            _ if is_future && !has_future => break,
            (_, &Plan::Whole { max_calls, max_nodes })
                if grower.drawn_calls > max_calls || grower.grown.nodes.len() >= max_nodes =>
            {
                return grower.finish(false);
            }
            (Kind::Reject, _) => grower.reject(step),
            (Kind::Choose, Plan::Whole { .. }) => {
                let node = grower.call(step);
                if node.repeats().is_some() && grower.has_rows_below(CutDisplay::Instructive) {
                    let forms = grower.walk.model().portrait().forms;
                    grower.fold(Node { forms, ..node }, run.memo());
                } else {
                    grower.enter(node);
                }
            }
            (Kind::Choose, Plan::Folded { opened, cuts, .. }) => {
                let node = grower.call(step);
                let frame = run.here().frames().get(node.depth);
                let is_on_path = frame.is_some_and(|call| call.before().steps == step);
                let is_open = is_on_path || opened.is_none_or(|ids| ids.contains(&node.id));
                if step >= now {
                    is_future = true;
                    grower.pass_uncounted(node);
                } else if is_open || !grower.has_rows_below(*cuts) {
                    grower.enter(node);
                    let may_fold = is_open && !is_on_path && opened.is_some();
                    grower.can_fold.push(may_fold && grower.has_rows_below(*cuts));
                    if !is_open && !grower.has_open_caller(opened.unwrap_or_default()) {
                        // Beside the path, a finished call takes no more room than a fold does.
                        grower.current().forms.clear();
                    }
                } else {
                    grower.fold(node, run.memo());
                }
            }
        }
    }
    grower.finish(matches!(plan, Plan::Whole { .. }))
}

/// A walk, and the nodes that it has met.
struct Grower {
    walk: AnySearch,
    extras: Extras,
    grown: Grown,
    drawn_calls: usize,
    /// The node of the walk's current call.
    current: usize,
    /// For each call in progress, what it decides.
    decides: Vec<Option<Value>>,
    /// For each call in progress below the root of a folded tree, whether the reader may fold it.
    can_fold: Vec<bool>,
}

impl Grower {
    fn new(walk: AnySearch, extras: Extras) -> Self {
        let mut grower = Self {
            walk,
            extras,
            grown: Grown::default(),
            drawn_calls: 0,
            current: 0,
            decides: Vec::new(),
            can_fold: Vec::new(),
        };
        grower.enter(Node { entered: 1, left: UNKNOWN, solutions: 1..1, ..Node::default() });
        grower
    }

    fn current(&mut self) -> &mut Node {
        &mut self.grown.nodes[self.current]
    }

    /// Whether the reader, or the end of the run, has opened the caller of the current call.
    fn has_open_caller(&self, opened: &[u64]) -> bool {
        let nodes = &self.grown.nodes;
        opened.contains(&nodes[nodes[self.current].parent].id)
    }

    /// Closes the range of solutions of each call that is still in progress.
    fn finish(mut self, is_whole: bool) -> Grown {
        for _ in 0..self.decides.len() {
            self.current().solutions.end = self.walk.counts().solutions + 1;
            self.current = self.current().parent;
        }
        Grown { is_whole, has_scores: self.walk.best().is_some(), ..self.grown }
    }

    fn begin_call(&mut self, step: u64) {
        self.current().candidates = self.walk.frames()[self.walk.depth()].window().len();
        self.drawn_calls += 1;
        for (number, item) in self.earlier_items(&self.walk).into_iter().enumerate() {
            self.add_earlier_item(number, item, step);
        }
    }

    /// The earlier items to draw for a call that has just begun.
    fn earlier_items(&self, search: &AnySearch) -> Vec<Earlier> {
        let loops = !search.frames()[search.depth()].is_solved() || search.loops_after_solution();
        if self.extras.earlier_items && loops { search.model().earlier() } else { Vec::new() }
    }

    /// Such an item shows from its call's first step on, and is never the node of an event.
    fn add_earlier_item(&mut self, number: usize, item: Earlier, step: u64) {
        let parent = &self.grown.nodes[self.current];
        let note = format!("= {}", item.repeated);
        self.add(Node {
            // Counting down keeps its id apart from those of the candidates.
            id: child_id(parent.id, usize::MAX - number),
            parent: self.current,
            depth: parent.depth + 1,
            label: text::short_label(&item.label),
            paint: item.paint,
            cut: Some(Cut { reason: "earlier".into(), mark: CutMark::Earlier, note }),
            entered: step,
            ..Node::default()
        });
    }

    fn record(&mut self) {
        self.current().solution = Some(self.walk.counts().solutions);
    }

    /// The node of the candidate that has just been tried.
    fn child(&self, step: u64) -> Node {
        let (parent, frame) =
            (&self.grown.nodes[self.current], &self.walk.frames()[self.walk.depth()]);
        let next_solution = self.walk.counts().solutions + 1;
        let (position, slot) = frame.tried().zip(frame.tried_slot()).unwrap_or_default();
        Node {
            id: child_id(parent.id, position),
            parent: self.current,
            depth: parent.depth + 1,
            position,
            label: text::short_label(&self.walk.model().label(slot)),
            decision: self.walk.model().decision(slot),
            solutions: next_solution..next_solution,
            paint: self.walk.model().paint(slot),
            entered: step,
            left: UNKNOWN,
            ..Node::default()
        }
    }

    /// The node of the call that has just been chosen.
    fn call(&self, step: u64) -> Node {
        let subproblems = self.extras.subproblems.as_ref().filter(|_| step != UNKNOWN);
        let occurrence = subproblems.and_then(|all| all.occurrence(&self.walk));
        Node { occurrence, ..self.child(step) }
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
        let (Some(trial), Some(reason)) = (latest_trial(&self.walk), self.walk.reason()) else {
            return;
        };
        let is_routine = trial.note.is_empty();
        let reason = trial.rule.unwrap_or_else(|| reason.kind().into());
        let cut = Cut { reason, mark: trial.mark, note: trial.note };
        self.add(Node {
            cut: Some(cut),
            is_routine,
            spot: trial.spot,
            left: step,
            ..self.child(step)
        });
    }

    /// Goes into the call to come.
    fn enter(&mut self, node: Node) {
        let Portrait { forms, decides, gives_up } = self.walk.model().portrait();
        let cut = gives_up.map(|(reason, mark, note)| Cut { reason, mark, note });
        self.add(Node { forms, cut, ..node });
        self.current = self.grown.nodes.len() - 1;
        self.decides.push(decides);
    }

    /// Closes the current call, which returned at `step`.
    fn leave(&mut self, step: u64) {
        let frame = &self.walk.frames()[self.walk.depth()];
        let (counts, totals) = (self.walk.counts(), self.walk.counts() - frame.before());
        // Where calls go on after a solution, a call that makes no other may simply be done.
        let is_dead_end =
            totals.calls == 1 && !frame.is_solved() && self.walk.model().returns_at_solution();
        let can_fold = self.can_fold.pop() == Some(true) && step != UNKNOWN;
        let left = if self.current == 0 { UNKNOWN } else { self.step_of_undo(step) };
        let node = self.current();
        (node.left, node.totals, node.is_dead_end) =
            (left, can_fold.then_some(totals), is_dead_end);
        node.solutions.end = counts.solutions + 1;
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
        let solutions = before.solutions + 1..self.walk.counts().solutions + 1;
        self.add(Node { solution, solutions, totals, left, folded: true, ..node });
    }

    /// Just after a `Choose`, moves past the call to come and counts it.
    fn pass_call(&mut self, memo: &mut Memo) {
        let depth = self.walk.depth() + 1;
        match memo.upcoming(&self.walk, &mut 0) {
            Some(subtree) if Goal::END.is_beyond(&self.walk, subtree.totals) => {
                self.walk.skip_subtree(subtree)
            }
            _ => jump(&mut self.walk, memo, &Goal::Return(depth)),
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
        let solutions = before.solutions + 1..after.solutions + 1;
        self.add(Node { entered: before.steps + 1, left: after.steps, solutions, ..node });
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
        let forms =
            if node.entered == UNKNOWN { Vec::new() } else { self.walk.model().portrait().forms };
        self.add(Node { forms, ..node });
        self.walk.skip_subtree(Subtree::default());
    }

    /// Whether the call to come has anything drawn below it. If not, there is nothing to fold.
    fn has_rows_below(&self, cuts: CutDisplay) -> bool {
        let mut scout = self.walk.clone();
        loop {
            match scout.advance() {
                Some(Kind::Choose) => return true,
                Some(Kind::Recurse) if !self.earlier_items(&scout).is_empty() => return true,
                Some(Kind::Reject) if takes_room(&scout, cuts) => return true,
                Some(Kind::Return) | None => return false,
                _ => {}
            }
        }
    }

    fn step_of_undo(&self, step_of_return: u64) -> u64 {
        step_of_return.saturating_add(self.walk.undoes().into())
    }
}

/// Whether the candidate that a search has just rejected gets a place of its own.
fn takes_room(search: &AnySearch, cuts: CutDisplay) -> bool {
    match cuts {
        CutDisplay::Instructive => latest_trial(search).is_some_and(|trial| !trial.note.is_empty()),
        CutDisplay::All => true,
        CutDisplay::None => false,
    }
}

/// How to show the rejection that a search has just made. The search itself knows about bounds.
fn latest_trial(search: &AnySearch) -> Option<Trial> {
    let trial = search.model().trial(search.slot()?, search.reason());
    let Some((bound, best)) = search.failed_bound().zip(search.best()) else { return Some(trial) };
    let sign = if matches!(bound, Score::Gain(_)) { '≤' } else { '≥' };
    Some(Trial {
        note: format!("{} {sign} {}", search.model().amount(bound), search.model().amount(best)),
        mark: CutMark::Limit,
        ..trial
    })
}
