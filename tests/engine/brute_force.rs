//! Results against enumerations that share nothing with the engine.

use itertools::Itertools;

use crate::results;

fn texts<T: ToString>(lists: impl Iterator<Item = Vec<T>>) -> Vec<Vec<String>> {
    lists.map(|list| list.iter().map(T::to_string).collect()).collect()
}

fn sorted(mut lists: Vec<Vec<String>>) -> Vec<Vec<String>> {
    lists.sort();
    lists
}

#[test]
fn permutations_are_the_distinct_orderings() {
    for word in ["a", "abcd", "aab", "abab", "banana", "aaaa"] {
        let expected = sorted(texts(word.chars().permutations(word.len()).unique()));
        for problem in ["permutations", "permutations&check=set", "permutations-swap"] {
            assert_eq!(sorted(results(&format!("problem={problem}&items={word}"))), expected);
        }
    }
}

#[test]
fn combinations_come_in_rising_order_with_and_without_pruning() {
    for ((n, k), prune) in (0..8).cartesian_product(0..9).cartesian_product([false, true]) {
        let found = results(&format!("problem=combinations&n={n}&k={k}&prune={prune}"));
        assert_eq!(found, texts((1..=n).combinations(k)));
    }
}

#[test]
fn queens_are_the_permutations_with_no_shared_diagonal() {
    for n in 0..=8_usize {
        let is_peaceful = |cols: &Vec<usize>| {
            (0..n).tuple_combinations().all(|(a, b)| cols[a].abs_diff(cols[b]) != b - a)
        };
        assert_eq!(results(&format!("n={n}")), texts((0..n).permutations(n).filter(is_peaceful)));
    }
}
