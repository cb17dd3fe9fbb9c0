//! Questions about a step of a run, and the marking of their answers.

use super::{PickedPath, canonical};
use crate::scene::{AnyRun, AnySearch, Drawable};
use crate::search::{Frame, Kind, Value};
use crate::timeline::{Deadline, Goal, Seek};

/// What a student can be asked at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Question {
    /// Which candidates does the current call reject, from its first to its last?
    Rejects,
    /// What is the next solution?
    Solution,
    /// How many calls does the whole search make?
    Calls,
}

/// An answer to a [`Question`]. It holds positions and counts, so marking never has to read prose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Positions in the call's choice list, in any order.
    Rejects(Vec<usize>),
    /// A position in each choice list from the root down, or `None` for "there is no solution".
    Solution(Option<Vec<usize>>),
    /// A number of calls.
    Calls(u64),
}

/// Works out the answer [`Key`] of a question, in short pieces of work.
pub struct KeySearch {
    question: Question,
    asked_at: AnySearch,
    seek: Seek<dyn Drawable>,
}

impl KeySearch {
    /// Asks a question at the current step of `run`.
    pub fn new(question: Question, run: &AnyRun) -> Self {
        let here = run.here();
        let goal = match question {
            Question::Rejects if here.kind() == Some(Kind::Return) => {
                Goal::Step(here.counts().steps)
            }
            Question::Rejects => Goal::Return(here.depth()),
            Question::Solution => run.next_solution(),
            Question::Calls => Goal::END,
        };
        Self { question, asked_at: here.clone(), seek: run.plan(goal) }
    }

    /// Continues until the deadline, and returns the key once it is known. The run's current step
    /// does not change.
    pub fn pursue(&mut self, run: &mut AnyRun, timed_out: Deadline) -> Option<Key> {
        run.pursue(&mut self.seek, timed_out).then(|| self.key(run.start().clone()))
    }

    fn key(&self, start: AnySearch) -> Key {
        let reached = self.seek.search();
        let has_next = reached.counts().solutions > self.asked_at.counts().solutions;
        let answer = match self.question {
            Question::Rejects => {
                Answer::Rejects(reached.rejected_at(self.asked_at.depth()).collect())
            }
            Question::Solution => Answer::Solution(
                has_next.then(|| reached.frames().iter().map_while(Frame::tried).collect()),
            ),
            Question::Calls => Answer::Calls(reached.counts().calls),
        };
        let result = matches!(answer, Answer::Solution(Some(_))).then(|| reached.result());
        let broken = reached.frames().get(self.asked_at.depth()).filter(|call| call.is_broken());
        Key { answer, result, start, reached: broken.map_or(usize::MAX, Frame::upcoming) }
    }
}

/// The right answer to a question.
pub struct Key {
    /// The answer as the search itself gives it.
    pub answer: Answer,
    /// If the answer is a solution, what the search records for it.
    pub result: Option<Vec<Value>>,
    start: AnySearch,
    /// How many candidates the call tries, if a `break` cuts off the rest. Calling those rejected is fair too.
    reached: usize,
}

impl Key {
    /// Whether an answer is right. Equal items give several ways to one solution, and each is right.
    pub fn accepts(&self, answer: &Answer) -> bool {
        match (answer, &self.answer, &self.result) {
            _ if *answer == self.answer => true,
            (Answer::Rejects(given), Answer::Rejects(right), _) => {
                right.iter().all(|position| given.contains(position))
                    && given
                        .iter()
                        .all(|position| right.contains(position) || *position >= self.reached)
            }
            (Answer::Solution(Some(positions)), _, Some(result)) => {
                let own = PickedPath::new(&self.start, positions).and_then(|path| path.result);
                own.is_some_and(|own| {
                    canonical(&self.start, &own) == canonical(&self.start, result)
                })
            }
            _ => false,
        }
    }
}
