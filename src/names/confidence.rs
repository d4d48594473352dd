//! How likely it is that a well-ranked candidate is a name, and not merely a like thing.
//!
//! The ranker knows that some candidate is the answer. Here nothing is known: most terms were never
//! renamed, and one thing that follows another in its role looks much like a renaming.

use libm::logf;

use super::mining::{Comparison, Miner};
use crate::{
    index::{Term, WordEntry},
    text::Role,
};

/// From this confidence on, search adds a name unasked.
pub(super) const SURE: f32 = 0.7;
/// From this confidence on, search offers it.
pub(super) const WORTH_OFFERING: f32 = 0.3;
/// The confidence of two terms that a text says are one, but that are used side by side, as a name
/// and its abbreviation are.
const MERELY_EQUAL: f32 = 0.55;
/// More uses than so many make a pair no likelier, so that a larger archive is no bolder.
const AMPLE_USES: usize = 3000;

/// The ways in which a name changes. Each has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// "Shew" becomes "show".
    Respelling,
    /// "Ceylon" becomes "Sri Lanka".
    Renaming,
}

/// The features of a logistic model, with their weights for each [`Change`].
/// `erstwhile measure ranker` fits them.
pub(super) const WEIGHTS: [(&str, [f32; 2]); 19] = [
    ("constant", [-2.5, -7.2]),
    ("context", [1.4, 1.6]),
    ("times apart", [0.5, 0.3]),
    ("lesser lead", [0.1, 0.5]),
    ("greater lead", [0.2, 0.2]),
    ("same letters", [3.8, 0.0]),
    ("same sound", [1.2, -0.5]),
    ("other ending", [-1.1, 0.3]),
    ("shared word", [-1.1, 0.4]),
    ("stated", [-1.0, 2.9]),
    ("set side by side", [-1.2, -0.5]),
    ("own speakers", [2.7, 2.9]),
    ("shared senses", [1.6, 4.7]),
    ("a person", [2.1, -3.7]),
    ("in prose", [3.3, 4.6]),
    ("thin evidence", [0.3, -3.2]),
    ("spelling", [2.2, 1.5]),
    ("uses", [0.0, 0.6]),
    ("one within the other", [0.0, -2.0]),
];

/// The kind of change between two terms, if they could be told from two that live side by side.
pub(super) fn change(miner: &Miner, subject: u32, evidence: &Comparison) -> Option<Change> {
    let (term, candidate) = (miner.term(subject), miner.term(evidence.other));
    let is_abbreviation =
        |term: &Term| !term.display.trim_end_matches('s').contains(char::is_lowercase);
    let apart = evidence.handover.apart;
    let numerals = [term, candidate].map(|term| numerals(miner, term));
    let is_series = !numerals.iter().any(Vec::is_empty) && numerals[0] != numerals[1];
    let is_respelt = evidence.spelt_alike() > 0.5 || miner.sound_alike(subject, evidence.other);
    if is_series || term.roles.has(Role::Title) != candidate.roles.has(Role::Title) {
        // The next session is no name of the last, and a holder none of the office.
        None
    } else if is_respelt && (evidence.spelling == 1.0 || !is_abbreviation(term)) {
        // One letter more makes an abbreviation another.
        // "Iraqi" goes on beside "Iraq", where "Suriname" takes over from "Surinam".
        (!miner.is_form(subject, evidence.other) || apart > 0.5).then_some(Change::Respelling)
    } else {
        // "Lanka" is a part of a name, and no name.
        let is_whole =
            [subject, evidence.other].iter().all(|at| miner.subjects[*at as usize].alone > 0.15);
        (apart > 0.25 && is_whole && is_abbreviation(term) == is_abbreviation(candidate))
            .then_some(Change::Renaming)
    }
}

/// The words of a term that number it: "fifth", "XXI", "1973".
fn numerals(miner: &Miner, term: &Term) -> Vec<u32> {
    let is_numeral = |word: &u32| {
        let WordEntry { key, roles, .. } = &miner.corpus.vocabulary.words[*word as usize];
        let is_roman = key.trim_end_matches("th").chars().all(|letter| "ivxl".contains(letter));
        let is_listed = |part: &str| miner.corpus.language.roles(part).has(Role::Numeral);
        // A hyphen is often lost: "fiftysecond".
        let is_joined =
            || key.char_indices().any(|(at, _)| is_listed(&key[at..]) && is_listed(&key[..at]));
        is_roman || roles.has(Role::Numeral) || key.contains(char::is_numeric) || is_joined()
    };
    term.words.iter().copied().filter(is_numeral).collect()
}

/// The features of [`WEIGHTS`]. `leads` say how far the pair's score exceeds that of the best rival,
/// on the side of each term.
pub(super) fn features(
    miner: &Miner,
    subject: u32,
    evidence: &Comparison,
    leads: [f32; 2],
) -> [f32; WEIGHTS.len()] {
    let (own, other) =
        (&miner.subjects[subject as usize], &miner.subjects[evidence.other as usize]);
    let (term, candidate) = (miner.term(subject), miner.term(evidence.other));
    let (apart, documents) = (evidence.handover.apart, own.documents.min(other.documents));
    let holds = |long: &Term, short: &Term| {
        long.words.windows(short.words.len()).any(|run| *run == *short.words)
    };
    let is_named = term.capitals.min(candidate.capitals) * (documents / 20.0).min(1.0);
    [
        1.0,
        logf(evidence.context() + 0.02),
        logf(apart + 0.1),
        leads[0].min(leads[1]).clamp(-4.0, 6.0),
        leads[0].max(leads[1]).clamp(-4.0, 6.0),
        f32::from(evidence.spelling == 1.0),
        f32::from(miner.sound_alike(subject, evidence.other)),
        f32::from(term.key.chars().last() != candidate.key.chars().last()) * (1.0 - apart),
        f32::from(miner.share_a_word(subject, evidence.other)),
        evidence.said.share(),
        logf(1.0 + evidence.said.against_identity()),
        is_named * evidence.speakers,
        evidence.senses,
        own.titled.max(other.titled),
        own.in_prose.min(other.in_prose).min(0.6),
        1.0 / documents.sqrt(),
        evidence.spelt_alike(),
        logf(own.places.len().max(other.places.len()).min(AMPLE_USES) as f32),
        f32::from(holds(term, candidate) || holds(candidate, term)),
    ]
}

/// The confidence, from 0 to 1.
pub(super) fn of(miner: &Miner, subject: u32, evidence: &Comparison, leads: [f32; 2]) -> f32 {
    let changed = change(miner, subject, evidence).map_or(0.0, |change| {
        let weights = WEIGHTS.iter().map(|(_, weights)| weights[change as usize]);
        let features = features(miner, subject, evidence, leads);
        change.confidence(weights.zip(features).map(|(weight, feature)| weight * feature).sum())
    });
    let is_best = leads[0].max(leads[1]) > 0.0;
    changed.max(f32::from(is_best) * MERELY_EQUAL * evidence.said.share().powi(2))
}

impl Change {
    /// The confidence for a weighted sum of the features. The weights of a renaming are fitted with
    /// unlabelled pairs as wrong ones, though a few are right, so its odds are raised again.
    pub(super) fn confidence(self, sum: f32) -> f32 {
        1.0 / (1.0 + libm::expf(-sum) / if self == Change::Renaming { 1.25 } else { 1.0 })
    }
}
