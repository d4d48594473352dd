use std::collections::BTreeMap;

use erstwhile::{
    archive::{self, Archive, Options},
    document::{Document, Record},
    pack::{MemorySink, PieceId},
};
use serde_json::Value;

/// A document whose id is its date, or "undated".
pub fn document(date: &str, text: &str) -> Document {
    let id = if date.is_empty() { "undated" } else { date }.to_owned();
    let record = Record { id, date: date.parse().ok(), ..Record::default() };
    Document { record, text: text.to_owned(), ..Document::default() }
}

pub struct Built {
    pub archive: Archive,
    pub pieces: BTreeMap<PieceId, Vec<u8>>,
}

impl Built {
    pub fn new(documents: Vec<Document>) -> Built {
        Built::with(documents, &Options::default())
    }

    pub fn with(documents: Vec<Document>, options: &Options) -> Built {
        let sink = MemorySink::default();
        let built = archive::build(documents, options, &sink, &()).unwrap();
        Built { archive: Archive::open(built.manifest).unwrap(), pieces: sink.into_pieces() }
    }

    /// Of documents given as dates and texts.
    pub fn of(texts: &[(&str, &str)]) -> Built {
        Built::new(texts.iter().map(|(date, text)| document(date, text)).collect())
    }

    pub fn ask(&mut self, request: Value) -> Value {
        let request = serde_json::from_value(request).unwrap();
        let answer = self.archive.ask_loading(&request, |id| Ok(self.pieces[&id].clone()));
        serde_json::to_value(answer).unwrap()
    }
}

/// One string field of each item in a list.
#[track_caller]
pub fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().expect("a list").iter().map(|item| item[field].as_str().unwrap()).collect()
}

/// Parts as one string, with brackets around the marked ones.
pub fn bracketed(parts: &Value) -> String {
    let show = |part: &Value| match part["text"].as_str().unwrap() {
        text if part["mark"] == true => format!("[{text}]"),
        text => text.to_owned(),
    };
    parts.as_array().unwrap().iter().map(show).collect()
}
