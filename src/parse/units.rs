//! Units beside numbers, as in `16kg`, `10 km` and `$60`.

use super::text::number;
use super::token::{Kind, Token, is_among, is_numeric};
use super::{Fault, Note};

const UNITS: &str = "kg kgs g gram grams lb lbs oz t ton tons km m cm mi mile miles min mins h \
    yuan rmb usd eur dollars 千克 公斤 克 斤 吨 公里 千米 米 元 分钟 小时";
const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '￥'];

/// The tokens without the units of their numbers. Nothing is converted, so two units are refused.
pub fn without_units(tokens: &[Token], notes: &mut Vec<Note>) -> Result<Vec<Token>, Fault> {
    let mut bare: Vec<Token> = Vec::new();
    let mut units: Vec<String> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (tokens[..index].last(), tokens.get(index + 1));
        // In `A-1m` and `1 m-A`, the letter belongs to the name of a vertex.
        let is_linked = before.into_iter().chain(after).any(|next| next.is("-"));
        let Some((digits, unit)) = number_and_unit(token).filter(|_| !is_linked) else {
            bare.push(token.clone());
            continue;
        };
        if !digits.is_empty() {
            bare.push(Token { gap: token.gap.clone(), line: token.line, ..Token::number(digits) });
        } else if !(before.is_some_and(Token::is_number)
            || unit.starts_with(CURRENCIES) && after.is_some_and(Token::is_number))
        {
            bare.push(token.clone());
            continue;
        }
        if !units.iter().any(|known| known.eq_ignore_ascii_case(unit)) {
            units.push(unit.into());
        }
    }
    if units.len() > 1 {
        return Err(Fault::MixedUnits { item: units.join(", ") });
    }
    notes.extend(units.into_iter().map(|item| Note::Unit { item }));
    Ok(bare)
}

/// Parts `16kg` or `¥60`. A unit by itself has no digits.
fn number_and_unit(token: &Token) -> Option<(&str, &str)> {
    let is_digit = |typed: char| typed.is_numeric() || typed == '.';
    let unit = token.text.trim_matches(is_digit);
    let is_currency = unit.strip_prefix(CURRENCIES) == Some("");
    // A capital letter by itself is a name.
    let is_unit = is_among(unit, UNITS) && (unit.len() > 1 || unit.starts_with(char::is_lowercase));
    let leading = token.text.strip_prefix(unit).filter(|_| is_currency);
    let digits = leading.or(token.text.strip_suffix(unit))?;
    let is_number = digits.is_empty() || number(digits).is_some();
    (token.kind != Kind::Quoted && (is_unit || is_currency) && is_number).then_some((digits, unit))
}

/// Whether a cell is a number, with or without a unit.
pub fn is_amount(cell: &[Token]) -> bool {
    without_units(cell, &mut Vec::new()).is_ok_and(|bare| is_numeric(&bare))
}
