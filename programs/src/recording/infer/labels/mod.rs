//! Names each choice after what it changed: what was added to the path, put in a slot or stepped on.

mod descent;
mod looped;
mod moves;
mod passes;
mod straight;

use rustc_hash::FxHashMap;

use self::descent::Descent;
use self::looped::loop_formula;
use self::passes::{loop_values, span};
use self::straight::{Naming, straight_naming};
use super::arithmetic::Branch;
use super::formula::Formula;
use super::{Habits, Results};
use crate::recording::trace::{Call, Trace, sample};
use backtrack_viz::search::Value;

/// The name of a choice that changes nothing, such as leaving an item out.
pub const NOTHING: &str = "·";

#[derive(Default)]
pub struct Labels {
    /// By the site of a loop.
    formulas: FxHashMap<usize, Formula>,
    /// What names the calls outside loops, if their arguments do not.
    naming: Option<Naming>,
}

impl Labels {
    pub fn learn(trace: &Trace, habits: &Habits, results: &Results) -> Self {
        let descent = |call| Descent { trace, habits, results, call };
        let mut loops = FxHashMap::<usize, Vec<usize>>::default();
        for (index, call) in trace.calls.iter().enumerate() {
            if let Some(pass) = call.pass {
                loops.entry(trace.passes[pass].site).or_default().push(index);
            }
        }
        let learn = |(site, calls): (usize, Vec<usize>)| {
            let descents: Vec<_> = sample(&calls).map(|&it| descent(it)).collect();
            Some((site, loop_formula(trace, site, &descents)?))
        };
        let formulas: FxHashMap<_, _> = loops.into_iter().filter_map(learn).collect();
        let descents: Vec<_> = habits.descents.iter().map(|it| descent(it.1)).collect();
        Self { naming: straight_naming(&descents, formulas.is_empty()), formulas }
    }

    /// Whether the candidates of a loop are named by what its calls were seen to choose.
    pub fn has_formula(&self, site: usize) -> bool {
        self.formulas.contains_key(&site)
    }

    /// Whether a call outside any loop is only named by its arguments, for want of a sign of its choice.
    pub fn is_makeshift(
        &self,
        trace: &Trace,
        habits: &Habits,
        results: &Results,
        call: usize,
    ) -> bool {
        let descent = Descent { trace, habits, results, call };
        trace.calls[call].pass.is_none()
            && self.naming.is_none()
            && descent.own_addition().or_else(|| descent.cell()).is_none()
    }

    /// The candidate of a pass, which made `call` or none.
    pub fn of_pass(
        &self,
        trace: &Trace,
        habits: &Habits,
        pass: usize,
        call: Option<usize>,
    ) -> Value {
        let span = span(trace, pass, call);
        let term = || {
            let arithmetic = habits.arithmetic.as_ref().filter(|_| habits.path.is_none())?;
            arithmetic.term(trace, trace.passes[pass].call, Branch::of_pass(trace, pass)?)?
        };
        let fitted = || self.formulas.get(&trace.passes[pass].site)?.value(trace, span);
        term().or_else(fitted).or_else(|| loop_values(trace, pass, span)).unwrap_or(NOTHING.into())
    }

    pub fn of_call(&self, trace: &Trace, habits: &Habits, results: &Results, call: usize) -> Value {
        let Call { pass, parent, function, .. } = trace.calls[call];
        let is_named = |&pass: &usize| {
            let site = trace.passes[pass].site;
            self.formulas.contains_key(&site)
                || !trace.site(site).binds.is_empty() && trace.passes[pass].calls == 1
        };
        if let Some(pass) = pass.filter(is_named) {
            return self.of_pass(trace, habits, pass, Some(call));
        }
        let descent = Descent { trace, habits, results, call };
        let is_path_kept = habits.path.is_some() && parent.is_some();
        let naming =
            self.naming.as_ref().filter(|_| parent.is_some() && function == habits.function);
        let label = match (descent.own_addition(), naming) {
            (None, _) if descent.is_forced() => None,
            (_, Some(naming)) => naming.of(&descent),
            (None, _) if is_path_kept && !descent.adds_itself() => descent.cell(),
            (None, _) => descent.whereabouts(),
            (added, _) => added,
        };
        label.unwrap_or(NOTHING.into())
    }
}
