//! Picks which of a program's variables is drawn.

use serde::Serialize;

use super::Recording;
use crate::recording::infer::Cell as Square;
use crate::recording::record::{Shape, Word};
use crate::recording::trace::{Name, Snapshot, sample};
use backtrack_viz::scene::Grid;
use backtrack_viz::search::Value;

/// A table with more rows or columns than this is too large to draw.
const MAX_SIDE: usize = 32;

/// The names that the reader can pick from.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variables {
    /// Those that can be the picture.
    pub drawable: Vec<String>,
    /// Those that can name the nodes.
    pub naming: Vec<String>,
}

/// What the picture shows.
#[derive(Clone, Copy)]
pub enum PictureSource {
    /// The choices made.
    Choices,
    /// The choices made, which are the columns of queens, counted from `first`.
    Queens {
        size: usize,
        first: i64,
    },
    /// A table, whose rows and columns are drawn from this index on.
    Table(Name, usize),
    /// A collection of cells, on a grid of this many rows and columns.
    Cells(Name, Square),
    List(Name),
}

/// The rows of a list of equally long lists or texts of plain values.
pub fn table(then: Snapshot, word: Word) -> Option<Vec<Vec<Value>>> {
    let rows = then.slots(word);
    // Only letters make a table of one row or one column. Numbers there are more likely a list of cells.
    let is_letter =
        |it: &(Word, Word)| then.record.text(it.1).is_some_and(|it| it.chars().count() == 1);
    let has_letters =
        rows.first().is_some_and(|row| then.slots(row.1).first().is_some_and(is_letter));
    let sides = if has_letters { 1 } else { 2 }..=MAX_SIDE;
    let is_list =
        matches!(then.shape(word)?, Shape::List | Shape::Tuple) && sides.contains(&rows.len());
    let rows: Vec<_> =
        is_list.then_some(rows)?.iter().map(|row| then.items(row.1)).collect::<Option<_>>()?;
    let is_plain = |row: &Vec<Value>| {
        row.len() == rows[0].len() && !row.iter().any(|it| matches!(it, Value::List(_)))
    };
    (sides.contains(&rows[0].len()) && rows.iter().all(is_plain)).then_some(rows)
}

pub fn square(value: &Value) -> Option<Square> {
    let Value::List(pair) = value else { return None };
    let side = |it: &i64| i32::try_from(*it).ok().filter(|it| (0..MAX_SIDE as i32).contains(it));
    if let [Value::Whole(row), Value::Whole(column)] = &pair[..] {
        side(row).zip(side(column))
    } else {
        None
    }
}

pub fn spot(grid: &Grid, (row, column): Square) -> Option<usize> {
    let within = |at: i32, count: usize| {
        usize::try_from(at).ok()?.checked_sub(grid.first).filter(|&it| it < count)
    };
    Some(within(row, grid.rows)? * grid.columns + within(column, grid.columns)?)
}

impl Recording {
    /// The variables that can be drawn, and those that can name a node.
    pub fn variables(&self) -> Variables {
        let (names, then) = (self.state_names(), self.trace.at(0));
        let varies = |name: &Name| self.habits.varies(&self.trace, *name);
        Variables {
            drawable: names
                .clone()
                .filter(|&it| self.picture_source_of(it).is_some())
                .map(|it| then.spell(it))
                .collect(),
            naming: names.filter(varies).map(|it| then.spell(it)).collect(),
        }
    }

    /// The search's variables, without the one that its results go into.
    fn state_names(&self) -> impl Iterator<Item = Name> + Clone {
        let holds_results = |name: Name| {
            self.sampled_states().any(|it| it.get(name).is_some_and(|it| self.results.is_store(it)))
        };
        self.habits.names.iter().copied().filter(move |&it| !holds_results(it))
    }

    pub(super) fn named(&self, spelling: &str) -> Option<Name> {
        self.habits.names.iter().copied().find(|&it| self.trace.at(0).spell(it) == spelling)
    }

    /// The program's state at the start of each sampled call.
    pub(super) fn sampled_states(&self) -> impl Iterator<Item = Snapshot<'_>> {
        let calls = self.habits.descents.iter().flat_map(|&(above, call)| [above, call]);
        calls.map(|call| self.trace.at(self.trace.calls[call].began))
    }

    pub(super) fn picture_source_of(&self, name: Name) -> Option<PictureSource> {
        let first = self.sampled_states().next()?;
        let word = first.get(name)?;
        let items: Vec<Value> =
            self.sampled_states().filter_map(|it| it.items(it.get(name)?)).flatten().collect();
        let squares =
            items.iter().map(square).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
        let is_table =
            self.sampled_states().all(|it| it.get(name).and_then(|word| table(it, word)).is_some());
        match squares {
            _ if is_table
                && !(squares.is_some()
                    && first.shape(first.slots(word)[0].1) == Some(Shape::Tuple)) =>
            {
                Some(PictureSource::Table(name, self.first_index(name)))
            }
            Some(_) if self.habits.walks_a_grid() || first.shape(word) == Some(Shape::Set) => {
                Some(PictureSource::Cells(name, self.extent(squares?)))
            }
            _ => first
                .items(word)
                .filter(|_| first.shape(word) != Some(Shape::Instance))
                .map(|_| PictureSource::List(name)),
        }
    }

    /// The size of a grid that holds these cells and every cell that the walk continues from.
    fn extent(&self, squares: Vec<Square>) -> Square {
        let walked =
            (0..self.trace.calls.len()).filter(|&call| self.cuts.leaves[call].is_none()).take(5000);
        let walked = walked.filter_map(|call| square(&self.habits.cell(&self.trace, call)?.into()));
        walked.chain(squares).fold((1, 1), |size, it| (size.0.max(it.0 + 1), size.1.max(it.1 + 1)))
    }

    /// Picks what to draw: the board that is searched if there is one, and otherwise the variable
    /// that holds the choices.
    pub(super) fn picture_source(&self) -> PictureSource {
        let changes = |name: Name| {
            let mut shown = self.sampled_states().map(|it| it.get(name).map(|word| it.value(word)));
            let first = shown.next();
            shown.any(|it| Some(it) != first)
        };
        let holds_flags = |name: Name| {
            self.sampled_states().all(|it| {
                it.get(name).is_some_and(|word| {
                    let digits =
                        it.value(word).to_string().replace("true", "").replace("false", "");
                    digits.chars().all(|it| "[],01".contains(it))
                })
            })
        };
        let holds_the_walk = |name: Name| {
            let grid = self
                .sampled_states()
                .next()
                .and_then(|it| table(it, it.get(name)?))
                .unwrap_or_default();
            let grid = Grid {
                rows: grid.len(),
                columns: grid.first().map_or(0, Vec::len),
                ..Grid::default()
            };
            let mut squares =
                self.habits.descents.iter().map(|it| self.habits.cell(&self.trace, it.0));
            // A table of directions may happen to be large enough for the walk. Its negative
            // numbers give it away.
            squares.all(|it| it.is_some_and(|it| spot(&grid, it).is_some()))
                && (changes(name)
                    || self
                        .sampled_states()
                        .take(1)
                        .all(|it| it.get(name).is_some_and(|word| !it.show(word).contains("-1"))))
        };
        let rank = |picture_source: &PictureSource| match *picture_source {
            PictureSource::Table(name, _) if self.habits.walks_a_grid() && holds_the_walk(name) => {
                Some(if changes(name) && holds_flags(name) { 2 } else { u8::from(!changes(name)) })
            }
            PictureSource::Table(name, _) => {
                changes(name).then_some(if holds_flags(name) { 4 } else { 3 })
            }
            PictureSource::Cells(name, _) => changes(name).then_some(5),
            PictureSource::List(name) if self.habits.path == Some(name) => Some(6),
            PictureSource::List(name) => {
                (changes(name) && self.trace.is_read(name) && !holds_flags(name)).then_some(7)
            }
            _ => None,
        };
        let names = self.state_names();
        let ranked = names
            .filter_map(|name| self.picture_source_of(name))
            .filter_map(|it| Some((rank(&it)?, it)));
        match (ranked.min_by_key(|it| it.0), self.queens()) {
            (Some((_, table @ PictureSource::Table(..))), _)
                if self.hints.iter().any(|hint| hint.finding.kind == "no-undo") =>
            {
                table
            }
            (
                Some((_, board @ PictureSource::Table(name, first))),
                Some(PictureSource::Queens { size, .. }),
            ) if self.is_filled_another_way(name, first, size) => board,
            (_, Some(queens)) => queens,
            (best, _) => best.map_or(PictureSource::Choices, |it| it.1),
        }
    }

    /// Whether a table has room for the queens, and its rows are not filled level by level. If queens
    /// go column by column, the program's own board is drawn.
    fn is_filled_another_way(&self, name: Name, first: usize, size: usize) -> bool {
        let rows = |call: usize| {
            let then = self.trace.at(self.trace.calls[call].began);
            table(then, then.get(name)?)
        };
        rows(0).is_some_and(|it| it.len() >= size)
            && !self.habits.descents.iter().all(|&(above, call)| {
                let row = first + self.trace.ancestors(above).count() - 1;
                rows(above).zip(rows(call)).is_some_and(|(old, new)| old.get(row) != new.get(row))
            })
    }

    /// Recognises N-Queens: each call tries the columns in turn, and takes exactly those that no
    /// earlier choice attacks.
    fn queens(&self) -> Option<PictureSource> {
        let column =
            |node: usize| if let Value::Whole(it) = self.choice(node) { Some(it) } else { None };
        // One column too many is enough to rule a board out.
        let columns = |node: usize| {
            self.call_tree.children(node).take(MAX_SIDE + 1).map(column).collect::<Option<Vec<_>>>()
        };
        let calls: Vec<usize> = (0..self.call_tree.nodes.len().min(2000))
            .filter(|&it| self.call_tree.nodes[it].end > it + 1)
            .collect();
        let widest = sample(&calls).filter_map(|&it| columns(it)).max_by_key(Vec::len)?;
        let (size, first) = (widest.len(), *widest.first()?);
        let obeys_the_rules = |&node: &usize| {
            let above: Vec<i64> =
                self.call_tree.path_to(node).into_iter().map(column).collect::<Option<_>>()?;
            let is_safe = |it: i64| {
                above
                    .iter()
                    .rev()
                    .zip(1..)
                    .all(|(&queen, rows)| queen != it && queen.abs_diff(it) != rows)
            };
            let is_right = |(child, it): (usize, i64)| {
                column(child) == Some(it)
                    && is_safe(it) != self.call_tree.nodes[child].role.is_rejection()
            };
            Some(above.len() < size && self.call_tree.children(node).zip(first..).all(is_right))
        };
        let is_queens = (3..=MAX_SIDE).contains(&size)
            && calls.len() > 1
            && sample(&calls).all(|it| obeys_the_rules(it) == Some(true));
        is_queens.then_some(PictureSource::Queens { size, first })
    }
}
