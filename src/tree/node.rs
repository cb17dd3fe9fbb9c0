use crate::search::{Totals, Value};

/// The step of something that has not happened, and whose number is not known.
pub const UNKNOWN: u64 = u64::MAX;
/// Longer labels are cut to this many columns.
const MAX_LABEL: usize = 12;
/// The room that a fold's counts take, beside its label.
const FOLD_WIDTH: f32 = 1.5;

/// A call or a rejected candidate. Nodes are stored in the order that the search meets them.
#[derive(Default)]
pub struct Node {
    /// Follows from its address, so that it is the same at every step.
    pub id: u64,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
    pub depth: usize,
    /// Its position in its parent's choice list.
    pub position: usize,
    pub label: String,
    pub rejected: bool,
    pub solved: bool,
    /// The step of its choose or reject.
    pub entered: u64,
    /// The step that takes it off the path.
    pub left: u64,
    /// The totals of a finished subtree that can be folded.
    pub totals: Option<Totals>,
    pub folded: bool,
    /// Room to the right of the label, kept for the counts of a fold.
    pub tail: f32,
    pub x: f32,
    /// The left and right edges of its subtree.
    pub span: [f32; 2],
    /// The greatest depth in its subtree.
    pub deepest: usize,
}

impl Node {
    pub fn child(&self, parent: usize, position: usize, value: &Value) -> Self {
        // 52 bits, so that JavaScript holds it.
        let id = (self.id + 1 + ((position as u64) << 52)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let id = (id ^ id >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 12;
        Self {
            id,
            parent,
            depth: self.depth + 1,
            position,
            label: label(value),
            left: UNKNOWN,
            ..Self::default()
        }
    }

    pub fn keep_room_for_fold(&mut self) {
        self.tail = FOLD_WIDTH;
    }

    /// The width of its label's box.
    pub fn width(&self) -> f32 {
        let columns: usize = self.label.chars().map(columns).sum();
        // Bold letters are wider than digits and commas.
        let has_letters = self.label.bytes().any(|byte| byte.is_ascii_alphabetic());
        (0.4 + if has_letters { 0.35 } else { 0.3 } * columns as f32).max(1.0)
    }

    /// The step of its solution, or else of its recurse or reject.
    pub fn arrival(&self) -> Option<u64> {
        let to_call = u64::from(self.depth > 0 && !self.rejected);
        self.entered.checked_add(to_call + u64::from(self.solved)).filter(|&step| step != UNKNOWN)
    }
}

fn label(value: &Value) -> String {
    let text = match value {
        Value::List(values) => crate::search::join(values, ","),
        _ => value.to_string(),
    };
    let mut used = 0;
    let mut label: String = text
        .chars()
        .take_while(|&letter| {
            used += columns(letter);
            used <= MAX_LABEL
        })
        .collect();
    if label.len() < text.len() {
        label.push('…');
    }
    label
}

/// Chinese characters and emoji are twice as wide as letters.
fn columns(letter: char) -> usize {
    if letter < '\u{1100}' { 1 } else { 2 }
}
