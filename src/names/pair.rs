//! A term and another that search adds to it or offers beside it.

use super::{
    EvidenceKind, confidence, kin,
    mining::{Findings, Miner},
    ranker::Relation,
    usage::Usage,
};
use crate::{text, time::Interval};

/// A counterpart is offered if its score is at least this.
const LIKELY_COUNTERPART: f32 = -4.0;

/// A term, and another that may stand for the same thing or have its role.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    /// The term that a visitor types.
    pub term: Usage,
    /// The other, and where it has that meaning.
    pub name: Usage,
    pub relation: Relation,
    pub confidence: f32,
    /// What speaks for it, strongest first.
    pub evidence: Vec<EvidenceKind>,
}

impl Pair {
    /// Whether search adds the name unasked. It never adds a counterpart.
    pub fn is_sure(&self) -> bool {
        self.relation == Relation::Name && self.confidence >= confidence::SURE
    }

    /// Whether it was mined from the texts, and not given.
    pub fn is_mined(&self) -> bool {
        !matches!(
            self.evidence.first(),
            Some(EvidenceKind::Curator | EvidenceKind::Gazetteer | EvidenceKind::Links)
        )
    }

    /// The keys of the term and of the name.
    pub fn keys(&self) -> (String, String) {
        (text::key(&self.term.name), text::key(&self.name.name))
    }
}

/// The findings that are worth adding to a search or offering beside it, surest first.
pub(super) fn mined(miner: &Miner, findings: &[Findings]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (subject, findings) in (0..).zip(findings) {
        let term = miner.term(subject);
        let pair =
            |other: u32, relation: Relation, confidence: f32, evidence: Vec<EvidenceKind>| Pair {
                term: Usage::plain(&term.display, Interval::ALWAYS),
                name: Usage::plain(&miner.term(other).display, years(miner, other)),
                relation,
                confidence,
                evidence,
            };
        for finding in
            findings.names.iter().filter(|finding| finding.confidence >= confidence::WORTH_OFFERING)
        {
            let other = finding.evidence.other;
            if !miner.is_slip(other) && !is_found_anyway(miner, [subject, other]) {
                let evidence = kin::evidence(miner, finding)
                    .iter()
                    .filter(|evidence| evidence.strength > 0.25)
                    .map(|evidence| evidence.kind)
                    .collect();
                pairs.push(pair(other, Relation::Name, finding.confidence, evidence));
            }
        }
        let likely = findings.counterparts.iter().take(3).filter(|(other, score)| {
            *score >= LIKELY_COUNTERPART && term.is_proper() && miner.term(*other).is_proper()
        });
        pairs.extend(likely.map(|(other, _)| {
            pair(*other, Relation::Counterpart, 0.0, vec![EvidenceKind::Context])
        }));
    }
    pairs.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
    pairs
}

/// Whether search finds the one for the other as it is: "magnetical" for "magnetic", "co-operation"
/// for "cooperation". Two well-used forms of a proper name are worth showing even so.
fn is_found_anyway(miner: &Miner, subjects: [u32; 2]) -> bool {
    let [one, other] = subjects.map(|subject| {
        miner.corpus.language.stem_key(&text::key(&miner.term(subject).display.replace('-', "")))
    });
    let is_well_used_name = |subject: u32| {
        miner.term(subject).is_proper() && miner.subjects[subject as usize].documents >= 10.0
    };
    one == other && !subjects.into_iter().all(is_well_used_name)
}

/// The years of a subject's uses, without the stray hundredth at either end.
fn years(miner: &Miner, subject: u32) -> Interval {
    let places = &miner.subjects[subject as usize].places;
    let date = |place: u32| miner.corpus.calendar.date(miner.terms.stream.locate(place).0);
    let stray = places.len() / 100;
    [places[stray], places[places.len() - 1 - stray]]
        .into_iter()
        .filter_map(date)
        .reduce(Interval::hull)
        .unwrap_or(Interval::ALWAYS)
}
