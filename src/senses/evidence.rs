//! Which uses count as evidence for the life of a sense.

use std::ops::Range;

use super::{
    grouping::{Centre, nearest},
    lifetime::{Life, lifetime},
    sample::Use,
};

/// A use is clear evidence if its centre beats the next by this much.
const CLEAR: f32 = 0.12;
/// The uses in one document count as at most so many, since they are not independent.
const PER_DOCUMENT: f32 = 2.5;
/// Stray uses of other senses can hide a birth. So it is sought among all of a sense's clear uses,
/// then without these shares of the least typical.
const DOUBTED: [f32; 2] = [0.4, 0.7];

/// A use that is clearly of one sense.
struct Clear<'a> {
    one: &'a Use,
    sense: usize,
    typicality: f32,
}

/// The life of each sense, within the periods in which the word is `used`.
pub fn lives(uses: &[Use], centres: &[Centre], used: &Range<usize>) -> Vec<Life> {
    if centres.len() == 1 {
        return vec![Life { periods: used.clone(), birth: None }];
    }
    let judge = |one| {
        let Use { vector, .. }: &Use = one;
        let (sense, margin) = nearest(centres, vector);
        (margin >= CLEAR).then(|| Clear {
            one,
            sense,
            typicality: margin + centres[sense].vector.dot(vector),
        })
    };
    let clear: Vec<Clear> = uses.iter().filter_map(judge).collect();
    let life = |sense: usize| {
        let mut own: Vec<f32> = clear
            .iter()
            .filter(|clear| clear.sense == sense)
            .map(|clear| clear.typicality)
            .collect();
        own.sort_unstable_by(f32::total_cmp);
        let without = |share: f32| {
            let least = own.get((share * own.len() as f32) as usize).copied().unwrap_or(0.0);
            let mut evidence = vec![[0.0; 2]; used.len()];
            for document in clear.chunk_by(|one, other| one.one.document == other.one.document) {
                let counted = || {
                    document
                        .iter()
                        .filter(|clear| clear.sense != sense || clear.typicality >= least)
                };
                let (all, own) = (
                    counted().count() as f32,
                    counted().filter(|clear| clear.sense == sense).count() as f32,
                );
                let (weight, sums) = (
                    (PER_DOCUMENT / all).min(1.0),
                    &mut evidence[document[0].one.period - used.start],
                );
                *sums = [sums[0] + weight * own, sums[1] + weight * all];
            }
            lifetime(&evidence)
        };
        let mut life = without(0.0);
        let is_born =
            |stricter: &Life| stricter.birth.is_some() && stricter.periods.start < life.periods.end;
        if let Some(born) =
            DOUBTED.into_iter().take_while(|_| life.birth.is_none()).map(without).find(is_born)
        {
            (life.periods.start, life.birth) = (born.periods.start, born.birth);
        }
        Life { periods: used.start + life.periods.start..used.start + life.periods.end, ..life }
    };
    (0..centres.len()).map(life).collect()
}
