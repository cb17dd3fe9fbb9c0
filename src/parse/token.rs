//! Cuts text into words, quotations and marks, and runs of those into parts.

use super::excerpt;
use super::text::{is_invisible, number, plain};
use super::unicode::composed;

pub const OPENERS: &str = "[{(";
pub const CLOSERS: &str = "]})";
pub const SEPARATORS: &str = ",;\n\t";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Number,
    Quoted,
    /// Punctuation, a tab or a line break, in its [plain] form.
    Mark(char),
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    /// As typed; for a quotation, what is between the quotes.
    pub text: String,
    /// As typed, with any quotes.
    pub typed: String,
    /// The spaces before it.
    pub gap: String,
    /// From 1, or 0 if the text has only one line.
    pub line: usize,
}

impl Token {
    /// A number that was not typed as it stands.
    pub fn number(digits: &str) -> Self {
        let (text, typed) = (digits.into(), digits.into());
        Self { kind: Kind::Number, text, typed, gap: String::new(), line: 0 }
    }

    pub fn is(&self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.contains(mark))
    }

    /// Whether it is one of some lower-case words, which spaces separate.
    pub fn is_word(&self, words: &str) -> bool {
        self.kind == Kind::Word && is_among(&self.text, words)
    }

    pub fn is_name(&self) -> bool {
        !matches!(self.kind, Kind::Mark(_))
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn is_spaced(&self) -> bool {
        !self.gap.is_empty()
    }

    /// A number, or a symbol such as `a`, `v1` or `WA`: more likely a whole name than part of one.
    pub fn is_short(&self) -> bool {
        let is_code = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        let is_symbol = self.text.chars().count() == 1
            || self.text.len() <= 3 && self.text.bytes().skip(1).all(is_code);
        self.is_number() || self.kind == Kind::Word && is_symbol
    }
}

/// Whether a text is one of some lower-case words, which spaces separate.
pub fn is_among(text: &str, words: &str) -> bool {
    words.split_whitespace().any(|word| text.eq_ignore_ascii_case(word))
}

pub fn tokenize(text: &str) -> Vec<Token> {
    let text = composed(text).replace("\r\n", "\n");
    let typed: Vec<char> = text.chars().filter(|&c| !is_invisible(c) && c != '\0').collect();
    let mut line = usize::from(text.trim().chars().any(|c| plain(c) == '\n'));
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = &typed[..];
    loop {
        let gap: String = rest.iter().take_while(|&&c| plain(c) == ' ').collect();
        rest = &rest[gap.chars().count()..];
        let Some(&first) = rest.first() else { return tokens };
        // A quote opens a quotation only where an item starts, so `A'` is a name.
        let starts_item =
            !gap.is_empty() || tokens.last().is_none_or(|last| last.is(",;\n\t[{(=-:>|"));
        let (kind, text, length) = match quotation(rest).filter(|_| starts_item) {
            Some((text, length)) => (Kind::Quoted, text, length),
            None if is_letter(first) => {
                let length = word_length(rest);
                let text: String = rest[..length].iter().collect();
                (if number(&text).is_some() { Kind::Number } else { Kind::Word }, text, length)
            }
            None => (Kind::Mark(plain(first)), first.into(), 1),
        };
        tokens.push(Token { kind, text, typed: rest[..length].iter().collect(), gap, line });
        if line > 0 {
            line += rest[..length].iter().filter(|&&c| plain(c) == '\n').count();
        }
        rest = &rest[length..];
    }
}

fn is_letter(typed: char) -> bool {
    let typed = plain(typed);
    let is_mark = matches!(typed, '·' | '•' | '…' | '⋯' | '←'..='⇿' | '─'..='╿' | '〈'..='〜');
    typed.is_ascii_alphanumeric() || typed == '_' || !typed.is_ascii() && !is_mark
}

/// A word ends at a mark, except in `2.5`, `D.C` and `it's`. Chinese has no spaces, so a word also
/// ends where Chinese starts or stops, as in `3和4`.
fn word_length(typed: &[char]) -> usize {
    let is_chinese = |c: char| matches!(c, '\u{4E00}'..='\u{9FFF}');
    let continues = |&index: &usize| {
        let (before, here) = (plain(typed[index - 1]), typed[index]);
        let after = typed.get(index + 1).map_or(' ', |&c| plain(c));
        let in_word = before.is_ascii_alphabetic() && after.is_ascii_alphabetic();
        match plain(here) {
            '.' => in_word && here != '。' || before.is_ascii_digit() && after.is_ascii_digit(),
            '\'' => in_word,
            _ => is_letter(here) && is_chinese(before) == is_chinese(here),
        }
    };
    1 + (1..typed.len()).take_while(continues).count()
}

/// The text between a leading quote and its match, with JSON's escapes read, and the typed length.
fn quotation(typed: &[char]) -> Option<(String, usize)> {
    let mut rest = typed.iter().copied();
    let opening = rest.next().filter(|&first| matches!(plain(first), '"' | '\''))?;
    let mut units = Vec::new();
    loop {
        let next = match rest.next()? {
            next if next == opening => break,
            next if !opening.is_ascii() && plain(next) == plain(opening) => break,
            '\\' => match rest.next()? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                'u' => {
                    let digits: String = rest.by_ref().take(4).collect();
                    units.push(u16::from_str_radix(&digits, 16).ok()?);
                    continue;
                }
                escaped => escaped,
            },
            next => next,
        };
        units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
    }
    Some((composed(&String::from_utf16_lossy(&units)), typed.len() - rest.len()))
}

/// The text that some tokens stand for.
pub fn spell(tokens: &[Token]) -> String {
    let pieces = tokens.iter().flat_map(|token| [token.gap.as_str(), token.text.as_str()]);
    pieces.skip(1).collect()
}

/// The text that some tokens were cut from.
pub fn as_typed(tokens: &[Token]) -> String {
    let pieces = tokens.iter().flat_map(|token| [token.gap.as_str(), token.typed.as_str()]);
    pieces.skip(1).collect()
}

/// Makes a fault of a kind that quotes a place: `fault_at!(BadEdge, tokens)`.
macro_rules! fault_at {
    ($kind:ident, $tokens:expr) => {{
        let (item, line) = $crate::parse::token::place($tokens);
        $crate::parse::Fault::$kind { item, line }
    }};
}
pub(super) use fault_at;

/// The start of some tokens as a message quotes it, and its line.
pub fn place(tokens: &[Token]) -> (String, usize) {
    let first_line = tokens.split(|token| token.is("\n")).next().unwrap_or(tokens);
    (excerpt(&spell(first_line)), tokens.first().map_or(0, |first| first.line))
}

pub fn has(tokens: &[Token], marks: &str) -> bool {
    tokens.iter().any(|token| token.is(marks))
}

pub fn count(tokens: &[Token], marks: &str) -> usize {
    tokens.iter().filter(|token| token.is(marks)).count()
}

pub fn has_gap(tokens: &[Token]) -> bool {
    tokens.iter().skip(1).any(Token::is_spaced)
}

pub fn is_numeric(tokens: &[Token]) -> bool {
    matches!(tokens, [only] if only.is_number()) || number(&spell(tokens)).is_some()
}

pub fn trim<'a>(tokens: &'a [Token], marks: &str) -> &'a [Token] {
    let start = tokens.iter().take_while(|token| token.is(marks)).count();
    let end = tokens.iter().rposition(|token| !token.is(marks)).map_or(start, |last| last + 1);
    &tokens[start..end]
}

/// The parts between those marks that are outside all brackets, leaving out empty ones.
pub fn split<'a>(tokens: &'a [Token], marks: &str) -> Vec<&'a [Token]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        depth += nesting(token);
        depth == 0 && token.is(marks)
    });
    parts.map(|part| trim(part, SEPARATORS)).filter(|part| !part.is_empty()).collect()
}

/// The parts between spaces.
pub fn split_at_gaps(tokens: &[Token]) -> Vec<&[Token]> {
    tokens.chunk_by(|_, next| !next.is_spaced()).collect()
}

/// 1 for an opening bracket, and -1 for a closing one.
pub fn nesting(token: &Token) -> isize {
    isize::from(token.is(OPENERS)) - isize::from(token.is(CLOSERS))
}

/// What is inside a pair of brackets, if one pair holds all the tokens.
pub fn inside(tokens: &[Token]) -> Option<&[Token]> {
    let [first, inner @ .., last] = tokens else { return None };
    (first.is(OPENERS) && last.is(CLOSERS) && unmatched(inner).is_none())
        .then(|| trim(inner, "\n\t"))
}

/// A bracket that has no partner.
pub fn unmatched(tokens: &[Token]) -> Option<&[Token]> {
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.is(OPENERS) {
            open.push(index);
        } else if token.is(CLOSERS) && open.pop().is_none() {
            return Some(&tokens[index..=index]);
        }
    }
    open.pop().map(|index| &tokens[index..=index])
}
