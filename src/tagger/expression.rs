//! What the grammar finds: expressions as they are worded, before their context is known.

use super::{
    part::Part,
    point::{Point, Unit},
    value::{Clock, Tense, Value},
};

/// What a relative expression counts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Anchor {
    /// The time of speaking: "yesterday", "last year".
    Speech,
    /// The time being talked about: "the next day", "that year".
    Focus,
    /// The focus in a narrative and the time of speaking in a report: "the end of the year".
    Either,
}

/// Which of the Mays or Tuesdays around the anchor is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Which {
    /// The context must tell.
    Unsaid,
    Last,
    This,
    Next,
}

/// The year of a quarter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Year {
    Known(Point),
    /// So many years after that of the report.
    On(i32),
}

/// A date as it is worded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Date {
    /// "4 May 1970".
    Known(Point),
    /// A number that is a year if it is `likely` to be, or if the text is about such years.
    Number { number: i32, likely: bool },
    /// "May", "last Tuesday".
    Part(Part, Which, Anchor),
    /// "next year", and with a part "May of next year".
    Step { by: i32, unit: Unit, anchor: Anchor, part: Option<Part> },
    /// "three days later", "a year ago".
    Shift { by: i32, unit: Unit, anchor: Anchor },
    /// "3/21/98".
    ShortDay { years: u32, month: u32, day: u32 },
    /// The quarter that a company's report is about, in some year: "the year-earlier period".
    Reported(Year),
    /// "now", "recently".
    Reference(Tense),
    /// A reference where the text is a narrative, and no time in a report: "former".
    Narrated(Tense),
    /// "today", which is a day in a report and the present age elsewhere.
    Today,
}

impl Date {
    /// The unit so many steps from the anchor's.
    pub fn step(by: i32, unit: Unit, anchor: Anchor) -> Date {
        Date::Step { by, unit, anchor, part: None }
    }

    /// A part with nothing to say which.
    pub fn bare(part: Part) -> Date {
        Date::Part(part, Which::Unsaid, Anchor::Either)
    }

    /// Whether it names one day.
    pub fn is_day(&self) -> bool {
        match *self {
            Date::Part(part, ..) | Date::Step { part: Some(part), .. } => {
                part.within(Point::year(2000)).is_some_and(|point| point.unit == Unit::Day)
            }
            Date::Known(Point { unit, .. }) | Date::Step { unit, .. } => unit == Unit::Day,
            Date::Today | Date::ShortDay { .. } => true,
            _ => false,
        }
    }

    /// A part of this year, month or week.
    pub fn narrow(self, part: Part) -> Option<Date> {
        match self {
            Date::Known(point) if point.unit == part.cycle() => part.within(point).map(Date::Known),
            Date::Step { by, unit, anchor, part: None } | Date::Shift { by, unit, anchor }
                if unit == part.cycle() =>
            {
                Some(Date::Step { by, unit, anchor, part: Some(part) })
            }
            _ => None,
        }
    }
}

/// A time expression as it is worded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Expression {
    Date(Date),
    /// A time of day, on a date if one is said.
    Time(Clock, Option<Date>),
    Duration(Value),
    Set(Value, Option<Clock>),
}

impl Expression {
    /// Its date, if it says one.
    pub fn date(self) -> Option<Date> {
        match self {
            Expression::Date(date) | Expression::Time(_, Some(date)) => Some(date),
            _ => None,
        }
    }

    /// Whether it says its year, decade or century.
    pub fn states_year(self) -> bool {
        matches!(
            self.date(),
            Some(Date::Known(_) | Date::Number { .. } | Date::Reported(Year::Known(_)))
        )
    }
}
