//! Edits of what is shared: a missing copy, a variable of the wrong scope, and a missing sort.

use super::scope::distinct;
use super::{Editor, Remedy};
use crate::experiment::syntax::{Form, Language, Operand};

impl Editor<'_> {
    /// Copies a list that is stored, returned or handed on whole.
    pub(super) fn copy(&mut self, operand: &Operand) {
        let (outline, span) = (self.outline, &operand.span);
        let (before, text) = (outline.word_before(span.start), outline.text(span));
        let is_handed_on = matches!(before, "(" | "," | "=" | "[" | "return" | "yield")
            && outline.callee_around(span.start).is_none_or(|it| !matches!(it, "len" | "range"));
        // A method that adds to a list in place does not give the longer list.
        let method = operand.variable.as_ref().map_or(span.end, |it| it.end + 1);
        if outline.callee_around(span.start).is_some()
            && outline.word(method) == self.language.push_and_pop()[0]
        {
            let (list, item) = (
                outline.text(&(span.start..method - 1)),
                outline.text(&outline.inside(method + 1)),
            );
            self.replace(operand.statement, span, self.language.extended(list, item), 1);
        }
        let is_whole = operand.variable.as_ref().is_some_and(|it| {
            it == span
                || outline.word(span.end - 1) == ")"
                || outline.word_before(span.end - 1) == ":"
        });
        if !is_handed_on || !is_whole || outline.is_target(operand) {
            return;
        }
        let is_stored = outline.callee_around(span.start) == Some(self.language.push_and_pop()[0]);
        if is_stored
            || operand.variable.as_ref().is_some_and(|it| self.scope.depth(outline.text(it)) > 0)
        {
            for (copy, cost) in
                self.language.copies(text).into_iter().zip(if is_stored { 1.. } else { 4.. })
            {
                self.replace(operand.statement, span, copy, cost);
            }
        }
    }

    pub(super) fn edit_sharing(&mut self, statement: usize) {
        let outline = self.outline;
        let block = &outline.blocks[outline.statements[statement].parent];
        if block.parameters.is_some() && block.statements[0] == statement {
            self.sort_first(statement);
            self.pass_by_reference(statement);
        }
        self.sort_properly(statement);
        match self.language {
            Language::Python => {
                self.share_assigned(statement);
                self.repeat_rows(statement);
            }
            _ => self.declare_loop_variable(statement),
        }
    }

    /// A sort may compare wrongly, or its result may be dropped.
    fn sort_properly(&mut self, statement: usize) {
        let (outline, content) = (self.outline, self.outline.content(statement));
        let sorts = content.clone().any(|it| {
            outline.statement_at[it] == Some(statement)
                && matches!(outline.word(it), "sort" | "sorted" | "toSorted")
        });
        let mut own = self.scope.operands.iter().filter(|it| it.statement == statement);
        if let Some(list) = own.find_map(|it| it.variable.as_ref()).filter(|_| sorts) {
            self.replace(statement, &content, self.language.sort(outline.text(list)), 1);
        }
    }

    fn sort_first(&mut self, statement: usize) {
        let outline = self.outline;
        // Inside the search, a sort would do the same many times over.
        let cost = if outline.function_around(statement).is_some_and(|function| {
            let name = outline.name_of(function);
            function.span.clone().any(|it| Some(outline.word(it)) == name)
        }) {
            7
        } else {
            3
        };
        for list in self.scope.variables(statement, 1) {
            let sort = self.language.statement(&self.language.sort(list));
            self.add_before(statement, &sort, cost).remedy = Remedy::Sort;
        }
    }

    /// Adds a `&` to each parameter that the function of a first statement changes and hands on.
    fn pass_by_reference(&mut self, statement: usize) {
        let outline = self.outline;
        let function = &outline.blocks[outline.statements[statement].parent];
        let Some(parameters) =
            function.parameters.clone().filter(|_| self.language == Language::Cpp)
        else {
            return;
        };
        for name in outline.split(parameters, &[","]).into_iter().filter_map(|it| it.last()) {
            let is_changed = self.scope.operands.iter().any(|it| {
                let is_grown = matches!(
                    outline.word(it.span.start + 2),
                    "push_back" | "emplace_back" | "insert"
                );
                function.span.contains(&it.span.start)
                    && outline.word(it.span.start) == outline.word(name)
                    && (is_grown || outline.is_target(it))
            });
            let is_handed_on = function.span.clone().any(|it| {
                outline.word(it) == outline.word(name)
                    && matches!(outline.word(it + 1), "," | ")")
                    && outline
                        .enclosing(it)
                        .is_some_and(|opening| self.calls_function(&(opening - 1..opening)))
            });
            if is_changed && is_handed_on && !outline.word_before(name).contains(['&', '*']) {
                self.replace(statement, &(name..name + 1), format!("&{}", outline.word(name)), 5);
            }
        }
    }

    /// In Python, an assignment makes a variable local unless the function says otherwise.
    fn share_assigned(&mut self, statement: usize) {
        let outline = self.outline;
        let Some(function) = outline.function_around(statement) else { return };
        let is_assigned = |it: &&Operand| {
            it.statement == statement && it.span.len() == 1 && outline.is_target(it)
        };
        for name in distinct(
            self.scope.operands.iter().filter(is_assigned).map(|it| outline.text(&it.span)),
        ) {
            let mut outside = (0..function.parameters.as_ref().map_or(0, |it| it.start))
                .chain(function.span.end..outline.len());
            if outside.any(|it| outline.word(it) == name) {
                for keyword in ["nonlocal", "global"] {
                    let edit =
                        self.add_before(function.statements[0], &format!("{keyword} {name}"), 3);
                    (edit.line, edit.statement) = (outline.line_of(statement), statement);
                }
            }
        }
    }

    /// In Python, `[row] * n` holds one row n times.
    fn repeat_rows(&mut self, statement: usize) {
        let outline = self.outline;
        for opening in outline.statements[statement].span.clone() {
            let sign = outline.after(opening);
            let is_repeated = [opening, opening + 1].map(|it| outline.word(it)) == ["["; 2]
                && outline.word(sign) == "*";
            if is_repeated && outline.statement_at[opening] == Some(statement) {
                let count = sign + 1..outline.operand_end(sign + 1);
                let rows = format!(
                    "[{} for _ in range({})]",
                    outline.text(&outline.inside(opening)),
                    outline.text(&count)
                );
                self.replace(statement, &(opening..count.end), rows, 1);
            }
        }
    }

    /// A loop's variable that is not its own is overwritten by the calls that the loop makes.
    fn declare_loop_variable(&mut self, statement: usize) {
        let outline = self.outline;
        let first = outline.statements[statement].span.start + 2;
        if self.form(statement) != Form::Loop || outline.first_word(statement) != "for" {
            return;
        }
        let (word, keyword) =
            (outline.word(first), if self.language == Language::Cpp { "int" } else { "let" });
        if outline.is_identifier(first) && !outline.is_identifier(first + 1) {
            // The whole loop is replaced, since a declaration cannot be switched on by itself.
            let whole = &outline.statements[statement].span;
            let head = outline.bytes(whole).start..outline.bytes(&(first..first)).start;
            let text =
                format!("{}{keyword} {}", &outline.source[head], outline.text(&(first..whole.end)));
            self.replace(statement, whole, text, 1);
        } else if word == "var" {
            self.replace(statement, &(first..first + 1), keyword, 4);
        }
    }
}
