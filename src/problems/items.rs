//! What the problems on a list of items share.

use std::rc::Rc;

use super::start_index::NextStart;
use super::{Inputs, Instance, Mistake};
use crate::parse::{Field, Form, MAX_ITEMS};
use crate::scene::{
    CutMark, EdgeText, Illustrated, StateForm, Tiles, Token, Trial, Variable, variable,
};
use crate::search::{Reason, Value};

pub const ITEMS: Field = Field::new("items", "1, 2, 3", Form::List)
    .also_called("item nums numbers arr elements name names 元素 名称 姓名");
pub const IGNORE_REPEATS: Mistake = Mistake::own("ignore-repeats");

/// A position in the list.
pub type Index = usize;

/// The growth chart's inputs: the items 1 to `size`.
pub fn grow(size: usize) -> String {
    format!("items={}", (1..=size).collect::<Value>())
}

/// A list of items, some of which may be equal.
#[derive(Clone)]
pub struct Items {
    pub values: Rc<[Value]>,
    /// For each item, the position of the first that equals it.
    pub class: [Index; MAX_ITEMS],
    /// Whether the check rejects duplicates. It does if some items are equal, unless the mistake
    /// `ignore-repeats` is on.
    pub checks_repeats: bool,
    pub repeats: bool,
    was_regrouped: bool,
}

impl Items {
    pub fn new(values: Vec<Value>, inputs: &Inputs) -> Self {
        let mut class = [0; MAX_ITEMS];
        for (index, value) in values.iter().enumerate() {
            class[index] = values.iter().position(|other| other == value).unwrap_or(index);
        }
        let repeats = (0..values.len()).any(|index| class[index] != index);
        let checks_repeats = repeats && !inputs.makes(IGNORE_REPEATS);
        Self { values: values.into(), class, checks_repeats, repeats, was_regrouped: false }
    }

    /// Moves equal items next to each other, so that the loop can detect a repeat by looking one
    /// item back.
    pub fn grouped(values: Vec<Value>, inputs: &Inputs) -> Self {
        let mut grouped: Vec<Value> = Vec::new();
        for value in &values {
            let last_copy = grouped.iter().rposition(|other| other == value);
            grouped.insert(last_copy.map_or(grouped.len(), |last| last + 1), value.clone());
        }
        Self { was_regrouped: grouped != values, ..Self::new(grouped, inputs) }
    }

    /// A problem on these items, with the variables that its listings have beside `items`.
    pub fn instance(&self, problem: impl Illustrated + 'static, others: &[Variable]) -> Instance {
        let items = variable("items", Value::List(self.values.clone()));
        Instance::new(problem, [&[items], others].concat())
            .flag("repeats", self.repeats)
            .flag("regrouped", self.was_regrouped)
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// In [grouped](Self::grouped) items, rejects a value that the loop from `start` has tried.
    pub fn check_untried(&self, start: Index, i: Index) -> Result<(), Reason> {
        if self.compares_with_previous(start, i) && self.class[i] == self.class[i - 1] {
            return Err(tried(i - 1));
        }
        Ok(())
    }

    /// Whether [`check_untried`](Self::check_untried) makes its one comparison.
    pub fn compares_with_previous(&self, start: Index, i: Index) -> bool {
        self.checks_repeats && i > start
    }

    /// The positions before `start` that the path could still take. Of equal items, only the first.
    pub fn first_unused(
        &self,
        path: &[Index],
        start: Index,
        next: NextStart,
    ) -> impl Iterator<Item = Index> {
        let is_free = move |i: &Index| next == NextStart::AtChoice || !path.contains(i);
        let is_first = move |&i: &Index| self.class[i] == i || !is_free(&(i - 1));
        (0..start.min(self.len())).filter(is_free).filter(is_first)
    }

    /// An item, with a prime for each equal item before it: 2, 2′, 2″. Past three, their number.
    pub fn label(&self, i: Index) -> String {
        let copies = (0..i).filter(|&j| self.class[j] == self.class[i]).count();
        let label = self.values[i].label();
        ["", "′", "″", "‴"]
            .get(copies)
            .map_or_else(|| format!("{label}′{copies}"), |primes| label.clone() + primes)
    }

    /// The colour of an item. Equal items share one, and the colours follow the order of the input.
    pub fn paint(&self, i: Index) -> usize {
        1 + (0..self.class[i]).filter(|&j| self.class[j] == j).count()
    }

    /// Some of the items as a row of tiles.
    pub fn row(&self, indices: &[Index]) -> StateForm {
        StateForm::row(indices.iter().map(|&i| Token::tile(self.label(i), Some(self.paint(i)))))
    }

    /// The rejection of an item that equals one which has been dealt with.
    pub fn repeat(&self, i: Index) -> Trial {
        Trial {
            note: format!("= {}", self.values[i].label()),
            ..Trial::at(i).marked(CutMark::Repeat)
        }
    }

    /// A subset and its sum: in full, and as the sum alone. `added` is the amount of the latest choice.
    pub fn sum_forms(&self, indices: &[Index], sum: usize, added: Option<usize>) -> [StateForm; 2] {
        let edge = added.map_or(EdgeText::Nothing, |amount| EdgeText::Own(format!("+{amount}")));
        [
            self.row(indices).noting("sum", sum),
            StateForm::text(sum.to_string()).with_edge(edge).explained("sum"),
        ]
    }

    pub fn tiles(&self, path: &[Index], is_spent: impl Fn(Index) -> bool) -> Tiles {
        let labels: Vec<String> = (0..self.len()).map(|i| self.label(i)).collect();
        Tiles::taken(&labels, path, self.len(), is_spent).painted(|i| self.paint(i))
    }

    /// A memo key for the items at `indices`. It encodes how many values occur once, twice and so
    /// on, which is all that the size of their tree of permutations depends on.
    pub fn memo_key(&self, indices: impl Iterator<Item = Index>) -> u128 {
        let mut copies = [0; MAX_ITEMS];
        indices.for_each(|index| copies[self.class[index]] += 1);
        copies.iter().filter(|&&count| count > 0).map(|count| 1 << (5 * count)).sum()
    }
}

/// The candidate equals the one at `index`, which this call has tried.
pub fn tried(index: Index) -> Reason {
    Reason::with("tried", [("index", index)])
}
