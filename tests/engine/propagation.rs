//! `propagate`, `order` and `test` change the work, and never the answers.

use backtrack_viz::scene::{Fate, Picture, State};
use backtrack_viz::{Goal, Kind, Search, Settings};
use fastrand::Rng;
use itertools::Itertools;

use crate::{results, run, search};

const AUSTRALIA: &str =
    "problem=coloring&edges=WA, Q, V, NT, NSW, SA, T, WA-NT-Q-NSW-V-SA-WA, SA-NT, SA-Q, SA-NSW";

/// Small boards, and seeded random graphs and grids.
fn puzzles() -> Vec<String> {
    let mut random = Rng::with_seed(16);
    let mut queries = (0..=7).map(|n| format!("n={n}")).collect_vec();
    for _ in 0..40 {
        let pairs = (0..random.u8(3..8)).tuple_combinations().filter(|_| random.bool());
        let edges = pairs.map(|(a, b)| format!("v{a}-v{b}")).join(",");
        queries.push(format!("problem=coloring&edges={edges}&colors={}", random.u8(1..=4)));
        let cell = |_| if random.u8(0..5) == 0 { random.char('1'..='4') } else { '.' };
        queries.push(format!("problem=sudoku&grid={}", (0..16).map(cell).join("")));
    }
    queries.retain(|query| Settings::from_query(query).search().is_ok());
    assert!(queries.len() > 60);
    queries
}

fn state_at(query: &str, step: u64) -> State {
    let mut run = run(query);
    run.seek(Goal::Step(step));
    run.here().state()
}

/// The spot and the value of each domain value that has one of these fates.
fn having(state: &State, fates: &[Fate]) -> Vec<(usize, usize)> {
    let values = state.domains.iter().filter(|it| fates.contains(&it.fate));
    values.map(|it| (it.spot, it.value)).collect()
}

#[test]
fn the_answers_are_those_of_the_plain_search_and_the_calls_no_more() {
    for query in puzzles() {
        let plain = results(&query);
        let mut most_calls = u64::MAX;
        for propagate in ["none", "forward", "arc"] {
            let query = format!("{query}&propagate={propagate}");
            assert_eq!(results(&query), plain, "{query}");
            let calls = run(&query).totals().calls;
            assert!(calls <= most_calls, "{query}");
            most_calls = calls;
            let reordered = results(&format!("{query}&order=fewest"));
            assert_eq!(reordered.into_iter().sorted().collect_vec(), plain, "{query}");
        }
    }
}

#[test]
fn a_late_test_finds_the_same_boards_and_is_counted_exactly() {
    for n in 0..=6 {
        let query = format!("n={n}&test=late");
        assert_eq!(results(&query), results(&format!("n={n}")));
        let mut stepped = search(&query);
        while stepped.advance().is_some() {}
        assert_eq!(run(&query).totals(), Search::counts(&stepped));
    }
    let largest = run("n=13&test=late").totals();
    assert_eq!((largest.calls, largest.solutions), ((13_u64.pow(14) - 1) / 12, 73_712));
    assert!(largest.steps < 1 << 53);
    let refusal = Settings::from_query("n=14&test=late").search().err().unwrap();
    assert!(refusal.to_string().contains("at most 13"), "{refusal}");
}

#[test]
fn four_queens_take_the_calls_that_the_examples_promise() {
    let queries = ["test=late", "", "propagate=forward", "propagate=arc"];
    assert_eq!(queries.map(|query| run(query).totals().calls), [341, 17, 13, 9]);
}

#[test]
fn propagation_takes_the_place_of_the_check_and_the_test() {
    assert!(
        search("n=14&propagate=arc&test=late&check=sets&limit=1")
            .eq(search("n=14&propagate=arc&limit=1"))
    );
}

#[test]
fn a_rejection_names_the_variable_that_would_be_emptied() {
    let first_rejection = |query: String| {
        let mut search = search(&query);
        let event = search.find(|event| event.kind == Kind::Reject).unwrap();
        let reason = event.reason.unwrap();
        assert_eq!(reason.kind(), "emptied");
        (event.step, search.path().iter().join(" "), reason.fact("variable").unwrap())
    };
    assert_eq!(first_rejection("propagate=forward".into()), (4, "0".into(), 2));
    assert_eq!(first_rejection("propagate=arc".into()), (2, String::new(), 3));
    // With WA and Q alike and V different, NSW takes the last colour of SA.
    let australia = first_rejection(format!("{AUSTRALIA}&propagate=forward"));
    assert_eq!(australia.2, 5);
}

#[test]
fn the_fewest_colours_left_go_first_and_ties_go_to_the_first_vertex() {
    for propagate in ["none", "forward", "arc"] {
        let mut search = search(&format!("{AUSTRALIA}&order=fewest&propagate={propagate}"));
        let mut order = Vec::new();
        while search.advance() != Some(Kind::Solution) {
            order.extend(search.state().spot.filter(|_| search.kind() == Some(Kind::Choose)));
        }
        let expected = [0, 3, if propagate == "arc" { 1 } else { 5 }];
        assert_eq!(order[..3], expected, "{propagate}");
    }
}

#[test]
fn an_undo_restores_what_its_choose_struck_out() {
    for query in puzzles().iter().map(|query| format!("{query}&propagate=arc")) {
        let (mut search, mut struck) = (search(&query), Vec::new());
        while let Some(event) = search.next().filter(|event| event.step < 200) {
            let state = search.state();
            match event.kind {
                Kind::Choose => struck.push(having(&state, &[Fate::Struck])),
                Kind::Undo => assert_eq!(struck.pop(), Some(having(&state, &[Fate::Restored]))),
                Kind::Recurse => {
                    let spots = state.choices.iter().filter_map(|it| it.spot).collect_vec();
                    let mut left = having(&state, &[Fate::Left]);
                    left.retain(|(spot, _)| spots.contains(spot));
                    assert_eq!(left.len(), spots.len(), "{query}");
                }
                _ => {}
            }
        }
    }
    let squares = having(&state_at("propagate=forward", 2), &[Fate::Struck]);
    assert_eq!(squares, [(4, 0), (5, 1), (8, 0), (10, 2), (12, 0), (15, 3)]);
}

#[test]
fn the_first_wrong_step_is_where_other_values_are_left() {
    for (mistake, step) in [("no-restore", 9), ("no-left-diagonal", 2)] {
        let review = Settings::from_query(&format!("propagate=forward&mistake={mistake}")).review();
        assert_eq!(review.unwrap().unwrap().damage().first_wrong_step, Some(step), "{mistake}");
    }
}

#[test]
fn values_that_are_never_restored_lose_answers_and_can_still_be_sought() {
    let review = Settings::from_query("propagate=forward&mistake=no-restore").review();
    assert_eq!(review.unwrap().unwrap().damage().missing, 2);
    for query in puzzles() {
        let query = format!("{query}&propagate=forward&mistake=no-restore");
        let (mut stepped, mut run) = (search(&query), run(&query));
        run.totals();
        while stepped.advance().is_some() {
            let sought = run.peek(&Goal::Step(Search::counts(&stepped).steps));
            assert_eq!(sought.state(), stepped.state(), "{query}");
        }
    }
}

#[test]
fn australia_is_drawn_as_on_the_map_in_any_order() {
    for query in [AUSTRALIA, "problem=coloring&edges=V-NSW-Q-NT-WA-SA"] {
        let Picture::Graph(map) = state_at(query, 0).picture else { panic!("no graph") };
        let north_to_south = map.vertices.iter().sorted_by(|a, b| a.y.total_cmp(&b.y));
        assert_eq!(north_to_south.take(6).map(|it| &it.label).join(" "), "NT Q WA SA NSW V");
        for (a, b) in map.vertices.iter().tuple_combinations() {
            assert!((a.x - b.x).hypot(a.y - b.y) >= 1.0);
        }
    }
}
