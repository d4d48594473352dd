//! The best candidates of every term, with how sure each is.

use rayon::prelude::*;

use super::{Comparison, Miner, subject::TIMES};
use crate::{
    index::Tally,
    names::{
        confidence,
        ranker::{self, PAIR_WEIGHTS, Relation},
    },
};

/// A candidate that scores so much less than the best is dropped, unless it is the best of its time.
const FAR_BEHIND: f32 = 9.0;
/// With a lower score, a candidate is given no confidence at all.
const HOPELESS: f32 = -10.0;
/// Two candidates are rivals if their times of use are less far apart than this.
const RIVALS_APART: f32 = 0.75;
/// The most names that a subject gains because they found it.
const MOST_ADMIRERS: usize = 3;
/// A chain is followed only if the contexts at its ends are at least so alike.
const LEAST_CHAINED_CONTEXT: f32 = 0.03;

/// A candidate name.
#[derive(Clone, Copy, Debug)]
pub(in crate::names) struct Finding {
    pub evidence: Comparison,
    pub score: f32,
    /// How far the score exceeds that of the best rival, on the side of each term.
    pub leads: [f32; 2],
    pub confidence: f32,
    /// The subject through which a chain leads to it.
    pub via: Option<u32>,
}

/// What was found for one subject.
#[derive(Clone, Debug, Default)]
pub(in crate::names) struct Findings {
    /// Best first.
    pub names: Vec<Finding>,
    /// Subjects with their scores, best first.
    pub counterparts: Vec<(u32, f32)>,
}

/// The findings for each subject.
pub(in crate::names) fn find(miner: &Miner) -> Vec<Findings> {
    let subjects = || (0..miner.subjects.len() as u32).into_par_iter().with_min_len(64);
    let mut all: Vec<Findings> = subjects()
        .map_init(
            || miner.desk(),
            |desk, subject| best(miner, subject, &miner.compare_candidates(subject, desk)),
        )
        .collect();
    let admired: Vec<_> = subjects()
        .zip(admirers(&all))
        .map_init(
            || miner.desk(),
            |desk, (subject, others)| {
                let least =
                    all[subject as usize].names.get(4).map_or(f32::MIN, |fifth| fifth.score);
                let compared = miner.compare(subject, &others, desk).into_iter();
                let found = compared.map(|evidence| Finding::new(miner, subject, evidence));
                let mut found: Vec<_> = found.filter(|finding| finding.score > least).collect();
                found.sort_by(|one, other| other.score.total_cmp(&one.score));
                found.truncate(MOST_ADMIRERS);
                found
            },
        )
        .collect();
    for (findings, admired) in all.iter_mut().zip(admired) {
        admired.into_iter().for_each(|finding| add(&mut findings.names, finding));
    }
    let judged = |subject: u32| {
        let names = all[subject as usize].names.iter();
        names.map(|finding| judge(miner, &all, subject, finding)).collect::<Vec<_>>()
    };
    let judged: Vec<_> = subjects().map(judged).collect();
    for (finding, judged) in
        all.iter_mut().flat_map(|all| &mut all.names).zip(judged.into_iter().flatten())
    {
        (finding.leads, finding.confidence) = judged;
    }
    let mut desk = miner.desk();
    for (subject, other, confidence, via) in implied(&all) {
        let evidence = miner.compare(subject, &[other], &mut desk)[0];
        let is_contradicted = evidence.context() < LEAST_CHAINED_CONTEXT
            || evidence.said.against_identity() > 2.0 + 4.0 * evidence.said.for_identity();
        if via.is_none() || !is_contradicted {
            let finding = Finding { confidence, via, ..Finding::new(miner, subject, evidence) };
            add(&mut all[subject as usize].names, finding);
        }
    }
    all
}

impl Finding {
    fn new(miner: &Miner, subject: u32, evidence: Comparison) -> Finding {
        let features = ranker::pair_features(miner, subject, &evidence);
        Finding::scored(evidence, ranker::score(&PAIR_WEIGHTS, &features, Relation::Name))
    }

    fn scored(evidence: Comparison, score: f32) -> Finding {
        Finding { evidence, score, leads: [-FAR_BEHIND; 2], confidence: 0.0, via: None }
    }
}

/// For each subject, the others that rank it first or second and that it has not found itself. A
/// rare old name finds the common new one more easily than the other way round.
fn admirers(all: &[Findings]) -> Vec<Vec<u32>> {
    let mut admirers = vec![Vec::new(); all.len()];
    for (subject, findings) in (0..).zip(all) {
        for other in findings.names.iter().take(2).map(|finding| finding.evidence.other as usize) {
            if all[other].names.iter().all(|finding| finding.evidence.other != subject) {
                admirers[other].push(subject);
            }
        }
    }
    admirers
}

/// Keeps the best candidates of all times and of each, since any time may be asked about.
fn best(miner: &Miner, subject: u32, compared: &[Comparison]) -> Findings {
    let features: Vec<_> =
        compared.iter().map(|evidence| ranker::pair_features(miner, subject, evidence)).collect();
    let uses = miner.subjects[subject as usize].places.len();
    let choose = |relation: Relation, overall: usize, of_each_time: usize| {
        let mut scored: Vec<(u32, f32)> = (0..)
            .zip(features.iter().map(|features| ranker::score(&PAIR_WEIGHTS, features, relation)))
            .collect();
        Tally::keep_best(&mut scored, usize::MAX);
        let (least, mut kept) =
            (scored.first().map_or(0.0, |best| best.1 - FAR_BEHIND), [0; TIMES]);
        let is_wanted = |(place, (at, score)): &(usize, (u32, f32))| {
            let other = &miner.subjects[compared[*at as usize].other as usize];
            let mut is_wanted = *place < overall && *score > least;
            for (time, kept) in kept.iter_mut().enumerate() {
                let is_then = other.heydays >> time & 1 == 1;
                is_wanted |= is_then & (*kept < of_each_time);
                *kept += usize::from(is_then);
            }
            is_wanted
        };
        scored
            .into_iter()
            .enumerate()
            .filter(is_wanted)
            .map(|(_, (at, score))| (compared[at as usize], score))
            .collect::<Vec<_>>()
    };
    let (overall, of_each_time) = match uses {
        ..10 => (4, 0),
        10..40 => (5, 1),
        _ => (10, 3),
    };
    let names = choose(Relation::Name, overall, of_each_time);
    // Few ask what had the role of an ordinary word.
    let fewer = if miner.term(subject).is_proper() { 1 } else { 2 };
    let counterparts = choose(Relation::Counterpart, overall / fewer, of_each_time / fewer);
    Findings {
        names: names
            .into_iter()
            .map(|(evidence, score)| Finding::scored(evidence, score))
            .collect(),
        counterparts: counterparts
            .into_iter()
            .map(|(evidence, score)| (evidence.other, score))
            .collect(),
    }
}

/// The leads and the confidence of a finding.
fn judge(miner: &Miner, all: &[Findings], subject: u32, finding: &Finding) -> ([f32; 2], f32) {
    // A rival is used when the candidate is, and is no mere form of either term, as "Southern
    // Rhodesia" is of "Rhodesia".
    let lead = |of: u32, candidate: u32| {
        let names = &all[of as usize].names;
        let is_rival = |other: u32| {
            miner.apart(other, candidate) < RIVALS_APART
                && !miner.is_form(other, candidate)
                && (!miner.is_form(other, of) || miner.is_form(candidate, of))
        };
        let own = names.iter().find(|other| other.evidence.other == candidate).unwrap_or(finding);
        let rival = names.iter().find(|other| is_rival(other.evidence.other)).or(names.last());
        rival.map_or(0.0, |rival| own.score - rival.score)
    };
    if finding.score < HOPELESS {
        return (finding.leads, finding.confidence);
    }
    let leads = [lead(subject, finding.evidence.other), lead(finding.evidence.other, subject)];
    (leads, confidence::of(miner, subject, &finding.evidence, leads))
}

/// The pairs that likely findings imply, as subject, other, confidence and the subject between: the
/// reverse of each, and the ends of each chain of two.
fn implied(all: &[Findings]) -> Vec<(u32, u32, f32, Option<u32>)> {
    let likely = |subject: u32| {
        all[subject as usize]
            .names
            .iter()
            .filter(|finding| finding.confidence >= confidence::WORTH_OFFERING)
    };
    let mut implied = Vec::new();
    for subject in 0..all.len() as u32 {
        for first in likely(subject) {
            let between = first.evidence.other;
            implied.push((between, subject, first.confidence, None));
            let chained = likely(between).map(|second| {
                (
                    subject,
                    second.evidence.other,
                    first.confidence * second.confidence,
                    Some(between),
                )
            });
            implied.extend(
                chained.filter(|chain| chain.1 != subject && chain.2 >= confidence::WORTH_OFFERING),
            );
        }
    }
    implied
}

/// Adds a finding, or raises the one that is known.
fn add(names: &mut Vec<Finding>, finding: Finding) {
    match names.iter_mut().find(|known| known.evidence.other == finding.evidence.other) {
        Some(known) if known.confidence < finding.confidence => {
            (known.confidence, known.via) = (finding.confidence, finding.via)
        }
        Some(_) => {}
        None => names.insert(names.partition_point(|known| known.score >= finding.score), finding),
    }
}
