//! What a review says of a buggy run, against the full list of correct results.

use std::collections::HashSet;

use backtrack_viz::problems::CATALOG;
use backtrack_viz::teaching::{Damage, Flaw};
use backtrack_viz::{Settings, Value};
use itertools::Itertools;

use crate::random::for_random_buggy_runs;
use crate::{ends_within, search};

type Results = Vec<Vec<Value>>;

fn damage(query: &str) -> Damage {
    let review = Settings::from_query(query).review();
    review.unwrap_or_else(|error| panic!("{query}: {error}")).unwrap().damage().clone()
}

fn mistakes(problem: &str) -> impl Iterator<Item = &'static str> {
    let entry = CATALOG.iter().find(|entry| entry.name == problem).unwrap();
    entry.mistakes.iter().map(|mistake| mistake.name)
}

/// The results as the program holds them when it stops.
pub fn held(query: &str) -> Results {
    let mut search = search(query);
    let recorded = search.by_ref().filter_map(|event| event.path).collect_vec();
    recorded.into_iter().map(|result| search.stored(result)).collect()
}

/// How many results are invalid, and how many of those asked for are missing.
fn truth(query: &str, held: &Results, correct: &Results) -> [u64; 2] {
    let limit = Settings::from_query(query).open().unwrap().1.limit.unwrap_or(u64::MAX) as usize;
    let (valid, found): (HashSet<_>, HashSet<_>) =
        (correct.iter().collect(), held.iter().collect());
    let invalid = held.iter().filter(|result| !valid.contains(result)).count();
    let missing = correct.iter().take(limit).filter(|result| !found.contains(result)).count();
    [invalid as u64, if held.len() == limit { 0 } else { missing as u64 }]
}

/// A partial review may count too few, and never too many.
fn fits(damage: &Damage, [invalid, missing]: [u64; 2]) -> bool {
    if damage.partial {
        damage.invalid <= invalid && damage.missing <= missing
    } else {
        (damage.invalid, damage.missing) == (invalid, missing)
    }
}

/// Every way to extend `path` to `length` with the `options` that `fit`.
fn extensions<T: Copy + Into<Value>>(
    path: &mut Vec<T>,
    length: usize,
    options: &[T],
    fit: &impl Fn(&[T], T) -> bool,
) -> Results {
    if path.len() == length {
        return vec![path.iter().map(|&it| it.into()).collect()];
    }
    let mut all = Vec::new();
    for &option in options {
        if fit(path, option) {
            path.push(option);
            all.extend(extensions(path, length, options, fit));
            path.pop();
        }
    }
    all
}

#[test]
fn the_knights_first_tour_accepts_each_mistake_and_no_real_tour_is_called_invalid() {
    let squares = (0..5_usize).cartesian_product(0..5_usize).collect_vec();
    let tours = extensions(&mut vec![(0, 0)], 25, &squares, &|path, to| {
        let from = path[path.len() - 1];
        from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2 && !path.contains(&to)
    });
    assert_eq!(tours.len(), 304);
    for (mistake, limit) in mistakes("knight").cartesian_product([1, 2]) {
        let query = format!("problem=knight&n=5&limit={limit}&order=warnsdorff&mistake={mistake}");
        let damage = damage(&query);
        let held = held(&query);
        // The brute force finds tours in another order, so only how many are lacking is compared.
        let real = held.iter().unique().filter(|tour| tours.contains(tour)).count();
        let missing = if held.len() == limit { 0 } else { limit - real };
        assert!(
            fits(&damage, [truth(&query, &held, &tours)[0], missing as u64]),
            "{query}: {damage:?}"
        );
    }
}

#[test]
fn a_review_of_queens_agrees_with_a_brute_force_or_says_that_it_is_partial() {
    let mut partial = 0;
    for (n, limit) in [(4, ""), (6, ""), (6, "3"), (10, "1"), (10, "40")] {
        let boards = extensions(&mut Vec::new(), n, &(0..n).collect_vec(), &|path, col: usize| {
            path.iter().rev().zip(1..).all(|(&queen, up)| queen != col && queen.abs_diff(col) != up)
        });
        for mistake in mistakes("queens").filter(|&it| it != "no-restore") {
            let query = format!("n={n}&limit={limit}&check=sets&mistake={mistake}");
            let damage = damage(&query);
            assert!(fits(&damage, truth(&query, &held(&query), &boards)), "{query}: {damage:?}");
            assert!(n == 10 || !damage.partial, "{query}");
            partial += usize::from(damage.partial);
        }
    }
    assert!(partial > 0);
}

#[test]
fn every_review_agrees_with_the_whole_correct_run() {
    for_random_buggy_runs(150, |query, _| {
        let whole = format!("{query}&mistake=&limit=");
        if !ends_within(search(&whole), 400_000) {
            return;
        }
        let (damage, held, correct) = (damage(query), held(query), held(&whole));
        // A problem's results are either sequences or sets.
        let sets =
            |all: &Results| all.iter().map(|it| it.iter().cloned().sorted().collect()).collect();
        let truths = [truth(query, &held, &correct), truth(query, &sets(&held), &sets(&correct))];
        assert!(truths.iter().any(|&truth| fits(&damage, truth)), "{query}: {damage:?} {truths:?}");
    });
}

#[test]
fn the_first_wrong_step_of_no_copy_is_explained() {
    let is_wrong = |query: &str| {
        let damage = damage(query);
        let is_explained = damage.altered.is_some() || damage.expected.is_some();
        assert_eq!(is_explained, damage.first_wrong_step.is_some(), "{query}");
        if let Some((was, is)) = damage.altered {
            let mut buggy = search(query);
            assert_eq!(buggy.clone().find_map(|event| event.path).unwrap(), was, "{query}");
            buggy.nth(damage.first_wrong_step.unwrap() as usize - 1);
            assert!(is == buggy.result() && is != was, "{query}");
        }
        is_explained
    };
    assert!(is_wrong("problem=permutations&mistake=no-copy"));
    for_random_buggy_runs(400, |query, _| {
        if query.ends_with("mistake=no-copy") {
            is_wrong(query);
        }
    });
}

#[test]
fn at_any_step_a_result_is_a_duplicate_only_if_an_earlier_one_reads_the_same() {
    for_random_buggy_runs(150, |query, random| {
        let review = Settings::from_query(query).review().unwrap().unwrap();
        let recorded = search(query).filter_map(|event| event.path).take(200).collect_vec();
        for step in [0, random.usize(..40), random.usize(..400), usize::MAX] {
            let mut now = search(query);
            now.by_ref().take(step).for_each(drop);
            let mut earlier = HashSet::new();
            for (result, number) in recorded.iter().zip(1..) {
                let listed = now.listed(number, result);
                let is_new = earlier.insert(listed.into_iter().sorted().collect_vec());
                let flaw = review.flaw(number, result, &now);
                assert!(!is_new || flaw != Some(Flaw::Duplicate), "{query} at {step}: {number}");
            }
        }
    });
}

#[test]
fn what_was_not_checked_is_reported_as_such() {
    let query = "n=12&limit=1&mistake=no-left-diagonal";
    let review = Settings::from_query(query).review().unwrap().unwrap();
    let mut buggy = search(query);
    let result = buggy.find_map(|event| event.path).unwrap();
    assert_eq!(review.flaw(1, &result, &buggy), Some(Flaw::Unchecked));
    assert!(review.damage().partial);
    // A run that stops at its limit has not come to its best.
    assert!(damage("problem=knapsack&mistake=tight-bound&limit=1").partial);
}
