//! The engine, used as a native crate.

mod brute_force;
mod expected;
mod parse;
mod properties;
mod settings;
mod syllabus;
mod teaching;
mod tree;

use backtrack_viz::scene::Illustrated;
use backtrack_viz::{Run, Search, Settings};

fn search(query: &str) -> Search<dyn Illustrated> {
    Settings::from_query(query).search().unwrap_or_else(|error| panic!("{query}: {error}"))
}

fn run(query: &str) -> Run<dyn Illustrated> {
    Run::new(search(query))
}

fn results(query: &str) -> Vec<Vec<String>> {
    let texts = |path: Vec<_>| path.iter().map(ToString::to_string).collect();
    search(query).filter_map(|event| event.path).map(texts).collect()
}

/// Settings for a run of at most a few hundred thousand steps.
fn random_query(random: &mut fastrand::Rng) -> String {
    let items = (0..random.usize(0..=6)).map(|_| random.u8(1..=6).to_string()).collect::<Vec<_>>();
    let items = items.join(",");
    let edges = (0..random.u8(0..14)).map(|_| format!(",{}-{}", random.u8(0..3), random.u8(3..7)));
    let edges = format!("0-1-2{}", edges.collect::<String>());
    let problem = match random.usize(0..11) {
        3 => format!("subsets&items={items}"),
        4 => {
            format!("subset-sum&items={items}&target={}&reuse={}", random.u8(1..14), random.bool())
        }
        5 => format!("parentheses&n={}", random.u8(0..8)),
        6 => format!(
            "sudoku&grid={}...............&order={}",
            random.u8(0..5),
            ["first", "fewest"][random.usize(0..2)]
        ),
        7 => format!("coloring&edges={edges}&colors={}", random.u8(1..5)),
        8 => format!("hamiltonian&edges={edges}"),
        9 => format!(
            "knight&n={}&order={}",
            random.u8(1..5),
            ["fixed", "warnsdorff"][random.usize(0..2)]
        ),
        0 => format!("permutations&items={items}&check={}", ["scan", "set"][random.usize(0..2)]),
        1 => format!("permutations-swap&items={items}"),
        2 => format!(
            "combinations&n={}&k={}&prune={}",
            random.u8(0..13),
            random.u8(0..9),
            random.bool()
        ),
        _ => format!(
            "queens&n={}&check={}",
            random.u8(0..10),
            ["scan", "map", "sets"][random.usize(0..3)]
        ),
    };
    let limit = if random.u8(0..4) == 0 { random.u8(1..40).to_string() } else { String::new() };
    format!("problem={problem}&limit={limit}")
}
