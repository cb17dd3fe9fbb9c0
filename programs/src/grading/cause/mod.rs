//! Finds the place in a program's own tree where a wrong answer comes from.
//!
//! Where its choices can be matched with ours, `matched` and `filling` say which one is at fault.
//! Otherwise `unmatched` says only what its own tree shows.

mod filling;
mod matched;
mod unmatched;

use serde::Serialize;

use self::matched::Matched;
use super::answer::{Interpretation, ProgramAnswer};
use super::exercises::Form;
use super::reference::Reference;
use crate::recording::ProgramBranch;
use backtrack_viz::search::Value;

/// A step of the program's run, and what goes wrong there.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cause {
    /// The step to open on.
    pub step: u64,
    /// The line to look at, or 0 if it is outside the search.
    pub line: u32,
    /// The result that is extra, missing or repeated, if it is about one.
    pub result: Option<Value>,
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
    Unrecorded {
        /// The call's first test, and whether it held.
        test: Option<(String, bool)>,
    },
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
    /// Below this choice, the program finds only wrong results.
    Fruitless,
    /// The answer is better than any right one. This points to the program's last result.
    Overclaim,
    /// A branch ends without a result.
    DeadEnd {
        /// The test that ends it, and whether it held.
        test: Option<(String, bool)>,
    },
    /// A call returns a value, but its caller returns nothing.
    Dropped {
        /// What that call returns.
        returned: String,
    },
    /// The search finds just the right results, but they are not what is returned.
    Afterwards,
    /// A digit is written, and is part of a filled grid that is wrong.
    WrongDigit {
        /// Its row and column.
        cell: (usize, usize),
    },
    /// All digits so far are right, but the next right one is not written.
    MissedDigit {
        /// Its row and column.
        cell: (usize, usize),
        /// That digit.
        digit: Value,
        /// The test that turns it down, and whether it held.
        test: Option<(String, bool)>,
    },
}

pub struct Diagnosis<'a> {
    pub interpretation: Interpretation<'a>,
    pub reference: &'a Reference,
    /// In the order of the search.
    pub branches: Vec<ProgramBranch>,
}

impl Diagnosis<'_> {
    pub fn cause(&self, answer: &ProgramAnswer) -> Option<Cause> {
        self.branches.first()?;
        let exact = match self.interpretation.exercise.form {
            Form::Filling => self.of_filling(),
            _ => self
                .lost_afterwards(answer)
                .or_else(|| self.dropped(answer))
                .or_else(|| Matched::new(self)?.cause(answer)),
        };
        exact.or_else(|| self.by_own_tree(answer))
    }

    /// Blames the point where the paths to the first two copies of a result split. `result` gives
    /// each node's result.
    fn of_repeat(
        &self,
        repeated: &Value,
        result: &dyn Fn(usize) -> Option<Value>,
    ) -> Option<Cause> {
        let key = self.interpretation.key_of(repeated);
        let is_it =
            |&node: &usize| result(node).is_some_and(|it| self.interpretation.key_of(&it) == key);
        let mut finds = self.solutions().filter(is_it);
        let (first, second) = (finds.next()?, finds.next()?);
        let shared = self.path_to(first);
        let fork = self.path_to(second).into_iter().find(|it| !shared.contains(it))?;
        let blame = Blame::Repeat { first: self.branches[first].choices.clone() };
        Some(self.cause_at(second, self.branches[fork].first, Some(repeated.clone()), blame))
    }

    /// The first node whose result is `wanted`. `result` gives each node's result.
    fn finder_of(&self, wanted: &Value, result: &dyn Fn(usize) -> Option<Value>) -> Option<usize> {
        let key = self.interpretation.key_of(wanted);
        // The answer came as JSON, in which `undefined` and `None` are both `null`.
        let as_json =
            |it: &Value| it.to_string().replace("undefined", "null").replace("None", "null");
        let is_it = |it: Value| {
            as_json(&it) == as_json(wanted)
                || key.is_some() && self.interpretation.key_of(&it) == key
        };
        self.solutions().find(|&node| result(node).is_some_and(is_it))
    }

    fn is_right(&self, key: &[Value]) -> bool {
        self.reference.results.iter().any(|result| self.interpretation.key(result) == key)
    }

    fn children(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        (node + 1..self.branches[node].end).filter(move |&it| self.branches[it].parent == node)
    }

    /// The step at which a call has no more candidates to try. If its last candidate was rejected,
    /// that is the rejection's step.
    fn end_of_trying(&self, node: usize) -> u64 {
        let last = self.children(node).last().filter(|&it| !self.branches[it].is_call);
        self.branches[last.unwrap_or(node)].last.0
    }

    fn solutions(&self) -> impl Iterator<Item = usize> {
        (0..self.branches.len()).filter(|&node| self.branches[node].solution.is_some())
    }

    /// The path from the root to this node, without the root.
    fn path_to(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&it| Some(self.branches[it].parent));
        let mut way: Vec<usize> = upwards.take_while(|&it| it != 0).collect();
        way.reverse();
        way
    }

    fn cause_at(
        &self,
        node: usize,
        (step, line): (u64, u32),
        result: Option<Value>,
        blame: Blame,
    ) -> Cause {
        let path = self.branches[node].choices.clone();
        Cause { step, line, result, path, call: self.call_of(node), blame }
    }

    /// A cause at the step where a node is chosen. That step belongs to the parent's call.
    fn cause_at_choice(&self, node: usize, result: Option<Value>, blame: Blame) -> Cause {
        let ProgramBranch { first, parent, .. } = self.branches[node];
        Cause { call: self.call_of(parent), ..self.cause_at(node, first, result, blame) }
    }

    /// The call that a node is in, with its line. The root is left out, since its arguments only
    /// repeat the case.
    fn call_of(&self, node: usize) -> Option<(String, u32)> {
        let ProgramBranch { call, parent, .. } = &self.branches[node];
        if node > 0 { call.clone().or_else(|| self.call_of(*parent)) } else { None }
    }
}
