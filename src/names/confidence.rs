//! How likely it is that a well-ranked candidate is a name, and not merely a like thing.
//!
//! The ranker knows that some candidate is the answer. Here nothing is known: most terms were never
//! renamed, and one thing that follows another in its role looks much like a renaming.

use libm::logf;

use super::mining::{Comparison, Miner};

/// From this confidence on, search adds a name unasked.
pub(super) const SURE: f32 = 0.7;
/// From this confidence on, search offers it.
pub(super) const WORTH_OFFERING: f32 = 0.25;

/// The features of a logistic model, with their weights. `erstwhile measure ranker` fits them.
pub(super) const WEIGHTS: [(&str, f32); 12] = [
    ("constant", -6.0),
    ("context", 0.5),
    ("times apart", 2.0),
    ("sharp hand-over", 1.0),
    ("lead over rivals", 0.2),
    ("spelling", 3.0),
    ("same letters", 2.0),
    ("stated", 5.0),
    ("same speakers", 2.0),
    ("set side by side", -1.0),
    ("a person", -3.0),
    ("uses of the rarer", 0.6),
];

/// The features of [`WEIGHTS`]. `lead` is how far the pair's score exceeds that of the best rival,
/// on the side where it does so least.
pub(super) fn features(
    miner: &Miner,
    subject: u32,
    evidence: &Comparison,
    lead: f32,
) -> [f32; WEIGHTS.len()] {
    let (own, other) =
        (&miner.subjects[subject as usize], &miner.subjects[evidence.other as usize]);
    [
        1.0,
        logf(evidence.context() + 0.02),
        evidence.handover.apart,
        evidence.handover.sharpness,
        lead.clamp(-8.0, 8.0),
        evidence.spelt_alike(),
        f32::from(evidence.spelling == 1.0),
        evidence.said.share(),
        evidence.speakers,
        logf(1.0 + evidence.said.against_identity()),
        own.titled.max(other.titled),
        logf(own.places.len().min(other.places.len()).min(300) as f32),
    ]
}

/// The confidence, from 0 to 1.
pub(super) fn of(features: &[f32; WEIGHTS.len()]) -> f32 {
    logistic(WEIGHTS.iter().zip(features).map(|((_, weight), feature)| weight * feature).sum())
}

pub(super) fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-sum))
}
