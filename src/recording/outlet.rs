//! Decides what a program means by a result.

use std::collections::BTreeMap;

use super::record::{Change, Entry, Place, Record, Site};

/// Where results go, from the most telling sign to the least.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlet {
    /// They are added to the variable with this name.
    Store(u32),
    Yield,
    /// They are printed under the `if` on this line.
    Print(u32),
    /// They are only counted, under the `if` on this line.
    Count(u32),
    /// A call that tries nothing returns `True`, 1 or the answer.
    Return,
}

impl Outlet {
    /// Whether results are added to this variable.
    pub fn is_store(self, variable: &str, record: &Record) -> bool {
        matches!(self, Self::Store(name) if record.text(name) == variable)
    }
}

/// How a shared variable grew.
#[derive(Default)]
struct Growth {
    under_guard: bool,
    by_collection: bool,
    by_add: bool,
    shrank: bool,
}

pub struct Survey {
    pub outlet: Outlet,
    /// How many times the search was started.
    pub roots: usize,
}

pub fn survey(record: &Record) -> Survey {
    let mut growths = BTreeMap::<u32, Growth>::new();
    let (mut functions, mut grown) = (Vec::<&Site>::new(), Vec::new());
    let (mut prints, mut counts) = (None, None);
    let (mut roots, mut yields, mut has_printed) = (0, false, false);
    for entry in (0..record.len()).filter_map(|time| record.entry(time)) {
        match entry {
            Entry::Enter { site, .. } => {
                roots += usize::from(functions.is_empty());
                functions.push(site);
            }
            Entry::Leave => _ = functions.pop(),
            Entry::Grew { name, item } => grown.push((name, item)),
            Entry::Shrank { name } => growths.entry(name).or_default().shrank = true,
            Entry::Yield { .. } => yields = true,
            Entry::Print { .. } => has_printed = true,
            Entry::At { site, .. } => {
                for (name, item) in grown.drain(..) {
                    if functions
                        .last()
                        .is_some_and(|it| !it.locals.iter().any(|local| local == record.text(name)))
                    {
                        let growth = growths.entry(name).or_default();
                        growth.under_guard |= site.guard.is_some();
                        growth.by_collection |= record.text(item).starts_with(['[', '{']);
                        growth.by_add |= site.change == Change::Add;
                    }
                }
                if has_printed {
                    prints = likelier(prints, site);
                }
                if site.change == Change::Count && site.is_shared {
                    counts = likelier(counts, site);
                }
                has_printed = false;
            }
            _ => {}
        }
    }
    // A path shrinks, and a memo is a set that the search reads.
    let store = |is_telling: &dyn Fn(&Growth, bool) -> bool| {
        let fits = |(name, growth): &(&u32, &Growth)| {
            let is_read = record.is_read(record.text(**name));
            let is_memo = is_read && growth.by_add;
            !growth.shrank && !is_memo && is_telling(growth, is_read)
        };
        growths
            .iter()
            .filter(fits)
            .max_by_key(|(_, growth)| growth.by_collection)
            .map(|(&name, _)| Outlet::Store(name))
    };
    let outlet = store(&|growth, is_read| growth.under_guard && (growth.by_collection || !is_read))
        .or(yields.then_some(Outlet::Yield))
        .or_else(|| store(&|growth, is_read| growth.by_collection && !is_read))
        .or(prints.map(|rank| Outlet::Print(rank.2)))
        .or(counts.map(|rank| Outlet::Count(rank.2)))
        .or_else(|| store(&|growth, _| growth.under_guard).filter(|_| !has_exit_value(record)))
        .unwrap_or(Outlet::Return);
    Survey { outlet, roots }
}

fn has_exit_value(record: &Record) -> bool {
    (0..record.len()).any(|time| matches!(record.entry(time), Some(Entry::At { site, value: Some(_) }) if site.kind == Place::Exit))
}

/// Of the branches that print or count, the end condition is outside the loop, tests for equality
/// and comes first. The others are most likely there for debugging.
fn likelier(best: Option<(bool, bool, u32)>, site: &Site) -> Option<(bool, bool, u32)> {
    let rank = site.guard.as_ref().map(|(line, test)| (site.in_loop, !test.contains("=="), *line));
    best.into_iter().chain(rank.filter(|&(in_loop, unequal, _)| !(in_loop && unequal))).min()
}
