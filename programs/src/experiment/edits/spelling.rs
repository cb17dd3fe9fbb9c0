//! How each language writes the code that the edits add.

use crate::experiment::syntax::Language::{self, Cpp, JavaScript, Python};

impl Language {
    fn pick<T>(self, python: T, javascript: T, cpp: T) -> T {
        match self {
            Python => python,
            JavaScript => javascript,
            Cpp => cpp,
        }
    }

    /// False for an operator that only another language has.
    pub(super) fn has(self, word: &str) -> bool {
        match word {
            "//" => self == Python,
            "of" => self == JavaScript,
            _ => true,
        }
    }

    pub(super) fn and(self) -> &'static str {
        self.pick("and", "&&", "&&")
    }

    pub(super) fn or(self) -> &'static str {
        self.pick("or", "||", "||")
    }

    pub(super) fn not(self) -> &'static str {
        self.pick("not ", "!", "!")
    }

    pub(super) fn equals(self) -> &'static str {
        self.pick("==", "===", "==")
    }

    pub(super) fn flag(self, value: bool) -> &'static str {
        if value { self.pick("True", "true", "true") } else { self.pick("False", "false", "false") }
    }

    pub(super) fn infinity(self) -> &'static str {
        self.pick("float('inf')", "Infinity", "INT_MAX")
    }

    pub(super) fn abs(self) -> &'static str {
        self.pick("abs", "Math.abs", "abs")
    }

    /// The methods that add an item to the end of a list, and take it off again.
    pub(super) fn push_and_pop(self) -> [&'static str; 2] {
        self.pick(["append", "pop"], ["push", "pop"], ["push_back", "pop_back"])
    }

    /// The methods that add a member to a set, and take it out again.
    pub(super) fn add_and_remove(self) -> [&'static str; 2] {
        self.pick(["add", "remove"], ["add", "delete"], ["insert", "erase"])
    }

    pub(super) fn statement(self, content: &str) -> String {
        format!("{content}{}", self.pick("", ";", ";"))
    }

    /// An `if` on one line.
    pub(super) fn guard(self, test: &str, action: &str) -> String {
        if self == Python {
            format!("if {test}: {action}")
        } else {
            format!("if ({test}) {action};")
        }
    }

    pub(super) fn length(self, list: &str) -> String {
        self.pick(format!("len({list})"), format!("{list}.length"), format!("{list}.size()"))
    }

    pub(super) fn contains(self, set: &str, member: &str) -> String {
        self.pick(
            format!("({member} in {set})"),
            format!("{set}.has({member})"),
            format!("{set}.count({member})"),
        )
    }

    pub(super) fn drop_last_letter(self, text: &str) -> String {
        self.pick(
            format!("{text} = {text}[:-1]"),
            format!("{text} = {text}.slice(0, -1)"),
            format!("{text}.pop_back()"),
        )
    }

    /// A new list with one item more.
    pub(super) fn extended(self, list: &str, item: &str) -> String {
        if self == Python { format!("{list} + [{item}]") } else { format!("[...{list}, {item}]") }
    }

    pub(super) fn sort(self, list: &str) -> String {
        self.pick(
            format!("{list}.sort()"),
            format!("{list}.sort((a, b) => a - b)"),
            format!("std::sort({list}.begin(), {list}.end())"),
        )
    }

    /// A copy of a list, and then one of a list of lists. C++ copies unless it is told not to.
    pub(super) fn copies(self, list: &str) -> Vec<String> {
        self.pick(
            vec![format!("{list}.copy()"), format!("[row[:] for row in {list}]")],
            vec![format!("[...{list}]"), format!("structuredClone({list})")],
            Vec::new(),
        )
    }
}
