//! Making the range honest, and knowing a text that is unlike the archive.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Accuracy,
    evidence::Evidence,
    math::{exp, ln},
    posterior::{CONFIDENCE, Posterior},
};
use crate::time::Periods;

/// Trials with fewer words than this calibrate short texts, and the others long ones.
const SHORT: usize = 72;
/// The usual lengths of those two groups.
const USUAL_WORDS: [f32; 2] = [38.0, 137.0];
/// The blurs that are tried. The one that gives the narrowest honest range is kept.
const BLURS: [f32; 3] = [0.0, 0.3, 0.55];
/// The lengths for which the accuracy is reported.
const REPORTED_WORDS: [usize; 2] = [50, 200];
/// From so many standard deviations of strangeness on, the range widens; at `FOREIGN` it is given up.
const STRANGE: f32 = 2.0;
const FOREIGN: f32 = 4.5;

/// A passage that was dated with its own period held out.
pub(super) struct Trial {
    pub scores: Vec<f32>,
    pub truth: usize,
    pub words: usize,
    pub known: [f32; 2],
}

/// What the trials showed, for short texts and for long ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Calibration([Group; 2]);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Group {
    /// The logarithm of what scores are multiplied by.
    log_sharpness: f32,
    /// The decay with which the probabilities are then blurred.
    blur: f32,
    /// The mean and the standard deviation of each of [`Evidence::known`].
    known: [(f32, f32); 2],
}

impl Calibration {
    pub fn new(trials: &[Trial]) -> Calibration {
        let (short, long): (Vec<&Trial>, Vec<&Trial>) =
            trials.iter().partition(|trial| trial.words < SHORT);
        let all: Vec<&Trial> = trials.iter().collect();
        Calibration(
            [short, long].map(|group| Group::new(if group.len() < 100 { &all } else { &group })),
        )
    }

    /// The probabilities that the scores of such a text stand for.
    pub fn posterior(&self, scores: &[f32], words: f32, strangeness: f32) -> Posterior {
        let sharpness = exp(self.at(words, |group| group.log_sharpness))
            / (1.0 + (strangeness - STRANGE).max(0.0));
        Posterior::new(scores, sharpness)
            .blurred(self.at(words, |group| group.blur).clamp(0.0, 0.6))
    }

    /// By how many standard deviations the archive knows less of a text than of its own passages.
    pub fn strangeness(&self, evidence: &Evidence) -> f32 {
        let words = evidence.words as f32;
        let shortfall = |kind: usize| {
            let mean = self.at(words, |group| group.known[kind].0);
            (mean - evidence.known[kind]) / self.at(words, |group| group.known[kind].1).max(0.03)
        };
        shortfall(0).max(shortfall(1))
    }

    pub fn is_foreign(strangeness: f32) -> bool {
        strangeness > FOREIGN
    }

    /// A property of the groups, along the logarithm of the length.
    fn at(&self, words: f32, property: impl Fn(&Group) -> f32) -> f32 {
        let along = (ln(words.max(1.0) / USUAL_WORDS[0]) / ln(USUAL_WORDS[1] / USUAL_WORDS[0]))
            .clamp(-0.5, 1.3);
        property(&self.0[0]) * (1.0 - along) + property(&self.0[1]) * along
    }

    /// How well the trials of about the reported lengths were dated.
    pub fn accuracy(&self, trials: &[Trial], periods: Periods) -> Vec<Accuracy> {
        let years = periods.unit().days() as f32 / 365.25;
        let at_length = |words: usize| {
            let (mut count, mut error, mut covered, mut width) = (0.0, 0.0, 0.0, 0.0);
            for trial in
                trials.iter().filter(|trial| (words * 3 / 4..=words * 4 / 3).contains(&trial.words))
            {
                let posterior = self.posterior(&trial.scores, trial.words as f32, 0.0);
                let range = posterior.range();
                count += 1.0;
                error += posterior.median().abs_diff(trial.truth) as f32 * years;
                covered += f32::from(range.contains(&trial.truth));
                width += range.count() as f32 * years;
            }
            (count >= 10.0).then(|| Accuracy {
                words: words as u32,
                error: error / count,
                covered: covered / count,
                width: width / count,
            })
        };
        REPORTED_WORDS.into_iter().filter_map(at_length).collect()
    }
}

impl Group {
    fn new(trials: &[&Trial]) -> Group {
        let tried = BLURS.par_iter().map(|blur| (*blur, sharpest_honest(trials, *blur)));
        let (blur, (log_sharpness, _)) =
            tried.min_by_key(|(_, (_, width))| *width).expect("there are blurs");
        let mean = |of: &dyn Fn(&Trial) -> f32| {
            trials.iter().map(|trial| of(trial)).sum::<f32>() / trials.len().max(1) as f32
        };
        let spread = |kind: usize| {
            let centre = mean(&|trial| trial.known[kind]);
            (
                centre,
                mean(&|trial| (trial.known[kind] - centre) * (trial.known[kind] - centre)).sqrt(),
            )
        };
        Group { log_sharpness, blur, known: [spread(0), spread(1)] }
    }
}

/// Finds by bisection the sharpest posterior whose range holds the truth often enough. Returns the
/// logarithm of its sharpness, and the width of all its ranges.
fn sharpest_honest(trials: &[&Trial], blur: f32) -> (f32, usize) {
    let (mut honest, mut bold) = ((-5.0_f32, usize::MAX), 1.5);
    for _ in 0..8 {
        let (middle, mut held, mut width) = (honest.0.midpoint(bold), 0, 0);
        for trial in trials {
            let range = Posterior::new(&trial.scores, exp(middle)).blurred(blur).range();
            held += usize::from(range.contains(&trial.truth));
            width += range.count();
        }
        if held as f32 >= CONFIDENCE * (trials.len() + 1) as f32 {
            honest = (middle, width);
        } else {
            bold = middle;
        }
    }
    honest
}
