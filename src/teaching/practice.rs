use serde::Serialize;

use crate::scene::{AnySearch, State};
use crate::search::{Kind, Outcome, Value};

/// What the algorithm makes of a student's move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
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

impl AnySearch {
    /// The first step from here at which there is a move to make, or else the last step.
    pub fn turn(&self) -> u64 {
        let mut scout = self.clone();
        while !scout.is_at_loop() && scout.advance().is_some() {}
        scout.reject_until_move_is_offered();
        scout.counts().steps
    }

    /// Only a window of a long choice list is offered. This passes over rejections until the window
    /// holds the candidate that is due, or else the end of the list.
    fn reject_until_move_is_offered(&mut self) {
        let Some(frame) = self.frames().last().filter(|_| self.is_at_loop()) else { return };
        let (length, depth, calls) = (frame.slots().len(), self.depth(), self.counts().calls);
        if frame.move_window().end == length {
            return;
        }
        let (width, mut ahead) = (frame.move_window().len(), self.clone());
        ahead.skip_candidates(|_, _, counts| counts.calls == calls);
        while ahead.advance() == Some(Kind::Reject) {}
        let due = ahead.frames()[depth].upcoming() - 1;
        // Stopping just before that candidate would give it away.
        self.skip_candidates(|_, position, _| position + width <= due);
        while self.frames()[depth].move_window().end <= due && !self.is_finished() {
            self.advance();
        }
    }

    /// The moves made so far. A move is a `Choose` or a `Return`.
    pub fn moves(&self) -> u64 {
        let calls = self.counts().calls;
        let chooses = calls.saturating_sub(1) + u64::from(self.kind() == Some(Kind::Choose));
        let open = self.frames().len() as u64 - u64::from(self.kind() == Some(Kind::Return));
        chooses + calls - open
    }

    /// Judges a move at a [turn](Self::turn): a position in the choice list, or `None` to backtrack.
    /// Passing over invalid candidates is right, since the algorithm only rejects them, and
    /// candidates with one label are one move, since a student cannot tell them apart.
    pub fn judge(&self, position: Option<usize>) -> Option<Verdict> {
        let frame = self.frames().last().filter(|_| self.is_at_loop())?;
        let slot = match position {
            Some(position) => Some(frame.slots().nth(position)?),
            None => None,
        };
        let mut scout = self.clone();
        while scout.advance() == Some(Kind::Reject) {}
        let due = scout.event()?.choice;
        let label = |slot| self.model().label(slot);
        if scout.slot().filter(|_| due.is_some()).map(label) == slot.map(label) {
            return Some(Verdict::Right { step: scout.turn() });
        }
        if slot.is_some_and(|slot| self.outcome(slot) == Outcome::Finished) {
            return Some(Verdict::Explored);
        }
        match position.and_then(|position| self.trying(position)) {
            Some(trial) if trial.kind() == Some(Kind::Reject) => {
                Some(Verdict::Rejected { state: Box::new(trial.state()) })
            }
            _ => Some(Verdict::Untried { choice: due? }),
        }
    }
}
