//! The features of labelled cases, from which `erstwhile measure ranker` fits the weights.

use super::{
    Relation, Sources, confidence,
    mining::{self, Findings, Miner},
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
pub fn confidence_weights() -> Vec<(&'static str, f32)> {
    confidence::WEIGHTS.to_vec()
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

    /// For every term's best few candidates: the two keys and the features of the confidence.
    pub fn findings(&self) -> Vec<([String; 2], Vec<f32>)> {
        let of_subject = |(subject, findings): (u32, Findings)| {
            findings.names.into_iter().take(4).filter(|finding| finding.via.is_none()).map(
                move |finding| {
                    let keys = [subject, finding.evidence.other]
                        .map(|subject| self.miner.term(subject).key.clone());
                    (
                        keys,
                        confidence::features(&self.miner, subject, &finding.evidence, finding.lead)
                            .to_vec(),
                    )
                },
            )
        };
        (0..).zip(mining::find(&self.miner)).flat_map(of_subject).collect()
    }
}

/// Whether a weighted sum of the confidence's features makes search add a name unasked.
pub fn is_sure(sum: f32) -> bool {
    confidence::logistic(sum) >= confidence::SURE
}
