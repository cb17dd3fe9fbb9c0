use serde::Serialize;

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
