//! Counting the features of a corpus in each period.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    features::{self, ALONE, Item, MARKS, each_feature},
    model::Counts,
    rows::{Lexicon, WordRow},
};
use crate::{
    index::{Corpus, Series, Token},
    time::Periods,
};

/// A larger archive is sampled down to about so many passages, its fullest periods first.
const MOST_PASSAGES: usize = 260_000;
/// The most passages of one period, so that a count fits 14 bits.
const MOST_IN_PERIOD: usize = 16_000;
/// The bytes that the rows may take. The pairs that tell least of time are left out to fit.
const BUDGET: usize = 4_700_000;
/// The same for an archive that is small enough to travel as one file.
const SMALL_BUDGET: usize = 2_750_000;
/// The words whose rows are made by one task.
const SHARD: usize = 512;

/// The items of some tokens of the corpus.
pub(super) fn items_of(tokens: &[Token], known: &[Item]) -> Vec<Item> {
    let id = |token: &Token| token.id() + MARKS.len() as u32;
    // A number is the only word with no uses among the items.
    let word =
        |token: &Token| (Some(id(token)).filter(|id| known[*id as usize].uses > 0), token.gap());
    features::items(tokens.iter().map(word), known)
}

/// The periods in which a document may have been written, unless its date is too vague to teach.
pub(super) fn periods_of(
    corpus: &Corpus,
    periods: Periods,
    document: usize,
) -> Option<Range<usize>> {
    let touched = periods.touching(corpus.documents[document].record.date?);
    (1..=(periods.len() / 4).max(1)).contains(&touched.len()).then_some(touched)
}

/// Counts the dated documents.
pub(super) fn count(corpus: &Corpus, periods: Periods) -> (Counts, Lexicon) {
    let passages = sample(corpus, periods);
    let mut uses = vec![1; corpus.vocabulary.words.len()];
    passages.iter().flatten().copied().flatten().for_each(|token| uses[token.id() as usize] += 1);
    let words = (MARKS.len() as u32..).zip(corpus.vocabulary.words.iter().zip(uses));
    let words = words
        .map(|(id, (word, uses))| Item::new(id, &word.key, if word.is_number { 0 } else { uses }));
    let items: Vec<Item> = Item::marks().chain(words).collect();
    let (entries, mass): (Vec<_>, Vec<f32>) = passages
        .par_iter()
        .enumerate()
        .map(|(period, passages)| count_period(&items, period, passages))
        .unzip();
    let least_passages = match passages.iter().flatten().map(|tokens| tokens.len()).sum::<usize>() {
        ..3_000_000 => 1,
        3_000_000..12_000_000 => 2,
        _ => 3,
    };
    let mut counts = Counts { periods, mass, least_passages, least_information: 0.0 };
    let shards: Vec<usize> = (0..items.len()).step_by(SHARD).collect();
    let rows = shards
        .par_iter()
        .flat_map_iter(|&first| rows_of(&counts, &entries, first..items.len().min(first + SHARD)));
    let rows: Vec<(WordRow, Vec<f32>)> = rows.collect();
    drop(entries);
    counts.least_information =
        threshold(&rows, if least_passages == 1 { SMALL_BUDGET } else { BUDGET });
    let prune = |((row, information), item): ((WordRow, Vec<f32>), &Item)| {
        let mut kept = WordRow::default();
        kept.uses = item.uses;
        let telling = row
            .entries()
            .zip(information)
            .filter(|(_, information)| *information > counts.least_information);
        telling.for_each(|((partner, series), _)| kept.push(partner, series));
        kept
    };
    let rows = rows.into_iter().zip(&items).map(prune).collect();
    (counts, Lexicon { items, rows })
}

/// The passages that are counted in each period. Those of a vague date are dealt out to its periods.
fn sample(corpus: &Corpus, periods: Periods) -> Vec<Vec<&[Token]>> {
    let mut passages = vec![Vec::new(); periods.len()];
    for (document, text) in corpus.texts.iter().enumerate() {
        let Some(touched) = periods_of(corpus, periods, document) else { continue };
        for (turn, span) in (document..).zip(text.passages()) {
            passages[touched.start + turn % touched.len()].push(&text.tokens[span]);
        }
    }
    // Short passages are cheap, so the limit is by words.
    let words: usize = passages.iter().flatten().map(|tokens| tokens.len()).sum();
    let allowed =
        MOST_PASSAGES * 140 / (words / passages.iter().map(Vec::len).sum::<usize>().max(1)).max(1);
    let kept = |most: &usize| passages.iter().map(|period| period.len().min(*most)).sum::<usize>();
    let most =
        (1..=MOST_IN_PERIOD).rev().step_by(50).find(|most| kept(most) <= allowed).unwrap_or(50);
    let thin = |all: &Vec<_>| {
        let taken = all.len().min(most);
        (0..taken).map(|at| all[(at as u64 * all.len() as u64 / taken as u64) as usize]).collect()
    };
    passages.iter().map(thin).collect()
}

/// The features of a period in order, each packed as owner (25 bits), partner (16), period (9) and
/// count (14); and the sum of the counts.
fn count_period(known: &[Item], period: usize, passages: &[&[Token]]) -> (Vec<u64>, f32) {
    // The last passage in which each feature was seen, and its count.
    let mut seen = FxHashMap::<u64, (u16, u16)>::default();
    seen.reserve(passages.len() * 40);
    for (number, tokens) in (1..).zip(passages) {
        each_feature(&items_of(tokens, known), |feature, _| {
            let (last, count) = seen
                .entry(u64::from(feature.owner) << 16 | u64::from(feature.partner))
                .or_default();
            *count += u16::from(std::mem::replace(last, number) != number);
        });
    }
    let mass: u64 = seen.values().map(|entry| u64::from(entry.1)).sum();
    let pack =
        |(key, (_, count)): (u64, (u16, u16))| key << 23 | (period as u64) << 14 | u64::from(count);
    let mut entries: Vec<u64> = seen.into_iter().map(pack).collect();
    entries.sort_unstable();
    (entries, mass as f32)
}

/// The rows of some words, each with the information of its entries.
fn rows_of(
    counts: &Counts,
    by_period: &[Vec<u64>],
    words: Range<usize>,
) -> Vec<(WordRow, Vec<f32>)> {
    let mut entries = Vec::new();
    for period in by_period {
        let start = |word: usize| period.partition_point(|entry| entry >> 39 < word as u64);
        entries.extend_from_slice(&period[start(words.start)..start(words.end)]);
    }
    entries.sort_unstable();
    let (mut rows, eras) =
        (vec![(WordRow::default(), Vec::new()); words.len()], counts.eras(&(0..0)));
    for feature in entries.chunk_by(|one, other| one >> 23 == other >> 23) {
        let partner = (feature[0] >> 23) as u16;
        let uses =
            || feature.iter().map(|entry| ((entry >> 14) as usize & 511, (entry & 16_383) as f32));
        if counts.is_common_enough(uses().map(|entry| entry.1).sum(), partner != ALONE) {
            let mut series = Series::default();
            uses().for_each(|(period, count)| series.add(period, count));
            let (row, information) = &mut rows[(feature[0] >> 39) as usize - words.start];
            row.push(partner, &series.encode());
            information.push(if partner == ALONE {
                f32::INFINITY
            } else {
                counts.information(uses(), &eras)
            });
        }
    }
    rows
}

/// The information that a pair must exceed for the rows to fit the budget.
fn threshold(rows: &[(WordRow, Vec<f32>)], budget: usize) -> f32 {
    // Sizes by the high bits of the information, which order as it does.
    let mut bytes = vec![0; 1 << 16];
    for (row, information) in rows {
        for ((partner, series), information) in row.entries().zip(information) {
            bytes[information.to_bits() as usize >> 15] +=
                series.len() + if partner == ALONE { 8 } else { 2 };
        }
    }
    // However many words there are, pairs get a third of the budget.
    let words = bytes[f32::INFINITY.to_bits() as usize >> 15];
    let (budget, mut sum) = (budget.max(words + budget / 3), 0);
    let over = bytes.iter().rposition(|size| {
        sum += size;
        sum > budget
    });
    over.map_or(-1.0, |class| f32::from_bits((class as u32 + 1) << 15))
}
