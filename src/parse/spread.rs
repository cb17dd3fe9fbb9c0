//! Spreads a text that holds several inputs over the fields that it names.

use super::columns::columns;
use super::graph::{EDGE_NAMES, are_coordinates};
use super::parts::{Part, parts};
use super::text::unfenced;
use super::token::{as_typed, inside, tokenize};
use super::units::is_amount;
use super::{Fault, Field, Form, MAX_TEXT, Note, Parsed};

/// The text for each field, by the field's name.
pub type Shares = Vec<(&'static str, String)>;

/// Reads the text of the field `own`, which is one of a problem's `fields`. There are no shares if
/// the text is just that field's value.
pub fn spread(text: &str, own: &Field, fields: &[Field]) -> Result<Parsed<Shares>, Fault> {
    let nothing = Parsed { value: Vec::new(), notes: Vec::new() };
    if text.len() > MAX_TEXT || !own.is_typed() {
        return Ok(nothing);
    }
    let mut notes = Vec::new();
    let tokens = tokenize(unfenced(text, &mut notes));
    if own.form == Form::Distances && are_coordinates(&tokens) {
        return Ok(nothing);
    }
    let fields: Vec<&Field> = fields.iter().filter(|field| field.is_typed()).collect();
    let names: Vec<String> = fields.iter().map(|field| field.names()).collect();
    let parts = parts(&tokens, &names.join(" "), &mut notes);
    let lists: Vec<&Field> = fields.iter().copied().filter(|it| it.form == Form::List).collect();

    let mut shares = Shares::new();
    let mut others = Vec::new();
    for part in &parts {
        match owner(part, &fields).filter(|_| parts.len() > 1) {
            Some(field) => give(part, field, &mut shares, &mut notes)?,
            None => others.push(part),
        }
    }
    let has_own_label = shares.iter().any(|(name, _)| *name == own.name) && !own.is_graph()
        || own.is_graph() && parts.len() > 1 && parts.iter().any(|part| part.is_called(EDGE_NAMES));
    // A number that was put in the box of a list is no list, and the other way round.
    let fits = |part: &&Part| part.label.is_empty() || parts.len() == 1 || suits(part, own);
    let main = others.iter().position(fits).filter(|_| !has_own_label).map(|it| others.remove(it));
    if let Some(part) = main {
        let table = if !lists.is_empty() { columns(part.value, own, &lists)? } else { None };
        match table {
            Some(table) => {
                notes.extend(part.note().into_iter().chain(table.notes));
                for (name, text) in table.value {
                    if shares.iter().any(|share| share.0 == name) {
                        return Err(part.surplus());
                    }
                    shares.push((name, text));
                }
            }
            None if parts.len() > 1 => give(part, own, &mut shares, &mut notes)?,
            None if notes.iter().any(|note| matches!(note, Note::Ignored { .. })) => {
                shares.push((own.name, part.typed()));
            }
            None => return Ok(nothing),
        }
    }
    for part in others {
        // In `A = [2, 3], sum = 5`, the list can only be for the field that has nothing yet.
        let is_free = |field: &&&Field| shares.iter().all(|share| share.0 != field.name);
        if let Some(field) = fields.first().filter(is_free)
            && field.name != own.name
            && inside(part.value).is_some()
            && suits(part, field)
        {
            give(part, field, &mut shares, &mut notes)?;
            continue;
        }
        // Unless the field's own value has a clear end, what follows may belong to it.
        let is_clear = has_own_label
            || main.is_some_and(|main| inside(main.value).is_some() && !suits(part, own));
        if !is_clear {
            return Err(part.surplus());
        }
        notes.push(Note::Ignored { item: part.typed() });
    }
    Ok(Parsed { value: shares, notes })
}

/// The field that a part names. In `W = 50, w = [10, 20]` the shape of the value decides.
fn owner<'a>(part: &Part, fields: &[&'a Field]) -> Option<&'a Field> {
    let named = || fields.iter().copied().filter(|field| part.is_called(&field.names()));
    named().find(|field| suits(part, field)).or(named().next())
}

/// Whether a part and a field are both one number, or neither is.
fn suits(part: &Part, field: &Field) -> bool {
    is_amount(part.value) == matches!(field.form, Form::Whole { .. } | Form::Amount)
}

fn give(
    part: &Part,
    field: &Field,
    shares: &mut Shares,
    notes: &mut Vec<Note>,
) -> Result<(), Fault> {
    match shares.iter_mut().find(|(name, _)| *name == field.name) {
        // A graph reads its own labels, since its vertices and its edges may be two parts.
        Some((_, text)) if field.is_graph() && part.label.is_empty() => {
            *text = format!("{}\n{text}", part.typed());
        }
        Some((_, text)) if field.is_graph() => *text += &format!("\n{}", part.typed()),
        Some(_) => return Err(part.surplus()),
        None if field.is_graph() => shares.push((field.name, part.typed())),
        None => {
            let is_own_name = matches!(part.label, [name, _] if name.text == field.name);
            if !part.label.is_empty() && !is_own_name {
                notes.push(Note::Named { item: as_typed(part.label), setting: field.name });
            }
            shares.push((field.name, as_typed(part.value)));
        }
    }
    Ok(())
}
