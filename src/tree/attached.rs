//! Routine rejections take no room of their own. They are drawn on their call's board, or beside
//! the call, and only while the reader attends to that call.

use super::layout::is_board;
use super::style::MARGIN;
use super::{CutDisplay, Direction, Face, Mark, Status, Tree};
use crate::scene::{Token, TokenKind};

/// The latest rejections of a call are listed beside it, in a row of at most this width.
const LIST_WIDTH: f32 = 150.0;
const GAP: f32 = 7.0;

impl Tree {
    /// The rejections that are drawn on or beside a call at this step.
    pub(super) fn attached_marks(
        &self,
        call: usize,
        focus: usize,
        pointed: Option<u64>,
    ) -> Vec<Mark> {
        let (nodes, placed, cuts) = (self.nodes(), &self.layout().placed, self.fit().style.cuts);
        let next_child =
            |&child: &usize| Some(placed[child].end).filter(|&next| next < placed[call].end);
        let children = std::iter::successors(
            Some(call + 1).filter(|&first| first < placed[call].end),
            next_child,
        );
        let is_shown = |&child: &usize| {
            placed[child].is_attached && self.status(&nodes[child]) == Status::Rejected
        };
        let rejected: Vec<usize> = children.filter(is_shown).collect();

        let is_pointed_at = |index: &usize| Some(nodes[*index].id) == pointed;
        let is_attended =
            call == self.current_call(focus) || rejected.iter().chain([&call]).any(is_pointed_at);
        let on_board = is_board(&placed[call].face)
            && rejected.iter().all(|&child| nodes[child].spot.is_some());
        // The marks on a dead end's board are the reason why it is one.
        let stays = on_board && (cuts == CutDisplay::All || nodes[call].is_dead_end);
        if cuts == CutDisplay::None || !(is_attended || stays) {
            return Vec::new();
        }
        let marks = rejected.iter().map(|&child| self.mark(child, focus, true));
        if on_board {
            let spots = rejected.iter().filter_map(|&child| nodes[child].spot);
            marks.zip(spots).map(|(mark, spot)| on_cell(mark, spot, &placed[call].face)).collect()
        } else {
            self.listed_beside(call, marks.rev())
        }
    }

    /// The call in which the latest event happened. Once the run is over, there is none.
    fn current_call(&self, focus: usize) -> usize {
        let node = &self.nodes()[focus];
        match self.status(node) {
            _ if self.has_ended => usize::MAX,
            Status::Path => focus,
            _ => node.parent,
        }
    }

    /// Puts the latest marks in a row after the call on its level. The search is depth first, so the
    /// nodes that belong there have not been drawn yet.
    fn listed_beside(&self, call: usize, latest_first: impl Iterator<Item = Mark>) -> Vec<Mark> {
        let (mut marks, mut width) = (Vec::new(), 0.0);
        for mark in latest_first {
            if !marks.is_empty() && width + mark.face.width > LIST_WIDTH {
                break;
            }
            width += mark.face.width + GAP;
            marks.insert(0, mark);
        }
        let (fit, [left, top, right, bottom]) = (self.fit(), self.corners(call));
        let [room_right, room_bottom] =
            [fit.request.width, fit.request.height].map(|side| side / fit.style.scale - MARGIN);
        let height = marks.first().map_or(0.0, |mark| mark.face.height);
        let (mut x, y) = match fit.style.direction {
            // At the edge of the room, the row goes on the other side.
            Direction::Down if right + width > room_right && right <= room_right => {
                (left - width, top)
            }
            Direction::Down => (right + GAP, top),
            Direction::Right => {
                let is_at_edge = bottom + height + GAP > room_bottom && bottom <= room_bottom;
                let x = left.min(right + 2.0 * GAP - width).max(MARGIN);
                (x, if is_at_edge { top - height - 5.0 } else { bottom + 5.0 })
            }
        };
        for mark in &mut marks {
            (mark.x, mark.y) = (x, y);
            x += mark.face.width + GAP;
        }
        marks
    }
}

/// Moves a mark from the corner of its call's board to one of the cells, and leaves it only its cross.
fn on_cell(mark: Mark, spot: usize, board: &Face) -> Mark {
    let columns = board.grid.as_ref().map_or(1, |grid| grid.columns);
    let side = board.width / columns as f32;
    let mut face = Face { width: side, height: side, ..Face::default() };
    face.write(Token::new(TokenKind::Mark, ""));
    Mark {
        x: mark.x + (spot % columns) as f32 * side,
        y: mark.y + (spot / columns) as f32 * side,
        face,
        ..mark
    }
}
