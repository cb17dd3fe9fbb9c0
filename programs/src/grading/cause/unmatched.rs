//! What a program's own tree shows of a wrong answer, whatever its choices stand for.

use super::{Blame, Cause, Inquiry};
use crate::grading::answer::Answer;
use crate::grading::exercises::Form;
use crate::recording::Branch;
use backtrack_viz::search::{Score, Value};

/// In a larger tree, most dead ends are as they should be.
const FEW_BRANCHES: usize = 40;

impl Inquiry<'_> {
    /// Whether the search records just the right results, though they are not the answer.
    pub(super) fn lost_afterwards(&self, answer: &Answer) -> Option<Cause> {
        let recorded: Vec<Value> =
            self.solutions().map(|it| self.recorded(it)).collect::<Option<_>>()?;
        let is_list = matches!(answer, Answer::Results(_) | Answer::Nothing);
        let is_complete = self.reading.compare(&recorded, &self.reference.results).is_empty();
        let (last_step, _) = self.branches[0].last;
        (is_list && is_complete && !recorded.is_empty())
            .then(|| self.cause_at(0, (last_step, 0), None, Blame::Afterwards))
    }

    /// Where the answer is none, the first success that is not handed on.
    pub(super) fn dropped(&self, answer: &Answer) -> Option<Cause> {
        matches!(answer, Answer::Exists(false) | Answer::Nothing).then_some(())?;
        self.branches.iter().skip(1).find_map(|branch| {
            let returned = branch
                .returned
                .clone()
                .filter(|_| self.branches[branch.parent].returned.is_none())?;
            let moment = (branch.last.0 + 1, branch.call.as_ref()?.1);
            Some(self.cause_at(branch.parent, moment, None, Blame::Dropped { returned }))
        })
    }

    pub(super) fn by_own_tree(&self, answer: &Answer) -> Option<Cause> {
        let right = &self.reference.results;
        let overclaims = match *answer {
            Answer::Results(ref found) if self.reading.exercise.form != Form::Filling => {
                let difference = self.reading.compare(found, right);
                return (difference.extra.first().and_then(|it| self.first_fruitless_choice(it)))
                    .or_else(|| {
                        self.of_repeat(difference.duplicates.first()?, &|it| self.recorded(it))
                    })
                    .or_else(|| difference.missing.first().and_then(|_| self.deepest_dead_end()));
            }
            Answer::Number(number) if self.reading.exercise.form == Form::Optimum => {
                match self.reference.best? {
                    Score::Gain(best) => number > best,
                    Score::Cost(best) => number < best,
                }
            }
            Answer::Number(count) => count > 0 && right.is_empty(),
            Answer::Exists(exists) => exists,
            _ => false,
        };
        if !overclaims {
            return self.deepest_dead_end();
        }
        let last = self.solutions().last()?;
        Some(self.cause_at(last, self.branches[last].solution?, None, Blame::Overclaim))
    }

    fn first_fruitless_choice(&self, extra: &Value) -> Option<Cause> {
        let leaf = self.finder_of(extra, &|it| self.recorded(it))?;
        let is_right = |node| {
            let key = self.recorded(node).and_then(|it| self.reading.key_of(&it));
            key.is_some_and(|it| self.is_right(&it))
        };
        let is_fruitless = |&node: &usize| !(node..self.branches[node].end).any(is_right);
        let node = self.way_to(leaf).into_iter().find(is_fruitless)?;
        Some(self.cause_at_choice(node, Some(extra.clone()), Blame::Fruitless))
    }

    fn deepest_dead_end(&self) -> Option<Cause> {
        let is_dead_end = |&node: &usize| {
            // What it returns or writes may be a result that was not recognised.
            let Branch { end, solution, writes, ref returned, .. } = self.branches[node];
            end == node + 1 && solution.is_none() && returned.is_none() && !writes
        };
        let nodes = Some(0..self.branches.len()).filter(|it| it.len() <= FEW_BRANCHES)?;
        let node = nodes.rev().filter(is_dead_end).max_by_key(|&it| self.way_to(it).len())?;
        let branch = &self.branches[node];
        Some(self.cause_at(node, branch.last, None, Blame::DeadEnd { test: branch.cut.clone() }))
    }

    fn recorded(&self, node: usize) -> Option<Value> {
        self.branches[node].recorded.clone()
    }
}
