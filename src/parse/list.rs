//! Lists as people type and paste them.

use super::text::{number, unfenced};
use super::token::{
    CLOSERS, Kind, OPENERS, SEPARATORS, Token, count, fault_at, has, has_gap, inside, is_numeric,
    place, spell, split, split_at_gaps, tokenize, trim, unmatched,
};
use super::unicode::graphemes;
use super::units::without_units;
use super::{Fault, Note, Parsed, wrapping};
use crate::search::Value;

/// The most items in a list.
pub const MAX_ITEMS: usize = 16;
const MAX_ITEM_LENGTH: usize = 40;

pub const AND: &str = "and 和 与 及 以及";
const HEADINGS: &str =
    "item items name names value values number numbers nums 元素 名称 姓名 数值 数字";

/// Reads a list. Its items are numbers if all of them read as numbers, and otherwise text.
pub fn list(text: &str) -> Result<Parsed<Vec<Value>>, Fault> {
    list_of(text, MAX_ITEMS)
}

/// The same for a list that may have up to `max` items.
pub fn list_of(text: &str, max: usize) -> Result<Parsed<Vec<Value>>, Fault> {
    let mut notes = Vec::new();
    let tokens = tokenize(unfenced(text, &mut notes));
    read(&tokens, max, notes)
}

/// Reads a list of up to `max` items, which may have a unit, as in `16kg, 15kg`.
pub fn amounts(text: &str, max: usize) -> Result<Parsed<Vec<Value>>, Fault> {
    let mut notes = Vec::new();
    let tokens = tokenize(unfenced(text, &mut notes));
    read(&without_units(&tokens, &mut notes)?, max, notes)
}

fn read(tokens: &[Token], max: usize, mut notes: Vec<Note>) -> Result<Parsed<Vec<Value>>, Fault> {
    let tokens = wrapping::data(tokens, |_, _| true, &mut notes);
    let mut body = trim(&tokens, "\n\t;");
    if let [only] = body
        && only.kind == Kind::Quoted
    {
        return read(&tokenize(&only.text), max, notes);
    }
    while let Some(inner) = inside(body) {
        body = inner;
    }
    check_whole(body)?;
    let body = without_first_line(body, &mut notes)?;
    let items = items(body, &mut notes)?;
    for item in &items {
        check_item(item, &items)?;
    }
    let mut names: Vec<String> = items.iter().map(|item| spell(item)).collect();
    if let [[word]] = items[..]
        && word.kind == Kind::Word
        && let letters = graphemes(&word.text)
        && (letters.iter().all(|letter| letter.starts_with(char::is_alphabetic))
            || letters.iter().all(|letter| letter.starts_with(is_pictograph)))
    {
        names = letters;
    }
    if names.len() > max {
        return Err(Fault::TooManyItems { max });
    }
    Ok(Parsed { value: values(&names)?, notes })
}

/// Numbers if all are numbers, and otherwise text. Codes such as `00, 01, 10` are text.
pub fn values(names: &[String]) -> Result<Vec<Value>, Fault> {
    if let Some(index) = names.iter().position(|name| name.chars().count() > MAX_ITEM_LENGTH) {
        return Err(Fault::LongItem { position: index + 1, max: MAX_ITEM_LENGTH });
    }
    let are_codes = names.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_digit()))
        && names.iter().any(|name| name.len() > 1 && name.starts_with('0'));
    let numbers: Option<Vec<Value>> = names.iter().map(|name| number(name)).collect();
    let texts = || names.iter().map(|name| name.as_str().into()).collect();
    Ok(numbers.filter(|_| !are_codes).unwrap_or_else(texts))
}

/// Refuses what is not one list with every item written out.
fn check_whole(body: &[Token]) -> Result<(), Fault> {
    for (index, token) in body.iter().enumerate().skip(1) {
        // `n = 4` starts an item or a line; the `=` in `<a href=x>` does not.
        let start = body[..index].iter().rposition(|it| !it.is_name()).map_or(0, |mark| mark + 1);
        let is_named = start < index && body[start].kind == Kind::Word;
        let starts_item = start == 0 || body[start - 1].is(",;\n\t]})");
        let is_address = body.get(index + 1).is_some_and(|next| next.is("/:"));
        if token.is("=:") && is_named && starts_item && !is_address {
            return Err(fault_at!(SecondInput, &body[start..]));
        }
    }
    let is_abridged = body
        .windows(2)
        .any(|pair| pair[0].is(".") && pair[1].is(".") && !pair[1].is_spaced())
        || body.iter().any(|token| token.is("…⋯") || token.is_word("etc 等等"))
        || body.windows(2).any(|pair| pair[0].is_word("range") && pair[1].is("("))
        || matches!(body, [.., from, to, end] if from.is_short() && end.is_short()
            && (to.is_word("to through 到 至") || to.is("-~〜") && !has(body, SEPARATORS) && to.is_spaced() == end.is_spaced()));
    if is_abridged {
        return Err(fault_at!(Abridged, body));
    }
    if count(body, OPENERS) != count(body, CLOSERS) {
        return Err(fault_at!(Unbalanced, unmatched(body).unwrap_or(body)));
    }
    if let Some(start) = body.iter().position(|token| token.is("[]{}")) {
        return Err(fault_at!(Nested, &body[start..]));
    }
    if body.first().is_some_and(|first| first.is("(")) {
        return Err(fault_at!(Nested, body));
    }
    // Commas that may be decimal or thousands separators: `1,5; 2,5` and `1,000`.
    let is_grouped = |three: &[Token]| {
        let is_tight = three[0].is_number() && three[1].is(",") && !has_gap(three);
        let is_group =
            three[2].is_number() && three[2].text.split('.').next().map(str::len) == Some(3);
        is_tight
            && is_group
            && three[2].text.starts_with('0')
            && three[0].text.len() < 3
            && !three[0].text.starts_with('0')
    };
    // Markup around the whole list, as in `**a, b**`, and code such as `vector<int> v(3)`.
    let markup = "<>$*《》〈〉";
    let inner = trim(body, markup);
    let is_wrapped = matches!(inner, [first, .., last] if first.is_name() && last.is_name())
        && !has(inner, markup)
        && body[0].is(markup)
        && body[body.len() - 1].is(markup);
    let is_code = has(body, "<") && has(body, "(") && !has(body, SEPARATORS);
    if is_wrapped
        || is_code
        || body.windows(3).any(is_grouped)
        || has(body, ",") && has(trim(body, ";"), ";")
    {
        return Err(fault_at!(DoubtfulItem, body));
    }
    Ok(())
}

/// Drops a column's heading, or the count that a judge puts above a row.
fn without_first_line<'a>(body: &'a [Token], notes: &mut Vec<Note>) -> Result<&'a [Token], Fault> {
    let lines = split(body, "\n");
    let [first @ [word], rest @ ..] = &lines[..] else { return Ok(body) };
    let item = place(first).0;
    match rest {
        [row]
            if has_gap(row)
                && word.text == split_at_gaps(row).len().to_string()
                && !has(row, ",") =>
        {
            notes.push(Note::Counts { item });
        }
        [_, _, ..] if word.is_word(HEADINGS) => notes.push(Note::Heading { item }),
        [_, _, ..]
            if word.kind == Kind::Word
                && !word.is_short()
                && rest.iter().all(|it| is_numeric(it)) =>
        {
            return Err(fault_at!(DoubtfulItem, first));
        }
        _ => return Ok(body),
    }
    Ok(trim(&body[1..], SEPARATORS))
}

/// Cuts a list at its separators, or else at its spaces, and at the "and" before its last item.
fn items<'a>(body: &'a [Token], notes: &mut Vec<Note>) -> Result<Vec<&'a [Token]>, Fault> {
    let mut items = Vec::new();
    let mut rest = body;
    while !rest.is_empty() {
        let end = rest.iter().position(|token| token.is(SEPARATORS)).unwrap_or(rest.len());
        if end == 0 {
            return Err(Fault::EmptyItem { position: items.len() + 1 });
        }
        items.push(&rest[..end]);
        // One comma may have any amount of white space around it.
        rest = trim(&rest[end..], "\n\t");
        if rest.first().is_some_and(|token| token.is(",;")) {
            rest = trim(&rest[1..], "\n\t");
        }
    }
    // An "and" belongs to its item in a column, and in `salt and pepper, fish and chips`.
    let is_prose = !has(body, "\n\t")
        && !items.iter().rev().skip(1).any(|item| item.iter().any(|token| token.is_word(AND)));
    if let Some(&last) = items.last().filter(|_| is_prose)
        && !last[last.len() - 1].is_word(AND)
        && !body[0].is_word(AND)
        && let Some(and) = last.iter().find(|token| token.is_word(AND))
    {
        notes.push(Note::Conjunction { item: and.text.clone() });
        items.pop();
        items.extend(last.split(|token| token.is_word(AND)).filter(|item| !item.is_empty()));
    } else if !has(body, SEPARATORS) {
        items = split_at_gaps(body);
        // In `a | b | c` the marks are separators, not items.
        let is_divider = |item: &&[Token]| item.iter().all(|token| token.is("|/·•->→"));
        let dividers: Vec<_> = items.iter().copied().filter(is_divider).map(spell).collect();
        if dividers.len() > 1
            && dividers.len() < items.len()
            && dividers.iter().all(|it| *it == dividers[0])
        {
            return Err(fault_at!(DoubtfulItem, body));
        }
    }
    Ok(items)
}

/// Refuses an item that may be several, or that may have caught some of the text around the list.
fn check_item(item: &[Token], items: &[&[Token]]) -> Result<(), Fault> {
    let is_last = items.len() > 1 && std::ptr::eq(item, items[items.len() - 1]);
    if let [only] = item {
        // Only a dictionary could tell `乙和丙` from `共和国`.
        let has_and = only.text.trim_start_matches('和').trim_end_matches('和').contains('和');
        let is_doubtful = is_last && only.kind == Kind::Word && has_and;
        return if is_doubtful { Err(fault_at!(DoubtfulItem, item)) } else { Ok(()) };
    }
    if is_numeric(item)
        && (!has(&item[item.len() - 1..], ".") || items.iter().all(|it| is_numeric(it)))
    {
        return Ok(());
    }
    if unmatched(item).is_some() {
        return Err(fault_at!(Nested, item));
    }
    let names: Vec<&Token> = item.iter().filter(|token| token.is_name()).collect();
    let is_short = |item: &&&[Token]| matches!(item, [only] if only.is_short()) || is_numeric(item);
    let among_short = items.iter().filter(is_short).count() * 2 >= items.len();
    let among_numbers = among_short && items.iter().any(|item| is_numeric(item));
    let is_ratio = matches!(item, [a, mark, b] if a.is_number() && mark.is("/:") && b.is_number());
    let is_formula = has(item, "+*/^-<>=");

    let has_quote = names.iter().any(|name| name.kind == Kind::Quoted)
        || item[0].is("\"'`") && !names.is_empty();
    let is_several = names.len() > 1
        && (items.len() == 1
            || has_gap(item)
                && !is_formula
                && names.iter().all(|name| name.is_number() || name.text.len() == 1));
    let has_stray_words =
        names.len() > 1 && among_short && !is_ratio && names.iter().any(|name| name.is_short());
    let has_stray_marks =
        among_numbers && !is_ratio && !has(item, "%") && names.iter().any(|name| name.is_number());
    let is_ordinal = item[0].is_number() || matches!(item[0].text.as_bytes(), [b'a'..=b'z']);
    let has_bullet = !names.is_empty()
        && (item[0].is("•·|")
            || item[0].is("-*+#>") && item[1].is_spaced()
            || item[1].is(".") && is_ordinal && item.get(2).is_none_or(Token::is_spaced));
    let has_prose = item.iter().any(|token| token.text == "。")
        || is_last && item.iter().any(|token| token.is_word("or 或"));
    if has_quote || is_several || has_stray_words || has_stray_marks || has_bullet || has_prose {
        return Err(fault_at!(DoubtfulItem, item));
    }
    Ok(())
}

fn is_pictograph(typed: char) -> bool {
    matches!(typed, '♔'..='♧' | '\u{1F300}'..='\u{1F3FA}' | '\u{1F400}'..='\u{1FAFF}')
}
