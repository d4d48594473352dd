//! The companions of a sense: the terms that it is used among.

use super::{
    contexts::Feature,
    graph::Eras,
    sample::{Sample, Use},
    space::Space,
};
use crate::index::Tally;

/// So many are taken from a sense's whole life, and so many more from its stretches.
const COMPANIONS: usize = 4;

/// The companions of the sense that has these uses, with the eras in which each is one. The best of
/// each stretch are taken in turn, so that they show how its world changes.
pub fn companions(
    sample: &Sample,
    uses: &[&Use],
    space: &Space,
    is_fit: impl Fn(u32) -> bool,
    tally: &mut Tally,
) -> Vec<(u32, Eras)> {
    let near = |one: &&Use| sample.features(one).iter().filter(|feature| feature.slot_is_near());
    let mut best = |uses: &[&Use], most: usize| {
        uses.iter().flat_map(near).for_each(|feature| tally.add(feature.0, 1.0));
        let mut counts = tally.drain();
        let total: f32 = counts.iter().map(|entry| entry.1).sum();
        counts.retain_mut(|(feature, count)| {
            let lift = || *count / (total * space.shares[*feature as usize]);
            let is_kept = *count >= 2.0 && lift() > 6.0 && is_fit(Feature(*feature).term());
            *count = if is_kept { (*count - 1.0) * libm::logf(lift() / 5.0) } else { 0.0 };
            is_kept
        });
        Tally::keep_best(&mut counts, most);
        counts.into_iter().map(|entry| (Feature(entry.0), 0))
    };
    let mut chosen: Vec<(Feature, Eras)> = best(uses, COMPANIONS).collect();
    for stretch in uses.chunks(uses.len().div_ceil(COMPANIONS).max(10)) {
        let new = best(stretch, 2 * COMPANIONS).find(|entry| !chosen.contains(entry));
        chosen.extend(new);
    }
    chosen.iter().for_each(|entry| tally.add(entry.0.0, 1.0));
    for one in uses {
        for feature in near(one).filter(|feature| tally.get(feature.0) > 0.0) {
            chosen
                .iter_mut()
                .filter(|entry| entry.0 == *feature)
                .for_each(|entry| entry.1 |= 1 << one.era);
        }
    }
    tally.drain();
    chosen.into_iter().map(|(feature, eras)| (feature.term(), eras)).collect()
}
