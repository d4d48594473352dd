//! What times does this text mention?
//!
//! A tagger for English that finds dates, times, durations and sets, and gives their TIMEX3 types
//! and values. `tokens` cuts sentences, `grammar` reads expressions as they are worded, `eras`
//! settles their years, and `resolve` gives them values from the time of writing or the time being
//! talked about.

mod content;
mod eras;
mod expression;
mod genre;
mod grammar;
mod lexicon;
mod mentions;
mod part;
mod point;
mod request;
mod resolve;
mod tense;
#[cfg(test)]
mod tests;
mod tokens;
mod value;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub use self::{
    content::Span,
    request::{Moment, TagAnswer, TagRequest, TaggedTime, times},
};
use self::{
    expression::Date,
    mentions::Mention,
    point::Point,
    resolve::Context,
    value::{Clock, Value},
};
use crate::time::Interval;

/// The TIMEX3 type of an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Kind {
    /// A day or something longer.
    Date,
    /// A time of day.
    Time,
    /// A length of time.
    Duration,
    /// A time that recurs.
    Set,
}

/// What the word before a date makes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Bound {
    None,
    Before,
    Until,
    After,
    Since,
    Between,
    /// It ends the range that the date before it starts.
    End,
}

/// One time expression.
#[derive(Clone, Debug)]
pub struct Timex {
    /// Where it stands in the text.
    pub bytes: Range<usize>,
    /// Its type.
    pub kind: Kind,
    /// Whether the text states its year, so that it does not depend on the time of writing.
    pub stated: bool,
    value: Value,
    clock: Option<Clock>,
    lead: usize,
    bound: Bound,
    sentence: usize,
}

impl Timex {
    /// Its TIMEX3 value.
    pub fn value(&self) -> String {
        match self.clock {
            Some(clock) => format!("{}{clock}", self.value),
            None => self.value.to_string(),
        }
    }

    /// The days that it names, if it can be placed in the calendar.
    pub fn interval(&self) -> Option<Interval> {
        match self.value {
            Value::Point(point) | Value::Some(_, Some(point)) => {
                point.interval().overlap(Interval::ALWAYS)
            }
            _ => None,
        }
    }
}

/// The times of one text.
#[derive(Clone, Debug)]
pub struct Tagged {
    /// The expressions, in the order of the text.
    pub timexes: Vec<Timex>,
    sentences: Vec<Range<usize>>,
    written: Option<Interval>,
}

/// Finds the time expressions of an English text that was written at a time, if that is known.
pub fn tag(text: &str, written: Option<Interval>) -> Tagged {
    let (mut mentions, sentences) = mentions::find(text, grammar::expression);
    eras::settle(&mut mentions, written.map(Point::around));
    let mut context = Context::new(written.map(Point::around), &mentions);
    let timexes =
        mentions.iter().filter_map(|mention| Some(mention.meaning(context.resolve(mention)?)));
    Tagged { timexes: timexes.collect(), sentences, written }
}

/// The dates and ranges whose years a short text, such as a query, states. This takes only a part of
/// the grammar, so that a program which calls nothing else stays small.
pub fn stated_spans(text: &str) -> Vec<Span> {
    let stated = |mention: &Mention| {
        let point = match mention.expression.date()? {
            Date::Known(point) => point,
            Date::Number { number, likely } if likely || number >= 1000 => Point::year(number),
            _ => return None,
        };
        Some(mention.meaning((Kind::Date, Value::Point(point), None)))
    };
    let timexes = mentions::find(text, grammar::stated_date).0.iter().filter_map(stated).collect();
    Tagged { timexes, sentences: Vec::new(), written: None }.spans()
}

impl Mention {
    fn meaning(&self, (kind, value, clock): (Kind, Value, Option<Clock>)) -> Timex {
        let Mention { lead, bound, sentence, .. } = *self;
        Timex {
            bytes: self.bytes.clone(),
            kind,
            stated: self.expression.states_year(),
            value,
            clock,
            lead,
            bound,
            sentence,
        }
    }
}
