//! Finds a running total, and what each branch does to it: adds this level's item, leaves it out, …

use rustc_hash::{FxHashMap, FxHashSet};

use super::Habits;
use super::formula::{Formula, Span};
use crate::recording::record::Word;
use crate::recording::trace::{Name, Trace};
use backtrack_viz::search::Value;

type Operator = (&'static str, fn(f64, f64) -> f64);

const LEAVE_OUT: &str = "";
const OPERATORS: [Operator; 9] = [
    (LEAVE_OUT, |total, _| total),
    ("+", |total, item| total + item),
    ("-", |total, item| total - item),
    ("×", |total, item| total * item),
    ("÷", |total, item| total / item),
    ("÷", |total, item| (total / item).trunc()),
    ("÷", |total, item| (total / item).floor()),
    ("^", |total, item| f64::from(total as i32 ^ item as i32)),
    ("|", |total, item| f64::from(total as i32 | item as i32)),
];

/// One of a caller's alternatives: the value of its loop, or else the site of the call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Branch {
    Pass(Word),
    Site(usize),
}

impl Branch {
    pub fn of_pass(trace: &Trace, pass: usize) -> Option<Self> {
        let pass = &trace.passes[pass];
        let &variable = trace.site(pass.site).binds.first()?;
        trace.at(pass.began).get(variable.into()).map(Self::Pass)
    }

    pub fn of_call(trace: &Trace, call: usize) -> Self {
        let call = &trace.calls[call];
        call.pass.and_then(|it| Self::of_pass(trace, it)).unwrap_or(Self::Site(call.site))
    }
}

pub struct Arithmetic {
    /// The item that a call deals with, such as `nums[i]`.
    item: Formula,
    signs: FxHashMap<Branch, &'static str>,
    /// Whether a branch does more than take the item or leave it.
    is_signed: bool,
}

impl Arithmetic {
    pub fn find(trace: &Trace, habits: &Habits) -> Option<Self> {
        let then = trace.at(trace.calls[habits.descents.first()?.0].began);
        let indexes: Vec<Name> = habits.moving.iter().map(|&it| it.into()).collect();
        let items = Formula::entries(then, &habits.names, &indexes);
        let totals = habits
            .names
            .iter()
            .filter(|it| !habits.moving[habits.telling..].contains(&it.variable));
        let fits = totals.filter_map(|&total| {
            items.iter().find_map(|item| Self::fitting(trace, habits, total, item))
        });
        // Of a sum and a count of the items taken, the sum may show more.
        fits.min_by_key(|it| !it.is_signed)
    }

    fn fitting(trace: &Trace, habits: &Habits, total: Name, item: &Formula) -> Option<Self> {
        let mut possible = FxHashMap::<Branch, Vec<Operator>>::default();
        let mut strides = false;
        for &(above, call) in &habits.descents {
            let [began, called] = [above, call].map(|it| trace.calls[it].began);
            let total_at = |time| trace.record.number(trace.at(time).get(total)?);
            let (old, new) = (total_at(began)?, total_at(called)?);
            let item = item.number(trace, Span::at(began))?;
            strides |= (new - old).abs() > 1.0;
            let left = possible.entry(Branch::of_call(trace, call)).or_insert(OPERATORS.into());
            left.retain(|(_, apply)| apply(old, item) == new);
            left.first()?;
        }
        let signs: FxHashMap<_, _> =
            possible.into_iter().map(|(it, left)| (it, left[0].0)).collect();
        let distinct: FxHashSet<&str> = signs.values().copied().collect();
        let is_signed = distinct.iter().filter(|&&it| it != LEAVE_OUT).count() > 1;
        // Steps on a grid or a graph fit by chance, if they are few or all of one square.
        let is_tested = if trace.passes.is_empty() {
            strides || habits.telling <= 1
        } else {
            is_signed && strides && habits.descents.len() >= 2 * signs.len()
        };
        (distinct.len() > 1 && is_tested).then(|| Self { item: item.clone(), signs, is_signed })
    }

    /// What a branch of `caller` does, such as `×3`. Within, `None` is for leaving the item out.
    pub fn term(&self, trace: &Trace, caller: usize, branch: Branch) -> Option<Option<Value>> {
        let sign = *self.signs.get(&branch)?;
        let item = self.item.value(trace, Span::at(trace.calls[caller].began))?;
        Some(match item.to_string() {
            _ if sign == LEAVE_OUT => None,
            _ if !self.is_signed => Some(item),
            digits if digits.starts_with('-') => Some(format!("{sign}({digits})").as_str().into()),
            digits => Some(format!("{sign}{digits}").as_str().into()),
        })
    }
}
