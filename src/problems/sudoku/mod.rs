//! Every way to complete a 4x4, 6x6 or 9x9 sudoku: one blank a call, every digit tried.
//!
//! A *unit* is a row, a column or a box. Each keeps the set of its digits as bits, so one `|` finds
//! every digit that a cell may take.

mod entry;
pub mod givens;
mod view;

use std::rc::Rc;

pub use self::entry::ENTRY;
use super::bits::{members, only};
use crate::search::{Path, Problem, Reason, Totals};
use crate::timeline::{Countable, Counter, Shortcuts};

const BLANK: usize = 0;
const MAX_SIZE: usize = 9;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
const UNIT_NAMES: [&str; 3] = ["row", "column", "box"];

/// Rows are numbered from 0, columns from 9, and boxes from 18.
type Unit = u8;

/// Writing a digit in the cell `row * size + column`.
#[derive(Clone, Copy)]
struct Fill {
    cell: usize,
    digit: usize,
}

#[derive(Clone)]
struct Sudoku {
    size: usize,
    box_width: usize,
    fewest: bool,
    givens: Rc<[usize]>,
    /// The row, the column and the box of each cell.
    units: [[Unit; 3]; MAX_CELLS],
    /// The cells of each unit, in reading order.
    members: Rc<[Vec<usize>]>,
    cells: [u8; MAX_CELLS],
    /// A bit for each blank cell.
    blanks: u128,
    /// For each unit, a bit for each digit in it.
    used: [u32; 3 * MAX_SIZE],
}

impl Problem for Sudoku {
    type Choice = Fill;

    #[inline(always)]
    fn is_solution(&self, _: Path<Fill>) -> bool {
        self.blanks == 0
    }

    fn choices(&self, _: Path<Fill>) -> impl IntoIterator<Item = Fill> {
        let (cell, digits) = self.next_cell().map_or((0, 0), |cell| (cell, self.size));
        (1..digits + 1).map(move |digit| Fill { cell, digit })
    }

    fn check(&self, _: Path<Fill>, fill: Fill) -> Result<(), Reason> {
        match self.clash(fill) {
            Some((unit, cell)) => {
                Err(Reason::with(unit, [("row", cell / self.size), ("column", cell % self.size)]))
            }
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn choose(&mut self, _: Path<Fill>, fill: Fill) {
        // Without undo, the cell still holds the digit that was tried before.
        if self.digit_in(fill.cell) != BLANK {
            self.erase(fill.cell);
        }
        self.write(fill);
    }

    #[inline(always)]
    fn undo(&mut self, _: Path<Fill>, fill: Fill) {
        self.erase(fill.cell);
    }
}

impl Sudoku {
    /// An empty grid of the right size for these givens.
    fn blank(givens: &[usize], fewest: bool) -> Self {
        let size = givens.len().isqrt();
        let (box_height, box_width) = (size.isqrt(), size / size.isqrt());
        let (mut units, mut members) = ([[0; 3]; MAX_CELLS], vec![Vec::new(); 3 * MAX_SIZE]);
        for (cell, own) in units.iter_mut().enumerate().take(givens.len()) {
            let (row, column) = (cell / size, cell % size);
            let block = row / box_height * box_height + column / box_width;
            *own = [row, MAX_SIZE + column, 2 * MAX_SIZE + block].map(|unit| unit as Unit);
            own.iter().for_each(|&unit| members[usize::from(unit)].push(cell));
        }
        Self {
            size,
            box_width,
            fewest,
            givens: givens.into(),
            units,
            members: members.into(),
            cells: [0; MAX_CELLS],
            blanks: (1 << givens.len()) - 1,
            used: [0; 3 * MAX_SIZE],
        }
    }

    #[inline(always)]
    fn digit_in(&self, cell: usize) -> usize {
        self.cells[cell].into()
    }

    #[inline(always)]
    fn units_of(&self, cell: usize) -> [usize; 3] {
        let [row, column, block] = self.units[cell];
        [row.into(), column.into(), block.into()]
    }

    fn cells_in(&self, unit: usize) -> impl Iterator<Item = usize> {
        self.members[unit].iter().copied()
    }

    fn shares_unit(&self, cell: usize, other: usize) -> bool {
        let [own, others] = [self.units[cell], self.units[other]];
        own[0] == others[0] || own[1] == others[1] || own[2] == others[2]
    }

    #[inline(always)]
    fn write(&mut self, Fill { cell, digit }: Fill) {
        self.cells[cell] = digit as u8;
        self.toggle(cell, digit);
    }

    #[inline(always)]
    fn erase(&mut self, cell: usize) {
        self.toggle(cell, self.digit_in(cell));
        self.cells[cell] = BLANK as u8;
    }

    /// Flips the bits that say that a cell holds a digit.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, digit: usize) {
        let [row, column, block] = self.units_of(cell);
        self.used[row] ^= 1 << digit;
        self.used[column] ^= 1 << digit;
        self.used[block] ^= 1 << digit;
        self.blanks ^= only(cell);
    }

    /// A bit for each digit that none of a cell's units has.
    #[inline(always)]
    fn free_digits(&self, cell: usize) -> u32 {
        let [row, column, block] = self.units_of(cell);
        let all = (2 << self.size) - 2;
        all & !(self.used[row] | self.used[column] | self.used[block])
    }

    /// The first of row, column and box that has the digit already, and the cell where it is.
    fn clash(&self, Fill { cell, digit }: Fill) -> Option<(&'static str, usize)> {
        let units = self.units_of(cell);
        let kind = units.iter().position(|&unit| self.used[unit] >> digit & 1 == 1)?;
        let other = self.cells_in(units[kind]).find(|&other| self.digit_in(other) == digit)?;
        Some((UNIT_NAMES[kind], other))
    }

    /// The first blank, or the first with the fewest candidates.
    #[inline(always)]
    fn next_cell(&self) -> Option<usize> {
        if self.fewest { self.tightest_cell() } else { members(self.blanks).next() }
    }

    fn tightest_cell(&self) -> Option<usize> {
        let (mut best, mut least) = (None, u32::MAX);
        for cell in members(self.blanks) {
            let count = self.free_digits(cell).count_ones();
            if count < least {
                (best, least) = (Some(cell), count);
                if count == 0 {
                    break;
                }
            }
        }
        best
    }
}

impl Shortcuts for Sudoku {
    fn count_by_walking(&self, path: Path<Fill>, counter: &mut Counter) -> Option<Totals> {
        counter.count(self, path)
    }
}

impl Countable for Sudoku {
    #[inline(always)]
    fn promising(&self, _: Path<Fill>) -> (usize, impl Iterator<Item = Fill> + use<>) {
        let cell = self.next_cell().unwrap_or(0);
        (self.size, members(self.free_digits(cell)).map(move |digit| Fill { cell, digit }))
    }
}
