//! Finds where a search calls the helper that made a change. A record has no entry for such a call,
//! so this goes by the source, and only by what the languages have in common.

use std::ops::RangeInclusive;

const CONTROL_WORDS: [&str; 13] = [
    "if", "elif", "else", "for", "while", "do", "with", "try", "except", "catch", "switch",
    "match", "case",
];

/// A program's lines, which are counted from 1.
pub struct Source<'a>(Vec<&'a str>);

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self([""].into_iter().chain(text.lines()).collect())
    }

    /// The line and the name of the innermost function that a line is in, going by indentation.
    pub fn function_at(&self, line: u32) -> Option<(u32, &'a str)> {
        let indent = |text: &str| text.len() - text.trim_start().len();
        let own = *self.0.get(line as usize)?;
        let has_body =
            own.contains("=>") || own.contains(") {") || own.trim_start().starts_with("def ");
        let mut depth = indent(own) + usize::from(has_body);
        (1..=line).rev().find_map(|line| {
            let text = self.0[line as usize];
            (indent(text) < depth && text.trim_start().starts_with(is_letter)).then_some(())?;
            depth = indent(text);
            Some((line, defined_name(text)?))
        })
    }

    /// The last of these lines that calls a function.
    pub fn last_call(&self, name: &str, lines: RangeInclusive<u32>) -> Option<u32> {
        lines.rev().find(|&line| {
            let text = self.0.get(line as usize).copied().unwrap_or_default();
            let code =
                text.split('#').next().and_then(|it| it.split("//").next()).unwrap_or_default();
            code.match_indices(&format!("{name}(")).any(|(at, _)| !code[..at].ends_with(is_letter))
        })
    }
}

fn is_letter(it: char) -> bool {
    it.is_alphanumeric() || it == '_'
}

/// The last word before the parameters, in a line that opens a function.
fn defined_name(line: &str) -> Option<&str> {
    let (head, _) = line.split_once('(')?;
    let mut words =
        head.split(|it| !is_letter(it)).filter(|it| !["", "function", "async"].contains(it));
    let is_definition = !head.contains('.') && !CONTROL_WORDS.contains(&words.clone().next()?);
    words.next_back().filter(|_| is_definition)
}
