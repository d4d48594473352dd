//! Gives expressions their values, from the time of writing or the time being talked about.

use super::{
    Kind,
    expression::{Anchor, Date, Expression, Which, Year},
    genre::Genre,
    mentions::Mention,
    part::Part,
    point::{Point, Unit},
    value::{Clock, Tense, Value},
};

/// A story moves on, so a day back in it costs this much, and a day forward 2.
const BACKWARD_COST: i32 = 3;
/// The cost of each day by which a date passes the next one whose year is stated.
const PASSING_COST: i32 = 2;
/// Writers name a new year, so to enter one unnamed costs this much.
const NEW_YEAR_COST: i32 = 150;
/// How many stated dates are searched for the end of an aside.
const LOOK_AHEAD: usize = 8;

/// What is known of time at some place in a text.
pub(super) struct Context {
    written: Option<Point>,
    genre: Genre,
    /// The time being talked about.
    focus: Option<Point>,
    /// The focus to return to after an aside, and the sentence that the aside is in.
    interrupted: Option<(Option<Point>, usize)>,
    /// The last date with a stated year, asides left out.
    behind: Option<Point>,
    /// The dates with stated years that are still to come, the next one last.
    ahead: Vec<(usize, Point)>,
    /// The quarter that a company's report is about.
    quarter: Option<Point>,
}

impl Context {
    /// The context at the start of the text that has these mentions.
    pub fn new(written: Option<Point>, mentions: &[Mention]) -> Context {
        let stated = |mention: &Mention| match mention.expression.date()? {
            Date::Known(point) if point.unit <= Unit::Year => Some((mention.sentence, point)),
            _ => None,
        };
        Context {
            written,
            genre: written.map_or(Genre::Narrative, |written| Genre::of(written, mentions)),
            focus: None,
            interrupted: None,
            behind: None,
            ahead: mentions.iter().rev().filter_map(stated).collect(),
            quarter: None,
        }
    }

    /// The meaning of the next mention, unless the context shows that it is no time.
    pub fn resolve(&mut self, mention: &Mention) -> Option<(Kind, Value, Option<Clock>)> {
        Some(match mention.expression {
            Expression::Duration(value) => (Kind::Duration, value, None),
            Expression::Set(value, clock) => (Kind::Set, value, clock),
            Expression::Date(date) => (Kind::Date, self.follow(date, mention)?, None),
            Expression::Time(clock, date) => {
                let date = date.unwrap_or(Date::step(0, Unit::Day, Anchor::Either));
                (Kind::Time, self.follow(date, mention)?, Some(clock))
            }
        })
    }

    /// Resolves a date and moves the focus to it.
    fn follow(&mut self, date: Date, mention: &Mention) -> Option<Value> {
        if let Some((focus, _)) = self.interrupted.take_if(|aside| aside.1 != mention.sentence) {
            self.focus = focus;
        }
        let value = self.value(date, mention)?;
        let Value::Point(point) = value else { return Some(value) };
        if matches!(date, Date::Known(_)) && point.unit <= Unit::Year {
            self.ahead.pop();
            if self.is_aside(point, mention.sentence) {
                self.interrupted.get_or_insert((self.focus, mention.sentence));
            } else {
                (self.behind, self.interrupted) = (Some(point), None);
            }
        }
        let looks_back = matches!(date, Date::Shift { by: ..0, .. } | Date::Reported(_))
            || matches!(date, Date::Step { by: ..0, anchor: Anchor::Focus, .. });
        // "That year" leaves the story on its day.
        let holds =
            |focus: Point| point.unit > focus.unit && point.interval().contains(focus.first);
        if !looks_back && self.focus.is_none_or(|focus| !holds(focus) && point.unit <= Unit::Year) {
            self.focus = Some(point);
        }
        let ended = self.written.is_some_and(|written| point.interval().last < written.first);
        if point.unit == Unit::Quarter
            && matches!(date, Date::Part(..))
            && (ended || self.quarter.is_none())
        {
            self.quarter = Some(point);
        }
        Some(value)
    }

    /// Whether the story leaves its time for this date and is back after the sentence.
    fn is_aside(&self, point: Point, sentence: usize) -> bool {
        let next = self.ahead.iter().rev().take(LOOK_AHEAD).find(|(later, _)| *later > sentence);
        self.behind.zip(next).is_some_and(|(behind, &(_, next))| {
            let away = days_between(point, behind).abs().min(days_between(point, next).abs());
            away > 180 && away > days_between(behind, next).abs()
        })
    }

    fn anchor(&self, anchor: Anchor) -> Option<Point> {
        match (anchor, self.genre) {
            (Anchor::Speech, Genre::Report | Genre::Narrative)
            | (Anchor::Either, Genre::Report) => self.written,
            _ => self.focus.or(self.written),
        }
    }

    fn value(&self, date: Date, mention: &Mention) -> Option<Value> {
        Some(match date {
            Date::Known(point) => Value::Point(point),
            Date::Number { .. } => return None,
            Date::Reference(tense) => Value::Reference(tense),
            Date::Narrated(tense) => {
                (self.genre != Genre::Report).then_some(Value::Reference(tense))?
            }
            Date::Today => match self
                .written
                .filter(|day| day.unit == Unit::Day && self.genre == Genre::Report)
            {
                Some(day) => Value::Point(day),
                None => Value::Reference(Tense::Present),
            },
            Date::Part(part, which, anchor) => {
                self.choose(part, which, anchor, mention).map_or(Value::Part(part), Value::Point)
            }
            Date::ShortDay { years, month, day } => {
                let year = self.choose(Part::Year(years), Which::Unsaid, Anchor::Speech, mention);
                let part = Part::Day(month, day);
                year.and_then(|year| part.within(year)).map_or(Value::Part(part), Value::Point)
            }
            Date::Step { by, unit, anchor, part } => {
                match (step(self.anchor(anchor), by, unit), part) {
                    (Value::Point(cycle), Some(part)) => Value::Point(part.within(cycle)?),
                    (_, Some(part)) => Value::Part(part),
                    (whole, None) => whole,
                }
            }
            Date::Shift { by: -1, unit: Unit::Year, .. } if self.quarter.is_some() => {
                self.reported(Year::On(-1))?
            }
            // "A century ago" is the writer's own remark.
            Date::Shift { by, unit, anchor: Anchor::Speech } if unit > Unit::Year || by < -20 => {
                step(self.written, by, unit)
            }
            Date::Shift { by, unit, anchor } => step(self.anchor(anchor), by, unit),
            Date::Reported(year) => self.reported(year)?,
        })
    }

    fn reported(&self, year: Year) -> Option<Value> {
        let ended = self.written.map(|day| day.widen(Unit::Quarter).shift(-1, Unit::Quarter));
        let quarter = self.quarter.or(ended.filter(|_| self.genre == Genre::Report));
        Some(Value::Point(match (year, quarter) {
            (Year::On(years), _) => quarter?.shift(years, Unit::Year),
            (Year::Known(year), Some(quarter)) if self.quarter.is_some() => {
                quarter.shift(year.first.year() - quarter.first.year(), Unit::Year)
            }
            (Year::Known(year), _) => year,
        }))
    }

    /// Chooses among the parts in the anchor's cycle and the cycles on either side.
    fn choose(&self, part: Part, which: Which, anchor: Anchor, mention: &Mention) -> Option<Point> {
        let cycle = part.cycle();
        let from = self.anchor(anchor).filter(|from| from.unit <= cycle)?;
        let around = [-1, 0, 1].map(|by| part.within(from.widen(cycle).shift(by, cycle)));
        let distance = |point: &Point| days_between(from, *point);
        let mut candidates = around.into_iter().flatten();
        let told = self.genre != Genre::Report && self.focus.is_some() && anchor != Anchor::Speech;
        let (back, forward) = match (which, mention.tense) {
            // Of the month just gone, people say "last month".
            (Which::Last, _) if matches!(part, Part::Month(_)) && anchor == Anchor::Speech => {
                return candidates.rfind(|point| distance(point) < -7);
            }
            (Which::Last, _) => return candidates.rfind(|point| distance(point) < 0),
            (Which::Next, _) => return candidates.find(|point| distance(point) > 0),
            (Which::This, _) if cycle == Unit::Year && part != Part::Season(3) => return around[1],
            _ if cycle == Unit::Century => (1, 9),
            _ if told => (BACKWARD_COST, 2),
            (_, Tense::Past) if cycle == Unit::Week => (1, 9),
            (_, Tense::Past) => (1, 4),
            (_, Tense::Future) => (4, 1),
            (_, Tense::Present) => (2, 3),
        };
        candidates.min_by_key(|point| {
            let straying = if told && cycle == Unit::Year { self.straying(*point) } else { 0 };
            i64::from(distance(point) * forward).max(i64::from(-distance(point) * back)) + straying
        })
    }

    /// The cost of a date that leaves the last stated year, or passes the next stated date.
    fn straying(&self, point: Point) -> i64 {
        let Some(behind) = self.behind.filter(|_| self.interrupted.is_none()) else { return 0 };
        let next = self.ahead.last().map(|&(_, next)| next);
        let passed = next
            .filter(|next| days_between(behind, *next) >= 0)
            .map_or(0, |next| days_between(next, point));
        let leaves = point.first.year() != behind.first.year();
        i64::from(passed.max(0) * PASSING_COST + i32::from(leaves) * NEW_YEAR_COST)
    }
}

/// The days from one point to another: negative if that is earlier, and 0 if they overlap.
fn days_between(from: Point, to: Point) -> i32 {
    let (from, to) = (from.interval(), to.interval());
    (to.first.0 - from.last.0).max(0) + (to.last.0 - from.first.0).min(0)
}

/// The unit so many steps from a point, as far as the point tells it.
fn step(from: Option<Point>, by: i32, unit: Unit) -> Value {
    match from {
        Some(from) if from.unit <= unit => Value::Point(from.widen(unit).shift(by, unit)),
        Some(from) if matches!(from.unit, Unit::Month | Unit::Year) && unit != Unit::Week => {
            Value::Some(unit, Some(from))
        }
        _ => Value::Some(unit, None),
    }
}
