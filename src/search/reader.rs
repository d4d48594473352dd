//! A whole document, with the matches of a query marked.

use serde::{Deserialize, Serialize};

use super::{Filter, marks::Marker, query::Query, results::prepare};
use crate::{
    dating::{self, Estimate},
    index::Index,
    pack::{Error, Result},
    tagger::{TagAnswer, TagRequest},
    text::{self, Language, Part},
    time::Interval,
};

/// Opens a document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DocumentRequest {
    /// The document's id.
    pub id: String,
    /// A query whose matches are to be marked.
    #[serde(default)]
    pub query: String,
    /// Mark the words as typed, and no other names.
    #[serde(default)]
    pub literal: bool,
    /// Other names that are not to be marked.
    #[serde(default)]
    pub without: Vec<String>,
}

/// A document in full.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DocumentAnswer {
    /// Its id.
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
    pub author: Option<String>,
    /// Where the original is.
    pub url: Option<String>,
    /// Its scan or photograph.
    pub image: Option<String>,
    /// Its credit and rights line.
    pub rights: Option<String>,
    /// The further fields that the curator published.
    pub fields: Vec<Filter>,
    /// Its passages: the first is passage 1 of a hit. Joined, they are the text as written.
    pub passages: Vec<Vec<Part>>,
    /// When it was probably written, if it is undated.
    pub estimate: Option<Estimate>,
    /// The times that it mentions, its content time and its chronology, if it is English. Offsets
    /// count code points in the joined passages.
    pub times: TagAnswer,
}

/// Opens a document.
pub fn document(index: &Index, request: &DocumentRequest) -> Result<DocumentAnswer> {
    let prepared = prepare(
        index,
        Query::parse(&request.query, index.language)?,
        request.literal,
        &request.without,
    );
    let number = index.document_number(&request.id)?;
    let number = number
        .ok_or_else(|| Error::Refused(format!("no document has the id \"{}\"", request.id)))?;
    let estimate = dating::estimate(index, number);
    let (record, passages) = index.document(number)?;
    let ((plan, routes), estimate) = (prepared?, estimate?);
    let text = if index.language == Language::English { passages.concat() } else { String::new() };
    let times = TagRequest { text, written: record.date, chronology: true }.answer();
    let marker = Marker::new(index.language, &plan, &routes);
    let marked = |(passage, text): (u32, &String)| {
        let words: Vec<_> = text::words(text).collect();
        text::marked(text, &words, &marker.runs(number, passage, &words))
    };
    let (date, date_written) = record.shown_date();
    Ok(DocumentAnswer {
        id: record.id,
        date,
        date_written,
        title: record.title,
        author: record.author,
        url: record.url,
        image: record.image,
        rights: record.rights,
        fields: record.fields.into_iter().map(|(field, value)| Filter { field, value }).collect(),
        passages: (1..).zip(&passages).map(marked).collect(),
        estimate,
        times,
    })
}
