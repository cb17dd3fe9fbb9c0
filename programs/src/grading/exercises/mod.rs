//! How each problem's cases are made, and how its results may be written.
//!
//! Cases avoid inputs on which correct programs disagree, such as an empty list.

mod coloring;
mod combinations;
mod graphs;
mod hamiltonian;
mod knapsack;
mod maze;
mod palindromes;
mod parentheses;
mod permutations;
mod queens;
mod subset_sum;
mod subsets;
mod sudoku;
mod tsp;
mod word_search;

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::conventions::{Signature, joined};
use backtrack_viz::search::Value;

/// The arguments of one call of the program.
pub type Case = Vec<Value>;

pub const EXERCISES: &[&Exercise] = &[
    &queens::EXERCISE,
    &permutations::EXERCISE,
    &permutations::BY_SWAPPING,
    &combinations::EXERCISE,
    &subsets::EXERCISE,
    &subset_sum::EXERCISE,
    &parentheses::EXERCISE,
    &sudoku::EXERCISE,
    &coloring::EXERCISE,
    &hamiltonian::EXERCISE,
    &maze::EXERCISE,
    &word_search::EXERCISE,
    &palindromes::EXERCISE,
    &knapsack::EXERCISE,
    &tsp::EXERCISE,
];

pub struct Exercise {
    pub problem: &'static str,
    /// The settings that the program takes as arguments, in order.
    pub parameters: &'static [&'static str],
    /// The other arguments that people write a function for.
    pub signatures: &'static [Signature],
    /// Makes the cases, smallest first.
    pub cases: fn(&mut CaseGenerator) -> Vec<Case>,
    /// Converts a result or a path from any common notation to the engine's.
    pub read: fn(&Value, &Case) -> Option<Vec<Value>>,
    /// Gathers printed lines into results, where one result may take several.
    pub group: fn(Vec<Value>, &Case) -> Vec<Value>,
    pub form: Form,
    /// The offsets to try adding to each number of a result, for a program that counts from another
    /// base.
    pub offsets: &'static [i64],
}

/// What a result is.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The choices, in order.
    Sequence,
    /// The choices, in any order.
    Selection,
    /// Cells in order. A program starts a search on each cell, so its first call is a choice too.
    Trace,
    /// A given start, and then the choices.
    Walk,
    /// The input, filled in. There is at most one, and the program may leave it in its argument.
    Filling,
    /// Only the best value counts.
    Optimum,
}

impl Exercise {
    const fn new(
        problem: &'static str,
        parameters: &'static [&'static str],
        cases: fn(&mut CaseGenerator) -> Vec<Case>,
        form: Form,
    ) -> Self {
        Self {
            problem,
            parameters,
            signatures: &[],
            cases,
            read: |it, _| items(it),
            group: |lines, _| lines,
            form,
            offsets: &[0],
        }
    }
}

/// A seeded random generator, so that every learner gets the same cases on every platform.
pub struct CaseGenerator {
    random: Rng,
    /// Whether the exercise has repeated items.
    repeats: bool,
}

impl CaseGenerator {
    pub fn new(repeats: bool) -> Self {
        Self { random: Rng::with_seed(1), repeats }
    }

    fn integer(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.random.i64(range)
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.integer(0..=from.len() as i64 - 1) as usize].clone()
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        items.sort_by_cached_key(|_| self.random.u32(..));
        items
    }

    /// Numbers in no order. With `repeats`, some are likely to be equal.
    fn items(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let distinct = &self.shuffled(range)[..count];
        let few = &distinct[..count / 2 + 1];
        if self.repeats { (0..count).map(|_| self.pick(few)).collect() } else { distinct.to_vec() }
    }

    /// Lists of up to `most` items. For each length there is an ascending list, a shuffled one, and
    /// one that may have negative items.
    fn lists(&mut self, most: usize) -> Vec<Case> {
        let mut lists = Vec::new();
        for count in 1..=most {
            lists.push((1..=count as i64).collect());
            if self.repeats {
                lists.push(vec![1; count]);
                lists.push((0..count as i64).map(|it| 1 + it / 2).collect());
                lists.push((0..count as i64).map(|it| 1 + it % 2).collect());
            }
            lists.extend([self.items(count, 0..=6), self.items(count, -3..=12)]);
        }
        lists.into_iter().map(|list| vec![Value::from_iter(list)]).collect()
    }

    /// A connected graph whose edges name the vertices in order, from 0.
    fn edges(&mut self, vertices: i64, percent: i64) -> Value {
        let mut edges = Vec::new();
        for b in 1..vertices {
            let anchor = self.integer(0..=b - 1);
            let joined = (0..b).filter(|&a| a == anchor || self.integer(1..=100) <= percent);
            edges.extend(joined.map(|a| Value::from((a, b))));
        }
        edges.into()
    }

    fn grid(&mut self, rows: usize, columns: usize, letters: &[char]) -> Vec<Vec<char>> {
        (0..rows).map(|_| (0..columns).map(|_| self.pick(letters)).collect()).collect()
    }
}

fn table<T: Into<Value>>(rows: Vec<Vec<T>>) -> Value {
    rows.into_iter().map(Value::from_iter).collect()
}

/// A grid with each row as one string.
fn with_text_rows(grid: &Value) -> Value {
    let text = |row: &Value| Value::from(&*joined(&items(row).unwrap_or_default(), ""));
    items(grid).unwrap_or_default().iter().map(text).collect()
}

/// A path's cells. In a printed line, the rows and columns are just numbers in a row.
fn cells(path: &Value) -> Option<Vec<Value>> {
    let entries = items(path)?;
    let is_flat = entries.iter().all(|it| matches!(it, Value::Whole(_)));
    Some(if is_flat { entries.chunks(2).map(|it| it.to_vec().into()).collect() } else { entries })
}

/// The entries of a list, or the letters of a text.
pub fn items(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::List(items) => Some(items.to_vec()),
        Value::Text(text) => Some(text.chars().map(Value::from).collect()),
        _ => None,
    }
}
