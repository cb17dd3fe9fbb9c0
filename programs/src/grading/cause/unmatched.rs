//! Finds the cause of a wrong answer from the program's own tree alone, without interpreting its
//! choices.

use super::{Blame, Cause, Diagnosis};
use crate::grading::answer::ProgramAnswer;
use crate::grading::exercises::Form;
use crate::recording::ProgramBranch;
use backtrack_viz::search::{Score, Value};

/// In a tree with more nodes than this, most dead ends are correct, so none is blamed.
const FEW_BRANCHES: usize = 40;

impl Diagnosis<'_> {
    /// A cause if the search finds exactly the right results, but the program returns something
    /// else.
    pub(super) fn lost_afterwards(&self, answer: &ProgramAnswer) -> Option<Cause> {
        let recorded: Vec<Value> =
            self.solutions().map(|it| self.recorded(it)).collect::<Option<_>>()?;
        let is_list = matches!(answer, ProgramAnswer::Results(_) | ProgramAnswer::Nothing);
        let is_complete =
            self.interpretation.compare(&recorded, &self.reference.results).is_empty();
        let (last_step, _) = self.branches[0].last;
        (is_list && is_complete && !recorded.is_empty())
            .then(|| self.cause_at(0, (last_step, 0), None, Blame::Afterwards))
    }

    /// If the answer is "none", finds the first call whose return value its caller drops.
    pub(super) fn dropped(&self, answer: &ProgramAnswer) -> Option<Cause> {
        matches!(answer, ProgramAnswer::Exists(false) | ProgramAnswer::Nothing).then_some(())?;
        self.branches.iter().skip(1).find_map(|branch| {
            let returned = branch
                .returned
                .clone()
                .filter(|_| self.branches[branch.parent].returned.is_none())?;
            let moment = (branch.last.0 + 1, branch.call.as_ref()?.1);
            Some(self.cause_at(branch.parent, moment, None, Blame::Dropped { returned }))
        })
    }

    pub(super) fn by_own_tree(&self, answer: &ProgramAnswer) -> Option<Cause> {
        let right = &self.reference.results;
        let overclaims = match *answer {
            ProgramAnswer::Results(ref found)
                if self.interpretation.exercise.form != Form::Filling =>
            {
                let difference = self.interpretation.compare(found, right);
                return (difference.extra.first().and_then(|it| self.first_fruitless_choice(it)))
                    .or_else(|| {
                        self.of_repeat(difference.duplicates.first()?, &|it| self.recorded(it))
                    })
                    .or_else(|| difference.missing.first().and_then(|_| self.deepest_dead_end()));
            }
            ProgramAnswer::Number(number) if self.interpretation.exercise.form == Form::Optimum => {
                match self.reference.best? {
                    Score::Gain(best) => number > best,
                    Score::Cost(best) => number < best,
                }
            }
            ProgramAnswer::Number(count) => count > 0 && right.is_empty(),
            ProgramAnswer::Exists(exists) => exists,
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
            let key = self.recorded(node).and_then(|it| self.interpretation.key_of(&it));
            key.is_some_and(|it| self.is_right(&it))
        };
        let is_fruitless = |&node: &usize| !(node..self.branches[node].end).any(is_right);
        let node = self.path_to(leaf).into_iter().find(is_fruitless)?;
        Some(self.cause_at_choice(node, Some(extra.clone()), Blame::Fruitless))
    }

    fn deepest_dead_end(&self) -> Option<Cause> {
        let is_dead_end = |&node: &usize| {
            // A call that returns or writes something may have found a result that was not
            // recognised.
            let ProgramBranch { end, solution, writes, ref returned, .. } = self.branches[node];
            end == node + 1 && solution.is_none() && returned.is_none() && !writes
        };
        let nodes = Some(0..self.branches.len()).filter(|it| it.len() <= FEW_BRANCHES)?;
        let node = nodes.rev().filter(is_dead_end).max_by_key(|&it| self.path_to(it).len())?;
        let branch = &self.branches[node];
        Some(self.cause_at(node, branch.last, None, Blame::DeadEnd { test: branch.cut.clone() }))
    }

    fn recorded(&self, node: usize) -> Option<Value> {
        self.branches[node].recorded.clone()
    }
}
