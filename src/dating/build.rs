//! Learning to date from a corpus.

use std::io;

use super::{
    Accuracy,
    calibration::Calibration,
    counting, estimates,
    features::MARKS,
    model::{self, Model},
    rows::{self, Lexicon},
    training,
};
use crate::{
    index::{Calendar, Corpus},
    pack::Writer,
    time::{Periods, Unit},
};

/// With fewer periods that hold text, there is nothing to tell apart once one is held out.
const FEWEST_PERIODS: usize = 3;
/// An archive of at least so many years is dated to the year, and calibrated on whole years.
const YEARS_FOR_YEARLY: usize = 20;
/// The rows are spread over at most about so many files.
const LEAVES: usize = 600;

/// Writes the model, and an estimate for each undated document. Returns how well it dates texts of
/// a few lengths, which is empty if the archive cannot date any.
pub fn build(corpus: &Corpus, writer: &Writer) -> io::Result<Vec<Accuracy>> {
    let learnt = learn(corpus);
    let mut rows = Vec::new();
    if let Some((_, lexicon)) = &learnt {
        let keys = MARKS.into_iter().chain(corpus.vocabulary.words.iter().map(|word| &*word.key));
        rows.extend(
            keys.zip(&lexicon.rows)
                .filter(|(_, row)| !row.is_empty())
                .map(|(key, row)| (key, row.encode())),
        );
    }
    rows.sort_unstable_by_key(|row| row.0);
    let bytes: usize = rows.iter().map(|row| row.0.len() + row.1.len()).sum();
    writer.start(rows::TABLE, (bytes / LEAVES).max(3 << 10)).finish(rows)?;
    estimates::write(corpus, learnt.as_ref(), writer)?;
    let model = learnt.map(|(model, _)| model);
    writer.record(model::TABLE, &model)?;
    Ok(model.map(|model| model.accuracy).unwrap_or_default())
}

fn learn(corpus: &Corpus) -> Option<(Model, Lexicon)> {
    let (counts, lexicon) = counting::count(corpus, axis(&corpus.calendar)?);
    counts.mass.iter().filter(|mass| **mass > 0.0).nth(FEWEST_PERIODS - 1)?;
    let (weights, trials) = training::train(corpus, &counts, &lexicon)?;
    let calibration = Calibration::new(&trials);
    let accuracy = calibration.accuracy(&trials, counts.periods);
    Some((Model { counts, weights, calibration, accuracy }, lexicon))
}

/// The periods that a text is dated to.
pub(super) fn axis(calendar: &Calendar) -> Option<Periods> {
    let years = Periods::covering(calendar.span?, Unit::Months(12));
    Some(if (YEARS_FOR_YEARLY..=400).contains(&years.len()) { years } else { calendar.periods })
}
