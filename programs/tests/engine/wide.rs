//! Calls with long choice lists: what is drawn is bounded, and nothing is lost from the counts.

use std::collections::BTreeSet;
use std::rc::Rc;

use backtrack_viz::scene::AnyRun;
use backtrack_viz::search::Outcome;
use backtrack_viz::teaching::Verdict;
use backtrack_viz::tree::{CutDisplay, Detail, Folds, Future, Mark, Request, Status, Tree, Window};
use backtrack_viz::{Goal, Kind, Run, Settings};
use backtrack_viz_programs::recording::{Opcode, Options, Reader, Record, Replay};
use fastrand::Rng;
use itertools::iproduct;

const ABOUT: &str = r#"{
    "constants": [null, "found\n"],
    "functions": [{ "name": "f", "line": 1, "parameters": [0] }],
    "variables": [{ "name": "depth", "function": 0 }, { "name": "i", "function": 0 }],
    "sites": [{}, { "line": 3, "binds": [1] }, { "line": 4 }, { "line": 5 }]
}"#;
// The first words of the entries in `docs/record.md`, each at its site.
const PASS: i32 = 1 << 4 | Opcode::Pass as i32;
const DONE: i32 = 1 << 4 | Opcode::Done as i32;
const CALL: i32 = 2 << 4 | Opcode::Call as i32;
const RETURN: i32 = 3 << 4 | Opcode::Return as i32;
const PRINT: i32 = Opcode::Print as i32;
const NULL: i32 = 1;
const FOUND: i32 = 1 << 2 | 1;

/// Logs a call that loops over `width` numbers, and recurses on a few of them.
fn log_call(log: &mut Vec<i32>, depth: i32, width: i32, random: &mut Rng) {
    log.extend([CALL, 0, depth << 2]);
    if depth == 2 {
        log.extend([PRINT, FOUND, 2]);
    } else {
        for number in 0..width {
            log.extend([PASS, number << 2]);
            if random.i32(0..width) < 6 {
                log_call(log, depth + 1, random.i32(1..=width.min(1500)), random);
            }
        }
        log.push(DONE);
    }
    log.extend([RETURN, NULL]);
}

/// A recorded run whose root has `width` candidates. One that `crashes` ends part of the way.
fn recorded(width: i32, crashes: bool, random: &mut Rng) -> AnyRun {
    let mut log = Vec::new();
    log_call(&mut log, 0, width, random);
    log.truncate(if crashes { log.len() * 2 / 3 } else { log.len() });
    let recording = Reader::new(Record::new(log, ABOUT).unwrap(), crashes).finish();
    let instance = Replay::instance(Rc::new(recording), Options::default());
    Run::new(Settings::from_query("").open_own(instance).unwrap().0)
}

fn for_wide_runs(test: impl Fn(&mut AnyRun, &mut Rng)) {
    let mut random = Rng::with_seed(1);
    for (width, crashes) in iproduct!([49, 300, 1000, 1001, 9000], [false, true]) {
        test(&mut recorded(width, crashes, &mut random), &mut random);
    }
    let grid = ["ABCABABCAB"; 9].join(" ");
    for extra in ["", "&mistake=no-undo", "&limit=40"] {
        let query = format!("problem=word-search&grid={grid}&word=ABC{extra}");
        test(&mut Run::new(Settings::from_query(&query).search().unwrap()), &mut random);
    }
}

fn draw(tree: &mut Tree, run: &mut AnyRun, open: &str, future: Future) -> Vec<Mark> {
    let request = Request {
        width: 800.0,
        height: 600.0,
        least_scale: 0.85,
        overflow: 1.0,
        detail: Some(Detail::Choice),
        direction: None,
        cuts: CutDisplay::All,
        subproblems: false,
        folds: Folds::parse(open).unwrap(),
        future,
    };
    tree.update(run, &request);
    let bounds = [f32::MIN, f32::MIN, f32::MAX, f32::MAX];
    tree.marks(Window { bounds, grain: 0.0, pointed: None })
}

#[test]
fn a_seek_that_jumps_over_candidates_ends_where_a_walk_does() {
    for_wide_runs(|run, random| {
        let mut walk = run.start().clone();
        while walk.advance().is_some() {
            let counts = walk.counts();
            if random.usize(..200) == 0 || walk.is_finished() {
                assert_eq!(run.peek(&Goal::Step(counts.steps)).state(), walk.state());
                if matches!(walk.kind(), Some(Kind::Choose | Kind::Reject)) {
                    let address = walk.frames().iter().filter_map(|frame| frame.tried()).collect();
                    assert_eq!(run.peek(&Goal::Node(address)).counts(), counts);
                }
            }
            if walk.kind() == Some(Kind::Solution) {
                assert_eq!(run.peek(&Goal::Solution(counts.solutions)).counts(), counts);
            }
        }
        assert_eq!(run.totals(), walk.counts());
    });
}

#[test]
fn a_state_holds_a_list_of_up_to_a_thousand_whole_and_a_window_of_a_longer_one() {
    for_wide_runs(|run, random| {
        for _ in 0..40 {
            let step = random.u64(1..=run.totals().steps);
            run.seek(Goal::Step(step));
            let (state, frame) = (run.here().state(), run.here().frames().last().unwrap());
            let window = state.choice_window.0..state.choice_window.1;
            assert_eq!(state.choice_count, frame.slots().len());
            assert!(
                window.len() <= 48 && frame.tried().is_none_or(|tried| window.contains(&tried))
            );
            let listed = state.choice_offset..state.choice_offset + state.choices.len();
            let is_whole = state.choice_count <= 1000;
            assert_eq!(listed, if is_whole { 0..state.choice_count } else { window });
            for (position, candidate) in listed.zip(&state.choices) {
                assert_eq!(candidate.outcome == Outcome::Untried, position >= frame.upcoming());
            }
        }
    });
}

#[test]
fn folds_of_siblings_bound_the_tree_and_account_for_every_candidate() {
    // Not for the whole file, where its `counts` would hide that of a search.
    use itertools::Itertools;

    for_wide_runs(|run, random| {
        let (mut tree, last) = (Tree::default(), run.totals().steps);
        let steps = [0, 1, last]
            .into_iter()
            .chain((0..20).map(|_| random.u64(1..last)))
            .collect::<Vec<_>>();
        for (step, future) in iproduct!(steps, [Future::Outlined, Future::Secret]) {
            run.seek(Goal::Step(step));
            let folded = draw(&mut tree, run, "none", future);
            let opened =
                folded.iter().filter_map(|mark| Some(&mark.fold.as_ref()?.address)).join(",");
            let marks =
                draw(&mut tree, run, if opened.is_empty() { "none" } else { &opened }, future);
            assert!(marks.iter().map(|mark| mark.id).all_unique());
            assert!(
                marks
                    .iter()
                    .skip(1)
                    .counts_by(|mark| mark.parent)
                    .values()
                    .all(|&value| value <= 48)
            );

            let past = marks.iter().filter(|mark| mark.status != Status::Future);
            let shown = past.map(|mark| {
                let fold = mark.fold.as_ref().filter(|fold| fold.folded).map(|fold| fold.totals);
                match fold.or(mark.siblings.and_then(|siblings| siblings.totals)) {
                    Some(totals) => [totals.calls, totals.rejects, totals.solutions],
                    None => [mark.cut.is_none(), mark.cut.is_some(), mark.solution.is_some()]
                        .map(u64::from),
                }
            });
            let shown = shown.fold([0; 3], |sum, part| [0, 1, 2].map(|it| sum[it] + part[it]));
            let counts = run.here().counts();
            let unbegun = u64::from(matches!(run.here().kind(), None | Some(Kind::Choose)));
            assert_eq!(
                shown,
                [counts.calls + unbegun, counts.rejects, counts.solutions],
                "at {step}"
            );
            assert!(marks.iter().all(|mark| !mark.current || mark.siblings.is_none()));

            if future == Future::Outlined && !run.here().is_finished() {
                let children = marks.iter().filter(|mark| mark.depth == 1);
                let width: usize =
                    children.map(|mark| mark.siblings.map_or(1, |it| it.count)).sum();
                assert_eq!(width, run.start().state().choice_count, "at {step}");
            }
        }
    });
}

#[test]
fn thousands_of_siblings_unfold_with_an_id_each() {
    let mut run = recorded(5000, false, &mut Rng::with_seed(3));
    let marks = draw(&mut Tree::default(), &mut run, "all", Future::Revealed);
    let ids: BTreeSet<u64> = marks.iter().map(|mark| mark.id).collect();
    assert_eq!(ids.len() as u64, run.totals().candidates() + 1);
}

#[test]
fn a_click_on_a_fold_of_siblings_leads_to_the_nearest_of_them() {
    let mut run = recorded(9000, false, &mut Rng::with_seed(2));
    let mut tree = Tree::default();
    run.seek(Goal::Node(vec![5000]));
    let window = run.here().frames()[0].window();
    let marks = draw(&mut tree, &mut run, "", Future::Outlined);
    let folds = marks.iter().filter(|mark| mark.depth == 1 && mark.siblings.is_some());
    let goals = folds.map(|mark| tree.goal(mark.id).unwrap()).collect::<Vec<_>>();
    assert_eq!(goals, [Goal::Node(vec![window.start - 1]), Goal::Node(vec![window.end])]);
}

#[test]
fn practice_always_offers_the_move_that_is_due() {
    for_wide_runs(|run, _| {
        let mut turn = run.here().turn();
        loop {
            run.seek(Goal::Step(turn));
            if run.here().is_finished() {
                break;
            }
            let (start, end) = run.here().state().move_window;
            assert!(end - start <= 225);
            let mut moves = (start..end).map(Some).chain([None]);
            let right = moves.find_map(|position| match run.here().judge(position) {
                Some(Verdict::Right { step }) => Some(step),
                _ => None,
            });
            // A program that crashed may end among rejections, with no move left.
            match right {
                Some(next) => turn = next,
                None => return assert!(run.here().clone().all(|event| event.kind == Kind::Reject)),
            }
        }
    });
}
