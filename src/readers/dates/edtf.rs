//! The Extended Date/Time Format of the Library of Congress.

use edtf_core::{Bound, Edtf};

use crate::time::{Day, Interval};

/// The days between the bounds of an EDTF expression.
pub fn parse(written: &str) -> Option<Interval> {
    if is_short_range(written) {
        return None;
    }
    let bounds = Edtf::parse(written).ok()?.bounds();
    let day = |bound, open| match bound {
        Bound::Date(date) => {
            Day::new(date.year.try_into().ok()?, date.month.into(), date.day.into())
        }
        _ => Some(open),
    };
    let (first, last) = (Interval::ALWAYS.first, Interval::ALWAYS.last);
    Some(Interval::new(day(bounds.earliest, first)?, day(bounds.latest, last)?))
}

/// EDTF numbers its seasons from 21, so that 2001-21 is a spring. But 1919-21 is three years.
fn is_short_range(written: &str) -> bool {
    let numbers = written.trim_matches(['[', ']', '?', '~']).split_once('-');
    let numbers = numbers.and_then(|(year, end)| year.parse::<u32>().ok().zip(end.parse().ok()));
    numbers.is_some_and(|(year, end): (u32, u32)| match end.saturating_sub(year % 100) {
        0 => false,
        years => end > 24 || (end > 12 && years <= 10),
    })
}
