//! The small edits that an experiment tries. Each is written once, for all three languages.
//!
//! An edit need not make sense: one that does not compile or run only fails its first case.

mod conditions;
mod copies;
mod flow;
mod operators;
mod scope;
mod spelling;
mod undoing;
mod values;

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::Serialize;

use self::scope::Scope;
use super::syntax::{Form, Language, Outline, Span};

/// What an edit does to the line that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    /// It changes or removes something on the line.
    Change,
    /// It moves the line's statement.
    Move,
    /// It adds a statement before the line.
    AddBefore,
    /// It adds a statement after the line.
    AddAfter,
    /// It adds a later statement that takes back the line's change.
    Undo,
    /// It sorts a list before the line.
    Sort,
    /// It makes a test always hold, or never. The fault may be in what the test reads.
    SwitchOff,
}

/// How rarely the bug that an edit repairs is made, from 1 up. Cheaper edits are tried first.
pub type Cost = u8;

pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
    /// The line to name if this edit repairs the program.
    pub line: u32,
    /// The statement that has to run for the edit to matter.
    pub statement: usize,
    pub remedy: Remedy,
    pub cost: Cost,
}

impl Edit {
    /// A part of the source that contains the edit, with the edit made.
    pub fn apply(&self, source: &str, part: Range<usize>) -> String {
        [&source[part.start..self.bytes.start], &self.text, &source[self.bytes.end..part.end]]
            .concat()
    }
}

/// The edits of the statements that `is_suspect` picks, cheapest first.
pub fn edits(outline: &Outline, is_suspect: &dyn Fn(usize) -> bool) -> Vec<Edit> {
    let scope = Scope::new(outline);
    let mut editor =
        Editor { outline, scope: &scope, language: outline.language, edits: Vec::new() };
    for token in (0..outline.len()).filter(|&it| outline.statement_at[it].is_some_and(is_suspect)) {
        editor.edit_operator(token);
    }
    for operand in scope.operands.iter().filter(|it| is_suspect(it.statement)) {
        editor.edit_value(operand);
        editor.copy(operand);
    }
    for statement in (0..outline.statements.len()).filter(|&it| is_suspect(it)) {
        editor.edit_conditions(statement);
        editor.edit_flow(statement);
        editor.undo(statement);
        editor.edit_sharing(statement);
    }
    let (mut edits, mut seen) = (editor.edits, FxHashSet::default());
    edits.sort_by_key(|it| it.cost);
    edits.retain(|it| {
        it.text != outline.source[it.bytes.clone()]
            && seen.insert((it.bytes.clone(), it.text.clone()))
    });
    edits
}

/// Collects edits. Each of the other files adds the methods for one family of them.
struct Editor<'a> {
    outline: &'a Outline<'a>,
    scope: &'a Scope<'a>,
    language: Language,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    /// Replaces tokens of a statement. The caller may go on to adjust the edit.
    fn replace(
        &mut self,
        statement: usize,
        span: &Span,
        text: impl Into<String>,
        cost: Cost,
    ) -> &mut Edit {
        let (bytes, line) = (self.outline.bytes(span), self.outline.line(span.start));
        self.edits.push(Edit {
            bytes,
            text: text.into(),
            line,
            statement,
            remedy: Remedy::Change,
            cost,
        });
        self.edits.last_mut().expect("one was just added")
    }

    /// Puts any number of statements where one stands.
    fn rewrite(&mut self, statement: usize, statements: &[&str], cost: Cost) -> &mut Edit {
        let outline = self.outline;
        let span = &outline.statements[statement].span;
        let block = &outline.blocks[outline.statements[statement].parent];
        let is_python = self.language == Language::Python;
        let text = if is_python && statements.is_empty() {
            "pass".into()
        } else if !is_python
            && block.owner.is_some()
            && block.span == *span
            && statements.len() != 1
        {
            format!("{{ {} }}", self.in_line(statements))
        } else if outline.starts_line(span.start) {
            statements.join(&format!("\n{}", outline.indent(span.start)))
        } else {
            self.in_line(statements)
        };
        self.replace(statement, span, text, cost)
    }

    fn in_line(&self, statements: &[&str]) -> String {
        let ended =
            |it: &&str| if it.ends_with([';', '}']) { it.to_string() } else { format!("{it};") };
        statements
            .iter()
            .map(ended)
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end_matches(|it| it == ';' && self.language == Language::Python)
            .into()
    }

    fn add_before(&mut self, statement: usize, new: &str, cost: Cost) -> &mut Edit {
        let edit = self.rewrite(statement, &[new, self.source_of(statement)], cost);
        edit.remedy = Remedy::AddBefore;
        edit
    }

    fn add_after(&mut self, statement: usize, new: &str, cost: Cost) -> &mut Edit {
        let outline = self.outline;
        let last_line = outline.line(outline.statements[statement].span.end - 1);
        let edit = self.rewrite(statement, &[self.source_of(statement), new], cost);
        (edit.remedy, edit.line) = (Remedy::AddAfter, last_line);
        edit
    }
}

impl<'a> Editor<'a> {
    fn source_of(&self, statement: usize) -> &'a str {
        self.outline.text(&self.outline.statements[statement].span)
    }

    fn form(&self, statement: usize) -> Form {
        self.outline.statements[statement].form
    }

    /// Whether some tokens call one of the program's own functions.
    fn calls_function(&self, span: &Span) -> bool {
        let outline = self.outline;
        let is_own = |name: &str| outline.blocks.iter().any(|it| outline.name_of(it) == Some(name));
        span.clone().any(|it| {
            outline.statement_at[it].is_some()
                && outline.word(it + 1) == "("
                && is_own(outline.word(it))
        })
    }
}
