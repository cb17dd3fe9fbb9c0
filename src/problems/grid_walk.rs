//! What a maze and a word search share: a walk through neighbouring cells, none of them twice.

use std::rc::Rc;

use super::bits::ShortList;
use super::{Inputs, Mistake};
use crate::parse::{Board, MAX_SIDE};
use crate::scene::{
    Cell, CellMark, CutMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, Subproblem,
    Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Totals, Value};
use crate::timeline::{Countable, Counter, Shortcuts};

pub const NO_UNMARK: Mistake = Mistake::own("no-unmark");
pub const NO_VISITED_CHECK: Mistake = Mistake::own("no-visited-check");

/// `row * columns + column`.
pub type Spot = usize;

/// Whether each cell is marked as visited.
type Marks = [bool; MAX_SIDE * MAX_SIDE];

/// Where a walk begins, where it may step, and when it is done.
#[derive(Clone)]
pub enum Route {
    /// From one cell to another, round the walls.
    Maze { start: Spot, exit: Spot },
    /// From any cell, along these letters.
    Word(Rc<[char]>),
}

#[derive(Clone)]
pub struct GridWalk {
    cells: Rc<[char]>,
    columns: usize,
    /// For each cell: those to its right, below, to its left and above, as far as they are on the grid.
    neighbours: Rc<[ShortList]>,
    /// Each cell as `(row, column)`, made once.
    names: Rc<[Value]>,
    route: Route,
    visited: Marks,
    checks_visited: bool,
    unmarks: bool,
    /// With [`NO_UNMARK`]: the marks before each choice on the path.
    visited_before: Vec<Marks>,
}

impl GridWalk {
    pub fn new(board: Board, route: Route, inputs: &Inputs) -> Self {
        let mut visited = [false; MAX_SIDE * MAX_SIDE];
        if let Route::Maze { start, .. } = route {
            visited[start] = true;
        }
        let (checks_visited, unmarks) = (!inputs.makes(NO_VISITED_CHECK), !inputs.makes(NO_UNMARK));
        let (spots, columns) = (0..board.cells.len(), board.columns);
        Self {
            neighbours: spots.clone().map(|spot| neighbours(spot, &board)).collect(),
            names: spots.map(|spot| (spot / columns, spot % columns).into()).collect(),
            cells: board.cells.into(),
            columns,
            route,
            visited,
            checks_visited,
            unmarks,
            visited_before: Vec::new(),
        }
    }

    #[inline(always)]
    fn start(&self) -> Option<Spot> {
        if let Route::Maze { start, .. } = self.route { Some(start) } else { None }
    }

    /// The current cell of a call. The first call of a word search has none.
    #[inline(always)]
    fn here(&self, path: Path<Spot>) -> Option<Spot> {
        path.last_choice().or(self.start())
    }

    fn trail(&self, path: Path<Spot>) -> Vec<Spot> {
        [self.start().as_slice(), &path].concat()
    }

    #[inline(always)]
    fn is_done(&self, here: Option<Spot>, depth: usize) -> bool {
        match &self.route {
            Route::Maze { exit, .. } => here == Some(*exit),
            Route::Word(word) => depth == word.len(),
        }
    }

    /// Whether a cell is no wall, or has the letter that a call at `depth` looks for.
    #[inline(always)]
    fn suits(&self, spot: Spot, depth: usize) -> bool {
        match &self.route {
            Route::Maze { .. } => self.cells[spot] != '#',
            Route::Word(word) => self.cells[spot] == word[depth],
        }
    }

    /// Whether a call at `depth` may step on a cell.
    #[inline(always)]
    fn is_open(&self, spot: Spot, depth: usize) -> bool {
        !(self.visited[spot] && self.checks_visited) && self.suits(spot, depth)
    }

    #[cold]
    fn save_marks(&mut self) {
        self.visited_before.push(self.visited);
    }

    /// Under [`NO_UNMARK`], works out the marks that the call at `spot` leaves behind, since a seek may have skipped it.
    #[cold]
    fn leave_marks(&mut self, spot: Spot, depth: usize) {
        if let Some(before) = self.visited_before.pop() {
            self.visited = before;
            self.mark_from(spot, depth);
        }
    }

    /// Simulates the call at `spot` under [`NO_UNMARK`], and marks every cell that it would leave
    /// marked.
    fn mark_from(&mut self, spot: Spot, depth: usize) {
        self.visited[spot] = true;
        if self.is_done(Some(spot), depth) {
            return;
        }
        for next in self.neighbours[spot] {
            if self.is_open(next, depth) {
                self.mark_from(next, depth + 1);
            }
        }
    }
}

fn neighbours(spot: Spot, Board { columns, cells }: &Board) -> ShortList {
    let right = (spot % columns + 1 < *columns).then_some(spot + 1);
    let below = (spot + columns < cells.len()).then_some(spot + columns);
    let left = (!spot.is_multiple_of(*columns)).then(|| spot - 1);
    [right, below, left, spot.checked_sub(*columns)].into_iter().flatten().collect()
}

impl Problem for GridWalk {
    type Choice = Spot;

    #[inline(always)]
    fn is_solution(&self, path: Path<Spot>) -> bool {
        self.is_done(self.here(path), path.depth())
    }

    fn choices(&self, path: Path<Spot>) -> impl IntoIterator<Item = Spot> {
        let (near, anywhere) = match self.here(path) {
            Some(here) => (self.neighbours[here], 0..0),
            None => (ShortList::default(), 0..self.cells.len()),
        };
        near.chain(anywhere)
    }

    fn check(&self, path: Path<Spot>, spot: Spot) -> Result<(), Reason> {
        let rule = match self.route {
            _ if self.is_open(spot, path.depth()) => return Ok(()),
            _ if self.suits(spot, path.depth()) => "visited",
            Route::Maze { .. } => "wall",
            Route::Word(_) => "letter",
        };
        Err(Reason::new(rule))
    }

    #[inline(always)]
    fn choose(&mut self, _: Path<Spot>, spot: Spot) {
        if !self.unmarks {
            self.save_marks();
        }
        self.visited[spot] = true;
    }

    #[inline(always)]
    fn undo(&mut self, path: Path<Spot>, spot: Spot) {
        if self.unmarks {
            self.visited[spot] = false;
        } else {
            self.leave_marks(spot, path.depth() + 1);
        }
    }
}

impl Report for GridWalk {
    fn value(&self, spot: Spot) -> Value {
        self.names[spot].clone()
    }

    fn result(&self, path: Path<Spot>) -> Vec<Value> {
        self.start().iter().chain(&*path).map(|&spot| self.value(spot)).collect()
    }
}

impl Shortcuts for GridWalk {
    fn count_by_walking(&self, path: Path<Spot>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for GridWalk {
    #[inline(always)]
    fn promising(&self, path: Path<Spot>) -> (usize, impl Iterator<Item = Spot> + use<>) {
        let near = self.neighbours[self.here(path).unwrap_or(0)];
        (near.size(), near)
    }

    #[inline(always)]
    fn try_choose(&mut self, path: Path<Spot>, spot: Spot) -> bool {
        let is_open = self.is_open(spot, path.depth());
        if is_open {
            self.choose(path, spot);
        }
        is_open
    }
}

impl Illustrated for GridWalk {
    fn scene(&self, path: Path<Spot>) -> Scene {
        let mut cells = Vec::new();
        for (spot, &letter) in self.cells.iter().enumerate() {
            // Marks that nothing checks are not drawn: a call that a seek skips may have cleared some.
            if self.checks_visited && self.visited[spot] {
                cells.push(CellMark::Marked.on(spot));
            }
            match letter {
                '.' => {}
                '#' => cells.push(CellMark::Wall.on(spot)),
                _ => cells.push(Cell { spot, mark: CellMark::Given, text: letter.into() }),
            }
        }
        let (columns, current) = (self.columns, self.here(path));
        let (rows, trail) = (self.cells.len() / columns, self.trail(path));
        let grid = Grid { rows, columns, cells, trail, current, traced: true, ..Grid::default() };
        let end = match &self.route {
            Route::Word(word) => EndCondition::equal(path.depth(), word.len()),
            Route::Maze { .. } => {
                let letter = current.map_or('S', |here| self.cells[here]);
                EndCondition::equal(letter, 'E')
            }
        };
        let origin = self.start().map(|start| self.value(start));
        Scene { origin, ..Scene::new(Picture::Grid(grid), end) }
    }

    fn portrait(&self, path: Path<Spot>) -> Portrait {
        let decides = match &self.route {
            Route::Word(word) => word.get(path.depth()).map(|&letter| letter.into()),
            Route::Maze { .. } => None,
        };
        Portrait { decides, ..Portrait::of_picture(self.scene(path).picture) }
    }

    fn label(&self, spot: Spot) -> String {
        format!("{},{}", spot / self.columns, spot % self.columns)
    }

    fn subproblem(&self, path: Path<Spot>, _: Option<Score>) -> Option<Subproblem> {
        let visited = (0..self.cells.len()).filter(|&spot| self.visited[spot]);
        Some(Subproblem::of(visited.chain(self.here(path))))
    }

    fn locals(&self, path: Path<Spot>, spot: Option<Spot>) -> Vec<Variable> {
        let mut variables = Vec::new();
        if let Some(here) = self.here(path) {
            variables.push(variable("here", self.value(here)));
        }
        if let Route::Word(_) = self.route {
            variables.push(variable("k", path.depth()));
        }
        if let Some(spot) = spot {
            variables.push(variable("cell", self.value(spot)));
        }
        variables
    }

    fn trial(&self, _: Path<Spot>, spot: Spot, reason: Option<&Reason>) -> Trial {
        let is_used = reason.is_some_and(|reason| reason.kind() == "visited");
        Trial::at(spot).marked(if is_used { CutMark::Used } else { CutMark::Cross })
    }

    fn cost(&self, path: Path<Spot>, spot: Spot) -> u32 {
        1 + u32::from(self.suits(spot, path.depth()) && self.checks_visited)
    }
}

/// A square grid filled with one character, as text, for the growth chart.
pub fn filled(letter: &str, size: usize) -> String {
    [&letter.repeat(size), "\n"].concat().repeat(size)
}
