use backtrack_viz::tree::{Mode, Status, Tree, Window};
use backtrack_viz::{Goal, Kind};
use fastrand::Rng;
use itertools::Itertools;

use crate::{random_query, run};

const EVERYTHING: Window =
    Window { left: f32::MIN, right: f32::MAX, top: 0.0, bottom: f32::MAX, grain: 0.0 };

#[test]
fn the_tree_shows_the_path_and_no_two_nodes_overlap() {
    for (seed, mode) in (0..120).cartesian_product([Mode::Auto, Mode::Folded, Mode::Past]) {
        let mut random = Rng::with_seed(seed);
        let query = random_query(&mut random);
        let (mut run, mut tree) = (run(&query), Tree::default());
        let step = random.u64(1..run.totals().steps);
        run.seek(Goal::Step(step));
        tree.update(&mut run, mode, 30.0, 1.5);
        let marks = tree.marks(EVERYTHING);

        let on_path = marks.iter().filter(|mark| mark.status == Status::Path).count();
        assert_eq!(on_path, run.here().path().len() + 1, "{query} at {step}");
        let event = run.here().event().unwrap();
        let current = marks.iter().filter(|mark| mark.current).exactly_one().unwrap();
        assert_eq!(
            current.depth,
            event.depth + usize::from(event.choice.is_some()),
            "{query} at {step}"
        );
        assert_eq!(current.status == Status::Rejected, event.kind == Kind::Reject);
        assert!(mode != Mode::Past || marks.iter().all(|mark| mark.status != Status::Future));
        assert!(marks.iter().map(|mark| mark.id).all_unique());
        for row in marks.iter().into_group_map_by(|mark| mark.depth).values() {
            for (a, b) in row.iter().tuple_windows() {
                assert!(a.x + a.width / 2.0 <= b.x - b.width / 2.0 + 0.001, "{query} at {step}");
            }
        }
    }
}

#[test]
fn folds_account_for_every_call_so_far() {
    let (mut run, mut tree) = (run("n=11"), Tree::default());
    run.seek(Goal::Solution(1000));
    tree.update(&mut run, Mode::Past, 40.0, 1.0);
    let calls = |tree: &Tree| -> u64 {
        let marks =
            tree.marks(EVERYTHING).into_iter().filter(|mark| mark.status != Status::Rejected);
        marks.map(|mark| mark.totals.filter(|_| mark.folded).map_or(1, |totals| totals.calls)).sum()
    };
    let (before, fold) = (tree.marks(EVERYTHING).len(), tree.marks(EVERYTHING)[1].id);
    assert!(before <= 1 + 11 * 11);
    assert_eq!(calls(&tree), run.here().counts().calls);

    tree.toggle(fold);
    tree.update(&mut run, Mode::Past, 40.0, 1.0);
    assert_eq!(tree.marks(EVERYTHING).len(), before + 11);
    assert_eq!(calls(&tree), run.here().counts().calls);
}

#[test]
fn eight_queens_unfold_whole_and_a_window_shows_only_its_part() {
    let (mut run, mut tree) = (run("n=8"), Tree::default());
    run.seek(Goal::END);
    assert!(tree.update(&mut run, Mode::Whole, 40.0, 1.0).whole);
    let marks = tree.marks(EVERYTHING);
    assert_eq!(marks.iter().filter(|mark| mark.status != Status::Rejected).count(), 2057);
    assert_eq!(marks.iter().filter(|mark| mark.solved).count(), 92);

    let shown = tree.marks(Window { left: 100.0, right: 140.0, ..EVERYTHING });
    assert!(shown.len() < 300);
    assert!(
        marks
            .iter()
            .filter(|mark| (100.0..140.0).contains(&mark.x))
            .all(|mark| shown.contains(mark))
    );
}

#[test]
fn a_click_and_a_preview_lead_to_the_node_even_in_the_future() {
    for query in ["n=4", "n=7", "problem=permutations-swap&items=abcdefghijkl"] {
        let (mut run, mut tree) = (run(query), Tree::default());
        run.seek(Goal::Step(50));
        tree.update(&mut run, Mode::Auto, 40.0, 1.0);
        for mark in tree.marks(EVERYTHING).into_iter().skip(1) {
            let preview = tree.preview(&mut run, mark.id).unwrap().state();
            run.seek(tree.goal(mark.id).unwrap());
            let state = run.here().state();
            assert_eq!(preview.picture, state.picture);
            let choice = state.event.unwrap().choice.or(state.path.last().cloned());
            assert_eq!(choice.unwrap().to_string(), mark.label);
        }
    }
}
