//! Parts of a calendar cycle, such as "May" or "Tuesday", which need a year or a week to be dates.

use std::fmt;

use super::point::{Point, SEASONS, Unit};
use crate::time::Day;

/// A part of a week, a month, a year or a century.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    /// From 0 for Monday.
    Weekday(u32),
    Weekend,
    DayOfMonth(u32),
    /// A month and a day.
    Day(u32, u32),
    /// The first such weekday on or after a day of a month, as many holidays are fixed.
    WeekdayFrom {
        weekday: u32,
        month: u32,
        day: u32,
    },
    /// So many days after the western Easter.
    Easter(i32),
    Month(u32),
    /// From 0 for spring.
    Season(u32),
    Quarter(u32),
    Half(u32),
    /// The last two digits of a year.
    Year(u32),
    /// The last two digits of the first year of a decade.
    Decade(u32),
}

impl Part {
    /// The unit in which it comes once.
    pub fn cycle(self) -> Unit {
        match self {
            Part::Weekday(_) | Part::Weekend => Unit::Week,
            Part::DayOfMonth(_) => Unit::Month,
            Part::Year(_) | Part::Decade(_) => Unit::Century,
            _ => Unit::Year,
        }
    }

    /// This part of one week, month, year or century, if that has it.
    pub fn within(self, cycle: Point) -> Option<Point> {
        let (year, month, _) = cycle.first.civil();
        let (day, unit) = match self {
            Part::Weekday(weekday) => (cycle.first.plus(weekday as i32), Unit::Day),
            Part::Weekend => (cycle.first, Unit::Weekend),
            Part::DayOfMonth(day) => (Day::new(year, month, day)?, Unit::Day),
            Part::Day(month, day) => (Day::new(year, month, day)?, Unit::Day),
            Part::WeekdayFrom { weekday, month, day } => {
                let earliest = Day::new(year, month, day)?;
                (earliest.plus(((weekday + 7 - earliest.weekday()) % 7) as i32), Unit::Day)
            }
            Part::Easter(after) => (easter(year).plus(after), Unit::Day),
            Part::Month(month) => (Day::first_of(year, month), Unit::Month),
            Part::Season(season) => (Day::first_of(year, 3 * season + 3), Unit::Season),
            Part::Quarter(quarter) => (Day::first_of(year, 3 * quarter), Unit::Quarter),
            Part::Half(half) => (Day::first_of(year, 6 * half), Unit::Half),
            Part::Year(years) => (Day::first_of(year + years as i32, 1), Unit::Year),
            Part::Decade(years) => (Day::first_of(year + years as i32, 1), Unit::Decade),
        };
        Some(Point::of(day, unit))
    }
}

/// Writes a TIMEX3 value with X for what is not known.
impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Part::Weekday(weekday) => write!(out, "XXXX-WXX-{}", weekday + 1),
            Part::Weekend => out.write_str("XXXX-WXX-WE"),
            Part::DayOfMonth(day) => write!(out, "XXXX-XX-{day:02}"),
            Part::Day(month, day) => write!(out, "XXXX-{month:02}-{day:02}"),
            Part::WeekdayFrom { month, .. } => write!(out, "XXXX-{month:02}-XX"),
            Part::Easter(_) => out.write_str("XXXX-XX-XX"),
            Part::Month(month) => write!(out, "XXXX-{month:02}"),
            Part::Season(season) => write!(out, "XXXX-{}", SEASONS[season as usize % 4]),
            Part::Quarter(quarter) => write!(out, "XXXX-Q{quarter}"),
            Part::Half(half) => write!(out, "XXXX-H{half}"),
            Part::Year(years) => write!(out, "XX{years:02}"),
            Part::Decade(years) => write!(out, "XX{}", years / 10),
        }
    }
}

/// Easter Sunday by the Gregorian computus.
fn easter(year: i32) -> Day {
    let (golden, century) = (year.rem_euclid(19), year.div_euclid(100));
    let epact = (century - century / 4 - (8 * century + 13) / 25 + 19 * golden + 15).rem_euclid(30);
    let shortened = epact == 29 || (epact == 28 && golden > 10);
    let full_moon = Day::first_of(year, 3).plus(20 + epact - i32::from(shortened));
    full_moon.plus(7 - (full_moon.weekday() as i32 + 1) % 7)
}
