use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use backtrack_viz::problems::CATALOG;
use backtrack_viz::scene::{
    AnyRun, CellMark, Grid, Load, Network, Picture, State, TileRole, TokenKind,
};
use backtrack_viz::tree::{
    CutDisplay, Detail, Direction, Extent, Face, Folds, Future, Mark, Request, Status, Tree, Window,
};
use backtrack_viz::{Goal, Kind, Settings, Value};
use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::random::{for_random_buggy_runs, for_random_runs};
use crate::whole;
use crate::{run, search};

const EVERYTHING: Window =
    Window { bounds: [f32::MIN, f32::MIN, f32::MAX, f32::MAX], grain: 0.0, pointed: None };

/// A request for every rejection, so that the marks can be counted.
fn request(detail: Detail, open: &str, future: Future) -> Request {
    Request {
        width: 800.0,
        height: 600.0,
        least_scale: 0.85,
        overflow: 1.0,
        detail: Some(detail),
        direction: None,
        cuts: CutDisplay::All,
        subproblems: false,
        folds: Folds::parse(open).unwrap(),
        future,
    }
}

/// The finished tree of a run, with the default settings.
fn textbook(query: &str) -> (Extent, Vec<Mark>) {
    let mut run = run(query);
    run.seek(Goal::END);
    let all = request(Detail::State, "", Future::Hidden);
    let defaults = Request { detail: None, cuts: CutDisplay::Instructive, ..all };
    draw(&mut Tree::default(), &mut run, &defaults)
}

fn draw(tree: &mut Tree, run: &mut AnyRun, request: &Request) -> (Extent, Vec<Mark>) {
    // These tests are about the search's own nodes.
    let is_tried = |mark: &Mark| mark.cut.as_ref().is_none_or(|cut| cut.reason != "earlier");
    (tree.update(run, request), tree.marks(EVERYTHING).into_iter().filter(is_tried).collect())
}

/// A tree at a random step, and the words that say which it is.
struct Drawn<'a> {
    run: &'a mut AnyRun,
    tree: &'a Tree,
    request: Request,
    extent: Extent,
    marks: Vec<Mark>,
    name: String,
}

/// Draws a run in both details, whole and folded, with each amount of future.
fn in_every_way(query: &str, random: &mut Rng, test: impl Fn(Drawn)) {
    let (mut run, mut tree) = (run(query), Tree::default());
    let futures = [Future::Outlined, Future::Hidden, Future::Secret];
    for (detail, open, future) in iproduct!([Detail::State, Detail::Choice], ["", "none"], futures)
    {
        let step = random.u64(1..=run.totals().steps);
        run.seek(Goal::Step(step));
        let direction =
            random.choice([None, Some(Direction::Down), Some(Direction::Right)]).unwrap();
        let request = Request { direction, ..request(detail, open, future) };
        let (extent, marks) = draw(&mut tree, &mut run, &request);
        let name = format!("{query} at {step}, {request:?}");
        test(Drawn { run: &mut run, tree: &tree, request, extent, marks, name });
    }
}

fn for_random_trees(count: u64, test: impl Fn(Drawn)) {
    for_random_runs(count, |query, random| in_every_way(query, random, &test));
}

/// Whether a mark has a place of its own, and is not drawn on its caller.
fn has_place(mark: &Mark) -> bool {
    mark.depth == 0 || mark.edge.is_some()
}

fn expect_no_overlap(Drawn { marks, name, .. }: Drawn) {
    assert!(marks.iter().map(|mark| mark.id).all_unique(), "{name}");
    let ends_before = |a: &Mark, b: &Mark| a.x + a.face.width < b.x || a.y + a.face.height < b.y;
    for (a, b) in marks.iter().filter(|mark| has_place(mark)).tuple_combinations() {
        assert!(ends_before(a, b) || ends_before(b, a), "{name}");
    }
}

#[test]
fn only_calls_and_instructive_cuts_take_room() {
    assert_eq!(textbook("problem=permutations&items=2,3,5,4").1.len(), 65);
    let (_, marks) = textbook("problem=permutations&items=1,1,2");
    let cuts = marks.iter().filter_map(|mark| mark.cut.as_ref()).collect_vec();
    assert!(!cuts.is_empty() && cuts.iter().all(|cut| !cut.note.is_empty()));
    assert_eq!(marks.len() - cuts.len(), 9);
}

#[test]
fn a_tree_that_is_drawn_whole_lies_in_its_room_at_a_readable_scale() {
    for_random_runs(100, |query, _| {
        let (Extent { whole, bounds: [left, top, right, bottom], scale, .. }, _) = textbook(query);
        assert!(scale >= 0.85, "{query}");
        let fits = left >= 0.0 && top >= 0.0 && right * scale <= 800.5 && bottom * scale <= 600.5;
        assert!(fits || !whole, "{query}");
    });
}

#[test]
fn a_tree_too_large_for_its_room_ends_on_the_paths_to_its_solutions() {
    let (extent, marks) = textbook("n=8&limit=2");
    assert!(!extent.whole);
    assert!(marks.iter().filter_map(|mark| mark.solution).eq(1..=2));
}

#[test]
fn no_two_boxes_overlap() {
    for_random_trees(100, expect_no_overlap);
    for_random_buggy_runs(0, |query, random| in_every_way(query, random, expect_no_overlap));
}

#[test]
fn the_tree_shows_the_path_and_the_latest_event() {
    for_random_trees(100, |Drawn { run, marks, name, .. }| {
        let on_path = marks.iter().filter(|mark| mark.status == Status::Path).count();
        assert_eq!(on_path, run.here().path().len() + 1, "{name}");
        let event = run.here().event().unwrap();
        let current = marks.iter().filter(|mark| mark.current).exactly_one().unwrap();
        assert_eq!(current.depth, event.depth + usize::from(event.choice.is_some()), "{name}");
        assert_eq!(current.status == Status::Rejected, event.kind == Kind::Reject, "{name}");
    });
}

#[test]
fn all_of_the_past_is_accounted_for_and_the_future_is_at_most_an_outline() {
    for_random_trees(100, |Drawn { run, request, extent, marks, name, .. }| {
        let (future, past): (Vec<_>, Vec<_>) =
            marks.iter().partition(|mark| mark.status == Status::Future);
        assert!(request.future == Future::Outlined || future.is_empty(), "{name}");
        for mark in future {
            assert_eq!((&mark.cut, mark.solution, &mark.face.grid), (&None, None, &None), "{name}");
            assert!(
                mark.face.tokens.iter().all(|placed| placed.token.text == mark.label),
                "{name}"
            );
        }
        let shown = past.iter().map(|mark| match mark.fold.as_ref().filter(|fold| fold.folded) {
            Some(fold) => [fold.totals.calls, fold.totals.rejects, fold.totals.solutions],
            None => {
                [mark.cut.is_none(), mark.cut.is_some(), mark.solution.is_some()].map(u64::from)
            }
        });
        let shown = shown.fold([0; 3], |sum, part| [0, 1, 2].map(|it| sum[it] + part[it]));
        let counts = run.here().counts();
        let chosen = u64::from(run.here().kind() == Some(Kind::Choose));
        assert_eq!(shown, [counts.calls + chosen, counts.rejects, counts.solutions], "{name}");
        if request.future != Future::Outlined {
            let deepest = past.iter().filter(|mark| has_place(mark)).map(|mark| mark.depth).max();
            // A level of nothing but crosses on a board has a caption only if it has room.
            assert!((0..=1).contains(&(extent.levels.len() - deepest.unwrap())), "{name}");
        }
    });
}

#[test]
fn the_nodes_of_a_whole_tree_keep_their_places_at_every_step() {
    let place = |mark: &Mark| (mark.id, (mark.x, mark.y, mark.face.width, mark.face.height));
    for (entry, detail) in iproduct!(CATALOG, [Detail::State, Detail::Choice]) {
        let mut run = run(&format!("problem={}", entry.name));
        let finished = request(detail, "all", Future::Revealed);
        let (_, last) = draw(&mut Tree::default(), &mut run, &finished);
        let places: BTreeMap<_, _> = last.iter().map(place).collect();
        let (mut tree, mut seen) = (Tree::default(), 1);
        for step in 0..=run.totals().steps {
            run.seek(Goal::Step(step));
            let (extent, marks) =
                draw(&mut tree, &mut run, &request(detail, "all", Future::Hidden));
            assert!(extent.whole && marks.len() >= seen);
            seen = marks.len();
            for (id, place) in marks.iter().map(place) {
                assert_eq!(places[&id], place, "{} at {step}", entry.name);
            }
        }
        assert_eq!(seen, places.len());
    }
}

#[test]
fn a_picture_is_the_state_at_its_node_and_a_caption_is_true_of_its_level() {
    for_random_trees(40, |Drawn { run, tree, request, extent, marks, name }| {
        let calls =
            marks.iter().filter(|mark| matches!(mark.status, Status::Path | Status::Finished));
        for mark in calls.filter(|mark| mark.fold.as_ref().is_none_or(|fold| !fold.folded)) {
            run.seek(tree.goal(mark.id).unwrap());
            let state = run.here().state();
            // Beside the path of a folded tree, a finished call may show only its choice.
            let is_beside_path = !extent.whole && mark.status == Status::Finished;
            let shows_choice = is_beside_path
                && matches!(&mark.face.tokens[..], [only] if mark.label.ends_with(&only.token.text));
            let shows_state = request.detail == Some(Detail::State) && !shows_choice;
            assert!(!shows_state || depicts(&mark.face, &state), "{name}: {mark:?}");
            let has_children = marks.iter().skip(1).any(|child| child.parent == mark.id);
            let level = extent.levels.get(mark.depth).filter(|_| has_children);
            if let Some(caption) = level.and_then(|level| level.decides.as_ref()) {
                assert_eq!(
                    caption.to_string(),
                    decided(&state, name.split(" at ").next().unwrap()),
                    "{name}"
                );
            }
        }
    });
}

/// Whether a node says what the board and the path do.
fn depicts(face: &Face, state: &State) -> bool {
    let texts = |kinds: &[TokenKind]| {
        let tokens = face.tokens.iter().map(|placed| &placed.token);
        tokens.filter(|token| kinds.contains(&token.kind)).map(|token| &token.text).join("")
    };
    let shown = texts(&[TokenKind::Tile, TokenKind::Loose, TokenKind::Text]);
    match (&face.grid, &state.picture) {
        (Some(small), Picture::Grid(board)) => {
            let is_piece = |mark| matches!(mark, CellMark::Queen | CellMark::Knight);
            let mut pieces = board.cells.iter().filter(|cell| is_piece(cell.mark));
            small.cells.iter().all(|cell| board.cells.contains(cell))
                && pieces.all(|piece| small.cells.contains(piece))
                && small.trail == board.trail
        }
        (None, Picture::Sack(sack)) => {
            let packed = || sack.items.iter().filter(|item| item.role == TileRole::Placed);
            let sum = |of: fn(&Load) -> &Value| packed().map(|item| whole(of(item))).sum::<i64>();
            shown == format!("w {} · v {}", sum(|item| &item.weight), sum(|item| &item.value))
        }
        (None, Picture::Graph(graph)) if !graph.colors.is_empty() => {
            let shown = face.tokens.iter().filter_map(|placed| placed.token.paint);
            shown.sorted().eq(graph.colors.iter().copied().filter(|&color| color > 0).sorted())
        }
        (None, board) => {
            let kept = state.labels.iter().filter(|label| !label.starts_with("skip\u{2060}"));
            let kept = kept.map(|label| label.replace("take\u{2060} ", ""));
            let path = state.origin.iter().map(ToString::to_string).chain(kept).join("");
            let (sum, array) = match board {
                Picture::Tiles(tiles) => {
                    (tiles.sum, tiles.pool.iter().map(|tile| &tile.label).join(""))
                }
                _ => (None, String::new()),
            };
            let [shown, path] = [shown, path].map(|text| text.replace(['-', '"'], ""));
            let is_path = shown.strip_prefix('…').map_or(shown == path, |end| path.ends_with(end));
            // The swapping search shows its whole array.
            (is_path || shown == array)
                && sum.is_none_or(|(sum, _)| texts(&[TokenKind::Note]) == sum.to_string())
        }
        _ => false,
    }
}

/// What the board says that a call decides: a letter, an item, a cell, a vertex, or else its own row
/// or position.
fn decided(state: &State, query: &str) -> String {
    let (settings, depth) = (Settings::from_query(query), state.path.len());
    let is_binary = settings.get("form") == Some("binary");
    match &state.picture {
        Picture::Grid(Grid { traced: true, .. }) => {
            settings.get("word").unwrap()[depth..=depth].into()
        }
        Picture::Tiles(_) if is_binary && settings.get("reuse") == Some("true") => {
            (depth + 1).to_string()
        }
        Picture::Tiles(tiles) if is_binary => tiles.pool[depth].label.clone(),
        Picture::Grid(Grid { current: Some(cell), columns, checkered: false, .. }) => {
            Value::from((cell / columns, cell % columns)).to_string()
        }
        Picture::Graph(graph) => graph.vertices[state.choices[0].spot.unwrap()].label.clone(),
        _ => state.path.len().to_string(),
    }
}

#[test]
fn a_level_whose_calls_decide_different_things_names_none() {
    let levels = |query: &str| {
        let finished = request(Detail::State, "all", Future::Revealed);
        let levels = Tree::default().update(&mut run(query), &finished).levels;
        levels.into_iter().map(|level| level.decides).collect_vec()
    };
    assert!(levels("problem=sudoku&grid=................&limit=50").iter().all(Option::is_some));
    assert!(
        levels("problem=sudoku&grid=................&order=fewest").iter().any(Option::is_none)
    );
}

#[test]
fn each_rule_has_one_mark_and_shares_it_with_no_other_idea() {
    let seen = RefCell::new(BTreeSet::new());
    for_random_runs(150, |query, _| {
        let problem = query.split('&').next().unwrap().to_string();
        let finished = request(Detail::Choice, "all", Future::Revealed);
        let (_, marks) = draw(&mut Tree::default(), &mut run(query), &finished);
        let cuts = marks.into_iter().filter_map(|mark| mark.cut);
        seen.borrow_mut().extend(cuts.map(|cut| (problem.clone(), cut.reason, cut.mark as u8)));
    });
    let by_problem = seen.take().into_iter().into_group_map_by(|(problem, ..)| problem.clone());
    // Not every problem rejects anything, but the random runs have to reach those that do.
    for entry in CATALOG {
        let query = format!("problem={}", entry.name);
        assert!(by_problem.contains_key(&query) || run(&query).totals().rejects == 0, "{query}");
    }
    for (problem, rules) in by_problem {
        assert!(rules.iter().map(|(_, rule, _)| rule).all_unique(), "{rules:?}");
        // A repeat is one idea, in the loop form and in the binary one.
        let twins = rules.iter().filter(|it| it.1 == "tried" || it.1 == "skipped").skip(1).count();
        // A queen is attacked, from whichever side, or else she empties a row.
        let marks = if problem == "problem=queens" { 2 } else { rules.len() - twins };
        assert_eq!(rules.iter().map(|(.., mark)| mark).unique().count(), marks, "{rules:?}");
    }
}

#[test]
fn a_fold_opens_by_its_address() {
    let (mut run, mut tree) = (run("n=11"), Tree::default());
    run.seek(Goal::Solution(1000));
    let (_, folded) = draw(&mut tree, &mut run, &request(Detail::Choice, "", Future::Hidden));
    assert!(folded.len() <= 1 + 11 * 11);
    let fold = folded[1].fold.clone().unwrap();
    let (_, opened) =
        draw(&mut tree, &mut run, &request(Detail::Choice, &fold.address, Future::Hidden));
    assert_eq!(opened.len(), folded.len() + 11);
    let inside = opened.iter().filter(|mark| mark.parent == folded[1].id);
    let calls: u64 = inside.filter_map(|mark| Some(mark.fold.as_ref()?.totals.calls)).sum();
    assert_eq!(1 + calls, fold.totals.calls);
}

#[test]
fn unfolding_a_large_tree_leaves_no_trace_in_the_next_drawing() {
    let (mut run, mut tree) = (run("n=6"), Tree::default());
    run.seek(Goal::Step(300));
    let wide = Request { width: 1e5, ..request(Detail::Choice, "", Future::Hidden) };
    let before = draw(&mut tree, &mut run, &wide);
    assert!(tree.update(&mut run, &request(Detail::Choice, "all", Future::Revealed)).whole);
    assert!(draw(&mut tree, &mut run, &wide) == before);
}

#[test]
fn eight_queens_unfold_whole_and_a_window_shows_only_its_part() {
    let (mut run, mut tree) = (run("n=8"), Tree::default());
    run.seek(Goal::END);
    let unfolded = request(Detail::Choice, "all", Future::Hidden);
    let (extent, marks) = draw(&mut tree, &mut run, &unfolded);
    assert!(extent.whole);
    assert_eq!(marks.iter().filter(|mark| mark.status != Status::Rejected).count(), 2057);
    assert!(marks.iter().filter_map(|mark| mark.solution).eq(1..=92));

    let shown = tree.marks(Window { bounds: [2000.0, 0.0, 2800.0, f32::MAX], ..EVERYTHING });
    assert!(shown.len() < 300);
    let inside = marks.iter().filter(|mark| (2000.0..2800.0).contains(&mark.x)).collect_vec();
    let is_shown = |mark: &&Mark| shown.iter().any(|other| other.id == mark.id);
    assert!(!inside.is_empty() && inside.iter().all(is_shown));
}

#[test]
fn a_click_and_a_preview_lead_to_the_node_even_in_the_future() {
    for query in ["n=4", "n=7", "problem=permutations-swap&items=abcdefghijkl"] {
        let (mut run, mut tree) = (run(query), Tree::default());
        run.seek(Goal::Step(50));
        let (_, marks) = draw(&mut tree, &mut run, &request(Detail::Choice, "", Future::Outlined));
        assert!(marks.iter().any(|mark| mark.status == Status::Future));
        for mark in marks.into_iter().skip(1) {
            let preview = tree.preview(&mut run, mark.id).unwrap().state();
            run.seek(tree.goal(mark.id).unwrap());
            let state = run.here().state();
            assert_eq!(preview.picture, state.picture);
            let choice = state.event.unwrap().choice.or(state.path.last().cloned());
            assert_eq!(choice.unwrap().to_string(), mark.label);
        }
    }
}

#[test]
fn a_graph_keeps_its_vertices_apart() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let (count, density) = (random.usize(1..=24), random.f32().powi(2));
        let edges = (0..count).tuple_combinations().filter(|_| random.f32() < density).collect();
        let Network { vertices, .. } = Network::laid_out(vec![String::new(); count], edges, &[]);
        assert!(vertices.iter().all(|it| it.x >= 0.0 && it.y >= 0.0), "seed {seed}");
        for (a, b) in vertices.iter().tuple_combinations() {
            assert!((a.x - b.x).hypot(a.y - b.y) > 0.99, "seed {seed}");
        }
    }
}

#[test]
fn the_map_of_australia_has_no_crossing() {
    let presets = CATALOG.iter().flat_map(|entry| entry.presets);
    let (_, map) = presets.into_iter().find(|(name, _)| *name == "australia").unwrap();
    let picture = search(&format!("problem=coloring&{map}")).state().picture;
    let Picture::Graph(Network { vertices, edges, .. }) = picture else { panic!("not a graph") };
    let side = |(a, b): (usize, usize), of: usize| {
        let [a, b, of] = [a, b, of].map(|it| &vertices[it]);
        (b.x - a.x) * (of.y - a.y) - (b.y - a.y) * (of.x - a.x)
    };
    let parts = |edge, (a, b)| side(edge, a) * side(edge, b) < -0.001;
    assert_eq!(edges.len(), 9);
    for (&a, &b) in edges.iter().tuple_combinations() {
        assert!(!(parts(a, b) && parts(b, a)), "{a:?} crosses {b:?}");
    }
}
