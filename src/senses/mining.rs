//! The default method: from the uses of a noun to its history.
//!
//! Its curvature clusters give the first centres, and its contexts give the rest. Each use then goes
//! to the nearest centre, without regard to its date. So the dates of a sense's uses are a fair test
//! of whether it was born or died.

use std::ops::Range;

use super::{
    Concepts,
    concepts::concepts_of,
    contexts::{Contexts, Drawn, Feature},
    graph::Eras,
    grouping::{self, Centre, Use, nearest},
    history::{History, Strand},
    labels::{Labeller, Surroundings},
    lifetime::{close_gaps, lifetime},
    nouns::NounId,
    space::Space,
    vector::Vector,
};
use crate::index::{Contrast, Tally, Terms};

/// The curvature of the clusters that give the first centres, in hundredths.
const CURVATURE: u8 = 50;
/// A use is clear evidence if its centre beats the next by this much.
const CLEAR: f32 = 0.12;
/// The uses in one document count as at most so many, since they are not independent.
const PER_DOCUMENT: f32 = 1.5;
/// A sense splits from, or merges into, one that is at least this alike.
const KIN: f32 = 0.33;
/// The passages that are kept for a sense.
const EXAMPLES: usize = 4;

pub struct Miner<'a> {
    /// The first place and the period of each dated document.
    pub starts: Vec<(u32, usize)>,
    pub terms: &'a Terms,
    pub concepts: &'a Concepts,
    pub contexts: &'a Contexts<'a>,
    pub drawn: &'a [Drawn],
    pub space: &'a Space,
    pub labeller: Labeller<'a>,
}

/// The sampled uses of a noun, with what is known of each.
struct Sample {
    noun: NounId,
    uses: Vec<Use>,
    periods: Vec<usize>,
    partners: Vec<[Option<NounId>; 2]>,
    features: Vec<Feature>,
    feature_starts: Vec<usize>,
}

/// A history, and how unlike one another its senses are.
pub struct Mined {
    pub history: History,
    pub centres: Vec<Centre>,
}

impl Miner<'_> {
    pub fn mine(&self, noun: NounId, tally: &mut Tally) -> Option<Mined> {
        let sample = self.sample(noun);
        let used = *sample.periods.first()?..sample.periods.last()? + 1;
        let mut centres = grouping::centres(&sample.uses, &self.seeds(&sample));
        let (mut lives, births) = self.lives(&sample, &centres, &used);
        close_gaps(&mut lives, used.len());
        let lives: Vec<_> =
            lives.iter().map(|life| used.start + life.start..used.start + life.end).collect();

        let mut groups = vec![Vec::new(); centres.len()];
        for (at, (one, period)) in sample.uses.iter().zip(&sample.periods).enumerate() {
            let living = || (0..centres.len()).filter(|sense| lives[*sense].contains(period));
            let chosen = nearest(living().map(|sense| &centres[sense]), &one.vector).0;
            groups[living().nth(chosen)?].push(at);
        }
        let strand = |sense: usize| Strand {
            life: (lives[sense].start as u16, lives[sense].end as u16 - 1),
            is_bounded: [lives[sense].start > used.start, lives[sense].end < used.end],
            birth: births[sense].filter(|_| lives[sense].start > used.start),
            ..self.describe(&sample, &groups[sense], &centres[sense], tally)
        };
        let mut strands: Vec<_> = (0..centres.len()).map(strand).zip(centres.clone()).collect();
        strands.retain(|(strand, _)| !strand.members.is_empty());
        strands.sort_by_key(|(strand, _)| {
            (strand.life.0, std::cmp::Reverse(strand.sizes.iter().sum::<u16>()))
        });
        let (mut strands, sorted): (Vec<_>, Vec<_>) = strands.into_iter().unzip();
        centres = sorted;
        relate(&mut strands, &centres);
        if let [only] = &mut strands[..] {
            only.sizes.clear();
        }

        let uses = self.drawn[usize::from(noun)].counts.clone();
        let mut history = History { uses, strands, links: Vec::new() };
        history.link(&self.concepts.graphs);
        Some(Mined { history, centres })
    }

    fn sample(&self, id: NounId) -> Sample {
        let (noun, mut dated) = (self.concepts.nouns.get(id), 0);
        let (uses, periods, partners, features) = Default::default();
        let mut sample =
            Sample { noun: id, uses, periods, partners, features, feature_starts: vec![0] };
        let places = &self.drawn[usize::from(id)].places;
        self.contexts.warm(places.iter().copied());
        for &place in places {
            // The places ascend, so the search for each document starts at the one before.
            dated += self.starts[dated..].partition_point(|start| start.0 <= place) - 1;
            let (document, start) = (dated as u32, sample.features.len());
            let era = self.contexts.eras.partition_point(|era| era.end <= place);
            let partners =
                self.contexts.features(noun, place, |feature| sample.features.push(feature));
            if sample.features.len() == start {
                continue;
            }
            sample.uses.push(Use { place, document, era, vector: Vector::ZERO });
            sample.periods.push(self.starts[dated].1);
            sample.partners.push(partners);
            sample.feature_starts.push(sample.features.len());
        }
        for (one, ends) in sample.uses.iter_mut().zip(sample.feature_starts.windows(2)) {
            one.vector = self.space.of(&sample.features[ends[0]..ends[1]]);
        }
        sample
    }

    /// For each of the noun's largest concepts, the middle of the uses that are listed with its members.
    fn seeds(&self, sample: &Sample) -> Vec<Vector> {
        let concepts =
            concepts_of(&self.concepts.graphs, sample.noun, self.contexts.eras.len(), CURVATURE);
        let listed: Vec<(NounId, usize)> = sample
            .partners
            .iter()
            .enumerate()
            .flat_map(|(at, partners)| partners.iter().flatten().map(move |partner| (*partner, at)))
            .collect();
        let mut seeds: Vec<Vec<usize>> = concepts
            .iter()
            .map(|concept| {
                let is_member = |entry: &&(NounId, usize)| {
                    concept.members.iter().take(20).any(|member| member.0 == entry.0)
                };
                listed.iter().filter(is_member).map(|entry| entry.1).collect()
            })
            .collect();
        seeds.retain(|uses| uses.len() >= 5);
        seeds.sort_by_key(|uses| std::cmp::Reverse(uses.len()));
        let mut distinct = Vec::<Vector>::new();
        for uses in seeds {
            let seed = Vector::mean(uses.iter().map(|at| &sample.uses[*at].vector));
            if distinct.len() < 3 && distinct.iter().all(|known| known.dot(&seed) < 0.7) {
                distinct.push(seed);
            }
        }
        distinct
    }

    /// The life of each sense, counted from the first period in which the word is `used`.
    fn lives(
        &self,
        sample: &Sample,
        centres: &[Centre],
        used: &Range<usize>,
    ) -> (Vec<Range<usize>>, Vec<Option<Contrast>>) {
        let mut counts = vec![vec![0.0; used.len()]; centres.len()];
        let clear: Vec<(u32, usize, usize)> = sample
            .uses
            .iter()
            .zip(&sample.periods)
            .filter_map(|(one, period)| {
                let (sense, margin) = nearest(centres, &one.vector);
                (margin >= CLEAR).then_some((one.document, sense, period - used.start))
            })
            .collect();
        for document in clear.chunk_by(|one, other| one.0 == other.0) {
            let weight = (PER_DOCUMENT / document.len() as f32).min(1.0);
            document.iter().for_each(|&(_, sense, period)| counts[sense][period] += weight);
        }
        let all = |period: usize| counts.iter().map(|counts| counts[period]).sum();
        let evidence = |own: &Vec<f32>| {
            (0..used.len()).map(|period| [own[period], all(period)]).collect::<Vec<_>>()
        };
        counts.iter().map(|own| lifetime(&evidence(own))).unzip()
    }

    /// The words, sizes and passages of the sense that has these uses.
    fn describe(
        &self,
        sample: &Sample,
        group: &[usize],
        centre: &Centre,
        tally: &mut Tally,
    ) -> Strand {
        let features =
            |at: usize| &sample.features[sample.feature_starts[at]..sample.feature_starts[at + 1]];
        let sense = Surroundings {
            noun: sample.noun,
            centre: &centre.vector,
            uses: group.iter().map(|at| (sample.uses[*at].era, features(*at))).collect(),
            partners: group.iter().flat_map(|at| sample.partners[*at]).flatten().collect(),
        };
        let mut sizes = vec![0; self.contexts.eras.len()];
        sense.uses.iter().for_each(|one| sizes[one.0] += 1);
        let scored =
            if group.is_empty() { Vec::new() } else { self.labeller.members(&sense, tally) };
        let core = scored
            .iter()
            .take(4)
            .filter(|entry| entry.1 >= scored[0].1 - 0.6)
            .count()
            .max(2)
            .min(scored.len());
        let terms: Vec<u32> =
            scored.iter().map(|entry| self.concepts.nouns.all[entry.0 as usize].term).collect();
        let eras_of = |noun: u32| -> Eras {
            let is_used =
                |era: &usize| sizes[*era] > 0 && self.drawn[noun as usize].counts[*era] > 0;
            (0..sizes.len()).filter(is_used).fold(0, |eras, era| eras | 1 << era)
        };
        Strand {
            members: terms
                .iter()
                .zip(&scored)
                .map(|(term, entry)| (*term, eras_of(entry.0)))
                .collect(),
            core: core as u8,
            companions: self.labeller.companions(&sense, &terms, tally),
            sizes,
            is_from_lists: centre.is_from_lists,
            examples: self.examples(sample, group, &centre.vector),
            ..Strand::default()
        }
    }

    /// The most typical use from each of several stretches of a sense's life.
    fn examples(&self, sample: &Sample, group: &[usize], centre: &Vector) -> Vec<(u32, u32)> {
        let best = |stretch: &[usize]| {
            let uses = stretch.iter().map(|at| &sample.uses[*at]);
            let mut typical: Vec<(u32, f32)> =
                uses.map(|one| (one.place, one.vector.dot(centre))).collect();
            Tally::keep_best(&mut typical, 3);
            typical.iter().map(|entry| entry.0).find(|place| !self.terms.is_near_offensive(*place))
        };
        let stretches = group.chunks(group.len().div_ceil(EXAMPLES).max(5));
        let mut examples: Vec<_> =
            stretches.filter_map(best).map(|place| self.terms.stream.locate(place)).collect();
        examples.dedup();
        examples
    }
}

/// Gives a sense that is born the likest of those before it as its parent, and one that dies the
/// likest of those after it as its heir.
fn relate(strands: &mut [Strand], centres: &[Centre]) {
    for own in 0..strands.len() {
        let (first, last) = strands[own].life;
        for (end, period) in [first.wrapping_sub(1), last + 1].into_iter().enumerate() {
            let living = (0..strands.len()).filter(|other| {
                (strands[*other].life.0..=strands[*other].life.1).contains(&period)
            });
            let alike =
                living.map(|other| (other as u8, centres[own].vector.dot(&centres[other].vector)));
            let likest =
                alike.filter(|entry| entry.1 >= KIN).max_by(|one, other| one.1.total_cmp(&other.1));
            strands[own].kin[end] = likest.map(|entry| entry.0);
        }
    }
}
