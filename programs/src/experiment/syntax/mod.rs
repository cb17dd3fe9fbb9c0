//! As much of a program's structure as the edits need: its tokens, statements and blocks.
//!
//! This is no full parser. Code that it misreads only gets edits that fail.

mod braced;
mod indented;
mod operands;
mod tokens;

use std::ops::Deref;

pub use self::operands::{ASSIGNMENTS, COMPARISONS, CONNECTIVES, Operand};
pub use self::tokens::{Kind, Language, Span, Tokens};

/// Statements that are nested deeper than this are not read, so that the stack cannot overflow.
const MAX_NESTING: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// An assignment, a call or a jump.
    #[default]
    Action,
    /// It declares variables, so other statements depend on where it stands.
    Declaration,
    If,
    Loop,
    /// It holds the body of a function or of a class.
    Definition,
    Other,
}

#[derive(Default)]
pub struct Statement {
    pub form: Form,
    /// With its blocks and its semicolon.
    pub span: Span,
    /// The block that it stands in.
    pub parent: usize,
    pub blocks: Vec<usize>,
    /// The test of an `if` or a loop, without the parentheses that the language requires.
    pub condition: Option<Span>,
    /// The initial values in a C++ declaration, where another value could stand in.
    pub values: Vec<Span>,
    /// The first and last parts of the head of a `for`, where they declare nothing.
    pub effects: Vec<Span>,
}

#[derive(Default)]
pub struct Block {
    /// With its braces, if it has any.
    pub span: Span,
    /// The statement that it is part of. Block 0 is the whole program, and has none.
    pub owner: Option<usize>,
    pub statements: Vec<usize>,
    /// For the body of a function, the tokens between the parentheses of its head.
    pub parameters: Option<Span>,
}

pub struct Outline<'a> {
    tokens: Tokens<'a>,
    /// In the order of the source, so a statement comes before those inside it.
    pub statements: Vec<Statement>,
    pub blocks: Vec<Block>,
    /// For each token of an expression, the innermost statement that it is in. Types, parameters
    /// and the names that a declaration introduces have none.
    pub statement_at: Vec<Option<usize>>,
}

impl<'a> Deref for Outline<'a> {
    type Target = Tokens<'a>;

    fn deref(&self) -> &Self::Target {
        &self.tokens
    }
}

impl<'a> Outline<'a> {
    pub fn new(language: Language, source: &'a str) -> Option<Self> {
        let tokens = Tokens::new(language, source)?;
        let (all, statement_at) = (0..tokens.len(), vec![None; tokens.len()]);
        let mut outline = Self { tokens, statements: Vec::new(), blocks: Vec::new(), statement_at };
        let program = outline.open_block(None, all.clone())?;
        match language {
            Language::Python => outline.read_indented(program, all)?,
            _ => outline.read_braced(program, all)?,
        }
        Some(outline)
    }

    fn open_block(&mut self, owner: Option<usize>, span: Span) -> Option<usize> {
        let block = self.blocks.len();
        if let Some(owner) = owner {
            (self.blocks_around(owner).count() < MAX_NESTING).then_some(())?;
            self.statements[owner].blocks.push(block);
        }
        self.blocks.push(Block { span, owner, ..Block::default() });
        Some(block)
    }

    fn open_statement(&mut self, parent: usize, span: Span) -> usize {
        self.blocks[parent].statements.push(self.statements.len());
        self.statements.push(Statement { span, parent, ..Statement::default() });
        self.statements.len() - 1
    }

    fn mark(&mut self, span: Span, statement: Option<usize>) {
        self.statement_at.get_mut(span).unwrap_or_default().fill(statement);
    }

    /// Of a function's parameters, only the default values are expressions.
    fn mark_defaults(&mut self, parameters: Span, statement: usize) {
        self.mark(parameters.clone(), None);
        for parameter in self.split(parameters, &[","]) {
            if let Some(sign) = self.find(parameter.clone(), &["="]) {
                self.mark(sign + 1..parameter.end, Some(statement));
            }
        }
    }

    /// The blocks that a statement is in, innermost first.
    pub fn blocks_around(&self, statement: usize) -> impl Iterator<Item = &Block> {
        let parent = |statement: usize| &self.blocks[self.statements[statement].parent];
        std::iter::successors(Some(parent(statement)), move |it| it.owner.map(parent))
    }

    /// The body of the innermost function that a statement is in.
    pub fn function_around(&self, statement: usize) -> Option<&Block> {
        self.blocks_around(statement).find(|it| it.parameters.is_some())
    }

    /// The statements of a block at any depth, without those of functions that it defines.
    pub fn statements_in(&self, block: &Block) -> Vec<usize> {
        let with_inner = |&index: &usize| {
            let blocks = self.statements[index].blocks.iter().map(|&it| &self.blocks[it]);
            let inner = blocks.filter(|it| it.parameters.is_none());
            std::iter::once(index).chain(inner.flat_map(|it| self.statements_in(it)))
        };
        block.statements.iter().flat_map(with_inner).collect()
    }

    /// The statement after this one in its block.
    pub fn next_sibling(&self, statement: usize) -> Option<usize> {
        let siblings = &self.blocks[self.statements[statement].parent].statements;
        siblings.iter().copied().find(|&it| it > statement)
    }

    /// The name of the function that has this body, unless it has none.
    pub fn name_of(&self, function: &Block) -> Option<&'a str> {
        let head = self.statements[function.owner?].span.start..function.parameters.as_ref()?.start;
        let is_name =
            |it: &usize| self.is_identifier(*it) && matches!(self.word(it + 1), "(" | "=" | ":");
        head.rev().find(is_name).map(|it| self.word(it))
    }

    /// A statement without its semicolon.
    pub fn content(&self, statement: usize) -> Span {
        let span = &self.statements[statement].span;
        span.start..span.end - usize::from(self.word_before(span.end) == ";")
    }

    pub fn first_word(&self, statement: usize) -> &'a str {
        self.word(self.statements[statement].span.start)
    }

    pub fn line_of(&self, statement: usize) -> u32 {
        self.line(self.statements[statement].span.start)
    }
}
