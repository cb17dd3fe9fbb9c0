//! Ways to skip many candidates of one call without trying each.

use super::Search;
use crate::search::{Frame, Model, Score, Totals};

/// With fewer candidates left than this, trying each is quicker than a binary search.
const MIN_CANDIDATES_TO_SKIP: usize = 8;
/// A call leaves a checkpoint each time that it has tried this many candidates.
pub(super) const CHECKPOINT_SPACING: usize = 16;

/// The state of the search just before it tried a candidate. The search can resume from it.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    /// Identifies the call, by the number of steps before it began.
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
        if end - next < MIN_CANDIDATES_TO_SKIP || !self.is_at_loop() || !self.undoes() {
            return;
        }
        let Some(passed) = self.model.events_before(next) else { return };
        let counts_at =
            |slot| self.counts + (self.model.events_before(slot).unwrap_or(passed) - passed);
        // Binary search: `may_reach` holds for `reached`, and does not hold for `beyond`.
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

    /// Jumps forward in the current call's loop, to the latest checkpoint at or before `position`.
    /// The checkpoints come from `ahead`, which is the same search at a later step. The outcomes of
    /// the skipped candidates are not recorded.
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

    /// Saves a checkpoint. Each depth keeps its last two, so that one is always well before the
    /// latest candidate.
    #[cold]
    pub(super) fn save_checkpoint(&mut self) {
        let depth = self.depth();
        let (call, position) = (self.frames[depth].before.steps, self.frames[depth].upcoming());
        if self.checkpoints.len() <= depth {
            self.checkpoints.resize(depth + 1, [None; 2]);
        }
        let checkpoint = Checkpoint { call, position, counts: self.counts, best: self.best };
        self.checkpoints[depth][position / CHECKPOINT_SPACING % 2] = Some(checkpoint);
    }
}
