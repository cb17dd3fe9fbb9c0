//! The cause of a wrong answer, where a program's choices are the same kind of thing as ours.

use std::ops::Deref;

use super::{Blame, Cause, Inquiry};
use crate::grading::answer::Answer;
use crate::grading::exercises::Form;
use crate::grading::reference::Fate;
use crate::recording::Branch;
use backtrack_viz::search::Value;

pub struct Matched<'a> {
    inquiry: &'a Inquiry<'a>,
    /// For each branch, its path in the engine's terms.
    paths: Vec<Option<Vec<Value>>>,
}

impl<'a> Deref for Matched<'a> {
    type Target = Inquiry<'a>;

    fn deref(&self) -> &Self::Target {
        self.inquiry
    }
}

impl<'a> Matched<'a> {
    /// `None` if the program's choices cannot be matched with ours.
    pub fn new(inquiry: &'a Inquiry<'a>) -> Option<Self> {
        let Inquiry { reading, reference, branches } = inquiry;
        let start = match reading.exercise.form {
            Form::Sequence | Form::Selection => &[][..],
            // A lone search is the root of the tree, where it has no name.
            Form::Trace => branches.first()?.call.is_none().then_some(&[][..])?,
            Form::Walk => &reference.results.first()?[..1],
            Form::Filling | Form::Optimum => return None,
        };
        let path =
            |it: &Branch| Some([start, &reading.entries(&it.choices.clone().into())?].concat());
        let paths = branches.iter().map(path).collect();
        Some(Self { inquiry, paths }).filter(Self::is_matched)
    }

    /// Whether most results are the choices that led to them. With none, a first choice has to be one of ours.
    fn is_matched(&self) -> bool {
        let mut votes = 0;
        for node in self.solutions() {
            let recorded = self.branches[node].recorded.as_ref().map(|it| self.reading.key_of(it));
            let path = self.key(node);
            let agrees = path.is_some_and(|path| {
                recorded.flatten().as_ref() == Some(&path) || self.is_right(&path)
            });
            votes += if agrees { 1 } else { -1 };
        }
        let first = self.branches.iter().zip(&self.paths).find(|it| !it.0.choices.is_empty());
        let is_ours = |path: &Vec<Value>| !matches!(self.fate(path), Fate::NotOffered);
        let says_what = self.solutions().any(|node| self.branches[node].recorded.is_some());
        // An argument such as an index may equal an item by chance.
        let is_like_ours = |(branch, path): (&Branch, &Option<Vec<Value>>)| {
            !branch.is_makeshift && path.as_ref().is_some_and(is_ours)
        };
        votes > 0 || !says_what && first.is_none_or(is_like_ours)
    }

    pub fn cause(&self, answer: &Answer) -> Option<Cause> {
        let in_tree = || Vec::from_iter(self.solutions().map(|node| self.result(node)));
        let found = match *answer {
            Answer::Results(ref found) => found.clone(),
            Answer::Exists(false) => Vec::new(),
            Answer::Exists(true) => in_tree(),
            Answer::Number(count) => Some(in_tree()).filter(|it| it.len() as i64 == count)?,
            Answer::Nothing | Answer::Unreadable(_) => return None,
        };
        let difference = self.reading.compare(&found, &self.reference.results);
        (difference.extra.first().and_then(|it| self.of_extra(it)))
            .or_else(|| self.of_repeat(difference.duplicates.first()?, &|it| Some(self.result(it))))
            .or_else(|| self.of_missing(difference.missing.first()?))
    }

    fn of_extra(&self, extra: &Value) -> Option<Cause> {
        let leaf = self.finder_of(extra, &|it| Some(self.result(it)))?;
        for node in self.way_to(leaf) {
            let path = self.paths[node].as_ref()?;
            let ordered = self.in_our_order(path);
            let ours = match self.fate(&ordered) {
                Fate::Followed => continue,
                Fate::Rejected(step) if ordered == *path => {
                    Some((self.reference.settings.pairs().to_vec(), step))
                }
                _ => None,
            };
            let Branch { offered_at: offered, tested_at: tested, .. } = self.branches[node];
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
            // If the tree has it, it was lost later, in a way that the tree does not show.
            let is_found =
                self.solutions().any(|it| self.key(it) == Some(self.reading.key(missing)));
            let end = below().find(|&it| self.branches[it].end == it + 1).unwrap_or(node);
            let Branch { opening, first_test, returned, .. } = &self.branches[end];
            let blame = Blame::Unrecorded { test: first_test.clone() };
            return cause(end, *opening, blame).filter(|_| !is_found && returned.is_none());
        }
        let mut children = self.children(node).map(|it| &self.branches[it]);
        let loop_line = branch.loops_at.filter(|_| {
            children.all(|it| {
                it.is_named && it.offered_at == branch.loops_at && it.choices != branch.choices
            })
        });
        let count = if self.reading.exercise.form == Form::Selection { wanted.len() } else { 1 };
        let mut wanted: Vec<_> = wanted[..count].iter().map(|it| self.as_written(it)).collect();
        wanted.dedup();
        let blame = Blame::Untried { wanted, looped: loop_line.is_some() };
        cause(node, (self.end_of_trying(node), loop_line.unwrap_or(branch.last.1)), blame)
    }

    /// What a path lacks of a result, if it is on the way there.
    fn rest(&self, path: &[Value], result: &[Value]) -> Option<Vec<Value>> {
        if self.reading.exercise.form != Form::Selection {
            return result.strip_prefix(path).map(<[Value]>::to_vec);
        }
        let mut rest = result.to_vec();
        for choice in path {
            rest.remove(rest.iter().position(|it| it == choice)?);
        }
        Some(rest)
    }

    /// The engine makes a selection in the order of the items.
    fn in_our_order(&self, path: &[Value]) -> Vec<Value> {
        let mut ordered = path.to_vec();
        match (self.reading.exercise.form, &self.reading.case[0]) {
            (Form::Selection, Value::List(items)) => {
                ordered.sort_by_key(|choice| items.iter().position(|it| it == choice))
            }
            (Form::Selection, _) => ordered.sort(),
            _ => {}
        }
        ordered
    }

    fn fate(&self, path: &[Value]) -> Fate {
        self.reference.fate(&path[usize::from(self.reading.exercise.form == Form::Walk)..])
    }

    fn as_written(&self, choice: &Value) -> Value {
        match choice {
            Value::Whole(number) => Value::Whole(number - self.reading.offset),
            other => other.clone(),
        }
    }

    fn key(&self, node: usize) -> Option<Vec<Value>> {
        Some(self.reading.key(self.paths[node].as_ref()?))
    }

    /// What a node records, or else its choices.
    fn result(&self, node: usize) -> Value {
        let Branch { recorded, choices, .. } = &self.branches[node];
        let walk = self.paths[node].as_ref().filter(|_| self.reading.exercise.form == Form::Walk);
        recorded.clone().unwrap_or_else(|| walk.unwrap_or(choices).clone().into())
    }
}
