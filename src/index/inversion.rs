//! Turning texts into postings.

use std::io;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    Corpus, Key, Posting, Terms, Text, Token, Versions,
    postings::{ListWriter, POSITIONS_TABLE, TABLE, coalesced},
};
use crate::{pack::Writer, text::Gap};

/// About so many words are inverted at a time.
const BATCH_WORDS: usize = 1 << 20;
/// The keys are dealt out to so many tasks.
const SHARDS: usize = 8;

/// A word of the corpus: the number of its document, and its index among that text's tokens.
pub type Sighting = (u32, u32);

/// One occurrence of a numbered key in a text.
#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    document: u32,
    passage: u32,
    position: u8,
    length_class: u8,
}

/// The numbers of all keys. Stems come first, under the numbers that the vocabulary gives them.
struct Keys {
    all: Vec<Key>,
    of_word: Vec<u32>,
    of_hyphenated: FxHashMap<(u32, u32), u32>,
    of_term: FxHashMap<u32, u32>,
}

/// Writes the postings and positions of every word and phrase, and the postings of sightings that
/// other capabilities `picked`, each list in order and under a label of its own.
pub fn write_postings(
    corpus: &Corpus,
    terms: &Terms,
    picked: &[(String, Vec<Sighting>)],
    writer: &Writer,
) -> io::Result<()> {
    let keys = Keys::new(corpus, terms);
    let mut shards =
        vec![vec![(ListWriter::default(), Vec::new()); keys.all.len().div_ceil(SHARDS)]; SHARDS];
    let documents: Vec<usize> = (0..corpus.texts.len()).collect();
    let mut words = 0;
    for batch in documents.split_inclusive(|document| {
        words =
            if words >= BATCH_WORDS { 0 } else { words } + corpus.texts[*document].tokens.len() + 1;
        words >= BATCH_WORDS
    }) {
        let entries: Vec<_> = batch
            .par_iter()
            .map(|document| keys.entries(*document, &corpus.texts[*document], terms))
            .collect();
        shards.par_iter_mut().enumerate().for_each(|(shard, lists)| {
            let mut postings = Vec::new();
            for of_key in entries
                .iter()
                .flat_map(|entries| entries[shard].chunk_by(|one, other| one.key == other.key))
            {
                let key = of_key[0].key as usize;
                let (list, positions) = &mut lists[key / SHARDS];
                append(of_key, list, &mut postings);
                if !matches!(keys.all[key], Key::Phrase(_)) {
                    append_positions(of_key, positions);
                }
            }
        });
    }
    let mut rows: Vec<(Vec<u8>, Vec<u8>, Vec<u8>)> = Vec::new();
    for (number, key) in keys.all.iter().enumerate() {
        let (list, positions) = std::mem::take(&mut shards[number % SHARDS][number / SHARDS]);
        rows.push((key.bytes(), list.into_bytes(), positions));
    }
    rows.extend(picked.iter().map(|(label, seen)| {
        (Key::Picked(label.clone()).bytes(), picked_list(corpus, seen), Vec::new())
    }));
    let versions = Versions::new(corpus);
    versions.write(writer)?;
    if !versions.is_empty() {
        rows.par_iter_mut().for_each(|row| row.1 = coalesced(&row.1, &versions));
    }
    rows.par_sort_unstable_by(|one, other| one.0.cmp(&other.0));
    let leaf_size = (corpus.calendar.words as usize / 2000).clamp(4 << 10, 48 << 10);
    let positions = rows
        .iter_mut()
        .filter(|row| !row.2.is_empty())
        .map(|row| (&row.0, std::mem::take(&mut row.2)));
    writer.table(POSITIONS_TABLE, 4 * leaf_size, positions)?;
    writer.table(TABLE, leaf_size, rows.into_iter().map(|row| (row.0, row.1)))
}

impl Keys {
    fn new(corpus: &Corpus, terms: &Terms) -> Keys {
        let words = &corpus.vocabulary.words;
        let mut all: Vec<Key> = corpus.vocabulary.stems.iter().cloned().map(Key::Stem).collect();
        let mut numbers = FxHashMap::default();
        let mut number = |key: Key| {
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
                    number(Key::Joined(
                        corpus.language.stem(&format!("{}{}", first.key, second.key)),
                    ))
                });
            }
        }
        let stem = |word: &u32| &*corpus.vocabulary.stems[words[*word as usize].stem as usize];
        let phrases = (0..).zip(&terms.all).filter(|(_, term)| term.words.len() > 1);
        let of_term = phrases
            .map(|(id, term)| {
                (id, number(Key::Phrase(term.words.iter().map(stem).collect::<Vec<_>>().join(" "))))
            })
            .collect();
        Keys { all, of_word: words.iter().map(|word| word.stem).collect(), of_hyphenated, of_term }
    }

    /// The entries of one document for each shard, by key and then in the order of the text.
    fn entries(&self, document: usize, text: &Text, terms: &Terms) -> [Vec<Entry>; SHARDS] {
        let passages: Vec<&[Token]> = [&text.heading[..]]
            .into_iter()
            .chain(text.passages().map(|span| &text.tokens[span]))
            .collect();
        let packed = |key: u32, passage: usize, position: usize| {
            u64::from(key) << 32 | (passage as u64) << 8 | position as u64
        };
        let mut found = Vec::with_capacity(text.tokens.len() * 5 / 4);
        for (passage, tokens) in passages.iter().enumerate() {
            found.extend(
                tokens
                    .iter()
                    .enumerate()
                    .map(|(at, token)| packed(self.of_word[token.id() as usize], passage, at)),
            );
            found.extend(hyphenated(tokens).filter_map(|(at, pair)| {
                Some(packed(*self.of_hyphenated.get(&pair)?, passage, at))
            }));
        }
        for phrase in &terms.phrases[document] {
            found.push(packed(
                self.of_term[&phrase.phrase],
                text.passage_of(phrase.span().start) as usize,
                0,
            ));
        }
        found.sort_unstable();
        let classes: Vec<u8> =
            passages.iter().map(|tokens| Posting::length_class(tokens.len())).collect();
        let mut shards: [Vec<Entry>; SHARDS] =
            std::array::from_fn(|_| Vec::with_capacity(found.len() / SHARDS));
        for entry in found {
            let (key, passage) = ((entry >> 32) as u32, entry as u32 >> 8);
            let length_class = classes[passage as usize];
            shards[key as usize % SHARDS].push(Entry {
                key,
                document: document as u32,
                passage,
                position: entry as u8,
                length_class,
            });
        }
        shards
    }
}

/// The position and the words of each pair with a hyphen between them.
fn hyphenated(tokens: &[Token]) -> impl Iterator<Item = (usize, (u32, u32))> {
    let pairs = tokens.windows(2).enumerate().filter(|(_, pair)| pair[1].gap() == Gap::Hyphen);
    pairs.map(|(at, pair)| (at, (pair[0].id(), pair[1].id())))
}

/// Appends the entries of one key in one document to its list. `postings` is room to work in.
fn append(entries: &[Entry], list: &mut ListWriter, postings: &mut Vec<Posting>) {
    postings.clear();
    postings.extend(entries.chunk_by(|one, other| one.passage == other.passage).map(|run| {
        let Entry { document, passage, length_class, .. } = run[0];
        Posting { document, passage, count: run.len().min(255) as u8, length_class }
    }));
    list.push(postings);
}

fn append_positions(entries: &[Entry], positions: &mut Vec<u8>) {
    let mut before = (u32::MAX, 0);
    for entry in entries {
        positions.push(entry.position - if entry.passage == before.0 { before.1 } else { 0 });
        before = (entry.passage, entry.position);
    }
}

fn picked_list(corpus: &Corpus, sightings: &[Sighting]) -> Vec<u8> {
    let mut list = ListWriter::default();
    for in_document in sightings.chunk_by(|one, other| one.0 == other.0) {
        let text = &corpus.texts[in_document[0].0 as usize];
        let lengths: Vec<usize> = text.passages().map(|span| span.len()).collect();
        let entry = |&(document, token): &Sighting| {
            let passage = text.passage_of(token as usize);
            Entry {
                key: 0,
                document,
                passage,
                position: 0,
                length_class: Posting::length_class(lengths[passage as usize - 1]),
            }
        };
        append(&in_document.iter().map(entry).collect::<Vec<_>>(), &mut list, &mut Vec::new());
    }
    list.into_bytes()
}
