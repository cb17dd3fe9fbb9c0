//! Estimates how wide text is. The estimates are those of a wide bold font, so any other fits too.

/// The size of all text in a tree, in the drawing's pixels.
pub const FONT_SIZE: f32 = 14.0;
/// Longer text is cut. These are in ems.
const LONGEST_LABEL: f32 = 8.0;
const LONGEST_STATE: f32 = 14.0;

pub fn width(text: &str) -> f32 {
    FONT_SIZE * text.chars().map(ems).sum::<f32>()
}

/// The width of text that is not bold.
pub fn plain_width(text: &str) -> f32 {
    FONT_SIZE
        * text
            .chars()
            .map(|letter| ems(letter) * if letter.is_ascii() { 0.93 } else { 1.0 })
            .sum::<f32>()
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

/// How many of these letters fit in so many ems.
fn fitting(letters: impl Iterator<Item = char>, mut room: f32) -> usize {
    let fits = |&letter: &char| {
        room -= ems(letter);
        room >= 0.0
    };
    letters.take_while(fits).count()
}

fn ems(letter: char) -> f32 {
    match letter {
        ' ' | ',' | '.' | '·' | '′' | 'i' | 'j' | 'l' | 'I' | ':' => 0.36,
        '[' | ']' | '(' | ')' | '″' | '-' | 'f' | 'r' | 't' => 0.47,
        'c' | 's' | 'z' => 0.6,
        'A'..='L' | 'N'..='V' | 'X'..='Z' => 0.79,
        '<' | '>' | '=' | '+' | '≤' | '≥' | '→' => 0.84,
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.02,
        _ => 0.7,
    }
}

/// A name for a number, as a spreadsheet names its columns: A to Z, and then AA.
pub fn letters(number: usize) -> String {
    let front = (number / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{front}{}", char::from(b'A' + (number % 26) as u8))
}
