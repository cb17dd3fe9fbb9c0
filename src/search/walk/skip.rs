//! Ways to pass over many candidates of one call without trying each.

use super::Search;
use crate::search::{Frame, Model, Score, Totals};

/// Fewer candidates than this are quicker to try than to look up in a script.
const WORTH_SKIPPING: usize = 8;
/// A call leaves a checkpoint each time that it has tried this many candidates.
pub(super) const CHECKPOINT_SPACING: usize = 16;

/// Where the walk stood just before a candidate of a call in progress.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    /// The number of steps before that call began.
    call: u64,
    position: usize,
    counts: Totals,
    best: Option<Score>,
}

impl<M: Model + ?Sized> Search<M> {
    /// At the loop of a scripted call, jumps to the last candidate for which `may_reach` holds, as
    /// if the events before it had happened. Otherwise it does nothing.
    ///
    /// `may_reach` gets a candidate's position and the counts just before it is tried, and must hold
    /// for a leading part of the list. Take a step afterwards, since the latest event is out of date.
    pub(crate) fn skip_candidates(&mut self, may_reach: impl Fn(&Self, usize, Totals) -> bool) {
        let Some(&Frame { first, next, end, .. }) = self.frames.last() else { return };
        if end - next < WORTH_SKIPPING || !self.is_at_loop() || !self.undoes() {
            return;
        }
        let Some(passed) = self.model.events_before(next) else { return };
        let counts_at =
            |slot| self.counts + (self.model.events_before(slot).unwrap_or(passed) - passed);
        // A binary search, in which `reached` may be reached and `beyond` may not.
        let (mut reached, mut beyond) = (next, end);
        while beyond - reached > 1 {
            let middle = reached.midpoint(beyond);
            let counts = counts_at(middle);
            if !self.is_at_limit(counts.solutions) && may_reach(self, middle - first, counts) {
                reached = middle;
            } else {
                beyond = middle;
            }
        }
        self.counts = counts_at(reached);
        let depth = self.depth();
        self.frames[depth].next = reached;
    }

    /// Leaves out the current call's untried candidates, without counting them.
    pub(crate) fn drop_candidates(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.next = frame.end;
        }
    }

    /// At a call's loop, jumps to the latest checkpoint up to `position` that `ahead` holds for that
    /// call. `ahead` is the same search at a later step. The outcomes of the skipped candidates are lost.
    pub(crate) fn skip_to_checkpoint(&mut self, ahead: &Self, position: usize) {
        let depth = self.depth();
        let frame = &self.frames[depth];
        let is_useful = |checkpoint: &&Checkpoint| {
            checkpoint.call == frame.before.steps
                && (frame.upcoming()..=position).contains(&checkpoint.position)
        };
        let checkpoints = ahead.checkpoints.get(depth).into_iter().flatten().flatten();
        let found = checkpoints.filter(is_useful).max_by_key(|checkpoint| checkpoint.position);
        if let Some(checkpoint) = found.filter(|_| self.is_at_loop() && self.undoes()) {
            (self.counts, self.best) = (checkpoint.counts, checkpoint.best);
            self.frames[depth].next = self.frames[depth].first + checkpoint.position;
        }
    }

    /// Each depth keeps its last two, so that one lies well behind the latest candidate.
    #[cold]
    pub(super) fn leave_checkpoint(&mut self) {
        let depth = self.depth();
        let (call, position) = (self.frames[depth].before.steps, self.frames[depth].upcoming());
        if self.checkpoints.len() <= depth {
            self.checkpoints.resize(depth + 1, [None; 2]);
        }
        let checkpoint = Checkpoint { call, position, counts: self.counts, best: self.best };
        self.checkpoints[depth][position / CHECKPOINT_SPACING % 2] = Some(checkpoint);
    }
}
