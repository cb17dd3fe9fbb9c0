use serde::Serialize;

use super::{Moment, Recording, Role};
use crate::recording::cuts::Leaf;
use crate::recording::results::{Outlet, Solution, starrable_lines};
use crate::recording::trace::{NEVER, Place, Time, Write};

/// More nested calls than this, with none returning, count as runaway recursion.
const RUNAWAY_DEPTH: usize = 100;

/// The facts about a step that its sentence can use, besides the event.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct StepDetails {
    /// The call that the step is about, such as `place(row=2)`; none if the program made no such call.
    pub call: Option<String>,
    /// The line that made the call in which the step happens, unless that is the outermost.
    pub caller_line: Option<u32>,
    /// What that call returns, unless that is nothing.
    pub returned: Option<String>,
    /// Whether the return value came from a cache or a memo.
    pub is_recalled: bool,
    /// Whether the call ends by an exception.
    pub raises: bool,
    /// The test that made the call give up or held it back, or the last test of a rejected pass.
    pub test: Option<TestReport>,
    /// Whether the step is a call that a test held back.
    pub is_held_back: bool,
    /// For a result that replaces the best so far: the variable and its new value.
    pub best: Option<(String, String)>,
    /// At an undo step: how many of its changes the caller has really undone.
    pub undone: Undone,
}

/// How a test came out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TestReport {
    /// The source of the part that decided it.
    pub text: String,
    /// Whether that part was true.
    pub held: bool,
    /// What it compared, as a true statement such as `9 + 7 > 9`.
    pub values: Option<String>,
}

/// The lines that record a result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Stars {
    /// Those that have a star, in order.
    pub lines: Vec<u32>,
    /// Whether they are a proposal, and not the reader's own pick.
    pub are_proposed: bool,
    /// The lines that ran inside the search, and so can be given a star.
    pub starrable: Vec<u32>,
}

/// How many of the changes made for a call have been undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Undone {
    /// None of it, or nothing was changed.
    #[default]
    Nothing,
    /// Some of the changes.
    Part,
    /// Every change.
    All,
}

/// The call at which runaway recursion starts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Runaway {
    /// The step at which it is chosen.
    pub step: u64,
    /// The line that makes it.
    pub line: u32,
    /// The call with its arguments.
    pub call: String,
}

impl Recording {
    /// For a program that was stopped for its depth: the first call after the last that returned.
    pub fn runaway(&self) -> Option<Runaway> {
        let calls = &self.trace.calls;
        let first = calls.iter().rposition(|call| call.ended != NEVER).unwrap_or(0) + 1;
        let call = calls.get(first).filter(|_| calls.len() - first > RUNAWAY_DEPTH)?;
        let node = self.call_tree.nodes.iter().position(|node| node.role == Role::Call(first))?;
        let step = self.call_tree.moments.iter().position(|moment| moment.node as usize == node)?
            as u64
            + 1;
        Some(Runaway { step, line: self.trace.site(call.site).line, call: self.format_call(first) })
    }

    /// The starred lines.
    pub fn stars(&self) -> Stars {
        let starrable = starrable_lines(&self.trace).into_iter().collect();
        Stars {
            lines: self.results.lines.clone(),
            are_proposed: self.picked_stars.is_none(),
            starrable,
        }
    }

    /// The facts about one step.
    pub fn details(&self, step: u64) -> StepDetails {
        let (trace, node) = (&self.trace, &self.call_tree.nodes[self.moment(step).node as usize]);
        let mut details = StepDetails {
            caller_line: self.caller_line(step),
            best: self.solution(node).and_then(|it| self.best(it)),
            test: self.cut_of(node).map(|it| self.report_on(it)),
            is_held_back: matches!(node.role, Role::HeldBack(_)),
            ..StepDetails::default()
        };
        if let Role::Call(index) = node.role {
            let call = &trace.calls[index];
            details.call = Some(self.format_call(index));
            details.returned = self.returned(index);
            details.undone = self.undone(index, self.moment(step).time);
            details.raises = call.exit.is_some() && call.returned.is_none();
            details.is_recalled = self.cuts.leaves[index] == Some(Leaf::Recalled);
        }
        details
    }

    fn undone(&self, call: usize, time: Time) -> Undone {
        let trace = &self.trace;
        let is_back = |it: &Write| it.restored <= time && !trace.is_misrestored(it);
        let back: Vec<bool> = trace.preparations(call).map(is_back).collect();
        match (back.contains(&true), back.contains(&false)) {
            _ if time <= trace.calls[call].ended => Undone::Nothing,
            (_, false) => Undone::All,
            (true, true) => Undone::Part,
            (false, true) => Undone::Nothing,
        }
    }

    fn caller_line(&self, step: u64) -> Option<u32> {
        let (Moment { node, time, .. }, calls) = (self.moment(step), &self.trace.calls);
        let way = self.call_tree.path_to(node as usize).into_iter().rev();
        let mut open = way.filter_map(|it| match self.call_tree.nodes[it].role {
            Role::Call(call) => {
                Some(&calls[call]).filter(|it| (it.began..it.ended).contains(&time))
            }
            _ => None,
        });
        open.next().map(|it| self.trace.site(it.site).line)
    }

    pub(super) fn format_call(&self, call: usize) -> String {
        let function = &self.trace.record.functions[self.trace.calls[call].function];
        format!("{}({})", function.name, self.arguments(call))
    }

    /// A call's arguments as text, without those that are passed down unchanged.
    fn arguments(&self, call: usize) -> String {
        let (call, moving) = (&self.trace.calls[call], &self.habits.moving);
        let (then, parameters) =
            (self.trace.at(call.began), &self.trace.record.functions[call.function].parameters);
        let is_shown = |it: &&usize| {
            call.function != self.habits.function
                || moving.contains(it)
                || self.habits.descents.is_empty()
        };
        let describe = |&it: &usize| {
            let (name, value) = (then.spell(it.into()), then.show(then.get(it.into())?));
            (name != "self" && name != "this").then(|| format!("{name}={value}"))
        };
        let mut shown: Vec<String> =
            parameters.iter().filter(is_shown).filter_map(describe).collect();
        if parameters.iter().filter_map(describe).count() > shown.len() {
            shown.push("…".into());
        }
        shown.join(", ")
    }

    pub(super) fn returned(&self, call: usize) -> Option<String> {
        let call = &self.trace.calls[call];
        let word = call.returned.filter(|&it| !self.trace.record.is_null(it))?;
        Some(self.trace.at(call.ended).show(word)).filter(|it| it != "undefined")
    }

    pub(super) fn best(&self, solution: &Solution) -> Option<(String, String)> {
        let Outlet::Best(place) = self.results.outlet else { return None };
        let (trace, then) = (&self.trace, self.trace.at(solution.at.time));
        let writes = trace.writes_between(trace.calls[solution.call].began, then.time + 1);
        let own = writes.filter(|it| it.at.line == solution.at.line);
        let write = own.max_by_key(|it| it.place == place)?;
        let name = match write.place {
            Place::Variable(variable) => then.spell(variable.into()),
            Place::Slot(object, key) => {
                let names = then.names(self.trace.calls[solution.call].function);
                let owner = names
                    .into_iter()
                    .map(|name| name.variable.into())
                    .find(|&it| then.get(it) == Some(object))?;
                then.index(&then.spell(owner), object, key)
            }
            Place::Length(_) => return None,
        };
        Some((name, then.show(write.after?)))
    }
}
