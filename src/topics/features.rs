//! The terms that topics are made of: names, nouns and noun phrases.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::index::Terms;

/// The fewest uses of a feature.
const LEAST_USES: u32 = 4;

/// The features of a corpus, and where they are.
pub struct Features<'a> {
    pub terms: &'a Terms,
    /// Their numbers, ascending.
    pub all: Vec<u32>,
    /// The places of each name that starts longer ones: "Suez" is also in "Suez Canal".
    pooled: FxHashMap<u32, Vec<u32>>,
}

impl<'a> Features<'a> {
    pub fn new(terms: &'a Terms) -> Features<'a> {
        let own = |id: u32| terms.stream.places(id);
        let is_feature = |id: &u32| {
            let term = terms.get(*id);
            let is_noun = || term.is_proper() || terms.noun_share(*id) >= 0.12;
            own(*id).len() >= LEAST_USES as usize && !term.is_offensive && is_noun()
        };
        let known = terms.at_least(LEAST_USES) as u32;
        let all: Vec<u32> = (0..known).into_par_iter().filter(is_feature).collect();
        let mut pooled = FxHashMap::<u32, Vec<u32>>::default();
        for &long in all.iter().filter(|id| terms.get(**id).is_proper()) {
            let [first, _, ..] = terms.get(long).words[..] else { continue };
            let short = terms.of_word[first as usize];
            let stands_alone = own(short).len() as f32 > 0.15 * terms.get(short).count as f32;
            if terms.get(short).capitals > 0.95 && stands_alone {
                pooled.entry(short).or_insert_with(|| own(short).to_vec()).extend(own(long));
            }
        }
        pooled.values_mut().for_each(|places| places.sort_unstable());
        Features { terms, all, pooled }
    }

    pub fn places(&self, term: u32) -> &[u32] {
        self.pooled.get(&term).map_or(self.terms.stream.places(term), Vec::as_slice)
    }

    pub fn places_in(&self, term: u32, range: Range<u32>) -> &[u32] {
        let places = self.places(term);
        let up_to = |end: u32| places.partition_point(|place| *place < end);
        &places[up_to(range.start)..up_to(range.end)]
    }
}
