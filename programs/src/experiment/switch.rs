//! Puts many edits of a C++ program behind a switch, so that one compile serves them all. The
//! technique is known as mutant schemata.
//!
//! Each edit becomes a variant of the smallest region around it: a value, a test or a statement.
//! The program reads `_bv_edit` to pick one. A variant is alone on a line that begins with
//! `VARIANT`, and the program is complete without that line, so a variant that does not compile
//! can simply be left out.

use std::cmp::Reverse;
use std::ops::Range;

use super::edits::Edit;
use super::syntax::{Form, Outline, Tokens};

// `programs/www/cpp/switched.ts` gives these their meaning.
const VARIANT: &str = "\n/*variant*/";
const CALL: &str = "_bv::Depth _bv_depth;";
const PASS: &str = "_bv::tick();";

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One statement, or a block with its braces.
    Statement,
    Test,
    Value,
    /// An expression whose value is not used.
    Effect,
}

/// A part of the source that another text could stand in for at run time.
struct Region {
    shape: Shape,
    bytes: Range<usize>,
    /// What counts a run's work in the body of a loop or of a function.
    meter: &'static str,
}

pub struct Switch {
    /// In the order of the source, so a region comes before those inside it.
    regions: Vec<Region>,
}

impl Switch {
    pub fn new(outline: &Outline) -> Self {
        let mut regions = Vec::new();
        let mut add =
            |shape, span, meter| regions.push(Region { shape, bytes: outline.bytes(span), meter });
        for block in &outline.blocks {
            let Some(owner) = block.owner else { continue };
            let is_code = outline.function_around(owner).is_some()
                && outline.statements[owner].form != Form::Definition;
            if (block.parameters.is_some() || is_code) && outline.first_word(owner) != "switch" {
                let in_loop = if outline.statements[owner].form == Form::Loop { PASS } else { "" };
                add(
                    Shape::Statement,
                    &block.span,
                    if block.parameters.is_some() { CALL } else { in_loop },
                );
            }
        }
        for (index, statement) in outline.statements.iter().enumerate() {
            if outline.function_around(index).is_some()
                && matches!(statement.form, Form::Action | Form::If | Form::Loop)
            {
                add(Shape::Statement, &statement.span, "");
            }
            statement.condition.iter().for_each(|it| add(Shape::Test, it, ""));
            statement.values.iter().for_each(|it| add(Shape::Value, it, ""));
            statement.effects.iter().for_each(|it| add(Shape::Effect, it, ""));
        }
        regions.sort_by_key(|it| (it.bytes.start, Reverse(it.bytes.end)));
        Self { regions }
    }

    fn region_of(&self, edit: &Edit) -> Option<usize> {
        self.regions
            .iter()
            .rposition(|it| it.bytes.start <= edit.bytes.start && edit.bytes.end <= it.bytes.end)
    }

    /// Whether an edit can share a compile. One of a function's head or of a constant cannot.
    pub fn can_hold(&self, edit: &Edit) -> bool {
        self.region_of(edit).is_some()
    }

    /// The source with some edits, each switched on by its number.
    pub fn program(&self, source: &str, edits: &[(usize, &Edit)]) -> String {
        let mut variants = vec![String::new(); self.regions.len()];
        for &(number, edit) in edits {
            let Some(index) = self.region_of(edit) else { continue };
            let Region { shape, bytes, .. } = &self.regions[index];
            let Some(text) = on_one_line(&edit.apply(source, bytes.clone())) else { continue };
            let is_on = format!("_bv_edit=={number}");
            variants[index] += VARIANT;
            variants[index] += &match shape {
                Shape::Statement => format!("if({is_on}){{_bv_done=true;{text}}}"),
                Shape::Test => format!("{is_on}?(bool)({text}):"),
                // A chain of `?:` reports only one clash of types in a compile. Pairing each variant
                // with the original gives each clash an error of its own.
                Shape::Value => {
                    let Some(original) = on_one_line(&source[bytes.clone()]) else { continue };
                    format!("{is_on}?(true?({text}):({original})):")
                }
                Shape::Effect => format!("{is_on}?(void)({text}):"),
            };
        }
        // Each insertion is an offset, a rank among those at that offset, and a text.
        let mut insertions = Vec::new();
        for ((region, variants), order) in self.regions.iter().zip(variants).zip(1..) {
            let tick = region.meter;
            let (before, after) = match region.shape {
                _ if variants.is_empty() && tick.is_empty() => continue,
                Shape::Statement if variants.is_empty() => (format!("{{{tick}"), "}"),
                Shape::Statement => {
                    (format!("{{{tick}bool _bv_done=false;{variants}\nif(!_bv_done){{"), "}}")
                }
                Shape::Test => (format!("({variants}\n(bool)("), "))"),
                Shape::Value => (format!("({variants}\n("), "))"),
                Shape::Effect => (format!("({variants}\n(void)("), "))"),
            };
            insertions.extend([
                (region.bytes.start, order, before),
                (region.bytes.end, -order, after.into()),
            ]);
        }
        insertions.sort();
        let (mut program, mut copied) = (String::new(), 0);
        for (offset, _, text) in insertions {
            program += &source[copied..offset];
            program += &text;
            copied = offset;
        }
        program + &source[copied..]
    }
}

/// Code without its comments and line breaks. Its loops count their work, as the original's do.
fn on_one_line(code: &str) -> Option<String> {
    let tokens = Tokens::new(super::Language::Cpp, code)?;
    let mut words: Vec<String> =
        (0..tokens.len()).map(|it| tokens.word(it).replace('\n', " ")).collect();
    for keyword in 0..tokens.len() {
        let head = tokens.inside(keyword + 1);
        let test = match tokens.word(keyword) {
            "while" => Some(head.start),
            "for" => tokens.find(head, &[";"]).map(|it| it + 1),
            _ => None,
        };
        if let Some(word) = test.and_then(|it| words.get_mut(it)) {
            *word = format!("_bv::tick(),{}{word}", if word == ";" { "true" } else { "" });
        }
    }
    Some(words.join(" "))
}
