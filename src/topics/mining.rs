//! From a corpus to its topics, weightiest first.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    Topic, TopicsMethod,
    axis::Axis,
    boilerplate::Judge,
    bursts::{self, Burst},
    features::Features,
    grouping,
    variants::{Spellings, is_variant},
};
use crate::index::{Contrast, Corpus, Stream, Tally, Terms};

/// So many bursts are grouped for each topic that is kept.
const BURSTS_A_TOPIC: usize = 6;
/// The most topics that are kept.
pub const MOST_TOPICS: usize = 1000;
/// The most that are kept of the published method, at each granularity.
const MOST_PUBLISHED: usize = 250;
/// The terms and the passages that are kept for each.
const TERMS: usize = 10;
const PASSAGES: usize = 3;
/// A topic with fewer terms than this is filled up with their neighbours.
const FEW_TERMS: usize = 4;
/// A burst with less weight is too likely to be chance, among so many that are tested.
const LEAST_WEIGHT: f32 = 4.0;
/// A term with less than this share of the leading term's weight is not shown.
const SLIGHT: f32 = 0.08;

/// A topic, and the documents and passages that show it best.
pub type Shown = (Topic, Vec<(u32, u32)>);

/// Finds topics.
pub struct Miner<'a> {
    corpus: &'a Corpus,
    terms: &'a Terms,
    axis: &'a Axis,
    features: &'a Features<'a>,
    method: TopicsMethod,
    /// The published method has none.
    judge: Option<Judge<'a>>,
}

impl<'a> Miner<'a> {
    pub fn new(
        corpus: &'a Corpus,
        axis: &'a Axis,
        features: &'a Features,
        method: TopicsMethod,
    ) -> Miner<'a> {
        let terms = features.terms;
        let judge = (method == TopicsMethod::Default).then(|| Judge::new(corpus, terms, axis));
        Miner { corpus, terms, axis, features, method, judge }
    }

    pub fn topics(&self) -> Vec<Shown> {
        if self.axis.steps.len() < 2 {
            return Vec::new();
        }
        let published = |term, places: &[u32]| bursts::published(self.axis, term, places);
        let (mut bursts, most) = match &self.judge {
            Some(judge) => (self.events(judge), MOST_TOPICS),
            None => (self.weightiest(published), MOST_PUBLISHED),
        };
        bursts.truncate(BURSTS_A_TOPIC * most);
        let groups = grouping::group(&bursts, self.axis, self.features, self.method);
        let describe = |group: &Vec<usize>| {
            self.describe(&group.iter().map(|burst| &bursts[*burst]).collect::<Vec<_>>())
        };
        let mut topics: Vec<Shown> =
            groups.par_iter().take(most + most / 2).map(describe).collect();
        topics.sort_by(|one, other| other.0.weight.total_cmp(&one.0.weight));
        topics.truncate(most);
        (1..).zip(&mut topics).for_each(|(rank, shown)| shown.0.rank = rank);
        topics
    }

    /// The bursts that are about something.
    fn events(&self, judge: &Judge) -> Vec<Burst> {
        let (calendar, axis) = (&self.corpus.calendar, self.axis);
        // Where a period has many voices, one of them cannot make a topic. Where it has one, it must.
        let cap = (16 * calendar.periods.len() as u32 / calendar.dated().max(1)).clamp(2, 16);
        let spellings = Spellings::new(self.terms);
        self.weightiest(|id, places| {
            let (term, mut bursts) = (self.terms.get(id), bursts::local(axis, id, places, cap));
            bursts.retain(|burst| burst.weight >= LEAST_WEIGHT);
            bursts.retain(|burst| !spellings.explain(burst, self.terms, axis));

            // A common word comes into fashion more easily than a name.
            let kind = if term.is_proper() { 1.0 } else { 0.7 };
            bursts.iter_mut().for_each(|burst| {
                // What a single document dwells on may be its own affair.
                let documents = axis.documents_before[burst.steps.end]
                    - axis.documents_before[burst.steps.start];
                let breadth = if documents > 1 { 1.0 } else { 0.7 };
                burst.weight *= kind * breadth * judge.substance(burst, self.places(burst))
            });
            bursts.retain(|burst| burst.weight >= LEAST_WEIGHT / 2.0);
            bursts
        })
    }

    fn weightiest(&self, find: impl Fn(u32, &[u32]) -> Vec<Burst> + Sync) -> Vec<Burst> {
        let of_term = |term: &u32| find(*term, self.features.places(*term));
        let mut bursts: Vec<Burst> = self.features.all.par_iter().flat_map_iter(of_term).collect();
        bursts.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        bursts
    }

    fn places(&self, burst: &Burst) -> &[u32] {
        self.features.places_in(burst.term, self.axis.places(&burst.steps))
    }

    /// The features that stand near a burst's term far more often than elsewhere, most telling first.
    /// They explain a topic that has few bursts: the enemy of 1813 is "British".
    fn neighbours(&self, burst: &Burst) -> Vec<u32> {
        let stream = &self.terms.stream;
        let windows = Stream::sample(self.places(burst), 80).map(|place| stream.window(place, 15));
        let mut near: Vec<u32> = windows
            .flat_map(|(before, after)| before.iter().chain(after))
            .map(|token| token.id())
            .collect();
        near.sort_unstable();
        let weigh = |run: &[u32]| {
            let (inside, inside_of) = (run.len() as u32, near.len() as u32);
            let (outside, outside_of) = (self.terms.get(run[0]).count, stream.tokens.len() as u32);
            let contrast = Contrast { inside, inside_of, outside, outside_of };
            let is_telling = inside >= 3
                && contrast.exceeds(8)
                && self.features.all.binary_search(&run[0]).is_ok();
            is_telling.then(|| (run[0], contrast.surprise(4)))
        };
        let mut best: Vec<_> = near.chunk_by(|one, other| one == other).filter_map(weigh).collect();
        Tally::keep_best(&mut best, TERMS);
        best.into_iter().map(|entry| entry.0).collect()
    }

    fn describe(&self, group: &[&Burst]) -> Shown {
        let (lead, language) = (group[0], self.corpus.language);
        let (mut shown, mut stems) = (Vec::new(), Vec::<String>::new());
        let weighty = group.iter().filter(|burst| burst.weight >= SLIGHT * lead.weight);
        let neighbours = self.judge.iter().flat_map(|judge| {
            self.neighbours(lead).into_iter().filter(|term| !judge.is_formula(*term))
        });
        for (term, most) in
            weighty.map(|burst| (burst.term, TERMS)).chain(neighbours.map(|term| (term, FEW_TERMS)))
        {
            let stem = language.stem_key(&self.terms.get(term).key);
            if shown.len() < most && !stems.iter().any(|known| is_variant(known, &stem)) {
                shown.push(term);
                stems.push(stem);
            }
        }
        let weight = match self.method {
            TopicsMethod::Default => {
                (1u8..9).zip(group).map(|(place, burst)| burst.weight / f32::from(place)).sum()
            }
            TopicsMethod::Published => lead.weight,
        };
        let (from, to) = self.axis.days(&lead.steps).ends();
        let topic = Topic {
            rank: 0,
            terms: shown.iter().map(|term| self.terms.get(*term).display.clone()).collect(),
            from,
            to,
            weight,
            contrast: lead.contrast,
            chi_square: lead.contrast.chi_square(),
        };
        (topic, self.passages(lead, &shown))
    }

    /// The passages that hold the most of a topic's terms near its leading one: one from each of
    /// several stretches of its run, and none with an offensive term.
    fn passages(&self, lead: &Burst, shown: &[u32]) -> Vec<(u32, u32)> {
        let stream = &self.terms.stream;
        let places: Vec<u32> = Stream::sample(self.places(lead), 20 * PASSAGES).collect();
        let richness = |place: &&u32| {
            let (before, after) = stream.window(**place, 20);
            let near = || before.iter().chain(after).map(|token| token.id());
            let terms = shown[1..].iter().filter(|term| near().any(|id| id == **term)).count();
            (terms, before.len() + after.len(), Reverse(**place))
        };
        let stretches = places.chunks(places.len().div_ceil(PASSAGES).max(1));
        let best = stretches.filter_map(|stretch| {
            stretch
                .iter()
                .filter(|place| !self.terms.is_near_offensive(**place))
                .max_by_key(richness)
        });
        let mut passages: Vec<_> = best.map(|place| stream.locate(*place)).collect();
        passages.dedup();
        passages
    }
}
