//! Versions of one page, when each was valid, and postings that are coalesced across them.

use std::{
    collections::{BTreeMap, BinaryHeap},
    io,
    rc::Rc,
};

use serde::{Deserialize, Serialize};

use super::{Corpus, Index, Posting, Postings};
use crate::{
    pack::{Error, Result, Writer},
    time::{Day, Interval},
};

pub(super) const TABLE: &str = "versions";

/// The dated documents that share their `url` with another, or have a `valid_to`. An archive
/// without any has no such table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Versions(Vec<Version>);

/// One version of a page.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Version {
    document: u32,
    /// The number of the page's first version.
    pub page: u32,
    /// The number of the next version.
    next: Option<u32>,
    /// The last day on which it was valid, unless it still is.
    pub valid_to: Option<Day>,
}

impl Versions {
    /// The versions among the documents.
    pub fn new(corpus: &Corpus) -> Versions {
        let records = || {
            (0..).zip(&corpus.documents).filter_map(|(number, document)| {
                Some((number, document.record.date?, &document.record))
            })
        };
        let (mut versions, mut later) = (Vec::new(), BTreeMap::<&str, (u32, Interval)>::new());
        let mut pages = BTreeMap::new();
        for (number, _, record) in records() {
            pages.entry(record.url.as_deref()).or_insert(number);
        }
        for (document, date, record) in records().collect::<Vec<_>>().into_iter().rev() {
            let url = record.url.as_deref().filter(|url| !url.is_empty());
            let (page, next) = url.map_or((document, None), |url| {
                (pages[&Some(url)], later.insert(url, (document, date)))
            });
            let superseded = next.map(|(_, date)| date.first.plus(-1));
            let valid_to = record.valid_to.into_iter().chain(superseded).min();
            if page != document || valid_to.is_some() {
                versions.push(Version { document, page, next: next.map(|next| next.0), valid_to });
            }
        }
        versions.reverse();
        Versions(versions)
    }

    /// Writes the table, if there are any versions.
    pub fn write(&self, writer: &Writer) -> io::Result<()> {
        if self.is_empty() { Ok(()) } else { writer.record(TABLE, self) }
    }

    /// Whether the archive has no versions.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The version that a document is.
    pub fn of(&self, document: u32) -> Option<Version> {
        Some(self.0[self.0.binary_search_by_key(&document, |version| version.document).ok()?])
    }

    fn next(&self, document: u32) -> Option<u32> {
        self.of(document)?.next.filter(|next| *next > document)
    }

    /// Leaves out each version whose postings are those of the version before it (Berberich et al.
    /// 2007). Returns the rest, and for each of their documents how many versions repeat it.
    pub(super) fn coalesce(&self, postings: &[Posting]) -> (Postings, Vec<u32>) {
        let by_document: Vec<&[Posting]> =
            postings.chunk_by(|one, other| one.document == other.document).collect();
        let (mut kept, mut repeats, mut is_repeat) =
            (Vec::new(), Vec::new(), vec![false; by_document.len()]);
        for (at, own) in by_document.iter().enumerate() {
            if is_repeat[at] {
                continue;
            }
            let repeating = |document: u32| {
                let place =
                    by_document.binary_search_by_key(&document, |list| list[0].document).ok()?;
                let moved = own.iter().map(|posting| Posting { document, ..*posting });
                moved.eq(by_document[place].iter().copied()).then_some(place)
            };
            let later =
                std::iter::successors(self.next(own[0].document), |document| self.next(*document));
            let places: Vec<usize> = later.map_while(repeating).collect();
            places.iter().for_each(|place| is_repeat[*place] = true);
            repeats.push(places.len() as u32);
            kept.extend_from_slice(own);
        }
        (kept, repeats)
    }

    /// Undoes [`Versions::coalesce`].
    pub(super) fn expand(&self, kept: &[Posting], repeats: &[u32]) -> Option<Postings> {
        let own: Vec<&[Posting]> =
            kept.chunk_by(|one, other| one.document == other.document).collect();
        // Each document above the place of its postings. A heap sorts them in less code than a sort does.
        let mut documents = BinaryHeap::<u64>::new();
        for ((at, own), repeats) in (0..).zip(&own).zip(repeats) {
            let mut document = own[0].document;
            for turn in 0..=*repeats {
                document = if turn == 0 { document } else { self.next(document)? };
                documents.push(u64::from(document) << 32 | at);
            }
        }
        let mut postings = Vec::new();
        for entry in documents.into_sorted_vec() {
            let document = (entry >> 32) as u32;
            postings.extend(
                own[entry as u32 as usize].iter().map(|posting| Posting { document, ..*posting }),
            );
        }
        Some(postings)
    }
}

impl Index<'_> {
    /// The versions in the archive.
    pub fn versions(&self) -> Result<Rc<Versions>> {
        match self.pack.record(TABLE) {
            Err(Error::Incomplete(_)) => Ok(Rc::default()),
            loaded => loaded,
        }
    }
}
