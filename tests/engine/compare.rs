//! What a comparison says of two runs, against their full lists of results.

use std::cell::RefCell;

use backtrack_viz::teaching::{Comparison, Difference, Relation};
use backtrack_viz::{Settings, Value};
use fastrand::Rng;
use itertools::Itertools;

use crate::random::{for_random_buggy_runs, for_random_runs, text};
use crate::review::held;
use crate::{ends_within, search};

/// Compares a run with the same run under some `changes`.
fn comparison(query: &str, changes: &str) -> Comparison {
    Comparison::new([search(query), search(&format!("{query}&{changes}"))])
}

fn difference(query: &str, changes: &str) -> Difference {
    let mut comparison = comparison(query, changes);
    assert!(comparison.extend(&|| false));
    comparison.difference().clone()
}

/// The relation, and how many results agree from the first, by storing and sorting them all.
fn brute_force(query: &str, changes: &str) -> (Relation, u64) {
    let problem = Settings::from_query(query).entry().unwrap().name;
    let are_sets = ["combinations", "subsets", "subset-sum"].contains(&problem);
    let key = |result: Vec<Value>| match are_sets {
        true => result.into_iter().sorted().collect(),
        false => result,
    };
    let [first, second] = [query, &format!("{query}&{changes}")]
        .map(|query| held(query).into_iter().map(key).collect_vec());
    let relation = if first == second {
        Relation::Same
    } else if first.iter().sorted().eq(second.iter().sorted()) {
        Relation::Reordered
    } else {
        Relation::Different
    };
    (relation, first.iter().zip(&second).take_while(|(left, right)| left == right).count() as u64)
}

#[test]
fn every_slice_of_a_comparison_agrees_with_a_brute_force_or_says_unknown() {
    let seen = RefCell::new(Vec::new());
    let test = |query: &str, random: &mut Rng| {
        let fields = Settings::from_query(query).entry().unwrap().fields.iter();
        let redrawn = fields.map(|field| format!("{}={}", field.name, text(field.form, random)));
        let mut rivals = redrawn.chain(["mistake=".into(), "limit=3".into()]).collect_vec();
        if query.starts_with("problem=permutations-swap") {
            rivals.push("problem=permutations".into());
        }
        for changes in rivals {
            let rival = Settings::from_query(&format!("{query}&{changes}")).search();
            if !rival.is_ok_and(|search| ends_within(search, 120_000)) {
                continue;
            }
            let (relation, same) = brute_force(query, &changes);
            let mut comparison = comparison(query, &changes);
            while !comparison.extend(&|| true) {
                let so_far = comparison.difference();
                assert_eq!(so_far.relation, Relation::Unknown, "{query} against {changes}");
                let is_true = so_far.same == same || so_far.same < same && so_far.next.is_none();
                assert!(is_true, "{query} against {changes}");
                seen.borrow_mut().push(Relation::Unknown);
            }
            let end = comparison.difference();
            assert_eq!((end.relation, end.same), (relation, same), "{query} against {changes}");
            assert_eq!(end.next.is_none(), relation == Relation::Same, "{query} against {changes}");
            seen.borrow_mut().push(relation);
        }
    };
    for_random_runs(120, test);
    for_random_buggy_runs(60, test);
    for relation in [Relation::Unknown, Relation::Same, Relation::Reordered, Relation::Different] {
        assert!(seen.borrow().contains(&relation), "{relation:?}");
    }
}

#[test]
fn runs_are_reordered_only_if_they_have_the_same_results_in_another_order() {
    for (query, changes, expected) in [
        ("permutations", "problem=permutations-swap", Relation::Reordered),
        ("permutations&items=abcdefgh", "problem=permutations-swap", Relation::Reordered),
        ("subsets&items=1,2,3", "items=3,2,1", Relation::Reordered),
        ("permutations", "check=set", Relation::Same),
        ("permutations", "items=1,2,4", Relation::Different),
        ("permutations", "limit=5", Relation::Different),
        ("permutations&limit=5", "problem=permutations-swap", Relation::Different),
        ("permutations-swap&items=1,1,2", "mistake=ignore-repeats", Relation::Different),
    ] {
        assert_eq!(difference(&format!("problem={query}"), changes).relation, expected, "{query}");
    }
}

#[test]
fn a_comparison_finds_the_first_result_that_differs() {
    let first = |query: &str, changes: &str| {
        let Difference { same, next, .. } = difference(query, changes);
        (same, next.unwrap().map(|result| result.map(|(_, text)| text).unwrap_or_default()))
    };
    let swapped = first("problem=permutations&items=2,3,4", "problem=permutations-swap");
    assert_eq!(swapped, (4, ["[4, 2, 3]".into(), "[4, 3, 2]".into()]));
    assert_eq!(first("problem=combinations", "limit=2"), (2, ["[1, 4]".into(), String::new()]));
}

#[test]
fn runs_that_are_too_long_stay_unknown() {
    let Difference { next, relation, .. } = difference("n=20&check=sets", "limit=1000000");
    assert_eq!((next, relation), (None, Relation::Unknown));
}
