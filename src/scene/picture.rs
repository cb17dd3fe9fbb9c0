use serde::Serialize;

use crate::parse::Graph;
use crate::search::Value;

/// What to draw. Squares are numbered `row * size + column`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Picture {
    /// A chessboard.
    Board {
        /// Squares on a side.
        size: usize,
        /// The squares that hold a queen.
        queens: Vec<usize>,
        /// The empty squares that a queen above attacks.
        attacked: Vec<usize>,
        /// The squares that a knight has visited, in order.
        tour: Vec<usize>,
    },
    /// A row of items, and below it the path that is built from them.
    Tiles {
        /// The items.
        pool: Vec<Tile>,
        /// For each entry of the path, the position in the pool that it came from.
        path: Vec<usize>,
        /// How many entries a path has room for.
        slots: usize,
        /// The path's sum and its target.
        sum: Option<[usize; 2]>,
    },
    /// One row of items that trade places.
    Swaps {
        /// The items in their current order.
        tiles: Vec<Tile>,
        /// How many at the front are fixed.
        pinned: usize,
    },
    /// A sudoku.
    Grid {
        /// Cells on a side.
        size: usize,
        /// The digits, with 0 for a blank.
        cells: Vec<usize>,
        /// The same, before the search.
        givens: Vec<usize>,
        /// The cell that is being filled.
        current: usize,
    },
    /// A graph.
    Graph {
        /// Their names.
        vertices: Vec<Value>,
        /// As positions in `vertices`.
        edges: Vec<[usize; 2]>,
        /// The colours of the first vertices, from 1.
        colors: Vec<usize>,
        /// The vertices walked, in order.
        route: Vec<usize>,
    },
    /// The path alone, for a problem with no picture of its own.
    Path {
        /// Its entries.
        path: Vec<Value>,
    },
}

/// An item that keeps its identity as it moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tile {
    /// Its position in the input.
    pub id: usize,
    /// What it shows.
    pub value: Value,
    /// Whether it is out of this call's reach.
    pub spent: bool,
}

impl Picture {
    /// A [`Picture::Graph`].
    pub fn graph(graph: &Graph, colors: Vec<usize>, route: Vec<usize>) -> Self {
        Self::Graph { vertices: graph.vertices.clone(), edges: graph.edges.clone(), colors, route }
    }

    /// [`Picture::Tiles`] for a path of positions in `items`.
    pub fn tiles(
        items: &[Value],
        path: &[usize],
        slots: usize,
        is_spent: &dyn Fn(usize) -> bool,
    ) -> Self {
        let tile =
            |(id, value): (usize, &Value)| Tile { id, value: value.clone(), spent: is_spent(id) };
        let pool = items.iter().enumerate().map(tile).collect();
        Self::Tiles { pool, path: path.to_vec(), slots, sum: None }
    }
}
