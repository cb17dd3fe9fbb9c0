//! Edits of what runs when: jumps, results that are not handed on, and misplaced statements.

use super::scope::distinct;
use super::{Editor, Remedy};
use crate::experiment::syntax::{Form, Language};

impl<'a> Editor<'a> {
    pub(super) fn edit_flow(&mut self, statement: usize) {
        let first = self.outline.first_word(statement);
        match self.form(statement) {
            Form::Action if matches!(first, "return" | "break" | "continue") => {
                self.edit_jump(statement)
            }
            Form::Action => {
                self.rewrite(statement, &[], 6);
                self.hand_on(statement);
            }
            Form::If => self.edit_chain(statement),
            Form::Loop if first == "while" => self.add_step(statement),
            _ => {}
        }
        self.add_jump(statement);
        self.shift(statement);
    }

    /// The ways in which the statement's function returns, a failure first if it has one.
    pub(super) fn returns(&self, statement: usize) -> Vec<&'a str> {
        let outline = self.outline;
        let statements = outline.function_around(statement).map(|it| outline.statements_in(it));
        let is_plain =
            |&it: &usize| outline.first_word(it) == "return" && outline.content(it).len() <= 2;
        let texts = statements.into_iter().flatten().filter(is_plain);
        let mut texts = distinct(
            texts
                .map(|it| outline.text(&outline.content(it)))
                .chain(["return"].into_iter().filter(|_| !self.must_return_value(statement))),
        );
        texts.sort_by_key(|it| !it.ends_with(self.language.flag(false)));
        texts
    }

    /// In C++, a function that should return a value and does not gives garbage.
    fn must_return_value(&self, statement: usize) -> bool {
        let outline = self.outline;
        let statements = outline.function_around(statement).map(|it| outline.statements_in(it));
        let has_value =
            |it: usize| outline.first_word(it) == "return" && outline.content(it).len() > 1;
        self.language == Language::Cpp && statements.into_iter().flatten().any(has_value)
    }

    /// `return true` and `return false`, unless the function is C++ and returns nothing.
    fn verdicts(&self, statement: usize) -> Vec<String> {
        let is_void = self.language == Language::Cpp && !self.must_return_value(statement);
        let flags = [true, false].into_iter().filter(|_| !is_void);
        flags.map(|it| format!("return {}", self.language.flag(it))).collect()
    }

    fn jumps(&self, statement: usize) -> Vec<&'a str> {
        let own = self.outline.blocks_around(statement).take_while(|it| it.parameters.is_none());
        let is_in_loop = own.filter_map(|it| it.owner).any(|it| self.form(it) == Form::Loop);
        let mut jumps = self.returns(statement);
        jumps.extend(["continue", "break"].iter().filter(|_| is_in_loop));
        jumps
    }

    fn edit_jump(&mut self, statement: usize) {
        let outline = self.outline;
        let content = outline.content(statement);
        for jump in self.jumps(statement) {
            self.replace(statement, &content, jump, 3);
        }
        for jump in self.verdicts(statement) {
            self.replace(statement, &content, jump, 4);
        }
        let is_last = outline.blocks[outline.statements[statement].parent].parameters.is_some();
        if !is_last || !self.must_return_value(statement) {
            self.rewrite(statement, &[], 4);
        }
        // A loop may return its first try, whether or not that succeeded.
        let value = content.start + 1..content.end;
        if self.calls_function(&value) {
            self.return_on_success(statement, outline.text(&value));
            self.replace(statement, &content, outline.text(&value), 3);
        }
    }

    fn return_on_success(&mut self, statement: usize, call: &str) {
        if let Some(success) = self.verdicts(statement).first() {
            self.rewrite(statement, &[&self.language.guard(call, success)], 2);
        }
    }

    /// Makes use of the value of a call that stands alone.
    fn hand_on(&mut self, statement: usize) {
        let outline = self.outline;
        let content = outline.content(statement);
        if outline.operand_end(content.start) != content.end || !self.calls_function(&content) {
            return;
        }
        let call = outline.text(&content);
        self.return_on_success(statement, call);
        self.replace(statement, &content, format!("return {call}"), 2);
        for variable in [0, 1].into_iter().flat_map(|it| self.scope.variables(statement, it)) {
            self.replace(statement, &content, format!("{variable} += {call}"), 6);
            self.replace(statement, &content, format!("{variable} = {call}"), 7);
        }
    }

    /// Adds a jump at the end of an `if` or of a function.
    fn add_jump(&mut self, statement: usize) {
        let outline = self.outline;
        let block = &outline.blocks[outline.statements[statement].parent];
        let ends_a_branch = block.owner.is_some_and(|it| self.form(it) == Form::If);
        let is_open =
            !matches!(outline.first_word(statement), "return" | "break" | "continue" | "elif");
        if !is_open
            || outline.next_sibling(statement).is_some()
            || !ends_a_branch && block.parameters.is_none()
        {
            return;
        }
        let mut jumps: Vec<String> = self.jumps(statement).into_iter().map(String::from).collect();
        jumps.extend(self.verdicts(statement));
        let lists = self.scope.variables(statement, 1).into_iter();
        jumps.extend(
            lists
                .filter(|_| !ends_a_branch && self.language != Language::Cpp)
                .map(|it| format!("return {it}")),
        );
        for (place, jump) in jumps.iter().enumerate() {
            self.add_after(
                statement,
                &self.language.statement(jump),
                if place == 0 { 3 } else { 5 },
            );
        }
    }

    /// Makes a `while` move one of the variables that it tests.
    fn add_step(&mut self, statement: usize) {
        let outline = self.outline;
        let body = outline.statements[statement].blocks.first().map(|&it| &outline.blocks[it]);
        let Some(&last) = body.and_then(|it| it.statements.last()) else { return };
        let tested =
            self.scope.operands.iter().filter(|it| it.statement == statement && it.span.len() == 1);
        for variable in distinct(tested.filter_map(|it| Some(outline.text(it.variable.as_ref()?))))
        {
            for sign in ["+=", "-="] {
                self.add_after(
                    last,
                    &self.language.statement(&format!("{variable} {sign} 1")),
                    5,
                )
                .statement = statement;
            }
        }
    }

    /// Exchanges `if`, `else if` and `while`.
    fn edit_chain(&mut self, statement: usize) {
        let outline = self.outline;
        let start = outline.statements[statement].span.start;
        let is_python = self.language == Language::Python;
        if outline.word(start) == "elif" {
            self.replace(statement, &(start..start + 1), "if", 2);
        } else if outline.word_before(start) == "else" {
            self.replace(statement, &(start - 1..start + 1), "if", 2);
        } else {
            self.replace(statement, &(start..start + 1), "while", 4);
        }
        if let Some(next) = outline.next_sibling(statement).filter(|&it| self.form(it) == Form::If)
        {
            let both = start..outline.statements[next].span.end;
            let [first, second] = [statement, next].map(|it| self.source_of(it));
            let joined = format!(
                "{first}\n{}{}{second}",
                outline.indent(start),
                if is_python { "el" } else { "else " }
            );
            self.replace(statement, &both, joined, 5).line = outline.line_of(next);
        }
    }

    /// Moves a statement past the next one, out of the end of its block, or into the block before it.
    fn shift(&mut self, statement: usize) {
        let outline = self.outline;
        let (span, text) = (&outline.statements[statement].span, self.source_of(statement));
        if matches!(self.form(statement), Form::Definition | Form::Other)
            || outline.word(span.start) == "elif"
        {
            return;
        }
        let block = &outline.blocks[outline.statements[statement].parent];
        let between = |from: usize, to: usize| {
            &outline.source[outline.bytes(&(from - 1..from)).end..outline.bytes(&(to..to)).start]
        };
        let Some(next) = outline.next_sibling(statement) else {
            let is_nested = |&it: &usize| {
                matches!(self.form(it), Form::If | Form::Loop) && block.statements.len() > 1
            };
            let Some(owner) = block.owner.filter(is_nested) else { return };
            let whole = &outline.statements[owner].span;
            let rest = [
                outline.text(&(whole.start..span.start)),
                &outline.source[outline.bytes(span).end..outline.bytes(whole).end],
            ]
            .concat();
            let edit = self.rewrite(owner, &[&rest, &self.reindented(statement, owner)], 4);
            (edit.remedy, edit.line) = (Remedy::Move, outline.line(span.start));
            return;
        };
        if self.form(next) == Form::Definition {
            return;
        }
        let after = &outline.statements[next].span;
        let both = span.start..after.end;
        let exchanged = [self.source_of(next), between(span.end, after.start), text].concat();
        self.replace(statement, &both, exchanged, 6).remedy = Remedy::Move;

        let last_block = outline.statements[statement].blocks.last().map(|&it| &outline.blocks[it]);
        if let Some(&last) = last_block.and_then(|it| it.statements.last()) {
            // Extend the edit that adds it to the block, so that it also removes it from its place.
            let moved = self.reindented(next, last);
            let edit = self.add_after(last, &moved, 5);
            edit.text = edit.apply(outline.source, outline.bytes(span));
            (edit.bytes, edit.statement) = (outline.bytes(&both), statement);
            (edit.remedy, edit.line) = (Remedy::Move, outline.line(after.start));
        }
    }

    /// The source of a statement, with its later lines indented to stand beside another.
    fn reindented(&self, statement: usize, beside: usize) -> String {
        let [from, to] = [statement, beside]
            .map(|it| format!("\n{}", self.outline.indent(self.outline.statements[it].span.start)));
        self.source_of(statement).replace(&from, &to)
    }
}
