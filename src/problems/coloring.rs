//! Every way to colour a graph so that no edge joins two of a colour: one vertex a call.

use std::rc::Rc;

use super::entry::{NO_COPY, NO_UNDO};
use super::graph::DrawnGraph;
use super::propagation::{Clash, NO_RESTORE, PROPAGATE, Puzzle, Strategy, Variables};
use super::{Entry, Inputs, Instance, graph, locals, members};
use crate::parse::{Error, Field, Form, MAX_VERTICES};
use crate::scene::{
    EndCondition, Illustrated, Picture, Portrait, Scene, StateForm, Subproblem, Token, TokenKind,
    Trial, Variable, Vertex, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts};

const EDGES: Field = Field::new("edges", "A-B, A-C, B-C, C-D", Form::Edges);
const MAX_COLORS: usize = 8;
const COLORS: Field =
    Field::whole("colors", "3", 1, MAX_COLORS as u64).also_called("colours m k 颜色 颜色数");
const ORDER: Field = Field::keyword("order", &["first", "fewest"]).advanced().strategy();

const AUSTRALIA: &str = "edges=WA-NT, WA-SA, NT-SA, NT-Q, SA-Q, SA-NSW, Q-NSW, SA-V, NSW-V, T";

/// A graph whose vertices are these regions, with or without Tasmania, is drawn as on the map.
const REGIONS: [(&str, [f32; 2]); 7] = [
    ("WA", [0.0, 0.95]),
    ("NT", [1.1, 0.0]),
    ("SA", [1.3, 1.25]),
    ("Q", [2.4, 0.2]),
    ("NSW", [2.85, 1.35]),
    ("V", [2.1, 2.2]),
    ("T", [2.3, 3.25]),
];

pub const ENTRY: Entry = Entry {
    mistakes: &[NO_UNDO, NO_COPY, NO_RESTORE],
    presets: &[
        ("odd", "edges=A-B, B-C, C-D, D-E, E-A&colors=2"),
        ("australia", AUSTRALIA),
        (
            "forward",
            "edges=WA, Q, V, NT, NSW, SA, T, WA-NT-Q-NSW-V-SA-WA, SA-NT, SA-Q, SA-NSW&propagate=forward",
        ),
        (
            "arc",
            "edges=WA, Q, V, NT, NSW, SA, T, WA-NT-Q-NSW-V-SA-WA, SA-NT, SA-Q, SA-NSW&propagate=forward&compare=propagate=arc",
        ),
        graph::PETERSEN,
    ],
    ..Entry::new("coloring", &[EDGES, COLORS, ORDER, PROPAGATE], build)
};

fn build(inputs: &mut Inputs) -> Result<Instance, Error> {
    let (graph, colors) = (graph::unweighted(inputs, &EDGES)?, inputs.number(&COLORS)?);
    let mut variables = graph::variables(&graph);
    variables.push(variable("colors", colors));
    let fewest = inputs.keyword(&ORDER)? == "fewest";
    let (strategy, coloring) = (Strategy::read(inputs, fewest)?, Coloring { graph, colors });
    if strategy.propagates || fewest {
        let answer = vec![0; coloring.graph.vertices.len()];
        return Ok(strategy.search(Rc::new(coloring), answer, 0, colors, variables));
    }
    Ok(Instance::new(coloring, variables))
}

/// The vertices in their places, if they are the [`REGIONS`].
fn on_the_map(vertices: &[Vertex]) -> Option<Vec<Vertex>> {
    let regions =
        REGIONS.get(..vertices.len()).filter(|regions| regions.len() >= REGIONS.len() - 1)?;
    let mut placed = Vec::new();
    for Vertex { label, .. } in vertices {
        let [x, y] = regions.iter().find(|region| region.0 == label)?.1;
        placed.push(Vertex { label: label.clone(), x, y });
    }
    Some(placed)
}

/// Counted from 1.
type Color = usize;

/// The path holds the colour of each vertex so far.
#[derive(Clone)]
struct Coloring {
    graph: Rc<DrawnGraph>,
    colors: usize,
}

impl Problem for Coloring {
    type Choice = Color;

    #[inline(always)]
    fn is_solution(&self, path: Path<Color>) -> bool {
        path.depth() == self.graph.vertices.len()
    }

    fn choices(&self, _: Path<Color>) -> impl IntoIterator<Item = Color> {
        1..self.colors + 1
    }

    fn check(&self, path: Path<Color>, color: Color) -> Result<(), Reason> {
        match self.neighbor_with(path, color) {
            Some(vertex) => Err(Reason::with("neighbor", [("vertex", vertex)])),
            None => Ok(()),
        }
    }
}

impl Coloring {
    /// The neighbours of a vertex that the calls above this one have coloured.
    #[inline(always)]
    fn colored_neighbors(&self, path: Path<Color>, vertex: usize) -> impl Iterator<Item = usize> {
        members(self.graph.neighbors(vertex) & ((1 << path.depth()) - 1))
    }

    /// The first neighbour of this call's vertex that has the colour.
    fn neighbor_with(&self, path: Path<Color>, color: Color) -> Option<usize> {
        self.colored_neighbors(path, path.depth()).find(|&vertex| path[vertex] == color)
    }

    /// A bit for each colour that no such neighbour has.
    #[inline(always)]
    fn free_colors(&self, path: Path<Color>, vertex: usize) -> u32 {
        let mut free = (2 << self.colors) - 2;
        for neighbor in self.colored_neighbors(path, vertex) {
            free &= !(1 << path[neighbor]);
        }
        free
    }

    /// A memo key for a partial colouring, where `blanks` has a bit for each vertex with no colour.
    /// Only the colours next to a blank matter, and renaming the colours changes no total.
    fn symmetric_key(&self, colors: &[Color], blanks: u32) -> u128 {
        let (mut key, mut names, mut named) = (u128::from(blanks), [0_u8; MAX_COLORS + 1], 0);
        for vertex in members(!blanks & ((1 << self.graph.vertices.len()) - 1)) {
            if self.graph.neighbors(vertex) & blanks != 0 {
                let name = &mut names[colors[vertex]];
                if *name == 0 {
                    named += 1;
                    *name = named;
                }
                key |= u128::from(*name) << (MAX_VERTICES + 4 * vertex);
            }
        }
        key
    }
}

impl Report for Coloring {
    fn value(&self, color: Color) -> Value {
        color.into()
    }
}

impl Shortcuts for Coloring {
    fn memo_key(&self, path: Path<Color>) -> Option<u128> {
        Some(self.symmetric_key(&path, (1 << self.graph.vertices.len()) - (1 << path.depth())))
    }

    fn count_by_walking(&self, path: Path<Color>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for Coloring {
    #[inline(always)]
    fn promising(&self, path: Path<Color>) -> (usize, impl Iterator<Item = Color> + use<>) {
        (self.colors, members(self.free_colors(path, path.depth())))
    }
}

impl Illustrated for Coloring {
    fn scene(&self, path: Path<Color>) -> Scene {
        Scene::new(
            self.picture(&path[..path.depth()], None),
            EndCondition::equal(path.depth(), self.graph.vertices.len()),
        )
    }

    fn portrait(&self, path: Path<Color>) -> Portrait {
        let decides = self.graph.vertices.get(path.depth()).cloned();
        Portrait {
            decides,
            ..Portrait::of([StateForm::path(self, &path).filled_to(self.graph.vertices.len())])
        }
    }

    fn paint(&self, color: Color) -> Option<usize> {
        Some(color)
    }

    fn subproblem(&self, path: Path<Color>, _: Option<Score>) -> Option<Subproblem> {
        let later = path.depth()..self.graph.vertices.len();
        Some(Subproblem::of(later.map(|vertex| self.free_colors(path, vertex) as usize)))
    }

    fn locals(&self, path: Path<Color>, color: Option<Color>) -> Vec<Variable> {
        locals(&[("v", path.depth())], "color", color)
    }

    fn trial(&self, path: Path<Color>, _: Color, reason: Option<&Reason>) -> Trial {
        Trial::at(path.depth()).blaming(reason.and_then(|reason| reason.fact("vertex")))
    }

    fn cost(&self, path: Path<Color>, color: Color) -> u32 {
        // The listings go through the earlier vertices, up to the first clash.
        self.neighbor_with(path, color).map_or(path.depth(), |vertex| vertex + 1) as u32
    }
}

/// A variable is a vertex.
impl Puzzle for Coloring {
    fn clash(&self, vertex: usize, other: usize) -> Clash {
        Clash::of_equals(self.graph.joins(vertex, other))
    }

    fn shared_key(&self, answer: &[usize], blanks: Variables) -> Option<u128> {
        Some(self.symmetric_key(answer, blanks as u32))
    }

    fn picture(&self, answer: &[usize], _: Option<usize>) -> Picture {
        let mut picture = self.graph.picture(answer.to_vec(), Vec::new());
        if let Picture::Graph(network) = &mut picture
            && let Some(map) = on_the_map(&network.vertices)
        {
            network.vertices = map.into();
        }
        picture
    }

    fn forms(&self, answer: &[usize]) -> Vec<StateForm> {
        let tile = |&color: &usize| match color {
            0 => Token::new(TokenKind::Slot, ""),
            _ => Token::tile(color.to_string(), Some(color)),
        };
        vec![StateForm::row(answer.iter().map(tile))]
    }

    fn name(&self, vertex: usize) -> Value {
        self.graph.vertices[vertex].clone()
    }

    fn describe_result(&self, colors: &[Value]) -> String {
        self.describe(colors)
    }

    fn color(&self, color: Color) -> Option<usize> {
        Some(color)
    }
}
