//! Passages as evidence: the words around some terms, with those marked.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Index, Passage, Terms};
use crate::{
    pack::Result,
    text::{self, Part},
    time::Interval,
};

/// A passage that shows terms in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Quotation {
    /// The document's id.
    pub id: String,
    /// Its date, or the start of a range of dates.
    pub date: Option<Interval>,
    /// Its title.
    pub title: String,
    /// The number of the passage, from 1.
    pub passage: u32,
    /// The words around the terms, with those marked.
    pub excerpt: Vec<Part>,
}

impl Terms {
    /// Whether a quotation of this place could show an offensive term.
    pub fn is_near_offensive(&self, place: u32) -> bool {
        let (tokens, place) = (&self.stream.tokens, place as usize);
        let near = &tokens[place.saturating_sub(120)..tokens.len().min(place + 120)];
        near.iter().any(|token| self.get(token.id()).is_offensive)
    }
}

impl Index<'_> {
    /// The part of a passage that holds most of these terms, in any inflection.
    pub fn quote(&self, document: u32, passage: u32, terms: &[&str]) -> Result<Quotation> {
        let Passage { record, text } = self.passage(document, passage)?;
        let stem = |word: &text::Word| self.language.stem(&text::fold(word.text));
        let wanted: Vec<Vec<String>> =
            terms.iter().map(|term| text::words(term).map(|word| stem(&word)).collect()).collect();
        let words: Vec<_> = text::words(&text).collect();
        let stems: Vec<String> = words.iter().map(stem).collect();
        let run_at = |start: usize| -> Option<Range<usize>> {
            let found = wanted.iter().filter(|term| stems[start..].starts_with(term));
            found
                .map(Vec::len)
                .max()
                .filter(|length| *length > 0)
                .map(|length| start..start + length)
        };
        let runs: Vec<_> = (0..words.len()).filter_map(run_at).collect();
        let (date, excerpt) = (record.shown_date().0, text::excerpt(&text, &words, &runs));
        Ok(Quotation { id: record.id, date, title: record.title, passage, excerpt })
    }
}
