use std::ops::Range;

use serde::Serialize;

use crate::scene::{AnyRun, AnySearch, State};
use crate::search::{Kind, Outcome};
use crate::timeline::Goal;

/// The judgement of a student's move in practice mode.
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
        /// The state that the search would show if it tried that candidate now.
        state: Box<State>,
    },
    /// The candidate has been explored already.
    Explored,
    /// The loop ends at a rejection before it comes to this candidate.
    Unreached,
    /// A valid candidate is untried, and comes before this one or before backtracking.
    Untried {
        /// That candidate, as the screen shows it.
        label: String,
    },
}

/// A student's score in a practice task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PracticeScore {
    /// The moves that were right at the first try.
    pub right: u64,
    /// The moves that have been tried, rightly or not.
    pub answered: u64,
    /// The moves of the whole task. If the run is not known up to the task's end, there may be more.
    pub turns: u64,
}

impl PracticeScore {
    /// Scores a student who has made `made` moves. The task consists of every move whose turn
    /// begins within `steps`. `wrong_moves` lists the moves that were wrong at the first try,
    /// counted from 0.
    pub fn new(run: &mut AnyRun, steps: Range<u64>, made: u32, wrong_moves: &[u32]) -> Self {
        let known = run.known().steps;
        let [first, last] =
            [steps.start, steps.end].map(|step| run.peek(&Goal::Step(step.min(known))));
        // After a reject the turn has begun, although its move is still to come.
        let is_mid_turn = last.kind() == Some(Kind::Reject);
        let turns = (last.moves() + u64::from(is_mid_turn)).saturating_sub(first.moves());
        Self {
            right: (0..made).filter(|number| !wrong_moves.contains(number)).count() as u64,
            answered: u64::from(made) + u64::from(wrong_moves.contains(&made)),
            turns: turns.max(made.into()),
        }
    }
}

impl AnySearch {
    /// The first step from here at which there is a move to make, or else the last step.
    pub fn turn(&self) -> u64 {
        self.turn_after(0)
    }

    /// The step of the turn that follows this many moves from here, or else the last step.
    pub fn turn_after(&self, moves: u64) -> u64 {
        let (mut cursor, goal) = (self.clone(), self.moves() + moves);
        while (cursor.moves() < goal || !cursor.is_at_loop()) && cursor.advance().is_some() {}
        cursor.reject_until_move_is_offered();
        cursor.counts().steps
    }

    /// Only part of a long choice list is offered. This advances past rejections until that part
    /// contains the correct move, or the end of the list.
    fn reject_until_move_is_offered(&mut self) {
        let Some(frame) = self.frames().last().filter(|_| self.is_at_loop()) else { return };
        let (length, depth, calls) = (frame.slots().len(), self.depth(), self.counts().calls);
        if frame.move_window().end == length {
            return;
        }
        let (width, mut ahead) = (frame.move_window().len(), self.clone());
        ahead.skip_candidates(|_, _, counts| counts.calls == calls);
        while ahead.advance() == Some(Kind::Reject) {}
        let correct = ahead.frames()[depth].upcoming() - 1;
        // Stopping just before that candidate would give it away.
        self.skip_candidates(|_, position, _| position + width <= correct);
        while self.frames()[depth].move_window().end <= correct && !self.is_finished() {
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
        let mut cursor = self.clone();
        while cursor.advance() == Some(Kind::Reject) {}
        let label = |slot| self.model().label(slot);
        let correct = cursor.slot().map(label);
        if correct == slot.map(label) {
            return Some(Verdict::Right { step: cursor.turn() });
        }
        if slot.is_some_and(|slot| self.outcome(slot) == Outcome::Finished) {
            return Some(Verdict::Explored);
        }
        match position.and_then(|position| self.trying(position)) {
            Some(trial) if trial.kind() == Some(Kind::Reject) => {
                Some(Verdict::Rejected { state: Box::new(trial.state()) })
            }
            _ => Some(correct.map_or(Verdict::Unreached, |label| Verdict::Untried { label })),
        }
    }
}
