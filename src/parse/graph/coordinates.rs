//! Cities as coordinates: `A(0, 0), B(3, 4)`, `[[0, 0], [3, 4]]`, or a line for each. Every two
//! cities get an edge, whose weight is their distance rounded to a whole number.

use super::MAX_VERTICES;
use super::draft::Draft;
use crate::parse::Note;
use crate::parse::text::number;
use crate::parse::token::{OPENERS, Token, as_typed, has, spell, trim};

/// The marks that may stand round a city's name and numbers.
const PUNCTUATION: &str = ",;:=|\t\n[]{}()";

struct City<'a> {
    name: &'a [Token],
    place: [f64; 2],
}

/// Fills in the draft and returns true, if the tokens can only be coordinates.
pub fn read(tokens: &[Token], draft: &mut Draft) -> bool {
    let ends = if has(tokens, OPENERS) {
        "\n]})"
    } else if has(tokens, "\n;") {
        "\n;"
    } else {
        ","
    };
    let rows = tokens.split(|token| token.is(ends)).map(|row| trim(row, PUNCTUATION));
    let rows: Vec<&[Token]> = rows.filter(|row| !row.is_empty()).collect();
    let (note, rows) = match &rows[..] {
        [first @ [.., y], rest @ ..] if y.is_word("y") => {
            (Some(Note::Heading { item: as_typed(first) }), rest)
        }
        [[count], rest @ ..] if count.text == rest.len().to_string() => {
            (Some(Note::Counts { item: count.text.clone() }), rest)
        }
        all => (None, all),
    };
    let Some(cities) = rows.iter().map(|row| city(row)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let has_heading = matches!(note, Some(Note::Heading { .. }));
    if !(3..=MAX_VERTICES + 1).contains(&cities.len())
        || !has_own_names(&cities)
        || !has_heading && may_be_edges(&cities)
    {
        return false;
    }
    // Each city is mentioned once, so its position in the draft is its position here.
    for (index, City { name, place: [x, y] }) in cities.iter().enumerate() {
        let vertex = if name.is_empty() { draft.numbered(index) } else { draft.name(name) };
        for (other, [other_x, other_y]) in draft.places.clone().into_iter().enumerate() {
            let distance = ((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt().round() as u64;
            draft.join(other, vertex, Some(&[Token::number(&distance.to_string())]));
        }
        draft.places.push([*x, *y]);
    }
    draft.notes.extend(note.into_iter().chain([Note::Coordinates]));
    true
}

/// A row that ends in two numbers, with a name or nothing before them.
fn city(row: &[Token]) -> Option<City<'_>> {
    let (rest, y) = last_number(row)?;
    let (name, x) = last_number(rest)?;
    let is_name = match name {
        [_] => true,
        words => words.iter().all(|word| word.is_name() && !word.is_number() || word.is(".")),
    };
    is_name.then_some(City { name, place: [x, y] })
}

/// Takes a number, with its sign, off the end.
fn last_number(tokens: &[Token]) -> Option<(&[Token], f64)> {
    let length = match tokens {
        // In `1-2`, the dash joins two vertices.
        [.., before, dash, _] if dash.is("-") && before.is_name() && !dash.is_spaced() => {
            return None;
        }
        [.., dash, digits] if dash.is("-") && !digits.is_spaced() => 2,
        [.., digits] if digits.is_number() => 1,
        _ => return None,
    };
    let (rest, digits) = tokens.split_at(tokens.len() - length);
    Some((trim(rest, PUNCTUATION), number(&spell(digits))?.to_f64()?))
}

/// Whether each city has a name of its own, or none has any.
fn has_own_names(cities: &[City]) -> bool {
    let names: Vec<String> = cities.iter().map(|city| spell(city.name)).collect();
    let is_own =
        |(index, name): (usize, &String)| !name.is_empty() && !names[..index].contains(name);
    names.iter().all(String::is_empty) || names.iter().enumerate().all(is_own)
}

/// Three numbers in a row may be an edge and its weight, or a row of a matrix of three cities. They
/// are not if the rows are numbered, and some `x` is beyond all those numbers.
/// Two numbers may be an edge too, if they could be those of a round trip through numbered vertices.
fn may_be_edges(cities: &[City]) -> bool {
    if cities[0].name.is_empty() {
        let numbers: Vec<f64> = cities.iter().flat_map(|city| city.place).collect();
        let is_on_two_edges =
            |number: &f64| numbers.iter().filter(|&other| other == number).count() > 1;
        let is_edge =
            |City { place: [x, y], .. }: &City| x != y && x.max(*y) <= cities.len() as f64;
        return cities.iter().all(is_edge) && numbers.iter().all(is_on_two_edges);
    }
    let ids = cities.iter().map(|city| spell(city.name).parse::<usize>().ok());
    let Some(ids) = ids.collect::<Option<Vec<_>>>() else { return false };
    let are_numbered = ids[0] <= 1 && ids.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let is_far = |city: &City| city.place[0].abs() > (cities.len() + 1) as f64;
    !(cities.len() > 3 && are_numbered && cities.iter().any(is_far))
}
