//! Picks the sign that names a group of calls: the first one that tells siblings apart.

use std::collections::{BTreeMap, BTreeSet};

use super::Group;
use super::signs::{Operation, Sign, before_and_after};
use crate::recording::infer::{Habits, Results};
use crate::recording::trace::{NEVER, Name, Place, Trace};
use backtrack_viz::search::Value;

/// A sample of the calls of one group.
pub struct Calls<'a> {
    pub trace: &'a Trace,
    pub habits: &'a Habits,
    pub members: Vec<usize>,
    /// Each member with its next sibling, if that is in the group too.
    siblings: Vec<(usize, usize)>,
}

impl<'a> Calls<'a> {
    pub fn new(trace: &'a Trace, habits: &'a Habits, members: Vec<usize>) -> Self {
        let with_next = |&call: &usize| {
            let next = trace.calls[call].end;
            (trace.calls.get(next)?.parent == trace.calls[call].parent
                && Group::of(trace, next) == Group::of(trace, call))
            .then_some((call, next))
        };
        Self { trace, habits, siblings: members.iter().filter_map(with_next).collect(), members }
    }

    /// The first sign that tells these calls apart. `state` is what tells a call from its caller.
    pub fn sign(&self, state: &[Name], results: &Results) -> Sign {
        let Self { trace, habits, .. } = *self;
        let pass = trace.calls[self.members[0]].pass;
        // What a pass adds to the path is its choice, even if the items happen to be equal.
        let gain = habits
            .path
            .map(Sign::Gain)
            .filter(|it| self.shows(it) && (pass.is_some() || self.tells_apart(it)));
        let covered = pass.is_none().then_some(Sign::Covered);
        let others =
            [Sign::Written(self.slot_sites()), Sign::Cell, Sign::Written(self.push_sites(results))];
        let losses = state.iter().filter(|_| pass.is_some()).map(|&it| Sign::Loss(it));
        let is_telling = |it: &Sign| self.shows(it) && self.tells_apart(it);
        let found =
            gain.or_else(|| covered.into_iter().chain(others).chain(losses).find(is_telling));
        found.unwrap_or_else(|| match pass {
            Some(pass) => self.loop_sign(state, trace.passes[pass].site),
            // A search that chooses in its loops only moves on here, as past a cell that is filled in.
            None if self.siblings.is_empty() && !trace.passes.is_empty() => self.change(&[]),
            None => self.change(state),
        })
    }

    fn shows(&self, sign: &Sign) -> bool {
        self.members.iter().any(|&it| sign.read(self.trace, self.habits, it).is_some())
    }

    /// Whether some siblings differ in a sign. If there are no siblings, nothing speaks against it.
    fn tells_apart(&self, sign: &Sign) -> bool {
        let read = |call| sign.read(self.trace, self.habits, call);
        self.siblings.is_empty() || self.siblings.iter().any(|&(one, next)| read(one) != read(next))
    }

    /// The sites that give one slot different values for different siblings, or the loop's own value.
    fn slot_sites(&self) -> BTreeSet<usize> {
        let trace = self.trace;
        let mut sites = BTreeSet::new();
        for &(one, next) in &self.siblings {
            let pairs = trace
                .puts_for(one)
                .iter()
                .flat_map(|a| trace.puts_for(next).iter().map(move |b| (a, b)));
            let differing = pairs.take(64).find(|(a, b)| a.place == b.place && a.value != b.value);
            sites.extend(differing.into_iter().flat_map(|(a, b)| [a.site, b.site]));
        }
        let puts_loop_value = |&site: &usize| {
            self.members.iter().all(|&call| {
                let mut puts = trace.puts_for(call).iter().filter(|it| it.site == site);
                puts.any(|put| {
                    self.binds(call)
                        .iter()
                        .any(|&it| trace.at(put.time).get(it.into()) == Some(put.value))
                })
            })
        };
        let own = trace.puts_for(self.members[0]).iter().map(|it| it.site).find(puts_loop_value);
        own.map_or(sites, |site| [site].into())
    }

    /// The sites that add to a list for one call only.
    fn push_sites(&self, results: &Results) -> BTreeSet<usize> {
        let trace = self.trace;
        let writes = self.members.iter().flat_map(|&call| trace.preparations(call));
        let pushes = writes.filter(|it| {
            it.restored != NEVER
                && matches!(it.place, Place::Length(list) if !results.is_store(list))
        });
        let sites: BTreeSet<usize> = pushes.map(|it| it.at.site).collect();
        let is_kept_for_sibling = |site: usize| {
            self.siblings.iter().any(|&(one, next)| {
                trace
                    .preparations(one)
                    .any(|it| it.at.site == site && it.restored > trace.calls[next].began)
            })
        };
        sites.into_iter().filter(|&it| !is_kept_for_sibling(it)).collect()
    }

    fn binds(&self, call: usize) -> &'a [usize] {
        let trace = self.trace;
        trace.calls[call].pass.map_or(&[], |it| &trace.site(trace.passes[it].site).binds)
    }

    /// A loop's own value is its choice, unless it only leads to an amount.
    fn loop_sign(&self, state: &[Name], site: usize) -> Sign {
        let (trace, binds) = (self.trace, &self.trace.site(site).binds);
        let in_pass = |variable: usize, call: usize| {
            trace.at(trace.calls[call].began - 1).get(variable.into())
        };
        let given = |name: Name, call: usize| trace.at(trace.calls[call].began).get(name);
        let follows_loop = |name: Name| {
            binds.iter().any(|&variable| {
                let offset = |&call: &usize| {
                    Some(given(name, call)?.whole()? - in_pass(variable, call)?.whole()?)
                };
                self.members
                    .iter()
                    .all(|it| offset(it).is_some() && offset(it) == offset(&self.members[0]))
            })
        };
        let is_number = |name: Name| {
            given(name, self.members[0]).is_some_and(|it| trace.record.number(it).is_some())
        };
        let mut amounts = self.differing(state);
        amounts.retain(|&it| is_number(it) && !follows_loop(it));
        let marks = self.members.iter().any(|&it| {
            trace
                .writes_between(
                    trace.calls[trace.calls[it].parent.unwrap_or(it)].began,
                    trace.calls[it].began,
                )
                .take(8)
                .any(|it| matches!(it.place, Place::Slot(..)))
        });
        let has_several_sites = self
            .members
            .iter()
            .any(|&it| trace.calls[it].site != trace.calls[self.members[0]].site);
        if binds.is_empty()
            || !amounts.is_empty()
                && (has_several_sites || amounts.len() == 1 && !marks && !self.siblings.is_empty())
        {
            return self.change(if amounts.is_empty() { state } else { &amounts });
        }
        // Of a neighbour and its weight, the neighbour is handed on.
        let is_handed_on = |&variable: &usize| {
            self.members
                .iter()
                .all(|&call| trace.arguments(call).any(|it| Some(it) == in_pass(variable, call)))
        };
        let handed_on: Vec<usize> = binds.iter().copied().filter(is_handed_on).collect();
        let outer = trace
            .site(site)
            .within
            .and_then(|it| trace.record.sites.get(it))
            .into_iter()
            .flat_map(|it| &it.binds);
        let outer = outer.copied().filter(|&it| {
            self.siblings.iter().any(|&(one, next)| in_pass(it, one) != in_pass(it, next))
        });
        Sign::Variables(
            outer.chain(if handed_on.is_empty() { binds.clone() } else { handed_on }).collect(),
        )
    }

    /// The names in which some siblings differ, or all of them if there are no siblings.
    fn differing(&self, names: &[Name]) -> Vec<Name> {
        let differs = |&name: &Name| self.tells_apart(&Sign::Change(vec![name], BTreeMap::new()));
        names.iter().copied().filter(differs).collect()
    }

    fn change(&self, state: &[Name]) -> Sign {
        let trace = self.trace;
        let mut names = self.differing(state);
        let changes =
            |name: Name, call: usize| before_and_after(trace, name, call).filter(|it| it.0 != it.1);
        let times = |name: Name| self.members.iter().filter_map(|&it| changes(name, it)).count();
        names.sort_by_key(|&name| {
            (self.habits.counts_depth(trace, name), std::cmp::Reverse(times(name)))
        });
        let sites: BTreeSet<usize> = self.members.iter().map(|&it| trace.calls[it].site).collect();
        let operations = sites.into_iter().filter_map(|site| {
            let calls = self.members.iter().filter(|&&it| trace.calls[it].site == site);
            let numbers = calls.filter_map(|&call| {
                Some((call, names.iter().find_map(|&name| changes(name, call))?))
            });
            let numbers =
                numbers.map(|(call, (old, new))| Some((call, old.whole()?, new.whole()?)));
            Some((site, operation(trace, &numbers.collect::<Option<Vec<_>>>()?)?))
        });
        let operations = operations.collect();
        Sign::Change(names, operations)
    }
}

/// An operation counts as seen if its amount is fixed, or is always a number that the caller has at hand.
/// Each change is a call, with the number before and after.
fn operation(trace: &Trace, changes: &[(usize, i32, i32)]) -> Option<Operation> {
    fn holds(value: &Value, amount: i32) -> bool {
        match value {
            Value::List(items) => items.iter().any(|it| holds(it, amount)),
            _ => *value == amount.into() || *value == (-amount).into(),
        }
    }
    let is_at_hand = |call: usize, amount: i32| {
        let then = trace.at(trace.calls[call].began - 1);
        let names = trace.calls[call]
            .parent
            .into_iter()
            .flat_map(|it| then.names(trace.calls[it].function));
        names.filter_map(|it| then.get(it)).any(|it| holds(&then.value(it), amount))
    };
    let amounts = |operation: Operation| {
        let all: Option<Vec<i32>> = changes.iter().map(|it| operation.amount(it.1, it.2)).collect();
        Some((operation, all?))
    };
    let possible: Vec<_> =
        [Operation::Add, Operation::Multiply].into_iter().filter_map(amounts).collect();
    let fixed = possible.iter().find(|(_, all)| all.iter().all(|&it| it == all[0]));
    let at_hand = || {
        possible
            .iter()
            .find(|(_, all)| changes.iter().zip(all).all(|(it, &amount)| is_at_hand(it.0, amount)))
    };
    fixed.or_else(at_hand).map(|it| it.0)
}
