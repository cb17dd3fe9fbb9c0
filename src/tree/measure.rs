//! The sizes of what the tree draws, in pixels. `www/views/tree` draws within them.

use crate::scene::{CellMark, Grid, Picture};

/// The size of the text in nodes and on edges. Notes are a pixel smaller.
const FONT: f32 = 14.0;
/// Longer text is cut, in ems.
const LONGEST_LABEL: f32 = 7.0;
const LONGEST_STATE: f32 = 11.0;

/// The height of a line of text in a box, and so of a node that shows only its choice.
pub const LINE: f32 = 26.0;
/// A picture no higher than this is always worth its room: a line of text and its note.
pub const LOW: f32 = 42.0;
/// A higher picture is too fine to read as a node.
pub const TALLEST: f32 = 90.0;
/// The glyph of a folded subtree, with its counts.
pub const FOLD: [f32; 2] = [44.0, 38.0];

/// The distance between the two closest vertices of a graph, and the room round the outer ones.
const GRAPH_UNIT: f32 = 17.0;
const GRAPH_MARGIN: f32 = 10.0;

/// The width and height of a state as a node.
pub fn picture(picture: &Picture) -> [f32; 2] {
    match picture {
        Picture::Text(text) => {
            let note =
                text.note.as_ref().map(|note| width(&format!("{} {}", note.name, note.value)));
            let inner = width(&text.text).max(note.unwrap_or(0.0));
            [(inner + 12.0).max(LINE), if note.is_some() { LOW } else { LINE }]
        }
        Picture::Tiles(tiles) => {
            let widest = tiles.pool.iter().map(|tile| width(&tile.label)).fold(0.0, f32::max);
            [((widest + 8.0) * tiles.pool.len() as f32).max(LINE), LINE]
        }
        Picture::Grid(grid) => {
            [grid.columns, grid.rows].map(|cells| (cells as f32 * cell(grid)).max(LINE))
        }
        Picture::Sack(_) => [LINE; 2],
        Picture::Graph(graph) => {
            let [right, bottom] =
                graph.vertices.iter().fold([0.0_f32; 2], |[x, y], it| [x.max(it.x), y.max(it.y)]);
            [right, bottom].map(|side| side * GRAPH_UNIT + 2.0 * GRAPH_MARGIN)
        }
    }
}

/// The side of a cell. Pieces and walls can be small; digits and letters have to be read.
fn cell(grid: &Grid) -> f32 {
    let has_walls = grid.cells.iter().any(|cell| cell.mark == CellMark::Wall);
    let is_legible_small = grid.checkered || has_walls;
    if is_legible_small { (60.0 / grid.columns as f32).clamp(6.0, 15.0) } else { 15.0 }
}

/// About how wide a text is, in a wide font.
pub fn width(text: &str) -> f32 {
    FONT * text.chars().map(ems).sum::<f32>()
}

/// A choice, cut at its end if it is long.
pub fn short_label(text: &str) -> String {
    let kept = fitting(text.chars(), LONGEST_LABEL);
    if kept == text.chars().count() {
        text.into()
    } else {
        text.chars().take(kept).chain(['…']).collect()
    }
}

/// A state, cut at its start if it is long, since the latest choices tell it from its neighbours.
pub fn short_state(text: &str) -> String {
    let dropped = text.chars().count() - fitting(text.chars().rev(), LONGEST_STATE);
    if dropped == 0 {
        text.into()
    } else {
        ['…'].into_iter().chain(text.chars().skip(dropped)).collect()
    }
}

fn fitting(letters: impl Iterator<Item = char>, mut room: f32) -> usize {
    let fits = |&letter: &char| {
        room -= ems(letter);
        room >= 0.0
    };
    letters.take_while(fits).count()
}

fn ems(letter: char) -> f32 {
    match letter {
        '\u{2060}' => 0.0,
        ' ' | ',' | '.' | '′' | 'i' | 'l' => 0.35,
        '[' | ']' | '(' | ')' | '″' => 0.45,
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.0,
        'A'..='Z' | '<' | '>' | '=' | '+' => 0.78,
        _ => 0.67,
    }
}
