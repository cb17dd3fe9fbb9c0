//! Tells the punctuation of a pasted list from the text of its items.

use super::text::{is_invisible, plain};

/// A typed character, and what it means to the list: its plain form, or `None` between quotes.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub typed: char,
    pub syntax: Option<char>,
}

/// Finds the quoted parts. A quote opens one only where an item starts, so `it's` is a word.
pub fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols: Vec<Symbol> = Vec::new();
    let mut characters = text.chars().filter(|&typed| !is_invisible(typed) && typed != '\0');
    while let Some(typed) = characters.next() {
        let syntax = plain(typed);
        let starts_item = symbols.last().is_none_or(|before| is(before, ",;\n\t [{(=-"));
        let mut quoted = characters.clone();
        if starts_item
            && matches!(syntax, '"' | '\'')
            && let Some(content) = read_quoted(&mut quoted, typed)
        {
            // This stands for the pair of quotes, and keeps an empty string from vanishing.
            symbols.push(Symbol { typed: '\0', syntax: Some('"') });
            symbols.extend(content.chars().map(|typed| Symbol { typed, syntax: None }));
            characters = quoted;
        } else {
            symbols.push(Symbol { typed, syntax: Some(syntax) });
        }
    }
    symbols
}

/// The text up to the closing quote, with JSON's escapes read.
fn read_quoted(characters: &mut dyn Iterator<Item = char>, opening: char) -> Option<String> {
    let mut units = Vec::new();
    loop {
        let typed = match characters.next()? {
            typed if typed == opening => break,
            typed if !opening.is_ascii() && plain(typed) == plain(opening) => break,
            '\\' => match characters.next()? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                'u' => {
                    units.push(
                        u16::from_str_radix(&characters.take(4).collect::<String>(), 16).ok()?,
                    );
                    continue;
                }
                escaped => escaped,
            },
            typed => typed,
        };
        units.extend_from_slice(typed.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}

/// Drops what code puts around a list: `int[] nums = new int[]` before it, and `;` after.
pub fn expression(symbols: &[Symbol]) -> &[Symbol] {
    let symbols = trim(symbols, " \n\t;");
    let is_name = |symbol: &Symbol| {
        symbol.syntax.is_some_and(|c| c.is_ascii_alphanumeric() || " _.:<>[]&".contains(c))
    };
    let equals = symbols.iter().take_while(|symbol| is_name(symbol)).count();
    let is_assignment = symbols.first().is_some_and(|first| first.typed.is_ascii_alphabetic())
        && symbols.get(equals).is_some_and(|symbol| is(symbol, "="))
        && symbols.get(equals + 1).is_some_and(|symbol| is(symbol, " [{(\""));
    if !is_assignment {
        return symbols;
    }
    let value = trim(&symbols[equals + 1..], " \n\t");
    let prefix = value.iter().take_while(|symbol| is_name(symbol)).count();
    let is_constructor = !value.first().is_some_and(|first| is(first, "["))
        && value.get(prefix).is_some_and(|symbol| is(symbol, "{("));
    if is_constructor { &value[prefix..] } else { value }
}

pub fn spell(symbols: &[Symbol]) -> String {
    symbols.iter().map(|symbol| symbol.typed).filter(|&typed| typed != '\0').collect()
}

pub fn is(symbol: &Symbol, set: &str) -> bool {
    symbol.syntax.is_some_and(|syntax| set.contains(syntax))
}

pub fn has(symbols: &[Symbol], set: &str) -> bool {
    symbols.iter().any(|symbol| is(symbol, set))
}

pub fn trim<'a>(symbols: &'a [Symbol], set: &str) -> &'a [Symbol] {
    let start = symbols.iter().take_while(|symbol| is(symbol, set)).count();
    let end = symbols.iter().rposition(|symbol| !is(symbol, set)).map_or(start, |last| last + 1);
    &symbols[start..end]
}

pub fn count(symbols: &[Symbol], marks: &str) -> usize {
    symbols.iter().filter(|symbol| is(symbol, marks)).count()
}
