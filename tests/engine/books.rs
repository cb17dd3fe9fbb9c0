//! The textbooks' prunings and inputs, against enumerations that share nothing with the engine.

use backtrack_viz::parse::{self, Fault, Note};
use backtrack_viz::{Kind, Settings};
use fastrand::Rng;
use itertools::{Itertools, iproduct};

use crate::{results, run, search, whole};

/// Each result in rising order, and the results in rising order too.
fn sums(query: &str) -> Vec<Vec<i64>> {
    let paths = search(query).filter_map(|event| event.path);
    paths.map(|path| path.iter().map(whole).sorted().collect()).sorted().collect()
}

#[test]
fn pruning_a_subset_sum_saves_calls_and_loses_no_result() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let items = (0..random.usize(0..=7)).map(|_| random.i64(1..=8)).collect_vec();
        let (target, reuse) = (random.i64(1..=14), random.bool());
        let sorted = || items.iter().copied().sorted();
        let reused =
            (1..=target as usize).flat_map(|k| sorted().dedup().combinations_with_replacement(k));
        let all = if reuse { reused.collect_vec() } else { sorted().powerset().collect() };
        let expected = all
            .into_iter()
            .filter(|set| set.iter().sum::<i64>() == target)
            .sorted()
            .dedup()
            .collect_vec();
        for (form, sorted) in iproduct!(["loop", "binary"], [false, true]) {
            let items = items.iter().join(",");
            let plain = format!(
                "problem=subset-sum&items=[{items}]&target={target}&reuse={reuse}&form={form}&sorted={sorted}"
            );
            let pruned = format!("{plain}&reachable");
            assert_eq!(
                [sums(&plain), sums(&pruned)],
                [expected.clone(), expected.clone()],
                "{plain}"
            );
            assert!(run(&pruned).totals().calls <= run(&plain).totals().calls, "{plain}");
        }
    }
}

#[test]
fn levitins_subset_sum_is_cut_to_11_calls() {
    let query = "problem=subset-sum&items=3,5,6,7&target=15&form=binary";
    assert_eq!(
        [query, &format!("{query}&reachable")].map(|query| run(query).totals().calls),
        [28, 11]
    );
}

#[test]
fn an_overshoot_ends_a_sorted_loop_and_loses_results_in_an_unsorted_one() {
    for form in ["loop", "binary"] {
        let query = format!("problem=subset-sum&items=6,2,7,3&target=7&reuse&sorted&form={form}");
        let kinds = search(&query).map(|event| event.kind).tuple_windows();
        let after_rejects = kinds.filter(|(kind, _)| *kind == Kind::Reject).map(|(_, next)| next);
        assert_eq!(after_rejects.dedup().collect_vec(), [Kind::Return]);
        assert_eq!(sums(&query), [vec![2, 2, 3], vec![7]]);
        assert_eq!(sums(&format!("{query}&mistake=break-unsorted")), [vec![7]]);
    }
}

fn best(query: &str) -> Option<String> {
    search(query).filter_map(|event| event.value).last().map(|value| value.to_string())
}

#[test]
fn a_knapsack_with_decimals_and_zeros_is_exact() {
    // As doubles, 0.1 + 0.2 is more than 0.3.
    assert_eq!(
        best("problem=knapsack&weights=0.1,0.2&values=0.1,0.2&capacity=0.3").unwrap(),
        "0.3"
    );
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let mut amount = |max: u32| if random.u8(0..5) == 0 { 0 } else { random.u32(0..=max) };
        let (items, capacity) =
            ((0..7).map(|_| (amount(60), amount(900))).collect_vec(), amount(150));
        let loads = items
            .iter()
            .powerset()
            .filter(|set| set.iter().map(|item| item.0).sum::<u32>() <= capacity);
        let most: u32 = loads.map(|set| set.iter().map(|item| item.1).sum()).max().unwrap();
        let weights = items.iter().map(|item| f64::from(item.0) / 10.0).join(",");
        let values = items.iter().map(|item| f64::from(item.1) / 100.0).join(",");
        for bound in ["fractional", "remaining", "none"] {
            let query = format!(
                "problem=knapsack&weights={weights}&values={values}&capacity={}&bound={bound}",
                f64::from(capacity) / 10.0
            );
            assert_eq!(best(&query).unwrap(), (f64::from(most) / 100.0).to_string(), "{query}");
            assert_eq!(run(&query).totals().steps, search(&query).count() as u64, "{query}");
        }
    }
    for refused in ["weights=1,2,0.0001", "values=1,-2,3", "capacity=2,5", "capacity=many"] {
        assert!(
            Settings::from_query(&format!("problem=knapsack&{refused}")).search().is_err(),
            "{refused}"
        );
    }
}

#[test]
fn one_way_distances_give_the_cheapest_directed_tour() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let n = random.usize(4..=6);
        let mut distance =
            |a, b| if a == b || random.u8(0..6) == 0 { 0 } else { random.u32(2..40) };
        let matrix = (0..n).map(|a| (0..n).map(|b| distance(a, b)).collect_vec()).collect_vec();
        let length = |tour: Vec<usize>| {
            let legs = [0].iter().chain(&tour).chain(&[0]).tuple_windows();
            legs.map(|(&a, &b)| Some(matrix[a][b]).filter(|&leg| leg > 0)).sum::<Option<u32>>()
        };
        let expected =
            (1..n).permutations(n - 1).filter_map(length).min().map(|least| least.to_string());
        let ways = iproduct!(0..n, 0..n).filter(|&(a, b)| matrix[a][b] > 0);
        let arrows = ways.map(|(a, b)| format!("{a}->{b}:{}", matrix[a][b])).join(", ");
        for (edges, bound) in
            iproduct!([format!("{matrix:?}"), arrows], ["cheapest", "cost", "none"])
        {
            assert_eq!(
                best(&format!("problem=tsp&edges={edges}&bound={bound}")),
                expected,
                "{edges}"
            );
        }
    }
}

/// A road map in one spelling, such as `A>B:3`.
fn roads(text: &str) -> String {
    let graph = parse::road_map(text).unwrap_or_else(|fault| panic!("{text}: {fault}")).value;
    let link = if graph.is_directed { '>' } else { '-' };
    let road = |([a, b], weight): (&[usize; 2], &Option<_>)| {
        format!("{}{link}{}:{}", graph.vertices[*a], graph.vertices[*b], weight.as_ref().unwrap())
    };
    graph.edges.iter().zip(&graph.weights).map(road).sorted().join(" ")
}

#[test]
fn one_way_roads_are_read_as_they_are_typed() {
    for text in [
        "A->B:3, B->C:4, C-A:5",
        "A → B: 3\nB → C: 4\nC ↔ A: 5",
        "A->B:3; C<-B:4; A<->C:5",
        "A -> B 3, B -> C 4, A - C 5",
    ] {
        assert_eq!(roads(text), "A>B:3 A>C:5 B>C:4 C>A:5", "{text}");
    }
    for text in [
        "A B 1\nB A 2\nA C 3\nC A 4",
        "{A: {B: 1, C: 3}, B: {A: 2}, C: {A: 4}}",
        ",A,B,C\nA,0,1,3\nB,2,0,0\nC,4,0,0",
    ] {
        assert_eq!(roads(text), "A>B:1 A>C:3 B>A:2 C>A:4", "{text}");
    }
    // Whether A-C leads back is anyone's guess.
    assert!(matches!(parse::road_map("A-B:1, B-A:2, A-C:3"), Err(Fault::TwoWeights { .. })));
    assert_eq!(parse::graph("A->B, B->C").err(), Some(Fault::Directed));
}

#[test]
fn coordinates_give_rounded_distances_and_say_so() {
    for text in [
        "A(0, 0), B(3, 4), C(-1, 1)",
        "A 0 0\nB 3 4\nC -1 1",
        "city,x,y\r\nA,0,0\r\nB,3.0,4\r\nC,-1,1\r\n",
        "A（0，0）、B（3，4）、C（-1，1）",
        "cities = {'A': (0, 0), 'B': (3, 4), 'C': (-1, 1)}",
        "A = (0,0); B = (3,4); C = (-1,1)",
    ] {
        assert_eq!(roads(text), "A-B:5 A-C:1 B-C:5", "{text}");
        assert!(parse::road_map(text).unwrap().notes.contains(&Note::Coordinates), "{text}");
        let mut settings = Settings::from_query("problem=tsp");
        settings.set("edges", text);
        assert_eq!(
            settings.search().unwrap().find_map(|event| event.value),
            Some(11.into()),
            "{text}"
        );
    }
    for text in
        ["[[0, 0], [3, 4], [-1, 1]]", "points = [(0,0), (3,4), (-1,1)]", "3\n0 0\n3 4\n-1 1"]
    {
        assert_eq!(roads(text), "0-1:5 0-2:1 1-2:5", "{text}");
    }
    assert_eq!(
        roads("1 30 0\n2 30 40\n3 0 0\n4 0 40"),
        "1-2:40 1-3:30 1-4:50 2-3:50 2-4:30 3-4:40"
    );
    assert!(Settings::from_query("problem=tsp&edges=[[0,1],[1,2],[2,3],[3,0]]").search().is_err());
    // These stay edges with weights.
    assert_eq!(roads("1 2 5\n2 3 4\n3 4 7\n4 1 9"), "1-2:5 2-3:4 3-4:7 4-1:9");
    assert_eq!(roads("1-2 5, 2-3 4, 3-1 7"), "1-2:5 2-3:4 3-1:7");
}

#[test]
fn a_sudoku_of_six_has_boxes_of_two_rows_and_three_columns() {
    let grid = "...... ...... 231564 564231 312645 645312";
    let rows = (1..=6).permutations(6).collect_vec();
    let below = [[2, 3, 1, 5, 6, 4], [5, 6, 4, 2, 3, 1], [3, 1, 2, 6, 4, 5], [6, 4, 5, 3, 1, 2]];
    let fits = |row: &&Vec<i32>| {
        below.iter().all(|given| (0..6).all(|column| given[column] != row[column]))
    };
    let is_valid = |[a, b]: &[&Vec<i32>; 2]| {
        a[..3].iter().chain(&b[..3]).all_unique() && (0..6).all(|column| a[column] != b[column])
    };
    let fitting = rows.iter().filter(fits).collect_vec();
    let tops = iproduct!(&fitting, &fitting).map(|(a, b)| [*a, *b]).filter(is_valid);
    let expected = tops.map(|[a, b]| a.iter().chain(b).join("")).collect_vec();
    assert!(expected.len() > 1);
    for (order, propagate) in iproduct!(["first", "fewest"], ["none", "forward", "arc"]) {
        let found =
            results(&format!("problem=sudoku&grid={grid}&order={order}&propagate={propagate}"));
        assert_eq!(found.iter().map(|cells| cells[..12].concat()).sorted().collect_vec(), expected);
    }
}
