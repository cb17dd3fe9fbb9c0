//! The cheapest round trip through every vertex: the search for Hamiltonian cycles, with a bound.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_UNDO, TIGHT_BOUND};
use super::graph::DrawnGraph;
use super::hamiltonian::{Hamiltonian, START, Vertex, here, route_forms};
use super::{Entry, Inputs, Instance, graph, members};
use crate::parse::{self, Error, Fault, Field, Form, Graph, Note, Parsed};
use crate::scene::{
    EndCondition, Illustrated, Portrait, Scene, Subproblem, Term, Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value, join};
use crate::timeline::Shortcuts;

/// With more, a run with no bound has more steps than JavaScript can count.
const MAX_CITIES: usize = 16;
const MAX_DISTANCE: i64 = 1_000_000;
/// The subtree of this many cities is counted in under a millisecond, even with no bound.
const MAX_COUNTED_DEPTH: usize = 8;
const BUCKETS: usize = 128;

const EDGES: Field =
    Field::new("edges", "A-B:30, A-C:6, A-D:4, B-C:5, B-D:10, C-D:20", Form::Distances);
const BOUND: Field = Field::keyword("bound", &["cheapest", "cost", "none"]).advanced().strategy();

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, TIGHT_BOUND],
    presets: &[
        ("five", "edges=A-B:3, A-C:1, A-D:5, A-E:8, B-C:6, B-D:7, B-E:9, C-D:4, C-E:2, D-E:3"),
        (
            "bounds",
            "edges=A-B:3, A-C:1, A-D:5, A-E:8, B-C:6, B-D:7, B-E:9, C-D:4, C-E:2, D-E:3&compare=bound=none",
        ),
        ("one-way", "edges=[[0, 2, 9, 10], [1, 0, 6, 4], [15, 7, 0, 8], [6, 3, 12, 0]]"),
        ("coordinates", "edges=A(0, 0), B(10, 40), C(50, 45), D(30, 15), E(65, 5)"),
        ("too-tight", "mistake=tight-bound"),
    ],
    growth: Some(grow),
    ..Entry::new("tsp", &[EDGES, BOUND], build)
};

/// The growth chart's inputs: scattered cities, with Manhattan distances between them.
fn grow(size: usize) -> String {
    let place = |city: usize| [city * city * 17 % 53, city * 29 % 47];
    let mut query = String::from("edges=");
    for a in 0..size {
        for b in a + 1..size {
            let ([x, y], [to_x, to_y]) = (place(a), place(b));
            query += &format!("{a}-{b}:{},", x.abs_diff(to_x) + y.abs_diff(to_y));
        }
    }
    query
}

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let graph = inputs.read(&EDGES, weighted_graph)?;
    let count = graph.vertices.len();
    let mut map = Map {
        count,
        distances: Default::default(),
        roads: [0; MAX_CITIES],
        exits: [0; MAX_CITIES],
        band_bits: 0,
        nearby: [[0; BUCKETS]; MAX_CITIES],
    };
    for (&[a, b], weight) in graph.edges.iter().zip(&graph.weights) {
        let Some(Value::Whole(distance)) = *weight else { continue };
        for &(from, to) in &[(a, b), (b, a)][..if graph.is_directed { 1 } else { 2 }] {
            map.distances[from][to] = distance as u32;
            map.roads[from] |= 1 << to;
        }
    }
    map.find_nearby();
    let bound = inputs.keyword(&BOUND)?;
    for city in (0..count).filter(|_| bound == "cheapest") {
        let out = (0..count).filter(|&to| graph.joins(city, to)).map(|to| map.distances[city][to]);
        map.exits[city] =
            if inputs.makes(TIGHT_BOUND) { out.max() } else { out.min() }.unwrap_or(0);
    }

    let table: Value =
        (0..count).map(|a| (0..count).map(|b| map.distance(a, b)).collect::<Value>()).collect();
    let mut variables = graph::variables(&graph);
    variables.push(variable("distances", table));
    variables.push(variable("exits", map.exits[..count].iter().copied().collect::<Value>()));
    let is_directed = graph.is_directed;
    let walk = Hamiltonian::on(Rc::new(DrawnGraph::weighted(graph)));
    let salesman = Salesman { walk, map: Rc::new(map), is_bounded: bound != "none" };
    Ok(Instance::new(salesman, variables).flag("directed", is_directed))
}

fn weighted_graph(text: &str) -> Result<Parsed<Graph>, Fault> {
    let mut parsed = parse::road_map(text)?;
    let Graph { vertices, edges, weights, .. } = &mut parsed.value;
    if !(3..=MAX_CITIES).contains(&vertices.len()) {
        let message = format!("a tour needs from 3 to {MAX_CITIES} cities");
        return Err(Fault::unsuitable("city-count", &message, [MAX_CITIES.into()]));
    }
    for (&[a, b], weight) in edges.iter().zip(weights) {
        // A matrix of 0 and 1 is read as having no weights.
        *weight = weight.take().or(parsed.notes.contains(&Note::Matrix).then_some(1.into()));
        if !matches!(weight, Some(Value::Whole(0..=MAX_DISTANCE))) {
            let edge = format!("{}-{}", vertices[a], vertices[b]);
            let message = format!(
                "the edge {edge} needs a whole distance from 0 to {MAX_DISTANCE}, as in {edge}:30"
            );
            return Err(Fault::unsuitable(
                "no-distance",
                &message,
                [edge.as_str().into(), MAX_DISTANCE.into()],
            ));
        }
    }
    Ok(parsed)
}

struct Map {
    count: usize,
    distances: [[u32; MAX_CITIES]; MAX_CITIES],
    /// For each city, a bit for each that an edge leads to.
    roads: [u32; MAX_CITIES],
    /// For each city, the least cost of leaving it that the bound assumes.
    exits: [u32; MAX_CITIES],
    /// The range of distances is divided into buckets. This is the base-2 logarithm of their width.
    band_bits: u32,
    /// For each city and bucket, a bit set of the roads that are no longer than the bucket's limit.
    nearby: [[u16; BUCKETS]; MAX_CITIES],
}

impl Map {
    fn find_nearby(&mut self) {
        let longest = self.distances.as_flattened().iter().fold(0, |a, &b| b.max(a));
        self.band_bits = (2 * longest / BUCKETS as u32).max(1).ilog2();
        for from in 0..self.count {
            let mut roads = 0;
            for to in members(self.roads[from]) {
                self.nearby[from][(self.distances[from][to] >> self.band_bits) as usize] |= 1 << to;
            }
            for bucket in &mut self.nearby[from] {
                roads |= *bucket;
                *bucket = roads;
            }
        }
    }

    /// A bit set with every road of at most `distance`. It may include a few longer ones.
    fn roads_within(&self, from: Vertex, distance: u32) -> u32 {
        let bucket = ((distance >> self.band_bits) as usize).min(BUCKETS - 1);
        self.nearby[from % MAX_CITIES][bucket].into()
    }

    /// As the listings have it, with -1 for no edge.
    fn distance(&self, from: Vertex, to: Vertex) -> i64 {
        if self.roads[from] >> to & 1 == 1 { self.distances[from][to].into() } else { -1 }
    }
}

#[derive(Clone)]
struct Salesman {
    walk: Hamiltonian,
    map: Rc<Map>,
    is_bounded: bool,
}

impl Salesman {
    /// The length of the path so far.
    fn cost(&self, path: Path<Vertex>) -> u32 {
        let leg = |(cost, from): (u32, Vertex), &to| (cost + self.map.distances[from][to], to);
        path.lineage().iter().fold((0, START), leg).0
    }

    /// A bit for each city that is not on the path.
    fn unvisited(&self) -> u32 {
        ((1 << self.map.count) - 1) & !(self.walk.visited | 1 << START)
    }

    /// A lower bound on the cost of leaving all the unvisited cities.
    fn exits(&self) -> u32 {
        (0..self.map.count).map(|city| (self.unvisited() >> city & 1) * self.map.exits[city]).sum()
    }
}

impl Problem for Salesman {
    type Choice = Vertex;

    fn is_solution(&self, path: Path<Vertex>) -> bool {
        self.walk.is_solution(path)
    }

    fn choices(&self, path: Path<Vertex>) -> impl IntoIterator<Item = Vertex> {
        self.walk.choices(path)
    }

    fn check(&self, path: Path<Vertex>, city: Vertex) -> Result<(), Reason> {
        self.walk.check(path, city)
    }

    fn choose(&mut self, path: Path<Vertex>, city: Vertex) {
        self.walk.choose(path, city);
    }

    fn undo(&mut self, path: Path<Vertex>, city: Vertex) {
        self.walk.undo(path, city);
    }

    fn score(&self, path: Path<Vertex>) -> Option<Score> {
        Some(Score::Cost((self.cost(path) + self.map.distances[here(path)][START]).into()))
    }

    fn bound(&self, path: Path<Vertex>, city: Vertex) -> Option<Score> {
        let cost = self.cost(path) + self.map.distances[here(path)][city];
        self.is_bounded.then(|| Score::Cost((cost + self.exits()).into()))
    }
}

impl Report for Salesman {
    fn value(&self, city: Vertex) -> Value {
        self.walk.value(city)
    }

    fn result(&self, path: Path<Vertex>) -> Vec<Value> {
        self.walk.result(path)
    }

    fn describe(&self, tour: &[Value]) -> String {
        let city = |name: &Value| (0..self.map.count).find(|&city| self.value(city) == *name);
        let cities: Vec<Vertex> = tour.iter().filter_map(city).chain([START]).collect();
        let cost: u32 = cities.windows(2).map(|leg| self.map.distances[leg[0]][leg[1]]).sum();
        // A mistake can leave a result that is no tour, and has no cost.
        let worth =
            if tour.len() == self.map.count { format!(" → {cost}") } else { String::new() };
        format!("[{}]{worth}", join(tour, ", "))
    }
}

/// A faster copy of the search that only counts, and makes no events.
struct Counter<'a> {
    map: &'a Map,
    best: u32,
    /// What a candidate's bound has to stay under: the best, or anything if there is no bound.
    ceiling: u32,
    is_bounded: bool,
    calls: u64,
    tours: u64,
    solutions: u64,
}

impl Counter<'_> {
    /// `floor` is the cost so far, plus the exits of the `unvisited` cities.
    fn call(&mut self, here: Vertex, unvisited: u32, floor: u32) {
        self.calls += 1;
        let hopeful = unvisited & self.map.roads_within(here, self.ceiling.saturating_sub(floor));
        if hopeful != 0 {
            self.try_each(hopeful, here, unvisited, floor);
        } else if unvisited == 0 && self.map.roads[here] >> START & 1 == 1 {
            self.finish(floor + self.map.distances[here][START]);
        }
    }

    fn try_each(&mut self, mut untried: u32, here: Vertex, unvisited: u32, floor: u32) {
        let distances = &self.map.distances[here % MAX_CITIES];
        while untried != 0 {
            let city = untried.trailing_zeros() as usize % MAX_CITIES;
            untried &= untried - 1;
            let bound = floor + distances[city];
            if bound < self.ceiling {
                self.call(city, unvisited ^ 1 << city, bound - self.map.exits[city]);
            }
        }
    }

    fn finish(&mut self, cost: u32) {
        self.tours += 1;
        if cost < self.best {
            self.solutions += 1;
            self.best = cost;
            self.ceiling = if self.is_bounded { cost } else { u32::MAX };
        }
    }
}

impl Shortcuts for Salesman {
    fn count(&self, path: Path<Vertex>, best: &mut Option<Score>) -> Option<Totals> {
        if self.unvisited().count_ones() as usize > MAX_COUNTED_DEPTH {
            return None;
        }
        let known = best.map_or(u32::MAX, |best| best.amount() as u32);
        let Self { map, is_bounded, .. } = self;
        let ceiling = if *is_bounded { known } else { u32::MAX };
        let mut counter = Counter {
            map,
            best: known,
            ceiling,
            is_bounded: *is_bounded,
            calls: 0,
            tours: 0,
            solutions: 0,
        };
        counter.call(here(path), self.unvisited(), self.cost(path) + self.exits());
        let Counter { calls, tours, solutions, .. } = counter;
        *best = (counter.best < u32::MAX).then_some(Score::Cost(counter.best.into()));
        // Each call but a tour tries every city but the first, and all calls but the first came from one.
        let candidates = (map.count as u64 - 1) * (calls - tours);
        Some(Totals::of_subtree(calls, candidates - (calls - 1), solutions))
    }
}

impl Illustrated for Salesman {
    fn scene(&self, path: Path<Vertex>) -> Scene {
        let home = self.map.distance(here(path), START);
        let end = EndCondition::all([
            Term::equal(path.len() + 1, self.map.count),
            Term::at_least(home, 0),
        ]);
        Scene { end, ..self.walk.scene(path) }
    }

    fn portrait(&self, path: Path<Vertex>) -> Portrait {
        let cost = self.cost(path);
        let at_least = cost + self.map.exits[here(path)] + self.exits();
        let tour = self.score(path).filter(|_| self.is_solution(path));
        Portrait::of(route_forms(&self.result(path)).map(|route| match tour {
            Some(tour) => route.noting("=", tour.amount()).explained("tour"),
            None if at_least == cost => route.noting("cost", cost),
            None => route.noting("≥", at_least).explained("atLeast"),
        }))
    }

    fn subproblem(&self, path: Path<Vertex>, best: Option<Score>) -> Option<Subproblem> {
        let margin =
            best.filter(|_| self.is_bounded).map(|best| best.amount() - i64::from(self.cost(path)));
        Some(self.walk.subproblem(path, best)?.with_margin(margin))
    }

    fn locals(&self, path: Path<Vertex>, city: Option<Vertex>) -> Vec<Variable> {
        let mut variables =
            vec![variable("here", self.value(here(path))), variable("cost", self.cost(path))];
        variables.extend(city.map(|city| variable("city", self.value(city))));
        variables
    }

    fn trial(&self, path: Path<Vertex>, city: Vertex, reason: Option<&Reason>) -> Trial {
        self.walk.trial(path, city, reason)
    }
}
