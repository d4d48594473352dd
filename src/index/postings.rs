//! The passages in which a key occurs, and where in them.
//!
//! The postings of a key are a [`list`]. Positions lie in a table of their own, since only quoted
//! phrases need them: one byte for each occurrence, counted from the one before in the same
//! passage.
//!
//! In an archive with [`Versions`], a list leaves out the versions that repeat the one before, and
//! starts with how many repeat each document that it keeps.

use std::io;

use super::{Index, Versions, list};
use crate::pack::{Result, Row, Writer, encode, number_key};

pub(super) const TABLE: &str = "postings";
pub(super) const POSITIONS_TABLE: &str = "positions";
pub(super) const PICKED_TABLE: &str = "picked";

/// What a list of postings is kept for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// The stem of a word. It has positions.
    Stem(String),
    /// The stem of two hyphenated words run together, so that "cooperation" finds "co-operation".
    /// It has the positions of the first.
    Joined(String),
    /// The stems of a phrase that is a term.
    Phrase(String),
    /// Passages that another capability picked, under a number of its own.
    Picked(u32),
}

/// The occurrences of a key in one passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posting {
    /// The number of the document.
    pub document: u32,
    /// The number of the passage: 0 for the title and author, and from 1 for the text.
    pub passage: u32,
    /// How often the key occurs there.
    pub count: u8,
    /// Twice the binary logarithm of the passage's length, rounded.
    pub length_class: u8,
}

/// Postings in the order of their documents and passages.
pub type Postings = Vec<Posting>;

impl Key {
    /// The keys that start with one stem sort together, and so mostly share a piece.
    pub(super) fn bytes(&self) -> Vec<u8> {
        match self {
            Key::Stem(stems) | Key::Phrase(stems) => stems.clone().into_bytes(),
            Key::Joined(stem) => format!("{stem}\t").into_bytes(),
            Key::Picked(number) => number_key(*number).to_vec(),
        }
    }
}

impl Posting {
    /// The class of a passage with so many words.
    pub fn length_class(words: usize) -> u8 {
        (2 * words.clamp(1, crate::text::LONGEST_PASSAGE).pow(4)).ilog2() as u8 / 2
    }

    /// About how many words the passage has.
    pub fn length(self) -> f32 {
        (1u32 << (self.length_class / 2).min(8)) as f32
            * [1.0, std::f32::consts::SQRT_2][usize::from(self.length_class % 2)]
    }

    /// The document and the passage as one number, which sorts as postings do.
    #[inline]
    pub fn place(self) -> u64 {
        u64::from(self.document) << 32 | u64::from(self.passage)
    }
}

/// Writes the postings that another capability picked: each list in order, and under its number.
/// Those of one passage are added up.
pub fn write_picked<'a>(
    lists: impl IntoIterator<Item = (u32, &'a [Posting])>,
    writer: &Writer,
) -> io::Result<()> {
    let row = |(number, postings): (u32, &[Posting])| {
        let by_passage = postings.chunk_by(|one, other| one.place() == other.place());
        let summed = by_passage.map(|same| Posting { count: same.len().min(255) as u8, ..same[0] });
        (Key::Picked(number).bytes(), list::encode(summed))
    };
    writer.start(PICKED_TABLE, 12 << 10).of_symbols().finish(lists.into_iter().map(row))
}

/// A list as an archive with versions stores it.
pub(super) fn coalesced(bytes: &[u8], versions: &Versions) -> Vec<u8> {
    let (kept, repeats) = versions.coalesce(&list::decode(bytes).expect("it was just written"));
    [encode(&repeats), list::encode(kept)].concat()
}

fn expanded(bytes: &[u8], versions: &Versions) -> Option<Postings> {
    let (repeats, kept) = postcard::take_from_bytes::<Vec<u32>>(bytes).ok()?;
    versions.expand(&list::decode(kept)?, &repeats)
}

impl Index<'_> {
    /// The undecoded postings of a key. Ask for all of a request's lists before decoding any.
    pub fn list(&self, key: &Key) -> Result<Option<Row>> {
        self.pack
            .table(if matches!(key, Key::Picked(_)) { PICKED_TABLE } else { TABLE })
            .row(&key.bytes())
    }

    /// The postings of a key. There are none for a key that does not occur.
    pub fn postings(&self, key: &Key) -> Result<Postings> {
        let Some(row) = self.list(key)? else { return Ok(Vec::new()) };
        let fits = |postings: &Postings| {
            postings.last().is_none_or(|last| last.document < self.calendar.documents)
        };
        let versions = self.versions()?;
        let is_whole = versions.is_empty() || matches!(key, Key::Picked(_));
        let postings = if is_whole { list::decode(&row) } else { expanded(&row, &versions) };
        postings.filter(fits).ok_or_else(|| row.malformed())
    }

    /// For each of a key's postings in turn, the steps from one position in the passage to the next.
    pub fn positions(&self, key: &Key) -> Result<Option<Row>> {
        self.pack.table(POSITIONS_TABLE).row(&key.bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_class_is_near_its_length() {
        for words in 1..=255 {
            let posting = Posting {
                document: 0,
                passage: 0,
                count: 1,
                length_class: Posting::length_class(words),
            };
            assert!((0.84..1.19).contains(&(posting.length() / words as f32)), "{words}");
        }
    }
}
