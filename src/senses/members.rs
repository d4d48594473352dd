//! The members of a sense: the nouns that are of one kind with the word in that sense.
//!
//! Candidates are weighed against the word as a whole, for which there is the most evidence, and
//! each then goes to the sense that it suits best.

use rayon::prelude::*;

use super::{
    Concepts,
    contexts::Feature,
    grouping::Centre,
    nouns::{Noun, NounId},
    sample::{Sample, Use},
    shortlist::Shortlist,
    space::{Space, telling},
};
use crate::index::{Tally, Terms};

/// The members of a sense.
const MEMBERS: usize = 6;
/// So many of a noun's partners in lists are weighed.
const PARTNERS: usize = 32;
/// What a candidate loses for each unit by which it suits another sense better.
const RIVALRY: f32 = 4.0;

/// Numbers with weights.
type Sparse = Vec<(u32, f32)>;

/// Finds the members of senses.
pub struct Labeller<'a> {
    terms: &'a Terms,
    concepts: &'a Concepts,
    space: &'a Space,
    /// The commonest nouns, then the commonest names.
    shortlists: [Shortlist; 2],
    /// The partners of each noun in lists, the most telling first, at length 1.
    company: Vec<Sparse>,
    /// The [`Shortlist::blandness`] of each noun.
    blandness: Vec<f32>,
}

impl<'a> Labeller<'a> {
    pub fn new(terms: &'a Terms, concepts: &'a Concepts, space: &'a Space) -> Labeller<'a> {
        let shortlists = [false, true].map(|is_name| Shortlist::new(concepts, space, is_name));
        let counted = |list: &Vec<(NounId, u32)>| -> Sparse {
            list.iter().map(|&(noun, count)| (noun.into(), count as f32)).collect()
        };
        let totals: Vec<f32> = concepts
            .partners
            .iter()
            .map(|list| list.iter().map(|entry| entry.1 as f32).sum())
            .collect();
        let all = totals.iter().sum::<f32>().max(1.0);
        let shares: Vec<f32> = totals.iter().map(|total| (total + 5.0) / all).collect();
        let company =
            concepts.partners.iter().map(|list| telling(counted(list), &shares, 60)).collect();
        let bland = |tally: &mut Tally, (noun, frames): (&Noun, &Sparse)| {
            shortlists[usize::from(noun.is_name)].blandness(frames, tally)
        };
        let nouns = concepts.nouns.all.par_iter().zip(&space.frames);
        let blandness = nouns.map_init(|| Tally::new(Feature::COUNT), bland).collect();
        Labeller { terms, concepts, space, shortlists, company, blandness }
    }

    /// For each sense, with its centre and its uses, the members with their scores, best first.
    pub fn members(
        &self,
        noun: NounId,
        sample: &Sample,
        centres: &[Centre],
        groups: &[Vec<&Use>],
        tally: &mut Tally,
    ) -> Vec<Sparse> {
        let (own, space) = (usize::from(noun), self.space);
        let frames_of = |group: &Vec<&Use>| {
            let features = group.iter().flat_map(|one| sample.features(one));
            features
                .filter(|feature| !feature.slot_is_near())
                .for_each(|feature| tally.add(feature.0, 1.0));
            telling(tally.drain(), &space.shares, 150)
        };
        let own_frames: Vec<Sparse> = groups.iter().map(frames_of).collect();
        let candidates = self.candidates(own, centres, &own_frames, tally);
        let likeness = |tally: &mut Tally, own: &Sparse, rows: &[Sparse]| -> Vec<f32> {
            own.iter().for_each(|&(feature, weight)| tally.add(feature, weight));
            let dot = |id: &usize| {
                rows[*id]
                    .iter()
                    .map(|&(feature, weight)| weight * tally.get(feature))
                    .sum::<f32>()
                    .sqrt()
            };
            let dots = candidates.iter().map(dot).collect();
            tally.drain();
            dots
        };
        let slots = self.likeness_by_slot(own, &candidates, tally);
        let company = likeness(tally, &self.company[own], &self.company);
        let kinship: Vec<f32> = (0..candidates.len())
            .map(|at| self.kinship(own, candidates[at], slots[at], company[at]))
            .collect();

        // For each sense and candidate: how well it suits the sense, and its score there.
        let weigh =
            |((centre, group), frames): ((&Centre, &Vec<&Use>), &Sparse)| -> Vec<(f32, f32)> {
                let frames = likeness(tally, frames, &space.frames);
                group
                    .iter()
                    .flat_map(|one| one.partners)
                    .flatten()
                    .for_each(|partner| tally.add(partner.into(), 1.0));
                let weigh = |(at, id): (usize, &usize)| {
                    let (near, listed) = (
                        space.nouns[*id].dot(&centre.vector),
                        libm::logf(1.0 + tally.get(*id as u32)),
                    );
                    (
                        near + 2.0 * frames[at] + 0.25 * listed,
                        kinship[at] + 2.0 * near + 8.0 * frames[at] + 0.7 * listed,
                    )
                };
                let weighed = candidates.iter().enumerate().map(weigh).collect();
                tally.drain();
                weighed
            };
        let senses: Vec<_> = centres.iter().zip(groups).zip(&own_frames).map(weigh).collect();
        let best = |sense: &Vec<(f32, f32)>| {
            let score = |(at, (suits, score)): (usize, &(f32, f32))| {
                let most = senses.iter().map(|rival| rival[at].0).fold(*suits, f32::max);
                (candidates[at] as u32, score - RIVALRY * (most - suits))
            };
            let mut scored = sense.iter().enumerate().map(score).collect();
            Tally::keep_best(&mut scored, MEMBERS);
            scored
        };
        senses.iter().map(best).collect()
    }

    fn candidates(
        &self,
        own: usize,
        centres: &[Centre],
        frames: &[Sparse],
        tally: &mut Tally,
    ) -> Vec<usize> {
        let nouns = &self.concepts.nouns.all;
        let shortlist = &self.shortlists[usize::from(nouns[own].is_name)];
        let listed = self.company[own].iter().take(PARTNERS).map(|entry| entry.0);
        let near = centres.iter().flat_map(|centre| shortlist.near(&centre.vector));
        let framed = frames
            .iter()
            .chain([&self.space.frames[own]])
            .flat_map(|frames| shortlist.framed(frames, tally));
        let mut candidates: Vec<usize> =
            listed.chain(near).chain(framed).map(|id| id as usize).collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates.retain(|other| self.may_describe(&nouns[own], &nouns[*other]));
        candidates
    }

    /// For each of some others, how alike its frames are to a noun's in each slot.
    fn likeness_by_slot(
        &self,
        own: usize,
        others: &[usize],
        tally: &mut Tally,
    ) -> Vec<[f32; Feature::SLOTS]> {
        let frames = &self.space.frames;
        frames[own].iter().for_each(|&(feature, weight)| tally.add(feature, weight));
        let dots = |other: &usize| {
            let mut dots = [0.0; Feature::SLOTS];
            for &(feature, weight) in &frames[*other] {
                dots[Feature(feature).slot()] += weight * tally.get(feature);
            }
            dots.map(f32::sqrt)
        };
        let dots = others.iter().map(dots).collect();
        tally.drain();
        dots
    }

    /// How far another noun is of a noun's kind, given how alike their frames and their company are.
    /// A plain, common noun makes the better label, and so does one with the same ending.
    fn kinship(&self, own: usize, other: usize, slots: [f32; Feature::SLOTS], company: f32) -> f32 {
        let [_, before, after, governs, governed, _] = slots;
        let (noun, label) = (&self.concepts.nouns.all[own], &self.concepts.nouns.all[other]);
        let bond = self.company[own].iter().find(|entry| entry.0 as usize == other);
        let [term, word] = [noun, label].map(|noun| self.terms.get(noun.term));
        let endings = [term, word].map(|term| term.key.as_bytes().last_chunk::<4>());
        let evidence = [
            (11.75, before),
            (6.9, after),
            (7.25, governs),
            (4.1, governed),
            (5.2, company),
            (3.4, self.space.nouns[own].dot(&self.space.nouns[other])),
            (4.2, bond.map_or(0.0, |entry| entry.1)),
            (-14.9, self.blandness[other]),
            (1.95, f32::from(endings[0].is_some() && endings[0] == endings[1])),
            (-1.7, (label.plural - noun.plural).abs()),
            (1.3, f32::from(label.plural > 0.02)),
            (4.95, label.share.min(0.4)),
            (0.35, libm::logf(label.uses as f32)),
            (0.55, libm::logf(1.0 + self.concepts.partners[other].len() as f32)),
            (-0.2, word.key.len().min(10) as f32),
            (-1.5, f32::from(word.words.len() > 1)),
        ];
        evidence.iter().map(|(weight, value)| weight * value).sum()
    }

    /// Whether a noun may be a member of another's sense: it is of the same sort, inoffensive, and
    /// no part of it.
    fn may_describe(&self, noun: &Noun, other: &Noun) -> bool {
        let [term, label] = [noun, other].map(|noun| self.terms.get(noun.term));
        let is_part = |long: &[u32], short: &[u32]| short.len() == 1 && long.contains(&short[0]);
        (label.words.len() == 1 || term.words.len() > 1 || noun.is_name)
            && other.is_name == noun.is_name
            && noun.term != other.term
            && !label.is_offensive
            && label.key.len() > 2
            && !is_part(&label.words, &term.words)
            && !is_part(&term.words, &label.words)
    }
}
