//! What a maze and a word search share: a walk through neighbouring cells, none of them twice.

use std::rc::Rc;

use super::{Inputs, Mistake};
use crate::parse::{Board, MAX_SIDE};
use crate::scene::{
    Cell, CellMark, CutMark, EndCondition, Grid, Illustrated, Picture, Portrait, Scene, Subproblem,
    Trial, Variable, variable,
};
use crate::search::{Path, Problem, Reason, Report, Score, Value};
use crate::timeline::Shortcuts;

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
    Word(Vec<char>),
}

#[derive(Clone)]
pub struct GridWalk {
    board: Rc<Board>,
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
        Self {
            board: Rc::new(board),
            route,
            visited,
            checks_visited,
            unmarks,
            visited_before: Vec::new(),
        }
    }

    fn start(&self) -> Option<Spot> {
        if let Route::Maze { start, .. } = self.route { Some(start) } else { None }
    }

    /// The current cell of a call. The first call of a word search has none.
    fn here(&self, path: Path<Spot>) -> Option<Spot> {
        path.last_choice().or(self.start())
    }

    fn trail(&self, path: Path<Spot>) -> Vec<Spot> {
        [self.start().as_slice(), &path].concat()
    }

    fn is_done(&self, here: Option<Spot>, depth: usize) -> bool {
        match &self.route {
            Route::Maze { exit, .. } => here == Some(*exit),
            Route::Word(word) => depth == word.len(),
        }
    }

    /// Right, down, left and up, as far as they are on the grid.
    fn neighbours(&self, spot: Spot) -> Vec<Spot> {
        let (columns, mut spots) = (self.board.columns, Vec::with_capacity(4));
        spots.extend((spot % columns + 1 < columns).then_some(spot + 1));
        spots.extend((spot + columns < self.board.cells.len()).then_some(spot + columns));
        spots.extend((!spot.is_multiple_of(columns)).then(|| spot - 1));
        spots.extend(spot.checked_sub(columns));
        spots
    }

    /// The rule that a step from a call at `depth` would break.
    fn obstacle(&self, spot: Spot, depth: usize) -> Option<&'static str> {
        match &self.route {
            Route::Maze { .. } if self.board.cells[spot] == '#' => Some("wall"),
            Route::Word(word) if self.board.cells[spot] != word[depth] => Some("letter"),
            _ if self.checks_visited && self.visited[spot] => Some("visited"),
            _ => None,
        }
    }

    /// Simulates the call at `spot` under [`NO_UNMARK`], and marks every cell that it would leave
    /// marked.
    fn mark_from(&mut self, spot: Spot, depth: usize) {
        self.visited[spot] = true;
        if self.is_done(Some(spot), depth) {
            return;
        }
        for next in self.neighbours(spot) {
            if self.obstacle(next, depth).is_none() {
                self.mark_from(next, depth + 1);
            }
        }
    }
}

impl Problem for GridWalk {
    type Choice = Spot;

    fn is_solution(&self, path: Path<Spot>) -> bool {
        self.is_done(self.here(path), path.depth())
    }

    fn choices(&self, path: Path<Spot>) -> impl IntoIterator<Item = Spot> {
        match self.here(path) {
            Some(here) => self.neighbours(here),
            None => Vec::from_iter(0..self.board.cells.len()),
        }
    }

    fn check(&self, path: Path<Spot>, spot: Spot) -> Result<(), Reason> {
        self.obstacle(spot, path.depth()).map_or(Ok(()), |rule| Err(Reason::new(rule)))
    }

    fn choose(&mut self, _: Path<Spot>, spot: Spot) {
        if !self.unmarks {
            self.visited_before.push(self.visited);
        }
        self.visited[spot] = true;
    }

    fn undo(&mut self, path: Path<Spot>, spot: Spot) {
        let Some(before) = self.visited_before.pop() else {
            self.visited[spot] = false;
            return;
        };
        // A seek may have skipped the call, so recompute the marks that it leaves behind.
        self.visited = before;
        self.mark_from(spot, path.depth() + 1);
    }
}

impl Report for GridWalk {
    fn value(&self, spot: Spot) -> Value {
        (spot / self.board.columns, spot % self.board.columns).into()
    }

    fn result(&self, path: Path<Spot>) -> Vec<Value> {
        let mut cells = Vec::new();
        for &spot in &self.trail(path) {
            cells.push(self.value(spot));
        }
        cells
    }
}

impl Shortcuts for GridWalk {}

impl Illustrated for GridWalk {
    fn scene(&self, path: Path<Spot>) -> Scene {
        let mut cells = Vec::new();
        for (spot, &letter) in self.board.cells.iter().enumerate() {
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
        let (columns, current) = (self.board.columns, self.here(path));
        let (rows, trail) = (self.board.cells.len() / columns, self.trail(path));
        let grid = Grid { rows, columns, cells, trail, current, traced: true, ..Grid::default() };
        let end = match &self.route {
            Route::Word(word) => EndCondition::equal(path.depth(), word.len()),
            Route::Maze { .. } => {
                let letter = current.map_or('S', |here| self.board.cells[here]);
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
        format!("{},{}", spot / self.board.columns, spot % self.board.columns)
    }

    fn subproblem(&self, path: Path<Spot>, _: Option<Score>) -> Option<Subproblem> {
        let visited = (0..self.board.cells.len()).filter(|&spot| self.visited[spot]);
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
        let fits = matches!(self.obstacle(spot, path.depth()), None | Some("visited"));
        1 + u32::from(fits && self.checks_visited)
    }
}

/// A square grid filled with one character, as text, for the growth chart.
pub fn filled(letter: &str, size: usize) -> String {
    [&letter.repeat(size), "\n"].concat().repeat(size)
}
