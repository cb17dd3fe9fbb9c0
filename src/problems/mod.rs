//! The built-in problems, and the catalog that names them. Each has its rules, its mistakes, its
//! examples and its growth in its own file.

mod bits;
mod coloring;
mod combinations;
mod entry;
mod graph;
mod grid_walk;
mod hamiltonian;
mod items;
mod knapsack;
mod knight;
mod maze;
mod palindromes;
mod parentheses;
mod permutations;
mod permutations_swap;
mod propagation;
mod queens;
mod start_index;
mod subset_sum;
mod subsets;
mod sudoku;
mod take_or_skip;
mod target;
mod tsp;
mod word_search;

pub use entry::{Entry, Inputs, Instance, Mistake, Remark};
pub use sudoku::givens::Givens;

use self::bits::members;
use crate::scene::{Variable, variable};

/// Every built-in problem. The first is the default.
pub const CATALOG: &[&Entry] = &[
    &queens::ENTRY,
    &permutations::ENTRY,
    &permutations_swap::ENTRY,
    &combinations::ENTRY,
    &subsets::ENTRY,
    &subset_sum::ENTRY,
    &parentheses::ENTRY,
    &sudoku::ENTRY,
    &coloring::ENTRY,
    &hamiltonian::ENTRY,
    &knight::ENTRY,
    &maze::ENTRY,
    &word_search::ENTRY,
    &palindromes::ENTRY,
    &knapsack::ENTRY,
    &tsp::ENTRY,
];

/// The variables of a call: its `arguments`, and its loop variable once the loop has begun.
fn locals(
    arguments: &[(&str, usize)],
    loop_variable: &str,
    choice: Option<usize>,
) -> Vec<Variable> {
    let loop_variable = choice.map(|choice| (loop_variable, choice));
    arguments.iter().chain(&loop_variable).map(|&(name, value)| variable(name, value)).collect()
}

/// The comparisons that a check makes, where `check` counts them into its argument.
fn cost_of<T>(check: impl FnOnce(&mut u32) -> T) -> u32 {
    let mut cost = 0;
    check(&mut cost);
    cost
}
