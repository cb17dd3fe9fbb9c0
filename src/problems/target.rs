//! The target of a subset sum, and the rules that cut a search for it. Both forms of the search
//! use them.

use std::rc::Rc;

use super::items::Index;
use crate::scene::{CutMark, Trial};
use crate::search::Reason;

const OVERSHOOT: &str = "overshoot";
const UNREACHABLE: &str = "unreachable";

#[derive(Clone)]
pub struct Target {
    pub sum: usize,
    /// The items, as numbers.
    pub amounts: Rc<[usize]>,
    /// Whether an overshoot ends the loop. That is only sound if the items are sorted.
    pub breaks: bool,
    /// For the pruning `reachable`: the most that the items from each position on can add.
    pub rests: Option<Rc<[usize]>>,
}

impl Target {
    /// Adds the pruning `reachable`. An item that may be reused can add enough by itself.
    pub fn within_reach(self, reuses: bool) -> Self {
        let rest = |from| match self.amounts[from..].iter().sum() {
            1.. if reuses => self.sum,
            rest => rest,
        };
        Self { rests: Some((0..=self.amounts.len()).map(rest).collect()), ..self }
    }

    /// Rejects adding item `i` to `total` if that goes over the target.
    pub fn check_fits(&self, total: usize, i: Index) -> Result<(), Reason> {
        if total + self.amounts[i] > self.sum { Err(Reason::new(OVERSHOOT)) } else { Ok(()) }
    }

    /// Rejects a choice that leaves only the items `from` a position on, if even all of them fall short.
    pub fn check_reach(&self, total: usize, from: Index) -> Result<(), Reason> {
        match &self.rests {
            Some(rests) if total + rests[from] < self.sum => {
                Err(Reason::with(UNREACHABLE, [("most", total + rests[from])]))
            }
            _ => Ok(()),
        }
    }

    pub fn ends_loop(&self, reason: &Reason) -> bool {
        self.breaks && reason.kind() == OVERSHOOT
    }

    /// How the tree shows a rejection of item `i`, if it was by one of these rules.
    pub fn trial(&self, total: usize, i: Index, reason: Option<&Reason>) -> Option<Trial> {
        let (note, mark) = match reason?.kind() {
            OVERSHOOT => (format!("{} > {}", total + self.amounts[i], self.sum), CutMark::Cross),
            UNREACHABLE => (format!("{} < {}", reason?.fact("most")?, self.sum), CutMark::Limit),
            _ => return None,
        };
        Some(Trial { note, ..Trial::at(i).marked(mark) })
    }
}
