//! Draws a program's own variables: a table as a grid, and a list as tiles.

use super::picture_source::{PictureSource, spot, square, table};
use super::{Recording, Role};
use crate::recording::cuts::Leaf;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Place, Snapshot, Time};
use backtrack_viz::scene::{Cell, CellMark, Grid, Picture, Tiles};
use backtrack_viz::search::Value;

const MAX_TILES: usize = 48;

fn is_bit(value: &Value) -> bool {
    matches!(&*value.to_string(), "0" | "1")
}

impl Recording {
    /// The picture at a time. `way` holds the nodes of the current path.
    pub(super) fn picture(
        &self,
        picture_source: PictureSource,
        way: &[usize],
        time: Time,
    ) -> Picture {
        let then = self.trace.at(time);
        let labelled = |it: Value| Value::from(then.label(&it).as_str());
        let own = match picture_source {
            PictureSource::Choices => None,
            PictureSource::Queens { size, first } => {
                let spots = way.iter().filter_map(|&node| self.spot_of(picture_source, node));
                let board =
                    Grid::chessboard(size, spots.map(|it| CellMark::Queen.on(it)).collect());
                Some(Picture::Grid(Grid { first: usize::from(first == 1), ..board }))
            }
            PictureSource::Table(name, first) => {
                self.grid(name, first, then).map(|it| self.with_walk(it, way))
            }
            PictureSource::Cells(name, (rows, columns)) => {
                then.get(name).and_then(|it| then.items(it)).map(|items| {
                    let mut grid =
                        Grid { rows: rows as usize, columns: columns as usize, ..Grid::default() };
                    let cell = |it: &Value| {
                        Some(Cell {
                            spot: spot(&grid, square(it)?)?,
                            mark: CellMark::Written,
                            text: "●".into(),
                        })
                    };
                    grid.cells = items.iter().filter_map(cell).collect();
                    self.with_walk(grid, way)
                })
            }
            PictureSource::List(name) => {
                then.get(name).and_then(|it| then.items(it)).map(|items| {
                    let tiles = Tiles::of_path(items.into_iter().take(MAX_TILES + 1).map(labelled));
                    Picture::Tiles(Tiles { name: Some(then.spell(name)), ..tiles })
                })
            }
        };
        own.unwrap_or_else(|| {
            Picture::Tiles(Tiles::of_path(way.iter().map(|&it| labelled(self.choice(it)))))
        })
    }

    /// A table as a grid. A cell is marked as written if it has changed since the search began, and
    /// otherwise as given.
    fn grid(&self, name: Name, first: usize, then: Snapshot) -> Option<Grid> {
        let drawn = |then: Snapshot| -> Option<Vec<Vec<Value>>> {
            let rows = table(then, then.get(name)?)?;
            Some(rows.get(first..)?.iter().map(|it| it[first..].to_vec()).collect())
        };
        let (given, rows) = (drawn(self.sampled_states().next()?)?.concat(), drawn(then)?);
        let is_filled_in = self.sampled_states().filter_map(drawn).any(|it| it.concat() != given);
        let is_blank = |value: &Value| match then.label(value).as_str() {
            "." | " " | "\"\"" | "_" => true,
            "0" | "-1" => {
                is_filled_in && !(self.habits.walks_a_grid() && given.iter().any(|it| it != value))
            }
            _ => *value == Value::Flag(false),
        };
        let cell = |(spot, value): (usize, &Value)| {
            let mark =
                if given.get(spot) == Some(value) { CellMark::Given } else { CellMark::Written };
            match then.label(value) {
                _ if is_blank(value) => None,
                text if text == "Q" && mark == CellMark::Written => Some(CellMark::Queen.on(spot)),
                _ if *value == Value::Flag(true) => Some(Cell { spot, mark, text: "●".into() }),
                text => Some(Cell { spot, mark, text }),
            }
        };
        let (now, columns, rows) = (rows.concat(), rows.first()?.len(), rows.len());
        let wall = self.wall(&given, Grid { rows, columns, first, ..Grid::default() });
        let is_letter =
            |it: &Value| matches!(it, Value::Text(it) if it.starts_with(char::is_alphabetic));
        let mut cells = Vec::new();
        for (spot, value) in now.iter().enumerate() {
            match given.get(spot).filter(|_| self.habits.walks_a_grid()) {
                Some(own) if own == value && wall == Some(value) => {
                    cells.push(CellMark::Wall.on(spot))
                }
                // In a maze of 0 and 1, only walls and marks are drawn, and not the digits.
                Some(own) if wall.is_some_and(is_bit) && is_bit(value) => {
                    cells.extend((own != value).then(|| CellMark::Marked.on(spot)))
                }
                // A walk that marks its cells by writing over their letters.
                Some(own) if is_letter(own) && !is_letter(value) => {
                    cells.extend([CellMark::Marked.on(spot)].into_iter().chain(cell((spot, own))))
                }
                _ => cells.extend(cell((spot, value))),
            }
        }
        // Boxes are drawn for a sudoku: a square table with givens that is filled in, and whose
        // side is a square number.
        let has_boxes = is_filled_in
            && !self.habits.walks_a_grid()
            && rows == columns
            && given.iter().any(|it| !is_blank(it));
        let block = Some(rows.isqrt()).filter(|it| has_boxes && it * it == rows);
        Some(Grid { rows, columns, first, block, cells, ..Grid::default() })
    }

    /// The value that means a wall: a `#`, `0` or `1` on which the walk never stands.
    fn wall<'a>(&self, given: &'a [Value], grid: Grid) -> Option<&'a Value> {
        let calls = self.habits.descents.iter().map(|it| it.0);
        let stood: Vec<_> = calls
            .filter_map(|call| given.get(spot(&grid, self.habits.cell(&self.trace, call)?)?))
            .collect();
        let is_wall =
            |it: &&Value| matches!(&*it.to_string(), "#" | "0" | "1") && !stood.contains(it);
        let is_binary = given.iter().all(is_bit);
        given
            .iter()
            .find(|it| is_wall(it) && (is_binary || **it == '#'.into()))
            .filter(|_| !stood.is_empty())
    }

    fn with_walk(&self, mut grid: Grid, way: &[usize]) -> Picture {
        let nodes = [0].iter().chain(way).map(|&node| self.call_tree.nodes[node].role);
        for role in nodes {
            let Role::Call(call) = role else { continue };
            grid.current = self.habits.cell(&self.trace, call).and_then(|it| spot(&grid, it));
            let is_cut = matches!(self.cuts.leaves[call], Some(Leaf::Cut(_)));
            grid.trail.extend(grid.current.filter(|_| !is_cut));
        }
        grid.traced = !grid.trail.is_empty();
        Picture::Grid(grid)
    }

    /// The square of a queen that is tried.
    pub(super) fn spot_of(&self, picture_source: PictureSource, node: usize) -> Option<usize> {
        let (PictureSource::Queens { size, first }, Value::Whole(column)) =
            (picture_source, self.choice(node))
        else {
            return None;
        };
        let (row, column) = (
            self.call_tree.path_to(node).len().checked_sub(1)?,
            usize::try_from(column - first).ok()?,
        );
        (row < size && column < size).then_some(row * size + column)
    }

    /// The cell or the tile that changed last between two times.
    pub(super) fn changed_spot(
        &self,
        picture_source: PictureSource,
        from: Time,
        to: Time,
    ) -> Option<usize> {
        let then = self.trace.at(to);
        let (PictureSource::Table(name, _) | PictureSource::List(name)) = picture_source else {
            return None;
        };
        let (whole, index) = (then.get(name)?, |key: Word| usize::try_from(key.whole()?).ok());
        let rows = then.slots(whole);
        let spot = |place: Place| match (picture_source, place) {
            (PictureSource::Table(_, first), Place::Slot(row, column)) => {
                let down = rows.iter().position(|it| it.1 == row)?.checked_sub(first)?;
                Some(down * (then.slots(row).len() - first) + index(column)?.checked_sub(first)?)
            }
            (PictureSource::List(_), Place::Slot(list, key))
                if list == whole && then.shape(list) == Some(Shape::List) =>
            {
                index(key)
            }
            _ => None,
        };
        self.trace.writes_between(from, to.saturating_add(1)).filter_map(|it| spot(it.place)).last()
    }
}
