//! The running total of comparisons, against the costs of single steps.

use backtrack_viz::Goal;
use backtrack_viz::scene::Tally;
use fastrand::Rng;

use crate::random::{for_random_buggy_runs, for_random_runs};
use crate::{comparisons, run, search};

/// The total at each step from 0 to `last`, or to the end if that comes first.
fn stepped_totals(query: &str, last: u64) -> Vec<u64> {
    let (mut search, mut totals) = (search(query), vec![0]);
    while search.counts().steps < last && search.advance().is_some() {
        totals.push(totals.last().unwrap() + u64::from(search.state().cost.unwrap_or(0)));
    }
    totals
}

/// Random steps, each followed by the one after it and the one before it.
fn wander(last: usize, random: &mut Rng) -> Vec<usize> {
    let stops = (0..12).map(|_| random.usize(0..=last)).chain([last, 0, 1024, 2048]);
    stops
        .flat_map(|step| [step, step + 1, step.saturating_sub(1)])
        .map(|step| step.min(last))
        .collect()
}

fn agrees_with_stepping(query: &str, random: &mut Rng) {
    let expected = stepped_totals(query, 2_500);
    let mut run = run(query);
    let mut tally = Tally::new(&run);
    for step in wander(expected.len() - 1, random) {
        run.seek(Goal::Step(step as u64));
        assert_eq!(tally.so_far(&mut run), Some(expected[step]), "{query} at {step}");
        if run.here().is_finished() {
            assert_eq!(tally.total(), Some(expected[step]), "{query}");
        }
    }
}

#[test]
fn the_total_so_far_is_the_sum_of_each_steps_cost() {
    for_random_runs(60, agrees_with_stepping);
}

#[test]
fn the_total_so_far_holds_with_a_mistake_on() {
    for_random_buggy_runs(100, agrees_with_stepping);
    for check in ["scan", "map", "sets"] {
        agrees_with_stepping(&format!("n=6&check={check}&mistake=no-undo"), &mut Rng::with_seed(0));
    }
}

#[test]
fn a_late_step_has_its_total_once_the_tally_is_extended() {
    let query = "problem=permutations&items=abcdefg";
    let expected = stepped_totals(query, u64::MAX);
    let mut run = run(query);
    let mut tally = Tally::new(&run);
    run.seek(Goal::Step(30_000));
    assert_eq!(tally.so_far(&mut run), Some(expected[30_000]));
    run.seek(Goal::Step(60_000));
    assert!(!tally.extend(&|| true));
    assert_eq!((tally.so_far(&mut run), tally.total()), (None, None));

    assert!(tally.extend(&|| false));
    assert_eq!(tally.total(), expected.last().copied());
    for step in [60_000].into_iter().chain(wander(expected.len() - 1, &mut Rng::with_seed(1))) {
        run.seek(Goal::Step(step as u64));
        assert_eq!(tally.so_far(&mut run), Some(expected[step]), "at {step}");
    }
}

#[test]
fn scan_and_set_differ_at_the_end_of_a_larger_run() {
    let query = |check| format!("problem=permutations&items=abcdefgh&check={check}");
    let [scan, set] = ["scan", "set"].map(|check| comparisons(&query(check), Goal::END));
    // A set answers each candidate with one look-up.
    assert_eq!(set, run(&query("set")).totals().candidates());
    assert!(scan > 3 * set, "{scan} against {set}");
}
