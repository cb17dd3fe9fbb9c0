use backtrack_viz::parse::Fault;
use backtrack_viz::problems::CATALOG;
use backtrack_viz::teaching::{Review, Verdict, first_difference};
use backtrack_viz::{Goal, Kind, Settings};
use fastrand::Rng;

use crate::{random_query, run, search};

/// The first wrong step, and the invalid, duplicate and missing results.
fn damage(query: &str) -> (Option<u64>, [u64; 3]) {
    let damage = Review::of(&Settings::from_query(query)).unwrap().unwrap().damage;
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
fn every_mistake_can_be_sought_or_is_refused_for_its_length() {
    let mut accepted = 0;
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let query = random_query(&mut random);
        let mistake =
            random.choice(Settings::from_query(&query).entry().unwrap().mistakes).unwrap();
        let query = format!("{query}&mistake={}", mistake.name());
        match Settings::from_query(&query).search() {
            Err(error) => assert!(matches!(error.fault, Fault::LongMistake { .. }), "{error}"),
            Ok(mut stepped) => {
                let mut run = run(&query);
                let step = random.u64(1..=run.totals().steps);
                run.seek(Goal::Step(step));
                stepped.nth(step as usize - 1);
                assert_eq!(run.here().state(), stepped.state(), "{query} at {step}");
                accepted += 1;
            }
        }
    }
    assert!(accepted > 250);
}

#[test]
fn each_problem_runs_its_mistakes_on_its_default_input() {
    for entry in CATALOG {
        for mistake in entry.mistakes.iter().filter(|mistake| mistake.name() != "ignore-repeats") {
            let query = format!("problem={}&mistake={}", entry.name, mistake.name());
            let finds_any = search(&query).any(|event| event.path.is_some());
            assert!(damage(&query).0.is_some() || !finds_any, "{query}");
        }
    }
    assert_eq!(damage("n=8&mistake=no-right-diagonal").1, [2021, 0, 0]);
}

#[test]
fn a_comparison_finds_the_first_result_that_differs() {
    let compare = |query: &str| {
        let (first, mut second) = (Settings::from_query(query), Settings::from_query(query));
        first.rival().unwrap().pairs().iter().for_each(|(name, text)| second.set(name, text));
        let difference = first_difference([first.search().unwrap(), second.search().unwrap()]);
        (
            difference.same,
            difference.next.map(|next| next.map(|it| it.1).unwrap_or_default()),
            difference.partial,
        )
    };
    let swapped = compare("problem=permutations&items=2,3,4&compare=problem=permutations-swap");
    assert_eq!(swapped, (4, ["[4, 2, 3]".into(), "[4, 3, 2]".into()], false));
    assert_eq!(compare("problem=combinations&compare=prune"), (6, Default::default(), false));
    assert_eq!(
        compare("problem=combinations&compare=prune; limit=2"),
        (2, ["[1, 4]".into(), String::new()], false)
    );
    assert!(compare("n=20&compare=check=sets").2);
}

#[test]
fn exactly_one_move_is_right_at_each_turn_and_right_moves_finish_the_run() {
    for seed in 0..60 {
        let query = random_query(&mut Rng::with_seed(seed));
        let mut run = run(&query);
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
                    Verdict::Untried { choice } => assert_eq!(Some(choice), due.choice),
                    Verdict::Rejected { state } => assert!(state.event.unwrap().reason.is_some()),
                    Verdict::Explored => assert!(position.is_some()),
                }
            }
            let equals = state.choices.iter().filter(|it| Some(&it.value) == due.choice.as_ref());
            assert!(steps.len() == equals.count().max(1) && steps[0] >= due.step, "{query}");
            run.seek(Goal::Step(steps[0]));
        }
    }
}

#[test]
fn a_call_keeps_its_own_verdict_when_nothing_is_undone() {
    let mut run = run("problem=permutations&mistake=no-undo");
    run.seek(Goal::Step(13));
    let state = run.here().state();
    assert_eq!((state.path.len(), state.end_holds, state.end.now.as_str()), (3, false, ""));
}

#[test]
fn growth_is_of_the_whole_search_with_a_target_that_grows() {
    let settings = backtrack_viz::Settings::from_query("problem=subset-sum&target=8&limit=1");
    let mut seven = backtrack_viz::Run::new(settings.resized(7).unwrap().search().unwrap());
    // The ways to split 1 to 7 into two halves of 14.
    assert_eq!(seven.totals().solutions, 8);
}
