//! Characters, numbers and keywords as people type them.

use super::parts::unlabelled;
use super::token::{as_typed, tokenize, trim};
use super::units::without_units;
use super::{Fault, Note, Parsed};
use crate::search::Value;

/// A double holds every decimal of this many digits.
const MAX_DIGITS: usize = 15;

/// The ASCII character that a Chinese keyboard or a word processor stood in for.
pub fn plain(typed: char) -> char {
    match typed {
        '！'..='～' => char::from((typed as u32 - 0xFEE0) as u8),
        '、' | '､' => ',',
        '。' => '.',
        '−' | '‐'..='—' => '-',
        '“' | '”' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '\r' | '\u{2028}' => '\n',
        '\n' | '\t' => typed,
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Marks that come along with pasted text and show nothing.
pub fn is_invisible(typed: char) -> bool {
    matches!(
        typed,
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'
            ..='\u{202E}' | '\u{2060}' | '\u{FEFF}'
    )
}

/// Text with [plain] characters, and without space or quotes around it.
pub fn clean(text: &str) -> String {
    let text: String = text.chars().filter(|&typed| !is_invisible(typed)).map(plain).collect();
    text.trim().trim_matches(['"', '\'']).trim().into()
}

/// What is inside a Markdown code block, as chats and notes hand it out; any other text, whole.
pub(super) fn unfenced<'a>(text: &'a str, notes: &mut Vec<Note>) -> &'a str {
    let block = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let Some((language, code)) = block.and_then(|block| block.split_once('\n')) else {
        return block.unwrap_or(text);
    };
    if !language.trim().is_empty() {
        notes.push(Note::Label { item: language.trim().into() });
    }
    code
}

/// A name or keyword, whatever its letter case and word separators.
pub fn word(text: &str) -> String {
    let letter =
        |typed: char| if matches!(typed, '_' | ' ') { '-' } else { typed.to_ascii_lowercase() };
    clean(text).chars().map(letter).collect()
}

/// The position of a keyword among those allowed.
pub fn keyword(text: &str, allowed: &[&str]) -> Result<usize, Fault> {
    let word = word(unfenced(text, &mut Vec::new()));
    let position = allowed.iter().position(|&keyword| keyword == word);
    position.ok_or_else(|| Fault::Keyword { allowed: allowed.join(", ") })
}

/// A switch is on unless it says otherwise.
pub fn switch(text: &str) -> bool {
    !matches!(word(text).as_str(), "false" | "0")
}

/// A whole number in a range, which may have a label and a unit, as in `W = 50 kg`.
pub fn quantity(text: &str, min: u64, max: u64) -> Result<Parsed<u64>, Fault> {
    let Parsed { value, notes } = figure(text)?;
    Ok(Parsed { value: bare_whole(&value, min, max)?, notes })
}

/// The same with decimals allowed. The value is the text itself if that is no number.
pub fn amount(text: &str) -> Result<Parsed<Value>, Fault> {
    let Parsed { value, notes } = figure(text)?;
    let whole = bare_whole(&value, 0, u32::MAX.into()).ok().map(|whole| Value::Whole(whole as i64));
    Ok(Parsed { value: whole.or(number(&value)).unwrap_or(value.as_str().into()), notes })
}

/// The text of one number, without its label and its unit.
fn figure(text: &str) -> Result<Parsed<String>, Fault> {
    let mut notes = Vec::new();
    let tokens = tokenize(&clean(unfenced(text, &mut notes)));
    let value = unlabelled(&tokens, |_, _| true, &mut notes);
    let value = without_units(trim(value, ";"), &mut notes)?;
    Ok(Parsed { value: as_typed(&value), notes })
}

/// A [quantity] for a setting that has nowhere to show notes.
pub fn whole(text: &str, min: u64, max: u64) -> Result<u64, Fault> {
    Ok(quantity(text, min, max)?.value)
}

/// `4.0` and `1,000` are whole; `4.5` and `4,5` are not.
fn bare_whole(number: &str, min: u64, max: u64) -> Result<u64, Fault> {
    let (digits, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_grouped = digits.split([',', '_', ' ']).skip(1).all(|group| group.len() == 3);
    let digits: String = digits.split([',', '_', ' ']).collect();
    match digits.parse() {
        Ok(number)
            if is_grouped
                && fraction.bytes().all(|digit| digit == b'0')
                && (min..=max).contains(&number) =>
        {
            Ok(number)
        }
        _ => Err(Fault::Whole { min, max }),
    }
}

/// A number in decimal notation, unless it has more digits than a double keeps.
pub fn number(text: &str) -> Option<Value> {
    if let Some(whole) = text.parse().ok().filter(|_| text.len() <= MAX_DIGITS) {
        return Some(Value::Whole(whole));
    }
    let text = clean(text);
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let (units, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let typed = [units, fraction].concat();
    if typed.is_empty() || !typed.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let (units, fraction) = (units.trim_start_matches('0'), fraction.trim_end_matches('0'));
    if units.len() + fraction.len() > MAX_DIGITS {
        return None;
    }
    let sign = if text.starts_with('-') { "-" } else { "" };
    let scaled: i64 = [sign, "0", units, fraction].concat().parse().ok()?;
    Some(Value::scaled(scaled, fraction.len() as u32))
}
