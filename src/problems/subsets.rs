//! Every subset of some items: each call records its path, then extends it with later items.

use super::entry::{NO_COPY, NO_UNDO};
use super::items::{self, IGNORE_REPEATS, ITEMS, Index, Items};
use super::start_index::{self, NextStart, START_PLUS_ONE};
use super::take_or_skip::{FORM, TakeOrSkip, is_binary};
use super::{Entry, Inputs, Instance, locals};
use crate::parse::Error;
use crate::scene::{
    Earlier, EndCondition, Illustrated, Picture, Scene, Subproblem, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, IGNORE_REPEATS, START_PLUS_ONE],
    presets: &[
        ("letters", "items=abcd"),
        ("repeats", "items=1, 2, 2"),
        ("binary", "form=binary"),
        ("huge", "items=abcdefghijklmnop"),
    ],
    growth: Some(items::grow),
    ..Entry::new("subsets", &[ITEMS, FORM], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let items = Items::grouped(inputs.list(&ITEMS)?, inputs);
    if is_binary(inputs)? {
        return Ok(items.instance(TakeOrSkip::subsets(&items), &[variable("binary", true)]));
    }
    Ok(items.instance(Subsets { items: items.clone(), next: NextStart::of(inputs, false) }, &[]))
}

#[derive(Clone)]
struct Subsets {
    items: Items,
    next: NextStart,
}

impl Subsets {
    fn start(&self, path: Path<Index>) -> Index {
        self.next.start(path, 0)
    }
}

impl Problem for Subsets {
    type Choice = Index;

    fn is_solution(&self, _: Path<Index>) -> bool {
        true
    }

    fn choices(&self, path: Path<Index>) -> impl IntoIterator<Item = Index> {
        self.start(path)..self.items.len()
    }

    fn check(&self, path: Path<Index>, i: Index) -> Result<(), Reason> {
        self.items.check_untried(self.start(path), i)
    }
}

impl Report for Subsets {
    const RETURNS_AT_SOLUTION: bool = false;
    const IGNORES_ORDER: bool = true;

    fn value(&self, i: Index) -> Value {
        self.items.values[i].clone()
    }
}

impl Shortcuts for Subsets {
    fn memo_key(&self, path: Path<Index>) -> Option<u128> {
        Some(self.start(path) as u128)
    }
}

impl Illustrated for Subsets {
    fn scene(&self, path: Path<Index>) -> Scene {
        Scene::new(
            Picture::Tiles(self.items.tiles(&path, |i| i < self.start(path))),
            EndCondition::Always,
        )
    }

    fn label(&self, i: Index) -> String {
        self.items.label(i)
    }

    fn earlier(&self, path: Path<Index>) -> Vec<Earlier> {
        start_index::earlier(
            self,
            &path,
            self.items.first_unused(&path, self.start(path), self.next),
        )
    }

    fn subproblem(&self, path: Path<Index>, _: Option<Score>) -> Option<Subproblem> {
        Some(Subproblem::of([self.start(path)]))
    }

    fn locals(&self, path: Path<Index>, i: Option<Index>) -> Vec<Variable> {
        locals(&[("start", self.start(path))], "i", i)
    }

    fn paint(&self, i: Index) -> Option<usize> {
        Some(self.items.paint(i))
    }

    fn trial(&self, _: Path<Index>, i: Index, _: Option<&Reason>) -> Trial {
        self.items.repeat(i)
    }

    fn cost(&self, path: Path<Index>, i: Index) -> u32 {
        self.items.compares_with_previous(self.start(path), i).into()
    }
}
