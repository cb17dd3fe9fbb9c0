//! Finds the place in a program's own tree where a wrong answer comes from.

use serde::Serialize;

use super::answer::{Answer, Reading};
use super::exercises::Form;
use super::reference::{Fate, Reference};
use crate::recording::Branch;
use crate::search::Value;

/// A step of the program's run, and what goes wrong there.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cause {
    /// The step to open on.
    pub step: u64,
    /// The line to look at.
    pub line: u32,
    /// The result that is extra, missing or repeated.
    pub result: Value,
    /// The program's choices that lead to this place.
    pub path: Vec<Value>,
    /// The call that it happens in, with its arguments, and the line that made that call.
    pub call: Option<(String, u32)>,
    /// What goes wrong.
    pub blame: Blame,
}

/// What goes wrong at a step.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Blame {
    /// The path's last choice can lead to no right result.
    BadChoice {
        /// The settings and the step at which our search rejects the same choice, if it does.
        ours: Option<(Vec<(String, String)>, u64)>,
        /// The line of the loop that offered it.
        offered: Option<u32>,
        /// The line of the test that let it through.
        tested: Option<u32>,
    },
    /// Each choice is allowed, but the path is no result, and is recorded as one.
    Premature,
    /// The path is a right result, but something else is recorded.
    Miscopied,
    /// The path is a right result, but it is not recorded.
    Unrecorded,
    /// A test turns down the path's last choice, which the missing result needs.
    Cut {
        /// Its source, and whether it held.
        test: Option<(String, bool)>,
    },
    /// No call below makes a choice that the missing result needs next.
    Untried {
        /// Any of these would do.
        wanted: Vec<Value>,
        /// Whether the line is a loop that is known to offer none of them.
        looped: bool,
    },
    /// The result has been found before.
    Repeat {
        /// The choices that led to it then.
        first: Vec<Value>,
    },
}

pub struct Inquiry<'a> {
    reading: Reading<'a>,
    reference: &'a Reference,
    /// In the order of the search.
    branches: Vec<Branch>,
    /// For each of those, its path in the engine's terms.
    paths: Vec<Option<Vec<Value>>>,
}

impl<'a> Inquiry<'a> {
    /// `None` if the program's choices cannot be matched with ours.
    pub fn new(
        reading: Reading<'a>,
        reference: &'a Reference,
        branches: Vec<Branch>,
    ) -> Option<Self> {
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
        let inquiry = Self { reading, reference, branches, paths };
        inquiry.is_matched().then_some(inquiry)
    }

    /// Whether most results are the choices that led to them. With none, a first choice has to be one of ours.
    fn is_matched(&self) -> bool {
        let mut votes = 0;
        for node in self.solutions() {
            let recorded = self.branches[node].recorded.as_ref().map(|it| self.reading.key_of(it));
            let path = self.key(node);
            let is_right =
                |path| self.reference.results.iter().any(|it| self.reading.key(it) == path);
            let agrees = path
                .is_some_and(|path| recorded.flatten().as_ref() == Some(&path) || is_right(path));
            votes += if agrees { 1 } else { -1 };
        }
        let first = self.branches.iter().zip(&self.paths).find(|it| !it.0.choices.is_empty());
        let is_ours = |path: &Vec<Value>| !matches!(self.fate(path), Fate::NotOffered);
        let says_what = self.solutions().any(|node| self.branches[node].recorded.is_some());
        votes > 0 || !says_what && first.is_none_or(|it| it.1.as_ref().is_some_and(is_ours))
    }

    pub fn cause(&self, answer: Answer) -> Option<Cause> {
        let in_tree = || Vec::from_iter(self.solutions().map(|node| self.result(node)));
        let found = match answer {
            Answer::Results(found) => found,
            Answer::Exists(false) => Vec::new(),
            Answer::Exists(true) => in_tree(),
            Answer::Number(count) => Some(in_tree()).filter(|it| it.len() as i64 == count)?,
            Answer::Nothing | Answer::Unreadable(_) => return None,
        };
        let difference = self.reading.compare(&found, &self.reference.results);
        (difference.extra.first().and_then(|it| self.of_extra(it)))
            .or_else(|| self.of_repeat(difference.duplicates.first()?))
            .or_else(|| self.of_missing(difference.missing.first()?))
    }

    fn of_extra(&self, extra: &Value) -> Option<Cause> {
        let key = self.reading.key_of(extra);
        let is_it = |it: &Value| it == extra || key.is_some() && self.reading.key_of(it) == key;
        let leaf = self.solutions().find(|&node| is_it(&self.result(node)))?;
        let cause = |node, moment, blame| Some(self.cause_at(node, moment, extra.clone(), blame));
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
            let Branch { first, offered_at: offered, tested_at: tested, parent, .. } =
                self.branches[node];
            let cause = cause(node, first, Blame::BadChoice { ours, offered, tested })?;
            return Some(Cause { call: self.call_of(parent), ..cause });
        }
        let path = self.key(leaf)?;
        let is_right = self.reference.results.iter().any(|it| self.reading.key(it) == path);
        let blame = if is_right { Blame::Miscopied } else { Blame::Premature };
        cause(leaf, self.branches[leaf].solution?, blame)
    }

    fn of_repeat(&self, repeated: &Value) -> Option<Cause> {
        let key = self.reading.key_of(repeated);
        let mut finds = self.solutions().filter(|&it| self.reading.key_of(&self.result(it)) == key);
        let (first, second) = (finds.next()?, finds.next()?);
        let shared = self.way_to(first);
        let fork = self.way_to(second).into_iter().find(|it| !shared.contains(it))?;
        let blame = Blame::Repeat { first: self.branches[first].choices.clone() };
        Some(self.cause_at(second, self.branches[fork].first, repeated.clone(), blame))
    }

    fn of_missing(&self, missing: &[Value]) -> Option<Cause> {
        let result = Value::from(missing.to_vec());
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
            return cause(end, self.branches[end].last, Blame::Unrecorded).filter(|_| !is_found);
        }
        let mut children =
            (node + 1..branch.end).map(|it| &self.branches[it]).filter(|it| it.parent == node);
        let loop_line = branch.loops_at.filter(|_| {
            children.all(|it| {
                it.is_named && it.offered_at == branch.loops_at && it.choices != branch.choices
            })
        });
        let count = if self.reading.exercise.form == Form::Selection { wanted.len() } else { 1 };
        let mut wanted: Vec<_> = wanted[..count].iter().map(|it| self.as_written(it)).collect();
        wanted.dedup();
        let blame = Blame::Untried { wanted, looped: loop_line.is_some() };
        cause(node, (branch.last.0, loop_line.unwrap_or(branch.last.1)), blame)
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

    fn solutions(&self) -> impl Iterator<Item = usize> {
        (0..self.branches.len()).filter(|&node| self.branches[node].solution.is_some())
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

    /// The nodes from below the root down to this one.
    fn way_to(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&it| Some(self.branches[it].parent));
        let mut way: Vec<usize> = upwards.take_while(|&it| it != 0).collect();
        way.reverse();
        way
    }

    fn cause_at(
        &self,
        node: usize,
        (step, line): (u64, u32),
        result: Value,
        blame: Blame,
    ) -> Cause {
        let path = self.branches[node].choices.clone();
        Cause { step, line, result, path, call: self.call_of(node), blame }
    }

    /// The first call's arguments are only the case's.
    fn call_of(&self, node: usize) -> Option<(String, u32)> {
        let Branch { call, parent, .. } = &self.branches[node];
        if node > 0 { call.clone().or_else(|| self.call_of(*parent)) } else { None }
    }
}
