//! The experiment, with a stand-in for the sandbox: an edit passes if it gives the intended source.

use backtrack_viz_programs::experiment::Language::{self, Cpp, JavaScript, Python};
use backtrack_viz_programs::experiment::TrialOutcome::{self, Failed, Passed, Unfinished};
use backtrack_viz_programs::experiment::{Baseline, Experiment, Remedy, Repair, Step, Trial};

/// The same search, line for line, so that one bug can be put into each.
const ORDERS: [(Language, &str); 3] = [
    (
        Python,
        "def orders(a):
    a.sort()
    out, path, used = [], [], [False] * len(a)
    def go(depth):
        if depth == len(a):  # it's a result
            out.append(path.copy())
            return
        for i in range(0, len(a)):
            if used[i]: continue
            if i > 0 and a[i] == a[i - 1] and not used[i - 1]: continue
            used[i] = True
            path.append(a[i])
            go(depth + 1)
            path.pop()
            used[i] = False
    go(0)
    return out",
    ),
    (
        JavaScript,
        "const orders = (a) => {
  a.sort((a, b) => a - b)
  const out = [], path = [], used = []
  function go(depth) {
    if (depth == a.length) { // it's a result
      out.push([...path])
      return }
    for (let i = 0; i < a.length; i++) {
      if (used[i]) continue
      if (i > 0 && a[i] == a[i - 1] && !used[i - 1]) continue
      used[i] = true
      path.push(a[i])
      go(depth + 1)
      path.pop()
      used[i] = false } }
  go(0)
  return out }",
    ),
    (
        Cpp,
        "vector<vector<int>> orders(vector<int> a) {
  std::sort(a.begin(), a.end());
  vector<vector<int>> out; vector<int> path; vector<bool> used(a.size());
  function<void(int)> go = [&](int depth) -> void {
    if (depth == a.size()) { /* it's a result */
      out.push_back(path);
      return; }
    for (int i = 0; i < a.size(); i++) {
      if (used[i]) continue;
      if (i > 0 && a[i] == a[i - 1] && !used[i - 1]) continue;
      used[i] = true;
      path.push_back(a[i]);
      go(depth + 1);
      path.pop_back();
      used[i] = false; } };
  go(0);
  return out; }",
    ),
];

fn baseline(outcome: TrialOutcome, lines: impl IntoIterator<Item = u32>) -> Baseline {
    Baseline { outcome, lines: lines.into_iter().collect(), work: 10 }
}

fn on_one_case(language: Language, source: &str) -> Experiment {
    Experiment::new(language, source, &[baseline(Failed, 1..200)], 0)
}

/// Drives an experiment to its end, and gives the edits that it asks to have confirmed.
fn survivors(
    mut experiment: Experiment,
    mut run: impl FnMut(&Trial) -> TrialOutcome,
) -> Vec<Repair> {
    let mut repairs = Vec::new();
    loop {
        match experiment.step() {
            Step::Run { trials, .. } => {
                experiment.report(&Vec::from_iter(trials.iter().map(&mut run)))
            }
            Step::Confirm(repair) => repairs.push(repair),
            Step::Done => break,
        }
    }
    assert_eq!(experiment.tried(), experiment.total());
    repairs
}

fn all_edits(language: Language, source: &str) -> Vec<Repair> {
    survivors(on_one_case(language, source), |_| Passed)
}

fn squeezed(source: &str) -> String {
    source.replace([' ', '\n', ';'], "")
}

#[test]
fn each_kind_of_bug_has_its_repair_in_every_language() {
    // A line, the spellings of what to find in it, what to put there, and how the repair is named.
    let bugs: [(usize, &[&str], &str, u32, Remedy); 11] = [
        (13, &["depth + 1"], "depth", 13, Remedy::Change),
        (13, &["depth + 1"], "i + 1", 13, Remedy::Change),
        (10, &["i > 0"], "i >= 0", 10, Remedy::Change),
        (8, &["0"], "1", 8, Remedy::Change),
        (12, &["a[i]"], "i", 12, Remedy::Change),
        (10, &[" and not used[i - 1]", " && !used[i - 1]"], "", 10, Remedy::Change),
        (14, &["path.pop()", "path.pop_back();"], "", 12, Remedy::Undo),
        (15, &["used[i] = False", "used[i] = false;", "used[i] = false"], "", 11, Remedy::Undo),
        (7, &["return;", "return"], "", 6, Remedy::AddAfter),
        (
            9,
            &["if used[i]: continue", "if (used[i]) continue;", "if (used[i]) continue"],
            "",
            10,
            Remedy::AddBefore,
        ),
        (
            2,
            &["a.sort()", "a.sort((a, b) => a - b)", "std::sort(a.begin(), a.end());"],
            "",
            3,
            Remedy::Sort,
        ),
    ];
    for (language, right) in ORDERS {
        for (line, spellings, wrong, named, remedy) in bugs {
            let mut lines: Vec<String> = right.lines().map(String::from).collect();
            let found = spellings.iter().find(|it| lines[line - 1].contains(**it)).unwrap();
            lines[line - 1] = lines[line - 1].replacen(found, wrong, 1);
            // An undo may come before or after the other one.
            let sorted = |source: &str| {
                let mut lines =
                    Vec::from_iter(source.lines().map(|it| squeezed(it).replace('}', "")));
                lines.retain(|it| !it.is_empty());
                lines.sort();
                lines.concat()
            };
            let repairs = all_edits(language, &lines.join("\n"));
            let is_right = |it: &&Repair| {
                squeezed(&it.source) == squeezed(right)
                    || remedy == Remedy::Undo && sorted(&it.source) == sorted(right)
            };
            let repair = repairs.iter().find(is_right).map(|it| (it.line, it.remedy));
            assert_eq!(repair, Some((named, remedy)), "{language:?}: {found}");
        }
    }
}

#[test]
fn a_repair_shows_only_the_lines_that_it_changes() {
    let repairs = all_edits(Python, "def f(path, out):\n    if path:\n        out.append(path)\n");
    let copy = repairs.iter().find(|it| it.source.contains("append(path.copy())")).unwrap();
    assert_eq!(
        (&copy.removed[..], &copy.added[..]),
        (&["out.append(path)".into()][..], &["out.append(path.copy())".into()][..])
    );
}

#[test]
fn lines_that_only_failing_cases_run_come_first_and_others_not_at_all() {
    let source = "def f(n):\n  if n < 1: g(n)\n  if n < 2: g(n)\n  if n < 3: g(n)";
    let baselines = [baseline(Passed, [1, 2]), baseline(Failed, [1, 2, 3])];
    let repairs = survivors(Experiment::new(Python, source, &baselines, 1), |_| Passed);
    assert_eq!(repairs[0].line, 3);
    assert!(repairs.iter().all(|it| it.source.contains("if n < 3: g(n)")));
}

#[test]
fn the_failing_case_is_tried_first_and_an_edit_has_to_pass_all() {
    let baselines = [baseline(Passed, [1]), baseline(Failed, [1]), baseline(Passed, [1])];
    let mut cases = std::collections::BTreeMap::<usize, Vec<usize>>::new();
    let repairs = survivors(Experiment::new(Python, "x = a < b", &baselines, 1), |trial| {
        cases.entry(trial.edit).or_default().push(trial.case);
        if trial.case < 2 || trial.source.as_deref() == Some("x = a > b") { Passed } else { Failed }
    });
    assert_eq!(Vec::from_iter(repairs.iter().map(|it| &it.source)), ["x = a > b"]);
    assert!(cases.values().all(|it| it[0] == 1));
    // Once case 2 has ruled edits out, the others meet it next.
    assert_eq!(cases.values().last().unwrap(), &[1, 2]);
}

#[test]
fn an_edit_that_runs_out_of_fuel_gets_more_once() {
    let needs = |fuel| move |trial: &Trial| if trial.fuel < fuel { Unfinished } else { Passed };
    assert!(!survivors(on_one_case(Python, "x = a < b"), needs(50_000)).is_empty());
    assert!(survivors(on_one_case(Python, "x = a < b"), needs(u32::MAX)).is_empty());
}

#[test]
fn a_switched_program_is_the_original_once_its_variants_are_left_out() {
    let (_, source) = ORDERS[2];
    let Step::Run { switched: Some(switched), trials } = on_one_case(Cpp, source).step() else {
        panic!()
    };
    assert!(
        trials
            .iter()
            .all(|it| it.source.is_none() && switched.contains(&format!("_bv_edit=={}", it.edit)))
    );
    let rest: String = switched.lines().filter(|it| !it.starts_with("/*variant*/")).collect();
    let added = [
        "bool _bv_done=false;",
        "if(!_bv_done)",
        "_bv::tick();",
        "_bv::Depth _bv_depth;",
        "(bool)",
        "(void)",
    ];
    let bare = |text: &str| {
        squeezed(&added.iter().fold(text.into(), |text: String, it| text.replace(it, "")))
            .replace(['(', ')', '{', '}'], "")
    };
    assert_eq!(bare(&rest), bare(source));
    assert_eq!(rest.matches(['(', '{']).count(), rest.matches([')', '}']).count());
}

/// A panic in wasm would take the page's engine down with it.
#[test]
fn no_text_makes_it_panic() {
    let mut random = fastrand::Rng::with_seed(28);
    let corpora = [
        (Python, include_str!("../browser/python.txt")),
        (JavaScript, include_str!("../browser/javascript.txt")),
        (Cpp, include_str!("../browser/cpp.txt")),
    ];
    for (language, corpus) in corpora {
        let programs: Vec<&str> = corpus
            .split("\n## ")
            .filter_map(|it| Some(it.split_once('\n')?.1))
            .filter(|it| !it.is_empty())
            .collect();
        for _ in 0..150 {
            let mut words: Vec<&str> =
                programs[random.usize(..programs.len())].split_inclusive(' ').collect();
            for _ in 0..random.usize(..4) {
                let (from, to) = (random.usize(..words.len()), random.usize(..words.len()));
                words[to] = [words[from], "é\"", "else ", "", ".", "; "][random.usize(..6)];
            }
            let mut experiment = on_one_case(language, &words.concat());
            assert_eq!(matches!(experiment.step(), Step::Done), experiment.total() == 0);
        }
    }
    assert_eq!(
        on_one_case(
            Cpp,
            &"{".repeat(5000).chars().chain("}".repeat(5000).chars()).collect::<String>()
        )
        .total(),
        0
    );
}
