//! The one ranker: a weighted sum over the evidence.
//!
//! Each feature has two weights, one for names and one for counterparts. `erstwhile measure ranker`
//! fits and cross-validates them. What depends on the pair alone is summed at build time, and what
//! depends on the time that is asked about is added at query time.

use libm::logf;

use super::mining::{Comparison, Miner};
use crate::{
    index::{Calendar, Series},
    time::Interval,
};

/// What two terms may be to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// They name one thing.
    Name,
    /// They have one role.
    Counterpart,
}

/// The features of a pair, with their weights for each [`Relation`].
pub(super) const PAIR_WEIGHTS: [(&str, [f32; 2]); 17] = [
    ("frame", [2.0, 2.7]),
    ("topic", [2.5, 3.7]),
    ("topic near the change", [1.0, 0.9]),
    ("same speakers", [3.3, 4.0]),
    ("times apart", [3.8, 0.6]),
    ("sharp hand-over", [0.8, -1.7]),
    ("gap in time", [-2.8, -3.2]),
    ("unlike rates", [0.2, -0.4]),
    ("spelling", [4.4, -0.7]),
    ("shared parts", [1.6, 0.8]),
    ("stated", [6.6, -0.2]),
    ("set side by side", [-0.8, -0.4]),
    ("unlike kinds", [-2.8, 0.6]),
    ("stands alone", [2.9, 0.5]),
    ("uses", [0.1, 0.7]),
    ("rule", [1.2, 2.1]),
    ("shared senses", [0.9, -0.6]),
];

/// The features of a candidate at the time that is asked about.
pub(super) const TIME_WEIGHTS: [(&str, [f32; 2]); 3] = [
    ("used then", [0.9, 0.6]),
    ("share of its uses then", [0.8, 0.9]),
    ("within its life", [1.1, 1.0]),
];

/// The weight of a counterpart's being in use at the time that the request comes from.
pub(super) const CONTEMPORARY_WEIGHT: f32 = -3.3;

/// The features of [`PAIR_WEIGHTS`].
pub(super) fn pair_features(
    miner: &Miner,
    subject: u32,
    evidence: &Comparison,
) -> [f32; PAIR_WEIGHTS.len()] {
    let (own, other) =
        (&miner.subjects[subject as usize], &miner.subjects[evidence.other as usize]);
    [
        logf(evidence.frame + 0.03),
        logf(evidence.topic + 0.03),
        logf(evidence.near + 0.03),
        evidence.speakers,
        evidence.handover.apart,
        evidence.handover.sharpness,
        evidence.handover.gap,
        evidence.handover.imbalance,
        evidence.spelt_alike(),
        evidence.shared_parts,
        evidence.said.share(),
        logf(1.0 + evidence.said.against_identity()),
        (own.capitals - other.capitals).abs() + (own.titled - other.titled).abs(),
        logf(other.alone),
        logf(other.places.len() as f32),
        evidence.rule,
        evidence.senses,
    ]
}

/// The features of [`TIME_WEIGHTS`].
pub(super) fn time_features(
    calendar: &Calendar,
    series: &Series,
    at: Interval,
) -> [f32; TIME_WEIGHTS.len()] {
    let (uses, all) = (uses_around(calendar, series, at), series.total().max(1.0));
    let (first, last) = (calendar.periods.nearest(at.first), calendar.periods.nearest(at.last));
    let within = series.sum(0..last + 1).min(series.sum(first..usize::MAX)) / all;
    [logf((uses + 0.05) / (uses + 10.0)), logf((uses + 0.05) / all), logf(within + 0.02)]
}

/// The feature of [`CONTEMPORARY_WEIGHT`]: how far a term belongs to `from` rather than to `at`.
pub(super) fn contemporary(
    calendar: &Calendar,
    series: &Series,
    from: Interval,
    at: Interval,
) -> f32 {
    let [now, then] = [from, at].map(|time| uses_around(calendar, series, time));
    now / (now + then + 0.5)
}

/// The uses in a time, with those of the periods around it counting the less the further they are.
pub fn uses_around(calendar: &Calendar, series: &Series, at: Interval) -> f32 {
    around(calendar, series.iter(), at)
}

/// The words written in and around a time, counted as [`uses_around`] counts uses.
pub fn words_around(calendar: &Calendar, at: Interval) -> f32 {
    around(calendar, calendar.words_by_period.iter().copied().enumerate(), at)
}

fn around(calendar: &Calendar, counts: impl Iterator<Item = (usize, f32)>, at: Interval) -> f32 {
    let (first, last) = (calendar.periods.nearest(at.first), calendar.periods.nearest(at.last));
    let reach = (calendar.periods.len() as f32 / 20.0).max(1.5);
    let nearness =
        |period: usize| (1.0 - period.abs_diff(period.clamp(first, last)) as f32 / reach).max(0.0);
    counts.map(|(period, count)| count * nearness(period)).sum()
}

/// The weighted sum of some features.
pub(super) fn score<const N: usize>(
    weights: &[(&str, [f32; 2]); N],
    features: &[f32; N],
    relation: Relation,
) -> f32 {
    weights
        .iter()
        .zip(features)
        .map(|((_, weights), feature)| weights[relation as usize] * feature)
        .sum()
}

/// Scores as shares of 1.
pub(super) fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let sum: f32 = scores.clone().map(|score| libm::expf(score - best)).sum();
    scores.map(|score| libm::expf(score - best) / sum).collect()
}
