//! Finds the operands and clauses of expressions.

use super::{Kind, Language, Outline, Span};

pub const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub const ASSIGNMENTS: [&str; 10] = ["=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^="];
pub const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

/// Keywords, and the library's commonest names that are never a program's own variables.
fn reserved_words(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "and as assert break class continue def del elif else except False finally for from \
             global if import in is lambda None nonlocal not or pass raise return True try while \
             with yield self int str bool float list List Optional math copy collections"
        }
        Language::JavaScript => {
            "async await break case catch class const continue default delete do else export false \
             for function if in Infinity instanceof let new null of return switch this throw true \
             try typeof undefined var void while yield Array console JSON Math Number Object"
        }
        Language::Cpp => {
            "and auto bool break case char class const continue default delete do double else \
             false float for goto if int long namespace new not nullptr or return short size_t \
             sizeof static std string struct switch this true typedef unsigned using void while \
             cin cout endl"
        }
    }
}

/// A name or a number with all the subscripts, members and calls that follow it.
pub struct Operand {
    pub span: Span,
    pub statement: usize,
    /// The variable that it begins with, such as `path` or `self.path`.
    pub variable: Option<Span>,
}

impl Outline<'_> {
    /// Whether a token is a name that the program could have defined.
    pub fn is_identifier(&self, token: usize) -> bool {
        let word = self.word(token);
        self.kind(token) == Kind::Name
            && !word.contains('<')
            && !reserved_words(self.language).split(' ').any(|it| it == word)
    }

    fn is_member(&self, token: usize) -> bool {
        matches!(self.word_before(token), "." | "->" | "?." | "::")
    }

    /// The variable that begins at a token, which may be where it is declared.
    pub fn variable_at(&self, token: usize) -> Option<Span> {
        let is_field = matches!(self.word(token), "self" | "this")
            && matches!(self.word(token + 1), "." | "->");
        let name = if is_field { token + 2 } else { token };
        // In C++, `vector<int> used(n)` is no call.
        let is_constructed = self.language == Language::Cpp
            && self.statement_at[token].is_none()
            && self.word_before(token).ends_with('>');
        let is_called = self.word(name + 1) == "(" && !is_constructed;
        let is_prefix = self.word(name + 1) == "::"
            || self.kind(name + 1) == Kind::Text && !self.starts_line(name + 1);
        (self.is_identifier(name) && !self.is_member(token) && !is_called && !is_prefix)
            .then_some(token..name + 1)
    }

    /// The index after the operand that begins at a token.
    pub fn operand_end(&self, token: usize) -> usize {
        let mut end = self.after(token);
        while self.statement_at.get(end) == self.statement_at.get(token) {
            end = match self.word(end) {
                "." | "->" | "?." | "::" => end + 2,
                "(" | "[" => self.after(end),
                _ => break,
            };
        }
        end.min(self.len())
    }

    /// Every operand, including those in the brackets of another.
    pub fn operands(&self) -> Vec<Operand> {
        let operand = |token: usize| {
            let variable = self.variable_at(token);
            let is_start = variable.is_some()
                || self.kind(token) == Kind::Number
                || self.is_identifier(token) && !self.is_member(token)
                || matches!(self.word(token), "self" | "this" | "Math" | "std");
            let statement = self.statement_at[token].filter(|_| is_start)?;
            Some(Operand { span: token..self.operand_end(token), statement, variable })
        };
        (0..self.len()).filter_map(operand).collect()
    }

    /// Whether an operand is assigned to, alone or as part of a tuple.
    pub fn is_target(&self, Operand { span, statement, .. }: &Operand) -> bool {
        let (before, after) = (self.word_before(span.start), self.word(span.end));
        let whole = self.statements[*statement].span.clone();
        let is_in_tuple = self.language == Language::Python
            && self.enclosing(span.start).is_none()
            && self
                .find(span.end..whole.end, &["="])
                .is_some_and(|it| self.statement_at[it] == Some(*statement));
        ASSIGNMENTS.contains(&after)
            || [before, after].iter().any(|it| matches!(*it, "++" | "--"))
            || is_in_tuple
    }

    /// The longest run around a token that no assignment, comma, keyword or one of `ends` splits.
    pub fn expression_around(&self, token: usize, ends: &[&str]) -> Span {
        const ENDS: [&str; 11] =
            [",", ";", "?", ":", "=>", "return", "yield", "if", "else", "for", "lambda"];
        let continues = |at: usize| {
            let word = self.word(at);
            self.statement_at.get(at) == self.statement_at.get(token)
                && ![&ENDS[..], &ASSIGNMENTS, ends].iter().any(|it| it.contains(&word))
        };
        let (mut start, mut end) = (token, self.after(token));
        while start > 0 && continues(start - 1) && self.partner(start - 1) < start {
            start = self.partner(start - 1);
        }
        while continues(end) && self.partner(end) >= end {
            end = self.after(end);
        }
        start..end
    }

    /// The name of the function or method that is handed the bracket around a token.
    pub fn callee_around(&self, token: usize) -> Option<&str> {
        let opening = self.enclosing(token).filter(|&it| self.word(it) == "(")?;
        let name = opening.checked_sub(1).filter(|&it| self.is_identifier(it))?;
        Some(self.word(name))
    }
}
