//! The corpus as one run of terms that do not overlap.

use std::ops::Range;

use rayon::prelude::*;

use super::{Corpus, Term, Text, Token, phrases::Occurrence};
use crate::text::Gap;

/// About so many words are cut at a time.
const BATCH_WORDS: usize = 1 << 21;
/// The tokens in a line of the processor's cache.
const LINE: usize = 16;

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
    /// How each further word of a phrase was written, and the first of those in each passage.
    manners: Vec<u8>,
    manner_starts: Vec<u32>,
    /// The word that each term is, unless it is a phrase.
    only_words: Vec<Option<u32>>,
    /// Whether the capitals of each document tell names from other words.
    pub has_telling_capitals: Vec<bool>,
}

/// One text, cut into terms.
#[derive(Default)]
struct Segmented {
    tokens: Vec<Token>,
    manners: Vec<u8>,
    /// The first token and the first manner of each passage.
    starts: Vec<(u32, u32)>,
}

impl Stream {
    /// Takes the texts out of the corpus one by one, so that both together need little more room.
    pub(super) fn new(
        corpus: &mut Corpus,
        terms: &[Term],
        of_word: &[u32],
        mut phrases: Vec<Vec<Occurrence>>,
    ) -> Stream {
        let (mut tokens, mut manners) =
            (Vec::with_capacity(corpus.calendar.words as usize), Vec::new());
        let (mut passage_starts, mut manner_starts, mut first_passages) =
            (Vec::new(), Vec::new(), vec![0]);
        for batch in corpus.batches(BATCH_WORDS) {
            let texts = corpus.texts[batch.clone()].par_iter_mut().zip(&mut phrases[batch]);
            let cut = texts.map(|(text, phrases)| {
                let cut = segment(text, of_word, std::mem::take(phrases));
                text.tokens = Vec::new();
                cut
            });
            for text in cut.collect::<Vec<_>>() {
                passage_starts
                    .extend(text.starts.iter().map(|start| tokens.len() as u32 + start.0));
                manner_starts
                    .extend(text.starts.iter().map(|start| manners.len() as u32 + start.1));
                first_passages.push(passage_starts.len() as u32);
                tokens.extend(text.tokens);
                manners.extend(text.manners);
            }
        }
        passage_starts.push(tokens.len() as u32);
        let texts = std::mem::take(&mut corpus.texts).into_iter();
        let has_telling_capitals = texts.map(|text| text.has_telling_capitals).collect();
        let only_words =
            terms.iter().map(|term| (term.words.len() == 1).then(|| term.words[0])).collect();
        let (places, place_starts) = sort_places(&tokens, terms);
        Stream {
            tokens,
            passage_starts,
            first_passages,
            places,
            place_starts,
            manners,
            manner_starts,
            only_words,
            has_telling_capitals,
        }
    }

    /// Undoes the cutting of a passage. A phrase that runs into the next one counts to this.
    pub(super) fn words(&self, terms: &[Term], document: u32, passage: u32) -> Vec<Token> {
        let at = (self.first_passages[document as usize] + passage - 1) as usize;
        let tokens =
            &self.tokens[self.passage_starts[at] as usize..self.passage_starts[at + 1] as usize];
        let mut manners = self.manners[self.manner_starts[at] as usize..].iter().copied();
        let mut words = Vec::with_capacity(2 * tokens.len());
        for token in tokens {
            match self.only_words[token.id() as usize] {
                Some(word) => words.push(token.with_id(word)),
                None => {
                    let manners = std::iter::once(token.manner()).chain(&mut manners);
                    let phrase = terms[token.id() as usize].words.iter().zip(manners);
                    words.extend(phrase.map(|(word, manner)| Token::in_manner(*word, manner)));
                }
            }
        }
        words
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
    pub fn passages(&self, document: u32) -> impl ExactSizeIterator<Item = &[Token]> {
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

    /// [Warms](super::warm) the stream around some places.
    pub fn warm(&self, places: impl Iterator<Item = u32>) {
        let ends = places.flat_map(|place| {
            [(place as usize).saturating_sub(LINE / 2), place as usize + LINE / 2]
        });
        super::warm(ends.filter_map(|place| self.tokens.get(place)).map(|token| token.id()));
    }

    /// At most `most` of some places, evenly spread.
    pub fn sample(places: &[u32], most: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
        let taken = places.len().min(most);
        // The step has 32 bits after the point, and is rounded up so that it falls short of no whole place.
        let step = ((places.len() as u64) << 32).div_ceil(taken.max(1) as u64);
        (0..taken).map(move |at| places[((at as u64 * step) >> 32) as usize])
    }
}

/// Cuts a text so that the longest phrases stay whole, and of those the commonest.
fn segment(text: &Text, of_word: &[u32], mut by_strength: Vec<Occurrence>) -> Segmented {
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
    let mut cut = Segmented { tokens: Vec::with_capacity(terms.len()), ..Segmented::default() };
    for passage in text.passages() {
        let running_in = terms[passage.clone()].iter().take_while(|term| term.is_none()).count();
        cut.starts.push((cut.tokens.len() as u32, (cut.manners.len() + running_in) as u32));
        for (token, term) in text.tokens[passage.clone()].iter().zip(&terms[passage]) {
            match term {
                Some(term) => cut.tokens.push(token.with_id(*term)),
                None => cut.manners.push(token.manner()),
            }
        }
    }
    cut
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

#[cfg(test)]
mod tests {
    use crate::{
        document::Document,
        index::{Corpus, Phrases, Terms},
        text::Language,
    };

    #[test]
    fn the_words_come_back_whole_where_phrases_run_across_passages() {
        let parts = ["the South West Africa", "SOUTH WEST AFRICA's", "co-operation", "of", "sand"];
        let mut random = fastrand::Rng::with_seed(12);
        let document = |_| {
            let words = (0..random.usize(..900)).map(|_| parts[random.usize(..parts.len())]);
            Document { text: Vec::from_iter(words).join(" "), ..Document::default() }
        };
        let mut corpus = Corpus::new((0..20).map(document).collect(), Language::English).unwrap();
        let texts = Vec::from_iter(corpus.texts.iter().map(|text| text.tokens.clone()));
        let terms = Terms::new(Phrases::find(&corpus), &mut corpus, &[]);
        assert!(terms.id("south west africa").is_some());
        for (number, tokens) in (0..).zip(texts) {
            let passages = 1..=terms.stream.passages(number).len() as u32;
            assert_eq!(Vec::from_iter(passages.flat_map(|at| terms.words(number, at))), tokens);
        }
    }
}
