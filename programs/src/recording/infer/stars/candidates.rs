//! Groups a search's lasting effects by where they go, and describes each group's shape.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Search;
use crate::recording::results::{Act, Effect, Visit, keep_a_best, visit};
use crate::recording::trace::{Name, Place, Trace, Write};

/// What a line does with a result. If a program does several of these, the earlier is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Collects,
    Returns,
    KeepsBest,
    /// It prints, counts, raises a flag or copies an answer.
    Reports,
    FillsTable,
}

/// Where in the tree a line runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Only where a branch ends.
    Ends,
    /// In some of the branches that go on, too.
    Some,
    /// In every branch that goes on.
    All,
}

/// The lines that write to one variable, or that yield; or else one line that prints.
pub struct Candidate<'a> {
    pub effects: Vec<&'a Effect>,
    pub visits: Vec<Visit>,
    pub variable: Option<Name>,
    pub kind: Kind,
    pub reach: Reach,
}

impl<'a> Search<'a> {
    pub(super) fn candidates(&self) -> Vec<Candidate<'a>> {
        let trace = self.trace;
        let mut names = BTreeMap::<usize, Option<(Name, String)>>::new();
        let mut groups = BTreeMap::<(u32, String), (Option<Name>, Vec<&Effect>)>::new();
        for effect in
            self.effects.iter().filter(|it| it.act != Act::Return && self.includes(it.call))
        {
            let named = effect.write(trace).and_then(|it| {
                names.entry(it.at.site).or_insert_with(|| trace.locate(it)).as_ref()
            });
            let line = if named.is_some() || matches!(effect.act, Act::Yield(_)) {
                0
            } else {
                effect.at.line
            };
            let key = (line, named.map_or(String::new(), |it| trace.at(0).spell(it.0)));
            groups.entry(key).or_insert((named.map(|it| it.0), Vec::new())).1.push(effect);
        }
        groups.into_values().map(|(variable, effects)| self.candidate(variable, effects)).collect()
    }

    fn candidate(&self, variable: Option<Name>, mut effects: Vec<&'a Effect>) -> Candidate<'a> {
        let trace = self.trace;
        effects.sort_by_key(|it| it.at.time);
        let mut firsts = effects.clone();
        firsts.dedup_by_key(|it| visit(trace, &it.at));
        let writes: Vec<&Write> = firsts.iter().filter_map(|it| it.write(trace)).collect();
        let root = |it: &Write| trace.calls[it.call].root;
        let kind = match writes.first() {
            None if effects[0].act == Act::Print => Kind::Reports,
            _ if writes.iter().all(|it| it.added.is_some()) => Kind::Collects,
            _ if writes
                .windows(2)
                .any(|it| it[0].place != it[1].place && root(it[0]) == root(it[1])) =>
            {
                Kind::FillsTable
            }
            Some(first) if is_number(trace, first) && keep_a_best(trace, &writes) => {
                Kind::KeepsBest
            }
            _ => Kind::Reports,
        };
        let on_the_way: FxHashSet<_> = firsts
            .iter()
            .filter(|it| !trace.is_at_end(&it.at))
            .map(|it| (it.call, it.at.pass))
            .collect();
        let branches = match on_the_way.iter().find_map(|it| it.1).map(|it| trace.passes[it].site) {
            Some(site) => trace.passes.iter().filter(|it| it.site == site && it.calls > 0).count(),
            None => (0..trace.calls.len())
                .filter(|&it| self.includes(it) && !trace.is_childless(it))
                .count(),
        };
        let reach = match on_the_way.len() {
            0 => Reach::Ends,
            count if count < branches => Reach::Some,
            _ => Reach::All,
        };
        let visits = firsts.iter().map(|it| visit(trace, &it.at)).collect();
        Candidate { effects, visits, variable, kind, reach }
    }
}

fn is_number(trace: &Trace, write: &Write) -> bool {
    !matches!(write.place, Place::Length(_))
        && write.after.is_some_and(|it| trace.record.number(it).is_some())
}
