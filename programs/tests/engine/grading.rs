//! Exercises: their cases, and the shapes in which an answer is understood.

use backtrack_viz::{Settings, Value};
use backtrack_viz_programs::grading::{
    BadCases, CaseFault, Counterexample, Grader, Judgement, Outcome,
};
use itertools::Itertools;
use serde_json::{Value as Json, json};

/// The engine's own results for each case.
fn results(grader: &Grader, switches: &str) -> Vec<Vec<(Vec<Value>, Option<i64>)>> {
    let spec = grader.spec();
    let solve = |case: Vec<Json>| {
        let query = format!("problem={}&{switches}", spec.problem.unwrap());
        let mut settings = Settings::from_query(&query);
        for (name, value) in spec.conventions[0].cases[0].names.iter().zip(case) {
            let edge = |it: &Json| match it.get(2) {
                Some(distance) => format!("{}-{}:{distance}", it[0], it[1]),
                None => format!("{}-{}", it[0], it[1]),
            };
            let text = match value {
                Json::Array(edges) if *name == "edges" => edges.iter().map(edge).join(", "),
                other => other.to_string(),
            };
            settings.set(name, &text);
        }
        settings
            .search()
            .unwrap()
            .filter_map(|it| {
                Some((it.path?, it.value.and_then(|best| best.to_string().parse().ok())))
            })
            .collect()
    };
    arguments(grader).into_iter().map(solve).collect()
}

fn arguments(grader: &Grader) -> Vec<Vec<Json>> {
    let cases = &grader.spec().conventions[0].cases;
    cases.iter().map(|it| serde_json::from_str(&it.arguments).unwrap()).collect()
}

fn returning(answer: &Json) -> Outcome {
    Outcome { values: Some(json!([answer, null]).to_string()), ..Outcome::default() }
}

fn printing(text: &str) -> Outcome {
    Outcome { printed: text.into(), ..Outcome::default() }
}

fn stated_input(grader: &Grader) -> usize {
    grader.spec().conventions.iter().position(|it| it.reads_input).unwrap()
}

fn judge_prints(grader: &Grader, outputs: &[&str]) -> Judgement {
    grader.judge(stated_input(grader), &outputs.iter().map(|it| printing(it)).collect_vec())
}

fn fault(exercise: &str, answers: &[Json]) -> (usize, Option<Counterexample>) {
    let answers = answers.iter().map(returning).collect_vec();
    let ruling = Grader::new(exercise).unwrap().judge(0, &answers);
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
        let has = |case: &Vec<Json>| !case[0].as_array().unwrap().iter().all_unique();
        arguments(&Grader::new(exercise).unwrap()).iter().any(has)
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
fn a_numeral_will_do_for_a_number() {
    assert_eq!(fault("combinations", &[json!([["1"]]), json!([["2"], ["1"]])]), (2, None));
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

#[test]
fn the_answers_that_a_statement_shows_pass_as_printed_and_as_returned() {
    for problem in Grader::problems() {
        let grader = Grader::new(problem).unwrap();
        for (index, convention) in grader.spec().conventions.iter().enumerate() {
            let outcome = |case| match (grader.expected(index, case), convention.reads_input) {
                (text, true) => printing(&format!("{text}\n")),
                (json, false) => returning(&serde_json::from_str(&json).unwrap()),
            };
            let outcomes = (0..convention.cases.len()).map(outcome).collect_vec();
            let Judgement { passed, counterexample, .. } = grader.judge(index, &outcomes);
            assert_eq!((passed, counterexample), (outcomes.len(), None), "{problem} {index}");
        }
    }
}

#[test]
fn input_has_the_arguments_in_order_with_a_length_before_each_list() {
    for (problem, case, input) in [
        ("queens", 3, "4\n"),
        ("combinations", 1, "2 1\n"),
        ("subset-sum", 4, "2\n3 1\n1\n"),
        ("knapsack", 0, "1\n2\n1\n3\n2\n"),
        ("palindromes", 3, "aab\n"),
        ("coloring", 0, "1\n0 1\n1\n"),
        ("word-search", 3, "1 2\nA B\nAB\n"),
    ] {
        let grader = Grader::new(problem).unwrap();
        assert_eq!(grader.spec().conventions[stated_input(&grader)].cases[case].input, input);
    }
}

#[test]
fn output_may_have_any_usual_layout_but_only_one() {
    let grader = Grader::new("queens").unwrap();
    for outputs in [
        ["1", "0", "0", "2"],
        ["0", "", "", "2 0 3 1\n1 3 0 2\n"],
        ["[1]", "", "", "[2, 4, 1, 3]\n(3, 1, 4, 2)"],
        ["[[0]]", "[]", "[]", "[\n [ 1, 3, 0, 2 ],\n [ 2, 0, 3, 1 ]\n]"],
        ["Q", "", "", ".Q..\n...Q\nQ...\n..Q.\n\n. . Q .\nQ . . .\n. . . Q\n. Q . ."],
        ["1\n1", "0", "0", "2 4 1 3\n3 1 4 2\n2"],
        ["1\n0", "0", "0", "2\n1 3 0 2\n2 0 3 1"],
        ["YES", "No", "False", "true"],
    ] {
        assert_eq!(judge_prints(&grader, &outputs).passed, 4, "{outputs:?}");
    }
    assert_eq!(judge_prints(&grader, &["1", "0", "0", "2 4 1 3\n3 1 4 2"]).passed, 3);
    assert_eq!(judge_prints(&grader, &["1\n1", "0", "0", "2 4 1 3\n3 1 4 2\n3"]).passed, 3);
}

#[test]
fn only_a_program_that_fits_may_be_called_wrong() {
    let queens = Grader::new("queens").unwrap();
    let fits = |outputs: &[&str]| judge_prints(&queens, outputs).fits;
    assert!(fits(&["1", "0", "0", "3"]) && fits(&["0", "", "", "1 3 0 2"]));
    assert!(!fits(&["Enter n: 1"]) && !fits(&["1", "No solution"]));
    assert!(!fits(&["0", "", "", "Solution: 1 3 0 2\nSolution: 2 0 3 1"]));
    let sums = json!([{ "input": "2", "output": "1+1" }, { "input": "3", "output": "1+1+1\n1+2" }]);
    let sums = Grader::from_cases(&sums.to_string()).unwrap();
    assert!(judge_prints(&sums, &["", "1+2"]).fits && !judge_prints(&sums, &["1 1", "1 2"]).fits);
    // A function that is written for a matrix may get the first cases right by chance.
    let answers = [false, true, false].map(|it| returning(&json!(it)));
    let judgement = Grader::new("coloring").unwrap().judge(0, &answers);
    assert_eq!((judgement.passed, judgement.fits), (2, false));
}

#[test]
fn written_output_is_compared_by_tokens_in_the_order_that_is_asked_for() {
    let passes = |order: &str, printed: &str| {
        let cases = json!([{ "input": "2", "output": "0 01\n1 2\n1 2", "order": order }]);
        judge_prints(&Grader::from_cases(&cases.to_string()).unwrap(), &[printed]).passed == 1
    };
    for (printed, expected) in [
        ("  0   01 \r\n\n1 2 1 2", [true, true, true]),
        ("1 2\n0 01\n1 2\n", [false, true, true]),
        ("2 1\n01 0\n1 2\n", [false, false, true]),
        ("0 1\n1 2\n1 2", [false; 3]),
        ("0 01\n1 2", [false; 3]),
        ("0 01\n1 2\n1 2\n1 2", [false; 3]),
    ] {
        assert_eq!(["fixed", "any", "sets"].map(|it| passes(it, printed)), expected, "{printed}");
    }
}

#[test]
fn written_calls_are_read_in_any_notation_and_run_smallest_first() {
    let cases = json!([
        { "call": "Solution().f(['a', \"it's\"], (1, True,), {2, 3})", "output": "(['a'], None)" },
        { "call": "n = 10", "output": 7 },
        { "call": "s = 'a=b, c'; k = -2", "output": "a=b" },
        { "call": "9", "output": "True" },
    ]);
    let grader = Grader::from_cases(&cases.to_string()).unwrap();
    let given = json!([[9], [10], ["a=b, c", -2], [["a", "it's"], [1, true], [2, 3]]]);
    assert_eq!(json!(arguments(&grader)), given);
    assert_eq!(grader.spec().conventions[0].cases[2].names, ["s", "k"]);
    let answers = [json!(true), json!(7.0), json!("a=b"), json!([null, ["a"]])];
    assert_eq!(grader.judge(0, &answers.each_ref().map(returning)).passed, 4);
    let some = [(1, returning(&json!(8))), (0, returning(&json!(true)))];
    assert_eq!(grader.marks(0, &some), [false, true]);
}

#[test]
fn bad_cases_are_refused_by_position() {
    for (json, position, fault) in [
        ("[", 0, CaseFault::List),
        ("[]", 0, CaseFault::List),
        (r#"[{"input": "", "output": ""}, {"input": "1"}]"#, 2, CaseFault::Members),
        (r#"[{"input": "1", "call": "1", "output": "1"}]"#, 1, CaseFault::Members),
        (r#"[{"input": "1", "output": "1", "ordered": true}]"#, 1, CaseFault::Members),
        (r#"[{"call": "n = range(3)", "output": "1"}]"#, 1, CaseFault::Call),
    ] {
        assert_eq!(Grader::from_cases(json).err(), Some(BadCases { position, fault }));
    }
}

#[test]
fn a_returned_value_is_converted_to_the_answers_type_as_a_judge_does() {
    let passes = |output: Json, returned: Json| {
        let cases = json!([{ "call": "n = 1", "output": output }]).to_string();
        Grader::from_cases(&cases).unwrap().judge(0, &[returning(&returned)]).passed == 1
    };
    assert!(passes(json!([[1, -2]]), json!([["1", "-2"]])) && passes(json!(true), json!(1)));
    assert!(passes(json!(false), Json::Null) && !passes(json!(true), Json::Null));
    assert!(!passes(json!(["01"]), json!(["1"])) && !passes(json!(true), json!(2)));
}
