//! Names each choice after a change that was really made for it. The only guess is which change to
//! show: the one that tells a call from its siblings.

mod calls;
mod signs;

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use self::calls::Calls;
use self::signs::Sign;
use super::{Habits, Results};
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Time, Trace, between, sample};
use backtrack_viz::search::Value;

/// The name of a choice that changes nothing, such as leaving an item out.
pub const NOTHING: &str = "·";

#[derive(PartialEq)]
pub struct Choice {
    pub value: Value,
    /// What the screen writes before the value of a loop's variable, such as `i=`.
    pub prefix: String,
}

impl From<Value> for Choice {
    fn from(value: Value) -> Self {
        Self { value, prefix: String::new() }
    }
}

/// Calls that are named in the same way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Group {
    /// Those of the loop at this site.
    Loop(usize),
    /// Those that this function makes outside its loops.
    Straight(usize),
    Outermost,
}

impl Group {
    fn of(trace: &Trace, call: usize) -> Self {
        match (trace.calls[call].pass, trace.calls[call].parent) {
            (Some(pass), _) => Self::Loop(trace.passes[pass].site),
            (_, Some(caller)) => Self::Straight(trace.calls[caller].function),
            _ => Self::Outermost,
        }
    }
}

/// Where a pass holds its candidate, so that one which makes no call can be named like the others.
enum Holder {
    /// One variable that the pass sets, or two for a cell.
    Variables(Vec<Name>),
    /// A list, and the loop's index into it.
    Item(Name, Name),
    /// A slot that one of these sites writes to, before the pass has decided.
    Slot(BTreeSet<usize>),
}

#[derive(Default)]
pub struct Labels {
    signs: FxHashMap<Group, Sign>,
    /// By the site of a loop.
    holders: FxHashMap<usize, Holder>,
}

impl Labels {
    pub fn learn(trace: &Trace, habits: &Habits, results: &Results) -> Self {
        let mut groups = FxHashMap::<Group, Vec<usize>>::default();
        (0..trace.calls.len())
            .for_each(|call| groups.entry(Group::of(trace, call)).or_default().push(call));
        let (mut labels, state) = (Self::default(), habits.state(trace));
        for (group, members) in groups {
            let calls = Calls::new(trace, habits, sample(&members).copied().collect());
            let sign = calls.sign(&state, results);
            if let Group::Loop(site) = group {
                labels.holders.extend(Holder::find(&calls, &sign).map(|it| (site, it)));
            }
            labels.signs.insert(group, sign);
        }
        labels
    }

    /// The list in whose slot the choice for a call was put.
    pub fn filled_list(&self, trace: &Trace, call: usize) -> Option<Word> {
        let Sign::Written(sites) = self.signs.get(&Group::of(trace, call))? else { return None };
        trace.puts_for(call).iter().rfind(|it| sites.contains(&it.site))?.place.object()
    }

    pub fn of_call(&self, trace: &Trace, habits: &Habits, call: usize) -> Choice {
        let shown =
            self.signs.get(&Group::of(trace, call)).and_then(|it| it.read(trace, habits, call));
        let by_loop = || trace.calls[call].pass.and_then(|it| self.loop_values(trace, it));
        shown.or_else(by_loop).unwrap_or_else(|| Value::from(NOTHING).into())
    }

    /// The candidate of a pass that made no call.
    pub fn of_pass(&self, trace: &Trace, pass: usize) -> Choice {
        let holder = self.holders.get(&trace.passes[pass].site);
        let decided = trace.last_evaluation_of(pass).map_or(trace.passes[pass].began, |it| it.time);
        let held = holder.and_then(|it| it.read(trace, pass, decided));
        held.map(Choice::from)
            .or_else(|| self.loop_values(trace, pass))
            .unwrap_or_else(|| Value::from(NOTHING).into())
    }

    fn loop_values(&self, trace: &Trace, pass: usize) -> Option<Choice> {
        let site = trace.passes[pass].site;
        match self.signs.get(&Group::Loop(site)) {
            Some(Sign::Variables(variables)) => signs::values_in(trace, pass, variables),
            _ => signs::values_in(trace, pass, &trace.site(site).binds),
        }
    }
}

impl Holder {
    /// The holder that has what the sign shows, in every pass that makes one of these calls.
    fn find(calls: &Calls, sign: &Sign) -> Option<Self> {
        let Calls { trace, habits, ref members, .. } = *calls;
        let first = &trace.passes[trace.calls[members[0]].pass?];
        let names =
            trace.at(trace.calls[members[0]].began - 1).names(trace.calls[first.call].function);
        let singles = names.iter().map(|&it| Self::Variables(vec![it]));
        let pairs = names.windows(2).map(|it| Self::Variables(it.to_vec()));
        let indexes = trace.site(first.site).binds.iter();
        let items = indexes
            .flat_map(|&index| names.iter().map(move |&list| Self::Item(list, index.into())));
        let agrees = |holder: &Self, &call: &usize| {
            let held = trace.calls[call]
                .pass
                .and_then(|pass| holder.read(trace, pass, trace.calls[call].began - 1));
            held.is_some() && held.map(Choice::from) == sign.read(trace, habits, call)
        };
        let slot =
            if let Sign::Written(sites) = sign { Some(Self::Slot(sites.clone())) } else { None };
        singles
            .chain(pairs)
            .chain(items)
            .chain(slot)
            .find(|holder| members.iter().all(|it| agrees(holder, it)))
    }

    /// What it holds at a time in a pass. A variable that an earlier pass left behind does not count.
    fn read(&self, trace: &Trace, pass: usize, time: Time) -> Option<Value> {
        let began = trace.passes[pass].began;
        match self {
            Self::Variables(names) => {
                let fresh = |name: &Name| {
                    let (since, word) = trace.memory.binding(name.variable, time)?;
                    (since >= began).then(|| trace.at(time).value(word))
                };
                names.iter().map(fresh).collect::<Option<_>>().and_then(signs::one_or_list)
            }
            Self::Slot(sites) => {
                let puts = between(&trace.puts, |it| it.time, began, time + 1);
                Some(trace.at(time).value(puts.iter().rfind(|it| sites.contains(&it.site))?.value))
            }
            &Self::Item(list, index) => {
                let then = trace.at(began);
                let list = then
                    .get(list)
                    .filter(|&it| matches!(then.shape(it), Some(Shape::List | Shape::Tuple)))?;
                Some(then.value(then.lookup(list, then.get(index)?)?))
            }
        }
    }
}
