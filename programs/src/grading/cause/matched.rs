//! Finds the cause of a wrong answer when the program's choices correspond to those of the built-in
//! search.

use std::ops::Deref;

use super::{Blame, Cause, Diagnosis};
use crate::grading::answer::ProgramAnswer;
use crate::grading::exercises::Form;
use crate::grading::reference::PathOutcome;
use crate::recording::ProgramBranch;
use backtrack_viz::search::Value;

pub struct Matched<'a> {
    diagnosis: &'a Diagnosis<'a>,
    /// For each branch, its path in the engine's terms.
    paths: Vec<Option<Vec<Value>>>,
}

impl<'a> Deref for Matched<'a> {
    type Target = Diagnosis<'a>;

    fn deref(&self) -> &Self::Target {
        self.diagnosis
    }
}

impl<'a> Matched<'a> {
    /// `None` if the program's choices cannot be matched with ours.
    pub fn new(diagnosis: &'a Diagnosis<'a>) -> Option<Self> {
        let Diagnosis { interpretation, reference, branches } = diagnosis;
        let start = match interpretation.exercise.form {
            Form::Sequence | Form::Selection => &[][..],
            // If there is only one search, its starting cell is the root of the tree and has no
            // label.
            Form::Trace => branches.first()?.call.is_none().then_some(&[][..])?,
            Form::Walk => &reference.results.first()?[..1],
            Form::Filling | Form::Optimum => return None,
        };
        let path = |it: &ProgramBranch| {
            Some([start, &interpretation.entries(&it.choices.clone().into())?].concat())
        };
        let paths = branches.iter().map(path).collect();
        Some(Self { diagnosis, paths }).filter(Self::is_matched)
    }

    /// Whether most results equal the choices that led to them. If no result is stored, the first
    /// choice must be one that the built-in search offers.
    fn is_matched(&self) -> bool {
        let mut votes = 0;
        for node in self.solutions() {
            let recorded =
                self.branches[node].recorded.as_ref().map(|it| self.interpretation.key_of(it));
            let path = self.key(node);
            let agrees = path.is_some_and(|path| {
                recorded.flatten().as_ref() == Some(&path) || self.is_right(&path)
            });
            votes += if agrees { 1 } else { -1 };
        }
        let first = self.branches.iter().zip(&self.paths).find(|it| !it.0.choices.is_empty());
        let is_ours = |path: &Vec<Value>| !matches!(self.outcome(path), PathOutcome::NotOffered);
        let stores_results = self.solutions().any(|node| self.branches[node].recorded.is_some());
        // An argument such as an index may equal an item by chance.
        let is_like_ours = |(branch, path): (&ProgramBranch, &Option<Vec<Value>>)| {
            !branch.is_labelled_by_arguments && path.as_ref().is_some_and(is_ours)
        };
        votes > 0 || !stores_results && first.is_none_or(is_like_ours)
    }

    pub fn cause(&self, answer: &ProgramAnswer) -> Option<Cause> {
        let in_tree = || Vec::from_iter(self.solutions().map(|node| self.result(node)));
        let found = match *answer {
            ProgramAnswer::Results(ref found) => found.clone(),
            ProgramAnswer::Exists(false) => Vec::new(),
            ProgramAnswer::Exists(true) => in_tree(),
            ProgramAnswer::Number(count) => {
                Some(in_tree()).filter(|it| it.len() as i64 == count)?
            }
            ProgramAnswer::Nothing | ProgramAnswer::Unreadable(_) => return None,
        };
        let difference = self.interpretation.compare(&found, &self.reference.results);
        (difference.extra.first().and_then(|it| self.of_extra(it)))
            .or_else(|| self.of_repeat(difference.duplicates.first()?, &|it| Some(self.result(it))))
            .or_else(|| self.of_missing(difference.missing.first()?))
    }

    fn of_extra(&self, extra: &Value) -> Option<Cause> {
        let leaf = self.finder_of(extra, &|it| Some(self.result(it)))?;
        for node in self.path_to(leaf) {
            let path = self.paths[node].as_ref()?;
            let ordered = self.in_our_order(path);
            let ours = match self.outcome(&ordered) {
                PathOutcome::Followed => continue,
                PathOutcome::Rejected(step) if ordered == *path => {
                    Some((self.reference.settings.pairs().to_vec(), step))
                }
                _ => None,
            };
            let ProgramBranch { offered_at: offered, tested_at: tested, .. } = self.branches[node];
            let blame = Blame::BadChoice { ours, offered, tested };
            return Some(self.cause_at_choice(node, Some(extra.clone()), blame));
        }
        let blame =
            if self.is_right(&self.key(leaf)?) { Blame::Miscopied } else { Blame::Premature };
        Some(self.cause_at(leaf, self.branches[leaf].solution?, Some(extra.clone()), blame))
    }

    fn of_missing(&self, missing: &[Value]) -> Option<Cause> {
        let result = Some(Value::from(missing.to_vec()));
        let rest = |node: usize| self.rest(self.paths[node].as_ref()?, missing);
        let on_the_way = (0..self.branches.len()).filter(|&it| self.branches[it].is_named);
        let (node, wanted) = on_the_way
            .filter_map(|node| Some((node, rest(node)?)))
            .min_by_key(|(node, rest)| (rest.len(), !self.branches[*node].is_call))?;
        let branch = &self.branches[node];
        let cause = |node, moment, blame| Some(self.cause_at(node, moment, result.clone(), blame));
        if !branch.is_call || branch.cut.is_some() && !wanted.is_empty() {
            return cause(node, branch.last, Blame::Cut { test: branch.cut.clone() });
        }
        let below = || (node..branch.end).filter(|&it| self.paths[it] == self.paths[node]);
        if wanted.is_empty() {
            // If the search found this result, it was lost afterwards, and the tree does not show
            // how.
            let is_found =
                self.solutions().any(|it| self.key(it) == Some(self.interpretation.key(missing)));
            let end = below().find(|&it| self.branches[it].end == it + 1).unwrap_or(node);
            let ProgramBranch { opening, first_test, returned, .. } = &self.branches[end];
            let blame = Blame::Unrecorded { test: first_test.clone() };
            return cause(end, *opening, blame).filter(|_| !is_found && returned.is_none());
        }
        let mut children = self.children(node).map(|it| &self.branches[it]);
        let loop_line = branch.loops_at.filter(|_| {
            children.all(|child| {
                child.is_named
                    && child.offered_at == branch.loops_at
                    && child.choices != branch.choices
            })
        });
        let count =
            if self.interpretation.exercise.form == Form::Selection { wanted.len() } else { 1 };
        let mut wanted: Vec<_> = wanted[..count].iter().map(|it| self.as_written(it)).collect();
        wanted.dedup();
        let blame = Blame::Untried { wanted, looped: loop_line.is_some() };
        cause(node, (self.end_of_trying(node), loop_line.unwrap_or(branch.last.1)), blame)
    }

    /// The choices that `path` still needs to become `result`, or `None` if it cannot become that.
    fn rest(&self, path: &[Value], result: &[Value]) -> Option<Vec<Value>> {
        if self.interpretation.exercise.form != Form::Selection {
            return result.strip_prefix(path).map(<[Value]>::to_vec);
        }
        let mut rest = result.to_vec();
        for choice in path {
            rest.remove(rest.iter().position(|it| it == choice)?);
        }
        Some(rest)
    }

    /// Sorts a selection into the order of the items, which is the order that the engine chooses
    /// them in.
    fn in_our_order(&self, path: &[Value]) -> Vec<Value> {
        let mut ordered = path.to_vec();
        match (self.interpretation.exercise.form, &self.interpretation.case[0]) {
            (Form::Selection, Value::List(items)) => {
                ordered.sort_by_key(|choice| items.iter().position(|item| item == choice))
            }
            (Form::Selection, _) => ordered.sort(),
            _ => {}
        }
        ordered
    }

    fn outcome(&self, path: &[Value]) -> PathOutcome {
        self.reference
            .outcome(&path[usize::from(self.interpretation.exercise.form == Form::Walk)..])
    }

    fn as_written(&self, choice: &Value) -> Value {
        match choice {
            Value::Whole(number) => Value::Whole(number - self.interpretation.offset),
            other => other.clone(),
        }
    }

    fn key(&self, node: usize) -> Option<Vec<Value>> {
        Some(self.interpretation.key(self.paths[node].as_ref()?))
    }

    /// The result that a node stores. If it stores none, the choices that lead to it.
    fn result(&self, node: usize) -> Value {
        let ProgramBranch { recorded, choices, .. } = &self.branches[node];
        let walk =
            self.paths[node].as_ref().filter(|_| self.interpretation.exercise.form == Form::Walk);
        recorded.clone().unwrap_or_else(|| walk.unwrap_or(choices).clone().into())
    }
}
