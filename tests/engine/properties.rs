//! What holds for every run, checked on seeded random ones.

use backtrack_viz::scene::Cue;
use backtrack_viz::timeline::Profile;
use backtrack_viz::{Event, Goal, Kind};
use fastrand::Rng;
use itertools::iproduct;

use crate::random::for_random_runs;
use crate::{run, search};

#[test]
fn every_choose_has_an_undo_that_restores_the_state() {
    for_random_runs(150, |query, _| {
        let mut search = search(query);
        let mut open = Vec::new();
        let mut before = search.state();
        while let Some(event) = search.next().filter(|event| event.step < 1500) {
            let after = search.state();
            if event.kind == Kind::Choose {
                open.push((event.choice, event.depth, before.path, before.memory, before.picture));
            } else if event.kind == Kind::Undo {
                let state = after.clone();
                let restored = (event.choice, event.depth, state.path, state.memory, state.picture);
                assert_eq!(open.pop(), Some(restored), "{query}");
            }
            before = after;
        }
        assert!(
            open.is_empty() || !before.cues.contains(&Cue::Return) || !before.finished,
            "{query}"
        );
    });
}

#[test]
fn seeking_to_k_equals_k_steps() {
    for_random_runs(150, |query, random| {
        let total = search(query).count() as u64;
        let mut steps: Vec<u64> =
            (0..8).map(|_| random.u64(0..=total + 2)).chain([0, total]).collect();
        steps.sort();
        let mut stepped = search(query);
        let mut expected: Vec<_> = steps
            .into_iter()
            .map(|step| {
                while stepped.counts().steps < step && stepped.advance().is_some() {}
                (step, stepped.state())
            })
            .collect();
        random.shuffle(&mut expected);
        let mut run = run(query);
        for (step, state) in expected {
            run.seek(Goal::Step(step));
            assert_eq!(run.here().state(), state, "{query} at {step}");
        }
    });
}

#[test]
fn totals_and_pages_of_results_equal_what_stepping_gives() {
    for_random_runs(200, |query, random| {
        let mut stepped = search(query);
        let found: Vec<_> =
            stepped.by_ref().filter_map(|event| Some((event.step, event.path?))).collect();
        let mut run = run(query);
        // A deadline that has always passed cuts the work into the smallest slices.
        while !run.count(&|| true) {}
        assert_eq!(run.known(), stepped.counts(), "{query}");
        assert_eq!(run.here().counts().steps, 0);

        let skip = random.usize(0..=found.len());
        let mut page = Vec::new();
        run.visit_results(skip as u64, 5, &mut |at| {
            page.extend(at.event().map(|it| (it.step, it.path.unwrap())))
        });
        assert_eq!(page, found[skip..found.len().min(skip + 5)], "{query}");
    });
}

#[test]
fn the_counting_hook_agrees_with_stepping_on_large_boards() {
    for n in [11, 12, 15, 20, 31, 32] {
        let query = format!("n={n}&check=sets");
        let (mut stepped, mut run) = (search(&query), run(&query));
        while stepped.counts().steps < 1_500_000 && stepped.advance().is_some() {}
        run.seek(Goal::Step(1_500_000));
        assert_eq!(run.here().state(), stepped.state());
    }
}

/// The random runs are too small for the counter to be interrupted, or to use its cache.
#[test]
fn counting_and_seeking_in_slices_agree_with_stepping_on_large_runs() {
    let petersen = "edges=0-1-2-3-4-0-5-7-9-6-8-5,1-6,2-7,3-8,4-9";
    let sudoku = "problem=sudoku&grid=.53...... ...1..9.7 89..4265. .....7... 7.....8.4 5........ 98..1..6. .....85.. .4..9..8.";
    let strategies = iproduct!(["first", "fewest"], ["none", "forward", "arc"]).flat_map(
        |(order, propagate)| {
            [format!("problem=coloring&{petersen}&colors=4"), sudoku.into()]
                .map(|query| format!("{query}&order={order}&propagate={propagate}"))
        },
    );
    let others = [
        "n=9&propagate=forward",
        "n=9&propagate=arc&limit=200",
        "problem=hamiltonian&edges=0-1-2-3-4-5-6-7-8-9-0-2-4-6-8-0-3-6-9-2-5-8-1-4-7-0,1-3-5-7-9-1",
        "problem=knight&n=5&limit=20&order=warnsdorff",
        "problem=knight&n=5&limit=2",
        "problem=maze&grid=S.... ..... ..... ..... ....E",
        "problem=word-search&grid=AAAA AAAA AABA AAAA&word=AAAAAAAAB",
        "problem=subset-sum&items=31,7,52,18,44,9,63,27,12,38,5,57,21,46&target=215&sorted&reachable",
        "problem=subset-sum&items=31,7,52,18,44,9,63,27,12,38,7,57,21,46&target=215&form=binary&sorted",
    ];
    for query in strategies.chain(others.map(String::from)) {
        let mut stepped = search(&query);
        let (mut random, mut stops) = (Rng::with_seed(1), Vec::new());
        while let Some(kind) = stepped.advance() {
            let counts = stepped.counts();
            if kind == Kind::Solution && counts.solutions.is_power_of_two() {
                stops.push((Goal::Solution(counts.solutions), counts, stepped.path()));
            } else if random.u32(0..20_000) == 0 {
                stops.push((Goal::Step(counts.steps), counts, stepped.path()));
            }
        }
        random.shuffle(&mut stops);
        let mut run = run(&query);
        for (goal, counts, path) in stops {
            let mut seek = run.plan(goal.clone());
            while !run.pursue(&mut seek, &|| true) {}
            run.arrive(seek);
            assert_eq!(
                (run.here().counts(), run.here().path()),
                (counts, path),
                "{query}: {goal:?}"
            );
        }
        assert_eq!([run.totals(), crate::run(&query).totals()], [stepped.counts(); 2], "{query}");
    }
}

#[test]
fn a_check_never_changes_the_events() {
    let outline = |query: String| {
        search(&query).map(|event| Event { reason: None, ..event }).collect::<Vec<_>>()
    };
    for check in ["map", "sets"] {
        assert_eq!(outline(format!("n=7&check={check}")), outline("n=7".into()));
    }
    for items in ["abcd", "abacab"] {
        let query = format!("problem=permutations&items={items}");
        assert_eq!(outline(format!("{query}&check=set")), outline(query));
    }
}

#[test]
fn over_out_and_solution_moves_land_where_a_debugger_would() {
    for_random_runs(150, |query, random| {
        let events: Vec<_> = search(query).collect();
        let step = random.usize(1..=events.len());
        let now = &events[step - 1];
        let next = |wanted: &dyn Fn(&Event) -> bool| {
            events[step..]
                .iter()
                .find(|event| wanted(event))
                .map_or(events.len() as u64, |event| event.step)
        };
        let return_at = |depth| next(&|event| event.kind == Kind::Return && event.depth <= depth);
        let chosen = events[step - 1..].iter().take(2).find(|event| event.kind == Kind::Choose);
        let earlier = events[..step - 1].iter().rfind(|event| event.kind == Kind::Solution);

        let mut run = run(query);
        run.seek(Goal::Step(step as u64));
        for (goal, expected) in [
            (run.over(), chosen.map_or(next(&|_| true), |choose| return_at(choose.depth + 1))),
            (run.out(), return_at(now.depth.saturating_sub(usize::from(now.kind == Kind::Return)))),
            (run.next_solution(), next(&|event| event.kind == Kind::Solution)),
            (run.previous_solution(), earlier.map_or(0, |event| event.step)),
        ] {
            run.seek(Goal::Step(step as u64));
            run.seek(goal.clone());
            assert_eq!(run.here().counts().steps, expected, "{query}: {goal:?} from {step}");
        }
    });
}

#[test]
fn a_profile_holds_every_solution_and_the_true_least_depths() {
    for_random_runs(60, |query, _| {
        let events: Vec<_> = search(query).collect();
        let mut run = run(query);
        run.totals();
        let mut profile = Profile::new(&run, 40);
        while !profile.extend(&mut run, &|| true) {}
        let width = profile.columns.len();
        for (index, column) in profile.columns.iter().enumerate() {
            let stretch = &events[events.len() * index / width..events.len() * (index + 1) / width];
            assert_eq!(Some(column.shallowest), stretch.iter().map(|event| event.depth).min());
            assert_eq!(
                column.solutions as usize,
                stretch.iter().filter(|event| event.path.is_some()).count()
            );
        }
    });
}

#[test]
fn a_profile_is_the_same_however_it_is_sliced() {
    // Without undo nothing is skipped, so a column is many steps of work.
    let mut run = run("problem=subsets&items=abcdefghi&mistake=no-undo");
    run.totals();
    let [mut whole, mut sliced] = [(); 2].map(|()| Profile::new(&run, 3));
    assert!(whole.extend(&mut run, &|| false));
    let mut slices = 1;
    while !sliced.extend(&mut run, &|| true) {
        slices += 1;
    }
    assert!(slices > 3, "no column was interrupted");
    assert_eq!(sliced.columns, whole.columns);
}
