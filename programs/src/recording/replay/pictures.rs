//! Draws a program's own variables: a table as a grid, and a list as tiles.

use super::subject::{Subject, spot, square, table};
use super::{Recording, Role};
use crate::recording::infer::Leaf;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Place, Snapshot, Time};
use backtrack_viz::scene::{Cell, CellMark, Grid, Picture, Tiles};
use backtrack_viz::search::Value;

const MOST_TILES: usize = 48;

fn is_bit(value: &Value) -> bool {
    matches!(&*value.to_string(), "0" | "1")
}

impl Recording {
    /// The picture at a time, for the calls on `way`.
    pub(super) fn picture(&self, subject: Subject, way: &[usize], time: Time) -> Picture {
        let then = self.trace.at(time);
        let labelled = |it: Value| Value::from(then.label(&it).as_str());
        let own = match subject {
            Subject::Choices => None,
            Subject::Queens { size, first } => {
                let spots = way.iter().filter_map(|&node| self.spot_of(subject, node));
                let board =
                    Grid::chessboard(size, spots.map(|it| CellMark::Queen.on(it)).collect());
                Some(Picture::Grid(Grid { first: usize::from(first == 1), ..board }))
            }
            Subject::Table(name, first) => {
                self.grid(name, first, then).map(|it| self.with_walk(it, way))
            }
            Subject::Cells(name, (rows, columns)) => {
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
            Subject::List(name) => then.get(name).and_then(|it| then.items(it)).map(|items| {
                let tiles = Tiles::of_path(items.into_iter().take(MOST_TILES + 1).map(labelled));
                Picture::Tiles(Tiles { name: Some(then.spell(name)), ..tiles })
            }),
        };
        own.unwrap_or_else(|| {
            Picture::Tiles(Tiles::of_path(way.iter().map(|&it| labelled(self.choice(it)))))
        })
    }

    /// What differs from the start of the search is written, and the rest is given.
    fn grid(&self, name: Name, first: usize, then: Snapshot) -> Option<Grid> {
        let drawn = |then: Snapshot| -> Option<Vec<Vec<Value>>> {
            let rows = table(then, then.get(name)?)?;
            Some(rows.get(first..)?.iter().map(|it| it[first..].to_vec()).collect())
        };
        let (given, rows) = (drawn(self.glimpses().next()?)?.concat(), drawn(then)?);
        let is_filled_in = self.glimpses().filter_map(drawn).any(|it| it.concat() != given);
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
                // In a maze of 0 and 1, the walls say it all.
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
        // Only a sudoku has digits among its givens and as many rows as a box has cells.
        let has_boxes = is_filled_in
            && !self.habits.walks_a_grid()
            && rows == columns
            && given.iter().any(|it| !is_blank(it));
        let block = Some(rows.isqrt()).filter(|it| has_boxes && it * it == rows);
        Some(Grid { rows, columns, first, block, cells, ..Grid::default() })
    }

    /// The `#`, `0` or `1` that the walk is never seen to stand on, though it stands on some cell.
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
        let nodes = [0].iter().chain(way).map(|&node| self.outline.nodes[node].role);
        for role in nodes {
            let Role::Call(call) = role else { continue };
            grid.current = self.habits.cell(&self.trace, call).and_then(|it| spot(&grid, it));
            let is_cut = matches!(self.leaves[call], Some(Leaf::Cut(_)));
            grid.trail.extend(grid.current.filter(|_| !is_cut));
        }
        grid.traced = !grid.trail.is_empty();
        Picture::Grid(grid)
    }

    /// The square of a queen that is tried.
    pub(super) fn spot_of(&self, subject: Subject, node: usize) -> Option<usize> {
        let (Subject::Queens { size, first }, Value::Whole(column)) = (subject, self.choice(node))
        else {
            return None;
        };
        let (row, column) = (
            self.outline.way_to(node).len().checked_sub(1)?,
            usize::try_from(column - first).ok()?,
        );
        (row < size && column < size).then_some(row * size + column)
    }

    /// The cell or the tile that changed last between two times.
    pub(super) fn changed_spot(&self, subject: Subject, from: Time, to: Time) -> Option<usize> {
        let then = self.trace.at(to);
        let (Subject::Table(name, _) | Subject::List(name)) = subject else { return None };
        let (whole, index) = (then.get(name)?, |key: Word| usize::try_from(key.whole()?).ok());
        let rows = then.slots(whole);
        let spot = |place: Place| match (subject, place) {
            (Subject::Table(_, first), Place::Slot(row, column)) => {
                let down = rows.iter().position(|it| it.1 == row)?.checked_sub(first)?;
                Some(down * (then.slots(row).len() - first) + index(column)?.checked_sub(first)?)
            }
            (Subject::List(_), Place::Slot(list, key))
                if list == whole && then.shape(list) == Some(Shape::List) =>
            {
                index(key)
            }
            _ => None,
        };
        self.trace.writes_between(from, to.saturating_add(1)).filter_map(|it| spot(it.place)).last()
    }
}
