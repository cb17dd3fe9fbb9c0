//! Lists that were given as the columns of a table, such as a knapsack's weights and values.

use super::parts::{TOTALS, is_called};
use super::table::{Row, Table};
use super::token::{Token, has, has_gap, spell};
use super::units::is_amount;
use super::{Fault, Field, Note, Parsed, Shares};

/// The text for each of a problem's `lists`, if the tokens are a table with a column for each.
/// A table of one column is for the field `own`.
pub fn columns(
    tokens: &[Token],
    own: &Field,
    lists: &[&Field],
) -> Result<Option<Parsed<Shares>>, Fault> {
    let mut notes = Vec::new();
    let mut table = Table::new(tokens).compact();
    table.take_titles(|row, below| is_title(row, below, lists), &mut notes);
    let mut table = table.compact();
    if lists.len() > 1
        && lists
            .iter()
            .all(|list| table.column(0).iter().any(|cell| is_called(cell, &list.names())))
    {
        table = table.transposed();
    }
    if let Some(total) = table.rows.pop_if(|row| {
        row.cells.len() > 1
            && is_called(row.cell(0), TOTALS)
            && row.cells[1..].iter().any(|cell| is_amount(cell))
    }) {
        notes.push(Note::Ignored { item: total.text() });
    }
    let width = table.width();
    let is_regular = |row: &Row| row.cells.len() == width && !has(row.typed, "[]{}");
    if table.rows.len() < 2 || !table.rows[1..].iter().all(is_regular) {
        return Ok(None);
    }
    let lists = if width == 1 { &[own] } else { lists };
    let heading = has_heading(&table, lists).then(|| table.take_heading(&mut notes));
    let is_plain_list = width == 1 && heading.is_none() && !has(tokens, "|");
    if is_plain_list || !is_regular(&table.rows[0]) {
        return Ok(None);
    }
    let Some(picked) = pick(&table, heading.as_ref(), lists, &mut notes)? else { return Ok(None) };
    table.keep_columns(&picked, &mut notes);
    let value =
        lists.iter().enumerate().map(|(column, list)| (list.name, table.listed(column))).collect();
    Ok(Some(Parsed { value, notes }))
}

/// A line of words is a title if it is not parted as the rows are, or if a heading follows it.
fn is_title(row: &Row, below: &[Row], lists: &[&Field]) -> bool {
    let shape = |row: &Row| (row.is_spaced, row.filled().len());
    let last = &below[below.len() - 1];
    let stands_out = last.filled().len() > 1 && shape(row) != shape(last);
    let is_heading =
        |next: &Row| is_named(next, lists) && !is_named(last, lists) && shape(next) == shape(last);
    // One word over a heading may be an item, as in a list of `id`, `name`, `age` and `city`.
    let is_over_heading = has_gap(row.typed) && below.iter().rev().skip(2).any(is_heading);
    below.len() > 1 && !is_amount(row.filled()[0]) && (stands_out || is_over_heading)
}

fn is_named(row: &Row, lists: &[&Field]) -> bool {
    lists.iter().any(|list| row.cells.iter().any(|cell| is_called(cell, &list.names())))
}

/// The first row is a heading if it names a list, or if it has words over a column of numbers.
fn has_heading(table: &Table, lists: &[&Field]) -> bool {
    let [first, rest @ ..] = &table.rows[..] else { return false };
    let is_over_numbers = |column: usize| rest.iter().all(|row| is_amount(row.cell(column)));
    let names_list =
        rest.len() > 1 && is_named(first, lists) && !rest.iter().any(|row| is_named(row, lists));
    !first.cells.iter().any(|cell| is_amount(cell))
        && (names_list
            || table.width() > 1
                && (rest.len() > 1 || lists.len() > 1)
                && (0..table.width()).any(is_over_numbers))
}

/// The column for each list: the one under its name, or else the next that has numbers.
fn pick(
    table: &Table,
    heading: Option<&Row>,
    lists: &[&Field],
    notes: &mut Vec<Note>,
) -> Result<Option<Vec<usize>>, Fault> {
    let width = table.width();
    let has_numbers = |column: usize| table.column(column).iter().all(|cell| is_amount(cell));
    // Without a heading, `1,5` over `2,7` may as well be four items.
    let is_numbered = table.has_row_numbers()
        && width > lists.len()
        && (heading.is_some() || width > 2 || !has_numbers(1));
    // `Item` may head the row numbers too, so the last column of a name is taken.
    let named = |list: &Field| {
        (0..width)
            .rfind(|&column| heading.is_some_and(|row| is_called(row.cell(column), &list.names())))
    };
    let data: Vec<usize> = (usize::from(is_numbered)..width).collect();
    if let ([_], [_]) = (lists, &data[..]) {
        return Ok(Some(data));
    }
    let taken: Vec<usize> = lists.iter().filter_map(|list| named(list)).collect();
    let mut spare: Vec<usize> =
        data.into_iter().filter(|column| has_numbers(*column) && !taken.contains(column)).collect();
    let missing = lists.len() - taken.len();
    if heading.is_none() && (lists.len() == 1 || spare.len() != missing) {
        return Ok(None);
    }
    let is_shared = taken.windows(2).any(|pair| pair[0] == pair[1]);
    if is_shared
        || missing > 0 && spare.len() != missing
        || heading.is_none() && may_be_sizes(table)
    {
        let names: Vec<&str> = lists.iter().map(|list| list.name).collect();
        return Err(Fault::DoubtfulColumns { allowed: names.join(", ") });
    }
    let mut guess = |list: &Field| {
        let column = spare.remove(0);
        notes.push(Note::Column { item: spell(table.rows[0].cell(column)), setting: list.name });
        column
    };
    Ok(Some(lists.iter().map(|list| named(list).unwrap_or_else(|| guess(list))).collect()))
}

/// Whether the first row may be a judge's `n capacity`, over `n` items.
fn may_be_sizes(table: &Table) -> bool {
    let count = table.rows.len() - 1;
    count > 1 && !table.is_delimited() && spell(table.rows[0].cell(0)) == count.to_string()
}
