//! Edits that pair a change with its inverse: a missing undo, a wrong one, or a missing change.

use super::{Cost, Editor, Remedy};
use crate::experiment::syntax::{ASSIGNMENTS, Form};

impl Editor<'_> {
    pub(super) fn undo(&mut self, change: usize) {
        let outline = self.outline;
        let siblings = &outline.blocks[outline.statements[change].parent].statements;
        let searches = |it: usize| self.calls_function(&outline.statements[it].span);
        let calls: Vec<usize> = siblings.iter().copied().filter(|&it| searches(it)).collect();
        let inverses = self.inverses(change);
        let target = |statement: usize| {
            let first = self.scope.operands.iter().find(|it| it.statement == statement)?;
            Some(outline.text(first.variable.as_ref()?))
        };
        let is_partner = |&it: &usize| {
            it != change && self.form(it) == Form::Action && target(it) == target(change)
        };
        let partners: Vec<usize> = siblings.iter().copied().filter(is_partner).collect();
        // A change that has a partner more likely has a wrong undo than none.
        let surcharge = if partners.is_empty() { 0 } else { 3 };
        for (inverse, cost) in inverses {
            let inverse = self.language.statement(&inverse);
            for &partner in partners.iter().filter(|&&it| it > change) {
                self.rewrite(partner, &[&inverse], cost + 1);
            }
            for &call in &calls {
                if call < change {
                    self.add_before(call, &inverse, cost + surcharge + 1);
                } else {
                    self.add_undo(change, call, &inverse, cost + surcharge, true);
                }
            }
            for &exit in
                siblings.iter().filter(|&&it| it > change && outline.first_word(it) == "return")
            {
                self.add_undo(change, exit, &inverse, cost + surcharge + 1, false);
            }
        }
    }

    fn add_undo(
        &mut self,
        change: usize,
        beside: usize,
        inverse: &str,
        cost: Cost,
        is_after: bool,
    ) {
        let line = self.outline.line_of(change);
        let edit = if is_after {
            self.add_after(beside, inverse, cost)
        } else {
            self.add_before(beside, inverse, cost)
        };
        (edit.remedy, edit.line, edit.statement) = (Remedy::Undo, line, change);
    }

    /// The statements that might take back what one does.
    fn inverses(&self, statement: usize) -> Vec<(String, Cost)> {
        let (outline, language) = (self.outline, self.language);
        let content = outline.content(statement);
        let text = outline.text(&content);
        if self.form(statement) != Form::Action {
            return Vec::new();
        }
        if outline.find(content.clone(), &["++", "--"]).is_some() {
            return vec![(
                if text.contains("++") {
                    text.replace("++", "--")
                } else {
                    text.replace("--", "++")
                },
                1,
            )];
        }
        if outline.find(content.clone(), &["swap"]).is_some() {
            return vec![(text.into(), 1)];
        }
        if let Some(sign) = outline
            .top_level(content.clone())
            .filter(|&it| ASSIGNMENTS.contains(&outline.word(it)))
            .last()
        {
            return self.inverses_of_assignment(statement, sign);
        }
        let opening = outline.partner(content.end - 1);
        if opening < content.start + 3 || outline.word_before(opening - 1) != "." {
            return Vec::new();
        }
        let (owner, given) =
            (outline.text(&(content.start..opening - 2)), outline.text(&outline.inside(opening)));
        let call = |method: &str, argument: &str| format!("{owner}.{method}({argument})");
        let ([push, pop], [add, remove]) = (language.push_and_pop(), language.add_and_remove());
        match outline.word_before(opening) {
            "push" => vec![(call("pop", ""), 1)],
            method if method == push || method == "emplace_back" => vec![(call(pop, ""), 1)],
            method if method == add => vec![(call(remove, given), 1)],
            method if method == remove => vec![(call(add, given), 1), (call(push, given), 4)],
            method if method == pop => {
                self.stored_values(statement).iter().map(|it| (call(push, it), 5)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn inverses_of_assignment(&self, statement: usize, sign: usize) -> Vec<(String, Cost)> {
        let (outline, language) = (self.outline, self.language);
        let content = outline.content(statement);
        let [target, value] =
            [content.start..sign, sign + 1..content.end].map(|it| outline.text(&it));
        let by = |sign: &str| (format!("{target} {sign} {value}"), 1);
        let set = |value: &str, cost: Cost| (format!("{target} = {value}"), cost);
        let is_exchange = outline.word(content.start) == "["
            || outline.find(content.start..sign, &[","]).is_some();
        match outline.word(sign) {
            "+=" => vec![by("-="), (language.drop_last_letter(target), 3)],
            "-=" => vec![by("+=")],
            "*=" => vec![by("/=")],
            "|=" | "^=" => vec![by("^=")],
            "=" if is_exchange => vec![by("=")],
            "=" if value == language.flag(true) => vec![set(language.flag(false), 1)],
            "=" if value == language.flag(false) => vec![set(language.flag(true), 1)],
            // A plain variable is not shared with the caller, or is set anew before it is read.
            "=" if target.contains(['[', '.']) => {
                let stored = self.stored_values(statement).into_iter().map(|it| set(it, 4));
                ["0", "1", "-1"].into_iter().map(|it| set(it, 3)).chain(stored).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What a cell or a list might hold: the single values in scope, and the program's characters.
    fn stored_values(&self, statement: usize) -> Vec<&str> {
        let scope = self.scope;
        [scope.variables(statement, 0), scope.values(statement), scope.letters()].concat()
    }
}
