//! What a search asks and answers.

use serde::{Deserialize, Serialize};

use crate::{text::Part, time::Interval};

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
    /// How many of them hold every word. They come first.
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
