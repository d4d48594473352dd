//! Dates that name a day, a month, a season or another part of a year.

use super::{
    cursor::{Cursor, require},
    holidays::holiday,
    numbers::{below_hundred, digits, ordinal},
    relative,
    years::{is_counted, year_of_date},
};
use crate::tagger::{
    expression::{Anchor, Date, Which, Year},
    lexicon::{Class, Words},
    part::Part,
    point::Unit,
    tokens::Gap,
};

/// After these, a month or a season is no name and no verb.
const CUES: Words = "in of by since until till from through during before after between to for \
    early late mid last next this that following previous every each around on and or";

fn month(cursor: &mut Cursor) -> Option<u32> {
    let token = cursor.read();
    let Class::Month(month) = token.class else { return None };
    let abbreviated = token.word.len() <= 4 && !token.is("may june july");
    let _ = abbreviated && !cursor.peek(1).is_edge() && cursor.take(".");
    Some(month)
}

fn day_number(cursor: &mut Cursor) -> Option<u32> {
    let day = cursor.first_of(&[ordinal, |cursor| digits(cursor, 1..=2)])?;
    require((1..=31).contains(&day)).map(|()| day)
}

/// "4 May", "4th day of May".
fn day_then_month(cursor: &mut Cursor) -> Option<Part> {
    require(cursor.peek(0).gap != Gap::None || cursor.peek(-1).is("( [ \" / , \u{2014}"))?;
    let day = day_number(cursor)?;
    let is_ordinal = matches!(cursor.peek(-1).class, Class::Ordinal(_));
    cursor.take("day");
    let _ = (is_ordinal && cursor.take_phrase(". of")) || cursor.take("of");
    let named = cursor.peek(0);
    let month = month(cursor)?;
    let dated = matches!(cursor.peek(0).class, Class::Digits(1000..));
    require(named.capital || dated || !named.is("may march mar"))?;
    Some(Part::Day(month, day))
}

/// "May 4", "May the 4th", "May twenty-first".
fn month_then_day(cursor: &mut Cursor) -> Option<Part> {
    let named = cursor.peek(0);
    let month = month(cursor)?;
    let article = cursor.take("the");
    let spelled = cursor.peek(0).word.starts_with(char::is_alphabetic);
    let day =
        cursor.attempt(day_number).or_else(|| below_hundred(cursor).filter(|&day| day > 12))?;
    let is_ordinal = matches!(cursor.peek(-1).class, Class::Ordinal(_));
    let next = cursor.peek(0);
    let closed = next.class == Class::Mark || matches!(next.class, Class::Digits(_));
    require(day <= 31 && (next.word == "/" || !cursor.is_stuck()))?;
    require(!article || (is_ordinal && (closed || !next.capital)))?;
    require(!(spelled || article) || closed || next.is("and at in to the of last next when"))?;
    require(is_ordinal || !next.is("percent per million billion men people years months days"))?;
    require(named.capital || closed || !named.is("may march mar"))?;
    require(named.capital || !spelled || !named.is("may march mar"))?;
    Some(Part::Day(month, day))
}

/// "third quarter", "second half", "fiscal first quarter".
fn fraction_of_year(cursor: &mut Cursor) -> Option<Part> {
    cursor.take("fiscal");
    let last = cursor.peek(-1).word == "the" && cursor.take("last final latter");
    let number = if last { None } else { Some(ordinal(cursor)?) };
    cursor.take("fiscal calendar");
    let part = match (cursor.read().word, number) {
        ("quarter", None | Some(1..=4)) => Part::Quarter(number.unwrap_or(4)),
        ("half", None | Some(1..=2)) => Part::Half(number.unwrap_or(2)),
        _ => return None,
    };
    // The halves of games and the quarters of centuries are not those of a year.
    let of_year = cursor.clone().attempt(|cursor| of_cycle(cursor, part)).is_some();
    let is_whole = cursor.peek(0).word != "of" || cursor.peek(1).is("$ £ €");
    let plain = matches!(part, Part::Quarter(_)) && !last && is_whole;
    require(of_year || plain).map(|()| part)
}

fn season(cursor: &mut Cursor) -> Option<Part> {
    let Class::Season(season) = cursor.read().class else { return None };
    Some(Part::Season(season))
}

pub(super) fn weekday(cursor: &mut Cursor) -> Option<Part> {
    let Class::Weekday(weekday) = cursor.read().class else { return None };
    Some(Part::Weekday(weekday))
}

/// "first Monday in December".
fn weekday_of_month(cursor: &mut Cursor) -> Option<Part> {
    let week = ordinal(cursor).filter(|week| (1..=4).contains(week))?;
    let Class::Weekday(weekday) = cursor.read().class else { return None };
    cursor.need("of in")?;
    Some(Part::WeekdayFrom { weekday, month: month(cursor)?, day: 7 * week - 6 })
}

/// Any part of a week or a year.
pub(super) fn part(cursor: &mut Cursor) -> Option<Part> {
    cursor.first_of(&[
        holiday,
        weekday_of_month,
        day_then_month,
        month_then_day,
        |cursor| month(cursor).map(Part::Month),
        season,
        fraction_of_year,
        weekday,
    ])
}

/// The year or week after a part: ", 1970", "of that year", "last week".
fn of_cycle(cursor: &mut Cursor, part: Part) -> Option<Date> {
    let of = cursor.take("of in");
    // Old print has "Feb. 12. 1671".
    let dotted = matches!((part, cursor.peek(1).class), (Part::Day(..), Class::Digits(1000..)));
    let comma = !of && cursor.take(if dotted { ", ." } else { "," });
    let _ = comma && cursor.peek(1).is("the") && cursor.peek(2).is("year") && cursor.take("in");
    cursor.take("fiscal");
    let year = cursor.attempt(year_of_date);
    year.or_else(|| relative::step(cursor).filter(|_| !comma))?.narrow(part)
}

fn which(cursor: &mut Cursor) -> (Which, Anchor) {
    if cursor.take_phrase("this past") {
        return (Which::Last, Anchor::Speech);
    }
    let article = cursor.peek(-1).word == "the";
    let found = match cursor.peek(0).word {
        "last" if cursor.peek(1).is("half quarter") => return (Which::Unsaid, Anchor::Either),
        "last" | "past" => (Which::Last, Anchor::Speech),
        "this" => (Which::This, Anchor::Speech),
        "next" if article => (Which::Next, Anchor::Focus),
        "next" | "coming" => (Which::Next, Anchor::Speech),
        "that" | "same" => (Which::This, Anchor::Focus),
        "previous" | "preceding" => (Which::Last, Anchor::Focus),
        "following" | "ensuing" if article => (Which::Next, Anchor::Focus),
        _ => return (Which::Unsaid, Anchor::Either),
    };
    cursor.read();
    found
}

/// A part with whatever says which: "4 May 1970", "last spring", "Tuesday, May 4", "May".
pub(super) fn named(cursor: &mut Cursor) -> Option<Date> {
    let (which, anchor) = which(cursor);
    let start = *cursor;
    let part = part(cursor)?;
    if let Part::Weekday(_) = part {
        let date = cursor.attempt(|cursor| {
            let _ = (cursor.take("."), cursor.take(","), cursor.take("the"));
            cursor.clone().first_of(&[day_then_month, month_then_day])?;
            named(cursor)
        });
        if date.is_some() {
            return date;
        }
    }
    if let Some(date) = cursor.attempt(|cursor| of_cycle(cursor, part)) {
        return Some(date);
    }
    // "The 4th of March last".
    let trailing = cursor.peek(0).is("last next") && !is_counted(cursor.peek(1));
    if trailing && which == Which::Unsaid && cursor.peek(1).class != Class::Unit(Unit::Year) {
        let (which, anchor) = self::which(cursor);
        return Some(Date::Part(part, which, anchor));
    }
    require(cursor.at > start.at + 1 || stands_alone(start, part))?;
    let said = which != Which::Unsaid && start.peek(-1).word == "that";
    // In "said that May was wet" the "that" is no pointer.
    require(!said || matches!(part, Part::Season(_)) || start.peek(-2).is(CUES))?;
    Some(Date::Part(part, which, anchor))
}

/// A part with its year in figures, or one that a range may lend a year to.
pub(super) fn with_year(cursor: &mut Cursor) -> Option<Date> {
    let part = cursor.first_of(&[
        day_then_month,
        month_then_day,
        |cursor| month(cursor).map(Part::Month),
        season,
    ])?;
    let dated = cursor.attempt(|cursor| {
        cursor.take("of ,");
        year_of_date(cursor)?.narrow(part)
    });
    Some(dated.unwrap_or(Date::bare(part)))
}

/// Whether one word, such as "May", "fall" or "Sun", names a time here.
fn stands_alone(cursor: Cursor, part: Part) -> bool {
    let (before, token, after) = (cursor.peek(-1), cursor.peek(0), cursor.peek(1));
    let cued = before.is(CUES);
    let in_name = cursor.is_name(-1) || cursor.is_name(1);
    match part {
        Part::Weekday(_) if token.is("mon wed sat sun") => {
            before.is("on next last this until") && !cursor.is_name(1) && !is_counted(after)
        }
        Part::Weekday(_) => {
            !(after.is("times telegraph school") || (token.word.len() == 3 && in_name))
        }
        Part::Month(_) if token.word.len() <= 4 && !token.is("may june july") => {
            token.capital && cued && !in_name
        }
        Part::Month(_) if token.is("may march august") => {
            let listed = after.gap == Gap::Hyphen || token.gap == Gap::Hyphen;
            let plain = !before.is_edge() && !in_name && !after.is("on i we you he");
            token.capital
                && (cued || listed || (plain && !token.is("may")) || (before.is("the") && !in_name))
                && !(before.is("the his their \"")
                    && (after.class == Class::Mark || after.is("to of on")))
        }
        Part::Month(_) => cued || !in_name || !token.is("april june"),
        Part::Season(_) if token.is("fall spring") => {
            let after_article = before.word == "the" && cursor.peek(-2).is(CUES);
            let timely = before
                .is("last next this past coming same early late following previous until during");
            let ambiguous = after.is("of in from") || (token.capital && in_name);
            let describes = after.is("offensive offensives campaign season term session months")
                || matches!(cursor.peek(2).class, Class::Season(_));
            !ambiguous
                && (timely
                    || describes
                    || after_article
                    || (token.word == "spring" && before.is("in by")))
        }
        Part::Season(_) => !(before.is("a nuclear") || (token.capital && in_name)),
        _ => true,
    }
}

/// "the 4th instant", "the 12th ultimo", "the 3rd of this month", "on the 15th".
pub(super) fn day_of_month(cursor: &mut Cursor) -> Option<Date> {
    let cued = cursor.peek(-1).word == "the" && cursor.peek(-2).is("on of by until from dated");
    let in_digits = cursor.peek(0).word.starts_with(|first: char| first.is_ascii_digit());
    let part = Part::DayOfMonth(day_number(cursor)?);
    let is_ordinal = matches!(cursor.peek(-1).class, Class::Ordinal(_));
    let month = cursor.attempt(|cursor| {
        let of = cursor.take("of");
        let by = match cursor.peek(0).word {
            "instant" | "inst" if in_digits || cursor.peek(-1).word != "first" => 0,
            "ultimo" | "ult" => -1,
            "proximo" | "prox" => 1,
            _ => return relative::step(cursor).filter(|_| of && is_ordinal),
        };
        cursor.read();
        Some(Date::step(by, Unit::Month, Anchor::Speech))
    });
    if let Some(month) = month {
        return month.narrow(part);
    }
    let next = cursor.peek(0);
    let closed = next.class == Class::Mark || next.is("the he she they we it i at a");
    require(cued && in_digits && is_ordinal && closed).map(|()| Date::bare(part))
}

/// A year before its part: "1988 second quarter", "this year's third quarter".
pub(super) fn year_then_part(cursor: &mut Cursor) -> Option<Date> {
    require((1..7).any(|ahead| {
        matches!(cursor.peek(ahead).class, Class::Unit(Unit::Quarter) | Class::Head)
    }))?;
    let year = cursor.first_of(&[year_of_date, relative::step])?;
    let possessive = cursor.take_possessive();
    if cursor.take("quarter period") {
        return match year {
            Date::Known(year) => Some(Date::Reported(Year::Known(year))),
            Date::Step { by, unit: Unit::Year, .. } if possessive => {
                Some(Date::Reported(Year::On(by)))
            }
            _ => None,
        };
    }
    year.narrow(fraction_of_year(cursor)?)
}
