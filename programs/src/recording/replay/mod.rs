//! A program's run as a decision tree, with what the program looked like at each step.

mod call_tree;
mod captions;
mod cut_marks;
mod details;
mod margin;
mod picture_source;
mod pictures;
mod problem;
mod reader;
mod script;
mod subproblems;

use std::cell::OnceCell;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use self::call_tree::{CallTree, Moment, Node, Role};
pub use self::details::{Runaway, Stars, StepDetails, TestReport, Undone};
pub use self::picture_source::Variables;
pub use self::problem::{Options, Replay};
pub use self::reader::Reader;
use super::cuts::{Cuts, Leaf};
use super::infer::{
    Answer, Choice, Content, Doubt, Finding, Habits, Hint, Labels, NOTHING, Outlet, Results,
    Solution, Stall, stall,
};
use super::record::Shape;
use super::results::Effects;
use super::trace::{Call, Trace, number_from};
use backtrack_viz::search::Value;

/// All that is known of one run of a program.
#[derive(Default)]
pub struct Recording {
    trace: Trace,
    habits: Habits,
    /// The lines that the reader has starred, if any were given.
    picked_stars: Option<Vec<u32>>,
    /// Kept only until the results have been read.
    effects: Effects,
    results: Results,
    labels: Labels,
    cuts: Cuts,
    call_tree: CallTree,
    hints: Vec<Hint>,
    /// Whether the program crashed or was stopped.
    has_failed: bool,
    /// The cell that a grid walk starts on. It is cached, since finding it may scan all of the
    /// root's candidates.
    start: OnceCell<Option<Value>>,
}

impl Recording {
    /// The likely bugs: the first of each kind.
    pub fn findings(&self) -> Vec<Finding> {
        let sure = self.hints.iter().filter(|hint| hint.doubt.is_none());
        // A program that never ends repeats its results, so a hint about duplicates would add
        // nothing.
        let sure = sure.filter(|hint| !self.has_failed || hint.finding.kind != "duplicate-results");
        let placed = |hint: &Hint| Finding {
            step: self.call_tree.step_at(hint.time),
            ..hint.finding.clone()
        };
        sure.map(placed).collect()
    }

    /// Moves each hint about a change made in a helper to the line of `source` that calls the helper.
    pub fn move_hints_to_callers(&mut self, source: &str) {
        for hint in &mut self.hints {
            hint.finding.line = hint.helper_call(&self.trace, source).unwrap_or(hint.finding.line);
        }
    }

    /// The sites of writes that may lack an undo, if any are still unconfirmed. Run the program
    /// again with those writes undone, and pass that run to `compare_with_undone`.
    pub fn sites_to_undo(&self) -> Option<&[usize]> {
        self.hints.iter().find_map(|hint| Some(&hint.doubt.as_ref()?.sites[..]))
    }

    /// Confirms the suspected missing undo if the `undone` run behaves differently, and otherwise
    /// drops the hint.
    pub fn compare_with_undone(&mut self, undone: &Self) {
        let Some(index) = self.hints.iter().position(|hint| hint.doubt.is_some()) else { return };
        let doubt = self.hints[index].doubt.take();
        let (ours, theirs) = (self.answers(), undone.answers());
        // A run that was cut short may lack results only because it did not reach them.
        let results_differ = !self.has_failed && !theirs.is_subset(&ours)
            || !undone.has_failed && (!ours.is_subset(&theirs) || self.repeats_more_than(undone));
        let size = |it: &Self| (it.trace.calls.len(), it.trace.passes.len());
        let is_proved = |it: Doubt| {
            it.is_settled_by_tree && size(self) != size(undone)
                || !undone.has_failed && self.answers_otherwise_than(undone, it.proving_answer)
        };
        // A walk that only announces "found" is not wrong for missing other paths to the same goal.
        let only_announces_again = !ours.is_empty() && undone.results.only_announce();
        if results_differ && !only_announces_again || doubt.is_some_and(is_proved) {
            self.hints.retain(|hint| hint.doubt.is_none());
        } else {
            self.hints.remove(index);
        }
    }

    /// The number of steps. A run that failed ends on the last one that happened.
    pub fn steps(&self) -> u64 {
        self.call_tree.moments.len() as u64
    }

    /// How many of the nodes that have begun by this step are no call of the program's.
    pub fn stand_ins(&self, step: u64) -> usize {
        self.call_tree.stand_ins.partition_point(|&it| it as u64 <= step)
    }

    /// Whether any line is starred. If none is, the program may still have found results.
    pub fn has_results(&self) -> bool {
        !self.results.lines.is_empty()
    }

    /// Whether a call that comes straight back with nothing has given up, and is no plain base case.
    fn is_search(&self) -> bool {
        let Self { trace, habits, .. } = self;
        let returns_false =
            |it: &Call| it.returned.and_then(|it| trace.record.flag(it)) == Some(false);
        self.has_results()
            || habits.backtracks
            || habits.walks_a_grid()
            || habits.branches && trace.calls.iter().any(returns_false)
    }

    /// Why a program that was stopped would never have ended, if the record shows a reason.
    pub fn stall(&self) -> Option<Stall> {
        stall(&self.trace, &self.results)
    }

    /// If the program was stopped in an infinite loop, truncates the run soon after the loop began
    /// to repeat.
    /// The later passes would show nothing new.
    pub fn end_at_stall(&mut self) {
        if let Some(Stall::Loop { repeated, .. }) = self.stall() {
            self.call_tree.end_before(repeated);
        }
    }

    /// What each search returned, if that is a plain value or a score with its move.
    fn returns(&self) -> Vec<Option<Value>> {
        let Self { trace, results, .. } = self;
        let returned = |root: usize| {
            let (call, word) = (&trace.calls[root], trace.calls[root].returned?);
            let then = trace.at(call.ended);
            (results.selects || then.shape(word).is_none_or(|it| it == Shape::Tuple))
                .then(|| then.value(word))
        };
        trace.roots().map(returned).collect()
    }

    fn answers_otherwise_than(&self, undone: &Self, answer: Answer) -> bool {
        let (before, after) = (self.returns(), undone.returns());
        let reports_differ = self.report() != undone.report();
        match answer {
            Answer::Neither if undone.results.outlet != Outlet::Optimum => false,
            Answer::Printed => reports_differ,
            _ if before.len() == after.len() => before != after,
            // With its marks undone, a grid walk may start from more cells, and so return more
            // often.
            _ => self.results.selects && undone.results.selects && reports_differ,
        }
    }

    /// What is printed after the last search.
    fn report(&self) -> &str {
        let ended = self.trace.roots().last().map_or(0, |it| self.trace.calls[it].ended);
        let first = self.trace.prints.iter().find(|print| print.0.time > ended);
        first.map_or("", |it| &self.trace.output[it.1.start..])
    }

    fn repeats_more_than(&self, other: &Self) -> bool {
        let repeats =
            |it: &Self| it.hints.iter().any(|hint| hint.finding.kind == "duplicate-results");
        repeats(self) && !repeats(other)
    }

    /// A hash of each distinct result. In a series of improvements only the last one counts.
    /// An optimum gives no hash, since it is compared by its return value.
    fn answers(&self) -> FxHashSet<u64> {
        const MOST: usize = 3000;
        let digest = |value: Vec<Value>| FxBuildHasher.hash_one(value);
        if let Outlet::Best(_) = self.results.outlet {
            let best = self.results.solutions.last().and_then(|it| self.best(it));
            return best.map(|it| digest(vec![it.1.as_str().into()])).into_iter().collect();
        }
        if self.results.outlet == Outlet::Optimum {
            return FxHashSet::default();
        }
        let solved = (0..self.call_tree.nodes.len())
            .filter(|&node| self.call_tree.nodes[node].solution.is_some());
        solved.take(MOST).map(|node| digest(self.result(node))).collect()
    }

    /// The test that holds in just those calls that record a result, if there is one.
    fn condition(&self) -> Option<&str> {
        let site = self.results.solutions.first()?.at.guard?;
        let agrees = |node: &Node| match (node.role, self.solution(node)) {
            (_, Some(solution)) => solution.at.guard == Some(site) && solution.at.pass.is_none(),
            (Role::Call(call), _) => {
                self.trace.calls[call].exit.is_none_or(|it| it.guard != Some(site))
            }
            _ => true,
        };
        self.call_tree.nodes.iter().all(agrees).then(|| self.trace.site(site).text.as_str())
    }

    fn moment(&self, step: u64) -> Moment {
        let index = (step as usize).checked_sub(1);
        index.and_then(|it| self.call_tree.moments.get(it)).copied().unwrap_or_default()
    }

    /// The choice that leads to a node.
    fn choice(&self, node: usize) -> Value {
        self.named_choice(node).value
    }

    fn named_choice(&self, node: usize) -> Choice {
        let Self { trace, habits, labels, .. } = self;
        match self.call_tree.nodes[node].role {
            Role::Call(call) => labels.of_call(trace, habits, call),
            Role::Pass(pass) | Role::LateResult(Some(pass)) => labels.of_pass(trace, pass),
            // The record has no arguments for a call that was never made.
            Role::HeldBack(_) => match &trace.record.functions[..] {
                [only] => Value::from(format!("{}(…)", only.name).as_str()).into(),
                _ => Value::from("…").into(),
            },
            Role::LateResult(None) | Role::Program => Value::from(NOTHING).into(),
        }
    }

    fn solution(&self, node: &Node) -> Option<&Solution> {
        node.solution.map(|index| &self.results.solutions[index])
    }

    fn content(&self, solution: &Solution) -> Option<Value> {
        match &solution.content {
            Content::Path => None,
            Content::Appended(text) => Some(printed_value(text)),
            Content::Value(word, time) => Some(self.trace.at(*time).value(*word)),
            Content::Printed(text) => Some(printed_value(self.trace.output[text.clone()].trim())),
        }
    }

    /// The result that a node stores. If it stores none, the choices that lead to it.
    fn result(&self, node: usize) -> Vec<Value> {
        match self.solution(&self.call_tree.nodes[node]).and_then(|it| self.content(it)) {
            Some(Value::List(items)) => items.to_vec(),
            Some(value) => vec![value],
            None => {
                let mut way = self.call_tree.path_to(node);
                way.truncate(way.len().saturating_sub(self.ends_on_an_unseen_cell(node).into()));
                let choices = way.into_iter().map(|it| self.choice(it));
                self.start
                    .get_or_init(|| self.find_start())
                    .clone()
                    .into_iter()
                    .chain(choices)
                    .filter(|it| *it != NOTHING.into())
                    .collect()
            }
        }
    }

    /// The cell that a single grid walk starts on, if its choices are cells too.
    fn find_start(&self) -> Option<Value> {
        let nodes = &self.call_tree.nodes;
        let cell = |node: usize| match nodes[node].role {
            Role::Call(call) => self.habits.cell(&self.trace, call).map(Value::from),
            _ => None,
        };
        let start = cell(0)?;
        let first_step = self.call_tree.children(0).find(|&it| cell(it).is_some());
        first_step.is_none_or(|it| cell(it) == Some(self.choice(it))).then_some(start)
    }

    /// Whether a grid walk tests its end condition before it checks the cell that it has entered.
    /// That last cell is then not part of the result, and may be off the grid.
    fn ends_on_an_unseen_cell(&self, node: usize) -> bool {
        let Self { trace, habits, .. } = self;
        let guard = self.solution(&self.call_tree.nodes[node]).and_then(|it| it.at.guard);
        let Some(guard) =
            guard.filter(|&it| habits.walks_a_grid() && !habits.tests_cell(trace, it))
        else {
            return false;
        };
        let check = self.cuts.leaves.iter().find_map(|leaf| match leaf {
            &Some(Leaf::Cut(index)) => {
                let site = trace.evaluations[index].test.site;
                habits.tests_cell(trace, site).then(|| trace.site(site).line)
            }
            _ => None,
        });
        check.is_some_and(|line| line > trace.site(guard).line)
    }
}

/// A printed list or tuple as its items. Anything else stays text.
fn printed_value(text: &str) -> Value {
    use serde_json::Value as Json;
    fn convert(json: &Json) -> Value {
        match json {
            Json::Array(items) => items.iter().map(convert).collect(),
            Json::Bool(flag) => Value::Flag(*flag),
            Json::Number(number) => number_from(&number.to_string()),
            Json::String(text) => text.as_str().into(),
            _ => json.to_string().as_str().into(),
        }
    }
    let quoted = text.replace('\'', "\"");
    // Parentheses are read as tuples only if the text has a comma, and no string starts or ends
    // with one.
    let has_tuples = text.contains(',') && !quoted.contains("\"(") && !quoted.contains(")\"");
    let json = if has_tuples { quoted.replace('(', "[").replace(')', "]") } else { quoted };
    let list = serde_json::from_str(&json).ok().filter(Json::is_array);
    list.map_or_else(|| text.into(), |it| convert(&it))
}
