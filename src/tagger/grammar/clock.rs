//! Times of day.

use super::{
    cursor::{Cursor, require},
    date,
    numbers::{below_hundred, digits},
};
use crate::tagger::{
    expression::{Anchor, Date, Expression},
    lexicon::{Class, Words},
    point::Unit,
    tokens::Gap,
    value::{Clock, DayPart},
};

const ZONES: Words = "gmt utc est edt cst cdt mst mdt pst pdt bst cet et";

fn day_part(cursor: &mut Cursor) -> Option<DayPart> {
    let Class::DayPart(part) = cursor.read().class else { return None };
    cursor.take("hours");
    Some(part)
}

fn hour_and_minute(cursor: &mut Cursor) -> Option<(u32, Option<u32>)> {
    let token = cursor.peek(0);
    if token.class == Class::Amount {
        let (hour, minute) =
            cursor.read().word.split_once('.').filter(|(_, end)| end.len() == 2)?;
        return Some((hour.parse().ok()?, Some(minute.parse().ok()?)));
    }
    let hour = cursor.first_of(&[|cursor| digits(cursor, 1..=2), below_hundred])?;
    let sixtieths = |cursor: &mut Cursor| {
        require(cursor.take(":") && cursor.peek(0).gap == Gap::None)?;
        digits(cursor, 2..=2)
    };
    let minute = cursor.attempt(sixtieths);
    cursor.attempt(sixtieths);
    Some((hour, minute))
}

/// "5 p.m.", "17:30 GMT", "half past six in the evening", "0600 hours", "noon".
fn clock(cursor: &mut Cursor) -> Option<Clock> {
    if cursor.take("noon midday") {
        return Some(Clock::At(12, 0));
    } else if cursor.take("midnight") {
        return Some(Clock::At(24, 0));
    }
    let (before, first) = (cursor.peek(-1), cursor.peek(0));
    if let Some(time) = cursor.attempt(|cursor| digits(cursor, 4..=4)) {
        require(cursor.take(ZONES) || (cursor.peek(-2).is("at") && cursor.take("hours")))?;
        return require(time < 2400 && time % 100 < 60).map(|()| Clock::At(time / 100, time % 100));
    }
    let half_past = cursor.take_phrase("half past");
    let dotted = cursor.peek(0).class == Class::Amount;
    let (hour, minute) = hour_and_minute(cursor)?;
    let cued = before.is("at about around by until from to before after")
        || (matches!(before.class, Class::Digits(1900..=2100)) && first.gap == Gap::Space);
    let o_clock = cursor.take_phrase("o ' clock");
    let afternoon = if cursor.take_letters("pm") {
        Some(true)
    } else if cursor.take_letters("am") {
        Some(false)
    } else {
        cursor.attempt(|cursor| {
            require(cued || o_clock || half_past)?;
            require(cursor.take_phrase("in the") || cursor.take("at"))?;
            day_part(cursor)
                .map(|part| part != DayPart::Morning && (part != DayPart::Night || hour > 5))
        })
    };
    let zoned = cursor.take(ZONES) || cursor.take_phrase("local time");
    let marked = o_clock || half_past || afternoon.is_some();
    require(marked || (minute.is_some() && (zoned || (cued && !dotted))))?;
    let minute = minute.unwrap_or(if half_past { 30 } else { 0 });
    require(hour <= 24 && minute < 60)?;
    let hour =
        afternoon.filter(|_| hour <= 12).map_or(hour, |later| hour % 12 + 12 * u32::from(later));
    Some(Clock::At(hour, minute))
}

/// A time of day, and the date after it: "5 p.m. on Friday", "the morning of 31 January".
pub(super) fn time(cursor: &mut Cursor) -> Option<Expression> {
    if cursor.take("tonight") {
        let today = Date::step(0, Unit::Day, Anchor::Speech);
        return Some(Expression::Time(Clock::During(DayPart::Night), Some(today)));
    }
    if let Some(pointed) = cursor.attempt(pointed_day_part) {
        return Some(pointed);
    }
    let (before, first) = (cursor.peek(-1), cursor.peek(0));
    let clock = cursor.first_of(&[clock, |cursor| day_part(cursor).map(Clock::During)])?;
    let day = cursor.attempt(|cursor| {
        let _ = (cursor.take(","), cursor.take("on of"), cursor.take("the"));
        date(cursor).filter(Date::is_day)
    });
    let timely = before.is("the at by")
        && !first.capital
        && cursor.peek(-3).is("in during until by through")
        && cursor.peek(0).class == Class::Mark;
    require(day.is_some() || matches!(clock, Clock::At(..)) || timely)?;
    Some(Expression::Time(clock, day))
}

/// "this morning", "last night", "the next evening".
fn pointed_day_part(cursor: &mut Cursor) -> Option<Expression> {
    let article = cursor.peek(-1).word == "the";
    let (by, anchor) = match cursor.read().word {
        "this" => (0, Anchor::Speech),
        "last" if !article => (-1, Anchor::Speech),
        "that" | "same" => (0, Anchor::Focus),
        "next" | "following" => (1, Anchor::Focus),
        "previous" | "preceding" => (-1, Anchor::Focus),
        _ => return None,
    };
    let clock = Clock::During(day_part(cursor)?);
    Some(Expression::Time(clock, Some(Date::step(by, Unit::Day, anchor))))
}

/// The time of day after a date: "Friday night", "4 May at 5 p.m.".
pub(super) fn time_after_date(cursor: &mut Cursor) -> Option<Clock> {
    cursor.attempt(day_part).map(Clock::During).or_else(|| {
        let _ = (cursor.take(","), cursor.take("at"));
        clock(cursor)
    })
}
