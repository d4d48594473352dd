//! The best candidates of every term, with how sure each is.

use rayon::prelude::*;

use super::{Comparison, Miner, subject::BINS};
use crate::{
    index::Tally,
    names::{
        confidence,
        ranker::{self, PAIR_WEIGHTS, Relation},
    },
};

/// A candidate that scores so much less than the best is dropped, unless it is the best of its time.
const FAR_BEHIND: f32 = 9.0;
/// The stream is cut into so many times, and the best candidates of each are kept.
const TIMES: usize = 16;
/// A chain is followed only if the contexts at its ends are at least so alike.
const LEAST_CHAINED_CONTEXT: f32 = 0.03;

/// A candidate name.
#[derive(Clone, Copy, Debug)]
pub(in crate::names) struct Finding {
    pub evidence: Comparison,
    pub score: f32,
    /// How far the score exceeds that of the best rival, on the side where it does so least.
    pub lead: f32,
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
    let judged: Vec<Vec<Finding>> = subjects()
        .map(|subject| {
            all[subject as usize]
                .names
                .iter()
                .map(|finding| judge(miner, &all, subject, *finding))
                .collect()
        })
        .collect();
    all.iter_mut().zip(judged).for_each(|(findings, names)| findings.names = names);
    let mut desk = miner.desk();
    for (subject, other, confidence, via) in implied(&all) {
        let evidence = miner.compare(subject, &[other], &mut desk)[0];
        let is_contradicted = evidence.context() < LEAST_CHAINED_CONTEXT
            || evidence.said.against_identity() > 2.0 + 4.0 * evidence.said.for_identity();
        if via.is_none() || !is_contradicted {
            let score = ranker::score(
                &PAIR_WEIGHTS,
                &ranker::pair_features(miner, subject, &evidence),
                Relation::Name,
            );
            add(
                &mut all[subject as usize].names,
                Finding { evidence, score, lead: 0.0, confidence, via },
            );
        }
    }
    all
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
            for (kept, bins) in kept.iter_mut().zip(other.bins.chunks(BINS / TIMES)) {
                if bins.iter().sum::<f32>() > 0.15 * other.places.len() as f32 {
                    is_wanted |= *kept < of_each_time;
                    *kept += 1;
                }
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
    let (names, counterparts) = match uses {
        ..10 => (choose(Relation::Name, 4, 0), choose(Relation::Counterpart, 4, 0)),
        10..40 => (choose(Relation::Name, 5, 1), choose(Relation::Counterpart, 5, 1)),
        _ => (choose(Relation::Name, 10, 3), choose(Relation::Counterpart, 10, 3)),
    };
    Findings {
        names: names
            .into_iter()
            .map(|(evidence, score)| Finding {
                evidence,
                score,
                lead: 0.0,
                confidence: 0.0,
                via: None,
            })
            .collect(),
        counterparts: counterparts
            .into_iter()
            .map(|(evidence, score)| (evidence.other, score))
            .collect(),
    }
}

/// Gives a finding its lead and its confidence. A rival that is another form of the same name, such
/// as "Southern Rhodesia" beside "Rhodesia", takes nothing from it.
fn judge(miner: &Miner, all: &[Findings], subject: u32, finding: Finding) -> Finding {
    let lead = |of: u32, candidate: u32| {
        let names = &all[of as usize].names;
        let key = &miner.term(candidate).key;
        let is_rival = |other: &&Finding| {
            let other = &miner.term(other.evidence.other).key;
            !other.contains(key) && !key.contains(other)
        };
        let own = names
            .iter()
            .find(|other| other.evidence.other == candidate)
            .map_or(finding.score, |own| own.score);
        names.iter().find(is_rival).map_or(f32::MAX, |rival| own - rival.score)
    };
    let lead = lead(subject, finding.evidence.other).min(lead(finding.evidence.other, subject));
    Finding {
        lead,
        confidence: confidence::of(&confidence::features(miner, subject, &finding.evidence, lead)),
        ..finding
    }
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
