//! Branch and bound, against enumerations that share nothing with the engine.

use backtrack_viz::{Goal, Kind, Path, Problem, Run, Score, Search, Settings};
use fastrand::Rng;
use itertools::Itertools;

use crate::{run, search, whole};

fn improvements(query: &str) -> Vec<i64> {
    search(query).filter_map(|event| event.value.as_ref().map(whole)).collect()
}

/// The values that beat all before them.
fn records(values: impl Iterator<Item = i64>, beats: fn(&i64, &i64) -> bool) -> Vec<i64> {
    values.fold(Vec::new(), |mut records, value| {
        if records.last().is_none_or(|best| beats(&value, best)) {
            records.push(value);
        }
        records
    })
}

fn random_knapsack(random: &mut Rng, size: usize) -> (Vec<(i64, i64)>, i64, String) {
    let items: Vec<_> = (0..size).map(|_| (random.i64(1..30), random.i64(1..30))).collect();
    let capacity = random.i64(0..=8 * size as i64);
    let (weights, values) =
        (items.iter().map(|it| it.0).join(","), items.iter().map(|it| it.1).join(","));
    let query =
        format!("problem=knapsack&weights=[{weights}]&values=[{values}]&capacity={capacity}");
    (items, capacity, query)
}

fn random_tour(random: &mut Rng, size: usize) -> (Vec<Vec<Option<i64>>>, String) {
    let mut distances = vec![vec![None; size]; size];
    let mut edges = Vec::new();
    // Vertices are in the order that the text names them.
    for (b, a) in (1..size).flat_map(|b| (0..b).map(move |a| (b, a))) {
        if a + 1 == b || random.u8(0..5) > 0 {
            let distance = random.i64(0..40);
            (distances[a][b], distances[b][a]) = (Some(distance), Some(distance));
            edges.push(format!("{a}-{b}:{distance}"));
        }
    }
    (distances, format!("problem=tsp&edges={}", edges.join(",")))
}

#[test]
fn the_textbook_cases() {
    assert_eq!(improvements("problem=knapsack"), [45, 50]);
    assert_eq!(improvements("problem=tsp"), [59, 25]);
    let matrix = "problem=tsp&edges=∞ 30 6 4\n30 ∞ 5 10\n6 5 ∞ 20\n4 10 20 ∞";
    assert_eq!(improvements(matrix), [59, 25]);
    let choices = |query| search(query).filter_map(|event| event.choice).take(6).join(" ");
    assert_eq!(choices("problem=knapsack"), "take 0 take 1 skip 1 take 2 skip 2 skip 2");
    assert_eq!(choices("problem=tsp"), "B B C B C D");
}

#[test]
fn every_bound_finds_the_improvements_of_brute_force() {
    let mut random = Rng::with_seed(1);
    for size in (0..9).cycle().take(90) {
        let (items, capacity, query) = random_knapsack(&mut random, size);
        // Taking comes first, so the first item is the highest bit of a falling count.
        let values = (0..1_u32 << size).rev().filter_map(|set| {
            let taken =
                || items.iter().rev().enumerate().filter(|it| set >> it.0 & 1 == 1).map(|it| it.1);
            (taken().map(|it| it.0).sum::<i64>() <= capacity).then(|| taken().map(|it| it.1).sum())
        });
        let expected = records(values, i64::gt);
        for bound in ["fractional", "remaining", "none"] {
            assert_eq!(improvements(&format!("{query}&bound={bound}")), expected, "{query}");
        }
    }
    for size in (3..8).cycle().take(60) {
        let (distances, query) = random_tour(&mut random, size);
        let costs = (1..size).permutations(size - 1).filter_map(|order| {
            let stops = [0].into_iter().chain(order).chain([0]);
            stops.tuple_windows().map(|(a, b)| distances[a][b]).sum::<Option<i64>>()
        });
        let expected = records(costs, i64::lt);
        for bound in ["cheapest", "cost", "none"] {
            assert_eq!(improvements(&format!("{query}&bound={bound}")), expected, "{query}");
        }
    }
}

#[test]
fn seeking_agrees_with_stepping_above_the_subtrees_that_are_counted_at_once() {
    let mut random = Rng::with_seed(2);
    let knapsack = random_knapsack(&mut random, 23).2;
    let tour = random_tour(&mut random, 11).1;
    for query in
        [format!("{knapsack}&bound=remaining"), knapsack, format!("{tour}&bound=cost"), tour]
    {
        let (mut stepped, mut run) = (search(&query), run(&query));
        let totals = run.totals();
        for step in (1..=12).map(|share| totals.steps * share / 12) {
            while Search::counts(&stepped).steps < step && stepped.advance().is_some() {}
            run.seek(Goal::Step(0));
            run.seek(Goal::Step(step));
            assert_eq!(run.here().state(), stepped.state(), "{query} at {step}");
        }
        assert!(stepped.is_finished());
    }
}

#[test]
fn a_cut_and_a_poor_leaf_say_what_they_failed_to_beat() {
    let beaten = |query: &str, kind| {
        let mut search = search(query);
        let states = std::iter::from_fn(|| search.advance().map(|_| search.state()));
        let own = states.filter(|state| state.event.as_ref().unwrap().kind == kind);
        own.filter_map(|state| Some((whole(&state.beaten?), whole(&state.best?))))
            .collect::<Vec<_>>()
    };
    assert_eq!(beaten("problem=knapsack", Kind::Reject), [(25, 50), (25, 50)]);
    assert_eq!(beaten("problem=knapsack&bound=none", Kind::Return), [(25, 50), (25, 50), (0, 50)]);
    assert_eq!(beaten("problem=knapsack", Kind::Return), []);
}

#[test]
fn a_bound_that_is_too_tight_loses_the_optimum() {
    for problem in ["knapsack", "tsp"] {
        let entry = Settings::from_query(&format!("problem={problem}")).entry().unwrap();
        let (_, query) = entry.presets.iter().find(|preset| preset.0 == "too-tight").unwrap();
        let review =
            Settings::from_query(&format!("problem={problem}&{query}")).review().unwrap().unwrap();
        let (own, right) = review.damage().best.clone().unwrap();
        assert_ne!(own, right, "{problem}");
        assert_eq!(review.damage().invalid, 0);
    }
}

#[test]
fn unsuitable_inputs_are_refused_with_their_cause() {
    for (query, cause) in [
        ("problem=knapsack&values=1,2", "it has 2 items, but weights has 3"),
        ("problem=knapsack&weights=1,-2,3", "\"-2\" is not a number from 0 to 10000"),
        ("problem=tsp&edges=A-B:1,B-C,C-A:2", "the edge B-C needs a whole distance"),
        ("problem=tsp&edges=A-B:1", "from 3 to 16 cities"),
    ] {
        let error = Settings::from_query(query).search().err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// The fewest coins of 1, 3 and 4 that make a sum.
#[derive(Clone)]
struct Change(usize);

impl Problem for Change {
    type Choice = usize;

    fn is_solution(&self, path: Path<usize>) -> bool {
        path.iter().sum::<usize>() == self.0
    }

    fn choices(&self, path: Path<usize>) -> impl IntoIterator<Item = usize> {
        let left = self.0 - path.iter().sum::<usize>();
        [4, 3, 1].into_iter().filter(move |&coin| coin <= left)
    }

    fn score(&self, path: Path<usize>) -> Option<Score> {
        Some(Score::Cost(path.len() as i64))
    }

    fn bound(&self, path: Path<usize>, _: usize) -> Option<Score> {
        Some(Score::Cost(path.len() as i64 + 1))
    }
}

#[test]
fn a_problem_of_ones_own_has_a_best_so_far() {
    assert_eq!(
        Search::new(Change(6))
            .filter_map(|event| event.value.as_ref().map(whole))
            .collect::<Vec<_>>(),
        [3, 2]
    );
    let mut run = Run::new(Search::new(Change(30)));
    assert_eq!(run.totals().steps, Search::new(Change(30)).count() as u64);
    run.seek(Goal::END);
    assert_eq!(run.here().best(), Some(Score::Cost(8)));
}
