//! Subsets and subset sum as a binary tree: each call takes one item, or skips it.

use super::items::{Index, Items};
use super::target::Target;
use super::{Inputs, members};
use crate::parse::{Error, Field};
use crate::scene::{
    Decision, EndCondition, Illustrated, Picture, Portrait, Scene, Subproblem, Tiles, Trial,
    Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts, check_each};

pub const FORM: Field = Field::keyword("form", &["loop", "binary"]).advanced();

/// Whether this form is asked for. It has no `start`, so a mistake with one is refused.
pub fn is_binary(inputs: &Inputs) -> Result<bool, Error> {
    Ok(inputs.keyword(&FORM)? == "binary")
}

const DECISIONS: [Decision; 2] = [Decision::Take, Decision::Skip];

/// A decision on the item at a position.
type Choice = (Decision, Index);

#[derive(Clone)]
pub struct TakeOrSkip {
    items: Items,
    /// Subsets have none.
    target: Option<Target>,
    /// Whether a take leads to the same item again.
    reuses: bool,
    total: usize,
}

impl TakeOrSkip {
    /// Every subset of the items.
    pub fn subsets(items: &Items) -> Self {
        Self { items: items.clone(), target: None, reuses: false, total: 0 }
    }

    /// Those that add up to a target.
    pub fn summing(items: &Items, target: Target, reuses: bool) -> Self {
        Self { target: Some(target), reuses, ..Self::subsets(items) }
    }

    /// The position of the item that a call decides on.
    fn position(&self, path: Path<Choice>) -> Index {
        match path.last_choice() {
            None => 0,
            Some((Decision::Take, i)) if self.reuses => i,
            Some((_, i)) => i + 1,
        }
    }

    /// What a choice adds to the total.
    fn amount(&self, choice: Choice) -> usize {
        match (choice, &self.target) {
            ((Decision::Take, i), Some(target)) => target.amounts[i],
            _ => 0,
        }
    }

    /// Whether a choice takes an item whose equal has just been skipped. Taking the earlier one in
    /// its place gives the same results.
    fn is_repeat(&self, path: Path<Choice>, (decision, i): Choice) -> bool {
        self.items.checks_repeats
            && decision == Decision::Take
            && has_skipped(path)
            && self.items.class[i] == self.items.class[i - 1]
    }
}

fn has_skipped(path: Path<Choice>) -> bool {
    matches!(path.last_choice(), Some((Decision::Skip, _)))
}

fn taken(path: Path<Choice>) -> Vec<Index> {
    let mut taken = Vec::new();
    for &(decision, i) in path.iter() {
        if decision == Decision::Take {
            taken.push(i);
        }
    }
    taken
}

impl Problem for TakeOrSkip {
    type Choice = Choice;

    fn is_solution(&self, path: Path<Choice>) -> bool {
        match &self.target {
            Some(target) => self.total == target.sum,
            None => self.position(path) == self.items.len(),
        }
    }

    fn choices(&self, path: Path<Choice>) -> impl IntoIterator<Item = Choice> {
        let i = self.position(path);
        let count = if i < self.items.len() { DECISIONS.len() } else { 0 };
        (0..count).map(move |position| (DECISIONS[position], i))
    }

    fn check(&self, path: Path<Choice>, choice: Choice) -> Result<(), Reason> {
        let is_new =
            if self.is_repeat(path, choice) { Err(Reason::new("skipped")) } else { Ok(()) };
        let Some(target) = &self.target else { return is_new };
        let (Decision::Take, i) = choice else {
            return target.check_reach(self.total, choice.1 + 1);
        };
        // A test that ends the call comes before those that only reject the take.
        let fits = target.check_fits(self.total, i);
        let passes = if target.breaks { fits.and(is_new) } else { is_new.and(fits) };
        passes.and(target.check_reach(self.total, i))
    }

    fn ends_loop(&self, reason: &Reason) -> bool {
        self.target.as_ref().is_some_and(|target| target.ends_loop(reason))
    }

    fn choose(&mut self, _: Path<Choice>, choice: Choice) {
        self.total += self.amount(choice);
    }

    fn undo(&mut self, _: Path<Choice>, choice: Choice) {
        self.total -= self.amount(choice);
    }
}

impl Report for TakeOrSkip {
    const IGNORES_ORDER: bool = true;

    fn value(&self, (decision, i): Choice) -> Value {
        decision.value(&self.items.values[i].label())
    }

    fn result(&self, path: Path<Choice>) -> Vec<Value> {
        let mut values = Vec::new();
        for &i in &taken(path) {
            values.push(self.items.values[i].clone());
        }
        values
    }
}

impl Shortcuts for TakeOrSkip {
    fn memo_key(&self, path: Path<Choice>) -> Option<u128> {
        Some((self.total << 8 | self.position(path) << 1 | usize::from(has_skipped(path))) as u128)
    }

    fn count_by_walking(&self, path: Path<Choice>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for TakeOrSkip {
    fn promising(&self, path: Path<Choice>) -> (usize, impl Iterator<Item = Choice> + use<>) {
        let (i, (tried, passing)) = (self.position(path), check_each(self, path));
        (tried, members(passing).map(move |position| (DECISIONS[position], i)))
    }
}

impl Illustrated for TakeOrSkip {
    fn scene(&self, path: Path<Choice>) -> Scene {
        let position = self.position(path);
        let tiles = self.items.tiles(&taken(path), |i| i < position);
        let Some(Target { sum: target, .. }) = self.target else {
            let end = EndCondition::equal(position, self.items.len());
            return Scene::new(Picture::Tiles(tiles), end);
        };
        let picture = Picture::Tiles(Tiles { sum: Some((self.total, target)), ..tiles });
        let end = EndCondition::equal(self.total, target);
        Scene { memory: vec![variable("total", self.total)], ..Scene::new(picture, end) }
    }

    fn portrait(&self, path: Path<Choice>) -> Portrait {
        let added = path
            .last_choice()
            .filter(|choice| choice.0 == Decision::Take)
            .map(|choice| self.amount(choice));
        let portrait = match self.target {
            Some(_) => Portrait::of(self.items.sum_forms(&taken(path), self.total, added)),
            None => Portrait::of([self.items.row(&taken(path))]),
        };
        // With reuse, the calls of one level are on different items, and share only its number.
        match self.position(path) {
            _ if self.reuses => portrait.deciding(path.depth() + 1),
            i if i < self.items.len() => portrait.deciding(self.items.label(i).as_str()),
            _ => portrait,
        }
    }

    fn label(&self, (decision, i): Choice) -> String {
        decision.label(&self.items.label(i))
    }

    fn locals(&self, path: Path<Choice>, choice: Option<Choice>) -> Vec<Variable> {
        let mut variables = vec![variable("i", self.position(path))];
        if self.items.repeats {
            variables.push(variable("skipped", has_skipped(path)));
        }
        if let Some((decision, _)) = choice {
            variables.push(variable("take", decision == Decision::Take));
        }
        variables
    }

    fn decision(&self, (decision, _): Choice) -> Option<Decision> {
        Some(decision)
    }

    fn paint(&self, (decision, i): Choice) -> Option<usize> {
        (decision == Decision::Take).then(|| self.items.paint(i))
    }

    fn trial(&self, _: Path<Choice>, (_, i): Choice, reason: Option<&Reason>) -> Trial {
        let missed = self.target.as_ref().and_then(|target| target.trial(self.total, i, reason));
        missed.unwrap_or_else(|| self.items.repeat(i))
    }

    fn subproblem(&self, path: Path<Choice>, _: Option<Score>) -> Option<Subproblem> {
        let i = self.position(path);
        let bars_take = i < self.items.len() && self.is_repeat(path, (Decision::Take, i));
        Some(Subproblem::of([i, self.total, bars_take.into()]))
    }

    fn cost(&self, path: Path<Choice>, choice: Choice) -> u32 {
        let tests_reach = self.target.as_ref().is_some_and(|target| target.rests.is_some());
        if choice.0 == Decision::Skip {
            return tests_reach.into();
        }
        let (tests_repeat, is_new) =
            (self.items.checks_repeats && has_skipped(path), !self.is_repeat(path, choice));
        let Some(target) = &self.target else { return tests_repeat.into() };
        let fits = target.check_fits(self.total, choice.1).is_ok();
        u32::from(tests_repeat && (fits || !target.breaks))
            + u32::from(is_new || target.breaks)
            + u32::from(tests_reach && is_new && fits)
    }

    fn is_skip(&self, (decision, _): Choice) -> bool {
        decision == Decision::Skip
    }
}
