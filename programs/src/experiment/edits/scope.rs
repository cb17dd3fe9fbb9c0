//! What else a statement could have named: the variables in scope, and the values made of them.

use std::collections::HashMap;

use crate::experiment::syntax::{Form, Kind, Language, Operand, Outline, Span};

/// An edit chooses among this many variables or values at most, the nearest first.
const MAX_CHOICES: usize = 12;

pub struct Scope<'a> {
    outline: &'a Outline<'a>,
    pub operands: Vec<Operand>,
    /// How many levels of items a variable is seen to have: 0 for a number, 2 for a grid.
    depths: HashMap<&'a str, usize>,
}

impl<'a> Scope<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let mut depths = HashMap::new();
        for variable in (0..outline.len()).filter_map(|it| outline.variable_at(it)) {
            let depth = depths.entry(outline.text(&variable)).or_insert(0);
            *depth = depth_shown_at(outline, &variable).max(*depth);
        }
        Self { outline, operands: outline.operands(), depths }
    }

    pub fn depth(&self, variable: &str) -> usize {
        self.depths.get(variable).copied().unwrap_or(0)
    }

    /// Whether an operand is a single value, as far as the text shows.
    pub fn is_scalar(&self, Operand { span, variable, .. }: &Operand) -> bool {
        let outline = self.outline;
        let last = outline.partner(span.end - 1);
        let name =
            if outline.word(last) == "(" { outline.word_before(last) } else { outline.word(last) };
        if matches!(
            name,
            "len" | "length" | "size" | "abs" | "min" | "max" | "sum" | "first" | "second"
        ) {
            return true;
        }
        let Some(variable) = variable else { return outline.kind(span.start) == Kind::Number };
        let (count, end) = subscripts(outline, variable.end);
        let is_slice = count > 0 && outline.find(outline.inside(last), &[":"]).is_some();
        end == span.end && count >= self.depth(outline.text(variable)) && !is_slice
    }

    /// The variables of a depth that a statement can name.
    pub fn variables(&self, statement: usize, depth: usize) -> Vec<&'a str> {
        let visible = self.visible(statement).into_iter();
        visible.filter(|it| self.depth(it) == depth).take(MAX_CHOICES).collect()
    }

    /// The single values other than variables and literals, such as `items[i]` or `(1 << i)`,
    /// that the program computes somewhere and that a statement could compute too.
    pub fn values(&self, statement: usize) -> Vec<&'a str> {
        let (outline, visible) = (self.outline, self.visible(statement));
        let is_compound = |it: &&Operand| {
            it.span.len() > it.variable.as_ref().map_or(1, Span::len) && self.is_scalar(it)
        };
        let operands = self.operands.iter().filter(is_compound).map(|it| it.span.clone());
        let is_group = |&it: &usize| {
            outline.word(it) == "("
                && outline.statement_at[it].is_some()
                && !outline.ends_value(it.wrapping_sub(1))
                && outline.find(outline.inside(it), &["+", "-", "*", "<<"]).is_some()
        };
        let groups = (0..outline.len()).filter(is_group).map(|it| it..outline.after(it));
        let is_available = |span: &Span| {
            let mut variables = span.clone().filter_map(|it| outline.variable_at(it));
            variables.all(|it| visible.contains(&outline.text(&it)))
        };
        let mut found: Vec<Span> = operands.chain(groups).filter(is_available).collect();
        found.sort_by_key(|it| it.start.abs_diff(outline.statements[statement].span.start));
        distinct(found.iter().map(|it| outline.text(it))).into_iter().take(MAX_CHOICES).collect()
    }

    /// The program's literals of one character, with their quotes.
    pub fn letters(&self) -> Vec<&'a str> {
        let outline = self.outline;
        let texts = (0..outline.len()).filter(|&it| outline.kind(it) == Kind::Text);
        let letters = texts.map(|it| outline.word(it)).filter(|it| it.chars().count() == 3);
        distinct(letters).into_iter().take(MAX_CHOICES).collect()
    }

    /// The names in the heads of the statements around one, in the plain statements beside those,
    /// and the fields of the program's classes.
    fn visible(&self, statement: usize) -> Vec<&'a str> {
        let outline = self.outline;
        let head = |index: usize| {
            let statement = &outline.statements[index];
            let body = statement.blocks.first().map(|&it| outline.blocks[it].span.start);
            statement.span.start..body.unwrap_or(statement.span.end)
        };
        let (mut spans, mut has_left_function) = (vec![head(statement)], false);
        for block in outline.blocks_around(statement) {
            // A function may name what is declared after it.
            let is_beside = |&&it: &&usize| {
                matches!(outline.statements[it].form, Form::Action | Form::Declaration)
                    && (it < statement || has_left_function)
            };
            spans.extend(block.statements.iter().rev().filter(is_beside).map(|&it| head(it)));
            spans.extend(block.parameters.clone().or(block.owner.map(head)));
            has_left_function |= block.parameters.is_some();
        }
        let fields = (0..outline.len()).filter(|&it| matches!(outline.word(it), "self" | "this"));
        let tokens = spans.into_iter().flatten().chain(fields);
        distinct(tokens.filter_map(|it| outline.variable_at(it)).map(|it| outline.text(&it)))
    }
}

pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// How many subscripts begin at a token, and the index after them.
fn subscripts(outline: &Outline, mut at: usize) -> (usize, usize) {
    let mut count = 0;
    while outline.word(at) == "[" && !outline.starts_line(at) {
        (count, at) = (count + 1, outline.after(at));
    }
    (count, at)
}

/// The depth that one use or declaration of a variable proves.
fn depth_shown_at(outline: &Outline, variable: &Span) -> usize {
    let (count, end) = subscripts(outline, variable.end);
    let (before, after) = (outline.word_before(variable.start), outline.word(end));
    let kind =
        if before.starts_with('&') { outline.word_before(variable.start - 1) } else { before };
    let has_items = after == "." && !matches!(outline.word(end + 1), "first" | "second")
        || outline.callee_around(variable.start) == Some("len") && after == ")"
        || matches!(before, "in" | "of")
        || after == "="
            && count == 0
            && matches!(outline.word(end + 1), "[" | "new" | "set" | "list");
    let is_collection = outline.language == Language::Cpp
        && (kind.len() > 2 && kind.ends_with('>') || kind == "string");
    (count + usize::from(has_items)).max(is_collection.into())
}
