//! (document, concept, frequency) triplets, and the clusters of documents that they give.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::index::{Corpus, Tally, Terms};

/// The concepts that are kept of each document.
const LEADING: usize = 24;
const MOST_CLUSTERS: usize = 256;
const ROUNDS: usize = 4;

/// For each dated document its leading concepts, with their frequencies weighted by their rarity,
/// heaviest first and with a length of 1.
pub(super) fn leading_concepts(corpus: &Corpus, terms: &Terms) -> Vec<Vec<(u32, f32)>> {
    let stream = &terms.stream;
    let uses: Vec<f32> =
        (0..terms.at_least(3) as u32).map(|term| stream.places(term).len() as f32).collect();
    let leading = |tally: &mut Tally, document: u32| {
        let tokens = stream.document(document);
        let concepts = tokens
            .iter()
            .map(|token| token.id())
            .filter(|term| uses.get(*term as usize).is_some_and(|uses| *uses > 0.0));
        concepts.for_each(|term| tally.add(term, 1.0));
        let mut weights = tally.drain();
        weights.retain_mut(|(term, frequency)| {
            let (uses, is_elsewhere) =
                (uses[*term as usize], uses[*term as usize] >= 2.0 * *frequency);
            *frequency =
                frequency.sqrt() * libm::logf(1.0 + corpus.calendar.passages as f32 / uses);
            is_elsewhere
        });
        Tally::keep_best(&mut weights, LEADING);
        normalised(weights)
    };
    (0..corpus.calendar.dated())
        .into_par_iter()
        .with_min_len(64)
        .map_init(|| Tally::new(uses.len()), leading)
        .collect()
}

/// The cluster of each document, by k-means under the cosine.
pub(super) fn clusters(documents: &[Vec<(u32, f32)>], concepts: usize) -> Vec<Option<u32>> {
    let count = documents.len().div_ceil(8).min(MOST_CLUSTERS);
    let mut centres: Vec<Vec<(u32, f32)>> =
        (0..count).map(|at| documents[at * documents.len() / count].clone()).collect();
    let (mut chosen, mut sums) = (Vec::new(), Tally::new(concepts));
    for _ in 0..ROUNDS {
        let mut holders = FxHashMap::<u32, Vec<(u32, f32)>>::default();
        for (cluster, centre) in (0..).zip(&centres) {
            centre.iter().for_each(|(concept, weight)| {
                holders.entry(*concept).or_default().push((cluster, *weight))
            });
        }
        let nearest = |tally: &mut Tally, document: &Vec<(u32, f32)>| {
            for (concept, weight) in document {
                holders
                    .get(concept)
                    .into_iter()
                    .flatten()
                    .for_each(|(cluster, held)| tally.add(*cluster, weight * held));
            }
            let mut scores = tally.drain();
            Tally::keep_best(&mut scores, 1);
            scores.first().map(|best| best.0)
        };
        chosen = documents.par_iter().map_init(|| Tally::new(count), nearest).collect();
        let mut members = vec![Vec::new(); count];
        documents.iter().zip(&chosen).for_each(|(document, cluster)| {
            cluster.iter().for_each(|cluster| members[*cluster as usize].push(document))
        });
        for (centre, members) in centres.iter_mut().zip(members) {
            members.into_iter().flatten().for_each(|(concept, weight)| sums.add(*concept, *weight));
            let mut sum = sums.drain();
            Tally::keep_best(&mut sum, 8 * LEADING);
            *centre = normalised(sum);
        }
    }
    chosen
}

fn normalised(weights: Vec<(u32, f32)>) -> Vec<(u32, f32)> {
    let length = weights.iter().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
    weights.iter().map(|&(concept, weight)| (concept, weight / length)).collect()
}
