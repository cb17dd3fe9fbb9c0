//! Edits of a whole test: negating it, switching it off, and adding a clause or a missing guard.

use super::scope::distinct;
use super::{Cost, Editor, Remedy};
use crate::experiment::syntax::{COMPARISONS, CONNECTIVES, Form, Kind, Span};

impl Editor<'_> {
    pub(super) fn edit_conditions(&mut self, statement: usize) {
        let (outline, language) = (self.outline, self.language);
        let condition = outline.statements[statement].condition.clone();
        if let Some(test) = condition.as_ref().filter(|_| self.form(statement) == Form::If) {
            self.replace(statement, test, format!("{}({})", language.not(), outline.text(test)), 4);
            for value in [false, true] {
                // Any edit that weakens a wrong bound passes, even on a correct line. So this comes early.
                self.replace(statement, test, language.flag(value), 1).remedy = Remedy::SwitchOff;
            }
        }
        // A test may also be returned or stored.
        let is_test = |&it: &usize| {
            outline.statement_at[it] == Some(statement)
                && (CONNECTIVES.contains(&outline.word(it))
                    || COMPARISONS.contains(&outline.word(it)))
        };
        let inner = outline.statements[statement].span.clone().find(is_test);
        if let Some(test) = condition.or(inner.map(|it| outline.expression_around(it, &[]))) {
            self.add_clauses(statement, &test);
        }
        self.add_guards(statement);
    }

    fn add_clauses(&mut self, statement: usize, test: &Span) {
        let (language, text) = (self.language, self.outline.text(test));
        let (and, or, not) = (language.and(), language.or(), language.not());
        for (mark, cost) in self.marks(statement) {
            for (connective, sign) in [(and, not), (or, ""), (and, ""), (or, not)] {
                self.replace(statement, test, format!("{text} {connective} {sign}{mark}"), cost);
            }
        }
        for (index, length) in self.subscripts(test) {
            for (inside, outside) in
                [(">= 0".into(), "< 0".into()), (format!("< {length}"), format!(">= {length}"))]
            {
                let [inside, outside]: [String; 2] = [inside, outside];
                self.replace(statement, test, format!("{index} {inside} {and} {text}"), 6);
                self.replace(statement, test, format!("{index} {outside} {or} {text}"), 6);
            }
        }
        let named = self.scope.operands.iter().filter(|it| test.contains(&it.span.start));
        let named = named.filter_map(|it| Some(self.outline.text(it.variable.as_ref()?)));
        let variables = self.scope.variables(statement, 0);
        for variable in distinct(named).into_iter().filter(|it| variables.contains(it)) {
            for &other in variables.iter().chain(&["0"]).filter(|&&it| it != variable) {
                for (comparison, cost) in [(">", 7), ("<", 8), (language.equals(), 9)] {
                    let clause = format!("{variable} {comparison} {other}");
                    self.replace(statement, test, format!("{clause} {and} {text}"), cost);
                    self.replace(statement, test, format!("{clause} {or} {text}"), cost + 1);
                }
            }
        }
    }

    /// Adds a test that skips a pass of a loop, or ends a call, before all else.
    fn add_guards(&mut self, statement: usize) {
        let (outline, language) = (self.outline, self.language);
        let block = &outline.blocks[outline.statements[statement].parent];
        let Some(owner) = block.owner.filter(|_| block.statements[0] == statement) else { return };
        if !self.calls_function(&block.span) {
            return;
        }
        let (mut tests, variables) = (self.marks(statement), self.scope.variables(statement, 0));
        let exit = if self.form(owner) == Form::Loop {
            for (list, index) in self.items_read(&block.span) {
                let repeats = format!("{list}[{index}] {} {list}[{index} - 1]", language.equals());
                for first in variables.iter().chain(&["0"]).filter(|&&it| it != index) {
                    tests.push((format!("{index} > {first} {} {repeats}", language.and()), 7));
                }
            }
            "continue"
        } else if block.parameters.is_some() {
            let lists = self.scope.variables(statement, 1).into_iter();
            let lengths: Vec<String> = lists.map(|it| language.length(it)).collect();
            for &variable in &variables {
                tests.push((format!("{variable} < 0"), 7));
                tests.extend(variables.iter().map(|it| (format!("{variable} > {it}"), 8)));
                tests.extend(lengths.iter().map(|it| (format!("{variable} >= {it}"), 8)));
            }
            let Some(&exit) = self.returns(statement).first() else { return };
            exit
        } else {
            return;
        };
        for (test, cost) in tests {
            self.add_before(statement, &language.guard(&test, exit), cost + 1);
        }
    }

    /// Tests of the marks that the statement's function sets, such as `used[i]`, and of the mark
    /// before each.
    fn marks(&self, statement: usize) -> Vec<(String, Cost)> {
        let outline = self.outline;
        let function = outline.function_around(statement).map_or(0..0, |it| it.span.clone());
        let mut marks = Vec::new();
        for operand in self.scope.operands.iter().filter(|it| function.contains(&it.span.start)) {
            let (span, Some(variable)) = (&operand.span, &operand.variable) else { continue };
            let (text, value) = (outline.text(span), span.end + 1);
            let is_constant = outline.kind(value) != Kind::Symbol && !outline.is_identifier(value);
            if outline.word(variable.end + 1) == self.language.add_and_remove()[0] {
                let member = outline.text(&outline.inside(variable.end + 2));
                marks.push((self.language.contains(outline.text(variable), member), 5));
            } else if let Some(open) =
                text.strip_suffix(']').filter(|_| outline.word(span.end) == "=")
            {
                marks.push((text.into(), if is_constant { 5 } else { 7 }));
                marks.extend(is_constant.then(|| (format!("{open} - 1]"), 6)));
            }
        }
        distinct(marks)
    }

    /// Each `list[index]` in some tokens, as its two parts.
    pub(super) fn items_read(&self, span: &Span) -> Vec<(&str, &str)> {
        let outline = self.outline;
        let operands = self.scope.operands.iter().filter(|it| span.contains(&it.span.start));
        let lists =
            operands.filter_map(|it| it.variable.as_ref().filter(|it| outline.word(it.end) == "["));
        distinct(lists.map(|it| (outline.text(it), outline.text(&outline.inside(it.end)))))
    }

    /// Each index in a test, with the length that it must stay below.
    fn subscripts(&self, test: &Span) -> Vec<(String, String)> {
        let items = self.items_read(test).into_iter();
        items.map(|(list, index)| (index.into(), self.language.length(list))).collect()
    }
}
