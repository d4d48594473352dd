//! Dates as catalogues write them.
//!
//! ```
//! use erstwhile::readers::dates::{DayOrder, parse};
//!
//! let iso = |written| parse(written, DayOrder::DayFirst).unwrap().unwrap().to_string();
//! assert_eq!(iso("[186-?]"), "1860/1869");
//! assert_eq!(iso("18-20 January 1954"), "1954-01-18/1954-01-20");
//! ```

pub(super) mod column;
mod edtf;
mod file_name;
mod grammar;
mod numeric;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use serde::{Deserialize, Serialize};

pub(super) use file_name::in_file_name;

use crate::time::Interval;

/// Longer cells are prose, not dates.
const LONGEST: usize = 200;
/// Later years are slips of the pen, or codes for "unknown" such as 9999.
const LAST_YEAR: i32 = 2199;

/// Which comes first in a date such as 3/5/2021.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DayOrder {
    /// 3/5/2021 is the 3rd of May.
    DayFirst,
    /// 3/5/2021 is the 5th of March.
    MonthFirst,
}

/// Why some words give no date. It reads on from the words in quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    /// Such as 30 February.
    #[error("is a day that does not exist")]
    NoSuchDay,
    /// Such as 3/5/21.
    #[error("does not say its century: write the year in full")]
    NoCentury,
    /// Such as 1960-1950.
    #[error("ends before it starts")]
    Backwards,
    /// Anything else.
    #[error("is not understood as a date")]
    NotUnderstood,
}

/// The days that a catalogue's date may mean. There are none if it says "undated" or the like.
pub fn parse(written: &str, order: DayOrder) -> Result<Option<Interval>, DateError> {
    let written = written.trim();
    if written.len() > LONGEST {
        return Err(DateError::NotUnderstood);
    } else if words::says_undated(written) {
        return Ok(None);
    }
    let standard = as_iso(written).or_else(|| edtf::parse(written));
    let days = match standard.or_else(|| numeric::machine_day(written)) {
        Some(days) => days,
        None => grammar::parse(&tokens::split(written, order)?)?,
    };
    let last_stated = if days.last == Interval::ALWAYS.last { days.first } else { days.last };
    let is_plausible = last_stated.year() <= LAST_YEAR && days.first >= Interval::ALWAYS.first;
    if is_plausible && days != Interval::ALWAYS {
        Ok(Some(days))
    } else {
        Err(DateError::NotUnderstood)
    }
}

/// The days of a date that has no column to say whether its day or its month comes first.
pub(super) fn parse_alone(written: &str, stated: Option<DayOrder>) -> Option<Interval> {
    let orders = [DayOrder::DayFirst, DayOrder::MonthFirst];
    match orders.map(|order| parse(written, stated.unwrap_or(order)).ok().flatten()) {
        [Some(one), Some(other)] if one != other => None,
        [one, other] => one.or(other),
    }
}

/// The days of a date in plain ISO 8601, whose wording is not worth keeping.
fn as_iso(written: &str) -> Option<Interval> {
    let is_clock = |rest: &str| rest.contains(':') && !rest.contains([' ', '/']);
    let is_plain = written.split_once(' ').is_none_or(|(_, rest)| is_clock(rest));
    written.parse().ok().filter(|_| is_plain)
}
