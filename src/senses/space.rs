//! One space for nouns and their contexts, in which a use lies near the nouns that could replace it.
//!
//! It is a truncated singular value decomposition of the nouns' features, weighted by their
//! pointwise mutual information.

use rayon::prelude::*;

use super::{
    contexts::{Contexts, Drawn, Feature},
    lists::Lists,
    nouns::{Noun, NounId},
    vector::{DIMENSIONS, Vector},
};
use crate::index::{Tally, warm};

/// The features that are kept for each noun.
const KEPT: usize = 200;
/// Those that are kept of its frames, which are its features in grammatical slots.
const FRAMES: usize = 300;
const ROUNDS: usize = 4;
/// The weight of a term that is merely near, against one in a grammatical slot.
const NEAR: f32 = 0.3;

pub struct Space {
    /// The direction of each noun.
    pub nouns: Vec<Vector>,
    /// The telling frames of each noun, the most telling first, at length 1.
    pub frames: Vec<Vec<(u32, f32)>>,
    /// Each feature's share of all that were read.
    pub shares: Vec<f32>,
    features: Vec<Vector>,
    /// What each noun itself gave to the features: its direction, and its weight in each.
    echoes: Vec<(Vector, Vec<(u32, f32)>)>,
}

impl Space {
    pub fn new(contexts: &Contexts, drawn: &[Drawn]) -> Space {
        let nouns = &contexts.lists.nouns.all;
        let thirds = thirds(contexts);
        let total = thirds.iter().flatten().sum::<u32>().max(1) as f32;
        let share = |feature: usize| {
            (thirds.iter().map(|counts| counts[feature]).sum::<u32>() as f32 + 2.0) / total
        };
        let shares: Vec<f32> = (0..Feature::COUNT).map(share).collect();
        let row = |tally: &mut Tally, (noun, drawn): (&Noun, &Drawn)| {
            contexts.lists.terms.stream.warm(drawn.places.iter().copied());
            for &place in &drawn.places {
                contexts.features(noun, place, |feature| tally.add(feature.0, 1.0));
            }
            let counts = tally.drain();
            let frames =
                counts.iter().copied().filter(|entry| !Feature(entry.0).slot_is_near()).collect();
            (telling(counts, &shares, KEPT), telling(frames, &shares, FRAMES))
        };
        let (mut rows, frames): (Vec<_>, Vec<_>) =
            nouns.par_iter().zip(drawn).map_init(|| Tally::new(Feature::COUNT), row).unzip();

        let sign = |seed: usize| {
            if xxhash_rust::xxh64::xxh64(&(seed as u64).to_le_bytes(), 0) & 1 == 0 {
                1.0
            } else {
                -1.0
            }
        };
        let start = |noun: usize| Vector(std::array::from_fn(|at| sign(noun * DIMENSIONS + at)));
        let mut basis: Vec<Vector> = (0..rows.len()).map(start).collect();
        let mut features = vec![Vector::ZERO; Feature::COUNT];
        for _ in 0..ROUNDS {
            spread(&rows, &basis, &mut features);
            basis = gather(&rows, &features);
            orthonormalise(&mut basis);
        }
        spread(&rows, &basis, &mut features);
        let mut scales = Vec::with_capacity(Feature::COUNT);
        for ((feature, vector), share) in (0..).map(Feature).zip(&mut features).zip(&shares) {
            let weight = if feature.slot_is_near() { NEAR } else { 1.0 } / (1.0 + 300.0 * share);
            let scale = weight / (vector.length() + 0.02);
            *vector = vector.scaled(scale);
            scales.push(scale);
        }
        for direction in styles(&thirds, &features) {
            features
                .iter_mut()
                .chain(&mut basis)
                .for_each(|vector| vector.add(&direction, -vector.dot(&direction)));
        }
        let nouns = gather(&rows, &features).into_iter().map(Vector::unit).collect();
        rows.iter_mut()
            .flatten()
            .for_each(|(feature, weight)| *weight *= scales[*feature as usize]);
        Space { nouns, frames, shares, features, echoes: basis.into_iter().zip(rows).collect() }
    }

    /// The directions of some contexts of a noun. What the noun itself gave to their features is
    /// taken out, since that is a blend of all its senses and would blur them.
    pub fn directions<'a>(
        &self,
        noun: NounId,
        contexts: impl Iterator<Item = &'a [Feature]> + Clone,
        tally: &mut Tally,
    ) -> Vec<Vector> {
        let (own, weights) = &self.echoes[usize::from(noun)];
        weights.iter().for_each(|&(feature, weight)| tally.add(feature, weight));
        let direction = |features: &[Feature]| {
            let mut sum =
                own.scaled(-features.iter().map(|feature| tally.get(feature.0)).sum::<f32>());
            features.iter().for_each(|feature| sum.add(&self.features[feature.0 as usize], 1.0));
            sum.unit()
        };
        let features = contexts.clone().flatten().map(|feature| &self.features[feature.0 as usize]);
        warm(features.map(Vector::touch));
        let directions = contexts.map(direction).collect();
        tally.drain();
        directions
    }
}

/// The directions, at right angles, of what all contexts have in common, and of how that differs in
/// the archive's early, middle and late texts. They tell no sense from another, and left in they
/// would make the style of a new age look like a new sense of every word.
fn styles(thirds: &[Vec<u32>], features: &[Vector]) -> Vec<Vector> {
    let mut directions = Vec::<Vector>::new();
    // In a small archive, what sets a third apart may be one word's new sense.
    for counts in thirds.iter().filter(|counts| counts.iter().sum::<u32>() > 100_000) {
        let mut sum = Vector::ZERO;
        features.iter().zip(counts).for_each(|(vector, count)| sum.add(vector, *count as f32));
        let mut direction = sum.unit();
        directions.iter().for_each(|known| direction.add(known, -direction.dot(known)));
        directions.extend((direction.length() > 0.2).then(|| direction.unit()));
    }
    directions
}

/// The most telling of some counted features, weighted and at length 1.
pub fn telling(mut counts: Vec<(u32, f32)>, shares: &[f32], most: usize) -> Vec<(u32, f32)> {
    let total: f32 = counts.iter().map(|entry| entry.1).sum();
    let least = if counts.len() > 4 * most { 2.0 } else { 1.0 };
    counts.retain_mut(|(feature, count)| {
        let lift = *count / (total * shares[*feature as usize]);
        let is_telling = *count >= least && lift > 1.5;
        *count = if is_telling { libm::logf(lift) * *count / (*count + 2.0) } else { 0.0 };
        is_telling
    });
    Tally::keep_best(&mut counts, most);
    let length = counts.iter().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
    counts.iter().map(|&(feature, weight)| (feature, weight / length)).collect()
}

/// How often each feature is around nouns in each third of the archive, by a sample.
fn thirds(contexts: &Contexts) -> Vec<Vec<u32>> {
    const STRETCH: u32 = 256;
    let Lists { terms, nouns } = contexts.lists;
    let third = contexts.eras.last().map_or(0, |era| era.end) / 3;
    let count = |part: u32| {
        let (mut counts, end) = (vec![0; Feature::COUNT], third * (part + 1));
        let starts = (third * part..end).step_by((STRETCH * (1 + third / 900_000)) as usize);
        for place in starts.flat_map(|start| start..end.min(start + STRETCH)) {
            if let Some(noun) = nouns.of(terms.stream.tokens[place as usize].id()) {
                contexts
                    .features(nouns.get(noun), place, |feature| counts[feature.0 as usize] += 1);
            }
        }
        counts
    };
    (0..3).into_par_iter().map(count).collect()
}

/// Makes each feature the weighted sum of the nouns that have it.
fn spread(rows: &[Vec<(u32, f32)>], nouns: &[Vector], features: &mut [Vector]) {
    features.fill(Vector::ZERO);
    for (row, noun) in rows.iter().zip(nouns) {
        row.iter().for_each(|&(feature, weight)| features[feature as usize].add(noun, weight));
    }
}

/// Each noun as the weighted sum of its features.
fn gather(rows: &[Vec<(u32, f32)>], features: &[Vector]) -> Vec<Vector> {
    let sum = |row: &Vec<(u32, f32)>| {
        let mut sum = Vector::ZERO;
        row.iter().for_each(|&(feature, weight)| sum.add(&features[feature as usize], weight));
        sum
    };
    rows.par_iter().map(sum).collect()
}

/// Gram and Schmidt's process, on the columns. One that depends on those before becomes 0.
fn orthonormalise(rows: &mut [Vector]) {
    for column in 0..DIMENSIONS {
        let mut products = Vector::ZERO;
        rows.iter().for_each(|row| products.add(row, row.0[column]));
        let square = products.0[column];
        let scale = if square > 1e-6 { 1.0 / square.sqrt() } else { 0.0 };
        products.0[..=column].fill(0.0);
        for row in rows.iter_mut() {
            row.0[column] *= scale;
            row.add(&products, -row.0[column] * scale);
        }
    }
}
