//! The default method: from the uses of a noun to its history.
//!
//! Its curvature clusters give the first centres, and its contexts give the rest. Each use then goes
//! to the nearest centre, without regard to its date. So the dates of a sense's uses are a fair test
//! of whether it was born or died.

use std::cmp::Reverse;

use super::{
    Concepts,
    companions::companions,
    concepts::concepts_of,
    contexts::Drawn,
    graph::Eras,
    grouping::{self, Centre, nearest},
    history::{History, Strand},
    lifetime::close_gaps,
    members::Labeller,
    nouns::NounId,
    pruning::{keep_nouns, simplify},
    sample::{Sample, Sampler, Use},
    space::Space,
    vector::Vector,
};
use crate::index::{Tally, Terms};

/// The curvature of the clusters that give the first centres, in hundredths.
const CURVATURE: u8 = 50;
/// A sense splits from, or merges into, one that is at least this alike.
const KIN: f32 = 0.15;
/// A member is a core term if its score is within so much of the best.
const CORE: f32 = 1.5;
/// The passages that are kept for a sense.
const EXAMPLES: usize = 3;

pub struct Miner<'a> {
    pub terms: &'a Terms,
    pub concepts: &'a Concepts,
    pub drawn: &'a [Drawn],
    pub space: &'a Space,
    pub sampler: Sampler<'a>,
    pub labeller: Labeller<'a>,
}

/// A history, with the centre of each of its senses.
pub struct Mined {
    pub history: History,
    pub centres: Vec<Centre>,
}

impl Miner<'_> {
    pub fn mine(&self, noun: NounId, tally: &mut Tally) -> Option<Mined> {
        let (drawn, entry) = (&self.drawn[usize::from(noun)], self.concepts.nouns.get(noun));
        let mut sample = self.sampler.read(noun, &drawn.places, tally);
        sample.uses.first()?;
        let seeds = self.seeds(noun, &sample);
        let mut centres = grouping::centres(&sample.uses, &seeds);
        if !entry.is_name {
            keep_nouns(self.terms, &mut sample, &mut centres);
        }
        let used = sample.uses.first()?.period..sample.uses.last()?.period + 1;
        let name = |centres: &[Centre], groups: &[Vec<&Use>]| {
            self.labeller.members(noun, &sample, centres, groups, tally)
        };
        let (members, mut lives) = simplify(&sample, &mut centres, &used, name);
        close_gaps(&mut lives, &used);

        let groups = sample.sort(centres.len(), |one| {
            let mut living =
                (0..centres.len()).filter(|sense| lives[*sense].periods.contains(&one.period));
            living
                .nth(nearest(living.clone().map(|sense| &centres[sense]), &one.vector).0)
                .unwrap_or(0)
        });
        let strand = |sense: usize| {
            let (life, centre) = (&lives[sense].periods, centres[sense]);
            let strand = Strand {
                life: (life.start as u16, life.end as u16 - 1),
                is_bounded: [life.start > used.start, life.end < used.end],
                birth: lives[sense].birth,
                ..self.describe(&sample, &groups[sense], &centre, &members[sense], tally)
            };
            (strand, centre)
        };
        let mut strands: Vec<_> = (0..centres.len())
            .map(strand)
            .filter(|(strand, _)| !strand.members.is_empty())
            .collect();
        strands
            .sort_by_key(|(strand, _)| (strand.life.0, Reverse(strand.sizes.iter().sum::<u16>())));
        let (mut strands, centres): (Vec<_>, Vec<_>) = strands.into_iter().unzip();
        relate(&mut strands, &centres);
        if let [only] = &mut strands[..] {
            only.sizes.clear();
        }
        let mut history = History { uses: drawn.counts.clone(), strands, links: Vec::new() };
        history.link(&self.concepts.graphs);
        Some(Mined { history, centres })
    }

    /// For each of the noun's largest concepts, the middle of the uses that are listed with its members.
    fn seeds(&self, noun: NounId, sample: &Sample) -> Vec<Vector> {
        const LEAST: usize = 5;
        let listed: Vec<&Use> =
            sample.uses.iter().filter(|one| one.partners != [None; 2]).collect();
        if listed.len() < LEAST {
            return Vec::new();
        }
        let eras = self.drawn[usize::from(noun)].counts.len();
        let mut seeds: Vec<Vec<&&Use>> = Vec::new();
        for concept in concepts_of(&self.concepts.graphs, noun, eras, CURVATURE) {
            let is_with = |one: &&&Use| {
                concept.members.iter().take(20).any(|member| one.partners.contains(&Some(member.0)))
            };
            seeds.push(listed.iter().filter(is_with).collect());
        }
        seeds.retain(|uses| uses.len() >= LEAST);
        seeds.sort_by_key(|uses| Reverse(uses.len()));
        let mut distinct = Vec::<Vector>::new();
        for seed in seeds.iter().map(|uses| Vector::mean(uses.iter().map(|one| &one.vector))) {
            if distinct.len() < 3 && distinct.iter().all(|known| known.dot(&seed) < 0.7) {
                distinct.push(seed);
            }
        }
        distinct
    }

    /// The words, sizes and passages of the sense that has these uses.
    fn describe(
        &self,
        sample: &Sample,
        uses: &[&Use],
        centre: &Centre,
        scored: &[(u32, f32)],
        tally: &mut Tally,
    ) -> Strand {
        let mut sizes = vec![0; self.drawn[0].counts.len()];
        uses.iter().for_each(|one| sizes[one.era] += 1);
        let member = |&(noun, _): &(u32, f32)| -> (u32, Eras) {
            let is_used =
                |era: &usize| sizes[*era] > 0 && self.drawn[noun as usize].counts[*era] > 0;
            let eras = (0..sizes.len()).filter(is_used).fold(0, |eras, era| eras | 1 << era);
            (self.concepts.nouns.all[noun as usize].term, eras)
        };
        let members: Vec<_> = scored.iter().map(member).filter(|member| member.1 != 0).collect();
        let core = scored.iter().take(4).filter(|entry| entry.1 >= scored[0].1 - CORE).count();
        let may_accompany = |id: u32| {
            let term = self.terms.get(id);
            term.is_content
                && !term.is_offensive
                && term.key.len() > 2
                && members.iter().all(|member| member.0 != id)
        };
        Strand {
            core: core.max(2).min(members.len()) as u8,
            companions: companions(sample, uses, self.space, may_accompany, tally),
            members,
            sizes,
            is_from_lists: centre.is_from_lists,
            examples: self.examples(uses, &centre.vector),
            ..Strand::default()
        }
    }

    /// The most typical use from each of several stretches of a sense's life.
    fn examples(&self, uses: &[&Use], centre: &Vector) -> Vec<(u32, u32)> {
        let best = |stretch: &[&Use]| {
            let mut typical: Vec<(u32, f32)> =
                stretch.iter().map(|one| (one.place, one.vector.dot(centre))).collect();
            Tally::keep_best(&mut typical, 3);
            typical.iter().map(|entry| entry.0).find(|place| !self.terms.is_near_offensive(*place))
        };
        let stretches = uses.chunks(uses.len().div_ceil(EXAMPLES).max(5));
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
