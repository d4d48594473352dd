//! What is learnt from an archive, beside the rows of its words.

use std::{ops::Range, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{
    Accuracy,
    calibration::Calibration,
    evidence::{CLASSES, Evidence, Lanes, Weigher},
    features::Item,
    math::ln,
    posterior::Posterior,
    rows::Lexicon,
};
use crate::{
    index::Index,
    pack::{Error, Result},
    time::Periods,
};

pub(super) const TABLE: &str = "dating";
/// The most words that are weighed together. A longer text is the mean of its stretches, since its
/// words are not independent witnesses.
pub(super) const LONGEST_STRETCH: usize = 260;
/// The most stretches of one text that are read.
pub(super) const MOST_STRETCHES: usize = 12;
/// The parts into which time is cut to see whether a pair tells of it.
const ERAS: usize = 16;

/// How much was counted, and what was kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Counts {
    pub periods: Periods,
    /// The sum of all counts in each period.
    pub mass: Vec<f32>,
    /// A pair is kept if it is in so many passages, and has more than so much information.
    pub least_passages: u32,
    pub least_information: f32,
}

/// The default method, as fitted to one archive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Model {
    pub counts: Counts,
    /// The weight of each class of evidence at each width.
    pub weights: Vec<Lanes>,
    pub calibration: Calibration,
    /// How well it dates texts of a few lengths, shortest first.
    pub accuracy: Vec<Accuracy>,
}

/// What the model makes of a text.
pub(super) struct Reading {
    pub posterior: Posterior,
    /// How many words count as evidence.
    pub words: usize,
    /// Whether it is less like the archive than nearly any passage of it.
    pub is_foreign: bool,
}

impl Counts {
    pub fn is_common_enough(&self, passages: f32, is_pair: bool) -> bool {
        passages >= if is_pair { self.least_passages } else { self.least_passages.min(2) } as f32
    }

    /// The share of the mass in each era.
    pub fn eras(&self, held_out: &Range<usize>) -> [f32; ERAS] {
        let kept =
            self.mass.iter().copied().enumerate().filter(|(period, _)| !held_out.contains(period));
        let (eras, total) = self.by_era(kept);
        eras.map(|mass| mass / total.max(1.0))
    }

    /// How far some uses are from being spread as the mass is: their log-likelihood ratio.
    pub fn information(&self, uses: impl Iterator<Item = (usize, f32)>, eras: &[f32; ERAS]) -> f32 {
        let (counts, total) = self.by_era(uses);
        let used = counts.iter().zip(eras).filter(|(count, _)| **count > 0.0);
        let ratio: f32 =
            used.map(|(count, share)| count * ln(count / (total * share + 1e-9))).sum();
        if ratio > 0.0 { ratio } else { 0.0 }
    }

    fn by_era(&self, counts: impl Iterator<Item = (usize, f32)>) -> ([f32; ERAS], f32) {
        let mut eras = [0.0; ERAS];
        counts.for_each(|(period, count)| {
            eras[(period * ERAS / self.mass.len()).min(ERAS - 1)] += count
        });
        (eras, eras.iter().sum())
    }
}

impl Model {
    /// The model of an archive, unless that has too little to learn from.
    pub fn load(index: &Index) -> Result<Rc<Option<Model>>> {
        let model = index.pack.record::<Option<Model>>(TABLE)?;
        let fits = |model: &Model| {
            let periods = model.counts.periods.len();
            periods > 0 && model.counts.mass.len() == periods && model.weights.len() == CLASSES
        };
        if (*model).as_ref().is_none_or(fits) { Ok(model) } else { Err(Error::Incomplete(TABLE)) }
    }

    /// Dates the stretches of a text as if the archive lacked some periods.
    pub fn read(
        &self,
        lexicon: &Lexicon,
        stretches: &[Vec<Item>],
        held_out: Range<usize>,
    ) -> Reading {
        let mut weigher = Weigher::new(&self.counts, held_out);
        let evidence: Vec<Evidence> =
            stretches.iter().map(|items| weigher.weigh(lexicon, items)).collect();
        let mut scores = vec![0.0; self.counts.mass.len()];
        for stretch in &evidence {
            let share = 1.0 / evidence.len() as f32;
            scores
                .iter_mut()
                .zip(stretch.scores(&self.weights))
                .for_each(|(sum, score)| *sum += share * score);
        }
        let mean = |of: &dyn Fn(&Evidence) -> f32| {
            evidence.iter().map(of).sum::<f32>() / evidence.len().max(1) as f32
        };
        let words = mean(&|stretch| stretch.words as f32);
        let strangeness = mean(&|stretch| self.calibration.strangeness(stretch));
        Reading {
            posterior: self.calibration.posterior(&scores, words, strangeness),
            words: words as usize,
            is_foreign: Calibration::is_foreign(strangeness),
        }
    }
}

/// Cuts words into equal stretches, and of a long text takes some that are evenly spread.
pub(super) fn stretches<T>(words: &[T], most: usize) -> Vec<&[T]> {
    let count = words.len().div_ceil(LONGEST_STRETCH);
    let (taken, edge) =
        (count.min(most), |at: usize| (at as u64 * words.len() as u64 / count as u64) as usize);
    (0..taken).map(|at| at * count / taken).map(|at| &words[edge(at)..edge(at + 1)]).collect()
}
