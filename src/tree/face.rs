//! What is drawn in a node's box, with the place of each part. The page only paints these.

use serde::Serialize;

use super::style::within;
use super::text;
use crate::scene::{CellMark, Grid, StateForm, Token, TokenKind};

/// The height of a tile, and of a line of text.
pub const LINE: f32 = 17.0;
const TILE_GAP: f32 = 1.0;
/// The room round the text of a tile, and between tokens that are not tiles.
const PADDING: f32 = 5.0;
const MARK_WIDTH: f32 = 12.0;
/// Of a longer row of tiles, only the latest are drawn.
const MOST_TILES: usize = 16;
/// The side of a cell whose text can be read.
const LEGIBLE_CELL: f32 = 17.0;
const SMALLEST_CELL: f32 = 6.0;
/// A larger grid is too fine to read as a node.
const LARGEST_GRID: f32 = 105.0;

/// How much room a form may spend on what is not essential.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    /// Empty slots are drawn, and boards are large.
    Roomy,
    Medium,
    Tight,
}

/// A token, and its box within the face.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlacedToken {
    /// What is drawn.
    pub token: Token,
    /// Its left edge, top edge, width and height.
    pub area: [f32; 4],
}

/// The content of a node's box.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Face {
    /// The width of the box.
    pub width: f32,
    /// The height of the box.
    pub height: f32,
    /// Its tokens.
    pub tokens: Vec<PlacedToken>,
    /// A grid that fills the box.
    pub grid: Option<Grid>,
    /// Whether the box is filled, as it is behind text. Tiles need nothing behind them.
    pub filled: bool,
}

impl Face {
    /// `stacks_notes` puts each note on a line of its own.
    pub(super) fn of_form(
        form: &StateForm,
        badge: Option<Token>,
        density: Density,
        stacks_notes: bool,
    ) -> Self {
        if let Some(grid) = &form.grid {
            // A grid fills its box, so the badge lies on its corner.
            let mut face = Self::of_grid(grid, density);
            face.tokens = place_in_row(badge.into_iter().collect());
            for PlacedToken { area: [left, top, width, height], .. } in &mut face.tokens {
                (*left, *top) = (face.width - *width / 3.0, face.height - *height * 2.0 / 3.0);
            }
            return face;
        }
        let (mut state, notes): (Vec<_>, Vec<_>) =
            form.tokens.iter().cloned().partition(|token| token.kind != TokenKind::Note);
        if density != Density::Roomy {
            let kept = state.iter().rposition(|token| token.kind != TokenKind::Slot);
            state.truncate(kept.map_or(0, |last| last + 1));
        }
        if state.len() > MOST_TILES {
            state.retain(|token| token.kind != TokenKind::Slot);
        }
        if state.len() > MOST_TILES {
            state.splice(..=state.len() - MOST_TILES, [Token::new(TokenKind::Loose, "…")]);
        }
        if state.is_empty() && notes.is_empty() {
            state.push(Token::new(TokenKind::Slot, ""));
        }
        let is_filled =
            !notes.is_empty() || state.iter().any(|token| token.kind == TokenKind::Text);
        state.splice(..0, badge);
        Self::of_lines(lines(state, notes, stacks_notes), is_filled)
    }

    /// A rejected candidate: its mark, its label and the reason.
    pub(super) fn of_cut(
        label: &str,
        paint: Option<usize>,
        note: &str,
        stacks_notes: bool,
    ) -> Self {
        let given = |kind, text: &str| (!text.is_empty()).then(|| Token::new(kind, text));
        // As bare text after a cross, the item 2 would read as "times 2".
        let item = given(TokenKind::Loose, label).map(|tile| Token { paint, ..tile });
        let head = [Some(Token::new(TokenKind::Mark, "")), item];
        let notes = note.lines().filter_map(|line| given(TokenKind::Note, line)).collect();
        Self::of_lines(lines(head.into_iter().flatten().collect(), notes, stacks_notes), false)
    }

    /// Whether a grid is small enough to be a node at some density.
    pub(super) fn can_draw(grid: &Grid) -> bool {
        grid.rows.max(grid.columns) as f32 * cell_side(grid, Density::Tight) <= LARGEST_GRID
    }

    /// The same box with nothing in it.
    pub(super) fn emptied(&self) -> Self {
        Self { width: self.width, height: self.height, ..Self::default() }
    }

    /// Writes a token across the whole box.
    pub(super) fn write(&mut self, token: Token) {
        self.tokens.push(PlacedToken { token, area: [0.0, 0.0, self.width, self.height] });
    }

    fn of_grid(grid: &Grid, density: Density) -> Self {
        let (side, mut grid) = (cell_side(grid, density), grid.clone());
        if side < LEGIBLE_CELL {
            grid.cells.retain(|cell| !matches!(cell.mark, CellMark::Given | CellMark::Written));
        }
        let [width, height] =
            [grid.columns, grid.rows].map(|cells| (cells as f32 * side).max(LINE));
        Self { width, height, grid: Some(grid), ..Self::default() }
    }

    /// Centres the lines one under the other.
    fn of_lines(lines: Vec<Vec<Token>>, filled: bool) -> Self {
        let [margin_x, margin_y] = if filled { [PADDING, 2.0] } else { [0.0, 0.0] };
        let mut rows: Vec<_> = lines.into_iter().map(place_in_row).collect();
        let height = rows.len() as f32 * LINE + 2.0 * margin_y;
        let widest = rows.iter().map(|row| row_width(row)).fold(0.0, f32::max);
        let width = (widest + 2.0 * margin_x).max(LINE + 2.0 * margin_y);
        for (number, row) in rows.iter_mut().enumerate() {
            let left = (width - row_width(row)) / 2.0;
            for placed in row {
                placed.area[0] += left;
                placed.area[1] = margin_y + number as f32 * LINE;
            }
        }
        Self { width, height, tokens: rows.into_iter().flatten().collect(), grid: None, filled }
    }
}

fn lines(state: Vec<Token>, notes: Vec<Token>, stacks_notes: bool) -> Vec<Vec<Token>> {
    let mut lines = vec![state];
    if stacks_notes {
        lines.extend(notes.into_iter().map(|note| vec![note]));
        lines.retain(|line| !line.is_empty());
    } else {
        lines[0].extend(notes);
    }
    lines
}

fn place_in_row(tokens: Vec<Token>) -> Vec<PlacedToken> {
    let is_tile =
        |token: &Token| matches!(token.kind, TokenKind::Tile | TokenKind::Loose | TokenKind::Slot);
    let mut row: Vec<PlacedToken> = Vec::new();
    for mut token in tokens {
        token.text = if is_tile(&token) {
            text::short_label(&token.text)
        } else {
            text::short_state(&token.text)
        };
        let width = match token.kind {
            TokenKind::Mark => MARK_WIDTH,
            TokenKind::Text => text::width(&token.text),
            TokenKind::Note => text::plain_width(format!("{} {}", token.name, token.text).trim()),
            _ => (text::width(&token.text) + PADDING).max(LINE),
        };
        let gap = match row.last() {
            None => 0.0,
            Some(previous) if is_tile(&previous.token) && is_tile(&token) => TILE_GAP,
            Some(previous) if matches!(previous.token.kind, TokenKind::Mark | TokenKind::Badge) => {
                3.0
            }
            Some(_) => PADDING + 1.0,
        };
        row.push(PlacedToken { token, area: [row_width(&row) + gap, 0.0, width, LINE] });
    }
    row
}

fn row_width(row: &[PlacedToken]) -> f32 {
    row.first()
        .zip(row.last())
        .map_or(0.0, |(first, last)| last.area[0] + last.area[2] - first.area[0])
}

/// Pieces and walls can be small, but digits and letters have to be read.
fn cell_side(grid: &Grid, density: Density) -> f32 {
    let has_walls = grid.cells.iter().any(|cell| cell.mark == CellMark::Wall);
    if !grid.checkered && !has_walls {
        return LEGIBLE_CELL;
    }
    let board_side = match density {
        Density::Roomy => 68.0,
        Density::Medium => 50.0,
        Density::Tight => 35.0,
    };
    within(board_side / grid.rows.max(grid.columns) as f32, SMALLEST_CELL, LEGIBLE_CELL)
}
