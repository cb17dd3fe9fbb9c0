use std::rc::Rc;

use crate::parse::MAX_ITEMS;
use crate::search::{Mistake, Reason, Rule, Value};

pub const TRIED: &Rule = &Rule { kind: "tried", facts: &["index"] };

/// A list of items, some of which may be equal.
#[derive(Clone)]
pub struct Items {
    pub values: Rc<[Value]>,
    /// For each item, the position of the first that equals it.
    pub class: [usize; MAX_ITEMS],
    pub repeats: bool,
}

impl Items {
    pub fn new(values: Vec<Value>) -> Self {
        let mut class = [0; MAX_ITEMS];
        for (position, value) in values.iter().enumerate() {
            class[position] = values.iter().position(|other| other == value).unwrap_or(position);
        }
        let repeats = (0..values.len()).any(|position| class[position] != position);
        Self { values: values.into(), class, repeats }
    }

    /// Moves each repeated item up beside its first copy, where a start-index loop can see it.
    pub fn grouped(values: Vec<Value>) -> Self {
        let mut grouped = Vec::new();
        for value in values {
            let last_copy = grouped.iter().rposition(|other| *other == value);
            grouped.insert(last_copy.map_or(grouped.len(), |position| position + 1), value);
        }
        Self::new(grouped)
    }

    /// In [grouped](Self::grouped) items, rejects a value that the loop from `start` has tried.
    pub fn check_untried(
        &self,
        start: usize,
        i: usize,
        mistake: Option<Mistake>,
        cost: &mut u32,
    ) -> Result<(), Reason> {
        if !self.repeats || i == start || mistake == Some(Mistake::IgnoreRepeats) {
            return Ok(());
        }
        *cost += 1;
        if self.class[i] == self.class[i - 1] { Err(TRIED.broken(i - 1, 0)) } else { Ok(()) }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn to_value(&self) -> Value {
        Value::List(self.values.clone())
    }

    /// A key for how many copies each value has among `positions`, whatever the values are.
    /// Orderings of two such groups form trees of the same shape.
    pub fn shape(&self, positions: &mut dyn Iterator<Item = usize>) -> u128 {
        let mut copies = [0; MAX_ITEMS];
        positions.for_each(|position| copies[self.class[position]] += 1);
        copies.iter().filter(|&&count| count > 0).map(|count| 1 << (5 * count)).sum()
    }
}
