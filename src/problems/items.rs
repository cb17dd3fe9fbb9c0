use std::rc::Rc;

use crate::search::Value;
use crate::settings::MAX_ITEMS;

/// A list of items, some of which may be equal.
#[derive(Clone)]
pub struct Items {
    pub values: Rc<[Value]>,
    /// For each item, the position of the first that equals it.
    pub class: [usize; MAX_ITEMS],
}

impl Items {
    pub fn new(values: Vec<Value>) -> Self {
        let mut class = [0; MAX_ITEMS];
        for (position, value) in values.iter().enumerate() {
            class[position] = values.iter().position(|other| other == value).unwrap_or(position);
        }
        Self { values: values.into(), class }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn has_repeats(&self) -> bool {
        (0..self.len()).any(|position| self.class[position] != position)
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
