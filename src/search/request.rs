//! What a search asks and answers.

use serde::{Deserialize, Serialize};

use super::temporal::request::{Dimension, Group, HitVersion, ImplicitTime, QueryTime, Ranking};
use crate::{dating::Estimate, text::Part, time::Interval};

/// Finds the documents that best match a query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SearchRequest {
    /// Words, quoted phrases or a whole question.
    pub query: String,
    /// How many hits to return. The default is 10.
    pub top: Option<u32>,
    /// How many of the best hits to pass over.
    #[serde(default)]
    pub skip: u32,
    /// Count `top` and `skip` in each of the answer's `groups`, and give the hits group by group.
    #[serde(default)]
    pub grouped: bool,
    /// Only documents from this time on.
    pub from: Option<Interval>,
    /// Only documents up to this time.
    pub to: Option<Interval>,
    /// Search the words as typed, and no other names.
    #[serde(default)]
    pub literal: bool,
    /// Other names that are not to be searched.
    #[serde(default)]
    pub without: Vec<String>,
    /// Only documents with these values. Of several values of one field, any will do.
    #[serde(default)]
    pub filters: Vec<Filter>,
    /// Search the archive as it stood at the end of this time: of each page the version valid then.
    pub as_of: Option<Interval>,
    /// Take no time from the query: a date in it is only words, and no burst ranks the hits.
    #[serde(default)]
    pub timeless: bool,
    /// How the query's time joins its words in the ranking.
    #[serde(default)]
    pub ranking: Ranking,
    /// The weight of time in the mixture, from 0 to 1. The default is 0.5 for a time that the query
    /// states, and 0.1 for one that it implies.
    pub alpha: Option<f32>,
    /// Which times of a passage are compared with a stated time.
    #[serde(default)]
    pub dimension: Dimension,
}

/// A field with a value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Filter {
    /// `author`, or the name of a published field.
    pub field: String,
    /// The value as written.
    pub value: String,
}

/// The documents that match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SearchAnswer {
    /// How many documents match. Those with only some of the words count if fewer than ten hold all.
    pub total: u32,
    /// How many of them hold every word. They come first. Where others are shown too, they must also
    /// fit any time that the query states.
    pub complete: u32,
    /// One hit a document, best first.
    pub hits: Vec<Hit>,
    /// The other names that were searched unasked.
    pub also: Vec<OtherName>,
    /// Names that may mean the same, and were not searched.
    pub suggestions: Vec<OtherName>,
    /// The query with its unknown words mended.
    pub did_you_mean: Option<String>,
    /// The matching documents in each of the archive's periods, whatever `from` and `to` are: first
    /// those found by the words as typed, then those found by each name in `also`.
    pub histogram: Vec<HitsOverTime>,
    /// The times that the query states. They rank the hits, and leave none out.
    pub times: Vec<QueryTime>,
    /// The times that it is probably about, if it states none.
    pub periods: Vec<ImplicitTime>,
    /// The weight that time has in the mixture.
    pub alpha: f32,
    /// The matching documents by time, earliest first.
    pub groups: Vec<Group>,
    /// Whether the archive has versions of pages, so that `as_of` chooses among them.
    pub versioned: bool,
    /// Whether the query or a name that was searched is marked as offensive.
    pub offensive: bool,
}

/// A document, with its best passage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hit {
    /// The document's id.
    pub id: String,
    /// Its date, or the start of a range of dates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Interval>,
    /// Its date in the catalogue's words, where `date` does not say it all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date_written: Option<String>,
    /// Its title.
    pub title: String,
    /// Its author.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Its scan or photograph.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// The number of the best passage, from 1.
    pub passage: u32,
    /// The part of that passage where the matches are, as written.
    pub excerpt: Vec<Part>,
    /// The name in `also` that found the document, if the words as typed did not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// How well the passage matches.
    pub score: f32,
    /// How well its times fit the query's: from 0 to 1 in the mixture.
    pub time_score: f32,
    /// When it was probably written, if it is undated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// When it was valid, if it is a version of a page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<HitVersion>,
}

/// Another name for something in a query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OtherName {
    /// The name, as the archive writes it.
    pub term: String,
    /// The words of the query that it stands for.
    pub of: String,
    /// Its first use in that meaning.
    pub from: Option<Interval>,
    /// Its last use in that meaning.
    pub to: Option<Interval>,
    /// Whether it is marked as offensive.
    pub offensive: bool,
    /// Whether it only had the same role at another time, and is no name for the same thing.
    pub counterpart: bool,
}

/// The documents that one name found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HitsOverTime {
    /// The query, or a name in `also`.
    pub term: String,
    /// The documents in each period. One with a vague date is spread over its periods.
    pub counts: Vec<f32>,
}
