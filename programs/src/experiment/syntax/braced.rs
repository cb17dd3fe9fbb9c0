//! Reads the statements of JavaScript and C++.

use super::{Form, Kind, Language, Outline, Span};

impl Outline<'_> {
    pub(super) fn read_braced(&mut self, block: usize, mut span: Span) -> Option<()> {
        while !span.is_empty() {
            let is_label = self.word(span.start) == "case"
                || self.kind(span.start) == Kind::Name && self.word(span.start + 1) == ":";
            span.start = match is_label {
                true => self.find(span.clone(), &[":"])? + 1,
                false => self.read_statement(block, span.clone())?,
            };
        }
        Some(())
    }

    /// Reads the statement that `span` begins with, and gives the index after it.
    fn read_statement(&mut self, block: usize, span: Span) -> Option<usize> {
        let (start, limit) = (span.start, span.end);
        let statement = self.open_statement(block, start..start);
        let after_head =
            if self.word(start + 1) == "(" { self.after(start + 1) } else { start + 1 };
        let (form, end) = match self.word(start) {
            "if" => {
                self.read_condition(statement, self.inside(start + 1));
                let mut end = self.read_body(statement, after_head..limit)?;
                if self.word(end) == "else" {
                    end = self.read_body(statement, end + 1..limit)?;
                }
                (Form::If, end)
            }
            "for" | "while" => {
                self.read_loop_head(statement, start + 1);
                (Form::Loop, self.read_body(statement, after_head..limit)?)
            }
            "do" => {
                let opening = self.read_body(statement, start + 1..limit)? + 1;
                self.read_condition(statement, self.inside(opening));
                let end = self.after(opening);
                (Form::Loop, end + usize::from(self.word(end) == ";"))
            }
            "switch" | "try" | "catch" | "finally" if self.word(after_head) == "{" => {
                (Form::Other, self.read_body(statement, after_head..limit)?)
            }
            "{" => (Form::Other, self.read_body(statement, span)?),
            ";" | "else" => (Form::Other, start + 1),
            _ => self.read_simple(statement, span)?,
        };
        self.statements[statement].form = form;
        self.statements[statement].span.end = end;
        Some(end)
    }

    fn read_body(&mut self, owner: usize, span: Span) -> Option<usize> {
        let start = span.clone().next()?;
        let block = self.open_block(Some(owner), start..self.after(start))?;
        if self.word(start) == "{" {
            self.read_braced(block, self.inside(start))?;
        } else {
            self.blocks[block].span.end = self.read_statement(block, span)?;
        }
        Some(self.blocks[block].span.end)
    }

    fn read_condition(&mut self, statement: usize, span: Span) {
        self.mark(span.clone(), Some(statement));
        let is_plain =
            self.declared_name(&span).is_none() && self.find(span.clone(), &[";"]).is_none();
        if is_plain && !span.is_empty() {
            self.statements[statement].condition = Some(span);
        }
    }

    fn read_loop_head(&mut self, statement: usize, opening: usize) {
        let head = self.inside(opening);
        match &self.split(head.clone(), &[";"])[..] {
            [first, condition, step] => {
                self.read_condition(statement, condition.clone());
                for part in [first, step].into_iter().filter(|it| !it.is_empty()) {
                    if self.read_expressions(statement, part.clone()) == Form::Action {
                        self.statements[statement].effects.push(part.clone());
                    }
                }
            }
            _ if self.word_before(opening) == "while" => self.read_condition(statement, head),
            _ => {
                let word = self.find(head.clone(), &["of", "in", ":"]).unwrap_or(head.end);
                self.mark(word..head.end, Some(statement));
            }
        }
    }

    /// Reads a statement that begins with no keyword of its own. It may hold functions or a class.
    fn read_simple(&mut self, statement: usize, span: Span) -> Option<(Form, usize)> {
        let start = span.start;
        let end = self.top_level(span.clone()).find(|&it| self.is_last(start, it));
        let end = end.map_or(span.end, |it| self.after(it));
        let content = start..end - usize::from(self.word_before(end) == ";");
        let mut form = self.read_expressions(statement, content);
        let mut at = start;
        while at < end {
            if let Some(parameters) = self.parameters_before(at) {
                self.mark_defaults(parameters, statement);
            }
            if !self.opens_body(start, at) {
                at += 1;
                continue;
            }
            self.mark(at..self.after(at), None);
            let (block, arrow) = (self.blocks.len(), usize::from(self.word_before(at) == "=>"));
            let parameters = self.parameters_before(at - arrow);
            at = self.read_body(statement, at..end)?;
            self.blocks[block].parameters = parameters;
            self.statements[statement].values.clear();
            form = Form::Definition;
        }
        Some((form, end))
    }

    /// Whether a token, with all that it brackets, ends the simple statement that began at `start`.
    fn is_last(&self, start: usize, token: usize) -> bool {
        let next = self.after(token);
        let ends_definition = self.opens_body(start, token)
            && self.find(start..token, &["=", "return", "struct"]).is_none();
        // JavaScript inserts a semicolon where the next line cannot continue this one.
        let lacks_semicolon = self.language == Language::JavaScript
            && self.starts_line(next)
            && self.ends_value(next - 1)
            && (self.kind(next) != Kind::Symbol || matches!(self.word(next), "++" | "--" | "!"));
        self.word(token) == ";" || self.word(next) != ";" && (ends_definition || lacks_semicolon)
    }

    fn opens_body(&self, start: usize, token: usize) -> bool {
        let is_class = || {
            self.find(start..token, &["class", "struct", "namespace"]).is_some()
                && self.find(start..token, &["=", "{"]).is_none()
        };
        self.word(token) == "{"
            && (self.word_before(token) == "=>"
                || self.parameters_before(token).is_some()
                || is_class())
    }

    /// The parameters of the function whose `{` or `=>` is at `token`.
    fn parameters_before(&self, token: usize) -> Option<Span> {
        let mut last = token.checked_sub(1)?;
        match self.word(token) {
            "=>" if self.word(last) != ")" => return Some(last..token),
            "=>" | "{" => {}
            _ => return None,
        }
        // In C++, `const` or a return type may come in between.
        while self.language == Language::Cpp
            && (self.kind(last) == Kind::Name || self.word(last) == "->")
        {
            last = last.checked_sub(1)?;
        }
        let is_head = last + 1 == token
            || matches!(
                self.word(last + 1),
                "->" | "const" | "mutable" | "noexcept" | "override" | "final"
            );
        (self.word(last) == ")" && is_head).then(|| self.inside(self.partner(last)))
    }

    /// The index of the first name that a declaration introduces.
    fn declared_name(&self, span: &Span) -> Option<usize> {
        let first = self.word(span.start);
        if self.language == Language::JavaScript {
            return matches!(first, "let" | "const" | "var").then_some(span.start + 1);
        }
        let is_in_type = |it: &usize| match self.word(*it) {
            "and" | "or" | "not" | "return" | "delete" | "goto" | "throw" => false,
            word => self.kind(*it) == Kind::Name || matches!(word, "::" | "*" | "&"),
        };
        let last = span.clone().take_while(is_in_type).last()?;
        // `a * b < c` is no declaration.
        let is_ended =
            last + 1 == span.end || matches!(self.word(last + 1), "=" | "(" | "[" | "{" | ",");
        let has_type = last > span.start
            && self.kind(span.start) == Kind::Name
            && self.word_before(last) != "::";
        let is_product = matches!(self.word_before(last), "*" | "&")
            && self.word_before(span.start) == "("
            && self.word(last + 1) != "=";
        (is_ended && has_type && !is_product || first == "auto").then_some(last)
    }

    /// Marks the expressions of an action or a declaration, and says which it is.
    fn read_expressions(&mut self, statement: usize, span: Span) -> Form {
        let Some(name) = self.declared_name(&span) else {
            self.mark(span, Some(statement));
            return Form::Action;
        };
        let is_local = self.function_around(statement).is_some();
        for declarator in self.split(name..span.end, &[","]) {
            let Some(sign) = self.find(declarator.clone(), &["=", "(", "{"]) else { continue };
            let value = match self.word(sign) {
                "=" => sign + 1..declarator.end,
                "(" if !is_local => continue,
                _ => self.inside(sign),
            };
            self.mark(value.clone(), Some(statement));
            // A constant may be the length of an array, and a reference needs a variable.
            if self.find(span.start..sign, &["const", "constexpr", "&"]).is_none() {
                self.read_values(statement, value);
            }
        }
        Form::Declaration
    }

    fn read_values(&mut self, statement: usize, list: Span) {
        let mut lists = vec![list];
        while let Some(list) = lists.pop() {
            for value in self.split(list, &[","]).into_iter().filter(|it| !it.is_empty()) {
                match self.word(value.start) {
                    "{" => lists.push(self.inside(value.start)),
                    _ => self.statements[statement].values.push(value),
                }
            }
        }
    }
}
