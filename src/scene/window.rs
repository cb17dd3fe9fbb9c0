//! The part of a long choice list that is drawn, so that a frame's cost follows the screen.

use std::ops::Range;

use crate::search::Frame;

/// A list of up to this many candidates is drawn whole.
const SHORT_LIST: usize = 48;
/// Practice offers a list of up to this many whole: the cells of the largest grid of letters.
const MOST_MOVES: usize = 225;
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

    /// The positions that practice offers as moves. A window hints at the move that is due, so a
    /// built-in problem never has one.
    pub fn move_window(&self) -> Range<usize> {
        let length = self.slots().len();
        if length <= MOST_MOVES { 0..length } else { self.window() }
    }
}
