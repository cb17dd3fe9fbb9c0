//! Exercises: their cases, and the shapes in which an answer is understood.

use backtrack_viz::{Settings, Value};
use backtrack_viz_programs::grading::{Counterexample, Grader};
use itertools::Itertools;
use serde_json::{Value as Json, json};

/// The engine's own results for each case.
fn results(grader: &Grader, switches: &str) -> Vec<Vec<(Vec<Value>, Option<i64>)>> {
    let spec = grader.spec();
    let solve = |case: &Vec<Value>| {
        let mut settings = Settings::from_query(&format!("problem={}&{switches}", spec.problem));
        for (name, value) in spec.parameters.iter().zip(case) {
            let edge = |it: &Json| match it.get(2) {
                Some(distance) => format!("{}-{}:{distance}", it[0], it[1]),
                None => format!("{}-{}", it[0], it[1]),
            };
            let text = match json!(value) {
                Json::Array(edges) if *name == "edges" => edges.iter().map(edge).join(", "),
                other => other.to_string(),
            };
            settings.set(name, &text);
        }
        settings.search().unwrap().filter_map(|it| Some((it.path?, it.value))).collect()
    };
    spec.cases.iter().map(solve).collect()
}

fn fault(exercise: &str, answers: &[Json]) -> (usize, Option<Counterexample>) {
    let answers = answers.iter().map(|answer| json!([answer, null]).to_string()).collect_vec();
    let ruling = Grader::new(exercise).unwrap().judge(&answers);
    (ruling.passed, ruling.counterexample)
}

#[test]
fn the_engines_answers_pass_backwards_and_fail_with_one_dropped() {
    for problem in Grader::problems() {
        let grader = Grader::new(problem).unwrap();
        let answer = |found: &[(Vec<Value>, Option<i64>)]| match (problem, found.last()) {
            ("sudoku", Some((cells, _))) => json!(cells.chunks(9).collect_vec()),
            (_, Some((_, Some(best)))) => json!(best),
            _ => json!(found.iter().rev().map(|it| &it.0).collect_vec()),
        };
        let all = results(&grader, "");
        assert!(all.len() >= 7, "{problem}");
        let right = all.iter().map(|it| answer(it)).collect_vec();
        assert_eq!(fault(problem, &right), (all.len(), None), "{problem}");

        let last = all.iter().rposition(|it| !it.is_empty()).unwrap();
        let mut wrong = right;
        wrong[last] = answer(&all[last][..all[last].len() - 1]);
        assert_eq!(fault(problem, &wrong).0, last, "{problem}");
    }
}

#[test]
fn cases_keep_the_switches_and_repeat_items_only_if_asked() {
    let repeats = |exercise| {
        let has =
            |case: &Vec<Value>| matches!(&case[0], Value::List(it) if !it.iter().all_unique());
        Grader::new(exercise).unwrap().spec().cases.iter().any(has)
    };
    assert!(!repeats("permutations") && !repeats("Subset Sum") && !repeats("subsets"));
    assert!(repeats("problem=permutations;items=1,1,2") && repeats("subset-sum；items=2,2"));

    let reuse = "problem=subset-sum;reuse";
    let counts = results(&Grader::new(reuse).unwrap(), "reuse");
    let counts = counts.iter().map(|it| json!(it.len())).collect_vec();
    assert_eq!(fault(reuse, &counts).1, None);
    assert!(fault("subset-sum", &counts).1.is_some());
}

#[test]
fn queens_may_be_boards_pairs_or_columns_from_one() {
    let none = json!([]);
    for [one, four] in [
        [
            json!([["Q"]]),
            json!([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]),
        ],
        [json!([[1]]), json!([[2, 4, 1, 3], [3, 1, 4, 2]])],
        [json!([[[0, 0]]]), json!([[[0, 1], [1, 3], [2, 0], [3, 2]], [2, 0, 3, 1]])],
        [json!(true), json!(2)],
    ] {
        assert_eq!(fault("queens", &[one, none.clone(), Json::Null, four]), (4, None));
    }
    // Counting from 1 has to hold for every case.
    let mixed = [json!([[0]]), none.clone(), none, json!([[2, 4, 1, 3], [3, 1, 4, 2]])];
    assert_eq!(fault("queens", &mixed).0, 3);
}

#[test]
fn a_wrong_answer_is_sorted_into_missing_extra_and_repeated() {
    let (passed, wrong) = fault("combinations", &[json!([[1]]), json!([[1], [3], [1], [1]])]);
    let Counterexample { missing, extra, duplicates, .. } = wrong.unwrap();
    assert_eq!((passed, json!([missing, extra, duplicates])), (1, json!([[[2]], [[3]], [[1]]])));
}

#[test]
fn a_yes_is_no_answer_where_there_always_is_one() {
    assert_eq!(fault("permutations", &[json!(true)]).0, 0);
    assert_eq!(fault("sudoku", &[json!(true)]).0, 0);
}

#[test]
fn an_unknown_exercise_is_refused_by_name() {
    for exercise in ["chess", "knight", "problem=python"] {
        assert_eq!(Grader::new(exercise).err().unwrap().setting, "exercise");
    }
}
