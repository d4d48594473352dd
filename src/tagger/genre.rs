//! Whether a text counts from the day of its writing or from the time that it tells of.

use super::{
    expression::{Anchor, Date},
    mentions::Mention,
    part::Part,
    point::{Point, Unit},
};

/// How a text relates to the time of its writing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Genre {
    /// News, a letter or a speech: "in May" is near the time of writing.
    Report,
    /// "In May" is near the time being talked about, but "last year" is the writer's.
    Narrative,
    /// So wholly about another time that even "this year" is that time's.
    History,
}

impl Genre {
    /// A report says "yesterday" and names few distant dates. A narrative names many.
    pub fn of(written: Point, mentions: &[Mention]) -> Genre {
        let (mut distant, mut near) = (0_u64, 0_u64);
        for date in mentions.iter().filter_map(|mention| mention.expression.date()) {
            match date {
                Date::Known(point) if written.first.year() - point.first.year() <= 1 => near += 1,
                Date::Known(point) if point.unit < Unit::Year => distant += 2,
                Date::Known(_) => distant += 1,
                Date::Today
                | Date::Part(Part::Weekday(_), ..)
                | Date::Part(_, _, Anchor::Speech)
                | Date::Step { anchor: Anchor::Speech, .. }
                | Date::Shift { anchor: Anchor::Speech, .. } => near += 3,
                _ => {}
            }
        }
        if distant <= near {
            Genre::Report
        } else if distant > 20 + 2 * near {
            Genre::History
        } else {
            Genre::Narrative
        }
    }
}
