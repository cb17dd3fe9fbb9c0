use super::Recording;
use super::call_tree::{Builder, Progress};
use crate::recording::Record;
use crate::recording::cuts::Cuts;
use crate::recording::infer::{Habits, Labels, hints, propose_stars};
use crate::recording::results::{Effects, Results};
use crate::recording::trace::TraceBuilder;
use backtrack_viz::timeline::Deadline;

/// The stages of inference, run once the trace is built. Each may use the results of earlier ones.
const STAGES: [fn(&mut Recording); 6] = [
    |it| it.habits = Habits::of(&it.trace),
    |it| it.effects = Effects::of(&it.trace),
    |it| {
        let effects = std::mem::take(&mut it.effects);
        let lines = it
            .picked_stars
            .clone()
            .unwrap_or_else(|| propose_stars(&it.trace, &it.habits, &effects));
        it.results = Results::of(&it.trace, &effects, lines);
    },
    |it| it.labels = Labels::learn(&it.trace, &it.habits, &it.results),
    |it| it.cuts = Cuts::of(&it.trace, &it.results, it.is_search()),
    |it| it.hints = hints(&it.trace, &it.habits, &it.results, &|solution| it.content(solution)),
];

/// Reads a [`Record`] into a [`Recording`], a slice at a time.
pub struct Reader {
    builder: Option<TraceBuilder>,
    stage: usize,
    progress: Progress,
    made: Recording,
}

impl Reader {
    /// `has_failed` says that the program crashed or was stopped.
    pub fn new(record: Record, has_failed: bool) -> Self {
        let made = Recording { has_failed, ..Recording::default() };
        Self {
            builder: Some(TraceBuilder::new(record)),
            stage: 0,
            progress: Progress::default(),
            made,
        }
    }

    /// Stars these lines, in place of those that would be proposed.
    pub fn starring(mut self, lines: Vec<u32>) -> Self {
        self.made.picked_stars = Some(lines);
        self
    }

    /// Reads on until the deadline, and returns whether it is done.
    pub fn read(&mut self, is_late: Deadline) -> bool {
        if let Some(builder) = self.builder.take_if(|builder| builder.play(is_late)) {
            self.made.trace = builder.finish();
        }
        while self.builder.is_none() && self.stage < STAGES.len() && !is_late() {
            STAGES[self.stage](&mut self.made);
            self.stage += 1;
        }
        let Recording { trace, results, cuts, call_tree, .. } = &mut self.made;
        self.stage == STAGES.len()
            && Builder {
                trace,
                results,
                held_back: &cuts.held_back,
                call_tree,
                next: &mut self.progress,
            }
            .build(is_late)
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Recording {
        self.read(&|| false);
        self.made
    }
}
