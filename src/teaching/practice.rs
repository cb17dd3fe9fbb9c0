use serde::Serialize;

use crate::scene::{Illustrated, Outcome, State};
use crate::search::{Kind, Search, Value};

/// What the algorithm makes of a student's move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Verdict {
    /// It is the algorithm's own move.
    Right {
        /// The step of the next turn, or the last step.
        step: u64,
    },
    /// The candidate fails the check.
    Rejected {
        /// The search, had it tried that candidate now.
        state: Box<State>,
    },
    /// The candidate has been explored already.
    Explored,
    /// A valid candidate is untried, and comes before this one or before backtracking.
    Untried {
        /// That candidate.
        choice: Value,
    },
}

impl<P: Illustrated + ?Sized> Search<P> {
    /// The first step from here at which there is a move to make, or else the last step.
    pub fn turn(&self) -> u64 {
        let mut scout = self.clone();
        while !scout.is_at_loop() && scout.advance().is_some() {}
        scout.counts.steps
    }

    /// Judges a move at a [turn](Self::turn): a position in the choice list, or `None` to backtrack.
    /// Passing over invalid candidates is right, since the algorithm only rejects them, and
    /// equal candidates are one move, since a student cannot tell them apart.
    pub fn judge(&self, position: Option<usize>) -> Option<Verdict> {
        let top = self.frames.last().filter(|_| self.is_at_loop())?;
        let picked = match position {
            Some(position) => Some(*self.choices[top.first..top.end].get(position)?),
            None => None,
        };
        let mut scout = self.clone();
        while scout.advance() == Some(Kind::Reject) {}
        let due = scout.event()?.choice;
        if due == picked.map(|choice| self.problem.value(self.problem.entry(choice))) {
            return Some(Verdict::Right { step: scout.turn() });
        }
        if let Some(position) = position {
            if self.outcome(position) == Outcome::Finished {
                return Some(Verdict::Explored);
            }
            let mut trial = self.clone();
            trial.frames.last_mut()?.next = top.first + position;
            if trial.advance() == Some(Kind::Reject) {
                return Some(Verdict::Rejected { state: Box::new(trial.state()) });
            }
        }
        Some(Verdict::Untried { choice: due? })
    }
}
