//! The features of labelled cases, from which `erstwhile measure ranker` fits the weights.

pub use super::confidence::Change;
use super::{
    Relation, Sources, confidence,
    mining::{self, Finding, Findings, Miner},
    ranker::{self, CONTEMPORARY_WEIGHT, PAIR_WEIGHTS, TIME_WEIGHTS},
};
use crate::{
    index::{Corpus, Terms},
    text,
    time::Interval,
};

/// A corpus that is ready to give features.
pub struct Trainer<'a> {
    miner: Miner<'a>,
}

/// The name of each of the ranker's features, with its present weight.
pub fn ranker_weights(relation: Relation) -> Vec<(&'static str, f32)> {
    let shared = PAIR_WEIGHTS
        .iter()
        .chain(&TIME_WEIGHTS)
        .map(|(name, weights)| (*name, weights[relation as usize]));
    shared
        .chain((relation == Relation::Counterpart).then_some(("contemporary", CONTEMPORARY_WEIGHT)))
        .collect()
}

/// The name of each feature of the confidence, with its present weight.
pub fn confidence_weights(change: Change) -> Vec<(&'static str, f32)> {
    confidence::WEIGHTS.iter().map(|(name, weights)| (*name, weights[change as usize])).collect()
}

impl<'a> Trainer<'a> {
    /// Reads all the evidence of a corpus.
    pub fn new(corpus: &'a Corpus, terms: &'a Terms, sources: Sources<'a>) -> Trainer<'a> {
        Trainer { miner: Miner::new(corpus, terms, sources) }
    }

    fn subject(&self, term: &str) -> Option<u32> {
        self.miner.subject_of(self.miner.terms.id(&text::key(term))?)
    }

    /// The key and the features of each of a term's candidates: as a counterpart where `from` is
    /// given, and else as a name.
    pub fn candidates(
        &self,
        term: &str,
        from: Option<Interval>,
        at: Interval,
    ) -> Vec<(String, Vec<f32>)> {
        let (miner, calendar) = (&self.miner, &self.miner.corpus.calendar);
        let Some(subject) = self.subject(term) else { return Vec::new() };
        let features = |evidence: mining::Comparison| {
            let other = miner.term(evidence.other);
            let mut features = ranker::pair_features(miner, subject, &evidence).to_vec();
            features.extend(ranker::time_features(calendar, &other.series, at));
            features
                .extend(from.map(|from| ranker::contemporary(calendar, &other.series, from, at)));
            (other.key.clone(), features)
        };
        miner.compare_candidates(subject, &mut miner.desk()).into_iter().map(features).collect()
    }

    /// For each candidate that may be a changed name: the two keys, the kind of change, and the
    /// features of the confidence.
    pub fn findings(&self) -> Vec<([String; 2], Change, Vec<f32>)> {
        let miner = &self.miner;
        let of_subject = |(subject, findings): (u32, Findings)| {
            let direct = findings.names.into_iter().filter(|finding| finding.via.is_none());
            direct.filter_map(move |Finding { evidence, leads, confidence, .. }| {
                let change = confidence::change(miner, subject, &evidence);
                Some((
                    [subject, evidence.other].map(|subject| miner.term(subject).key.clone()),
                    change.filter(|_| confidence > 0.0)?,
                    confidence::features(miner, subject, &evidence, leads).to_vec(),
                ))
            })
        };
        (0..).zip(mining::find(miner)).flat_map(of_subject).collect()
    }
}

/// Whether a weighted sum of the confidence's features makes search add a name unasked.
pub fn is_sure(change: Change, sum: f32) -> bool {
    change.confidence(sum) >= confidence::SURE
}
