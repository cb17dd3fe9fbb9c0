use super::Recording;
use super::outline::{Builder, Progress};
use crate::recording::Record;
use crate::recording::infer::{Habits, Labels, Results, hints, leaves};
use crate::recording::trace::Player;
use backtrack_viz::timeline::Deadline;

/// What is worked out once the record has been played, each from those before it.
const STAGES: [fn(&mut Recording); 5] = [
    |it| it.habits = Habits::of(&it.trace),
    |it| it.results = Results::find(&it.trace, &it.habits),
    |it| it.labels = Labels::learn(&it.trace, &it.habits, &it.results),
    |it| it.leaves = leaves(&it.trace, &it.habits, &it.results),
    |it| it.hints = hints(&it.trace, &it.habits, &it.results, &|solution| it.content(solution)),
];

/// Reads a [`Record`] into a [`Recording`], a slice at a time.
pub struct Reader {
    player: Option<Player>,
    stage: usize,
    progress: Progress,
    made: Recording,
}

impl Reader {
    /// `has_failed` says that the program crashed or was stopped.
    pub fn new(record: Record, has_failed: bool) -> Self {
        let made = Recording { has_failed, ..Recording::default() };
        Self { player: Some(Player::new(record)), stage: 0, progress: Progress::default(), made }
    }

    /// Reads on until the deadline, and returns whether it is done.
    pub fn read(&mut self, is_late: Deadline) -> bool {
        if let Some(player) = self.player.take_if(|player| player.play(is_late)) {
            self.made.trace = player.finish();
        }
        while self.player.is_none() && self.stage < STAGES.len() && !is_late() {
            STAGES[self.stage](&mut self.made);
            self.stage += 1;
        }
        let Recording { trace, results, outline, .. } = &mut self.made;
        self.stage == STAGES.len()
            && Builder { trace, results, outline, next: &mut self.progress }.build(is_late)
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Recording {
        self.read(&|| false);
        self.made
    }
}
