//! The rules that read one expression from a place in a sentence.

mod calendar;
mod clock;
mod cursor;
mod durations;
mod figures;
mod holidays;
mod numbers;
mod ranges;
mod relative;
mod years;

pub(super) use cursor::Cursor;
pub(super) use ranges::{connector_before, shortened_after, shortened_before};

use super::expression::{Date, Expression};

/// Reads the expression that starts at the cursor.
pub(super) fn expression(cursor: &mut Cursor) -> Option<Expression> {
    cursor.first_of(&[clock::time, durations::set, dated, durations::duration])
}

/// Reads only what can state a year, a decade or a century.
pub(super) fn stated_date(cursor: &mut Cursor) -> Option<Expression> {
    let rules = [figures::day, calendar::with_year, years::century, years::decade, years::year];
    cursor.first_of(&rules).map(Expression::Date)
}

fn dated(cursor: &mut Cursor) -> Option<Expression> {
    let date = date(cursor)?;
    let clock = if date.is_day() { cursor.attempt(clock::time_after_date) } else { None };
    Some(clock.map_or(Expression::Date(date), |clock| Expression::Time(clock, Some(date))))
}

fn date(cursor: &mut Cursor) -> Option<Date> {
    cursor.first_of(&[
        figures::day,
        figures::pair,
        figures::fraction_of_year,
        calendar::year_then_part,
        calendar::named,
        calendar::day_of_month,
        years::century,
        years::decade,
        relative::shift,
        years::year,
        relative::word,
        relative::step,
    ])
}

/// Steps back over the words that belong to the date at the cursor but leave its value alone:
/// "the end of", "early", "the", "nearly".
pub(super) fn take_in_modifiers(cursor: &mut Cursor, expression: Expression) {
    let mut back_over = |words| {
        let found = cursor.peek(-1).is(words);
        cursor.at -= usize::from(found);
        found
    };
    if let Expression::Duration(_) | Expression::Date(Date::Shift { .. }) = expression {
        let _ = back_over("the about almost nearly around roughly just");
        return;
    }
    let modified = back_over("early late mid earlier later fiscal near");
    let plain_year = !modified && cursor.peek(0).word.len() == 4 && cursor.peek(0).word < ":";
    let attributive = plain_year
        || cursor.peek(0).capital
        || cursor.peek(0).is("former current recent recently now currently");
    cursor.at -= usize::from(!attributive && cursor.peek(-1).word == "the");
    if cursor.peek(-1).word == "of" && cursor.peek(-2).is("end beginning start middle close rest") {
        cursor.at -= 2 + usize::from(cursor.peek(-3).word == "the");
    }
}
