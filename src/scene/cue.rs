//! Which lines of a listing a step highlights.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::{AnyRun, AnySearch};
use crate::search::{Frame, Kind};
use crate::timeline::Goal;

/// How many steps ahead [`AnyRun::next_cue`] looks.
const LOOKAHEAD_STEPS: u64 = 30_000;

/// A kind of step that a line of a listing can be marked with. It displays as that mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A call begins.
    Recurse,
    /// A result is recorded.
    Solution,
    /// A candidate is rejected, by any rule.
    Reject,
    /// A candidate is rejected by the rule with this name.
    RejectBy(String),
    /// Skipping an item is rejected, so the lines that check taking it do not run.
    RejectSkip,
    /// A candidate is chosen.
    Choose,
    /// The choice is to skip an item, so the lines that take it do not run.
    ChooseSkip,
    /// A choice is undone.
    Undo,
    /// The choice that is undone was to skip an item.
    UndoSkip,
    /// A call returns with no choice left to try.
    Return,
    /// It returns because its choice list is empty. A listing without a loop has a line for that.
    ReturnEmpty,
    /// It returns after it has tried every choice in its list.
    ReturnExhausted,
    /// It returns because a rejection has ended its loop.
    ReturnAfterBreak,
    /// A call returns early, because its end condition holds.
    ReturnAtSolution,
}

impl Display for Cue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Recurse => "recurse",
            Self::Solution => "solution",
            Self::Reject => "reject:",
            Self::RejectBy(rule) => return write!(out, "reject:{rule}"),
            Self::RejectSkip => "reject:skip",
            Self::Choose => "choose",
            Self::ChooseSkip => "choose:skip",
            Self::Undo => "undo",
            Self::UndoSkip => "undo:skip",
            Self::Return => "return",
            Self::ReturnEmpty => "return:empty",
            Self::ReturnExhausted => "return:exhausted",
            Self::ReturnAfterBreak => "return:break",
            Self::ReturnAtSolution => "return:solution",
        })
    }
}

impl Serialize for Cue {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl AnySearch {
    /// The cues of the latest event, with the most specific first. Step 0 has none.
    pub fn cues(&self) -> Vec<Cue> {
        let Some(kind) = self.kind() else { return Vec::new() };
        let is_skip = self.slot().is_some_and(|slot| self.model().is_skip(slot));
        let cue = match kind {
            Kind::Recurse => Cue::Recurse,
            Kind::Solution => Cue::Solution,
            Kind::Reject if is_skip => Cue::RejectSkip,
            Kind::Reject => Cue::Reject,
            Kind::Choose if is_skip => Cue::ChooseSkip,
            Kind::Choose => Cue::Choose,
            Kind::Undo if is_skip => Cue::UndoSkip,
            Kind::Undo => Cue::Undo,
            Kind::Return if self.returns_early() => Cue::ReturnAtSolution,
            Kind::Return => Cue::Return,
        };
        let has_choices = self.frames().last().is_some_and(|frame| !frame.slots().is_empty());
        let specific = match cue {
            Cue::Return if self.frames().last().is_some_and(Frame::is_broken) => {
                Some(Cue::ReturnAfterBreak)
            }
            Cue::RejectSkip => None,
            Cue::Return if has_choices => Some(Cue::ReturnExhausted),
            Cue::Return => Some(Cue::ReturnEmpty),
            _ => self.reason().map(|reason| Cue::RejectBy(reason.kind().into())),
        };
        specific.into_iter().chain([cue]).collect()
    }

    /// Whether the current call returns without running its loop.
    fn returns_early(&self) -> bool {
        self.frames().last().is_some_and(Frame::is_solved) && !self.loops_after_solution()
    }
}

impl AnyRun {
    /// The next step that highlights a line with these marks, if one comes soon.
    pub fn next_cue(&self, marks: &[String]) -> Option<Goal> {
        let is_marked = |cue: &Cue| marks.contains(&cue.to_string());
        // The timeline can find the next solution however far away it is.
        if is_marked(&Cue::Solution) {
            return Some(self.next_solution());
        }
        let mut ahead = self.here().clone();
        (0..LOOKAHEAD_STEPS).find_map(|_| {
            ahead.advance()?;
            ahead.cues().iter().any(is_marked).then_some(Goal::Step(ahead.counts().steps))
        })
    }
}
