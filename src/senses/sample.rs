//! The uses of a noun that are read, each with its context.

use super::{
    contexts::{Contexts, Feature},
    nouns::NounId,
    space::Space,
    vector::Vector,
};
use crate::index::{Corpus, Stream, Tally};

/// One use of a noun.
pub struct Use {
    pub place: u32,
    pub document: u32,
    pub period: usize,
    pub era: usize,
    /// The direction of its context.
    pub vector: Vector,
    /// The nouns before and after it in a list.
    pub partners: [Option<NounId>; 2],
    features: (usize, usize),
}

/// Uses of one noun, in the order of their dates.
pub struct Sample {
    pub uses: Vec<Use>,
    features: Vec<Feature>,
}

impl Sample {
    pub fn features(&self, one: &Use) -> &[Feature] {
        &self.features[one.features.0..one.features.1]
    }

    /// The uses of each of so many groups.
    pub fn sort(&self, groups: usize, group_of: impl Fn(&Use) -> usize) -> Vec<Vec<&Use>> {
        let mut sorted = vec![Vec::new(); groups];
        self.uses.iter().for_each(|one| sorted[group_of(one)].push(one));
        sorted
    }
}

/// Reads samples.
pub struct Sampler<'a> {
    contexts: &'a Contexts<'a>,
    space: &'a Space,
    /// The first place and the period of each dated document.
    starts: Vec<(u32, u16)>,
}

impl<'a> Sampler<'a> {
    pub fn new(
        corpus: &Corpus,
        stream: &Stream,
        contexts: &'a Contexts,
        space: &'a Space,
    ) -> Sampler<'a> {
        let starts = corpus.calendar.runs().flat_map(|(date, documents)| {
            let period = corpus.calendar.periods.nearest(date.middle()) as u16;
            documents.map(move |document| (stream.span(document..document + 1).start, period))
        });
        Sampler { contexts, space, starts: starts.collect() }
    }

    /// The uses at some places, which ascend, but for those that have no context.
    pub fn read(&self, id: NounId, places: &[u32], tally: &mut Tally) -> Sample {
        let noun = self.contexts.lists.nouns.get(id);
        let (mut uses, mut features) = (Vec::with_capacity(places.len()), Vec::new());
        self.contexts.lists.terms.stream.warm(places.iter().copied());
        for &place in places {
            let start = features.len();
            let partners = self.contexts.features(noun, place, |feature| features.push(feature));
            if features.len() > start {
                let document = self.starts.partition_point(|start| start.0 <= place) - 1;
                uses.push(Use {
                    place,
                    document: document as u32,
                    period: self.starts[document].1.into(),
                    era: self.contexts.eras.partition_point(|era| era.end <= place),
                    vector: Vector::ZERO,
                    partners,
                    features: (start, features.len()),
                });
            }
        }
        let contexts = uses.iter().map(|one| &features[one.features.0..one.features.1]);
        let directions = self.space.directions(id, contexts, tally);
        uses.iter_mut().zip(directions).for_each(|(one, direction)| one.vector = direction);
        Sample { uses, features }
    }
}
