//! Lays out every call's choice list in one table, for the search to share.

use std::ops::Range;

use super::call_tree::CallTree;
use backtrack_viz::search::{Scripted, Totals};

/// The choice lists of all nodes, end to end in the order of the nodes.
pub struct Script {
    pub candidates: Vec<Scripted<usize>>,
    /// Where each node's list starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl Script {
    pub fn of(call_tree: &CallTree) -> Self {
        let mut candidates = Vec::with_capacity(call_tree.nodes.len());
        let mut starts = vec![0];
        for node in 0..call_tree.nodes.len() {
            let mut before = Totals::default();
            for child in call_tree.children(node) {
                let passes = !call_tree.nodes[child].role.is_rejection();
                candidates.push(Scripted { choice: child, passes, before });
                // Only the last call of a list can lack totals, so no candidate is counted after it.
                let subtree = call_tree.nodes[child].totals.unwrap_or_default();
                before = before + if passes { subtree + CHOOSE_AND_UNDO } else { REJECT };
            }
            starts.push(candidates.len());
        }
        Self { candidates, starts }
    }

    pub fn list(&self, node: usize) -> Range<usize> {
        self.starts[node]..self.starts[node + 1]
    }
}

const CHOOSE_AND_UNDO: Totals = Totals { steps: 2, calls: 0, rejects: 0, solutions: 0 };
const REJECT: Totals = Totals { steps: 1, calls: 0, rejects: 1, solutions: 0 };
