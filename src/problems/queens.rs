//! `n` queens that do not attack each other: one row a call, every column tried.

use super::queens_count::Attacks;
use super::{Entry, locals, members};
use crate::scene::{End, Illustrated, Picture, Scene, Variable, variable};
use crate::search::{Call, Choice, Mistake, Problem, Reason, Rule, Totals, Value};
use crate::settings::Field;

const MAX: usize = 32;
const N: Field = Field::whole("n", "4", 0, MAX as u64);
const CHECK: Field = Field::keyword("check", &["scan", "map", "sets"]);

pub const ENTRY: Entry = Entry {
    name: "queens",
    fields: &[N, CHECK],
    mistakes: &[
        Mistake::NoUndo,
        Mistake::NoCopy,
        Mistake::NoReturn,
        Mistake::NoLeftDiagonal,
        Mistake::NoRightDiagonal,
    ],
    presets: &[("unsolvable", "n=3"), ("eight", "n=8"), ("first", "n=8&limit=1"), ("huge", "n=12")],
    twin: None,
    build: |settings| {
        let n = settings.number(&N)?;
        let method = [Method::Scan, Method::Map, Method::Sets][settings.number(&CHECK)?];
        let lines: &[Line] = match settings.mistake()? {
            Some(Mistake::NoLeftDiagonal) => &[Line::Column, Line::Right],
            Some(Mistake::NoRightDiagonal) => &[Line::Column, Line::Left],
            _ => &LINES,
        };
        Ok(Box::new(Queens {
            n,
            method,
            lines,
            board: [0; MAX + 1],
            map: [None; MAX + 1],
            sets: [0; 3],
            owners: [[0; 2 * MAX]; 3],
        }))
    },
};

#[derive(Clone, Copy)]
enum Method {
    Scan,
    Map,
    Sets,
}

/// A line from a square up the board.
#[derive(Clone, Copy)]
enum Line {
    Column,
    Left,
    Right,
}

const LINES: [Line; 3] = [Line::Column, Line::Left, Line::Right];
static RULES: [Rule; 3] = [
    Rule { kind: "column", facts: &["row", "column"] },
    Rule { kind: "left-diagonal", facts: &["row", "column"] },
    Rule { kind: "right-diagonal", facts: &["row", "column"] },
];

impl Line {
    /// The column that the line crosses `distance` rows above `col`. Off the left edge it wraps.
    fn above(self, col: usize, distance: usize) -> usize {
        match self {
            Self::Column => col,
            Self::Left => col.wrapping_sub(distance),
            Self::Right => col.wrapping_add(distance),
        }
    }

    /// What all squares on the line share: `col`, `row - col` (kept positive) or `row + col`.
    fn key(self, row: usize, col: usize) -> usize {
        [col, row + (MAX - 1) - col, row + col][self as usize]
    }

    fn attack_from(self, row: usize, col: usize) -> Reason {
        RULES[self as usize].broken(row, col)
    }
}

#[derive(Clone)]
struct Queens {
    n: usize,
    method: Method,
    /// The lines that the check looks along.
    lines: &'static [Line],
    /// For each row, a bit for each queen in it.
    board: [u32; MAX + 1],
    map: [Option<u8>; MAX + 1],
    /// For each kind of line, a bit for each [`Line::key`] that holds a queen.
    sets: [u64; 3],
    /// The row of that queen: the sets say that a square is attacked, and this says by whom.
    owners: [[u8; 2 * MAX]; 3],
}

impl Queens {
    fn scan_board(&self, row: usize, col: usize, cost: &mut u32) -> Result<(), Reason> {
        for line in self.lines {
            let squares = (1..row + 1).map(|distance| (row - distance, line.above(col, distance)));
            for (r, c) in squares.take_while(|&(_, c)| c < self.n) {
                *cost += 1;
                if self.board[r] >> c & 1 == 1 {
                    return Err(line.attack_from(r, c));
                }
            }
        }
        Ok(())
    }

    fn search_map(&self, row: usize, col: usize, cost: &mut u32) -> Result<(), Reason> {
        for (r, c) in self.map.iter().map_while(|&c| c.map(usize::from)).enumerate() {
            for line in self.lines {
                *cost += 1;
                if c == line.above(col, row.wrapping_sub(r)) {
                    return Err(line.attack_from(r, c));
                }
            }
        }
        Ok(())
    }

    fn look_up(&self, row: usize, col: usize, cost: &mut u32) -> Result<(), Reason> {
        for &line in self.lines {
            *cost += 1;
            let key = line.key(row, col);
            if self.sets[line as usize] >> key & 1 == 1 {
                let r = usize::from(self.owners[line as usize][key]);
                return Err(line.attack_from(r, line.above(col, row.wrapping_sub(r))));
            }
        }
        Ok(())
    }

    fn memory(&self) -> Vec<Variable> {
        let set = |name, line: Line, offset: usize| {
            let keys = members(self.sets[line as usize]).map(|key| key as i64 - offset as i64);
            variable(name, keys.collect::<Value>())
        };
        match self.method {
            // Its data structure is the board in the picture.
            Method::Scan => Vec::new(),
            Method::Map => {
                let pairs = self.map.iter().map_while(|&col| col).enumerate();
                let entry = |(row, col)| Value::from(format!("{row}→{col}").as_str());
                vec![variable("queens", pairs.map(entry).collect::<Value>())]
            }
            Method::Sets => vec![
                set("cols", Line::Column, 0),
                set("left", Line::Left, MAX - 1),
                set("right", Line::Right, 0),
            ],
        }
    }
}

impl Problem for Queens {
    fn is_solution(&self, call: Call) -> bool {
        call.depth == self.n
    }

    fn choices(&self, _: Call, list: &mut Vec<Choice>) {
        list.extend(0..self.n);
    }

    fn check(&self, call: Call, col: Choice, cost: &mut u32) -> Result<(), Reason> {
        match self.method {
            Method::Scan => self.scan_board(call.depth, col, cost),
            Method::Map => self.search_map(call.depth, col, cost),
            Method::Sets => self.look_up(call.depth, col, cost),
        }
    }

    fn choose(&mut self, Call { depth: row, .. }: Call, col: Choice) -> usize {
        self.board[row] |= 1 << col;
        self.map[row] = Some(col as u8);
        for &line in self.lines {
            self.sets[line as usize] |= 1 << line.key(row, col);
            self.owners[line as usize][line.key(row, col)] = row as u8;
        }
        0
    }

    fn undo(&mut self, Call { depth: row, .. }: Call, col: Choice) {
        self.board[row] &= !(1 << col);
        self.map[row] = None;
        for &line in self.lines {
            self.sets[line as usize] &= !(1 << line.key(row, col));
        }
    }

    fn shape(&self, call: Call) -> Option<u128> {
        Some(Attacks::of(call.path).shape(self.n))
    }

    fn count(&self, call: Call) -> Option<Totals> {
        Attacks::of(call.path).count(self.n, self.n - call.depth)
    }
}

impl Illustrated for Queens {
    fn scene(&self, call: Call) -> Scene {
        let n = self.n;
        let (mut queens, mut attacked) = (Vec::new(), Vec::new());
        for (square, row, col) in (0..n * n).map(|square| (square, square / n, square % n)) {
            if self.board[row] >> col & 1 == 1 {
                queens.push(square);
            } else if row >= call.depth
                && self.check(Call { depth: row, ..call }, col, &mut 0).is_err()
            {
                attacked.push(square);
            }
        }
        Scene {
            picture: Picture::Board { size: n, queens, attacked, tour: Vec::new() },
            end: End::equal("row == n", call.depth, n),
            memory: self.memory(),
        }
    }

    fn variables(&self, call: Call, col: Option<Choice>) -> Vec<Variable> {
        locals(&[("row", call.depth)], "col", col)
    }

    fn inputs(&self) -> Vec<Variable> {
        vec![variable("n", self.n)]
    }

    fn spot(&self, call: Call, col: Choice) -> usize {
        call.depth * self.n + col
    }

    fn culprit(&self, _: Call, reason: Reason) -> Option<usize> {
        Some(reason.fact("row")? * self.n + reason.fact("column")?)
    }

    fn describe(&self, columns: &[Value]) -> String {
        if columns.is_empty() || columns.len() > self.n {
            return Value::from(columns.to_vec()).to_string();
        }
        let row = |queen: &Value| {
            (0..self.n).map(|col| if *queen == col.into() { 'Q' } else { '.' }).collect()
        };
        columns.iter().map(row).collect::<Vec<String>>().join("\n")
    }
}
