//! Edits of an operator, a keyword, a character or a bracket.

use super::{Cost, Editor};
use crate::experiment::syntax::{COMPARISONS, CONNECTIVES, Kind, Language};

/// Words that are written for one another, and the cost of exchanging two of a group.
const CONFUSIONS: [(&str, Cost); 26] = [
    ("< <=", 1),
    ("> >=", 1),
    ("< <= > >= == !=", 3),
    ("=== !==", 3),
    ("+ -", 2),
    ("+ * / %", 5),
    ("/ // %", 3),
    ("<< >>", 3),
    ("& | ^", 3),
    ("&& ||", 2),
    ("and or", 2),
    ("++ --", 2),
    ("+= -= =", 3),
    ("= ==", 4),
    ("|= &= ^=", 3),
    ("true false", 2),
    ("True False", 2),
    ("break continue", 1),
    ("min max", 2),
    ("any all", 2),
    ("some every", 2),
    ("pop shift", 2),
    ("push unshift", 3),
    ("append extend", 2),
    ("slice splice substr substring", 2),
    ("in of", 2),
];

impl Editor<'_> {
    pub(super) fn edit_operator(&mut self, token: usize) {
        let outline = self.outline;
        let Some(statement) = outline.statement_at[token] else { return };
        let (word, own) = (outline.word(token), token..token + 1);
        // JavaScript's strict comparisons are confused with all that the plain ones are.
        let plain = if matches!(word, "===" | "!==") { &word[..2] } else { word };
        for (group, cost) in CONFUSIONS {
            if group.split(' ').any(|it| it == word || it == plain) {
                let language = self.language;
                for other in group.split(' ').filter(|&it| it != plain && language.has(it)) {
                    self.replace(statement, &own, other, cost);
                }
            }
        }
        if matches!(word, "&" | "|" | "^") {
            // Except in Python, `a & b == 0` compares first.
            let bits = outline.expression_around(token, &[&COMPARISONS[..], &CONNECTIVES].concat());
            self.replace(statement, &bits, format!("({})", outline.text(&bits)), 3);
        }
        let is_binary =
            outline.ends_value(token.wrapping_sub(1)) && outline.word_before(token) != "return";
        match word {
            "+" | "-" | "*" | "/" | "//" | "%" | "|" | "&" if is_binary => {
                self.drop_term(statement, token)
            }
            "-" | "!" | "not" | "~" | "..." => {
                self.replace(statement, &(token..token + 2), outline.word(token + 1), 3);
            }
            "in" if self.language == Language::Python => {
                self.replace(statement, &own, "not in", 3);
            }
            "is" => {
                self.replace(statement, &own, "==", 3);
            }
            "++" | "--" => self.edit_increment(statement, token),
            "(" | "[" => self.edit_bracket(statement, token),
            _ if CONNECTIVES.contains(&word) => {
                self.drop_clause(statement, token);
                self.mirror_clause(statement, token);
            }
            _ if outline.kind(token) == Kind::Text => self.edit_letter(statement, token),
            _ => {}
        }
    }

    /// Exchanges a character, such as `'('`, for another that the program has.
    fn edit_letter(&mut self, statement: usize, token: usize) {
        let letters = self.scope.letters();
        if letters.contains(&self.outline.word(token)) {
            for letter in letters {
                self.replace(statement, &(token..token + 1), letter, 4);
            }
        }
    }

    fn drop_term(&mut self, statement: usize, sign: usize) {
        let outline = self.outline;
        let (left, right) = (sign - 1, sign + 1..outline.operand_end(sign + 1));
        let cost = if outline.text(&right) == "1" { 1 } else { 3 };
        self.replace(statement, &(left..right.end), outline.word(left), cost).line =
            outline.line(sign);
        if let Some(operand) = self.scope.operands.iter().find(|it| it.span.end == sign) {
            let both = operand.span.start..right.end;
            self.replace(statement, &both, outline.text(&right), 5);
            if outline.word(sign) == "-" {
                let (first, second) = (outline.text(&operand.span), outline.text(&right));
                self.replace(statement, &both, format!("{second} - {first}"), 4);
                self.replace(
                    statement,
                    &both,
                    format!("{}({first} - {second})", self.language.abs()),
                    3,
                );
            }
        }
    }

    /// `f(i++)` is often meant as `f(i + 1)`.
    fn edit_increment(&mut self, statement: usize, sign: usize) {
        let outline = self.outline;
        let is_beside = |span: &std::ops::Range<usize>| span.end == sign || span.start == sign + 1;
        let Some(operand) = self.scope.operands.iter().find(|it| is_beside(&it.span)) else {
            return;
        };
        let both = operand.span.start.min(sign)..operand.span.end.max(sign + 1);
        let (name, sign) = (outline.text(&operand.span), outline.word(sign));
        let is_used =
            outline.enclosing(both.start).is_some_and(|it| outline.statement_at[it].is_some());
        if is_used {
            self.replace(statement, &both, format!("{name} {} 1", &sign[1..]), 1);
            self.replace(statement, &both, format!("{name}{sign}"), 2);
            self.replace(statement, &both, format!("{sign}{name}"), 2);
        }
    }

    /// Exchanges or drops arguments, exchanges subscripts, and removes a call around a value.
    fn edit_bracket(&mut self, statement: usize, opening: usize) {
        let outline = self.outline;
        let (inside, end) = (outline.inside(opening), outline.after(opening));
        let items = outline.split(inside.clone(), &[","]);
        let mut pairs: Vec<_> = items.windows(2).map(|it| (it[0].clone(), it[1].clone())).collect();
        if outline.word(opening) == "[" && outline.word(end) == "[" {
            pairs.push((inside.clone(), outline.inside(end)));
        }
        for (first, second) in pairs.into_iter().filter(|it| !it.1.is_empty()) {
            let between = &outline.source[outline.bytes(&first).end..outline.bytes(&second).start];
            let exchanged = [outline.text(&second), between, outline.text(&first)].concat();
            self.replace(statement, &(first.start..second.end), exchanged, 5);
        }
        let is_applied = opening > 0 && outline.is_identifier(opening - 1);
        if is_applied && items.len() == 1 && outline.word_before(opening - 1) != "." {
            self.replace(statement, &(opening - 1..end), outline.text(&inside), 4);
        }
    }

    /// Adds a clause like one beside a connective, but with its signs turned. A check of diagonals
    /// or a walk in four directions often lacks one.
    fn mirror_clause(&mut self, statement: usize, connective: usize) {
        let outline = self.outline;
        let both = outline.expression_around(connective, &CONNECTIVES);
        for clause in [both.start..connective, connective + 1..both.end] {
            let signs: Vec<usize> =
                clause.clone().filter(|&it| matches!(outline.word(it), "+" | "-")).collect();
            for turned in signs.chunks(1).chain([&signs[..]]).filter(|it| !it.is_empty()) {
                let (mut mirrored, start) =
                    (outline.text(&clause).to_string(), outline.bytes(&clause).start);
                for &sign in turned {
                    let at = outline.bytes(&(sign..sign + 1)).start - start;
                    mirrored
                        .replace_range(at..=at, if outline.word(sign) == "+" { "-" } else { "+" });
                }
                let text =
                    format!("{} {} {mirrored}", outline.text(&clause), outline.word(connective));
                self.replace(statement, &clause, text, 5);
            }
        }
    }

    fn drop_clause(&mut self, statement: usize, connective: usize) {
        let outline = self.outline;
        let both = outline.expression_around(connective, &CONNECTIVES);
        for kept in [both.start..connective, connective + 1..both.end] {
            let dropped = if kept.start == both.start { connective + 1 } else { both.start };
            self.replace(statement, &both, outline.text(&kept), 5).line = outline.line(dropped);
        }
    }
}
