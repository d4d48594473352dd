//! The texts as written, a few passages to a row.

use std::{io, ops::Range};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Index, Written};
use crate::{
    document::{Document, Record},
    pack::{Error, Result, Row, TableWriter, Writer, all, encode, number_key},
    text::{Codebook, Coder},
};

pub(super) const TABLE: &str = "texts";
pub(super) const CODEBOOK_TABLE: &str = "codebook";
const IDS_TABLE: &str = "ids";
const PASSAGES_PER_ROW: u32 = 4;
/// The texts are spread over about so many files, within the limits that static hosts set.
const LEAVES: usize = 14_400;
/// The codebook, and what it saves, are learnt from about so much of the texts.
const SAMPLE_BYTES: usize = 32 << 20;
/// About so many bytes of text make a row, which takes about so many more for its key and lengths.
const ROW_BYTES: usize = 3300;
const ROW_FRAME: usize = 18;

/// Each row repeats the document's record, so that a hit needs one piece.
#[derive(Serialize, Deserialize)]
struct Stored<R, P> {
    record: R,
    /// How many passages the document has.
    total: u32,
    passages: P,
}

/// One passage, with the record of its document.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// The record of the document.
    pub record: Record,
    /// The text as written.
    pub text: String,
}

/// A run of a document's passages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extract {
    /// The record of the document.
    pub record: Record,
    /// How many passages the document has.
    pub total: u32,
    /// The texts as written.
    pub passages: Vec<String>,
}

fn row_key(document: u32, row: u32) -> Vec<u8> {
    [number_key(document), number_key(row)].concat()
}

/// The rows of one document.
fn rows(Written { number, document, starts }: &Written, coder: &Coder) -> Vec<(Vec<u8>, Vec<u8>)> {
    let Document { record, text, .. } = document;
    let ends = starts[1..].iter().map(|end| *end as usize).chain([text.len()]);
    let passages: Vec<Vec<u8>> = starts
        .iter()
        .zip(ends)
        .map(|(start, end)| coder.encode(&text[*start as usize..end]))
        .collect();
    let row = |(row, passages)| {
        (row_key(*number, row), encode(&Stored { record, total: starts.len() as u32, passages }))
    };
    (0..).zip(passages.chunks(PASSAGES_PER_ROW as usize)).map(row).collect()
}

/// Writes the texts as they come.
pub struct TextWriter<'a> {
    writer: &'a Writer<'a>,
    table: TableWriter<'a>,
    coder: Coder,
}

impl<'a> TextWriter<'a> {
    /// Learns the codebook of these documents, and writes it.
    pub fn new(documents: &[Document], writer: &'a Writer) -> io::Result<TextWriter<'a>> {
        let texts = || documents.iter().map(|document| &*document.text);
        let bytes: usize = texts().map(str::len).sum();
        let sample = || texts().step_by(1 + bytes / SAMPLE_BYTES);
        let codebook = Codebook::learn(sample());
        writer.record(CODEBOOK_TABLE, &codebook)?;
        let coder = codebook.coder();
        let coded: usize = sample().map(|text| coder.encode(text).len()).sum();
        let ratio = coded as f64 / sample().map(str::len).sum::<usize>().max(1) as f64;
        let records = documents.iter().map(|Document { record, text, .. }| {
            (encode(record).len() + ROW_FRAME) * (1 + text.len() / ROW_BYTES)
        });
        let size = (bytes as f64 * ratio) as usize + records.sum::<usize>();
        let table = writer.start(TABLE, (size / LEAVES).clamp(4 << 10, 16 << 10));
        Ok(TextWriter { writer, table, coder })
    }

    /// Adds the next documents.
    pub fn add(&mut self, documents: &[Written]) {
        let rows = documents.par_iter().flat_map_iter(|document| rows(document, &self.coder));
        self.table.extend(rows.collect::<Vec<_>>());
    }

    /// Writes the number of each document under its id.
    pub fn finish(self, documents: &[Document]) -> io::Result<()> {
        self.table.close()?;
        let mut ids: Vec<(&str, u32)> =
            documents.iter().map(|document| &*document.record.id).zip(0..).collect();
        ids.par_sort_unstable();
        ids.dedup_by_key(|entry| entry.0);
        self.writer.table(
            IDS_TABLE,
            16 << 10,
            ids.into_iter().map(|(id, number)| (id, encode(&number))),
        )
    }
}

impl Index<'_> {
    /// A passage of a document. Passages are numbered from 1, and 0 gives the first too.
    pub fn passage(&self, document: u32, passage: u32) -> Result<Passage> {
        let index = passage.saturating_sub(1);
        let row = self.pack.table(TABLE).row(&row_key(document, index / PASSAGES_PER_ROW))?;
        let row = row.ok_or(Error::Incomplete(TABLE))?;
        let Stored::<Record, Vec<&[u8]>> { record, passages, .. } = row.decode()?;
        let codes =
            passages.get((index % PASSAGES_PER_ROW) as usize).ok_or_else(|| row.malformed())?;
        Ok(Passage { record, text: self.decoded(codes, &row)? })
    }

    /// All the passages of a document, or those of some numbers that it has. Joined, they are its text.
    pub fn document(&self, document: u32, wanted: Option<Range<u32>>) -> Result<Extract> {
        let table = self.pack.table(TABLE);
        let row_of = |passage: u32| passage.saturating_sub(1) / PASSAGES_PER_ROW;
        let rows = match &wanted {
            None => table.starting_with(&number_key(document))?,
            Some(wanted) => {
                let rows = row_of(wanted.start)..=row_of(wanted.end.saturating_sub(1));
                all(rows.map(|row| table.row(&row_key(document, row))))?
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        let (wanted, mut extract) = (wanted.unwrap_or(1..u32::MAX), Extract::default());
        let mut numbers = row_of(wanted.start) * PASSAGES_PER_ROW..u32::MAX;
        for row in rows {
            let Stored::<Record, Vec<&[u8]>> { record, total, passages } = row.decode()?;
            let own = passages
                .iter()
                .filter(|_| numbers.next().is_some_and(|before| wanted.contains(&(before + 1))));
            extract.passages.extend(all(own.map(|codes| self.decoded(codes, &row)))?);
            (extract.record, extract.total) = (record, total);
        }
        Ok(extract)
    }

    /// The number of the document with this id.
    pub fn document_number(&self, id: &str) -> Result<Option<u32>> {
        self.pack.table(IDS_TABLE).get(id.as_bytes())
    }

    fn decoded(&self, codes: &[u8], row: &Row) -> Result<String> {
        self.pack.record::<Codebook>(CODEBOOK_TABLE)?.decode(codes).ok_or_else(|| row.malformed())
    }
}
