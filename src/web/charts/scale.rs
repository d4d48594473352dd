//! From values to places, and which values deserve a tick.

use crate::time::{Day, Interval};

/// A straight mapping of values onto places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// Two values.
    pub values: (f64, f64),
    /// Their places.
    pub places: (f64, f64),
}

impl Scale {
    /// Maps the start of the first day and the end of the last onto two places.
    pub fn of_time(span: Interval, places: (f64, f64)) -> Scale {
        Scale { values: (span.first.0.into(), f64::from(span.last.0) + 1.0), places }
    }

    /// The place of a value.
    pub fn at(self, value: f64) -> f64 {
        let (Scale { values, places }, spread) = (self, self.values.1 - self.values.0);
        let share = if spread == 0.0 { 0.0 } else { (value - values.0) / spread };
        places.0 + share * (places.1 - places.0)
    }

    /// The value at a place.
    pub fn value_at(self, place: f64) -> f64 {
        Scale { values: self.places, places: self.values }.at(place)
    }

    /// Where an interval starts and ends, on a scale of time.
    pub fn ends(self, time: Interval) -> (f64, f64) {
        (self.at(time.first.0.into()), self.at(f64::from(time.last.0) + 1.0))
    }

    /// The middle of an interval, on a scale of time.
    pub fn middle(self, time: Interval) -> f64 {
        let (start, end) = self.ends(time);
        start.midpoint(end)
    }

    /// The day at a place, on a scale of time.
    pub fn day_at(self, place: f64) -> Day {
        Day(self.value_at(place).floor() as i32)
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powi(least.log10().floor() as i32);
    [1.0, 2.0, 5.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| *step >= least)
        .unwrap_or(10.0 * power)
}

/// Round values from 0 up to `greatest`, at most `count` of them after the 0.
pub fn round_ticks(greatest: f64, count: usize) -> Vec<f64> {
    let step = round_step(greatest.max(1e-9) / count.max(1) as f64);
    (0..=count)
        .map(|index| index as f64 * step)
        .take_while(|tick| *tick <= greatest * 1.000_001)
        .collect()
}

/// At most about `count` round years, months or days that start within `span`.
pub fn time_ticks(span: Interval, count: usize) -> Vec<Interval> {
    let days = f64::from(span.days()) / count.max(1) as f64;
    let (first, last) = (span.first.year(), span.last.year());
    let ticks: Vec<Interval> = if days > 183.0 {
        let step = round_step((days / 365.25).max(1.0)) as i32;
        (first..=last).filter(|year| year % step == 0).map(Interval::year).collect()
    } else if days > 15.0 {
        let step =
            [1, 2, 3, 6].into_iter().find(|months| f64::from(*months) * 30.5 >= days).unwrap_or(6);
        let months =
            |year| (1..=12).step_by(step as usize).map(move |month| Interval::month(year, month));
        (first..=last).flat_map(months).collect()
    } else {
        let step = days.ceil() as i32;
        (span.first.0..=span.last.0)
            .filter(|day| day % step == 0)
            .map(|day| Interval::day(Day(day)))
            .collect()
    };
    ticks.into_iter().filter(|tick| span.contains(tick.first)).collect()
}
