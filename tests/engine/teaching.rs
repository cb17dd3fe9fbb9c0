use backtrack_viz::parse::Fault;
use backtrack_viz::problems::CATALOG;
use backtrack_viz::scene::EndCondition;
use backtrack_viz::teaching::Verdict;
use backtrack_viz::{Goal, Kind, Settings};
use fastrand::Rng;

use crate::random::{buggy_query, for_random_buggy_runs, for_random_runs};
use crate::{run, search};

/// The first wrong step, and the invalid, duplicate and missing results.
fn damage(query: &str) -> (Option<u64>, [u64; 3]) {
    let review = Settings::from_query(query).review().unwrap().unwrap();
    let damage = review.damage();
    (damage.first_wrong_step, [damage.invalid, damage.duplicate, damage.missing])
}

#[test]
fn buggy_results_are_judged_against_the_correct_run() {
    for (query, expected) in [
        ("permutations&mistake=no-undo", (Some(13), [0, 0, 5])),
        ("permutations&mistake=no-copy", (Some(13), [6, 0, 6])),
        ("permutations&mistake=no-return", (Some(12), [0, 0, 0])),
        ("permutations&mistake=ignore-repeats", (None, [0, 0, 0])),
        ("permutations&items=1,1,2&mistake=ignore-repeats", (Some(5), [0, 0, 3])),
        ("permutations-swap&items=1,1,2&mistake=ignore-repeats", (Some(16), [0, 3, 0])),
        ("permutations-swap&mistake=no-copy", (Some(9), [0, 5, 5])),
        ("combinations&mistake=start-plus-one", (Some(23), [3, 3, 0])),
        ("combinations&mistake=same-start", (Some(4), [4, 0, 0])),
        ("queens&mistake=no-left-diagonal", (Some(5), [5, 0, 0])),
    ] {
        assert_eq!(damage(&format!("problem={query}")), expected, "{query}");
    }
}

#[test]
fn a_mistake_is_seldom_refused_and_only_for_its_length_or_its_form() {
    let faults: Vec<_> =
        (0..300).filter_map(|seed| buggy_query(&mut Rng::with_seed(seed)).err()).collect();
    let is_fair =
        |fault: &Fault| matches!(fault, Fault::LongMistake { .. } | Fault::RuledOut { .. });
    assert!(faults.iter().all(is_fair), "{faults:?}");
    assert!(faults.len() < 50);
}

#[test]
fn every_mistake_can_be_sought() {
    for_random_buggy_runs(300, |query, random| {
        let (mut run, mut stepped) = (run(query), search(query));
        let step = random.u64(1..=run.totals().steps);
        run.seek(Goal::Step(step));
        stepped.nth(step as usize - 1);
        assert_eq!(run.here().state(), stepped.state(), "{query} at {step}");
    });
}

#[test]
fn each_problem_runs_its_mistakes_on_its_default_input() {
    // These need an input that suits them.
    let harmless = ["ignore-repeats", "tight-bound"];
    for entry in CATALOG {
        for mistake in entry.mistakes.iter().filter(|mistake| !harmless.contains(&mistake.name)) {
            let needs = if mistake.name == "no-restore" {
                "&propagate=forward&grid=1..............."
            } else {
                ""
            };
            let query = format!("problem={}&mistake={}{needs}", entry.name, mistake.name);
            let finds_any = search(&query).any(|event| event.path.is_some());
            assert!(damage(&query).0.is_some() || !finds_any, "{query}");
        }
    }
    assert_eq!(damage("n=8&mistake=no-right-diagonal").1, [2021, 0, 0]);
}

#[test]
fn a_mistake_is_refused_where_the_code_has_no_place_for_it() {
    for (query, item) in [
        ("problem=knapsack&bound=remaining&mistake=tight-bound", "bound=remaining"),
        ("problem=tsp&bound=cost&mistake=tight-bound", "bound=cost"),
        ("problem=subsets&form=binary&mistake=start-plus-one", "form=binary"),
        ("mistake=no-restore", "propagate=none"),
    ] {
        let fault = Settings::from_query(query).search().err().map(|it| it.fault);
        assert_eq!(fault, Some(Fault::RuledOut { item: item.into() }), "{query}");
    }
}

#[test]
fn moves_are_the_choose_and_return_events_so_far() {
    let test = |query: &str, _: &mut Rng| {
        let (mut search, mut moves) = (search(query), 0);
        assert_eq!(search.moves(), 0);
        while let Some(kind) = search.advance() {
            moves += u64::from(matches!(kind, Kind::Choose | Kind::Return));
            assert_eq!(search.moves(), moves, "{query} at {}", search.counts().steps);
        }
    };
    for_random_runs(60, test);
    for_random_buggy_runs(60, test);
}

#[test]
fn exactly_one_move_is_right_at_each_turn_and_right_moves_finish_the_run() {
    for_random_runs(60, |query, _| {
        let mut run = run(query);
        run.seek(Goal::Step(run.here().turn()));
        while !run.here().is_finished() && run.here().counts().steps < 400 {
            let state = run.here().state();
            let due = run.here().clone().find(|event| event.kind != Kind::Reject).unwrap();
            let mut steps = Vec::new();
            for position in (0..state.choices.len()).map(Some).chain([None]) {
                match run.here().judge(position).unwrap() {
                    Verdict::Right { step } => {
                        assert_eq!(position.map(|it| state.choices[it].value.clone()), due.choice);
                        steps.push(step);
                    }
                    Verdict::Untried { label } => {
                        let named = state.choices.iter().find(|candidate| candidate.label == label);
                        assert_eq!(named.map(|candidate| &candidate.value), due.choice.as_ref());
                    }
                    Verdict::Rejected { state } => assert!(state.event.unwrap().reason.is_some()),
                    Verdict::Explored => assert!(position.is_some()),
                    Verdict::Unreached => assert!(position.is_some() && due.kind == Kind::Return),
                }
            }
            assert!(steps.len() == 1 && steps[0] >= due.step, "{query}");
            run.seek(Goal::Step(steps[0]));
        }
    });
}

#[test]
fn a_call_keeps_its_own_verdict_when_nothing_is_undone() {
    let mut run = run("problem=permutations&mistake=no-undo");
    run.seek(Goal::Step(13));
    let state = run.here().state();
    assert_eq!((state.path.len(), state.end_holds, state.end), (3, false, EndCondition::all([])));
}

#[test]
fn growth_is_of_the_whole_search_with_a_target_that_grows() {
    let settings = backtrack_viz::Settings::from_query("problem=subset-sum&target=8&limit=1");
    let mut seven = backtrack_viz::Run::new(settings.resized(7).unwrap().search().unwrap());
    // The ways to split 1 to 7 into two halves of 14.
    assert_eq!(seven.totals().solutions, 8);
}

#[test]
fn running_to_a_line_stops_where_that_line_is_highlighted() {
    let mut run = run("problem=subsets&form=binary&items=1,2");
    for mark in ["choose:skip", "undo:skip", "undo", "choose", "return:solution"] {
        let goal = run.next_cue(&[mark.into()]).expect(mark);
        run.seek(goal);
        assert_eq!(run.here().cues()[0].to_string(), mark);
    }
}
