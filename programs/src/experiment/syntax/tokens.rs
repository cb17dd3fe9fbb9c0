//! One lexer for the three languages. It drops comments and pairs up brackets.

use std::ops::Range;

/// A run of tokens, by index.
pub type Span = Range<usize>;

/// The language of a learner's program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Python.
    Python,
    /// JavaScript.
    JavaScript,
    /// C or C++.
    Cpp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword. A C++ template with its arguments, such as `set<int>`, is one.
    Name,
    Number,
    /// A string, a character or a regular expression.
    Text,
    Symbol,
}

struct Token {
    kind: Kind,
    bytes: Range<usize>,
    line: u32,
    starts_line: bool,
    /// The matching bracket. Any other token is its own partner.
    partner: usize,
}

/// A longer symbol comes before its prefixes.
const SYMBOLS: &str = "=== !== ... >>> <<= >>= **= //= == != <= >= && || ++ -- += -= *= /= %= &= |= ^= \
    << >> ** // => -> :: := ?. ??";

/// A program as tokens. An index that is out of range reads as an empty symbol.
pub struct Tokens<'a> {
    pub language: Language,
    pub source: &'a str,
    list: Vec<Token>,
}

impl<'a> Tokens<'a> {
    /// `None` if the brackets do not pair up.
    pub fn new(language: Language, source: &'a str) -> Option<Self> {
        let mut tokens = Self { language, source, list: Vec::new() };
        let (mut start, mut line, mut starts_line, mut open) = (0, 1, true, Vec::new());
        while start < source.len() {
            let rest = &source[start..];
            let (kind, length) = tokens.next_token(rest);
            let (text, index) = (&rest[..length], tokens.len());
            if let Some(kind) = kind {
                let mut partner = index;
                if matches!(text, "(" | "[" | "{") {
                    open.push(index);
                } else if matches!(text, ")" | "]" | "}") {
                    partner = open.pop()?;
                    tokens.list[partner].partner = index;
                }
                let bytes = start..start + length;
                tokens.list.push(Token { kind, bytes, line, starts_line, partner });
            }
            starts_line = text == "\n" || starts_line && kind.is_none();
            line += text.matches('\n').count() as u32;
            start += length;
        }
        open.is_empty().then_some(tokens)
    }

    /// The kind and length of what `rest` begins with. Space and comments have no kind.
    fn next_token(&self, rest: &str) -> (Option<Kind>, usize) {
        let is_python = self.language == Language::Python;
        let first = rest.chars().next().unwrap_or_default();
        let length_of =
            |belongs: fn(char) -> bool| rest.find(|it| !belongs(it)).unwrap_or(rest.len());
        let is_line_comment = rest.starts_with("```")
            || first == '#' && self.language != Language::JavaScript
            || !is_python && rest.starts_with("//");
        if is_line_comment {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if !is_python && rest.starts_with("/*") {
            (None, rest[2..].find("*/").map_or(rest.len(), |it| it + 4))
        } else if first == '\\' {
            (None, rest.find('\n').map_or(1, |it| it + 1))
        } else if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') {
            (None, first.len_utf8())
        } else if matches!(first, '"' | '\'' | '`') || first == '/' && self.may_begin_pattern() {
            (Some(Kind::Text), quoted_length(rest, is_python))
        } else if first.is_ascii_digit() {
            (Some(Kind::Number), length_of(|it| it.is_ascii_alphanumeric() || "._".contains(it)))
        } else if is_in_name(first) {
            let length = length_of(is_in_name);
            let arguments =
                template_length(&rest[length..]).filter(|_| self.language == Language::Cpp);
            (Some(Kind::Name), length + arguments.unwrap_or(0))
        } else {
            let symbol = SYMBOLS.split(' ').find(|it| rest.starts_with(it));
            (Some(Kind::Symbol), symbol.map_or(first.len_utf8(), str::len))
        }
    }

    fn may_begin_pattern(&self) -> bool {
        let last = self.len().wrapping_sub(1);
        self.language == Language::JavaScript
            && (self.word(last) == "return" || !self.ends_value(last))
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn word(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |it| &self.source[it.bytes.clone()])
    }

    pub fn word_before(&self, index: usize) -> &'a str {
        self.word(index.wrapping_sub(1))
    }

    pub fn kind(&self, index: usize) -> Kind {
        self.list.get(index).map_or(Kind::Symbol, |it| it.kind)
    }

    pub fn line(&self, index: usize) -> u32 {
        self.list.get(index).map_or(0, |it| it.line)
    }

    pub fn starts_line(&self, index: usize) -> bool {
        self.list.get(index).is_none_or(|it| it.starts_line)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.list.get(index).map_or(index, |it| it.partner)
    }

    /// Whether a token can be the last of an operand.
    pub fn ends_value(&self, index: usize) -> bool {
        self.kind(index) != Kind::Symbol
            || matches!(self.word(index), ")" | "]" | "}" | "++" | "--")
    }

    /// The index after a token, or after all that it brackets.
    pub fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// What an opening bracket encloses.
    pub fn inside(&self, opening: usize) -> Span {
        opening + 1..self.partner(opening).max(opening + 1)
    }

    /// The innermost bracket that is open at a token.
    pub fn enclosing(&self, index: usize) -> Option<usize> {
        let mut at = index.checked_sub(1)?;
        while self.partner(at) <= at {
            at = self.partner(at).checked_sub(1)?;
        }
        Some(at)
    }

    /// The tokens of a span that are in none of its brackets.
    pub fn top_level(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&it| Some(self.after(it)))
            .take_while(move |&it| it < span.end)
    }

    /// The first of some words at the top level of a span.
    pub fn find(&self, span: Span, words: &[&str]) -> Option<usize> {
        self.top_level(span).find(|&it| words.contains(&self.word(it)))
    }

    /// The pieces of a span between its top-level separators. Some may be empty.
    pub fn split(&self, mut span: Span, separators: &[&str]) -> Vec<Span> {
        let mut pieces = Vec::new();
        while let Some(separator) = self.find(span.clone(), separators) {
            pieces.push(span.start..separator);
            span.start = separator + 1;
        }
        pieces.push(span);
        pieces
    }

    /// Where a span is in the source.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        let start = self.list.get(span.start).map_or(self.source.len(), |it| it.bytes.start);
        let last = self.list.get(span.end.wrapping_sub(1));
        start..last.map_or(start, |it| it.bytes.end.max(start))
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    /// The space that begins a token's line.
    pub fn indent(&self, index: usize) -> &'a str {
        let before = &self.source[..self.bytes(&(index..index)).start];
        let line = &before[before.rfind('\n').map_or(0, |it| it + 1)..];
        &line[..line.len() - line.trim_start().len()]
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

fn quoted_length(rest: &str, has_triple_quotes: bool) -> usize {
    let is_triple = has_triple_quotes && (rest.starts_with("'''") || rest.starts_with("\"\"\""));
    let quote = &rest.as_bytes()[..if is_triple { 3 } else { 1 }];
    let mut at = quote.len();
    while at < rest.len() && !rest.as_bytes()[at..].starts_with(quote) {
        at += if rest.as_bytes()[at] == b'\\' { 2 } else { 1 };
    }
    rest.len().min(at + quote.len())
}

/// The length of the template arguments that `rest` begins with. A comparison meets an operator
/// or the end of its parentheses before any `>`.
fn template_length(rest: &str) -> Option<usize> {
    rest.trim_start_matches(' ').strip_prefix('<').filter(|it| !it.starts_with('<'))?;
    let (mut angles, mut parentheses) = (0, 0u32);
    for (at, letter) in rest.char_indices() {
        match letter {
            '<' => angles += 1,
            '>' if angles == 1 && rest[at + 1..].starts_with(['>', '=']) => return None,
            '>' if angles == 1 => return (parentheses == 0).then_some(at + 1),
            '>' => angles -= 1,
            '(' => parentheses += 1,
            ')' => parentheses = parentheses.checked_sub(1)?,
            '&' if rest[at + 1..].starts_with('&') => return None,
            _ if rest[at..].starts_with(" and ") || rest[at..].starts_with(" or ") => return None,
            _ if is_in_name(letter) || letter.is_whitespace() || ",:*&".contains(letter) => {}
            _ => return None,
        }
    }
    None
}
