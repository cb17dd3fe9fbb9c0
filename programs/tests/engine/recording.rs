//! Reading records, on those that `programs/tools/record-fixtures.js` made of programs/tests/browser/javascript.txt.

use std::rc::Rc;

use backtrack_viz::scene::{AnySearch, CellMark, Picture};
use backtrack_viz::{Goal, Kind, Run, Settings};
use backtrack_viz_programs::recording::{Options, Reader, Record, Recording, Replay, parse_stars};
use itertools::Itertools;
use serde::Deserialize;

#[derive(Deserialize)]
struct Fixture {
    title: String,
    /// The run, and then those with a change undone.
    runs: Vec<Recorded>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Recorded {
    log: Vec<i32>,
    about: String,
    has_failed: bool,
}

fn fixtures() -> impl Iterator<Item = Fixture> {
    include_str!("records.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn read(run: &Recorded) -> Recording {
    Reader::new(Record::new(run.log.clone(), &run.about).unwrap(), run.has_failed).finish()
}

fn recording(title: &str) -> Rc<Recording> {
    let fixture =
        fixtures().find(|it| it.title == title).unwrap_or_else(|| panic!("no record of {title}"));
    let mut recording = read(&fixture.runs[0]);
    fixture.runs[1..].iter().for_each(|undone| recording.compare_with_undone(&read(undone)));
    assert_eq!(recording.sites_to_undo(), None, "{title}");
    let mut programs = include_str!("../browser/javascript.txt").split("\n## ");
    let program = programs.find(|it| it.starts_with(&format!("{title} |"))).unwrap();
    recording.move_hints_to_callers(program.split_once('\n').unwrap().1);
    Rc::new(recording)
}

fn search_with(recording: &Rc<Recording>, options: Options) -> AnySearch {
    Settings::from_query("").open_own(Replay::instance(recording.clone(), options)).unwrap().0
}

fn search(title: &str) -> AnySearch {
    search_with(&recording(title), Options::default())
}

fn at(mut search: AnySearch, step: usize) -> AnySearch {
    search.nth(step - 1).unwrap();
    search
}

#[test]
fn each_record_gives_what_its_heading_says() {
    let headings = include_str!("../browser/javascript.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("## "));
    for heading in headings {
        let parts = heading.split('|').map(str::trim).collect_vec();
        let (recording, search) = (recording(parts[0]), search(parts[0]));
        let totals = Run::new(search.clone()).totals();
        for (count, expected) in
            [totals.calls, totals.rejects, totals.solutions].iter().zip(parts[1].split(' '))
        {
            assert_eq!(expected, count.to_string(), "{heading}: {totals:?}");
        }
        let findings = recording
            .findings()
            .iter()
            .map(|finding| format!("{}@{}", finding.kind, finding.line))
            .join(" ");
        assert_eq!(findings, parts[2], "{heading}");
        let first = search.clone().find_map(|event| event.path);
        assert!(
            parts[3].is_empty() || serde_json::to_string(&first).unwrap() == parts[3],
            "{heading}: {first:?}"
        );
        assert_eq!(
            (search.count() as u64, totals.steps),
            (recording.steps(), recording.steps()),
            "{heading}"
        );
    }
}

#[test]
fn queens_give_the_events_and_the_board_of_the_built_in_problem() {
    let (own, built_in) =
        (search("a 2-D board and a helper"), Settings::from_query("n=4").search().unwrap());
    let spec =
        |search: &AnySearch| search.clone().map(|it| (it.kind, it.depth, it.choice)).collect_vec();
    assert_eq!(spec(&own), spec(&built_in));
    let queens = |search| {
        let Picture::Grid(grid) = at(search, 44).state().picture else { panic!("no grid") };
        grid.cells.iter().filter(|it| it.mark == CellMark::Queen).map(|it| it.spot).collect_vec()
    };
    assert_eq!([queens(own), queens(built_in)], [[1, 7, 8, 14], [1, 7, 8, 14]]);
}

#[test]
fn a_walk_is_drawn_on_its_maze_unless_the_reader_picks_another_table() {
    let recording = recording("a maze whose calls give up at their top");
    let drawn = |draw| {
        let Picture::Grid(grid) =
            at(search_with(&recording, Options { draw, label: None }), 3).state().picture
        else {
            panic!("no grid")
        };
        (grid.cells.iter().map(|it| &it.text).join(""), grid.trail)
    };
    assert_eq!(drawn(None), ("SE".into(), vec![0, 2]));
    assert_eq!(drawn(Some("seen")), ("●".into(), vec![0, 2]));
    assert_eq!(drawn(Some("no such name")), drawn(None));
    assert!(recording.details(5).test.is_some_and(|it| it.held
        && it.text == "r > 1"
        && it.values.is_some_and(|it| it == "2 > 1")));
}

#[test]
fn a_memo_counts_no_solutions_and_shows_its_hits() {
    let recording = recording("a memo in an object");
    let returns = search_with(&recording, Options::default()).filter(|it| it.kind == Kind::Return);
    let hits = returns.map(|it| recording.details(it.step)).filter(|it| it.is_recalled);
    assert_eq!(hits.filter_map(|it| it.returned).collect_vec(), ["2", "3", "5"]);
    assert!(!recording.has_results());
}

#[test]
fn each_improvement_of_a_best_is_a_solution() {
    let recording = recording("a best so far");
    let solutions =
        search_with(&recording, Options::default()).filter(|it| it.kind == Kind::Solution);
    let bests = solutions
        .filter_map(|it| recording.details(it.step).best)
        .map(|(name, value)| format!("{name}={value}"));
    assert_eq!(bests.collect_vec(), ["best=7", "best=8"]);
}

#[test]
fn a_result_setting_is_a_list_of_lines_or_none() {
    assert_eq!(parse_stars("8, 12"), Some(vec![8, 12]));
    assert_eq!(parse_stars("none"), Some(vec![]));
    assert_eq!(["", "0", "8,x", "-1", "8-12"].map(parse_stars), [None, None, None, None, None]);
}

#[test]
fn starring_the_proposed_lines_changes_nothing_and_any_line_can_be_starred() {
    for fixture in fixtures() {
        let run = &fixture.runs[0];
        let events = |lines: Option<Vec<u32>>| {
            let reader =
                Reader::new(Record::new(run.log.clone(), &run.about).unwrap(), run.has_failed);
            let recording = Rc::new(match lines {
                Some(lines) => reader.starring(lines).finish(),
                None => reader.finish(),
            });
            let events = search_with(&recording, Options::default())
                .map(|it| (it.kind, it.choice, it.path))
                .collect_vec();
            assert_eq!(events.len() as u64, recording.steps(), "{}", fixture.title);
            events
        };
        let stars = read(run).stars();
        assert_eq!(events(Some(stars.lines)), events(None), "{}", fixture.title);
        events(Some(stars.starrable.clone()));
        stars.starrable.into_iter().for_each(|line| _ = events(Some(vec![line])));
    }
}

#[test]
fn a_crash_ends_the_run_with_its_calls_open() {
    let mut run = Run::new(search("a crash"));
    run.seek(Goal::END);
    let state = run.here().state();
    assert_eq!((state.step, state.stack.len(), state.output), (5, 3, Some("0\n1\n2\n".into())));
}

#[test]
fn a_forged_record_is_read_without_a_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut opened = 0;
    for fixture in fixtures() {
        for _ in 0..60 {
            let mut run = fixture.runs[0].clone();
            let length = run.log.len();
            for _ in 0..random.usize(1..4) {
                let forged = [random.i32(..), random.i32(-4..64), run.log[random.usize(..length)]];
                run.log[random.usize(..length)] = forged[random.usize(..3)];
            }
            let recording = Rc::new(read(&run));
            let _ =
                (recording.findings(), recording.stall(), recording.variables(), recording.stars());
            let mut search = search_with(&recording, Options::default());
            for step in 1..=recording.steps().min(40) {
                search.advance();
                let _ = (search.state(), recording.details(step));
            }
            opened += usize::from(recording.steps() > 4);
        }
    }
    assert!(opened > 500, "only {opened} of the forged records had any steps");
}

#[test]
fn a_board_that_is_filled_by_columns_is_drawn_that_way() {
    let Picture::Grid(grid) = at(search("a queen for each column"), 44).state().picture else {
        panic!("no grid")
    };
    assert_eq!(grid.cells.iter().map(|it| it.spot).collect_vec(), [2, 4, 11, 13]);
}
