//! Repeated subproblems, and the earlier items that a loop leaves out.

use std::collections::HashMap;

use backtrack_viz::scene::{AnySearch, Subproblems};
use backtrack_viz::tree::{CutDisplay, Folds, Future, Mark, Request, Tree, Window};
use backtrack_viz::{Goal, Kind};
use itertools::Itertools;

use crate::random::for_random_runs;
use crate::run;

/// The events of the call that has just been chosen. Whether a complete path is recorded depends on
/// the best so far, so a problem with scores is compared without its solutions.
fn subtree(chosen: &AnySearch) -> Vec<String> {
    let depth = chosen.depth() + 1;
    let events = chosen.clone().limit(u64::MAX).take_while(|event| event.depth >= depth);
    let events = events.filter(|event| event.value.is_none());
    events
        .map(|event| format!("{:?} {:?} {}", event.kind, event.choice, event.depth - depth))
        .collect()
}

#[test]
fn calls_with_the_same_subproblem_have_the_same_subtree() {
    for_random_runs(250, |query, _| {
        let mut whole = run(&format!("{query}&limit="));
        let Some(all) = Subproblems::of(&mut whole).filter(|_| whole.totals().steps < 20_000)
        else {
            return;
        };
        let (mut walk, mut subtrees) = (whole.start().clone(), HashMap::new());
        while let Some(kind) = walk.advance() {
            let Some(call) = all.occurrence(&walk).filter(|_| kind == Kind::Choose) else {
                continue;
            };
            assert_eq!(subtrees.contains_key(&call.number), call.first_step.is_some(), "{query}");
            assert_eq!(
                *subtrees.entry(call.number).or_insert_with(|| subtree(&walk)),
                subtree(&walk),
                "{query}"
            );
        }
    });
}

fn calls_and_subproblems(query: &str) -> Option<(u64, usize)> {
    let mut run = run(query);
    let different = Subproblems::of(&mut run)?.count_at(u64::MAX);
    Some((run.totals().calls, different))
}

#[test]
fn the_counts_are_those_of_a_memo() {
    assert_eq!(calls_and_subproblems("problem=parentheses&n=4"), Some((64, 15)));
    assert_eq!(calls_and_subproblems("problem=parentheses&n=2"), Some((8, 6)));
    assert_eq!(calls_and_subproblems("problem=parentheses&n=20").unwrap().1, 21 * 22 / 2);
    assert_eq!(calls_and_subproblems("problem=palindromes&text=aaaaaa"), Some((64, 7)));
    // These have equal totals below them, but other items.
    assert_eq!(calls_and_subproblems("problem=permutations&items=abcd"), Some((65, 16)));
    assert_eq!(
        calls_and_subproblems("problem=knapsack&weights=1,1,1&values=1,2,3&capacity=3&bound=none"),
        Some((15, 10))
    );
    let (calls, different) = calls_and_subproblems("n=5").unwrap();
    assert!(different as u64 * 10 > calls * 8, "{different} of {calls}");
}

#[test]
fn a_long_run_and_a_buggy_one_are_not_counted() {
    assert_eq!(calls_and_subproblems("n=12"), None);
    assert_eq!(calls_and_subproblems("problem=parentheses&mistake=no-undo"), None);
}

fn marks(query: &str, cuts: CutDisplay, subproblems: bool) -> Vec<Mark> {
    let request = Request {
        width: 3000.0,
        height: 2000.0,
        least_scale: 0.85,
        overflow: 1.0,
        detail: None,
        direction: None,
        cuts,
        subproblems,
        folds: Folds::Auto,
        future: Future::Hidden,
    };
    let (mut run, mut tree) = (run(query), Tree::default());
    run.seek(Goal::END);
    tree.update(&mut run, &request);
    tree.marks(Window {
        bounds: [f32::MIN, f32::MIN, f32::MAX, f32::MAX],
        grain: 0.0,
        pointed: None,
    })
}

#[test]
fn a_tree_with_its_repeats_folded_still_accounts_for_every_call() {
    for query in [
        "problem=parentheses&n=7",
        "problem=parentheses&n=5&limit=20",
        "problem=knapsack&weights=1,1,1,2&values=1,2,3,4&capacity=3&bound=none",
    ] {
        let marks = marks(query, CutDisplay::None, true);
        let calls = marks.iter().filter(|mark| mark.cut.is_none()).collect_vec();
        let firsts = calls
            .iter()
            .filter(|mark| mark.shared.as_ref().is_none_or(|shared| shared.first_step.is_none()));
        let (total, different) = calls_and_subproblems(query).unwrap();
        assert_eq!(firsts.count(), different, "{query}");
        let hidden = |mark: &&Mark| mark.fold.as_ref().map_or(1, |fold| fold.totals.calls);
        assert!(
            query.contains("limit") || calls.iter().map(hidden).sum::<u64>() == total,
            "{query}"
        );
    }
}

#[test]
fn each_earlier_item_names_the_path_that_it_would_repeat() {
    let earlier = |query, cuts| {
        let marks =
            marks(query, cuts, false).into_iter().filter_map(|mark| Some((mark.label, mark.cut?)));
        marks
            .filter(|(_, cut)| cut.reason == "earlier")
            .map(|(label, cut)| format!("{label} {}", cut.note))
            .collect_vec()
    };
    let combinations = "problem=combinations&n=3&k=2";
    assert_eq!(earlier(combinations, CutDisplay::All), ["1 = [1 2]", "1 = [1 3]", "2 = [2 3]"]);
    assert!(earlier(combinations, CutDisplay::Instructive).is_empty());
    assert_eq!(
        earlier("problem=subsets&items=4,4,5", CutDisplay::All),
        ["4′ = [4 4′ 5]", "4 = [4 5]"]
    );
    assert_eq!(
        earlier("problem=subset-sum&items=4,5&target=9&reuse", CutDisplay::All),
        ["4 = [4 5]"]
    );
}
