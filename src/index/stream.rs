//! The corpus as one run of terms that do not overlap.

use std::ops::Range;

use rayon::prelude::*;

use super::{Corpus, Term, Text, Token, phrases::Occurrence};
use crate::text::Gap;

/// All texts, one after the other, cut into terms. A *place* is an index into `tokens`.
///
/// Each text starts with [`Gap::Paragraph`], so a window that stops there stays in its text.
#[derive(Debug)]
pub struct Stream {
    /// The terms, with the case of their first word and the gap before it.
    pub tokens: Vec<Token>,
    /// The first place of each passage, then the end.
    passage_starts: Vec<u32>,
    /// The first entry of `passage_starts` for each document, then the last.
    first_passages: Vec<u32>,
    /// The places of each content term, one term after the other.
    places: Vec<u32>,
    place_starts: Vec<u32>,
}

impl Stream {
    pub(super) fn new(
        corpus: &Corpus,
        terms: &[Term],
        of_word: &[u32],
        phrases: &[Vec<Occurrence>],
    ) -> Stream {
        let mut tokens = Vec::with_capacity(corpus.calendar.words as usize);
        let (mut passage_starts, mut first_passages) = (Vec::new(), vec![0]);
        for (texts, phrases) in corpus.texts.chunks(1024).zip(phrases.chunks(1024)) {
            let cut: Vec<_> = texts
                .par_iter()
                .zip(phrases)
                .map(|(text, phrases)| segment(text, of_word, phrases))
                .collect();
            for (text, starts) in cut {
                passage_starts.extend(starts.iter().map(|start| tokens.len() as u32 + start));
                first_passages.push(passage_starts.len() as u32);
                tokens.extend(text);
            }
        }
        tokens.shrink_to_fit();
        passage_starts.push(tokens.len() as u32);
        let (places, place_starts) = sort_places(&tokens, terms);
        Stream { tokens, passage_starts, first_passages, places, place_starts }
    }

    /// The places at which a content term stands alone, not within a longer one, in order.
    #[inline]
    pub fn places(&self, term: u32) -> &[u32] {
        &self.places[self.place_starts[term as usize] as usize
            ..self.place_starts[term as usize + 1] as usize]
    }

    /// Those of a term's places that lie in a range.
    pub fn places_in(&self, term: u32, range: Range<u32>) -> &[u32] {
        let places = self.places(term);
        &places[places.partition_point(|place| *place < range.start)
            ..places.partition_point(|place| *place < range.end)]
    }

    /// The places of a run of documents.
    pub fn span(&self, documents: Range<u32>) -> Range<u32> {
        let start =
            |document: u32| self.passage_starts[self.first_passages[document as usize] as usize];
        start(documents.start)..start(documents.end)
    }

    /// The terms of a document.
    pub fn document(&self, document: u32) -> &[Token] {
        let span = self.span(document..document + 1);
        &self.tokens[span.start as usize..span.end as usize]
    }

    /// The terms of each passage of a document. Passages are numbered from 1.
    pub fn passages(&self, document: u32) -> impl Iterator<Item = &[Token]> {
        let passages = self.first_passages[document as usize] as usize
            ..=self.first_passages[document as usize + 1] as usize;
        self.passage_starts[passages]
            .windows(2)
            .map(|ends| &self.tokens[ends[0] as usize..ends[1] as usize])
    }

    /// The document that holds a place, and the number of the passage there.
    pub fn locate(&self, place: u32) -> (u32, u32) {
        let passage = self.passage_starts.partition_point(|start| *start <= place) as u32 - 1;
        let document = self.first_passages.partition_point(|first| *first <= passage) - 1;
        (document as u32, passage - self.first_passages[document] + 1)
    }

    /// The places of the passage that holds a place.
    pub fn passage_around(&self, place: u32) -> Range<u32> {
        let next = self.passage_starts.partition_point(|start| *start <= place);
        self.passage_starts[next - 1]..self.passage_starts[next]
    }

    /// The terms before and after a place, up to `reach` on each side and within its paragraph.
    #[inline]
    pub fn window(&self, place: u32, reach: usize) -> (&[Token], &[Token]) {
        let place = place as usize;
        let opens = |token: &Token| token.gap() == Gap::Paragraph;
        let before = &self.tokens[place.saturating_sub(reach)..=place];
        let after = &self.tokens[place + 1..self.tokens.len().min(place + 1 + reach)];
        (
            &before[before.iter().rposition(opens).unwrap_or(0)..before.len() - 1],
            &after[..after.iter().position(opens).unwrap_or(after.len())],
        )
    }

    /// At most `most` of some places, evenly spread.
    pub fn sample(places: &[u32], most: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
        let taken = places.len().min(most);
        (0..taken).map(move |at| places[(at as u64 * places.len() as u64 / taken as u64) as usize])
    }
}

/// Cuts a text so that the longest phrases stay whole, and of those the commonest. Returns the terms
/// and the first term of each passage.
fn segment(text: &Text, of_word: &[u32], phrases: &[Occurrence]) -> (Vec<Token>, Vec<u32>) {
    let mut by_strength = phrases.to_vec();
    by_strength.sort_unstable_by_key(|found| {
        (std::cmp::Reverse(found.end - found.start), found.phrase, found.start)
    });
    let mut terms: Vec<Option<u32>> =
        text.tokens.iter().map(|token| Some(of_word[token.id() as usize])).collect();
    let mut is_taken = vec![false; terms.len()];
    for found in by_strength {
        if !is_taken[found.span()].contains(&true) {
            is_taken[found.span()].fill(true);
            terms[found.span()].fill(None);
            terms[found.span().start] = Some(found.phrase);
        }
    }
    let (mut tokens, mut starts) = (Vec::with_capacity(terms.len()), Vec::new());
    for passage in text.passages() {
        starts.push(tokens.len() as u32);
        tokens.extend(passage.filter_map(|at| Some(text.tokens[at].with_id(terms[at]?))));
    }
    (tokens, starts)
}

/// A counting sort of the places of content terms.
fn sort_places(tokens: &[Token], terms: &[Term]) -> (Vec<u32>, Vec<u32>) {
    let is_content: Vec<bool> = terms.iter().map(|term| term.is_content).collect();
    let content = || {
        (0u32..)
            .zip(tokens)
            .map(|(place, token)| (place, token.id() as usize))
            .filter(|(_, id)| is_content[*id])
    };
    let mut starts = vec![0u32; terms.len() + 1];
    content().for_each(|(_, id)| starts[id + 1] += 1);
    (1..starts.len()).for_each(|id| starts[id] += starts[id - 1]);
    let (mut places, mut next) = (vec![0; starts[terms.len()] as usize], starts.clone());
    for (place, id) in content() {
        places[next[id] as usize] = place;
        next[id] += 1;
    }
    (places, starts)
}
