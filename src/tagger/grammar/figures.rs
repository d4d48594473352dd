//! Dates that are written in figures alone.

use super::{
    cursor::{Cursor, require},
    numbers::digits,
};
use crate::{
    tagger::{
        expression::Date,
        lexicon::Class,
        part::Part,
        point::{Point, Unit},
        tokens::Gap,
    },
    time::Day,
};

/// "2013-03-21", "3/21/2013", "21.3.2013". The month is first unless the numbers or stops deny it.
pub(super) fn day(cursor: &mut Cursor) -> Option<Date> {
    require(cursor.peek(0).gap == Gap::Space || cursor.peek(-1).is("( [ \""))?;
    let dotted = cursor.peek(0).class == Class::Amount;
    let fields: Vec<&str> = if dotted {
        cursor.read().word.split('.').collect()
    } else {
        let first = cursor.attempt(|cursor| digits(cursor, 1..=4).map(|_| cursor.peek(-1).word))?;
        let slashed = cursor.peek(0).word == "/";
        let mut field = || {
            require(if slashed { cursor.take("/") } else { cursor.peek(0).gap == Gap::Hyphen })?;
            digits(cursor, 1..=4).map(|_| cursor.peek(-1).word)
        };
        let (second, third) = (field()?, field()?);
        require(slashed || first.len() == 4 || third.len() == 4 || first.starts_with('0'))?;
        vec![first, second, third]
    };
    let [first, second, third] = fields[..] else { return None };
    require(cursor.peek(0).word != "/" && cursor.peek(0).gap != Gap::Hyphen)?;
    let (one, two, three): (u32, u32, u32) =
        (first.parse().ok()?, second.parse().ok()?, third.parse().ok()?);
    let (month, day) = if dotted || one > 12 { (two, one) } else { (one, two) };
    let (year, month, day) = match (first.len(), third.len()) {
        (4, _) => (one, two, three),
        (_, 4) => (three, month, day),
        (_, 2) if !dotted => {
            Day::new(2000, month, day)?;
            return Some(Date::ShortDay { years: three, month, day });
        }
        _ => return None,
    };
    require((1000..=2200).contains(&year))?;
    Some(Date::Known(Point::of(Day::new(year as i32, month, day)?, Unit::Day)))
}

/// "10/2012", and after a word that calls for a day "3/25".
pub(super) fn pair(cursor: &mut Cursor) -> Option<Date> {
    let before = cursor.peek(-1);
    let cued = before.is("on until till") || matches!(before.class, Class::Weekday(_));
    require(cursor.peek(0).gap == Gap::Space)?;
    let one = digits(cursor, 1..=2)?;
    require(cursor.is_stuck() && cursor.take("/"))?;
    let two = digits(cursor, 1..=4).filter(|_| !cursor.is_stuck())?;
    if (1900..=2100).contains(&two) {
        // Reports and laws are numbered so too: "No. 5/2012".
        require(cued || before.is("in since from to"))?;
        return Some(Date::Known(Point::of(Day::new(two as i32, one, 1)?, Unit::Month)));
    }
    let (month, day) = if one > 12 { (two, one) } else { (one, two) };
    Day::new(2000, month, day)?;
    // "On 9/11" is of no year near the text's.
    require(cued && (one, two) != (9, 11)).map(|()| Date::bare(Part::Day(month, day)))
}

/// "Q3 2012", "H1 2013".
pub(super) fn fraction_of_year(cursor: &mut Cursor) -> Option<Date> {
    let letter = cursor.read().word;
    require(cursor.peek(0).gap == Gap::None)?;
    let part = match (letter, digits(cursor, 1..=1)?) {
        ("q", quarter @ 1..=4) => Part::Quarter(quarter),
        ("h", half @ 1..=2) => Part::Half(half),
        _ => return None,
    };
    cursor.take("of");
    let year = digits(cursor, 4..=4).filter(|year| (1900..=2100).contains(year))?;
    part.within(Point::year(year as i32)).map(Date::Known)
}
