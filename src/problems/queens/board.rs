//! The three ways that courses teach to tell whether a square is attacked.

use crate::problems::{cost_of, members};
use crate::scene::{Variable, variable};
use crate::search::Value;

pub const MAX_SIZE: usize = 32;

#[derive(Clone, Copy)]
pub enum Method {
    /// Look along each line, square by square.
    Scan,
    /// Go through a map from each row to its queen's column.
    Map,
    /// Look each line up in a set of those that hold a queen.
    Sets,
}

/// A line from a square up the board.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Line {
    Column,
    Left,
    Right,
}

impl Line {
    const ALL: [Self; 3] = [Self::Column, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        match self {
            Self::Column => "column",
            Self::Left => "left-diagonal",
            Self::Right => "right-diagonal",
        }
    }

    /// The column that the line crosses `distance` rows above `col`. Off the left edge it wraps
    /// round to a number that is on no board.
    pub fn above(self, col: usize, distance: usize) -> usize {
        let slope: isize = match self {
            Self::Column => 0,
            Self::Left => -1,
            Self::Right => 1,
        };
        col.wrapping_add_signed(slope * distance as isize)
    }

    /// What all squares on the line share: `col`, `row - col` (kept positive) or `row + col`.
    fn key(self, row: usize, col: usize) -> usize {
        [col, row + (MAX_SIZE - 1) - col, row + col][self as usize]
    }
}

/// A queen, and the line along which she attacks.
pub struct Attacker {
    pub line: Line,
    pub row: usize,
    pub col: usize,
}

/// The queens placed so far, in the data structure of each [`Method`]. The structures only disagree
/// when a mistake leaves queens behind. Each method then behaves as its listing would.
#[derive(Clone)]
pub struct Board {
    size: usize,
    method: Method,
    /// The lines that the check looks along, in the order of [`Line::ALL`].
    lines: &'static [Line],
    /// For each row, a bit for each queen in it.
    rows: [u32; MAX_SIZE + 1],
    map: [Option<u8>; MAX_SIZE + 1],
    /// The entry of `map` that the latest queen overwrote. There is one only if an undo was
    /// missing.
    displaced: Option<u8>,
    /// For each kind of line, a bit for each [`Line::key`] that holds a queen.
    sets: [u64; 3],
    /// For each line in `sets`, the row of its queen, so that a rejection can name the attacker.
    owners: [[u8; 2 * MAX_SIZE]; 3],
}

impl Board {
    pub fn new(size: usize, method: Method, lines: &'static [Line]) -> Self {
        let (rows, map) = ([0; MAX_SIZE + 1], [None; MAX_SIZE + 1]);
        Self {
            size,
            method,
            lines,
            rows,
            map,
            displaced: None,
            sets: [0; 3],
            owners: [[0; 2 * MAX_SIZE]; 3],
        }
    }

    pub fn has_queen(&self, row: usize, col: usize) -> bool {
        self.rows[row] >> col & 1 == 1
    }

    pub fn place(&mut self, row: usize, col: usize) {
        self.rows[row] |= 1 << col;
        self.displaced = self.map[row].replace(col as u8);
        for &line in self.lines {
            self.sets[line as usize] |= 1 << line.key(row, col);
            self.owners[line as usize][line.key(row, col)] = row as u8;
        }
    }

    pub fn remove(&mut self, row: usize, col: usize) {
        self.rows[row] &= !(1 << col);
        self.map[row] = self.displaced.take();
        for &line in self.lines {
            self.sets[line as usize] &= !(1 << line.key(row, col));
        }
    }

    /// The lines that the check looks along.
    pub fn lines(&self) -> &'static [Line] {
        self.lines
    }

    /// The first queen that the check finds to attack a square.
    pub fn attacker_of(&self, row: usize, col: usize) -> Option<Attacker> {
        self.check(row, col, &mut 0)
    }

    /// The number of comparisons that the check of a square makes.
    pub fn cost_of_check(&self, row: usize, col: usize) -> u32 {
        cost_of(|cost| self.check(row, col, cost))
    }

    fn check(&self, row: usize, col: usize, cost: &mut u32) -> Option<Attacker> {
        match self.method {
            Method::Scan => self.scan(row, col, cost),
            Method::Map => self.search_map(row, col, cost),
            Method::Sets => self.look_up(row, col, cost),
        }
    }

    /// The variables that the method keeps, as the listings name them.
    pub fn memory(&self) -> Vec<Variable> {
        let set = |name, line: Line, offset: usize| {
            let keys = members(self.sets[line as usize]).map(|key| key as i64 - offset as i64);
            variable(name, keys.collect::<Value>())
        };
        match self.method {
            // The scan uses only the board, which the picture already shows.
            Method::Scan => Vec::new(),
            Method::Map => {
                let entry = |(row, col)| Value::from(format!("{row}→{col}").as_str());
                vec![variable("queens", self.map_entries().map(entry).collect::<Value>())]
            }
            Method::Sets => vec![
                set("cols", Line::Column, 0),
                set("left", Line::Left, MAX_SIZE - 1),
                set("right", Line::Right, 0),
            ],
        }
    }

    fn map_entries(&self) -> impl Iterator<Item = (usize, usize)> {
        self.map.iter().map_while(|&col| col.map(usize::from)).enumerate()
    }

    fn scan(&self, row: usize, col: usize, cost: &mut u32) -> Option<Attacker> {
        for &line in self.lines {
            for r in (0..row).rev() {
                let c = line.above(col, row - r);
                if c >= self.size {
                    break;
                }
                *cost += 1;
                if self.has_queen(r, c) {
                    return Some(Attacker { line, row: r, col: c });
                }
            }
        }
        None
    }

    fn search_map(&self, row: usize, col: usize, cost: &mut u32) -> Option<Attacker> {
        for (r, c) in self.map_entries() {
            for &line in self.lines {
                *cost += 1;
                if c == line.above(col, row.wrapping_sub(r)) {
                    return Some(Attacker { line, row: r, col: c });
                }
            }
        }
        None
    }

    /// 1 if the set says that this line through a square holds a queen, or else 0.
    fn holds(&self, line: Line, row: usize, col: usize) -> u64 {
        self.sets[line as usize] >> line.key(row, col) & 1
    }

    fn look_up(&self, row: usize, col: usize, cost: &mut u32) -> Option<Attacker> {
        // All three sets are read at once, since no processor can predict which will hold a queen.
        let held = self.holds(Line::Column, row, col)
            | self.holds(Line::Left, row, col) << 1
            | self.holds(Line::Right, row, col) << 2;
        let Some(&line) = Line::ALL.get(held.trailing_zeros() as usize) else {
            *cost += self.lines.len() as u32;
            return None;
        };
        *cost += self.lines.iter().filter(|&&looked| looked <= line).count() as u32;
        let r = usize::from(self.owners[line as usize][line.key(row, col)]);
        Some(Attacker { line, row: r, col: line.above(col, row.wrapping_sub(r)) })
    }
}
