//! Takes off what prose and code put around data: labels, declarations, bullets and a final stop.

use super::Note;
use super::parts::{is_code, unlabelled};
use super::token::{Kind, OPENERS, Token, as_typed, count, has, inside, trim};

/// Functions whose arguments, or only argument, are the list that they make.
const CONSTRUCTORS: &str = "arrays.aslist list.of set.of arraylist listof arrayof vec list tuple array np.array numpy.array";

/// The tokens of the data itself. `is_label` says whether some words before a colon are a label,
/// given what follows the colon.
pub fn data(
    tokens: &[Token],
    is_label: impl Fn(&[Token], &[Token]) -> bool,
    notes: &mut Vec<Note>,
) -> Vec<Token> {
    let body = without_backticks(without_stop(trim(tokens, "\n"), notes));
    let body = without_backticks(unlabelled(body, &is_label, notes));
    let mut body = unlabelled(body, &is_label, notes);
    // A table keeps its empty first and last cells.
    if !has(body, "\n") || trim(body, "\n\t;").last().is_some_and(|last| last.is("]})")) {
        body = trim(body, "\n\t;");
    }
    let body = without_constructor(body, notes);
    let unbulleted = without_bullets(body).inspect(|_| notes.push(Note::Bullets));
    unbulleted.unwrap_or_else(|| body.to_vec())
}

fn without_backticks(tokens: &[Token]) -> &[Token] {
    match tokens {
        [first, inner @ .., last] if first.is("`") && last.is("`") && !has(inner, "`") => inner,
        _ => tokens,
    }
}

/// A stop stays if it ends an abbreviation such as `D.C.`, or if other items end in one too.
fn without_stop<'a>(tokens: &'a [Token], notes: &mut Vec<Note>) -> &'a [Token] {
    let [.., last, stop] = tokens else { return tokens };
    let rest = &tokens[..tokens.len() - 1];
    let is_abbreviation = last.kind == Kind::Word
        && (last.text.contains('.') || rest.windows(2).any(|it| it[0].is(".") && it[1].is(",")));
    let is_item = stop.is_spaced() && !last.is("]})") || last.is(".,;\n\t");
    if !stop.is(".") || stop.text != "。" && (is_abbreviation || is_item) || last.is(".,") {
        return tokens;
    }
    notes.push(Note::FinalStop);
    rest
}

/// Leaves the brackets of `Arrays.asList(…)`, `vec![…]` or `new int[]{…}`.
pub fn without_constructor<'a>(mut tokens: &'a [Token], notes: &mut Vec<Note>) -> &'a [Token] {
    // `int[]` and `int[3]` are part of a type when more follows them.
    let opens_value = |tokens: &[Token], index: usize| {
        tokens[index].is("{(") || tokens[index].is(OPENERS) && tokens[index - 1].is("!")
    };
    while let Some(start) = (1..tokens.len()).find(|&index| opens_value(tokens, index))
        && let (head, value) = (trim(&tokens[..start], "!"), &tokens[start..])
        && let Some(arguments) = inside(value).filter(|_| is_code(head))
    {
        let is_initialiser = value[0].is("{") && count(head, "<[") > 0;
        let name = head.iter().find(|token| !token.is_word("new"));
        let is_sized = head[0].is_word("new") && matches!(arguments, [size] if size.is_number());
        if !is_initialiser && (is_sized || !name.is_some_and(|name| name.is_word(CONSTRUCTORS))) {
            break;
        }
        let is_one_value = matches!(arguments, [only] if only.kind == Kind::Quoted)
            && head[0].is_word("list tuple")
            || head[0].is_word("new") && !is_initialiser;
        let note = Note::Label { item: as_typed(head) };
        if !notes.contains(&note) {
            notes.push(note);
        }
        tokens = if is_one_value { arguments } else { value };
    }
    tokens
}

/// The lines without their bullets, if there are several and each has one.
fn without_bullets(tokens: &[Token]) -> Option<Vec<Token>> {
    let lines = tokens.split_inclusive(|token| token.is("\n"));
    let lines: Vec<_> = lines.filter(|line| !trim(line, "\n\t").is_empty()).collect();
    let mut body = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_ordinal = |token: &Token| token.text == (index + 1).to_string();
        let is_circled = |token: &Token| token.text.chars().all(|c| matches!(c, '①'..='⑳'));
        // `-1`, `1.txt` and `1、2` are data.
        let is_apart = |next: &Token| next.is_spaced() || next.is("\t");
        let is_text =
            |next: &Token| next.text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
        let length = match line {
            [mark, ..] if mark.is("•·") || mark.kind == Kind::Word && is_circled(mark) => 1,
            [mark, next, ..] if mark.is("-*+") && is_apart(next) => 1,
            [n, mark, ..] if is_ordinal(n) && mark.is(")") => 2,
            [n, mark, next, ..]
                if is_ordinal(n) && mark.is(".") && (is_apart(next) || is_text(next)) =>
            {
                2
            }
            [n, mark, next, ..]
                if is_ordinal(n) && mark.text == "、" && (!next.is_number() || has(line, "-")) =>
            {
                2
            }
            [open, n, close, ..] if open.is("(") && is_ordinal(n) && close.is(")") => 3,
            _ => return None,
        };
        let content = trim(&line[length..], "\t");
        content.iter().find(|token| token.is_name())?;
        body.extend_from_slice(content);
    }
    (lines.len() > 1).then_some(body)
}
