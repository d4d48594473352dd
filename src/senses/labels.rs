//! The words that describe a sense: nouns of the same kind, and the terms that it is used among.

use super::{
    Concepts,
    contexts::Feature,
    graph::Eras,
    nouns::NounId,
    space::{Space, telling},
    vector::Vector,
};
use crate::index::{Tally, Terms};

/// The members of a sense.
const MEMBERS: usize = 7;
/// Its companions.
const COMPANIONS: usize = 8;
/// So many of the commonest nouns, and names, are tried as members of every sense.
const COMMON: usize = 1500;
/// The nearest of them are weighed in full.
const SHORTLIST: usize = 40;

/// Describes senses.
pub struct Labeller<'a> {
    terms: &'a Terms,
    concepts: &'a Concepts,
    space: &'a Space,
    /// The commonest nouns, then the commonest names.
    common: [Vec<(NounId, Vector)>; 2],
    /// The partners of each noun in lists, weighted and at length 1.
    company: Vec<Vec<(u32, f32)>>,
}

/// What the uses of one sense have around them.
pub struct Surroundings<'a> {
    pub noun: NounId,
    pub centre: &'a Vector,
    /// The features of each use, with its era.
    pub uses: Vec<(usize, &'a [Feature])>,
    /// The nouns that those are listed with.
    pub partners: Vec<NounId>,
}

impl<'a> Labeller<'a> {
    pub fn new(terms: &'a Terms, concepts: &'a Concepts, space: &'a Space) -> Labeller<'a> {
        let common = [false, true].map(|is_name| {
            let nouns = (0..)
                .zip(&concepts.nouns.all)
                .filter(|(_, noun)| noun.is_name == is_name && noun.is_mostly_noun());
            nouns.take(COMMON).map(|(id, _)| (id, space.nouns[usize::from(id)])).collect()
        });
        let totals: Vec<f32> = concepts
            .partners
            .iter()
            .map(|list| list.iter().map(|entry| entry.1).sum::<u32>() as f32)
            .collect();
        let all: f32 = totals.iter().sum();
        let shares: Vec<f32> = totals.iter().map(|total| (total + 5.0) / all.max(1.0)).collect();
        let company = concepts.partners.iter().map(|list| {
            telling(
                list.iter().map(|&(noun, count)| (noun.into(), count as f32)).collect(),
                &shares,
                60,
            )
        });
        Labeller { terms, concepts, space, common, company: company.collect() }
    }

    /// The nouns of the same kind as a sense, best first, each with its score.
    pub fn members(&self, sense: &Surroundings, tally: &mut Tally) -> Vec<(u32, f32)> {
        let (nouns, own) = (&self.concepts.nouns, usize::from(sense.noun));
        let noun = &nouns.all[own];
        let common = self.common[usize::from(noun.is_name)].iter();
        let mut near: Vec<(u32, f32)> = common
            .map(|(id, vector)| (u32::from(*id), vector.dot(sense.centre)))
            .filter(|entry| entry.1 > 0.2)
            .collect();
        Tally::keep_best(&mut near, SHORTLIST);
        let listed = sense.partners.iter().map(|id| u32::from(*id));
        let mut candidates: Vec<u32> =
            near.iter().chain(&self.company[own]).map(|entry| entry.0).chain(listed).collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates.retain(|id| self.may_describe(sense.noun, *id as NounId));

        let dots = |tally: &mut Tally, own: &[(u32, f32)], rows: &[Vec<(u32, f32)>]| -> Vec<f32> {
            own.iter().for_each(|&(feature, weight)| tally.add(feature, weight));
            let dot = |id: &u32| {
                rows[*id as usize]
                    .iter()
                    .map(|&(feature, weight)| weight * tally.get(feature))
                    .sum()
            };
            let dots = candidates.iter().map(dot).collect();
            tally.drain();
            dots
        };
        let frames =
            sense.uses.iter().flat_map(|one| one.1).filter(|feature| !feature.slot_is_near());
        frames.for_each(|feature| tally.add(feature.0, 1.0));
        let frames = telling(tally.drain(), &self.space.shares, 150);
        let (frames, company) = (
            dots(tally, &frames, &self.space.rows),
            dots(tally, &self.company[own], &self.company),
        );
        let score = |(at, &id): (usize, &u32)| {
            let (other, vector) = (&nouns.all[id as usize], &self.space.nouns[id as usize]);
            let listed = sense.partners.iter().filter(|partner| u32::from(**partner) == id).count();
            let bond =
                self.company[own].iter().find(|entry| entry.0 == id).map_or(0.0, |entry| entry.1);
            let evidence = [
                (2.0, vector.dot(sense.centre)),
                (1.0, vector.dot(&self.space.nouns[own])),
                (3.0, frames[at]),
                (0.5, libm::logf(1.0 + listed as f32)),
                (0.3, bond),
                (2.0, company[at]),
                (0.1, libm::logf(other.uses as f32)),
                (-0.7, f32::from(self.terms.get(other.term).words.len() > 1)),
                (0.5, other.share.min(0.4)),
            ];
            (id, evidence.iter().map(|(weight, value)| weight * value).sum())
        };
        let mut scored = candidates.iter().enumerate().map(score).collect();
        Tally::keep_best(&mut scored, MEMBERS);
        scored
    }

    /// Whether a noun may be a member of another's sense: it is of the same sort, inoffensive, and
    /// shares no stem with it.
    fn may_describe(&self, noun: NounId, other: NounId) -> bool {
        let [noun, other] = [noun, other].map(|id| self.concepts.nouns.get(id));
        let [term, label] = [noun, other].map(|noun| self.terms.get(noun.term));
        let is_part = |long: &str, short: &str| long.split(' ').any(|word| word == short);
        (label.words.len() == 1 || term.words.len() > 1 || noun.is_name)
            && other.is_name == noun.is_name
            && !label.is_offensive
            && label.key.len() > 2
            && term.key != label.key
            && !is_part(&label.key, &term.key)
            && !is_part(&term.key, &label.key)
    }

    /// The terms that a sense is used among, with the eras in which it is. The best of each era are
    /// taken in turn, so that they show how its world changes.
    pub fn companions(
        &self,
        sense: &Surroundings,
        members: &[u32],
        tally: &mut Tally,
    ) -> Vec<(u32, Eras)> {
        let near = |one: &(usize, &'_ [Feature])| {
            one.1
                .iter()
                .filter(|feature| feature.slot_is_near())
                .map(|feature| feature.0)
                .collect::<Vec<_>>()
        };
        let mut best = |uses: &[(usize, &[Feature])], most: usize| {
            uses.iter().flat_map(near).for_each(|feature| tally.add(feature, 1.0));
            let mut counts = tally.drain();
            let total: f32 = counts.iter().map(|entry| entry.1).sum();
            counts.retain_mut(|(feature, count)| {
                let lift = *count / (total * self.space.shares[*feature as usize]);
                let is_fit = *count >= 2.0
                    && lift > 3.0
                    && self.may_accompany(Feature(*feature).term(), members);
                *count = if is_fit { (*count - 1.0) * libm::logf(lift / 2.0) } else { 0.0 };
                is_fit
            });
            Tally::keep_best(&mut counts, most);
            counts
        };
        let mut chosen: Vec<u32> =
            best(&sense.uses, COMPANIONS / 2).iter().map(|entry| entry.0).collect();
        for stretch in sense.uses.chunks(sense.uses.len().div_ceil(COMPANIONS / 2).max(10)) {
            let new = best(stretch, COMPANIONS)
                .iter()
                .map(|entry| entry.0)
                .find(|feature| !chosen.contains(feature));
            chosen.extend(new);
        }
        let eras = |feature: u32| {
            let with = sense.uses.iter().filter(|one| one.1.contains(&Feature(feature)));
            (Feature(feature).term(), with.fold(0, |eras, one| eras | 1 << one.0))
        };
        chosen.into_iter().map(eras).collect()
    }

    fn may_accompany(&self, id: u32, members: &[u32]) -> bool {
        let term = self.terms.get(id);
        term.is_content && !term.is_offensive && term.key.len() > 2 && !members.contains(&id)
    }
}
