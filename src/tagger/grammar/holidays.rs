//! Days that have a name.

use super::cursor::{Cursor, require};
use crate::tagger::part::Part::{self, Day, Easter};

const fn weekday_from(weekday: u32, month: u32, day: u32) -> Part {
    Part::WeekdayFrom { weekday, month, day }
}

/// A longer name stands before the shorter one that it starts with.
const HOLIDAYS: [(&str, Part); 31] = [
    ("christmas eve", Day(12, 24)),
    ("christmas", Day(12, 25)),
    ("xmas", Day(12, 25)),
    ("boxing day", Day(12, 26)),
    ("new year ' s eve", Day(12, 31)),
    ("new year ' s day", Day(1, 1)),
    ("candlemas", Day(2, 2)),
    ("valentine ' s day", Day(2, 14)),
    ("patrick ' s day", Day(3, 17)),
    ("lady day", Day(3, 25)),
    ("anzac day", Day(4, 25)),
    ("may day", Day(5, 1)),
    ("midsummer day", Day(6, 24)),
    ("independence day", Day(7, 4)),
    ("bastille day", Day(7, 14)),
    ("michaelmas", Day(9, 29)),
    ("halloween", Day(10, 31)),
    ("all saints ' day", Day(11, 1)),
    ("armistice day", Day(11, 11)),
    ("veterans day", Day(11, 11)),
    ("ash wednesday", Easter(-46)),
    ("palm sunday", Easter(-7)),
    ("good friday", Easter(-2)),
    ("easter monday", Easter(1)),
    ("easter sunday", Easter(0)),
    ("easter", Easter(0)),
    ("pentecost", Easter(49)),
    ("whitsunday", Easter(49)),
    ("memorial day", weekday_from(0, 5, 25)),
    ("labor day", weekday_from(0, 9, 1)),
    ("thanksgiving", weekday_from(3, 11, 22)),
];

/// "Christmas Day", but not "Christmas Island".
pub(super) fn holiday(cursor: &mut Cursor) -> Option<Part> {
    let first = cursor.peek(0);
    require(first.capital || first.is("christmas xmas easter halloween"))?;
    let (_, part) = HOLIDAYS
        .iter()
        .find(|(name, _)| name.starts_with(first.word) && cursor.take_phrase(name))?;
    require(cursor.take("day") || !cursor.is_name(0)).map(|()| *part)
}
