//! The built-in problems, one a file, and the catalog that names them.

mod coloring;
mod combinations;
mod hamiltonian;
mod items;
mod knight;
mod parentheses;
mod permutations;
mod permutations_swap;
mod queens;
mod queens_count;
mod subset_sum;
mod subsets;
mod sudoku;

use crate::parse::Graph;
use crate::scene::{Illustrated, Variable, variable};
use crate::search::{Choice, Mistake, Value};
use crate::settings::{Error, Field, Settings};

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
];

/// A built-in problem, before its inputs are known.
#[derive(serde::Serialize)]
pub struct Entry {
    /// Its keyword in settings.
    pub name: &'static str,
    /// Its inputs.
    pub fields: &'static [Field],
    /// The mistakes that make sense in it.
    pub mistakes: &'static [Mistake],
    /// Inputs worth showing: a name to translate, and a [query](Settings::from_query).
    pub presets: &'static [(&'static str, &'static str)],
    /// Another problem that finds the same results in another way.
    pub twin: Option<&'static str>,
    #[serde(skip)]
    pub(crate) build: Build,
}

type Build = fn(&Settings) -> Result<Box<dyn Illustrated>, Error>;

/// A frame's arguments, and its loop variable once the loop has begun.
fn locals(arguments: &[(&str, usize)], looped: &str, choice: Option<Choice>) -> Vec<Variable> {
    let looped = choice.map(|choice| (looped, choice));
    arguments.iter().chain(&looped).map(|&(name, value)| variable(name, value)).collect()
}

/// The `start` of the next call, as the start-index problems compute it, rightly or wrongly.
fn next_start(mistake: Option<Mistake>, start: usize, chosen: usize) -> usize {
    match mistake {
        Some(Mistake::StartPlusOne) => start + 1,
        Some(Mistake::SameStart) => chosen,
        _ => chosen + 1,
    }
}

/// The positions of the bits that are set.
fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..64).filter(move |bit| set >> bit & 1 == 1)
}

fn graph_inputs(graph: &Graph) -> Vec<Variable> {
    let named = |ends: &[usize; 2]| {
        Value::from(vec![graph.vertices[ends[0]].clone(), graph.vertices[ends[1]].clone()])
    };
    vec![
        variable("vertices", graph.vertices.clone()),
        variable("edges", graph.edges.iter().map(named).collect::<Value>()),
    ]
}
