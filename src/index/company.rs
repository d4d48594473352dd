//! Co-occurrence by era: the terms that a term keeps company with.

use std::io;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Corpus, Index, Stream, Tally, Terms};
use crate::pack::{Result, Writer, encode, number_key};

const TABLE: &str = "company";
/// Two terms co-occur when at most so many terms apart, in one paragraph.
const REACH: usize = 8;
/// The uses of a term that are read in each era.
const SAMPLE: usize = 1500;
/// The companions that are kept for each term and era.
const KEPT: usize = 16;

/// The company of one term in one era.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// How many of the term's uses were read.
    pub uses: u32,
    /// How many content terms stood near those.
    pub total: u32,
    /// The terms that stood near far more often than by chance, with their counts, most telling first.
    pub companions: Vec<(u32, u32)>,
}

impl Company {
    /// The probability that a content term near this one is `other`, or 0 if it is no companion.
    pub fn probability(&self, other: u32) -> f32 {
        let count = self.companions.iter().find(|companion| companion.0 == other);
        count.map_or(0.0, |companion| companion.1 as f32 / self.total.max(1) as f32)
    }
}

/// Writes the company of every term that has some.
pub fn write_company(corpus: &Corpus, terms: &Terms, writer: &Writer) -> io::Result<()> {
    let (calendar, stream) = (&corpus.calendar, &terms.stream);
    let known = terms.at_least(if calendar.words < 1_000_000 { 2 } else { 5 }) as u32;
    // A row is a list of companies. One era at a time is added to all, so its stream stays at hand.
    let mut rows = vec![(false, encode(&calendar.eras.len())); known as usize];
    for era in calendar.eras.intervals().map(|era| stream.span(calendar.documents_in(era))) {
        let places: Vec<&[u32]> =
            (0..known).into_par_iter().map(|term| stream.places_in(term, era.clone())).collect();
        // All rarer terms count as one more, which is never used.
        let counts: Vec<f32> =
            places.iter().map(|places| places.len() as f32).chain([0.0]).collect();
        let total = counts.iter().sum();
        let terms = rows.par_iter_mut().zip(places).enumerate().with_min_len(256);
        terms.for_each_init(
            || Tally::new(counts.len()),
            |tally, (term, ((has_any, row), places))| {
                let company = company(stream, term as u32, places, &counts, total, tally);
                *has_any |= !company.companions.is_empty();
                row.extend(encode(&company));
            },
        );
    }
    let rows =
        (0..).zip(rows).filter(|(_, row)| row.0).map(|(term, row)| (number_key(term), row.1));
    writer.table(TABLE, 16 << 10, rows)
}

/// The company of a term at some places of an era, in which each term has one of the `counts`.
fn company(
    stream: &Stream,
    term: u32,
    places: &[u32],
    counts: &[f32],
    total: f32,
    tally: &mut Tally,
) -> Company {
    let sample = Stream::sample(places, SAMPLE);
    let (uses, mut near) = (sample.len() as u32, 0);
    stream.warm(sample.clone());
    for (before, after) in sample.map(|place| stream.window(place, REACH)) {
        for side in [before, after] {
            for other in side.iter().map(|token| token.id().min(counts.len() as u32 - 1)) {
                let is_counted = (other != term) & (counts[other as usize] > 0.0);
                tally.add(other, f32::from(is_counted));
                near += u32::from(is_counted);
            }
        }
    }
    let mut repeated = tally.drain();
    repeated.retain(|entry| entry.1 >= 2.0);
    let weight = |&(other, count): &(u32, f32)| {
        (count - 1.0) * libm::logf(count / near as f32 / (counts[other as usize] / total))
    };
    let mut best: Vec<(u32, f32)> =
        (0..).zip(repeated.iter().map(weight)).filter(|entry| entry.1 > 3.0).collect();
    Tally::keep_best(&mut best, KEPT);
    let companions: Vec<_> = best
        .into_iter()
        .map(|(at, _)| repeated[at as usize])
        .map(|(other, count)| (other, count as u32))
        .collect();
    if companions.is_empty() {
        Company::default()
    } else {
        Company { uses, total: near, companions }
    }
}

impl Index<'_> {
    /// The company of a term in each of the calendar's eras.
    pub fn company(&self, term: u32) -> Result<Vec<Company>> {
        let mut eras: Vec<Company> =
            self.pack.table(TABLE).get(&number_key(term))?.unwrap_or_default();
        eras.resize(self.calendar.eras.len(), Company::default());
        Ok(eras)
    }
}
