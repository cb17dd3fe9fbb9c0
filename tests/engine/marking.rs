//! Marks come from structured answers, and agree with the plain stream of events.

use std::collections::BTreeSet;

use backtrack_viz::teaching::{
    Answer, Key, KeySearch, PickedPath, PracticeScore, Question, Verdict,
};
use backtrack_viz::{Event, Goal, Kind};
use fastrand::Rng;

use crate::random::{for_random_buggy_runs, for_random_runs};
use crate::{run, search};

fn key(query: &str, step: u64, question: Question) -> Key {
    let mut run = run(query);
    run.seek(Goal::Step(step));
    KeySearch::new(question, &run).pursue(&mut run, &|| false).unwrap()
}

/// Picks choices by their labels, as a student does.
fn picking(query: &str, labels: &str) -> Answer {
    let mut positions = Vec::new();
    for label in labels.split(' ') {
        let path = PickedPath::new(&search(query), &positions).unwrap();
        positions.push(path.options.iter().position(|option| option == label).unwrap());
    }
    Answer::Solution(Some(positions))
}

/// The positions that the call at `step` rejects, read off the events alone.
fn rejected_by_events(events: &[Event], step: usize) -> BTreeSet<usize> {
    let depth = events[step - 1].depth;
    let is_own = |event: &Event, kind| event.depth == depth && event.kind == kind;
    let began = events[..step].iter().rposition(|event| is_own(event, Kind::Recurse)).unwrap();
    let call = events[began..].iter().take_while(|event| !is_own(event, Kind::Return));
    let tried = call.filter(|event| is_own(event, Kind::Reject) || is_own(event, Kind::Choose));
    tried.enumerate().filter(|(_, event)| event.kind == Kind::Reject).map(|(at, _)| at).collect()
}

fn keys_agree_with_events(query: &str, random: &mut Rng) {
    let query = &format!("{query}{}", random.choice(["", "&limit=1"]).unwrap());
    let events: Vec<Event> = search(query).collect();
    let step = random.usize(1..=events.len());
    let key = |question| key(query, step as u64, question);

    let calls = events.iter().filter(|event| event.kind == Kind::Recurse).count() as u64;
    assert_eq!(key(Question::Calls).answer, Answer::Calls(calls), "{query}");
    let rejected = Answer::Rejects(rejected_by_events(&events, step).into_iter().collect());
    assert_eq!(key(Question::Rejects).answer, rejected, "{query} at {step}");
    let next = events[step..].iter().find_map(|event| event.path.clone());
    let solution = key(Question::Solution);
    assert_eq!(solution.accepts(&Answer::Solution(None)), next.is_none(), "{query} at {step}");
    assert_eq!(solution.result, next, "{query} at {step}");
}

#[test]
fn each_key_is_what_the_events_say() {
    for_random_runs(150, keys_agree_with_events);
    for_random_buggy_runs(60, keys_agree_with_events);
}

#[test]
fn any_picks_can_be_made_and_only_the_next_solution_is_right() {
    let test = |query: &str, random: &mut Rng| {
        let (start, key) = (search(query), key(query, 1, Question::Solution));
        let mut positions = Vec::new();
        while positions.len() < 100 {
            let path = PickedPath::new(&start, &positions).unwrap();
            let answer = Answer::Solution(Some(positions.clone()));
            if key.accepts(&answer) && answer != key.answer {
                let sorted = |result: &Option<Vec<_>>| result.clone().map(BTreeSet::from_iter);
                assert_eq!(sorted(&path.result), sorted(&key.result), "{query}: {positions:?}");
            }
            let Some(position) = random.choice(0..path.options.len()) else { break };
            positions.push(position);
        }
        if let (Answer::Solution(Some(positions)), None) = (&key.answer, start.bug()) {
            assert_eq!(PickedPath::new(&start, positions).unwrap().result, key.result, "{query}");
        }
    };
    for_random_runs(400, test);
    for_random_buggy_runs(100, test);
}

#[test]
fn answers_that_only_look_alike_are_wrong() {
    let australia = "problem=coloring&edges=WA-NT,WA-SA,NT-SA,NT-Q,SA-Q,SA-NSW,SA-V,Q-NSW,NSW-V";
    for (query, right, wrong) in [
        (australia, "1 2 3 1 2 1", "1 1 1 2 2 1"),
        ("problem=palindromes&text=aaba", "a a b a", "aaba"),
        ("problem=permutations&items=♠,♥,♦", "♠ ♥ ♦", "♥ ♠ ♦"),
        ("problem=permutations&items=a,A", "a A", "A a"),
        ("problem=permutations&items=2,2,3", "2′ 2 3", "2 3 2′"),
    ] {
        let key = key(query, 1, Question::Solution);
        assert!(key.accepts(&picking(query, right)), "{query}");
        assert!(!key.accepts(&picking(query, wrong)), "{query}");
        assert!(!key.accepts(&Answer::Solution(None)), "{query}");
    }
    let second_row = key("n=13", 3, Question::Rejects);
    assert!(second_row.accepts(&Answer::Rejects([1, 0].into())));
    assert!(!second_row.accepts(&Answer::Rejects([1].into())));
}

#[test]
fn a_practice_has_as_many_turns_as_a_student_makes_moves() {
    for_random_runs(100, |query, random| {
        let mut run = run(query);
        let last = run.totals().steps;
        let start = random.u64(0..last);
        let until = (start + random.u64(1..40)).min(last);
        run.seek(Goal::Step(start));
        let first = run.here().clone();
        run.seek(Goal::Step(first.turn()));
        let mut made = 0;
        while run.here().counts().steps < until {
            let options = (0..run.here().state().choices.len()).map(Some).chain([None]);
            let mut verdicts = options.filter_map(|position| run.here().judge(position));
            let right = verdicts.find(|verdict| matches!(verdict, Verdict::Right { .. }));
            let Some(Verdict::Right { step }) = right else { panic!("{query}: no move is right") };
            made += 1;
            assert_eq!(first.turn_after(made), step, "{query}");
            run.seek(Goal::Step(step));
        }
        let turns = PracticeScore::new(&mut run, start..until, 0, &[]).turns;
        assert_eq!(turns, made, "{query} from {start} to {until}");
    });
}

#[test]
fn a_slip_costs_its_move_once() {
    let mut run = run("n=4");
    run.totals();
    let score = PracticeScore::new(&mut run, 0..44, 5, &[1, 5]);
    assert_eq!(score, PracticeScore { right: 4, answered: 6, turns: 12 });
}

#[test]
fn the_candidates_that_a_break_cuts_off_may_be_called_rejected() {
    let key = key("problem=subset-sum&items=1,2,5,6,8&target=9&sorted", 7, Question::Rejects);
    let accepted =
        [vec![0], vec![0, 1], vec![1], vec![]].map(|given| key.accepts(&Answer::Rejects(given)));
    assert_eq!(accepted, [true, true, false, false]);
}
