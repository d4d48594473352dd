//! What is an interval?
//!
//! All time is counted in days of the proleptic Gregorian calendar, which has a year 0.

mod day;
mod interval;
mod periods;

pub use day::{Day, MONTHS, days_in_month};
pub use interval::{Interval, IsoError};
pub use periods::{Periods, Unit};
