//! What a term is used among, as sparse vectors of positive pointwise mutual information.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{subject::Subject, vector::Vector};
use crate::{
    index::{Corpus, Stream, Tally, Terms, Token, warm},
    text::Gap,
};

/// Chance is reckoned within so many stretches of time, so that the fashions of a time do not count
/// as the context of its terms.
const TIMES: usize = 8;
/// The commonest terms, and each kind of punctuation, are told apart as next-door neighbours.
const NEIGHBOURS: usize = 6000;
const SLOTS: usize = 4;
/// The uses of a term that are read.
const SAMPLE: usize = 250;
/// The terms on either side of a use that make its topic.
const REACH: usize = 8;
/// The features that a vector keeps.
const KEPT: usize = 128;

/// The contexts of one term. All vectors share one numbering of features.
#[derive(Clone, Debug, Default)]
pub(super) struct Contexts {
    /// The two terms on either side, each in its slot. These tell what kind of thing it is.
    pub frame: Vector,
    /// The content terms around it. These tell what it has to do with.
    pub topic: Vector,
    /// The topic of its first uses, and of its last.
    pub ends: [Vector; 2],
    /// Who uses it.
    pub speakers: Vector,
}

/// Reads the contexts of terms.
pub(super) struct Reader<'a> {
    stream: &'a Stream,
    /// The term that stands for each term and its inflections, if they are content and not rare.
    topic_of: Vec<Option<u32>>,
    /// The first place and the speaker of each document.
    speakers: Vec<(u32, Option<u32>)>,
    /// The share of the stream that each feature has in each stretch of time.
    chance: Vec<[f32; TIMES]>,
}

impl<'a> Reader<'a> {
    pub fn new(corpus: &Corpus, terms: &'a Terms) -> Reader<'a> {
        let (stream, mut first_with_stem) = (&terms.stream, FxHashMap::default());
        let topic_of: Vec<Option<u32>> = (0..)
            .zip(&terms.all[..terms.at_least(4).min(Vector::FEATURES / 2)])
            .map(|(id, term)| {
                let stems: Vec<u32> = term
                    .words
                    .iter()
                    .map(|word| corpus.vocabulary.words[*word as usize].stem)
                    .collect();
                term.is_content.then(|| *first_with_stem.entry(stems).or_insert(id))
            })
            .collect();
        let mut numbers = FxHashMap::default();
        let speakers: Vec<_> = (0..)
            .zip(&corpus.documents)
            .map(|(number, document)| {
                let next = SLOTS * NEIGHBOURS + topic_of.len() + numbers.len();
                let next = next.min(Vector::FEATURES - 1) as u32;
                (
                    stream.span(number..number + 1).start,
                    document.speaker().map(|speaker| *numbers.entry(speaker).or_insert(next)),
                )
            })
            .collect();
        let chance = vec![[0.0; TIMES]; SLOTS * NEIGHBOURS + topic_of.len() + numbers.len()];
        let mut reader = Reader { stream, topic_of, speakers, chance };
        reader.reckon_chance();
        reader
    }

    /// How many features there are.
    pub fn features(&self) -> usize {
        self.chance.len()
    }

    /// The contexts of each subject.
    pub fn read(&self, subjects: &[Subject]) -> Vec<Contexts> {
        let read = |tally: &mut Tally, subject: &Subject| {
            let (places, end) = (
                &subject.places[..],
                (subject.places.len() / 3).clamp(12, 120).min(subject.places.len()),
            );
            Contexts {
                frame: self.vector(places, tally, Self::frame),
                topic: self.vector(places, tally, Self::topic),
                ends: [&places[..end], &places[places.len() - end..]]
                    .map(|places| self.vector(places, tally, Self::topic)),
                speakers: self.vector(places, tally, Self::speaker),
            }
        };
        subjects
            .par_iter()
            .with_min_len(512)
            .map_init(|| Tally::new(self.features()), read)
            .collect()
    }

    fn time(&self, place: u32) -> usize {
        (u64::from(place) * TIMES as u64 / self.stream.tokens.len() as u64) as usize
    }

    fn reckon_chance(&mut self) {
        let mut counts = vec![[0u32; TIMES]; self.features()];
        for (place, token) in (0..).zip(&self.stream.tokens) {
            let time = self.time(place);
            let punctuation =
                (!token.gap().joins()).then(|| NEIGHBOURS as u32 - token.gap() as u32);
            for feature in
                [neighbour(*token), punctuation, self.topic_feature(*token)].into_iter().flatten()
            {
                counts[feature as usize][time] += 1;
            }
        }
        let ends =
            self.speakers[1..].iter().map(|next| next.0).chain([self.stream.tokens.len() as u32]);
        for (&(start, speaker), end) in
            self.speakers.iter().zip(ends).filter(|((start, _), end)| start < end)
        {
            speaker
                .into_iter()
                .for_each(|speaker| counts[speaker as usize][self.time(start)] += end - start);
        }
        (1..SLOTS).for_each(|slot| counts.copy_within(..NEIGHBOURS, slot * NEIGHBOURS));
        let length = self.stream.tokens.len() as f32 / TIMES as f32;
        self.chance = counts
            .into_iter()
            .map(|counts| counts.map(|count| (count as f32 + 0.5) / length))
            .collect();
    }

    fn topic_feature(&self, token: Token) -> Option<u32> {
        Some((SLOTS * NEIGHBOURS) as u32 + (*self.topic_of.get(token.id() as usize)?)?)
    }

    /// Tallies the frame at a place, and returns the chances that each feature had to occur.
    fn frame(&self, place: u32, tally: &mut Tally) -> f32 {
        let tokens = &self.stream.tokens;
        let place = place as usize;
        for distance in 1..=SLOTS / 2 {
            let Some(token) = place.checked_sub(distance).map(|at| tokens[at]) else { break };
            if !note(tally, distance - 1, tokens[place + 1 - distance].gap(), token) {
                break;
            }
        }
        for (distance, token) in tokens[place + 1..].iter().take(SLOTS / 2).enumerate() {
            if !note(tally, SLOTS / 2 + distance, token.gap(), *token) {
                break;
            }
        }
        1.0
    }

    fn topic(&self, place: u32, tally: &mut Tally) -> f32 {
        let (before, after) = self.stream.window(place, REACH);
        let own = self.topic_feature(self.stream.tokens[place as usize]);
        for side in [before, after] {
            for feature in side.iter().map(|token| self.topic_feature(*token)) {
                tally.add(feature.unwrap_or(0), f32::from(feature.is_some() & (feature != own)));
            }
        }
        (before.len() + after.len()) as f32
    }

    fn speaker(&self, place: u32, tally: &mut Tally) -> f32 {
        let document = self.speakers.partition_point(|document| document.0 <= place) - 1;
        self.speakers[document].1.into_iter().for_each(|speaker| tally.add(speaker, 1.0));
        1.0
    }

    fn vector(
        &self,
        places: &[u32],
        tally: &mut Tally,
        read: impl Fn(&Self, u32, &mut Tally) -> f32,
    ) -> Vector {
        let (sample, mut chances) = (Stream::sample(places, SAMPLE), [0.0; TIMES]);
        self.stream.warm(sample.clone());
        for place in sample {
            chances[self.time(place)] += read(self, place, tally);
        }
        let mut weights = tally.drain();
        warm(weights.iter().map(|entry| self.chance[entry.0 as usize][0].to_bits()));
        weights.retain_mut(|(feature, weight)| {
            let expected: f32 = self.chance[*feature as usize]
                .iter()
                .zip(chances)
                .map(|(share, chances)| share * chances)
                .sum();
            *weight = weight.sqrt().sqrt() * libm::logf(*weight / (expected + 0.05));
            *weight > 0.0
        });
        Tally::keep_best(&mut weights, KEPT);
        Vector::new(&weights)
    }
}

fn neighbour(token: Token) -> Option<u32> {
    Some(token.id()).filter(|id| (*id as usize) < NEIGHBOURS - Gap::ALL.len())
}

/// Tallies a neighbour in its slot, or the punctuation that parts it. Says whether the sentence
/// goes on.
fn note(tally: &mut Tally, slot: usize, gap: Gap, token: Token) -> bool {
    let offset = (slot * NEIGHBOURS) as u32;
    if !gap.joins() {
        tally.add(offset + NEIGHBOURS as u32 - gap as u32, 1.0);
    }
    if let Some(feature) = neighbour(token).filter(|_| gap < Gap::Sentence) {
        tally.add(offset + feature, 1.0);
    }
    gap < Gap::Sentence
}
