//! Calendar units, and points in time at each of them.

use std::fmt;

use crate::time::{Day, Interval};

/// A unit of time, from the finest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unit {
    Second,
    Minute,
    Hour,
    Day,
    Weekend,
    Week,
    Month,
    Season,
    Quarter,
    Half,
    Year,
    Decade,
    Century,
    Millennium,
}

impl Unit {
    /// The length in months, or 0 for a shorter unit.
    fn months(self) -> i32 {
        match self {
            Unit::Month => 1,
            Unit::Season | Unit::Quarter => 3,
            Unit::Half => 6,
            Unit::Year => 12,
            Unit::Decade => 120,
            Unit::Century => 1200,
            Unit::Millennium => 12_000,
            _ => 0,
        }
    }
}

/// One day, week, month, season, year or longer unit of the calendar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub first: Day,
    pub unit: Unit,
}

impl Point {
    /// The unit that holds a day. A weekend is that of the day's week.
    pub fn of(day: Day, unit: Unit) -> Point {
        let monday = day.plus(-(day.weekday() as i32));
        let first = match (unit, unit.months()) {
            (Unit::Week, _) => monday,
            (Unit::Weekend, _) => monday.plus(5),
            (_, 0) => day,
            (_, length) => {
                let (year, month, _) = day.civil();
                // Spring starts in March, and the 470s BC start in 479 BC, the year -478.
                let origin = match unit {
                    Unit::Season => 2,
                    _ if length > 12 && year <= 0 => 24,
                    _ => 0,
                };
                let months = year * 12 + month as i32 - 1;
                first_of_month(months - (months - origin).rem_euclid(length))
            }
        };
        Point { first, unit: unit.max(Unit::Day) }
    }

    /// A whole year. The year 0 is 1 BC.
    pub fn year(year: i32) -> Point {
        Point { first: Day::first_of(year, 1), unit: Unit::Year }
    }

    /// The finest calendar unit that holds an interval, or the year of its middle.
    pub fn around(interval: Interval) -> Point {
        let holds = |point: &Point| point.interval().hull(interval) == point.interval();
        let units = [Unit::Day, Unit::Month].map(|unit| Point::of(interval.first, unit));
        units.into_iter().find(holds).unwrap_or(Point::of(interval.middle(), Unit::Year))
    }

    /// The point of the same size so many of `unit` later, or earlier if negative.
    pub fn shift(self, by: i32, unit: Unit) -> Point {
        let by = by.clamp(-20_000, 20_000);
        let moved = match (unit, unit.months()) {
            (Unit::Day, _) => self.first.plus(by),
            (Unit::Week | Unit::Weekend, _) => self.first.plus(7 * by),
            (_, 0) => self.first,
            (_, length) => {
                let (year, month, day) = self.first.civil();
                let first = first_of_month(year * 12 + month as i32 - 1 + by * length);
                first.plus(day as i32 - 1).min(Point::of(first, Unit::Month).interval().last)
            }
        };
        Point::of(moved, self.unit)
    }

    /// The larger unit that holds its middle.
    pub fn widen(self, unit: Unit) -> Point {
        let winter = self.unit == Unit::Season && unit >= Unit::Year;
        Point::of(if winter { self.first } else { self.interval().middle() }, unit)
    }

    /// Its days.
    pub fn interval(self) -> Interval {
        let last = match (self.unit, self.unit.months()) {
            (Unit::Week, _) => self.first.plus(6),
            (Unit::Weekend, _) => self.first.plus(1),
            (_, 0) => self.first,
            (_, length) => {
                let (year, month, _) = self.first.civil();
                first_of_month(year * 12 + month as i32 - 1 + length).plus(-1)
            }
        };
        Interval::new(self.first, last)
    }
}

/// The first day of a month that is counted from January of the year 0.
fn first_of_month(months: i32) -> Day {
    Day::first_of(months.div_euclid(12), months.rem_euclid(12) as u32 + 1)
}

/// The TIMEX3 names of the seasons.
pub(super) const SEASONS: [&str; 4] = ["SP", "SU", "FA", "WI"];

/// Writes a TIMEX3 value.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A week belongs to the year of its Thursday.
        let weekly = matches!(self.unit, Unit::Week | Unit::Weekend);
        let named = self.first.plus(if weekly { 3 - self.first.weekday() as i32 } else { 0 });
        let (year, month, day) = named.civil();
        let week = (named.0 - Day::first_of(year, 1).0) / 7 + 1;
        let (era, year) = if year <= 0 { ("BC", 1 - year) } else { ("", year) };
        match self.unit {
            Unit::Millennium => write!(out, "{era}{}", year / 1000),
            Unit::Century => write!(out, "{era}{:02}", year / 100),
            Unit::Decade => write!(out, "{era}{:03}", year / 10),
            unit => {
                write!(out, "{era}{year:04}")?;
                match unit {
                    Unit::Year => Ok(()),
                    Unit::Half => write!(out, "-H{}", month.div_ceil(6)),
                    Unit::Quarter => write!(out, "-Q{}", month.div_ceil(3)),
                    Unit::Season => write!(out, "-{}", SEASONS[(month as usize / 3 + 3) % 4]),
                    Unit::Month => write!(out, "-{month:02}"),
                    Unit::Week => write!(out, "-W{week:02}"),
                    Unit::Weekend => write!(out, "-W{week:02}-WE"),
                    _ => write!(out, "-{month:02}-{day:02}"),
                }
            }
        }
    }
}
