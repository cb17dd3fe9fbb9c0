//! Places a graph's vertices so that its shape shows: distances on the page follow distances along
//! the edges. It minimises stress pair by pair, after Zheng, Pawar and Goodman, "Graph Drawing by
//! Stochastic Gradient Descent" (2018), and keeps the clearest of several tries.

pub type Point = [f32; 2];

const TRIES: u32 = 12;
const SWEEPS: i32 = 60;

/// A point for each vertex. Coordinates begin at 0, and the closest two points are 1 apart.
pub fn embed(count: usize, edges: &[(usize, usize)]) -> Vec<Point> {
    let distances = distances(count, edges);
    let (mut least, mut points) = (f32::INFINITY, Vec::new());
    for seed in 0..TRIES {
        let tried = spread(relax(count, &distances, seed));
        let clutter = clutter(&tried, edges);
        if clutter < least {
            (least, points) = (clutter, tried);
        }
    }
    straighten(&points, edges)
}

/// The fewest edges between each two vertices `a > b`, at `a * count + b` (Floyd–Warshall). Separate
/// parts are kept a little apart.
fn distances(count: usize, edges: &[(usize, usize)]) -> Vec<f32> {
    let at = |a: usize, b: usize| a.max(b) * count + a.min(b);
    let mut distances = vec![f32::INFINITY; count * count];
    for &(a, b) in edges {
        distances[at(a, b)] = 1.0;
    }
    for via in 0..count {
        for (a, b) in pairs(count) {
            distances[at(a, b)] =
                distances[at(a, b)].min(distances[at(a, via)] + distances[at(via, b)]);
        }
    }
    let finite = distances.iter().copied().filter(|distance| distance.is_finite());
    let apart = finite.fold(1.0, f32::max) * 0.5 + 0.7;
    distances
        .iter_mut()
        .filter(|distance| distance.is_infinite())
        .for_each(|distance| *distance = apart);
    distances
}

/// From seeded random points, nudges each pair towards its distance, by less and less.
fn relax(count: usize, distances: &[f32], mut seed: u32) -> Vec<Point> {
    let mut random = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 16) as f32 / 65_536.0
    };
    let mut points: Vec<Point> = (0..count).map(|_| [3.0 * random(), 3.0 * random()]).collect();
    let mut rate = 8.0;
    for _ in 0..SWEEPS {
        for (a, b) in pairs(points.len()) {
            let (wanted, actual) =
                (distances[a * count + b], distance(points[a], points[b]).max(0.001));
            let pull = (rate / (wanted * wanted)).min(1.0) * (actual - wanted) / actual / 2.0;
            let shift = [0, 1].map(|axis| pull * (points[b][axis] - points[a][axis]));
            points[a] = [points[a][0] + shift[0], points[a][1] + shift[1]];
            points[b] = [points[b][0] - shift[0], points[b][1] - shift[1]];
        }
        rate *= 0.91;
    }
    points
}

/// Scales the points until the closest two are 1 apart.
fn spread(mut points: Vec<Point>) -> Vec<Point> {
    let closest =
        pairs(points.len()).map(|(a, b)| distance(points[a], points[b])).fold(1.0, f32::min);
    points.as_flattened_mut().iter_mut().for_each(|coordinate| *coordinate /= closest.max(0.05));
    points
}

/// A penalty for how hard a drawing is to read: long edges, crossings, and edges that pass close to
/// a vertex.
fn clutter(points: &[Point], edges: &[(usize, usize)]) -> f32 {
    let side = |(a, b): (usize, usize), of: usize| {
        let [along, to] = [b, of]
            .map(|vertex| [points[vertex][0] - points[a][0], points[vertex][1] - points[a][1]]);
        along[0] * to[1] - along[1] * to[0]
    };
    let parts = |edge, (a, b)| side(edge, a) * side(edge, b) < -0.001;
    let crossings =
        pairs(edges.len()).filter(|&(a, b)| parts(edges[a], edges[b]) && parts(edges[b], edges[a]));
    let mut clutter = crossings.count() as f32;
    for &(a, b) in edges {
        let length = distance(points[a], points[b]);
        let detour = |vertex: usize| {
            distance(points[a], points[vertex]) + distance(points[vertex], points[b]) - length
        };
        let grazed =
            (0..points.len()).filter(|&vertex| vertex != a && vertex != b && detour(vertex) < 0.1);
        clutter += length / 2.0 + 2.0 * grazed.count() as f32;
    }
    clutter
}

/// Turns the drawing so that an edge is level and the whole is as square as can be, with the
/// first vertex towards the top left.
fn straighten(points: &[Point], edges: &[(usize, usize)]) -> Vec<Point> {
    let (mut least, mut best) = (f32::INFINITY, points.to_vec());
    for &(a, b) in edges {
        let length = distance(points[a], points[b]).max(0.001);
        let [cos, sin] = [0, 1].map(|axis| (points[b][axis] - points[a][axis]) / length);
        let mut turned = points.to_vec();
        for [x, y] in &mut turned {
            (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin);
        }
        let turned = to_corner(turned);
        let longer_side = turned.as_flattened().iter().copied().fold(0.0, f32::max);
        if longer_side < least {
            (least, best) = (longer_side, turned);
        }
    }
    if edges.is_empty() { to_corner(best) } else { best }
}

fn to_corner(mut points: Vec<Point>) -> Vec<Point> {
    for axis in 0..2 {
        let range = |(least, most): (f32, f32), point: &Point| {
            (least.min(point[axis]), most.max(point[axis]))
        };
        let (least, most) = points.iter().fold((f32::MAX, f32::MIN), range);
        let flips = points.first().is_some_and(|first| first[axis] - least > most - first[axis]);
        points.iter_mut().for_each(|point| {
            point[axis] = if flips { most - point[axis] } else { point[axis] - least }
        });
    }
    points
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|a| (0..a).map(move |b| (a, b)))
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// Places on a map, scaled so that the nearest two are 1 apart, with north at the top. Returns
/// `None` if there are none, or if the map is so large that its vertices would be tiny.
pub fn to_scale(places: &[[f64; 2]]) -> Option<Vec<[f32; 2]>> {
    const LARGEST_MAP: f64 = 5.0;
    let [mut west, mut north] = *places.first()?;
    let mut nearest = f64::MAX;
    for (index, &[x, y]) in places.iter().enumerate() {
        (west, north) = (west.min(x), north.max(y));
        for [other_x, other_y] in &places[..index] {
            nearest = nearest.min(((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt());
        }
    }
    let scaled = places.iter().map(|[x, y]| [(x - west) / nearest, (north - y) / nearest]);
    scaled
        .map(|[x, y]| (x <= LARGEST_MAP && y <= LARGEST_MAP).then_some([x as f32, y as f32]))
        .collect()
}
