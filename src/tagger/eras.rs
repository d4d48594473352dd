//! Which bare numbers are years, and on which side of Christ's birth a year lies that does not say.

use super::{
    expression::{Date, Expression},
    mentions::Mention,
    point::{Point, Unit},
};

/// A bare number is a year if it lies within so many years of the last one stated.
const NEAR_YEARS: i32 = 60;
/// Texts about the years before this one range more widely, and their years look like any number.
const ANCIENT: i32 = 1000;
const NEAR_ANCIENT_YEARS: i32 = 300;

/// Makes each bare number a year or drops it, and moves years to BC where the text is of that era.
pub(super) fn settle(mentions: &mut Vec<Mention>, written: Option<Point>) {
    let known = |mention: &Mention| match mention.expression {
        Expression::Date(Date::Known(point)) => Some(point.interval().middle().year()),
        _ => None,
    };
    let opening = mentions.iter().find_map(known).filter(|year| *year < ANCIENT);
    let mut last = opening.or(written.map(|day| day.first.year()));
    mentions.retain_mut(|mention| {
        let Expression::Date(date) = &mut mention.expression else { return true };
        let point = match *date {
            Date::Known(point) if mention.names_era => point,
            Date::Known(point) => in_likelier_era(point, last),
            Date::Number { number, likely } => {
                let year = in_likelier_era(Point::year(number), last);
                let is_near = |last: i32| {
                    let reach = if last < ANCIENT { NEAR_ANCIENT_YEARS.min(number) } else { 0 };
                    (year.first.year() - last).abs() <= reach.max(NEAR_YEARS)
                };
                if !likely && !last.is_some_and(is_near) {
                    return false;
                }
                year
            }
            _ => return true,
        };
        (*date, last) = (Date::Known(point), Some(point.interval().middle().year()));
        true
    });
}

/// The same point BC, if the last year stated was BC and the point is not far more remote.
fn in_likelier_era(point: Point, last: Option<i32>) -> Point {
    let year = point.interval().middle().year();
    match last {
        Some(last @ ..=0) if (1..NEAR_ANCIENT_YEARS - 2 * last).contains(&year) => {
            if point.unit > Unit::Year {
                Point::year(1 - year).widen(point.unit)
            } else {
                point.shift(1 - 2 * year, Unit::Year)
            }
        }
        _ => point,
    }
}
