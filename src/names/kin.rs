//! What the pack keeps of each term's findings.

use std::io;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Evidence, EvidenceKind,
    mining::{Finding, Findings, Miner},
};
use crate::{
    index::Index,
    pack::{Result, Writer, encode, number_key},
};

const TABLE: &str = "kin";
/// The kinds of evidence that are mined, in the order in which they are stored.
const MINED: [EvidenceKind; 7] = {
    use EvidenceKind::*;
    [Handover, Context, Source, Spelling, Rules, Stated, Senses]
};
/// Evidence is stored in so many steps, and scores in so many steps to 1.
const EVIDENCE_STEPS: f32 = 7.0;
const SCORE_STEPS: f32 = 4.0;
/// At least this share of the uses of a person's name follow a title.
const LEAST_TITLED: f32 = 0.1;

/// The candidates of one term.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Kin {
    pub names: Vec<Candidate>,
    pub counterparts: Vec<Candidate>,
    /// More on the names at the start of the list.
    pub details: Vec<Detail>,
    /// Whether the term follows titles, as a person's name does.
    pub is_person: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub term: u32,
    /// How far its score is behind the best.
    behind: u8,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Detail {
    percent: u8,
    /// Three bits for each of [`MINED`].
    strengths: u32,
    pub via: Option<u32>,
    /// The document and passage that state it.
    pub stated: Option<(u32, u32)>,
}

impl Candidate {
    /// Its score, where the best has 0.
    pub fn score(self) -> f32 {
        -f32::from(self.behind) / SCORE_STEPS
    }
}

impl Detail {
    fn new(miner: &Miner, finding: &Finding) -> Detail {
        let evidence = &finding.evidence;
        let handover = evidence.handover.apart * (1.0 + evidence.handover.sharpness.max(0.0)) / 2.0;
        let strengths = [
            handover,
            3.0 * evidence.context(),
            evidence.speakers,
            evidence.spelt_alike(),
            evidence.rule,
            1.5 * evidence.said.share(),
            evidence.senses,
        ];
        let step = |strength: &f32| (strength.clamp(0.0, 1.0) * EVIDENCE_STEPS).round() as u32;
        Detail {
            percent: (finding.confidence * 100.0) as u8,
            strengths: strengths.iter().rev().fold(0, |bits, strength| bits << 3 | step(strength)),
            via: finding.via.map(|subject| miner.subjects[subject as usize].term),
            stated: (evidence.said.for_identity() > 0.0)
                .then(|| miner.terms.stream.locate(evidence.said.place)),
        }
    }

    pub fn confidence(self) -> f32 {
        f32::from(self.percent) / 100.0
    }

    /// The evidence that there is, strongest first.
    pub fn evidence(self) -> Vec<Evidence> {
        let strength = |at: usize| (self.strengths >> (3 * at) & 7) as f32 / EVIDENCE_STEPS;
        let mut all: Vec<Evidence> = MINED
            .into_iter()
            .enumerate()
            .map(|(at, kind)| Evidence { kind, strength: strength(at) })
            .collect();
        all.retain(|evidence| evidence.strength > 0.0);
        all.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        all
    }
}

/// The evidence for a finding, strongest first.
pub(super) fn evidence(miner: &Miner, finding: &Finding) -> Vec<Evidence> {
    Detail::new(miner, finding).evidence()
}

pub(super) fn write(miner: &Miner, findings: &[Findings], writer: &Writer) -> io::Result<()> {
    let candidates = |scored: Vec<(u32, f32)>| {
        let best = scored.first().map_or(0.0, |best| best.1);
        let candidate = |(subject, score): (u32, f32)| Candidate {
            term: miner.subjects[subject as usize].term,
            behind: ((best - score) * SCORE_STEPS).round() as u8,
        };
        scored.into_iter().map(candidate).collect()
    };
    let row = |(subject, findings): (usize, &Findings)| {
        let told = findings
            .names
            .iter()
            .rposition(|finding| finding.confidence >= 0.02)
            .map_or(0, |last| last + 1);
        let kin = Kin {
            names: candidates(
                findings
                    .names
                    .iter()
                    .map(|finding| (finding.evidence.other, finding.score))
                    .collect(),
            ),
            counterparts: candidates(findings.counterparts.clone()),
            details: findings
                .names
                .iter()
                .take(told.max(1))
                .map(|finding| Detail::new(miner, finding))
                .collect(),
            is_person: miner.subjects[subject].titled >= LEAST_TITLED,
        };
        (number_key(miner.subjects[subject].term), encode(&kin))
    };
    writer.table(TABLE, 8 << 10, findings.par_iter().enumerate().map(row).collect::<Vec<_>>())
}

/// The candidates of a term. One that is too rare to be mined has none.
pub(super) fn read(index: &Index, term: u32) -> Result<Kin> {
    Ok(index.pack.table(TABLE).get(&number_key(term))?.unwrap_or_default())
}
