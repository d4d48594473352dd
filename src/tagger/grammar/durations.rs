//! Lengths of time, and times that recur.

use super::{
    calendar,
    cursor::{Cursor, require},
    numbers::{cardinal, quantity},
};
use crate::tagger::{
    expression::Expression,
    lexicon::{Class, LEXICON},
    part::Part,
    point::Unit,
    value::{Clock, Value},
};

/// "three days", "a fortnight", "several years", "months", "a year and a half".
pub(super) fn length(cursor: &mut Cursor) -> Option<(Option<f32>, Unit)> {
    let said = cursor.attempt(quantity);
    let _ =
        said.is_some() && cursor.take("more full whole long short consecutive straight further");
    let count = said.flatten();
    let (token, next) = (cursor.read(), cursor.peek(0));
    let (count, unit) = match token.class {
        Class::Head if token.word == "fortnight" => (Some(2.0 * count.unwrap_or(1.0)), Unit::Week),
        Class::Unit(Unit::Quarter)
            if cursor.take("century") || cursor.take_phrase("of a century") =>
        {
            (Some(25.0), Unit::Year)
        }
        Class::Unit(Unit::Quarter) | Class::Units(Unit::Quarter)
            if count.is_none() || next.is("of") =>
        {
            return None;
        }
        Class::Unit(unit) if said.is_some() => (count, unit),
        Class::Units(unit) => (count, unit),
        Class::DayPart(_) if count.is_some_and(|count| count > 1.0) => (count, Unit::Day),
        _ => return None,
    };
    let half = if cursor.take_phrase("and a half") { 0.5 } else { 0.0 };
    Some((count.map(|count| count + half), unit))
}

/// "three days", "the past five years", "the next decade". An age is no duration.
pub(super) fn duration(cursor: &mut Cursor) -> Option<Expression> {
    let placed = cursor.take("last past next first coming previous following preceding final");
    let (count, unit) = cursor.attempt(length).or_else(|| match cursor.read().class {
        Class::Unit(unit) if placed => Some((Some(1.0), unit)),
        _ => None,
    })?;
    require(!cursor.peek(0).is("old") && !cursor.take_phrase("of age"))?;
    Some(Expression::Duration(Value::Length(count, unit)))
}

/// "daily", "every two years", "each July", "on Mondays", "twice a week".
pub(super) fn set(cursor: &mut Cursor) -> Option<Expression> {
    let in_name = cursor.peek(0).capital && (cursor.is_name(1) || cursor.is_name(-1));
    let token = cursor.read();
    let every = |count, unit| Some(Expression::Set(Value::Length(Some(count), unit), None));
    if let Class::Every(unit) = token.class {
        return every(1.0, unit).filter(|_| !in_name);
    }
    if token.class == Class::Head
        && token.word.ends_with("days")
        && let (_, Class::Weekday(day)) = LEXICON.entry(&token.word[..token.word.len() - 1])
    {
        return Some(Expression::Set(Value::Part(Part::Weekday(day)), None));
    }
    match token.word {
        "once" | "twice" | "times" => cursor.need("a an every each per")?,
        _ => require(token.is("every each per"))?,
    }
    let count = if cursor.take("other") { 2 } else { cursor.attempt(cardinal).unwrap_or(1) };
    let value = match cursor.peek(0).class {
        Class::Unit(unit) | Class::Units(unit) => {
            cursor.read();
            return every(count as f32, unit);
        }
        Class::DayPart(_) => Value::Some(Unit::Day, None),
        _ if cursor.peek(0).is("may march") && !cursor.peek(0).capital => return None,
        _ => Value::Part(calendar::part(cursor)?),
    };
    let clock = cursor.attempt(|cursor| match cursor.read().class {
        Class::DayPart(part) => Some(Clock::During(part)),
        _ => None,
    });
    Some(Expression::Set(value, clock))
}
