//! Runs of whole days, and their ISO 8601 spelling.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Day;

/// A run of days with both ends included.
///
/// In JSON it is ISO 8601 of any precision: `"1957"`, `"1957-03"`, `"1957-03-04"`, or two of those
/// around a slash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Interval {
    /// The first day.
    pub first: Day,
    /// The last day, never before the first.
    pub last: Day,
}

/// A string that is no ISO 8601 date.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("\"{0}\" is not a date such as 1957, 1957-03 or 1957-03-04")]
pub struct IsoError(String);

impl Interval {
    /// From the year -9999 to the year 9999. An open end is an end of this.
    pub const ALWAYS: Interval = Interval { first: Day(-4_371_587), last: Day(2_932_896) };

    /// The days from one to the other, given in either order.
    pub fn new(one: Day, other: Day) -> Interval {
        Interval { first: one.min(other), last: one.max(other) }
    }

    /// A single day.
    pub fn day(day: Day) -> Interval {
        Interval { first: day, last: day }
    }

    /// A whole month, counted from 1.
    pub fn month(year: i32, month: u32) -> Interval {
        Interval::new(Day::first_of(year, month), Day::first_of(year, month + 1).plus(-1))
    }

    /// A whole year.
    pub fn year(year: i32) -> Interval {
        Interval::new(Day::first_of(year, 1), Day::first_of(year, 13).plus(-1))
    }

    /// Whole years, both included.
    pub fn years(first: i32, last: i32) -> Interval {
        Interval::year(first).hull(Interval::year(last))
    }

    /// From the start of `from` to the end of `to`, open where one is absent. There is no such
    /// interval if `to` ends before `from` starts.
    pub fn between(from: Option<Interval>, to: Option<Interval>) -> Option<Interval> {
        let (first, last) = (from.unwrap_or(Self::ALWAYS).first, to.unwrap_or(Self::ALWAYS).last);
        (first <= last).then_some(Interval { first, last })
    }

    /// How many days it holds.
    pub fn days(self) -> u32 {
        self.last.0.abs_diff(self.first.0).saturating_add(1)
    }

    /// The day in its middle.
    pub fn middle(self) -> Day {
        Day(self.first.0.midpoint(self.last.0))
    }

    /// Whether it holds this day.
    pub fn contains(self, day: Day) -> bool {
        (self.first..=self.last).contains(&day)
    }

    /// The days that both hold.
    pub fn overlap(self, other: Interval) -> Option<Interval> {
        let (first, last) = (self.first.max(other.first), self.last.min(other.last));
        (first <= last).then_some(Interval { first, last })
    }

    /// The shortest interval that holds both.
    pub fn hull(self, other: Interval) -> Interval {
        Interval { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    /// The first and the last year, month or day, in the largest unit that the interval is made
    /// of. These are the `from` and `to` of an answer.
    pub fn ends(self) -> (Interval, Interval) {
        match (self.first.civil(), self.last.plus(1).civil()) {
            ((first, 1, 1), (after, 1, 1)) => (Interval::year(first), Interval::year(after - 1)),
            ((year, month, 1), (_, _, 1)) => {
                let (last_year, last_month, _) = self.last.civil();
                (Interval::month(year, month), Interval::month(last_year, last_month))
            }
            _ => (Interval::day(self.first), Interval::day(self.last)),
        }
    }

    fn parse_one(text: &str) -> Option<Interval> {
        let date = text.split_once(['T', ' ']).map_or(text, |(date, _clock)| date);
        let (sign, date) = date.strip_prefix('-').map_or((1, date), |rest| (-1, rest));
        let number = |digits: &str, length: usize| {
            let plain = digits.len() == length && digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<u32>().ok().filter(|_| plain)
        };
        let year = |digits: &str| number(digits, 4).map(|year| sign * year as i32);
        let has_clock = text.contains(['T', ' ']);
        match date.split('-').collect::<Vec<_>>()[..] {
            [y] if !has_clock => year(y).map(Interval::year),
            [y, m] if !has_clock => {
                let month = number(m, 2).filter(|month| (1..=12).contains(month))?;
                Some(Interval::month(year(y)?, month))
            }
            [y, m, d] => Day::new(year(y)?, number(m, 2)?, number(d, 2)?).map(Interval::day),
            _ => None,
        }
    }
}

impl FromStr for Interval {
    type Err = IsoError;

    fn from_str(text: &str) -> Result<Interval, IsoError> {
        let (from, to) = text.trim().split_once('/').unwrap_or((text.trim(), text.trim()));
        Interval::parse_one(from)
            .zip(Interval::parse_one(to))
            .and_then(|(from, to)| Interval::between(Some(from), Some(to)))
            .ok_or_else(|| IsoError(text.to_owned()))
    }
}

/// Writes the shortest ISO 8601 that means the interval.
impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (from, to) = self.ends();
        if from != to {
            return write!(out, "{from}/{to}");
        }
        let day = self.first.to_string();
        let unsaid = match self.days() {
            1 => 0,
            2..=31 => "-01".len(),
            _ => "-01-01".len(),
        };
        out.write_str(&day[..day.len() - unsaid])
    }
}

impl Serialize for Interval {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() {
            out.collect_str(self)
        } else {
            (self.first, self.days() - 1).serialize(out)
        }
    }
}

impl<'de> Deserialize<'de> for Interval {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Interval, D::Error> {
        if input.is_human_readable() {
            return input.deserialize_any(IsoVisitor);
        }
        let (first, further) = <(Day, u32)>::deserialize(input)?;
        Ok(Interval::new(first, Day(first.0.saturating_add_unsigned(further))))
    }
}

/// Takes a year as a number too, since that is how people type one.
struct IsoVisitor;

impl de::Visitor<'_> for IsoVisitor {
    type Value = Interval;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a date such as \"1957\" or \"1957-03-04\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Interval, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, year: u64) -> Result<Interval, E> {
        self.visit_str(&format!("{year:04}"))
    }

    fn visit_i64<E: de::Error>(self, year: i64) -> Result<Interval, E> {
        let sign = if year < 0 { "-" } else { "" };
        self.visit_str(&format!("{sign}{:04}", year.unsigned_abs()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn iso_keeps_its_precision() {
        for iso in ["1957", "1957-02", "1957-02-28", "-0349", "1940/1949", "1997-07/1999-03"] {
            assert_eq!(iso.parse::<Interval>().unwrap().to_string(), iso);
        }
        assert_eq!(
            "2009-12-31T23:30:00-05:00".parse::<Interval>().unwrap().to_string(),
            "2009-12-31"
        );
        assert_eq!(Interval::ALWAYS, Interval::years(-9999, 9999));
    }

    #[test]
    fn what_is_no_date_is_refused() {
        for text in ["", "57", "1957-13", "1931-02-30", "1960/1950", "1957-", "1830 or 31", "soon"]
        {
            assert!(text.parse::<Interval>().is_err(), "{text}");
        }
    }

    #[test]
    fn any_interval_survives_both_encodings() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let first = Day(random.i32(-900_000..30_000));
            let interval = Interval::new(first, first.plus(random.i32(0..800)));
            assert_eq!(interval.to_string().parse(), Ok(interval));
            let bytes = postcard::to_allocvec(&interval).unwrap();
            assert_eq!(postcard::from_bytes(&bytes), Ok(interval));
        }
    }
}
