//! Reads the statements of Python.

use super::{Form, Outline, Span};

impl Outline<'_> {
    pub(super) fn read_indented(&mut self, block: usize, mut span: Span) -> Option<()> {
        while !span.is_empty() {
            span.start = self.read_line(block, span.clone())?;
        }
        Some(())
    }

    /// The starts of the logical lines after the first, and then the end of the span.
    fn later_lines(&self, span: Span) -> impl Iterator<Item = usize> {
        let end = span.end;
        self.top_level(span).skip(1).filter(|&it| self.starts_line(it)).chain([end])
    }

    /// Reads one line with all that is indented below it, and gives the index after that.
    fn read_line(&mut self, block: usize, span: Span) -> Option<usize> {
        let start = span.start;
        let form = match self.word(start) {
            "if" | "elif" => Form::If,
            "for" | "while" => Form::Loop,
            "def" | "class" => Form::Definition,
            "try" | "except" | "finally" | "with" | "else" | "async" => Form::Other,
            _ => return self.read_simple_statements(block, span),
        };
        let statement = self.open_statement(block, start..start);
        let colon = self.find(span.clone(), &[":"])?;
        let (body, mut end) = self.read_suite(statement, start..span.end, colon)?;
        let head = start + 1..colon;
        match self.word(start) {
            "if" | "elif" | "while" => {
                self.mark(head.clone(), Some(statement));
                self.statements[statement].condition = Some(head);
            }
            "for" => self.mark(self.find(head, &["in"])? + 1..colon, Some(statement)),
            "def" => {
                let parameters = self.inside(start + 2);
                self.mark_defaults(parameters.clone(), statement);
                self.blocks[body].parameters = Some(parameters);
            }
            _ => {}
        }
        // An `elif` is an `if` that is alone in an `else`, as it is in the other languages.
        if end < span.end && self.word(end) == "elif" {
            let chained = self.open_block(Some(statement), end..end)?;
            end = self.read_line(chained, end..span.end)?;
            self.blocks[chained].span.end = end;
        } else if end < span.end && self.word(end) == "else" {
            end = self.read_suite(statement, end..span.end, end + 1)?.1;
        }
        self.statements[statement].form = form;
        self.statements[statement].span.end = end;
        Some(end)
    }

    /// Reads the block after the colon of the head that `span` begins with.
    fn read_suite(&mut self, owner: usize, span: Span, colon: usize) -> Option<(usize, usize)> {
        let width = |token| self.indent(token).chars().count();
        let is_outside = |&it: &usize| it == span.end || width(it) <= width(span.start);
        let end = self.later_lines(span.clone()).find(is_outside)?;
        let block = self.open_block(Some(owner), colon + 1..end)?;
        self.read_indented(block, colon + 1..end)?;
        Some((block, end))
    }

    fn read_simple_statements(&mut self, block: usize, span: Span) -> Option<usize> {
        let end = self.later_lines(span.clone()).next()?;
        for piece in self.split(span.start..end, &[";"]).into_iter().filter(|it| !it.is_empty()) {
            let statement = self.open_statement(block, piece.clone());
            match self.word(piece.start) {
                "import" | "from" | "global" | "nonlocal" | "@" => {
                    self.statements[statement].form = Form::Other;
                }
                _ => self.mark(piece, Some(statement)),
            }
        }
        Some(end)
    }
}
