//! Values that stored links depend on.

use backtrack_viz::{Event, Goal, Totals, Value};
use serde_json::json;

use crate::{comparisons, results, run, search};

/// `kind@depth choice`.
fn notation(event: &Event) -> String {
    let detail = event.choice.clone().or(event.path.clone().map(Value::from));
    let detail = detail.map(|value| format!(" {value}")).unwrap_or_default();
    format!("{:?}@{}{detail}", event.kind, event.depth).to_lowercase()
}

#[test]
fn runs_match_their_totals_results_and_events() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("expected.json")).unwrap();
    for case in cases {
        let query = case["query"].as_str().unwrap();
        let Totals { steps, calls, rejects, solutions } = run(query).totals();
        assert_eq!(json!([steps, calls, rejects, solutions]), case["totals"], "{query}");
        assert_eq!(search(query).count() as u64, steps, "{query}");
        if let Some(expected) = case.get("results") {
            let found: Vec<_> = search(query).filter_map(|event| event.path).collect();
            assert_eq!(&json!(found), expected, "{query}");
        }
        if let Some(expected) = case.get("events") {
            let events: Vec<_> = search(query).map(|event| notation(&event)).collect();
            assert_eq!(events.join("; "), *expected, "{query}");
        }
    }
}

#[test]
fn queens_have_their_known_solution_counts_under_every_check() {
    for check in ["scan", "map", "sets"] {
        let counts: Vec<_> =
            (1..=10).map(|n| results(&format!("n={n}&check={check}")).len()).collect();
        assert_eq!(counts, [1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
    }
}

#[test]
fn huge_runs_are_counted_exactly() {
    assert_eq!(run("n=14").totals().steps, 460_342_652);
    assert_eq!(run("n=12").totals().candidates(), 10_103_868);
    assert_eq!(run("problem=permutations&items=abcdefghijkl").totals().steps, 14_261_902_574);
    assert_eq!(
        run("problem=permutations&items=abcdefghijklmnop").totals().steps,
        766_764_903_191_122
    );
    assert_eq!(run("problem=permutations-swap&items=mississippi").totals().solutions, 34_650);
    assert_eq!(run("problem=combinations&n=40&k=20&prune").totals().solutions, 137_846_528_820);
}

#[test]
fn each_check_shows_its_own_memory_and_cost() {
    let at_step_six = |check: &str| {
        let query = format!("n=4&check={check}");
        let mut search = search(&query);
        search.nth(5);
        let state = search.state();
        let memory: Vec<_> =
            state.memory.iter().map(|it| format!("{}={}", it.name, it.value)).collect();
        (memory.join(" "), state.cost, comparisons(&query, Goal::Step(6)))
    };
    // Queens in columns 0 and 2, after the rejection of columns 0 and 1 in row 1.
    assert_eq!(at_step_six("scan"), (String::new(), Some(3), 6));
    assert_eq!(at_step_six("map"), ("queens=[0→0,1→2]".into(), Some(3), 6));
    assert_eq!(at_step_six("sets"), ("cols=[0,2] left=[-1,0] right=[0,3]".into(), Some(3), 9));

    let total = |query| comparisons(query, Goal::END);
    assert_eq!(total("problem=permutations&items=abc&check=set"), 30);
    assert_eq!(total("problem=permutations&items=abc&check=scan"), 39);
    // Four candidates are looked up. Twice the second is free, and is compared with the first,
    // which is then looked up too.
    assert_eq!(total("problem=permutations&items=1,1&check=set"), 4 + 2 * 2);
    assert!(total("n=8&check=sets") * 2 < total("n=8&check=scan"));
}

#[test]
fn a_rejected_queen_names_a_real_attacker() {
    for check in ["scan", "map", "sets"] {
        let mut search = search(&format!("n=7&check={check}"));
        while let Some(event) = search.next() {
            let (Some(reason), Some(Value::Whole(col))) = (event.reason, event.choice) else {
                continue;
            };
            let (row, column) = (reason.fact("row").unwrap(), reason.fact("column").unwrap());
            assert_eq!(search.path()[row], column.into());
            let distance = (event.depth - row) as i64;
            let offset = match reason.kind() {
                "left-diagonal" => -distance,
                "right-diagonal" => distance,
                _ => 0,
            };
            assert_eq!(column as i64, col + offset);
        }
    }
}
