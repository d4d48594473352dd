//! The `tag` request.

use serde::{Deserialize, Serialize};

use super::{Kind, Tagged, tag};
use crate::time::Interval;

/// Asks for the time expressions of an English text. It needs no archive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TagRequest {
    /// The text.
    pub text: String,
    /// When it was written, which "yesterday" and "last year" count from.
    #[serde(default)]
    pub written: Option<Interval>,
    /// Give the chronology too.
    #[serde(default)]
    pub chronology: bool,
}

/// The times of a text. Offsets count code points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TagAnswer {
    /// The expressions, in the order of the text.
    pub timexes: Vec<TaggedTime>,
    /// The time that the text is about, if it names any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content_time: Option<Interval>,
    /// The text's runs of sentences, in the order of the times that they tell of, if that was asked for.
    pub chronology: Vec<Moment>,
}

/// One time expression.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TaggedTime {
    /// Where it starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its words.
    pub text: String,
    /// Its TIMEX3 type.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// Its TIMEX3 value.
    pub value: String,
    /// The days that it names, if it can be placed in the calendar.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Interval>,
}

/// A run of sentences that tell of one time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Moment {
    /// Where it starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// The time.
    pub date: Interval,
}

impl TagRequest {
    /// Tags the text.
    pub fn answer(&self) -> TagAnswer {
        let tagged = tag(&self.text, self.written);
        let mut offsets = CodePoints::of(&self.text);
        let runs = if self.chronology { tagged.chronology() } else { Vec::new() };
        let moments = runs.into_iter().map(|(bytes, date)| Moment {
            start: offsets.at(bytes.start),
            end: offsets.at(bytes.end),
            date,
        });
        let mut chronology: Vec<Moment> = moments.collect();
        chronology.sort_unstable_by_key(|moment| (moment.date, moment.start));
        TagAnswer {
            timexes: tagged.listed(&self.text),
            content_time: tagged.content_time(),
            chronology,
        }
    }
}

/// Answers the `tag` request, which cannot fail.
pub fn times(request: &TagRequest) -> crate::pack::Result<TagAnswer> {
    Ok(request.answer())
}

impl Tagged {
    /// The expressions as answers give them. `text` is the text that was tagged.
    pub fn listed(&self, text: &str) -> Vec<TaggedTime> {
        let mut offsets = CodePoints::of(text);
        let listed = self.timexes.iter().map(|timex| TaggedTime {
            start: offsets.at(timex.bytes.start),
            end: offsets.at(timex.bytes.end),
            text: text[timex.bytes.clone()].to_owned(),
            kind: timex.kind,
            value: timex.value(),
            date: timex.interval(),
        });
        listed.collect()
    }
}

/// Turns byte offsets that never fall into code point offsets.
struct CodePoints<'a> {
    text: &'a str,
    byte: usize,
    count: usize,
}

impl CodePoints<'_> {
    fn of(text: &str) -> CodePoints<'_> {
        CodePoints { text, byte: 0, count: 0 }
    }

    fn at(&mut self, byte: usize) -> usize {
        self.count += self.text[self.byte..byte].chars().count();
        self.byte = byte;
        self.count
    }
}
