//! Calendar days.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The English names of the months.
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

const DAYS_IN_400_YEARS: i32 = 146_097;
/// From 0000-03-01 to 1970-01-01. Counting from March puts the leap day last.
const EPOCH: i32 = 719_468;

/// A day, counted from 1970-01-01.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Day(pub i32);

impl Day {
    /// The furthest year from 0 that a day may lie in.
    pub const YEAR_LIMIT: i32 = 99_999;

    /// The day with this year, month (from 1) and day of the month, if there is one.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Day> {
        let exists = (-Self::YEAR_LIMIT..=Self::YEAR_LIMIT).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then(|| Day::first_of(year, month).plus(day as i32 - 1))
    }

    /// The first day of a month. Months past 12 run into later years.
    pub fn first_of(year: i32, month: u32) -> Day {
        let months = year.clamp(-Self::YEAR_LIMIT, Self::YEAR_LIMIT + 1) * 12 + month as i32 - 3;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12));
        let (cycle, year) = (year.div_euclid(400), year.rem_euclid(400));
        let days = year * 365 + year / 4 - year / 100 + (153 * month + 2) / 5;
        Day(cycle * DAYS_IN_400_YEARS + days - EPOCH)
    }

    /// The year, the month (from 1) and the day of the month.
    pub fn civil(self) -> (i32, u32, u32) {
        let days = self.0.saturating_add(EPOCH);
        let (cycle, days) =
            (days.div_euclid(DAYS_IN_400_YEARS), days.rem_euclid(DAYS_IN_400_YEARS));
        let year = (days - days / 1460 + days / 36_524 - days / 146_096) / 365;
        let days = days - (365 * year + year / 4 - year / 100);
        let month = (5 * days + 2) / 153;
        let day = days - (153 * month + 2) / 5 + 1;
        (cycle * 400 + year + i32::from(month >= 10), (month as u32 + 2) % 12 + 1, day as u32)
    }

    /// The year that the day lies in.
    pub fn year(self) -> i32 {
        self.civil().0
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u32 {
        (self.0.rem_euclid(7) as u32 + 3) % 7
    }

    /// The day so many days later, or earlier if negative.
    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(days))
    }

    /// The day as a place on an axis of years: 1 July 1900 is about 1900.5.
    pub fn as_years(self) -> f64 {
        let year = self.year();
        let (first, next) = (Day::first_of(year, 1), Day::first_of(year + 1, 1));
        f64::from(year) + f64::from(self.0 - first.0) / f64::from(next.0 - first.0)
    }
}

/// Writes the day in ISO 8601.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.civil();
        let sign = if year < 0 { "-" } else { "" };
        write!(out, "{sign}{:04}-{month:02}-{day:02}", year.abs())
    }
}

/// The length of a month, counted from 1.
pub fn days_in_month(year: i32, month: u32) -> u32 {
    (Day::first_of(year, month + 1).0 - Day::first_of(year, month).0) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_days_have_their_numbers_and_weekdays() {
        assert_eq!(Day::new(1970, 1, 1), Some(Day(0)));
        assert_eq!(Day::new(2000, 3, 1), Some(Day(11_017)));
        assert_eq!(Day::new(1861, 3, 4).map(Day::weekday), Some(0));
        assert_eq!(Day::new(1900, 2, 29), None);
        assert_eq!(Day::new(-349, 1, 1).unwrap().to_string(), "-0349-01-01");
    }

    #[test]
    fn every_day_survives_the_calendar() {
        for day in (-1_000_000..200_000).step_by(7).map(Day) {
            let (year, month, of_month) = day.civil();
            assert_eq!(Day::new(year, month, of_month), Some(day));
        }
    }
}
