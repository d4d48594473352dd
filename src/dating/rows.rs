//! The counts over time of a word and of the pairs that belong to it.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    features::{self, Feature, Item, MARKS},
    telling,
};
use crate::{
    index::{Index, Series},
    pack::{Result, all, encode},
    text::{self, Word},
};

pub(super) const TABLE: &str = "dating words";

/// One word's row. A count is of passages, so that one passage which repeats a word counts once.
#[derive(Clone, Debug, Default)]
pub(super) struct WordRow {
    pub uses: u32,
    /// In order.
    partners: Vec<u16>,
    /// Where the series of each partner ends.
    ends: Vec<u32>,
    series: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    uses: u32,
    /// The step from each partner to the next, and the bytes of its series.
    partners: Vec<(u16, u16)>,
    series: &'a [u8],
}

impl WordRow {
    /// Adds a partner, which is greater than all before it.
    pub fn push(&mut self, partner: u16, series: &[u8]) {
        self.partners.push(partner);
        self.series.extend(series);
        self.ends.push(self.series.len() as u32);
    }

    /// Each partner with its encoded series.
    pub fn entries(&self) -> impl Iterator<Item = (u16, &[u8])> {
        (0..self.partners.len()).map(|at| (self.partners[at], self.bytes(at)))
    }

    pub fn is_empty(&self) -> bool {
        self.partners.is_empty()
    }

    fn bytes(&self, at: usize) -> &[u8] {
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.series[start as usize..self.ends[at] as usize]
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut before = 0;
        let step = |(partner, series): (u16, &[u8])| {
            (partner - std::mem::replace(&mut before, partner), series.len() as u16)
        };
        encode(&Stored {
            uses: self.uses,
            partners: self.entries().map(step).collect(),
            series: &self.series,
        })
    }

    fn decode(stored: Stored) -> Option<WordRow> {
        let (mut row, mut partner, mut rest) =
            (WordRow { uses: stored.uses, ..WordRow::default() }, 0_u16, stored.series);
        for (step, length) in stored.partners {
            partner = partner.checked_add(step)?;
            row.push(partner, rest.split_off(..usize::from(length))?);
        }
        Some(row)
    }
}

/// Words with their rows: all of an archive's at build time, and those of one text at query time.
#[derive(Debug, Default)]
pub(super) struct Lexicon {
    pub items: Vec<Item>,
    pub rows: Vec<WordRow>,
}

impl Lexicon {
    /// The passages that hold a feature, by period.
    pub fn series(&self, feature: Feature) -> Option<Series> {
        let row = &self.rows[feature.owner as usize];
        Series::decode(row.bytes(row.partners.binary_search(&feature.partner).ok()?))
    }
}

/// A text that is to be dated, in stretches.
pub(super) struct LoadedText<'a> {
    pub lexicon: Lexicon,
    /// Each item as it is written, or nothing for a mark or a part of a word.
    pub spellings: Vec<&'a str>,
    pub stretches: Vec<Vec<Item>>,
}

impl<'a> LoadedText<'a> {
    /// Loads the rows of these words.
    pub fn load(index: &Index, stretches: &[&[Word<'a>]]) -> Result<LoadedText<'a>> {
        let mut keys = MARKS.map(String::from).to_vec();
        let mut ids = FxHashMap::default();
        let mut id = |word: &Word<'a>| {
            *ids.entry(text::fold(word.text)).or_insert_with_key(|key| {
                keys.push(key.clone());
                keys.len() as u32 - 1
            })
        };
        let mut numbered = Vec::new();
        for words in stretches {
            let number = |word: &Word<'a>| {
                ((!word.text.starts_with(char::is_numeric)).then(|| id(word)), word.gap)
            };
            numbered.push(words.iter().map(number).collect::<Vec<_>>());
        }
        let mut lexicon = Lexicon::default();
        let stored = all(keys.iter().map(|key| index.pack.table(TABLE).row(key.as_bytes())))?;
        for ((id, key), stored) in (0..).zip(&keys).zip(stored) {
            let row = match stored {
                Some(row) => WordRow::decode(row.decode()?).ok_or_else(|| row.malformed())?,
                None => WordRow::default(),
            };
            lexicon
                .items
                .push(Item::marks().nth(id as usize).unwrap_or(Item::new(id, key, row.uses)));
            lexicon.rows.push(row);
        }
        let written = telling::spellings(&stretches.concat());
        let spellings =
            keys.iter().map(|key| written.get(key).copied().unwrap_or_default()).collect();
        let stretches =
            numbered.into_iter().map(|words| features::items(words.into_iter(), &lexicon.items));
        Ok(LoadedText { stretches: stretches.collect(), lexicon, spellings })
    }
}
