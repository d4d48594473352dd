//! The texts as written, a few passages to a row.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Corpus, Index};
use crate::{
    document::Record,
    pack::{Error, Result, Writer, encode, number_key},
};

pub(super) const TABLE: &str = "texts";
const IDS_TABLE: &str = "ids";
const PASSAGES_PER_ROW: u32 = 4;
/// The texts are spread over about so many files, within the limits that static hosts set.
const LEAVES: usize = 13_000;

/// Each row repeats the document's record, so that a hit needs one piece.
#[derive(Serialize, Deserialize)]
struct Stored<R, T> {
    record: R,
    passages: Vec<T>,
}

/// One passage, with the record of its document.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// The record of the document.
    pub record: Record,
    /// The text as written.
    pub text: String,
}

fn row_key(document: u32, row: u32) -> Vec<u8> {
    [number_key(document), number_key(row)].concat()
}

/// Writes the texts, and the number of each document under its id.
pub fn write_texts(corpus: &Corpus, writer: &Writer) -> io::Result<()> {
    let bytes: usize = corpus.documents.iter().map(|document| document.text.len()).sum();
    let rows = (0..).zip(corpus.documents.iter().zip(&corpus.texts)).flat_map(
        |(number, (document, text))| {
            let ends =
                text.byte_starts[1..].iter().map(|end| *end as usize).chain([document.text.len()]);
            let passages: Vec<&str> = text
                .byte_starts
                .iter()
                .zip(ends)
                .map(|(start, end)| &document.text[*start as usize..end])
                .collect();
            let row = |(row, passages): (u32, &[&str])| {
                (
                    row_key(number, row),
                    encode(&Stored { record: &document.record, passages: passages.to_vec() }),
                )
            };
            (0..).zip(passages.chunks(PASSAGES_PER_ROW as usize)).map(row).collect::<Vec<_>>()
        },
    );
    writer.table(TABLE, (bytes / LEAVES).clamp(10 << 10, 40 << 10), rows)?;
    let mut ids: Vec<(&str, u32)> =
        corpus.documents.iter().map(|document| &*document.record.id).zip(0..).collect();
    ids.sort_unstable();
    ids.dedup_by_key(|entry| entry.0);
    writer.table(IDS_TABLE, 16 << 10, ids.into_iter().map(|(id, number)| (id, encode(&number))))
}

impl Index<'_> {
    /// A passage of a document. Passages are numbered from 1, and 0 gives the first too.
    pub fn passage(&self, document: u32, passage: u32) -> Result<Passage> {
        let index = passage.saturating_sub(1);
        let row = self.pack.table(TABLE).row(&row_key(document, index / PASSAGES_PER_ROW))?;
        let row = row.ok_or(Error::Incomplete(TABLE))?;
        let Stored::<Record, &str> { record, passages } = row.decode()?;
        let text =
            passages.get((index % PASSAGES_PER_ROW) as usize).ok_or_else(|| row.malformed())?;
        Ok(Passage { record, text: (*text).to_owned() })
    }

    /// The record and all the passages of a document. Joined, they are its text.
    pub fn document(&self, document: u32) -> Result<(Record, Vec<String>)> {
        let (mut record, mut passages) = (None, Vec::new());
        for row in self.pack.table(TABLE).starting_with(&number_key(document))? {
            let stored: Stored<Record, &str> = row.decode()?;
            passages.extend(stored.passages.into_iter().map(str::to_owned));
            record = Some(stored.record);
        }
        Ok((record.ok_or(Error::Incomplete(TABLE))?, passages))
    }

    /// The number of the document with this id.
    pub fn document_number(&self, id: &str) -> Result<Option<u32>> {
        self.pack.table(IDS_TABLE).get(id.as_bytes())
    }
}
