//! Dates that are all digits.

use super::{DateError, DayOrder};
use crate::time::{Day, Interval};

/// The day that spreadsheets count from, 1899-12-30.
const SPREADSHEET_EPOCH: Day = Day(-25_569);
const SECONDS_A_DAY: i64 = 86_400;

/// The day that a program meant by a bare number: a spreadsheet's count of days, or Unix time in
/// seconds or milliseconds. Numbers that could be years or `YYYYMMDD` are neither.
pub fn machine_day(written: &str) -> Option<Interval> {
    let whole = written.split_once('.').map_or(written, |(whole, fraction)| {
        if fraction.bytes().all(|byte| byte.is_ascii_digit()) { whole } else { written }
    });
    let number: i64 = whole.parse().ok()?;
    let day = match whole.trim_start_matches('-').len() {
        5 if (10_000..=73_050).contains(&number) => SPREADSHEET_EPOCH.plus(number as i32),
        9 | 10 => Day(number.div_euclid(SECONDS_A_DAY) as i32),
        12 if packed(whole).is_some() && number % 1000 != 0 => return None,
        11..=13 => Day(number.div_euclid(1000 * SECONDS_A_DAY) as i32),
        _ => return None,
    };
    Some(Interval::day(day))
}

/// `YYYYMM` or `YYYYMMDD`, perhaps with a time of day run on.
pub fn packed(digits: &str) -> Option<Interval> {
    let day = if digits.len() == 6 { "0" } else { digits.get(6..8)? };
    let year = digits.get(..4).filter(|year| *year >= "1000")?;
    days(year, digits.get(4..6)?, day).ok().filter(|_| matches!(digits.len(), 6 | 8 | 12 | 14))
}

/// Three numbers, of which the first or the last is the year.
pub fn triple([first, second, third]: [&str; 3], order: DayOrder) -> Result<Interval, DateError> {
    match (first.len(), third.len(), order) {
        (4, ..) => days(first, second, third),
        (_, 4, DayOrder::DayFirst) => days(third, second, first),
        (_, 4, DayOrder::MonthFirst) => days(third, first, second),
        _ => Err(DateError::NoCentury),
    }
}

/// Databases write a day or month that they do not know as 0.
pub fn days(year: &str, month: &str, day: &str) -> Result<Interval, DateError> {
    let number = |digits: &str| digits.parse::<u32>().map_err(|_| DateError::NotUnderstood);
    match (number(year)? as i32, number(month)?, number(day)?) {
        (year, 0, 0) => Ok(Interval::year(year)),
        (year, month @ 1..=12, 0) => Ok(Interval::month(year, month)),
        (year, month, day) => {
            Day::new(year, month, day).map(Interval::day).ok_or(DateError::NoSuchDay)
        }
    }
}
