//! The engine, used as a native crate.

mod books;
mod bounds;
mod brute_force;
mod compare;
mod expected;
mod grids;
mod inputs;
mod layers;
mod marking;
mod own_problem;
mod parse;
mod propagation;
mod properties;
mod random;
mod review;
mod settings;
mod subproblems;
mod syllabus;
mod tally;
mod teaching;
mod tree;

use backtrack_viz::scene::{AnyRun, AnySearch, Tally};
use backtrack_viz::{Goal, Run, Settings, Value};

fn search(query: &str) -> AnySearch {
    Settings::from_query(query).search().unwrap_or_else(|error| panic!("{query}: {error}"))
}

fn run(query: &str) -> AnyRun {
    Run::new(search(query))
}

fn results(query: &str) -> Vec<Vec<String>> {
    let texts = |path: Vec<_>| path.iter().map(ToString::to_string).collect();
    search(query).filter_map(|event| event.path).map(texts).collect()
}

fn whole(value: &Value) -> i64 {
    value.to_string().parse().unwrap()
}

/// The comparisons made up to `goal`.
fn comparisons(query: &str, goal: Goal) -> u64 {
    let mut run = run(query);
    let mut tally = Tally::new(&run);
    tally.extend(&|| false);
    run.seek(goal);
    tally.so_far(&mut run).unwrap()
}

fn ends_within(mut search: AnySearch, steps: u64) -> bool {
    while search.counts().steps < steps && search.advance().is_some() {}
    search.is_finished()
}
