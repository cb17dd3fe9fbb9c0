//! Picks the part of a long choice list to draw, so that drawing takes the same time however long
//! the list is.

use std::ops::Range;

use crate::search::Frame;

/// A list of up to this many candidates is drawn whole.
const SHORT_LIST: usize = 48;
/// Practice offers the whole of a list up to this length. It is the number of cells in the largest
/// word search.
const MAX_MOVES: usize = 225;
/// How many candidates of a longer list are drawn.
const WINDOW: usize = 12;
/// The window keeps this many on each side of the latest candidate, and so moves only now and then.
const MARGIN: usize = 2;

/// The positions to draw in a list of `length` candidates, of which `tried` is the latest.
pub(crate) fn choice_window(length: usize, tried: Option<usize>) -> Range<usize> {
    if length <= SHORT_LIST {
        return 0..length;
    }
    let stride = WINDOW - 2 * MARGIN;
    let start = tried.unwrap_or(0).saturating_sub(MARGIN) / stride * stride;
    let start = start.min(length - WINDOW);
    start..start + WINDOW
}

impl Frame {
    /// The positions in its choice list that are drawn.
    pub fn window(&self) -> Range<usize> {
        choice_window(self.slots().len(), self.tried())
    }

    /// The positions that practice offers as moves. Offering only part of a list hints at the right
    /// move, so the limit is high enough that built-in problems always offer all.
    pub fn move_window(&self) -> Range<usize> {
        let length = self.slots().len();
        if length <= MAX_MOVES { 0..length } else { self.window() }
    }
}
