//! An archive's span, cut into equal periods.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Day, Interval};

/// The length of a period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Unit {
    /// A day.
    Day,
    /// A week from Monday.
    Week,
    /// So many months, counted from January of the year 0: 12 is a year and 120 a decade.
    Months(u16),
}

/// Consecutive periods of one unit, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Periods {
    unit: Unit,
    first: i32,
    count: u16,
}

impl Unit {
    /// The units in which people think of time, shortest first.
    pub const LADDER: [Unit; 13] = {
        use Unit::{Day, Months, Week};
        [
            Day,
            Week,
            Months(1),
            Months(3),
            Months(12),
            Months(24),
            Months(60),
            Months(120),
            Months(240),
            Months(600),
            Months(1200),
            Months(6000),
            Months(24_000),
        ]
    };

    /// About how many days a period holds.
    pub fn days(self) -> u32 {
        self.interval(0).days()
    }

    /// The period of this unit that holds the day.
    pub fn around(self, day: Day) -> Interval {
        self.interval(self.number(day))
    }

    fn number(self, day: Day) -> i32 {
        match self {
            Unit::Day => day.0,
            Unit::Week => day.plus(3).0.div_euclid(7),
            Unit::Months(months) => {
                let (year, month, _) = day.civil();
                (year * 12 + month as i32 - 1).div_euclid(i32::from(months.max(1)))
            }
        }
    }

    fn interval(self, number: i32) -> Interval {
        let start = |number: i32| match self {
            Unit::Day => Day(number),
            Unit::Week => Day(number.saturating_mul(7)).plus(-3),
            Unit::Months(months) => {
                let month = number.saturating_mul(i32::from(months.max(1)));
                Day::first_of(month.div_euclid(12), month.rem_euclid(12) as u32 + 1)
            }
        };
        Interval::new(start(number), start(number.saturating_add(1)).plus(-1))
    }
}

impl Periods {
    /// No periods, as in an archive without dates.
    pub const NONE: Periods = Periods { unit: Unit::Months(12), first: 0, count: 0 };

    /// The periods of a unit that cover a span, up to 65,535 of them.
    pub fn covering(span: Interval, unit: Unit) -> Periods {
        let first = unit.number(span.first);
        let count = unit.number(span.last).abs_diff(first).saturating_add(1);
        Periods { unit, first, count: count.try_into().unwrap_or(u16::MAX) }
    }

    /// The length of each.
    pub fn unit(self) -> Unit {
        self.unit
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.count.into()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    /// The days of one period.
    pub fn interval(self, period: usize) -> Interval {
        self.unit.interval(self.first.saturating_add(period as i32))
    }

    /// The days of each period.
    pub fn intervals(self) -> impl Iterator<Item = Interval> {
        (0..self.len()).map(move |period| self.interval(period))
    }

    /// The period that holds a day.
    pub fn of(self, day: Day) -> Option<usize> {
        self.touching(Interval::day(day)).next()
    }

    /// The period that holds a day, or else the first or the last.
    pub fn nearest(self, day: Day) -> usize {
        self.touching(Interval::day(day)).start.min(self.len().saturating_sub(1))
    }

    /// The periods that share a day with an interval.
    pub fn touching(self, interval: Interval) -> Range<usize> {
        let place =
            |number: i32| number.saturating_sub(self.first).clamp(0, self.count.into()) as usize;
        place(self.unit.number(interval.first))
            ..place(self.unit.number(interval.last).saturating_add(1))
    }

    /// How a date counts towards the periods: "1940s" counts a tenth in each of its years.
    pub fn shares(self, date: Interval) -> Vec<(usize, f32)> {
        let days = |period| self.interval(period).overlap(date).map_or(0, Interval::days) as f32;
        let total: f32 = self.touching(date).map(days).sum();
        self.touching(date).map(|period| (period, days(period) / total)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_tile_their_span() {
        let span = Interval::new(Day::new(-3, 5, 17).unwrap(), Day::new(21, 2, 3).unwrap());
        for unit in Unit::LADDER {
            let periods = Periods::covering(span, unit);
            let intervals: Vec<_> = periods.intervals().collect();
            assert!(
                intervals[0].contains(span.first)
                    && intervals[periods.len() - 1].contains(span.last)
            );
            assert!(intervals.windows(2).all(|pair| pair[0].last.plus(1) == pair[1].first));
            assert!(
                intervals
                    .iter()
                    .enumerate()
                    .all(|(at, period)| periods.of(period.last) == Some(at))
            );
        }
        assert_eq!(Unit::Week.around(span.last).first.weekday(), 0);
    }

    #[test]
    fn a_decade_counts_across_its_years() {
        let periods = Periods::covering(Interval::years(1930, 1960), Unit::Months(12));
        let shares = periods.shares(Interval::years(1940, 1949));
        assert!(shares.iter().map(|share| share.0).eq(10..20));
        assert!(shares.iter().all(|share| (share.1 - 0.1).abs() < 0.001));
        assert_eq!(periods.shares(Interval::year(1800)), []);
    }
}
