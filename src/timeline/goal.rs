use std::cmp::Ordering;

use super::{Allowance, Memo, Skippable};
use crate::search::{Frame, Kind, Search, Totals};

/// The target of a seek. If the run never reaches it, the seek ends at the last step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The state after this many events.
    Step(u64),
    /// The `Solution` event with this number, counted from 1.
    Solution(u64),
    /// The next `Return` at this depth.
    Return(usize),
    /// The event that tries a node, given by its position in each choice list from the root down.
    Node(Vec<usize>),
}

impl Goal {
    /// The last step.
    pub const END: Self = Self::Step(u64::MAX);

    pub(crate) fn is_reached<M: Skippable + ?Sized>(&self, search: &Search<M>) -> bool {
        match self {
            Self::Step(step) => search.counts().steps >= *step,
            Self::Solution(number) => search.counts().solutions >= *number,
            Self::Return(depth) => search.kind() == Some(Kind::Return) && search.depth() <= *depth,
            Self::Node(address) => {
                let tried = search.frames().iter().map_while(|frame| frame.tried());
                search.kind().is_some() && tried.cmp(address.iter().copied()) != Ordering::Less
            }
        }
    }

    /// Whether the goal lies beyond the upcoming call, whose totals are `subtree`.
    pub(crate) fn is_beyond<M: Skippable + ?Sized>(
        &self,
        search: &Search<M>,
        subtree: Totals,
    ) -> bool {
        let after = search.counts() + subtree;
        !search.is_at_limit(after.solutions)
            && match self {
                Self::Step(step) => after.steps < *step,
                Self::Solution(number) => after.solutions < *number,
                Self::Return(depth) => search.frames().len() > *depth,
                Self::Node(address) => {
                    let mut pairs = search.frames().iter().zip(address);
                    pairs.any(|(frame, &position)| frame.tried() != Some(position))
                }
            }
    }

    /// How far the upcoming call may be counted, if the goal can lie beyond it at all.
    fn allowance<'a, M: Skippable + ?Sized>(
        &self,
        search: &Search<M>,
        timed_out: Deadline<'a>,
    ) -> Option<Allowance<'a>> {
        let (step, solution) = match *self {
            Self::Step(step) => (step, u64::MAX),
            Self::Solution(number) => (u64::MAX, number),
            _ => (u64::MAX, u64::MAX),
        };
        self.is_beyond(search, Totals::of_subtree(1, 0, 0)).then(|| Allowance {
            steps: step - search.counts().steps,
            solutions: solution.min(search.solution_limit()) - search.counts().solutions,
            timed_out,
        })
    }

    /// Jumps over the candidates of a scripted call that lie wholly before the goal.
    pub(crate) fn skip_candidates<M: Skippable + ?Sized>(&self, search: &mut Search<M>) {
        search.skip_candidates(|search, position, counts| match self {
            Self::Step(step) => counts.steps < *step,
            Self::Solution(number) => counts.solutions < *number,
            Self::Return(depth) => search.depth() >= *depth,
            Self::Node(address) => {
                let callers = search.frames()[..search.depth()].iter().filter_map(Frame::tried);
                callers.chain([position]).le(address.iter().copied())
            }
        });
    }
}

/// Returns true when the time for the current piece of work has run out.
pub type Deadline<'a> = &'a dyn Fn() -> bool;

/// The deadline is checked once in this many steps.
pub(super) const STEPS_PER_CLOCK_CHECK: u64 = 512;

/// Advances `search` to `goal`, skipping every subtree whose totals are known. It calls `visit`
/// with the depth of each step that it does take. Returns `false` if time ran out first.
pub(crate) fn travel<M: Skippable + ?Sized>(
    search: &mut Search<M>,
    memo: &mut Memo,
    goal: &Goal,
    timed_out: Deadline,
    visit: &mut dyn FnMut(usize),
) -> bool {
    let mut work = 0;
    while !goal.is_reached(search) {
        if work >= STEPS_PER_CLOCK_CHECK {
            if timed_out() {
                return false;
            }
            work = 0;
        }
        if search.kind() == Some(Kind::Choose)
            && let Some(subtree) = memo
                .upcoming(search, &mut work)
                .or_else(|| memo.count(search, goal.allowance(search, timed_out)?, &mut work))
            && goal.is_beyond(search, subtree.totals)
        {
            search.skip_subtree(subtree);
        }
        goal.skip_candidates(search);
        if memo.advance(search).is_none() {
            break;
        }
        visit(search.depth());
        work += 1;
    }
    true
}

/// [`travel`] with no deadline, for goals in the part of a run that has been passed before.
pub(crate) fn jump<M: Skippable + ?Sized>(search: &mut Search<M>, memo: &mut Memo, goal: &Goal) {
    travel(search, memo, goal, &|| false, &mut |_| {});
}
