//! Edits of an operand: off by one, another variable, or a term more.

use super::{Cost, Editor};
use crate::experiment::syntax::{Kind, Language, Operand};

impl Editor<'_> {
    pub(super) fn edit_value(&mut self, operand: &Operand) {
        let (outline, scope) = (self.outline, self.scope);
        if let Some(variable) = &operand.variable {
            let depth = scope.depth(outline.text(variable));
            for other in scope.variables(operand.statement, depth) {
                self.replace(operand.statement, variable, other, if depth == 0 { 4 } else { 5 });
            }
        }
        self.edit_index(operand);
        if outline.is_target(operand) || !scope.is_scalar(operand) {
            return;
        }
        let (text, variables) =
            (outline.text(&operand.span), scope.variables(operand.statement, 0));
        let is_literal = outline.kind(operand.span.start) == Kind::Number;
        if is_literal {
            self.edit_number(operand);
        } else {
            self.put_sum(operand, text, "+", "1", 2);
            self.put_sum(operand, text, "-", "1", 2);
            self.put_sum(operand, text, "*", "2", 6);
            for constant in ["0", "1"] {
                self.put(operand, constant, 6);
            }
        }
        let values = scope.values(operand.statement);
        for &value in &values {
            self.put(operand, value, 6);
        }
        // An index may stand for its item.
        for list in
            scope.variables(operand.statement, 1).into_iter().filter(|_| variables.contains(&text))
        {
            self.put(operand, &format!("{list}[{text}]"), 7);
        }
        // The 1 of `i + 1` is rarely meant as another sum.
        let is_step = is_literal && matches!(outline.word_before(operand.span.start), "+" | "-");
        for &variable in &variables {
            self.put(operand, variable, if is_step { 7 } else { 4 });
        }
        for &variable in variables.iter().filter(|_| !is_step) {
            self.put_sum(operand, variable, "+", "1", 7);
            self.put_sum(operand, variable, "-", "1", 9);
        }
        for &term in values.iter().chain(&variables).filter(|&&it| !is_literal && it != text) {
            self.put_sum(operand, text, "+", term, 8);
            self.put_sum(operand, text, "-", term, 8);
        }
    }

    /// Indexes a list as the program does elsewhere, or takes a slice of it for one item.
    fn edit_index(&mut self, operand: &Operand) {
        let (outline, statement) = (self.outline, operand.statement);
        let Some(list) = operand.variable.as_ref().filter(|it| outline.word(it.end) == "[") else {
            return;
        };
        let index = outline.inside(list.end);
        let everywhere = self.items_read(&(0..outline.len()));
        let others = everywhere
            .into_iter()
            .filter(|it| it.0 == outline.text(list))
            .map(|it| it.1.to_string());
        for other in Vec::from_iter(others) {
            self.replace(statement, &index, other, 4);
        }
        if self.language == Language::Python && index.len() == 1 && !outline.is_target(operand) {
            for end in self.scope.variables(statement, 0) {
                self.replace(statement, &index, format!("{}:{end} + 1", outline.text(&index)), 8);
            }
        }
    }

    fn edit_number(&mut self, operand: &Operand) {
        let Ok(number) = self.outline.text(&operand.span).parse::<i32>().map(i64::from) else {
            return;
        };
        for (other, cost) in [(number + 1, 2), (number - 1, 2), (0, 3), (-number, 3)] {
            if other >= 0 || self.outline.word_before(operand.span.start) != "-" {
                self.put(operand, &other.to_string(), cost);
            }
        }
        // A best so far may start on the wrong side.
        if self.outline.word_before(operand.span.start) == "=" {
            let infinity = self.language.infinity();
            self.put(operand, infinity, 4);
            self.put(operand, &format!("-{infinity}"), 5);
        }
    }

    fn put(&mut self, operand: &Operand, text: &str, cost: Cost) {
        self.replace(operand.statement, &operand.span, text, cost);
    }

    fn put_sum(&mut self, operand: &Operand, left: &str, sign: &str, right: &str, cost: Cost) {
        let (before, after) =
            (self.outline.word_before(operand.span.start), self.outline.word(operand.span.end));
        let binds_tighter = |word: &str| matches!(word, "*" | "/" | "//" | "%" | "**");
        let sum = format!("{left} {sign} {right}");
        let is_bound =
            binds_tighter(before) || binds_tighter(after) || matches!(before, "-" | "!" | "~");
        self.put(operand, &if is_bound { format!("({sum})") } else { sum }, cost);
    }
}
