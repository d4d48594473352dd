//! Where and when does a term occur, and beside what?
//!
//! At build time the documents become a [`Corpus`] of numbered words, which is then cut into
//! [`Terms`]: words, and the whole names and [`Phrases`] among them. Every capability mines those
//! two. At query time an [`Index`] reads what they wrote to the pack.
//!
//! Invariant: documents are numbered in the order of their dates, undated ones last, and terms in
//! the order of their counts, commonest first.

mod batches;
mod calendar;
mod company;
mod contrast;
mod corpus;
mod dictionary;
mod facets;
mod inversion;
mod list;
mod nouns;
mod phrases;
mod postings;
mod quotation;
mod series;
mod slips;
mod stream;
mod tally;
mod terms;
mod texts;
mod versions;
mod vocabulary;
mod warm;

use std::rc::Rc;

pub use calendar::Calendar;
pub use company::{Company, write_company};
pub use contrast::Contrast;
pub use corpus::{Corpus, Text, TooManyWords, Written};
pub use dictionary::{Label, write_dictionary};
pub use facets::{Facet, FacetValue, write_facets};
pub use inversion::write_postings;
pub use phrases::Phrases;
pub use postings::{Key, Posting, Postings, write_picked};
pub use quotation::Quotation;
pub use series::Series;
pub use stream::Stream;
pub use tally::Tally;
pub use terms::{Term, Terms};
pub use texts::{Extract, Passage, TextWriter};
pub use versions::{Version, Versions};
pub use vocabulary::{Token, Vocabulary, WordEntry};
pub use warm::warm;

use crate::{
    pack::{Error, Pack, Result},
    text::Language,
};

/// The tables that every search reads, and whose roots are therefore fetched at once.
pub const SEARCH_TABLES: [&str; 6] = [
    calendar::TABLE,
    postings::TABLE,
    postings::PICKED_TABLE,
    texts::TABLE,
    texts::CODEBOOK_TABLE,
    versions::TABLE,
];

/// The index of a pack. Each file of this folder adds the methods that read its table.
#[derive(Clone)]
pub struct Index<'a> {
    /// The pack, for the tables of other capabilities.
    pub pack: &'a Pack,
    /// The language of the texts.
    pub language: Language,
    /// When the documents were written.
    pub calendar: Rc<Calendar>,
}

impl<'a> Index<'a> {
    /// The index of this pack.
    pub fn open(pack: &'a Pack) -> Result<Index<'a>> {
        let calendar = pack.record::<Calendar>(calendar::TABLE)?;
        if !calendar.language.is_included() {
            return Err(Error::Refused("this program was compiled for English only".into()));
        }
        Ok(Index { pack, language: calendar.language, calendar })
    }
}
