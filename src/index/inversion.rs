//! Turning texts into postings.

use std::io;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    Corpus, Key, Phrases, Posting, Text, Token, Versions,
    batches::deal,
    list::ListWriter,
    phrases::Occurrence,
    postings::{POSITIONS_TABLE, TABLE, coalesced},
};
use crate::{pack::Writer, text::Gap};

/// The keys are dealt out to so many tasks.
const SHARDS: usize = 16;

/// The occurrences of numbered keys in one passage each, in the order of the texts.
#[derive(Default)]
struct Entries {
    postings: Vec<(u32, Posting)>,
    /// The steps between the positions of each posting in turn. A phrase has none.
    steps: Vec<u8>,
}

/// The numbers of all keys. Stems come first, under the numbers that the vocabulary gives them, and
/// phrases last.
struct Keys {
    all: Vec<Key>,
    first_phrase: u32,
    of_word: Vec<u32>,
    of_hyphenated: FxHashMap<(u32, u32), u32>,
    of_phrase: Vec<u32>,
}

/// Writes the postings of every word and phrase, and the positions of every word.
pub fn write_postings(corpus: &Corpus, phrases: &Phrases, writer: &Writer) -> io::Result<()> {
    let keys = Keys::new(corpus, phrases);
    let mut shards =
        vec![vec![(ListWriter::default(), Vec::new()); keys.all.len().div_ceil(SHARDS)]; SHARDS];
    let read = |at: usize, hands: &mut [Entries]| {
        keys.read(at as u32, &corpus.texts[at], &phrases.occurrences[at], hands);
    };
    deal(corpus, &mut shards, read, |lists, Entries { postings, steps }| {
        let mut steps = steps.iter().copied();
        for &(key, posting) in postings {
            let (list, positions) = &mut lists[key as usize / SHARDS];
            list.push(posting);
            let count = if key < keys.first_phrase { posting.count } else { 0 };
            positions.extend(steps.by_ref().take(count.into()));
        }
    });
    let row = |(number, key): (usize, Key)| {
        let (list, positions) = std::mem::take(&mut shards[number % SHARDS][number / SHARDS]);
        (key.bytes(), list.bytes, positions)
    };
    let mut rows: Vec<(Vec<u8>, Vec<u8>, Vec<u8>)> =
        keys.all.into_iter().enumerate().map(row).collect();
    drop(shards);
    let versions = Versions::new(corpus);
    versions.write(writer)?;
    if !versions.is_empty() {
        rows.par_iter_mut().for_each(|row| row.1 = coalesced(&row.1, &versions));
    }
    rows.par_sort_unstable_by(|one, other| one.0.cmp(&other.0));
    let leaf_size = (corpus.calendar.words as usize / 2200).clamp(5 << 10, 48 << 10);
    let positions = rows
        .iter_mut()
        .filter(|row| !row.2.is_empty())
        .map(|row| (&row.0, std::mem::take(&mut row.2)));
    writer.start(POSITIONS_TABLE, 5 * leaf_size).of_symbols().finish(positions)?;
    writer.start(TABLE, leaf_size).of_symbols().finish(rows.into_iter().map(|row| (row.0, row.1)))
}

impl Keys {
    fn new(corpus: &Corpus, phrases: &Phrases) -> Keys {
        let words = &corpus.vocabulary.words;
        let mut all: Vec<Key> = corpus.vocabulary.stems.iter().cloned().map(Key::Stem).collect();
        let mut numbers = FxHashMap::default();
        let mut number = |key: Key, all: &mut Vec<Key>| {
            *numbers.entry(key).or_insert_with_key(|key| {
                all.push(key.clone());
                all.len() as u32 - 1
            })
        };
        let mut of_hyphenated = FxHashMap::default();
        let texts = corpus.texts.iter().flat_map(|text| [&text.heading, &text.tokens]);
        for (_, pair) in texts.flat_map(|tokens| hyphenated(tokens)) {
            let [first, second] = [pair.0, pair.1].map(|word| &words[word as usize]);
            if !first.is_number || !second.is_number {
                of_hyphenated.entry(pair).or_insert_with(|| {
                    let stem = corpus.language.stem(&format!("{}{}", first.key, second.key));
                    number(Key::Joined(stem), &mut all)
                });
            }
        }
        let first_phrase = all.len() as u32;
        let stem =
            |token: &Token| &*corpus.vocabulary.stems[corpus.vocabulary.of(*token).stem as usize];
        let of_phrase = phrases.all.iter().map(|phrase| {
            number(
                Key::Phrase(phrase.tokens.iter().map(stem).collect::<Vec<_>>().join(" ")),
                &mut all,
            )
        });
        let (of_phrase, of_word) =
            (of_phrase.collect(), words.iter().map(|word| word.stem).collect());
        Keys { all, first_phrase, of_word, of_hyphenated, of_phrase }
    }

    /// Deals the entries of one document out to the shards.
    fn read(&self, document: u32, text: &Text, mut phrases: &[Occurrence], shards: &mut [Entries]) {
        let body = text.passages().map(|span| (span.end, &text.tokens[span]));
        let mut found = Vec::<u64>::new();
        for (passage, (end, tokens)) in (0..).zip([(0, &text.heading[..])].into_iter().chain(body))
        {
            let entry = |key: u32, position: usize| u64::from(key) << 8 | position as u64;
            let words = tokens.iter().map(|token| self.of_word[token.id() as usize]);
            let joined = |(at, pair)| Some(entry(*self.of_hyphenated.get(&pair)?, at));
            let starting;
            (starting, phrases) =
                phrases.split_at(phrases.partition_point(|found| found.span().start < end));
            found.clear();
            found.extend(words.enumerate().map(|(at, key)| entry(key, at)));
            found.extend(hyphenated(tokens).filter_map(joined));
            found.extend(
                starting.iter().map(|found| entry(self.of_phrase[found.phrase as usize], 0)),
            );
            found.sort_unstable();
            let length_class = Posting::length_class(tokens.len());
            for same in found.chunk_by(|one, other| one >> 8 == other >> 8) {
                let (key, count) = ((same[0] >> 8) as u32, same.len().min(255) as u8);
                let Entries { postings, steps } = &mut shards[key as usize % SHARDS];
                postings.push((key, Posting { document, passage, count, length_class }));
                if key < self.first_phrase {
                    let mut before = 0;
                    let positions = same.iter().map(|entry| *entry as u8);
                    steps.extend(positions.map(|at| at - std::mem::replace(&mut before, at)));
                }
            }
        }
    }
}

/// The position and the words of each pair with a hyphen between them.
fn hyphenated(tokens: &[Token]) -> impl Iterator<Item = (usize, (u32, u32))> {
    let pairs = tokens.windows(2).enumerate().filter(|(_, pair)| pair[1].gap() == Gap::Hyphen);
    pairs.map(|(at, pair)| (at, (pair[0].id(), pair[1].id())))
}
