//! Subsets, sums, parentheses, sudoku, graphs and the knight.

use backtrack_viz::Settings;
use backtrack_viz::problems::CATALOG;
use itertools::Itertools;

use crate::{results, run};

const PETERSEN: &str = "edges=0-1-2-3-4-0-5-7-9-6-8-5, 1-6, 2-7, 3-8, 4-9";

fn solutions(query: &str) -> u64 {
    run(&format!("problem={query}")).totals().solutions
}

/// Results as sorted numbers, in sorted order.
fn multisets(query: &str) -> Vec<Vec<u32>> {
    let numbers =
        |result: Vec<String>| result.iter().map(|item| item.parse().unwrap()).sorted().collect();
    results(query).into_iter().map(numbers).sorted().collect()
}

fn message(problem: &str, name: &str, text: &str) -> String {
    let mut settings = Settings::from_query(&format!("problem={problem}"));
    settings.set(name, text);
    settings.search().err().unwrap().fault.to_string()
}

#[test]
fn known_values() {
    assert_eq!(solutions("parentheses&n=5"), 42);
    assert_eq!(solutions("parentheses&n=20"), 6_564_120_420);
    assert_eq!(solutions(&format!("coloring&colors=3&{PETERSEN}")), 120);
    assert_eq!(solutions(&format!("hamiltonian&{PETERSEN}")), 0);
    assert_eq!(solutions("hamiltonian&edges=A-B-C-D-E-A-C-E-B-D-A"), 24);
    assert_eq!(solutions("subset-sum&items=1,5,10,25,50&target=100&reuse"), 292);
    assert_eq!(solutions("subset-sum&items=1,1,1,1,1,1,1,1,1,1&target=150&reuse"), 1);
    assert_eq!(solutions("subset-sum&items=05,10,5&target=10"), 2);
    for order in ["fixed", "warnsdorff"] {
        assert_eq!([5, 4].map(|n| solutions(&format!("knight&n={n}&order={order}"))), [304, 0]);
    }
    for order in ["first", "fewest"] {
        assert_eq!(solutions(&format!("sudoku&grid=................&order={order}")), 288);
    }
}

#[test]
fn subsets_and_sums_match_a_brute_force() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..100 {
        let items: Vec<u32> = (0..random.usize(0..7)).map(|_| random.u32(1..7)).collect();
        let (list, target) = (items.iter().join(","), random.u32(1..10));
        let subsets: Vec<_> = items.iter().copied().sorted().powerset().unique().sorted().collect();
        assert_eq!(multisets(&format!("problem=subsets&items={list}")), subsets);

        let reaches = |set: &Vec<u32>| set.iter().sum::<u32>() == target;
        let query = format!("problem=subset-sum&items={list}&target={target}");
        assert_eq!(multisets(&query), subsets.into_iter().filter(reaches).collect_vec());
        let reused = (1..10).flat_map(|size| {
            items.iter().copied().sorted().dedup().combinations_with_replacement(size)
        });
        assert_eq!(
            multisets(&format!("{query}&reuse")),
            reused.filter(reaches).sorted().collect_vec()
        );
    }
}

#[test]
fn graph_problems_match_a_brute_force() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..40 {
        // The chain names the vertices in order, and leaves the rest to chance.
        let edges: Vec<(usize, usize)> = (0..6)
            .tuple_windows()
            .chain((0..6).tuple_combinations().filter(|_| random.u8(0..3) == 0))
            .collect();
        let text = edges.iter().map(|(a, b)| format!("{a}-{b}")).join(",");
        let texts = |list: Vec<usize>| list.iter().map(usize::to_string).collect_vec();

        let paints = std::iter::repeat_n(1..=3, 6).multi_cartesian_product();
        let proper = paints.filter(|paint| edges.iter().all(|&(a, b)| paint[a] != paint[b]));
        assert_eq!(
            results(&format!("problem=coloring&edges={text}")),
            proper.map(texts).collect_vec()
        );

        let joined = |(&a, &b): (&usize, &usize)| edges.contains(&(a.min(b), a.max(b)));
        let cycles = (0..6)
            .permutations(6)
            .filter(|order| order[0] == 0 && order.iter().circular_tuple_windows().all(joined));
        assert_eq!(
            results(&format!("problem=hamiltonian&edges={text}")),
            cycles.map(texts).collect_vec()
        );
    }
}

#[test]
fn parentheses_are_the_balanced_strings() {
    let is_balanced =
        |marks: &String| (0..4).fold(marks.clone(), |rest, _| rest.replace("()", "")).is_empty();
    let all =
        std::iter::repeat_n(["(", ")"], 8).multi_cartesian_product().map(|marks| marks.concat());
    let found = results("problem=parentheses&n=4").iter().map(|marks| marks.concat()).collect_vec();
    assert_eq!(found, all.filter(is_balanced).collect_vec());
}

#[test]
fn defaults_and_candidate_orders_are_pinned() {
    let first = |query: &str| {
        results(&format!("problem={query}"))
            .first()
            .map(|result| result.join(" "))
            .unwrap_or_default()
    };
    let pinned = [
        "queens 112: 1 3 0 2",
        "permutations 83: 1 2 3",
        "permutations-swap 44: 1 2 3",
        "combinations 48: 1 2",
        "subsets 38: ",
        "subset-sum 41: 2 6",
        "parentheses 104: ( ( ( ) ) )",
        "sudoku 80: 3 2 4 1 1 4 2 3 4 3 1 2 2 1 3 4",
        "coloring 143: 1 2 3 1",
        "hamiltonian 55: A B C D",
        "knight 74: ",
        "maze 53: [0,0] [0,1] [0,2] [1,2] [2,2]",
        "word-search 44: [0,0] [0,1] [1,1] [1,0]",
        "palindromes 42: a a b a",
        "knapsack 32: 1 0 0",
        "tsp 58: A B C D",
    ];
    for line in pinned {
        let (name, _) = line.split_once(' ').unwrap();
        let steps = run(&format!("problem={name}")).totals().steps;
        assert_eq!(format!("{name} {steps}: {}", first(name)), line);
    }
    assert!(first("knight&n=5&limit=1").starts_with("[0,0] [1,2] [0,4] [2,3] [4,4] [3,2]"));
}

#[test]
fn every_preset_runs() {
    for entry in CATALOG {
        for (name, query) in entry.presets {
            let search = Settings::from_query(&format!("problem={}&{query}", entry.name)).search();
            assert!(search.unwrap().nth(10).is_some(), "{name}");
        }
    }
}

#[test]
fn messages_name_the_cell_or_the_item() {
    for (problem, name, text, expected) in [
        (
            "sudoku",
            "grid",
            "1... .1.. .... ....",
            "the 1 in row 0, column 0 clashes with the one in row 1, column 1",
        ),
        ("subset-sum", "items", "3, 0", "item 2 is \"0\""),
        ("subset-sum", "items", "3, 4, -2", "item 3 is \"-2\""),
        ("subset-sum", "items", "3, x", "item 2 is \"x\""),
        ("subset-sum&reuse", "target", "9999", "at most 200 terms"),
        ("subset-sum&reuse&target=1000", "items", &(5..21).join(","), "too many sums to count"),
        ("knight", "start", "0,3", "from 0 to 2"),
    ] {
        let message = message(problem, name, text);
        assert!(message.contains(expected), "{message}");
    }
}
