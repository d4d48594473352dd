//! What is an interval?
//!
//! All time is counted in days of the proleptic Gregorian calendar, which has a year 0.

mod day;
mod interval;

pub use day::{Day, MONTHS, days_in_month};
pub use interval::{Interval, IsoError};
