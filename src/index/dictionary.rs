//! The term dictionary: FSTs from keys to numbers, and each number's label and counts.
//!
//! There is one FST for each pair of first letters, so that a look-up loads few bytes.

use std::{collections::BinaryHeap, io};

use fst::{Automaton, IntoStreamer, Map, Streamer};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Index, Series, Terms,
    slips::{self, Slips},
};
use crate::pack::{Error, Result, Row, Writer, encode, number_key};

const TABLE: &str = "dictionary";
const LABELS_TABLE: &str = "labels";
const SERIES_TABLE: &str = "series";
const LABELS_PER_ROW: usize = 32;
/// A shorter key is spelt like too many others.
const SHORTEST: usize = 4;
/// From this length on, a key may be two slips away.
const LONG: usize = 7;

/// How a term is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label<T = String> {
    /// The term as it is mostly written.
    pub display: T,
    /// How often it occurs.
    pub count: u32,
    /// Whether it is a proper name.
    pub is_proper: bool,
    /// Whether it is never to be offered unasked.
    pub is_offensive: bool,
}

/// The first two letters of a key, which pick its FST.
fn shard(key: &str) -> &[u8] {
    &key.as_bytes()[..key.char_indices().nth(2).map_or(key.len(), |(end, _)| end)]
}

/// Writes the dictionary, the labels and the counts over time.
pub fn write_dictionary(terms: &Terms, writer: &Writer) -> io::Result<()> {
    let mut keys: Vec<(&str, u64)> = terms.all.iter().map(|term| &*term.key).zip(0..).collect();
    keys.par_sort_unstable();
    let shards: Vec<_> = keys.chunk_by(|one, other| shard(one.0) == shard(other.0)).collect();
    let map = |keys: &[(&str, u64)]| {
        Map::from_iter(keys.iter().copied()).expect("the keys ascend").into_fst().into_inner()
    };
    let rows: Vec<_> = shards.into_par_iter().map(|keys| (shard(keys[0].0), map(keys))).collect();
    writer.table(TABLE, 8 << 10, rows)?;
    let labels = (0..).zip(terms.all.chunks(LABELS_PER_ROW)).map(|(row, terms)| {
        let labels = terms.iter().map(|term| Label {
            display: &term.display,
            count: term.count,
            is_proper: term.is_proper(),
            is_offensive: term.is_offensive,
        });
        (number_key(row), encode(&labels.collect::<Vec<_>>()))
    });
    writer.table(LABELS_TABLE, 8 << 10, labels)?;
    writer.table(
        SERIES_TABLE,
        8 << 10,
        (0..).zip(&terms.all).map(|(id, term)| (number_key(id), term.series.encode())),
    )
}

fn open(row: &Row) -> Result<Map<&[u8]>> {
    Map::new(&row[..]).map_err(|_| row.malformed())
}

impl Index<'_> {
    /// The number of the term with this [`key`](crate::text::key).
    pub fn term(&self, key: &str) -> Result<Option<u32>> {
        let Some(row) = self.pack.table(TABLE).row(shard(key))? else { return Ok(None) };
        Ok(open(&row)?.get(key).map(|id| id as u32))
    }

    /// Calls `visit` with the key and the number of each term that the automaton accepts. Only the
    /// FSTs for keys that start like `start` are searched.
    pub fn each_term(
        &self,
        start: &str,
        automaton: impl Automaton,
        mut visit: impl FnMut(&[u8], u32),
    ) -> Result<()> {
        for row in self.pack.table(TABLE).starting_with(shard(start))? {
            let map = open(&row)?;
            let mut accepted = map.search(&automaton).into_stream();
            while let Some((key, id)) = accepted.next() {
                visit(key, id as u32);
            }
        }
        Ok(())
    }

    /// The terms that are a slip or two away from a key: the nearest first, and of those the
    /// commonest. A slip in the first letter is sought only among terms that start with the key's
    /// second, which spares loading the whole dictionary.
    pub fn spelt_like(&self, key: &str) -> Result<Vec<u32>> {
        let letters = key.chars().count();
        if !(SHORTEST..=slips::LONGEST).contains(&letters)
            || key.contains(|c: char| c.is_ascii_digit())
        {
            return Ok(Vec::new());
        }
        let automaton = Slips::new(key, if letters < LONG { 1 } else { 2 });
        let mut found = BinaryHeap::<u64>::new();
        for initial in key.chars().take(2) {
            if found.is_empty() {
                self.each_term(&initial.to_string(), &automaton, |other, term| {
                    let slips = u64::from(automaton.count(other));
                    if slips > 0 {
                        found.push(slips << 32 | u64::from(term));
                    }
                })?;
            }
        }
        Ok(found.into_sorted_vec().into_iter().map(|found| found as u32).collect())
    }

    /// How a term is shown.
    pub fn label(&self, term: u32) -> Result<Label> {
        let row = self.pack.table(LABELS_TABLE).row(&number_key(term / LABELS_PER_ROW as u32))?;
        let row = row.ok_or(Error::Incomplete(LABELS_TABLE))?;
        let labels: Vec<Label<&str>> = row.decode()?;
        let &Label { display, count, is_proper, is_offensive } =
            labels.get(term as usize % LABELS_PER_ROW).ok_or_else(|| row.malformed())?;
        Ok(Label { display: display.to_owned(), count, is_proper, is_offensive })
    }

    /// The uses of a term in each of the calendar's periods.
    pub fn series(&self, term: u32) -> Result<Series> {
        let row = self
            .pack
            .table(SERIES_TABLE)
            .row(&number_key(term))?
            .ok_or(Error::Incomplete(SERIES_TABLE))?;
        Series::decode(&row).ok_or_else(|| row.malformed())
    }
}
