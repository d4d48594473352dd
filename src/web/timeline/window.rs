//! The stretch of time that is on show.

use crate::time::{Day, Interval};

/// A stretch within the archive's span, in days and their fractions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub start: f64,
    pub length: f64,
    span: Interval,
    /// The least length.
    shortest: f64,
}

impl Window {
    /// As much of `wanted` as the span allows.
    pub fn new(wanted: Interval, span: Interval, shortest: u32) -> Window {
        let whole =
            Window { start: 0.0, length: 0.0, span, shortest: shortest.min(span.days()).into() };
        let wanted = wanted.overlap(span).unwrap_or(span);
        let length = f64::from(wanted.days()).max(whole.shortest);
        Window { length, ..whole }
            .starting(f64::from(wanted.first.0) - (length - f64::from(wanted.days())) / 2.0)
    }

    fn starting(self, start: f64) -> Window {
        let first = f64::from(self.span.first.0);
        Window {
            start: start.min(first + f64::from(self.span.days()) - self.length).max(first),
            ..self
        }
    }

    /// Moved towards later times by a share of its length.
    pub fn panned(self, share: f64) -> Window {
        self.starting(self.start + share * self.length)
    }

    /// Magnified, so that the day at a share of its length stays where it is.
    pub fn zoomed(self, factor: f64, at: f64) -> Window {
        let length = (self.length / factor).clamp(self.shortest, self.span.days().into());
        Window { length, ..self }.starting(self.start + at * (self.length - length))
    }

    /// How many times it fits into the span.
    pub fn zoom(self) -> f64 {
        f64::from(self.span.days()) / self.length
    }

    pub fn span(self) -> Interval {
        self.span
    }

    /// Its whole days.
    pub fn days(self) -> Interval {
        let first = Day(self.start.round() as i32);
        Interval::new(first, first.plus(self.length.round() as i32 - 1))
    }
}
