//! The likely times of an archive's undated documents.

use std::io;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    counting::items_of,
    model::{LONGEST_STRETCH, MOST_STRETCHES, Model, stretches},
    rows::Lexicon,
    stated::Stated,
};
use crate::{
    index::{Corpus, Index},
    pack::{Result, Writer, encode, number_key},
    time::Interval,
};

const TABLE: &str = "estimates";
/// The words of undated documents that are read in all, unless that leaves too few for each.
const BUDGET: usize = 2_000_000;
const FEWEST_WORDS: usize = 60;

/// When an undated document was probably written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Estimate {
    /// The best guess.
    pub year: i32,
    /// The first and the last year of a range that is right 90% of the time.
    pub range: [i32; 2],
}

pub(super) fn write(
    corpus: &Corpus,
    learnt: Option<&(Model, Lexicon)>,
    writer: &Writer,
) -> io::Result<()> {
    let undated = corpus.calendar.dated()..corpus.calendar.documents;
    let allowed = (BUDGET / undated.len().max(1)).max(FEWEST_WORDS);
    let row = |document: u32| {
        let (model, lexicon) = learnt?;
        let tokens = &corpus.texts[document as usize].tokens;
        let read = stretches(tokens, (allowed / LONGEST_STRETCH).clamp(1, MOST_STRETCHES));
        let items = read
            .iter()
            .map(|tokens| items_of(&tokens[..tokens.len().min(allowed)], &lexicon.items));
        let reading = model.read(lexicon, &items.collect::<Vec<_>>(), 0..0);
        let stated = Stated::of(&corpus.documents[document as usize].text, corpus.language);
        let verdict = reading.verdict(model.counts.periods, &stated);
        let Interval { first, last } = verdict.range;
        Some((
            number_key(document),
            encode(&Estimate {
                year: verdict.date.middle().year(),
                range: [first.year(), last.year()],
            }),
        ))
    };
    writer.table(TABLE, 8 << 10, undated.into_par_iter().filter_map(row).collect::<Vec<_>>())
}

/// The estimate for a document, if it is undated and the archive can date texts.
pub fn estimate(index: &Index, document: u32) -> Result<Option<Estimate>> {
    if document < index.calendar.dated() {
        return Ok(None);
    }
    index.pack.table(TABLE).get(&number_key(document))
}
