//! Years, decades and centuries, and the numbers that only look like them.

use super::{
    cursor::{Cursor, require},
    numbers::{below_hundred, cardinal, digits, ordinal, spelled},
};
use crate::tagger::{
    expression::Date,
    lexicon::{Class, Words},
    part::Part,
    point::{Point, Unit},
    tokens::{Gap, Token},
};

/// After these a number is nearly always a year.
const SURE_CUES: Words =
    "in since until till during circa year years fiscal early late mid dated anno";
/// After these it often is.
const CUES: Words = "from by before after between through to of around about for and or ( -";
/// Before these it counts nothing.
const CLOSERS: Words = "the a an he she they it when at in but was with his their";
/// After these it is a name or a sum.
const LABELS: Words = "resolution resolutions res article articles section sections rule no nos \
    number page pages p pp flight room route channel model paragraph chapter document telegram \
    cablegram cable bill order decree proposition item fig figure vol line hill unit box suite \
    ext windows boeing $ £ € ¥ # § = + × than nearly approximately some almost least totalling";
/// What numbers count, where the word does not show it by ending in s.
const MEASURES: Words = "men women people children feet foot ft miles km m kg lb lbs tons tonnes \
    metres meters yards acres pounds dollars percent per million billion infantry cavalry horse \
    strong dead killed wounded troops soldiers aircraft personnel police others votes times years \
    hours gmt points grains inches fathoms degrees cc mm rpm more";
const NOT_PLURAL: Words = "was is has as its his this thus us does perhaps across less unless whereas \
    onwards afterwards besides towards marks shows";

/// Whether a word can be what a number before it counts.
pub(in crate::tagger) fn is_counted(token: &Token) -> bool {
    let plural = token.word.len() > 3 && token.word.ends_with('s') && !token.word.ends_with("ss");
    token.is(MEASURES) || (plural && !token.capital && !token.is(NOT_PLURAL))
}

/// Reads an era, and says whether it is BC.
fn era(cursor: &mut Cursor) -> Option<bool> {
    if cursor.take_letters("bce") || cursor.take_letters("bc") {
        return Some(true);
    }
    require(cursor.peek(0).capital && (cursor.take_letters("ad") || cursor.take_letters("ce")))?;
    Some(false)
}

/// The number of a year on the axis that has a year 0.
pub(in crate::tagger) fn in_era(number: u32, before_christ: bool) -> i32 {
    if before_christ { 1 - number as i32 } else { number as i32 }
}

/// "480 BC", "AD 79", "the year of our Lord 1861", "nineteen ninety-six".
fn marked_year(cursor: &mut Cursor) -> Option<i32> {
    let named = cursor.take_phrase("the year") || cursor.take("year");
    let of_our_lord = (named
        && (cursor.take_phrase("of our lord") || cursor.take_phrase("of grace")))
        || cursor.take_phrase("anno domini")
        || cursor.attempt(era) == Some(false);
    if let Some(year) = cursor.attempt(spoken_year) {
        return Some(year);
    }
    let number = match cursor.peek(0).class {
        Class::Amount => cursor.read().word.replace(',', "").parse().ok()?,
        _ => cardinal(cursor)?,
    };
    require((1..=10_000).contains(&number))?;
    let era = cursor.attempt(era);
    let plain = named && (300..=2200).contains(&number) && !cursor.peek(0).is(MEASURES);
    require(era.is_some() || of_our_lord || plain)?;
    Some(in_era(number, era == Some(true)))
}

/// "nineteen ninety-six", "eighteen hundred and sixty-one".
fn spoken_year(cursor: &mut Cursor) -> Option<i32> {
    let before = cursor.peek(-1);
    let cued = || before.is(SURE_CUES) || before.is("lord domini ,");
    let in_full = cursor.attempt(|cursor| {
        spelled(cursor).filter(|year| (1500..2100).contains(year) && year % 100 != 0 && cued())
    });
    let year = in_full.or_else(|| {
        let Class::Cardinal(century @ 16..=20) = cursor.read().class else { return None };
        let years = below_hundred(cursor).filter(|&years| years >= 10)?;
        Some(century * 100 + years)
    })?;
    require(!is_counted(cursor.peek(0)) && !cursor.peek(0).is("thousand hundred"))?;
    Some(year as i32)
}

/// The year of a date whose month or season has been read.
pub(super) fn year_of_date(cursor: &mut Cursor) -> Option<Date> {
    let after_comma = cursor.peek(-1).word == ",";
    let year = cursor.attempt(marked_year).or_else(|| {
        let number = digits(cursor, 3..=4).filter(|number| (100..=2200).contains(number))?;
        let next = cursor.peek(0);
        let doubtful = number < 1000 || (after_comma && number % 100 == 0 && number < 1900);
        let closed = next.class == Class::Mark || (!after_comma && next.is(CLOSERS));
        require(
            !(doubtful && (is_counted(next) || (cursor.is_stuck() && next.word != "/")))
                && (number >= 1000 || closed),
        )?;
        Some(number as i32)
    })?;
    Some(Date::Known(Point::year(year)))
}

/// A year that stands alone.
pub(super) fn year(cursor: &mut Cursor) -> Option<Date> {
    let known = cursor.attempt(marked_year).map(|year| Date::Known(Point::year(year)));
    known.or_else(|| cursor.first_of(&[short_year, bare_year]))
}

/// "'98".
fn short_year(cursor: &mut Cursor) -> Option<Date> {
    require(cursor.peek(0).gap == Gap::Space && cursor.take("'"))?;
    require(cursor.peek(0).gap == Gap::None)?;
    let years = digits(cursor, 2..=2)?;
    require(cursor.peek(0).word != "'" && !is_counted(cursor.peek(0)))?;
    Some(Date::bare(Part::Year(years)))
}

fn bare_year(cursor: &mut Cursor) -> Option<Date> {
    let before = cursor.peek(if cursor.peek(-1).word == "." { -2 } else { -1 });
    let token = cursor.peek(0);
    let stuck_before = match token.gap {
        Gap::None => !before.is("( [ \" ' fy c ca , ; \u{2014}") && !is_year(cursor.peek(-2)),
        Gap::Hyphen => !before.is("mid pre post early late") && !is_date_part(before),
        Gap::Space => false,
    };
    let number = digits(cursor, 1..=4).filter(|number| (1..=2200).contains(number))?;
    require(!stuck_before && !token.word.starts_with('0') && !before.is(LABELS))?;
    let (next, further) = (cursor.peek(0), cursor.peek(1));
    let fiscal_pair =
        next.word == "/" && is_year(token) && matches!(further.class, Class::Digits(_));
    require(fiscal_pair || !cursor.is_stuck())?;
    // "1514 (XV)" and "1373 (2001)" are resolutions.
    let roman = further.capital && further.word.bytes().all(|letter| b"ivx".contains(&letter));
    require(!(next.word == "(" && (roman || (is_year(further) && cursor.peek(2).word == ")"))))?;

    let sure = before.is(SURE_CUES) || before.is("c ca r fl");
    let modern = (1700..=2060).contains(&number) && (number % 100 != 0 || number >= 1900);
    let describes = before.is("the a an its his her their our s");
    let range = next.gap == Gap::Hyphen || next.is("to and or -");
    let counts = is_counted(next)
        || (number < 1000 && matches!(next.class, Class::Unit(_)))
        || (range && number % 50 == 0 && is_counted(cursor.peek(2)));
    if counts {
        let measured = next.is(MEASURES) || number % 50 == 0;
        require(number >= 1000 && (modern || sure || describes))?;
        require(!measured || (modern && (sure || describes) && !next.is("years feet miles")))?;
    }
    if modern {
        return Some(Date::Known(Point::year(number as i32)));
    }
    let closed = next.class == Class::Mark || next.capital || next.is(CLOSERS);
    let likely = match number {
        1000.. => sure || (before.is(CUES) && (closed || range) && number % 100 != 0),
        100.. => before.is("in since until during") && closed && number % 100 != 0,
        _ => false,
    };
    let cued = sure || before.is(if number >= 100 { CUES } else { "from by between" });
    require(likely || number >= 1000 || (cued && (closed || range)))?;
    Some(Date::Number { number: number as i32, likely })
}

fn is_year(token: &Token) -> bool {
    matches!(token.class, Class::Digits(1000..=2200))
}

fn is_date_part(token: &Token) -> bool {
    is_year(token) || matches!(token.class, Class::Month(_)) || token.is("bc ad")
}

/// "the 1880s", "the '60s", "the nineteen-sixties", "the 1800s".
pub(super) fn decade(cursor: &mut Cursor) -> Option<Date> {
    let (apostrophe, start) = (cursor.take("'"), *cursor);
    let century = match cursor.peek(0).class {
        Class::Cardinal(century @ 16..=20) => cursor.attempt(below_hundred).map(|_| century * 100),
        _ => None,
    };
    let Class::Tens(tens) = cursor.read().class else { return None };
    let after_the = start.peek(-1).is("the early late mid");
    let age = (-3..0).any(|back| start.peek(back).is("his her their my your our"));
    let (first, era) = (century.unwrap_or(0) + tens, cursor.attempt(era));
    if first < 100 && era.is_none() {
        require(apostrophe || (after_the && !age))?;
        return Some(Date::bare(Part::Decade(first)));
    }
    require(first <= 2200 && (first >= 1000 || after_the || era.is_some()))?;
    require(cursor.peek(0).word != "of" || first % 1000 != 0)?;
    let unit = if first % 100 == 0 && first < 1900 { Unit::Century } else { Unit::Decade };
    Some(Date::Known(Point::year(in_era(first + 5, era == Some(true))).widen(unit)))
}

/// "the 18th century", "the 4th century BC", "the third millennium".
pub(super) fn century(cursor: &mut Cursor) -> Option<Date> {
    let number = ordinal(cursor)?;
    let (Class::Unit(unit) | Class::Units(unit)) = cursor.read().class else { return None };
    let era = cursor.attempt(era);
    // "The first century of our independence" counts from another year.
    require(era.is_some() || number > 3 || !cursor.peek(0).is("of after"))?;
    nth(number, unit, era == Some(true)).map(Date::Known)
}

/// The century or millennium with this number.
pub(in crate::tagger) fn nth(number: u32, unit: Unit, before_christ: bool) -> Option<Point> {
    let years = match (unit, number) {
        (Unit::Century, 1..=40) => 100,
        (Unit::Millennium, 1..=9) => 1000,
        _ => return None,
    };
    Some(Point::year(in_era(number * years - years / 2, before_christ)).widen(unit))
}
