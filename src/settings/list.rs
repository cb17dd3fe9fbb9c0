//! Lists as people type and paste them.

use super::Fault;
use super::symbols::{Symbol, count, expression, has, is, spell, symbols, trim};
use super::text::number;
use crate::search::Value;

/// The most items in a list.
pub const MAX_ITEMS: usize = 16;
const MAX_ITEM_LENGTH: usize = 40;

/// Reads a list. Its items are numbers if all of them read as numbers, and otherwise text.
pub fn list(text: &str) -> Result<Vec<Value>, Fault> {
    let symbols = symbols(text);
    let statement = expression(&symbols);
    let (body, is_bracketed) = unwrap(statement)?;
    let separators = if has(body, ",;\n\t") { ",;\n\t" } else { " " };
    let mut items = Vec::new();
    let mut rest = body;
    while !rest.is_empty() {
        let end = rest.iter().position(|symbol| is(symbol, separators)).unwrap_or(rest.len());
        let item = trim(&rest[..end], " \n\t");
        if item.is_empty() {
            return Err(Fault::EmptyItem { position: items.len() + 1 });
        }
        items.push(spell(item));
        // One comma may have any amount of white space around it.
        rest = trim(&rest[end..], " \n\t");
        if rest.first().is_some_and(|symbol| is(symbol, ",;")) {
            rest = trim(&rest[1..], " \n\t");
        }
    }
    if let [lone] = &items[..] {
        let is_quoted = body.first().is_some_and(|first| first.typed == '\0');
        if is_quoted && !is_bracketed {
            return list(lone);
        }
        if !is_quoted && (lone.chars().all(char::is_alphabetic) || lone.chars().all(is_pictograph))
        {
            items = lone.chars().map(String::from).collect();
        }
    }
    if items.len() > MAX_ITEMS {
        return Err(Fault::TooManyItems { max: MAX_ITEMS });
    }
    values(&items)
}

/// Numbers if all are numbers, and otherwise text.
pub(super) fn values(items: &[String]) -> Result<Vec<Value>, Fault> {
    if let Some(index) = items.iter().position(|item| item.chars().count() > MAX_ITEM_LENGTH) {
        return Err(Fault::LongItem { position: index + 1, max: MAX_ITEM_LENGTH });
    }
    let numbers: Option<Vec<Value>> = items.iter().map(|item| number(item)).collect();
    Ok(numbers.unwrap_or_else(|| items.iter().map(|item| item.as_str().into()).collect()))
}

/// Takes the brackets off a list, and says whether it had any.
fn unwrap(symbols: &[Symbol]) -> Result<(&[Symbol], bool), Fault> {
    let (mut body, mut is_bracketed) = (symbols, false);
    while let [first, inner @ .., last] = body
        && is(first, "[{(")
        && is(last, "]})")
    {
        (body, is_bracketed) = (trim(inner, " \n\t"), true);
    }
    if body.first().is_some_and(|first| is(first, "[{("))
        || has(body, "[]{}")
        || count(body, "(") != count(body, ")")
    {
        return Err(Fault::Unbalanced);
    }
    Ok((body, is_bracketed))
}

fn is_pictograph(typed: char) -> bool {
    matches!(typed, '♔'..='♧' | '\u{1F300}'..='\u{1F3FA}' | '\u{1F400}'..='\u{1FAFF}')
}
