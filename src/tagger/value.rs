//! TIMEX3 values.

use std::fmt;

use super::{
    part::Part,
    point::{Point, Unit},
};

/// A part of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum DayPart {
    Morning,
    Afternoon,
    Evening,
    Night,
}

/// A time of day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Clock {
    /// An hour and a minute.
    At(u32, u32),
    During(DayPart),
}

/// Past, present or future.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tense {
    Past,
    Present,
    Future,
}

/// What an expression means, but for its time of day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Point(Point),
    /// A part of a year or week that is not known.
    Part(Part),
    /// Some such unit, within a year or month if that is known.
    Some(Unit, Option<Point>),
    /// "now", "recently", "soon".
    Reference(Tense),
    /// So many units, where the text says how many.
    Length(Option<f32>, Unit),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Value::Point(point) => point.fmt(out),
            Value::Part(part) => part.fmt(out),
            Value::Some(unit, within) => {
                let known = within.map(|point| point.to_string()).unwrap_or_default();
                let digits = known.trim_start_matches("BC").len();
                write!(out, "{known}{}", blank(unit).get(digits..).unwrap_or_default())
            }
            Value::Reference(Tense::Past) => out.write_str("PAST_REF"),
            Value::Reference(Tense::Present) => out.write_str("PRESENT_REF"),
            Value::Reference(Tense::Future) => out.write_str("FUTURE_REF"),
            Value::Length(count, unit) => write_length(out, count, unit),
        }
    }
}

fn blank(unit: Unit) -> &'static str {
    match unit {
        Unit::Millennium => "X",
        Unit::Century => "XX",
        Unit::Decade => "XXX",
        Unit::Year => "XXXX",
        Unit::Half => "XXXX-HX",
        Unit::Quarter => "XXXX-QX",
        Unit::Season | Unit::Month => "XXXX-XX",
        Unit::Week => "XXXX-WXX",
        Unit::Weekend => "XXXX-WXX-WE",
        Unit::Day => "XXXX-XX-XX",
        Unit::Hour | Unit::Minute | Unit::Second => "XXXX-XX-XXTXX",
    }
}

fn write_length(out: &mut fmt::Formatter, count: Option<f32>, unit: Unit) -> fmt::Result {
    let (times, letters) = match unit {
        Unit::Second => (1.0, "S"),
        Unit::Minute | Unit::Month => (1.0, "M"),
        Unit::Hour => (1.0, "H"),
        Unit::Day => (1.0, "D"),
        Unit::Weekend => (1.0, "WE"),
        Unit::Week => (1.0, "W"),
        Unit::Season | Unit::Quarter => (3.0, "M"),
        Unit::Half => (6.0, "M"),
        Unit::Year => (1.0, "Y"),
        Unit::Decade => (10.0, "Y"),
        Unit::Century => (100.0, "Y"),
        Unit::Millennium => (1000.0, "Y"),
    };
    out.write_str(if unit < Unit::Day { "PT" } else { "P" })?;
    // Tenths are written by hand: formatting a float would add 10 kB to the wasm.
    match (count.map(|count| (count * times * 10.0).round() as u64), unit) {
        (Some(tenths), _) if tenths % 10 == 0 => write!(out, "{}{letters}", tenths / 10),
        (Some(tenths), _) => write!(out, "{}.{}{letters}", tenths / 10, tenths % 10),
        (None, Unit::Quarter) => out.write_str("XQ"),
        (None, Unit::Decade) => out.write_str("XDE"),
        (None, Unit::Century) => out.write_str("XCE"),
        (None, _) => write!(out, "X{letters}"),
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Clock::At(hour, minute) => write!(out, "T{hour:02}:{minute:02}"),
            Clock::During(part) => out.write_str(["TMO", "TAF", "TEV", "TNI"][part as usize]),
        }
    }
}
