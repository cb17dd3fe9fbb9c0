//! The one reader of `name = value` parts, as in `W = 50, wt[] = {10, 20}` or `Edges: A-B`.

use super::token::{
    CLOSERS, Kind, SEPARATORS, Token, as_typed, count, fault_at, inside, is_among, nesting, split,
    tokenize, trim,
};
use super::{Fault, Note};

/// The words that a judge puts before the inputs of an example.
const PROLOGUE: &str = "example input 示例 输入";
/// The words that it puts after them.
const EPILOGUE: &str = "output explanation 输出 解释";

/// What a last row that adds up a table is called.
pub const TOTALS: &str = "total totals sum 合计 总计";

/// A value, and the label that names it.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// With its `=` or `:`. It is empty for text that comes before any label.
    pub label: &'a [Token],
    pub value: &'a [Token],
}

impl Part<'_> {
    /// Whether its label has one of some lower-case names, which spaces separate.
    pub fn is_called(&self, names: &str) -> bool {
        is_called(self.label, names)
    }

    pub fn typed(&self) -> String {
        as_typed(&[self.label, self.value].concat())
    }

    /// The note that shows its label, if it has one.
    pub fn note(&self) -> Option<Note> {
        (!self.label.is_empty()).then(|| Note::Label { item: as_typed(self.label) })
    }

    /// The fault of a part for which there is no place.
    pub fn surplus(&self) -> Fault {
        fault_at!(SecondInput, &[self.label, self.value].concat())
    }
}

/// Whether a label or a heading has one of some names. The name in `(w1, w2) =` is `w`.
pub fn is_called(label: &[Token], names: &str) -> bool {
    // What follows the name in brackets is a size or a unit, as in `wt[n]` or `Weight (kg)`.
    let mut depth = -label.first().map_or(0, nesting);
    label.iter().any(|token| {
        depth += nesting(token);
        depth <= 0
            && token.is_name()
            && token.text.split(['_', ' ']).any(|word| is_among(stem(word), names))
    })
}

fn stem(word: &str) -> &str {
    word.trim_end_matches(|letter: char| letter.is_numeric() || letter == '_')
}

/// Cuts a text at its labels. Any name may come before `=`. Only the known `names` may come before
/// a colon, or head a row of numbers, since `A: B` and `A,1` are also data.
pub fn parts<'a>(tokens: &'a [Token], names: &str, notes: &mut Vec<Note>) -> Vec<Part<'a>> {
    let mut found = Vec::new();
    let (mut label, mut start) = (&tokens[..0], 0);
    let (mut index, mut depth) = (0, 0);
    while index < tokens.len() {
        let before = tokens[start..index].last();
        let Some(length) =
            (depth == 0).then(|| label_at(&tokens[index..], before, names)).flatten()
        else {
            depth += nesting(&tokens[index]);
            index += 1;
            continue;
        };
        let next = &tokens[index..index + length];
        if index > 0 && is_called(next, EPILOGUE) && next[length - 1].is(":") {
            break;
        }
        found.push(Part { label, value: trim_value(&tokens[start..index]) });
        index += length;
        (label, start) = (next, index);
    }
    found.push(Part { label, value: trim_value(&tokens[start..index]) });
    // A label with nothing of its own, such as `Input:`, only introduces the others.
    let (empty, filled): (Vec<Part>, _) = found.into_iter().partition(|part| part.value.is_empty());
    notes.extend(empty.iter().filter_map(Part::note));
    if index < tokens.len() {
        notes.push(Note::Ignored { item: as_typed(&tokens[index..]).trim().into() });
    }
    filled
}

/// A value without the marks that part it from the next. A table keeps its empty last cells.
fn trim_value(value: &[Token]) -> &[Token] {
    let value = trim(value, "\n");
    if count(value, "\n") > 0 && !trim(value, SEPARATORS).last().is_some_and(|it| it.is(CLOSERS)) {
        return value;
    }
    trim(value, SEPARATORS)
}

/// The length of a label that starts here. `before` is the last token of the value so far.
fn label_at(tokens: &[Token], before: Option<&Token>, names: &str) -> Option<usize> {
    let starts_line = before.is_none_or(|token| token.is("\n"));
    let starts_item = before.is_none_or(|token| token.is(SEPARATORS) || token.is(CLOSERS));
    let follows_space = tokens[0].is_spaced() && before.is_some_and(Token::is_name);
    if !starts_item && !follows_space {
        return None;
    }
    let length = name_length(tokens);
    let (name, sign) = (&tokens[..length], tokens.get(length)?);
    let is_known = is_called(name, names);
    // A single letter before a colon is more often a vertex.
    let is_spelt_out = !matches!(name, [letter] if letter.text.len() == 1);
    let is_judges = is_called(name, PROLOGUE) || is_called(name, EPILOGUE);
    let heads_numbers = starts_line
        && sign.is(",;\t")
        && !is_called(name, TOTALS)
        && tokens.get(length + 1).is_some_and(|next| next.text.starts_with(char::is_numeric))
        && name.iter().all(|token| !token.text.contains(char::is_numeric));
    let is_label = sign.is("=") && is_known
        || sign.is(":") && (is_known && is_spelt_out || is_judges)
        || heads_numbers && is_known && is_spelt_out;
    if is_label && (starts_item || length == 1) {
        return Some(length + 1);
    }
    declaration_length(tokens).filter(|_| starts_item)
}

/// The length of some words, and of a unit in brackets after them.
fn name_length(tokens: &[Token]) -> usize {
    if tokens.first().is_none_or(|first| first.kind != Kind::Word) {
        return 0;
    }
    let words = tokens.iter().take_while(|it| matches!(it.kind, Kind::Word | Kind::Number)).count();
    match &tokens[words..] {
        [open, _, close, ..] if open.is("(") && close.is(")") => words + 3,
        _ => words,
    }
}

/// The length of `nums =`, `vector<pair<int, int>> edges =` or `(w1, w2, w3) =`.
fn declaration_length(tokens: &[Token]) -> Option<usize> {
    let equals = tokens.iter().position(|token| token.is("=\n"))?;
    let is_tuple = inside(&tokens[..equals]).is_some_and(|inner| {
        let is_indexed = |name: &&[Token]| {
            matches!(name, [word] if word.kind == Kind::Word && stem(&word.text) == stem(&inner[0].text))
        };
        !inner.is_empty() && split(inner, ",").iter().all(is_indexed)
    });
    let is_declared = tokens[equals].is("=") && (is_tuple || is_code(&tokens[..equals]));
    (is_declared && !tokens.get(equals + 1)?.is("=>")).then_some(equals + 1)
}

/// Whether tokens could be a type and a name.
pub fn is_code(tokens: &[Token]) -> bool {
    let mut depth = 0;
    let fits = |token: &Token| {
        depth += isize::from(token.is("<[")) - isize::from(token.is(">]"));
        matches!(token.kind, Kind::Word | Kind::Number)
            || token.is(".:<>[]&*")
            || token.is(",;") && depth > 0
    };
    tokens.first().is_some_and(|first| first.kind == Kind::Word)
        && tokens.iter().all(fits)
        && depth == 0
}

/// One value without the labels before it. `is_label` says whether some words before a colon are a
/// label, given what follows the colon.
pub fn unlabelled<'a>(
    mut tokens: &'a [Token],
    is_label: impl Fn(&[Token], &[Token]) -> bool,
    notes: &mut Vec<Note>,
) -> &'a [Token] {
    loop {
        tokens = trim(tokens, "\n");
        let words = name_length(tokens);
        // `std::` and `https:` are no labels.
        let has_colon = words > 0
            && matches!(&tokens[words..], [colon, rest @ ..] if colon.is(":")
                && rest.first().is_some_and(|next| !next.is(":/"))
                && is_label(&tokens[..words], rest));
        let Some(length) = declaration_length(tokens).or(has_colon.then_some(words + 1)) else {
            return tokens;
        };
        notes.push(Note::Label { item: as_typed(&tokens[..length]) });
        tokens = &tokens[length..];
    }
}

/// The text of one value, without its code block and its labels.
pub fn value_text(text: &str, notes: &mut Vec<Note>) -> String {
    let text = super::text::unfenced(text, notes);
    let tokens = tokenize(text);
    let value = unlabelled(&tokens, |_, _| true, notes);
    // Spaces at either end may be open cells of a maze.
    let indent = value.first().map_or("", |first| &first.gap);
    let lines = text.trim_end_matches(['\r', '\n']);
    [indent, &as_typed(value), &lines[lines.trim_end_matches(' ').len()..]].concat()
}
