//! Finding the terms with like contexts, without comparing all pairs.

use rayon::prelude::*;

use super::{
    contexts::{Contexts, Vector},
    subject::Subject,
};
use crate::index::Tally;

/// The subjects that are kept for each feature.
const HOLDERS: usize = 400;
/// With fewer uses than this, a term's weights are partly luck.
const WELL_USED: f32 = 60.0;

/// For each feature, the subjects in which it weighs most.
pub(super) struct Neighbours(Vec<Vec<(u32, f32)>>);

impl Neighbours {
    pub fn new(subjects: &[Subject], contexts: &[Contexts], features: usize) -> Neighbours {
        let mut holders = vec![Vec::new(); features];
        for (number, (subject, contexts)) in (0..).zip(subjects.iter().zip(contexts)) {
            let trust = (subject.places.len() as f32 / WELL_USED).min(1.0).sqrt();
            leading(subject, contexts).for_each(|(feature, weight)| {
                holders[feature as usize].push((number, weight * trust))
            });
        }
        holders.par_iter_mut().for_each(|holders| {
            Tally::keep_best(holders, HOLDERS);
            holders.sort_unstable_by_key(|holder| holder.0);
            holders.shrink_to_fit();
        });
        Neighbours(holders)
    }

    /// The subjects that share leading features with this one, with a rough similarity.
    pub fn of(&self, subject: &Subject, contexts: &Contexts, tally: &mut Tally) -> Vec<(u32, f32)> {
        for (feature, weight) in leading(subject, contexts) {
            self.0[feature as usize]
                .iter()
                .for_each(|(other, held)| tally.add(*other, weight * held));
        }
        tally.drain()
    }
}

/// The heaviest features of a subject. The more it is used, the more effort it is worth.
fn leading<'a>(
    subject: &Subject,
    contexts: &'a Contexts,
) -> impl Iterator<Item = (u32, f32)> + use<'a> {
    let most = subject.places.len().clamp(10, 128);
    let first = |vector: &'a Vector, most: usize, scale: f32| {
        vector.0.iter().take(most).map(move |entry| (entry.0, entry.1 * scale))
    };
    first(&contexts.frame, most / 2, 0.9).chain(first(&contexts.topic, most, 1.0)).chain(first(
        &contexts.speakers,
        3,
        0.45,
    ))
}
