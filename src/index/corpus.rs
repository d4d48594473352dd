//! The documents as numbered words.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Calendar, Token, Vocabulary, batches::batches};
use crate::{
    document::Document,
    text::{self, Case, Gap, Language, Role},
};

/// One thread numbers the words of about so many bytes of text at a time.
const BATCH_BYTES: usize = 2 << 20;
/// So many batches are read side by side.
const BATCHES: usize = 16;
/// Past this share of capitals on common words, a text capitalises its nouns, as old ones do.
const CAPITALISED_NOUNS: f32 = 0.1;

/// An archive in memory, at build time.
#[derive(Debug)]
pub struct Corpus {
    /// The language of the texts.
    pub language: Language,
    /// The documents, in the order of their numbers. Only the undated ones keep their `text`.
    pub documents: Vec<Document>,
    /// The words of each, until [`Terms`](super::Terms) takes them over.
    pub texts: Vec<Text>,
    /// The distinct words.
    pub vocabulary: Vocabulary,
    /// When the documents were written.
    pub calendar: Calendar,
}

/// The words of one document.
#[derive(Debug)]
pub struct Text {
    /// The words of its title and author, which are searched as its passage 0.
    pub heading: Vec<Token>,
    /// The words of its text.
    pub tokens: Vec<Token>,
    /// The first token of each passage. Passages are numbered from 1.
    pub starts: Vec<u32>,
    /// Whether its capitals tell names from other words.
    pub has_telling_capitals: bool,
}

/// A document while its text is still at hand.
#[derive(Debug)]
pub struct Written<'a> {
    /// Its number.
    pub number: u32,
    /// The document.
    pub document: &'a Document,
    /// The first byte of each passage.
    pub starts: Vec<u32>,
}

/// A corpus past the limit of distinct words.
#[derive(Debug, thiserror::Error)]
#[error("the texts hold more than {} distinct words; are they text at all?", Token::LIMIT / 2)]
pub struct TooManyWords;

impl Text {
    /// The tokens of each passage.
    pub fn passages(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = self.starts[1..].iter().map(|end| *end as usize).chain([self.tokens.len()]);
        self.starts.iter().zip(ends).map(|(start, end)| *start as usize..end)
    }
}

impl Corpus {
    /// Orders the documents by date and numbers their words.
    pub fn new(documents: Vec<Document>, language: Language) -> Result<Corpus, TooManyWords> {
        Corpus::showing(documents, language, &mut |_| ())
    }

    /// As [`Corpus::new`], and shows each run of documents before their texts make room for tokens.
    pub fn showing(
        mut documents: Vec<Document>,
        language: Language,
        show: &mut dyn FnMut(&[Written]),
    ) -> Result<Corpus, TooManyWords> {
        documents.sort_by_cached_key(|document| {
            document.record.date.map(|date| (date.middle(), date)).ok_or(())
        });
        let (mut vocabulary, mut texts) =
            (Vocabulary::default(), Vec::with_capacity(documents.len()));
        let sizes = documents.iter().map(|document| document.text.len());
        for group in batches(sizes, BATCH_BYTES).chunks(BATCHES) {
            let (first, mut written) = (texts.len(), Vec::new());
            let read: Vec<_> =
                group.par_iter().map(|batch| tokenize(&documents, batch.clone())).collect();
            for Batch { spellings, texts: own, written: shown } in read {
                let add = |(word, uses): (&str, u32)| vocabulary.add(word, uses, language);
                let tokens: Vec<Token> = spellings.into_iter().map(add).collect();
                if vocabulary.words.len() > Token::LIMIT / 2 {
                    return Err(TooManyWords);
                }
                texts.par_extend(own.into_par_iter().map(|mut text| {
                    for token in text.heading.iter_mut().chain(&mut text.tokens) {
                        *token = tokens[token.id() as usize].with_gap(token.gap());
                    }
                    text
                }));
                written.extend(shown);
            }
            show(&written);
            for document in &mut documents[first..texts.len()] {
                if document.record.date.is_some() {
                    document.text = String::new();
                }
            }
        }
        vocabulary.close(language);
        weigh_words(&mut vocabulary, &mut texts);
        let sizes: Vec<_> = documents
            .iter()
            .zip(&texts)
            .map(|(document, text)| (document.record.date, text.tokens.len()))
            .collect();
        let calendar = Calendar::new(
            language,
            &sizes,
            texts.iter().map(|text| text.starts.len() as u32).sum(),
        );
        Ok(Corpus { language, documents, texts, vocabulary, calendar })
    }

    /// The texts in runs of about so many words.
    pub(super) fn batches(&self, words: usize) -> Vec<Range<usize>> {
        batches(self.texts.iter().map(|text| text.tokens.len()), words)
    }

    /// Whether a token has a capital that is not owed to the start of a sentence.
    #[inline]
    pub fn is_capitalised(&self, token: Token) -> bool {
        token.case() != Case::Lower
            && (token.gap() < Gap::Sentence || self.vocabulary.of(token).capitals > 0.5)
    }
}

/// What one thread has read. Its tokens number its own spellings.
struct Batch<'a> {
    /// Each spelling with its uses.
    spellings: Vec<(&'a str, u32)>,
    texts: Vec<Text>,
    written: Vec<Written<'a>>,
}

fn tokenize<'a>(documents: &'a [Document], batch: Range<usize>) -> Batch<'a> {
    let (mut numbers, mut spellings) = (FxHashMap::default(), Vec::new());
    let mut token = |word: text::Word<'a>, uses: u32| {
        let id = *numbers.entry(word.text).or_insert_with(|| {
            spellings.push((word.text, 0));
            spellings.len() as u32 - 1
        });
        spellings[id as usize].1 += uses;
        Token::new(id, Case::Lower, false).with_gap(word.gap)
    };
    let mut words = Vec::new();
    let read = |number: usize| {
        let document @ Document { record, text, .. } = &documents[number];
        words.clear();
        words.extend(text::words(text));
        let starts = text::passage_starts(words.iter().map(|word| word.gap));
        let byte_start = |start: &u32| {
            if *start == 0 {
                0
            } else {
                text::opening_of(text, words[*start as usize].start) as u32
            }
        };
        let heading =
            text::words(&record.title).chain(text::words(record.author.as_deref().unwrap_or("")));
        let written = Written {
            number: number as u32,
            document,
            starts: starts.iter().map(byte_start).collect(),
        };
        let text = Text {
            heading: heading.take(text::LONGEST_PASSAGE).map(|word| token(word, 0)).collect(),
            tokens: words.iter().map(|word| token(*word, 1)).collect(),
            starts,
            has_telling_capitals: true,
        };
        (text, written)
    };
    let (texts, written) = batch.map(read).unzip();
    Batch { spellings, texts, written }
}

/// Counts each word, and how it is used.
fn weigh_words(vocabulary: &mut Vocabulary, texts: &mut [Text]) {
    let is_article: Vec<bool> =
        vocabulary.words.iter().map(|word| word.roles.has(Role::Article)).collect();
    let (mut counts, mut after_article) =
        (vec![0u32; is_article.len()], vec![0u32; is_article.len()]);
    let mut cases = vec![[0u32; 2]; is_article.len()];
    for text in texts.iter() {
        let mut follows_article = false;
        for token in &text.tokens {
            let id = token.id() as usize;
            counts[id] += 1;
            after_article[id] += u32::from(follows_article);
            follows_article = is_article[id];
        }
        mid_sentence(text).for_each(|(id, capital)| cases[id][usize::from(capital)] += 1);
    }
    let is_common: Vec<bool> = vocabulary
        .words
        .iter()
        .zip(&cases)
        .map(|(word, case)| word.is_content() && case[0] > case[1])
        .collect();
    texts.par_iter_mut().for_each(|text| {
        let common = mid_sentence(text).filter(|(id, _)| is_common[*id]);
        let (all, capitals) =
            common.fold((20, 0), |sums, (_, capital)| (sums.0 + 1, sums.1 + u32::from(capital)));
        text.has_telling_capitals = (capitals as f32) < CAPITALISED_NOUNS * all as f32;
    });
    let mut telling = cases.clone();
    for text in texts.iter().filter(|text| !text.has_telling_capitals) {
        mid_sentence(text).for_each(|(id, capital)| telling[id][usize::from(capital)] -= 1);
    }
    for (id, word) in vocabulary.words.iter_mut().enumerate() {
        let share = |[lower, capital]: [u32; 2], prior: f32| {
            (capital as f32 + prior / 4.0) / ((lower + capital) as f32 + 0.25)
        };
        word.capitals = share(telling[id], 0.65 * share(cases[id], 0.5));
        word.count = counts[id];
        word.after_article = after_article[id] as f32 / counts[id].max(1) as f32;
    }
}

/// Each word that starts no sentence, and whether it has a capital.
fn mid_sentence(text: &Text) -> impl Iterator<Item = (usize, bool)> {
    let within = text.tokens.iter().filter(|token| token.gap() < Gap::Sentence);
    within.map(|token| (token.id() as usize, token.case() != Case::Lower))
}
