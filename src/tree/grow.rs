//! Collects the nodes to draw, by walking the search and skipping what is folded.

use super::node::{Node, UNKNOWN};
use crate::scene::{AnyRun, AnySearch};
use crate::search::{Kind, Totals};
use crate::timeline::{Goal, Memo, jump};

pub enum Plan<'a> {
    Whole { max: usize },
    Folded { opened: &'a [u64], future: bool },
}

/// The nodes in the order of the search; none, if a whole tree has too many.
pub fn grow(run: &mut AnyRun, plan: Plan) -> Vec<Node> {
    let mut walk = run.start().clone();
    let mut nodes = vec![Node { entered: 1, left: UNKNOWN, ..Node::default() }];
    let mut current = 0;
    let (now, shows_future) = match plan {
        Plan::Whole { .. } => (UNKNOWN, true),
        Plan::Folded { future, .. } => {
            (run.here().counts().steps, future && !run.here().is_finished())
        }
    };
    // Subtrees after the current step are passed without counting, so later numbers mean nothing.
    let mut is_future = now == 0;
    while let Some(kind) = walk.advance() {
        is_future |= walk.counts().steps > now;
        let step = if is_future { UNKNOWN } else { walk.counts().steps };
        match kind {
            Kind::Recurse | Kind::Undo => {}
            Kind::Solution => nodes[current].solved = true,
            Kind::Return => {
                let before = walk.frames()[walk.depth()].before();
                leave(&mut nodes[current], &walk, step, walk.counts() - before, &plan);
                current = nodes[current].parent;
            }
            Kind::Reject | Kind::Choose => {
                if is_future && !shows_future {
                    break;
                }
                let frame = &walk.frames()[walk.depth()];
                let value = walk.model().tried(frame.tried_slot().unwrap_or(0));
                let mut node = nodes[current].child(current, frame.tried().unwrap_or(0), &value);
                node.entered = step;
                node.rejected = kind == Kind::Reject;
                if node.rejected {
                    node.left = step;
                } else if let Plan::Folded { opened, .. } = plan {
                    node.keep_room_for_fold();
                    let on_path = run
                        .here()
                        .frames()
                        .get(node.depth)
                        .is_some_and(|call| call.before().steps == step);
                    if step >= now {
                        is_future = true;
                        walk.pass_over(Totals::default());
                    } else if on_path || opened.contains(&node.id) {
                        current = nodes.len();
                    } else {
                        node.solved = walk.model().holds_now();
                        let totals = pass(&mut walk, run.memo(), node.depth);
                        leave(&mut node, &walk, walk.counts().steps, totals, &plan);
                        node.folded = node.totals.is_some();
                    }
                } else {
                    current = nodes.len();
                }
                nodes.push(node);
                if matches!(plan, Plan::Whole { max } if nodes.len() > max) {
                    return Vec::new();
                }
            }
        }
    }
    nodes
}

/// Moves past the upcoming call, and returns its totals.
fn pass(walk: &mut AnySearch, memo: &mut Memo, depth: usize) -> Totals {
    let before = walk.counts();
    match memo.upcoming(walk) {
        Some((totals, _)) => walk.pass_over(totals),
        None => jump(walk, memo, &Goal::Return(depth)),
    }
    walk.counts() - before
}

/// Closes a node whose call returned at `step`.
fn leave(node: &mut Node, walk: &AnySearch, step: u64, totals: Totals, plan: &Plan) {
    node.left = step.saturating_add(u64::from(node.depth > 0 && walk.undoes()));
    let has_children = totals.calls > 1 || totals.rejects > 0;
    if matches!(plan, Plan::Folded { .. }) && node.depth > 0 && step != UNKNOWN && has_children {
        node.totals = Some(totals);
    }
}
