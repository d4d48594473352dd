//! The passages in which a key occurs, and where in them.
//!
//! A list is gamma codes: for each document its distance from the one before and its number of
//! passages; for each of those its distance from the one before, the count and the class of its
//! length. Positions lie in a table of their own, since only quoted phrases need them: one byte for
//! each occurrence, counted from the one before in the same passage.
//!
//! In an archive with [`Versions`], a list leaves out the versions that repeat the one before, and
//! starts with how many repeat each document that it keeps.

use super::{Index, Versions};
use crate::pack::{BitReader, BitWriter, Result, Row, encode};

pub(super) const TABLE: &str = "postings";
pub(super) const POSITIONS_TABLE: &str = "positions";
/// The class of a passage of about 128 words, which takes the fewest bits.
const USUAL_LENGTH_CLASS: i32 = 14;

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
    /// Passages that another capability picked, under its own label.
    Picked(String),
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
            Key::Picked(label) => format!("\t{label}").into_bytes(),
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

/// Writes one list, a document at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct ListWriter {
    bits: BitWriter,
    next_document: u32,
}

impl ListWriter {
    /// Appends the postings of one document.
    pub fn push(&mut self, postings: &[Posting]) {
        self.bits.gamma(postings[0].document - self.next_document);
        self.bits.gamma(postings.len() as u32 - 1);
        self.next_document = postings[0].document + 1;
        let mut next_passage = 0;
        for posting in postings {
            let shorter = USUAL_LENGTH_CLASS - i32::from(posting.length_class);
            self.bits.wide_gamma(posting.passage - next_passage);
            self.bits.gamma(u32::from(posting.count) - 1);
            self.bits.gamma((shorter << 1 ^ shorter >> 31) as u32);
            next_passage = posting.passage + 1;
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bits.into_bytes()
    }
}

fn decode(bytes: &[u8]) -> Option<Postings> {
    let (mut bits, mut postings) = (BitReader::new(bytes), Vec::with_capacity(bytes.len()));
    let mut next_document = 0u32;
    while let Some(skipped) = bits.gamma() {
        let (document, mut next_passage) = (next_document.checked_add(skipped)?, 0u32);
        for _ in 0..=bits.gamma()? {
            let passage = next_passage.checked_add(bits.wide_gamma()?)?;
            let (count, shorter) =
                ((bits.gamma()? as u8).saturating_add(1), bits.gamma()? as i32 & 63);
            let length_class = (USUAL_LENGTH_CLASS - (shorter >> 1 ^ -(shorter & 1))) as u8;
            postings.push(Posting { document, passage, count, length_class });
            next_passage = passage.checked_add(1)?;
        }
        next_document = document.checked_add(1)?;
    }
    Some(postings)
}

/// A list as an archive with versions stores it.
pub(super) fn coalesced(list: &[u8], versions: &Versions) -> Vec<u8> {
    let (kept, repeats) = versions.coalesce(&decode(list).expect("the list was just written"));
    let mut list = ListWriter::default();
    kept.chunk_by(|one, other| one.document == other.document).for_each(|own| list.push(own));
    [encode(&repeats), list.into_bytes()].concat()
}

fn expanded(bytes: &[u8], versions: &Versions) -> Option<Postings> {
    if versions.is_empty() {
        return decode(bytes);
    }
    let (repeats, list) = postcard::take_from_bytes::<Vec<u32>>(bytes).ok()?;
    versions.expand(&decode(list)?, &repeats)
}

impl Index<'_> {
    /// The undecoded postings of a key. Ask for all of a request's lists before decoding any.
    pub fn list(&self, key: &Key) -> Result<Option<Row>> {
        self.pack.table(TABLE).row(&key.bytes())
    }

    /// The postings of a key. There are none for a key that does not occur.
    pub fn postings(&self, key: &Key) -> Result<Postings> {
        let Some(list) = self.list(key)? else { return Ok(Vec::new()) };
        let fits = |postings: &Postings| {
            postings.last().is_none_or(|last| last.document < self.calendar.documents)
        };
        expanded(&list, &*self.versions()?).filter(fits).ok_or_else(|| list.malformed())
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
    fn postings_round_trip() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..200 {
            let (mut writer, mut all, mut document) = (ListWriter::default(), Vec::new(), 0);
            for _ in 0..random.usize(..20) {
                let (first, mut passage) = (all.len(), random.u32(..3));
                for _ in 0..random.usize(1..5) {
                    let length_class = Posting::length_class(random.usize(..=255));
                    all.push(Posting { document, passage, count: random.u8(1..), length_class });
                    passage += random.u32(1..70_000);
                }
                writer.push(&all[first..]);
                document += random.u32(1..1000);
            }
            assert_eq!(decode(&writer.into_bytes()), Some(all));
        }
    }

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
