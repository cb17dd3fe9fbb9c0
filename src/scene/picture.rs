//! The general kinds of picture. The views draw these without knowing which problem they show.

use std::rc::Rc;

use serde::Serialize;

use super::embedding::{embed, to_scale};
use crate::search::Value;

/// What to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Picture {
    /// Items in a row.
    Tiles(Tiles),
    /// Rows and columns of cells.
    Grid(Grid),
    /// Vertices and edges.
    Graph(Network),
    /// Items with weights, and a container that they fill.
    Sack(Sack),
}

/// A row of items, and below it the path that is built from them. Spots are positions in `pool`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Tiles {
    /// The items, in their current order.
    pub pool: Vec<Tile>,
    /// The tiles that have been taken.
    pub path: Vec<Tile>,
    /// How many tiles the path has room for. It is `None` if the items are rearranged in place,
    /// with no separate path.
    pub slots: Option<usize>,
    /// The path's sum and its target.
    pub sum: Option<(usize, usize)>,
    /// The names of the call's variables that are positions in the pool.
    pub pointers: Vec<&'static str>,
    /// The variable of a learner's program that stands in for the path.
    pub name: Option<String>,
    /// Where the pool is a text that is cut into pieces: the position after each piece.
    pub cuts: Option<Vec<usize>>,
}

/// An item that keeps its identity as it moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Tile {
    /// Its position in the input.
    pub id: usize,
    /// What it shows.
    pub label: String,
    /// What it is to the current call.
    pub role: TileRole,
    /// The colour of its item, counted from 1. The tree and the results use the same.
    pub paint: Option<usize>,
}

/// Whether a [`Tile`] is available to the current call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum TileRole {
    /// It can still be taken.
    Free,
    /// The current call cannot take it.
    Spent,
    /// It is part of the path.
    Placed,
}

impl Tiles {
    /// A pool with these labels, and a path of positions in it.
    pub fn taken(
        labels: &[String],
        path: &[usize],
        slots: usize,
        is_spent: impl Fn(usize) -> bool,
    ) -> Self {
        let tile = |id: usize, role| Tile { id, label: labels[id].clone(), role, paint: None };
        let role = |id| if is_spent(id) { TileRole::Spent } else { TileRole::Free };
        Self {
            pool: (0..labels.len()).map(|id| tile(id, role(id))).collect(),
            path: path.iter().map(|&id| tile(id, TileRole::Placed)).collect(),
            slots: Some(slots),
            ..Self::default()
        }
    }

    /// The same, with a colour for each tile by its position in the input.
    pub fn painted(mut self, paint: impl Fn(usize) -> usize) -> Self {
        for tile in self.pool.iter_mut().chain(&mut self.path) {
            tile.paint = Some(paint(tile.id));
        }
        self
    }

    /// The path alone, for a problem with no picture of its own.
    pub fn of_path(path: impl Iterator<Item = Value>) -> Self {
        let tile = |(id, value): (usize, Value)| Tile {
            id,
            label: value.label(),
            role: TileRole::Placed,
            paint: None,
        };
        Self { path: path.enumerate().map(tile).collect(), slots: Some(0), ..Self::default() }
    }
}

/// Cells in rows and columns. A spot is `row * columns + column`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Grid {
    /// Cells down.
    pub rows: usize,
    /// Cells across.
    pub columns: usize,
    /// The number that the first row and the first column are given: 1 in some learners' programs.
    pub first: usize,
    /// Whether the cells are shaded like a chessboard. Otherwise they have grid lines.
    pub checkered: bool,
    /// Whether each candidate is a cell to step to, and each result a trail of `(row, column)`.
    pub traced: bool,
    /// The width of a sudoku's boxes, which get thick lines. Each box has as many cells as a row.
    pub block: Option<usize>,
    /// The cells that are not blank.
    pub cells: Vec<Cell>,
    /// The spots that a walk has passed, in order.
    pub trail: Vec<usize>,
    /// The spot that the current call is to fill.
    pub current: Option<usize>,
}

impl Grid {
    /// A square chessboard.
    pub fn chessboard(size: usize, cells: Vec<Cell>) -> Self {
        Self { rows: size, columns: size, checkered: true, cells, ..Self::default() }
    }
}

/// What is on one spot of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Cell {
    /// Where it is.
    pub spot: usize,
    /// How it is drawn.
    pub mark: CellMark,
    /// What is written on it, if anything.
    pub text: String,
}

/// How a [`Cell`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
pub enum CellMark {
    /// A chess queen.
    Queen,
    /// A chess knight.
    Knight,
    /// Empty, and ruled out by the choices so far.
    Threatened,
    /// Text that was there before the search.
    Given,
    /// Text that the search wrote.
    Written,
    /// A stop on the trail, with its number.
    Visited,
    /// A cell that nothing can enter.
    Wall,
    /// A cell that is marked as visited. Its text, if it has any, is a second [`Cell`] with the
    /// same spot.
    Marked,
}

impl CellMark {
    /// This mark on a spot, with no text.
    pub fn on(self, spot: usize) -> Cell {
        Cell { spot, mark: self, text: String::new() }
    }

    /// This mark on a spot, with a number.
    pub fn numbered(self, spot: usize, number: usize) -> Cell {
        Cell { spot, mark: self, text: number.to_string() }
    }
}

/// A graph. A spot is a position in `vertices`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Network {
    /// The vertices.
    pub vertices: Rc<[Vertex]>,
    /// The edges, as pairs of spots.
    pub edges: Rc<[(usize, usize)]>,
    /// Whether each edge only leads from its first spot to its second.
    pub directed: bool,
    /// The weight of each edge, where they matter.
    pub weights: Rc<[Value]>,
    /// The colours of the first vertices, counted from 1.
    pub colors: Vec<usize>,
    /// The spots that a walk has passed, in order.
    pub trail: Vec<usize>,
}

impl Network {
    /// A graph with nothing on it yet. Its vertices are at their `places` on a map, if they have
    /// any and can be told apart there. Otherwise it is laid out to show its shape.
    pub fn laid_out(labels: Vec<String>, edges: Rc<[(usize, usize)]>, places: &[[f64; 2]]) -> Self {
        let is_first = |&(a, b): &(usize, usize)| a < b || !edges.contains(&(b, a));
        let joined: Vec<_> = edges.iter().copied().filter(is_first).collect();
        let points = to_scale(places).unwrap_or_else(|| embed(labels.len(), &joined));
        let vertices = labels.into_iter().zip(points).map(|(label, [x, y])| Vertex { label, x, y });
        Self {
            vertices: vertices.collect(),
            edges,
            directed: false,
            weights: Rc::default(),
            colors: Vec::new(),
            trail: Vec::new(),
        }
    }
}

/// A vertex of a [`Network`]. Coordinates are such that no two vertices are closer than 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Vertex {
    /// Its name.
    pub label: String,
    /// Across, from 0.
    pub x: f32,
    /// Down, from 0.
    pub y: f32,
}

/// Items with weights, and a container that they fill. Spots are positions in `items`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Sack {
    /// All of them. Those that are placed are in the container.
    pub items: Vec<Load>,
    /// The weight that the container holds.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub capacity: Value,
    /// The weight that is in it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub weight: Value,
    /// The value that is in it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub value: Value,
}

/// An item of a [`Sack`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Load {
    /// The room that it takes.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub weight: Value,
    /// What it is worth.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub value: Value,
    /// What it is to the current call.
    pub role: TileRole,
}
