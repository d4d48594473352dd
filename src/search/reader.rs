//! A document, or one part of a long one, with the matches of a query marked.

use serde::{Deserialize, Serialize};

use super::{Filter, marks::Marker, query::Query, results::prepare};
use crate::{
    dating::{self, Estimate},
    index::{Extract, Index, Postings},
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
    /// Give only this part of the text, from 1. A part has 120 passages. One that the document does
    /// not have gives the first.
    pub part: Option<u32>,
}

impl DocumentRequest {
    /// The passages in a part.
    pub const PART: u32 = 120;
}

/// A document, with all its text or a part of it.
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
    /// The passages that were asked for. Joined, they are the text as written.
    pub passages: Vec<Vec<Part>>,
    /// The number of the first of those, as a hit gives it.
    pub first_passage: u32,
    /// How many passages the whole document has.
    pub total_passages: u32,
    /// The numbers of those that match the query, in any part.
    pub matching: Vec<u32>,
    /// When it was probably written, if it is undated.
    pub estimate: Option<Estimate>,
    /// The times that `passages` mention, their content time and their chronology, if they are English.
    /// Offsets count code points in the joined passages.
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
    let (first_passage, Extract { record, total, passages }) =
        extract(index, number, request.part)?;
    let ((plan, routes), estimate) = (prepared?, estimate?);
    let text = if index.language == Language::English { passages.concat() } else { String::new() };
    let times = TagRequest { text, written: record.date, chronology: true }.answer();
    let marker = Marker::new(index.language, &plan, &routes);
    let marked = |(passage, text): (u32, &String)| {
        let words: Vec<_> = text::words(text).collect();
        text::marked(text, &words, &marker.runs(number, passage, &words))
    };
    let passages: Vec<Vec<Part>> = (first_passage..).zip(&passages).map(marked).collect();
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
        matching: matching(&routes, number, first_passage, &passages),
        passages,
        first_passage,
        total_passages: total,
        estimate,
        times,
    })
}

/// A part of a document or else all of it, after the number of its first passage.
fn extract(index: &Index, document: u32, part: Option<u32>) -> Result<(u32, Extract)> {
    let first =
        part.map_or(0, |part| part.saturating_sub(1).min(1 << 20) * DocumentRequest::PART) + 1;
    match index.document(document, part.map(|_| first..first + DocumentRequest::PART))? {
        found if !found.passages.is_empty() => Ok((first, found)),
        _ if first > 1 => extract(index, document, Some(1)),
        _ => Err(Error::Incomplete("texts")),
    }
}

/// The passages that match: by their marks where they are shown, and else by their postings.
fn matching(routes: &[Postings], document: u32, first: u32, shown: &[Vec<Part>]) -> Vec<u32> {
    let own = routes.iter().flat_map(|postings| {
        let onwards = &postings[postings.partition_point(|posting| posting.document < document)..];
        onwards.iter().take_while(|posting| posting.document == document)
    });
    let is_elsewhere =
        |passage: &u32| (1..first).contains(passage) || *passage >= first + shown.len() as u32;
    let marked = (first..).zip(shown).filter(|(_, parts)| parts.iter().any(|part| part.mark));
    let elsewhere = own.map(|posting| posting.passage).filter(is_elsewhere);
    let mut matching: Vec<u32> = marked.map(|(passage, _)| passage).chain(elsewhere).collect();
    matching.sort_unstable();
    matching.dedup();
    matching
}
