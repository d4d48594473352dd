//! Dates that count from another time.

use super::{
    cursor::{Cursor, require},
    durations::length,
};
use crate::tagger::{
    expression::{Anchor, Date, Which, Year},
    lexicon::{Class, Words},
    part::Part,
    point::Unit,
    value::Tense,
};

/// Before "the year", these make it the year in hand.
const WITHIN: Words = "end beginning start middle rest close part half quarter remainder turn \
    later earlier early late";

/// "last year", "the following day", "that same month", "the day before".
pub(super) fn step(cursor: &mut Cursor) -> Option<Date> {
    let start = *cursor;
    let article = cursor.take("the") || cursor.peek(-1).word == "the";
    let that = !cursor.peek(1).is("last next this") && cursor.take("that");
    let (by, anchor) = match cursor.read().word {
        "this" | "current" | "present" => (0, Anchor::Speech),
        "last" | "past" => (-1, Anchor::Speech),
        "next" if article => (1, Anchor::Focus),
        "next" | "coming" | "upcoming" => (1, Anchor::Speech),
        "same" => (0, Anchor::Focus),
        "previous" | "preceding" | "prior" => (-1, Anchor::Focus),
        "following" | "ensuing" | "succeeding" => (1, Anchor::Focus),
        _ => {
            cursor.at -= 1;
            require(article || that)?;
            (0, if that { Anchor::Focus } else { Anchor::Either })
        }
    };
    let pointer = cursor.peek(-1).word;
    cursor.take("fiscal calendar financial full same");
    let Class::Unit(unit) = cursor.read().class else { return None };
    require(unit >= Unit::Day && cursor.peek(0).word != "old")?;
    if unit == Unit::Weekend {
        let which = [Which::Last, Which::Unsaid, Which::Next][(by + 1) as usize];
        return Some(Date::Part(Part::Weekend, which, anchor));
    }
    if anchor == Anchor::Either {
        return the_unit(cursor, start, unit);
    }
    // "The last day of the battle" is not yesterday, and "the past year" is a length of time.
    let superlative = article && matches!(pointer, "last" | "past");
    let is_date = pointer == "last" && matches!(unit, Unit::Year | Unit::Century);
    require(!superlative || (is_date && cursor.peek(0).word != "of"))?;
    // So is "over the next decade".
    let lead = start.peek(if start.peek(0).word == "the" { -1 } else { -2 });
    require(!(article && by != 0 && unit > Unit::Day && lead.is("over within")))?;
    require((pointer != "present" || unit != Unit::Day) && !cursor.peek(0).is("or"))?;
    Some(Date::step(by, unit, anchor))
}

/// What "the year" or "the day" means, once it has been read.
fn the_unit(cursor: &mut Cursor, start: Cursor, unit: Unit) -> Option<Date> {
    let (next, further) = (cursor.peek(0), cursor.peek(1));
    if cursor.peek(2).class == Class::Mark && cursor.take_phrase("before last") {
        return Some(Date::step(-2, unit, Anchor::Speech));
    }
    if next.is("before after following")
        && (further.class == Class::Mark || further.is("and he she they") || next.is("following"))
    {
        let by = if cursor.read().word == "before" { -1 } else { 1 };
        return Some(Date::step(by, unit, Anchor::Focus));
    }
    require(
        !next.is("of ago earlier before after when that ending")
            && !matches!(next.class, Class::Digits(_)),
    )?;
    if unit == Unit::Quarter {
        let earlier = cursor.take_phrase("a year ago") || cursor.take_phrase("a year earlier");
        return Some(Date::Reported(Year::On(-i32::from(earlier))));
    }
    require(next.word != "ended")?;
    let within = (-3..0).any(|back| start.peek(back).is(WITHIN));
    let whole =
        unit == Unit::Year && (cursor.peek(-2).is("full fiscal") || start.peek(-1).is("for"));
    require(within || whole || (unit == Unit::Week && next.word == "'"))
        .map(|()| Date::step(0, unit, Anchor::Either))
}

/// "three days later", "a year ago", "several years ago", "year-earlier".
pub(super) fn shift(cursor: &mut Cursor) -> Option<Date> {
    let (count, unit) =
        cursor.attempt(length).or_else(|| cursor.need("year").map(|()| (Some(1.0), Unit::Year)))?;
    let _ = cursor.take_phrase("or so") || cursor.take_phrase("or two");
    let closed = cursor.peek(1).class == Class::Mark;
    let (sign, anchor) = match cursor.read().word {
        "ago" => (-1, Anchor::Speech),
        "since" if closed => (-1, Anchor::Speech),
        "hence" => (1, Anchor::Speech),
        "from" if cursor.take("now today") => (1, Anchor::Speech),
        "earlier" | "previously" if cursor.peek(0).word != "than" => (-1, Anchor::Focus),
        "later" | "afterwards" | "afterward" | "thereafter" => (1, Anchor::Focus),
        "before" | "prior" if closed => (-1, Anchor::Focus),
        "after" if closed => (1, Anchor::Focus),
        _ => return None,
    };
    require(unit >= Unit::Day)?;
    let Some(count) = count else {
        return Some(Date::Reference(if sign < 0 { Tense::Past } else { Tense::Future }));
    };
    let (count, unit) = match unit {
        Unit::Decade => (count * 10.0, Unit::Year),
        Unit::Century if count.fract() != 0.0 => (count * 100.0, Unit::Year),
        Unit::Year if count.fract() != 0.0 => (count * 12.0, Unit::Month),
        _ => (count, unit),
    };
    let shift = Date::Shift { by: sign * count as i32, unit, anchor };
    if unit == Unit::Year && cursor.take("quarter period") {
        return Some(Date::Reported(Year::On(sign * count as i32)));
    }
    let quarter = cursor.attempt(|cursor| {
        super::calendar::part(cursor).filter(|part| matches!(part, Part::Quarter(_)))
    });
    quarter.map_or(Some(shift), |quarter| shift.narrow(quarter))
}

/// Single words and set phrases: "yesterday", "now", "in recent years", "year-end".
pub(super) fn word(cursor: &mut Cursor) -> Option<Date> {
    let day = |by| Some(Date::step(by, Unit::Day, Anchor::Speech));
    if cursor.take_phrase("day before yesterday") {
        return day(-2);
    } else if cursor.take_phrase("day after tomorrow") {
        return day(2);
    }
    let (before, in_name) = (cursor.peek(-1), cursor.is_name(-1));
    let token = cursor.read();
    let next = cursor.peek(0);
    let units = matches!(next.class, Class::Units(_));
    let tense = match token.word {
        "today" if !(token.capital && in_name) => return Some(Date::Today),
        "to" if cursor.take("day") && next.start == token.end + 1 => return Some(Date::Today),
        "to" if cursor.take("morrow") => return day(1),
        "yesterday" => return day(-1),
        "tomorrow" => return day(1),
        "year" if cursor.take("end") || cursor.take_phrase("' s end") => {
            return Some(Date::step(0, Unit::Year, Anchor::Either));
        }
        "yearend" => return Some(Date::step(0, Unit::Year, Anchor::Either)),
        "latest" if cursor.take("quarter period") => return Some(Date::Reported(Year::On(0))),
        "right" if cursor.take("now") => Tense::Present,
        "now" if !next.is("that and") => Tense::Present,
        "nowadays" | "currently" | "presently" => Tense::Present,
        "current" if !before.is("a electric electrical of this") && is_noun(cursor) => {
            return Some(Date::Narrated(Tense::Present));
        }
        "these" if cursor.take("days") => Tense::Present,
        "present" if before.is("the") && cursor.take("time day moment") => Tense::Present,
        "present" if before.is("at") => Tense::Present,
        "moment" if before.is("the") && cursor.peek(-3).is("at for") && !next.is("of when") => {
            Tense::Present
        }
        "date" if before.is("to") && !cursor.peek(-3).is("up") && next.class == Class::Mark => {
            Tense::Present
        }
        "recently" | "lately" if !next.is("as") => Tense::Past,
        "recent" | "past" if units && !before.is("the") => {
            cursor.read();
            Tense::Past
        }
        "coming" | "future" if units => {
            cursor.read();
            Tense::Future
        }
        "past" if before.is("the recent distant") && !is_noun(cursor) && !units => Tense::Past,
        "future"
            if before.is("the near foreseeable distant") && !is_noun(cursor) && !next.is("of") =>
        {
            Tense::Future
        }
        "recent" => return Some(Date::Narrated(Tense::Past)),
        "former" if is_noun(cursor) => return Some(Date::Narrated(Tense::Past)),
        "future" => return Some(Date::Narrated(Tense::Future)),
        _ => return None,
    };
    Some(Date::Reference(tense))
}

/// Whether the next token can be what the word before it describes.
fn is_noun(cursor: &Cursor) -> bool {
    let next = cursor.peek(0);
    let grammatical = "of in and or but is was were has had will would to that for the a an as with by \
        when which we he it they i on at from";
    next.class != Class::Mark && !next.is(grammatical)
}
