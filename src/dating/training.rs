//! Fitting the weights of the evidence, on passages whose own period is held out.
//!
//! Each passage is dated before the weights learn from it, so the later ones also calibrate.

use std::array;

use rayon::prelude::*;

use super::{
    calibration::Trial,
    counting::{items_of, periods_of},
    evidence::{CLASSES, COUNT_CLASSES, Evidence, Lanes, STEADINESS_CLASSES, Weigher},
    math::exp,
    model::{Counts, LONGEST_STRETCH},
    posterior::Posterior,
    rows::Lexicon,
};
use crate::index::Corpus;

/// The passages times the periods that are weighed, which bounds the time that this takes.
const WORK: usize = 1_100_000;
const MOST_TRIALS: usize = 9000;
const SHORTEST_TRIAL: usize = 20;
/// The passages that are weighed side by side.
const BATCH: usize = 64;
/// The weights that an archive starts from, and the step of AdaGrad.
const FIRST_WEIGHTS: Lanes = [1.5, 0.8, 0.5, 0.3];
const STEP: f32 = 0.1;

/// A number that looks random and depends only on these two.
pub(super) fn draw(seed: u64, turn: usize) -> u64 {
    xxhash_rust::xxh64::xxh64(&(turn as u64).to_le_bytes(), seed)
}

/// The weights, and the later trials. There are none if no dated document is long enough.
pub(super) fn train(
    corpus: &Corpus,
    counts: &Counts,
    lexicon: &Lexicon,
) -> Option<(Vec<Lanes>, Vec<Trial>)> {
    let dated = (0..corpus.texts.len())
        .filter_map(|at| Some((&corpus.texts[at].tokens, periods_of(corpus, counts.periods, at)?)));
    let documents: Vec<_> =
        dated.filter(|(tokens, _)| tokens.len() >= SHORTEST_TRIAL / 2).collect();
    let words: usize = documents.iter().map(|(tokens, _)| tokens.len()).sum();
    let total = (WORK / counts.mass.len()).min(MOST_TRIALS).min(200 + words / 40);
    documents.first()?;
    // Texts of one season share their news, so a fine axis holds out the neighbours too.
    let margin = if counts.periods.unit().days() < 365 { counts.mass.len() / 60 } else { 0 };
    let weigh = |turn: usize| {
        let (tokens, periods) = &documents[(draw(1, turn) % documents.len() as u64) as usize];
        let longer = exp((draw(2, turn) % 1000) as f32 * 0.00256);
        let length =
            ((SHORTEST_TRIAL as f32 * longer) as usize).min(LONGEST_STRETCH).min(tokens.len());
        let start = (draw(3, turn) % (tokens.len() - length + 1) as u64) as usize;
        let mut weigher =
            Weigher::new(counts, periods.start.saturating_sub(margin)..periods.end + margin);
        let evidence =
            weigher.weigh(lexicon, &items_of(&tokens[start..start + length], &lexicon.items));
        (evidence, periods.start + turn % periods.len())
    };
    let (mut learner, mut trials) = (Learner::new(), Vec::new());
    for first in (0..total).step_by(BATCH) {
        let batch: Vec<_> = (first..total.min(first + BATCH)).into_par_iter().map(weigh).collect();
        for (evidence, truth) in batch {
            if 3 * first >= total {
                trials.push(Trial {
                    scores: evidence.scores(&learner.mean),
                    truth,
                    words: evidence.words,
                    known: evidence.known,
                });
            }
            learner.learn(&evidence, truth);
        }
    }
    Some((learner.mean, trials))
}

/// Logistic regression by AdaGrad. A class's weight is a sum of parameters, most of which it shares
/// with classes like it, so that a rare class learns from the others.
struct Learner {
    parameters: Vec<Lanes>,
    squared_slopes: Vec<Lanes>,
    /// The mean of the weights so far, with the later ones counting more.
    mean: Vec<Lanes>,
    steps: f32,
}

impl Learner {
    const PARAMETERS: usize = CLASSES + 1 + 2 * (COUNT_CLASSES + STEADINESS_CLASSES);

    fn new() -> Learner {
        let mut parameters = vec![[0.0; 4]; Self::PARAMETERS];
        parameters[CLASSES] = FIRST_WEIGHTS;
        let mut learner = Learner {
            parameters,
            squared_slopes: vec![[0.3; 4]; Self::PARAMETERS],
            mean: Vec::new(),
            steps: 0.0,
        };
        learner.mean = learner.weights();
        learner
    }

    /// The parameters of a class: its own, that of all, that of its count, that of its steadiness.
    fn parameters_of(class: usize) -> impl Iterator<Item = usize> {
        let (count, steadiness) = (class / STEADINESS_CLASSES, class % STEADINESS_CLASSES);
        let of_steadiness =
            2 * COUNT_CLASSES + count / COUNT_CLASSES * STEADINESS_CLASSES + steadiness;
        let all = [class, CLASSES, CLASSES + 1 + count, CLASSES + 1 + of_steadiness];
        all.into_iter().take(if class == CLASSES - 1 { 1 } else { 4 })
    }

    fn weights(&self) -> Vec<Lanes> {
        let weight = |class| {
            array::from_fn(|lane| {
                Self::parameters_of(class).map(|at| self.parameters[at][lane]).sum()
            })
        };
        (0..CLASSES).map(weight).collect()
    }

    /// A guess near the truth counts as partly right, since the error in years is what matters.
    fn learn(&mut self, evidence: &Evidence, truth: usize) {
        let weights = self.weights();
        let guess = Posterior::new(&evidence.scores(&weights), 1.0);
        let tolerance = (guess.0.len() as f32 / 30.0).clamp(0.5, 3.0);
        let target = guess.given(|period| 1e-4 + exp(-(period.abs_diff(truth) as f32) / tolerance));
        let mut slopes = vec![[0.0; 4]; Self::PARAMETERS];
        for (class, curve) in evidence.classes.iter().enumerate() {
            let mut slope = [0.0; 4];
            for (ratios, (guessed, wanted)) in curve.iter().zip(guess.0.iter().zip(&target.0)) {
                slope = array::from_fn(|lane| slope[lane] + (guessed - wanted) * ratios[lane]);
            }
            for at in Self::parameters_of(class) {
                slopes[at] =
                    array::from_fn(|lane| slopes[at][lane] + evidence.scale() * slope[lane]);
            }
        }
        let parameters = self
            .parameters
            .as_flattened_mut()
            .iter_mut()
            .zip(self.squared_slopes.as_flattened_mut());
        for ((parameter, squares), slope) in parameters.zip(slopes.as_flattened()) {
            *squares += slope * slope;
            *parameter -= STEP * slope / squares.sqrt();
        }
        self.steps += 1.0;
        let means = self.mean.as_flattened_mut().iter_mut().zip(weights.as_flattened());
        means.for_each(|(mean, weight)| *mean += (weight - *mean) * 4.0 / (self.steps + 3.0));
    }
}
