//! Ranges and lists in which one member borrows from its neighbour: "5 to 7 May", "1914-18",
//! "the 6th or 7th century BC".

use std::ops::Range;

use super::{
    cursor::{Cursor, require},
    years::{in_era, is_counted, nth},
};
use crate::tagger::{
    expression::Date,
    lexicon::{Class, Words},
    part::Part,
    point::{Point, Unit},
    tokens::{Gap, Token},
};

const CONNECTORS: Words = "to - and or through until till /";

/// The word that joins the token at the cursor to an earlier one, and where that one ends.
pub(in crate::tagger) fn connector_before<'a>(cursor: Cursor<'a>) -> Option<(&'a str, usize)> {
    if cursor.peek(0).gap == Gap::Hyphen {
        return Some(("-", cursor.at));
    }
    let back = 1 + usize::from(cursor.peek(-1).word == "the");
    let connector = cursor.peek(-(back as isize));
    require(connector.is(CONNECTORS)).map(|()| (connector.word, cursor.at - back))
}

/// The number before the date at the cursor, as a date of the same kind.
pub(in crate::tagger) fn shortened_before(
    cursor: Cursor,
    date: Date,
) -> Option<(Range<usize>, Date)> {
    let opening = cursor.peek(isize::from(cursor.peek(0).word == "the"));
    let full = number_of(opening)?;
    let (_, end) = connector_before(cursor)?;
    let short = Cursor { at: end.checked_sub(1)?, ..cursor };
    let (token, number) = (short.peek(0), number_of(short.peek(0))?);
    require(is_ordinal(token) == is_ordinal(opening) && !short.peek(-1).is("$ £ :"))?;
    let sibling = match date {
        Date::Known(Point { first, unit: Unit::Year }) if first.year() <= 0 => {
            require(number > full && number <= 9999)?;
            Date::Known(Point::year(in_era(number, true)))
        }
        Date::Known(Point { first, unit: unit @ (Unit::Century | Unit::Millennium) }) => {
            Date::Known(nth(number, unit, first.year() <= 0)?)
        }
        _ => on_day(date, number).filter(|_| number < full)?,
    };
    Some((short.at..end, sibling))
}

/// The number after the date that ends at the cursor, as a date of the same kind. It takes the
/// year that follows it, as in "May 5-7, 1942".
pub(in crate::tagger) fn shortened_after(
    mut cursor: Cursor,
    date: Date,
) -> Option<(Range<usize>, Date)> {
    let full = number_of(cursor.peek(-1))?;
    let dashed = cursor.peek(0).gap == Gap::Hyphen || cursor.take("- /");
    require(dashed || cursor.take(CONNECTORS))?;
    let (start, token) = (cursor.at, cursor.read());
    let (number, next) = (number_of(token)?, cursor.peek(0));
    require(!cursor.is_stuck() && !matches!(next.class, Class::Month(_) | Class::Units(_)))?;
    let sibling = match date {
        Date::Known(Point { unit: Unit::Year, .. }) | Date::Number { .. } if full >= 1000 => {
            require(dashed && token.word.len() <= 2 && next.gap != Gap::Hyphen)?;
            let scale = 10_u32.pow(token.word.len() as u32);
            let later = (number + scale - full % scale) % scale;
            require((1..=60).contains(&later) && (number > full % scale || later <= 10))?;
            Date::Known(Point::year((full + later) as i32))
        }
        Date::Number { likely, .. } => {
            require(
                number > 0
                    && number.abs_diff(full) <= 100
                    && !is_ordinal(token)
                    && !is_counted(next),
            )?;
            let era = cursor.peek(0).is("bc bce ad ce b a");
            require(!era).map(|()| Date::Number { number: number as i32, likely })?
        }
        _ => {
            require(number > full && token.word.len() <= 4 && (dashed || !is_counted(next)))?;
            let day = on_day(date, number)?;
            let dated = cursor.attempt(|cursor| {
                let Date::Part(part, ..) = day else { return None };
                cursor.take(",");
                super::years::year_of_date(cursor)?.narrow(part)
            });
            dated.unwrap_or(day)
        }
    };
    Some((start..cursor.at, sibling))
}

/// Another day of the same month.
fn on_day(date: Date, day: u32) -> Option<Date> {
    let moved = |part| match part {
        Part::Day(month, _) if (1..=31).contains(&day) => Some(Part::Day(month, day)),
        Part::DayOfMonth(_) if (1..=31).contains(&day) => Some(Part::DayOfMonth(day)),
        _ => None,
    };
    match date {
        Date::Known(point) if point.unit == Unit::Day => {
            Part::DayOfMonth(day).within(point.widen(Unit::Month)).map(Date::Known)
        }
        Date::Part(part, which, anchor) => Some(Date::Part(moved(part)?, which, anchor)),
        Date::Step { by, unit, anchor, part } => {
            Some(Date::Step { by, unit, anchor, part: Some(moved(part?)?) })
        }
        _ => None,
    }
}

fn number_of(token: &Token) -> Option<u32> {
    match token.class {
        Class::Digits(number) | Class::Ordinal(number) => Some(number),
        _ => None,
    }
}

fn is_ordinal(token: &Token) -> bool {
    matches!(token.class, Class::Ordinal(_))
}
