//! Other forms and spellings of one term.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh64::xxh64;

use super::{axis::Axis, bursts::Burst};
use crate::{index::Terms, text};

/// Shorter words differ by one letter too often to be spellings of each other.
const SHORTEST: usize = 6;

/// Whether one stemmed term holds the other, as with "Suez" and "Suez Canal", or the two are words
/// that differ only at the end, as with "Iraq" and "Iraqi".
pub fn is_variant(one: &str, other: &str) -> bool {
    let holds = |long: &str, short: &str| text::runs_of(long).any(|run| run == short);
    let extends = |long: &str, short: &str| {
        short.len() >= 4 && long.strip_prefix(short).is_some_and(|rest| rest.len() <= 3)
    };
    [(one, other), (other, one)]
        .iter()
        .any(|(long, short)| holds(long, short) || extends(long, short))
        || is_form(one, other)
}

/// Whether two terms differ only in their spaces or at their ends.
pub fn is_form(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|term| term.bytes().filter(|byte| *byte != b' '));
    let alike = one.clone().zip(other.clone()).take_while(|pair| pair.0 == pair.1).count();
    let rests = || [one.clone().count() - alike, other.clone().count() - alike];
    alike >= 5 && matches!(rests(), [0..=1, 0..=3] | [0..=3, 0..=1])
}

/// The common terms, to be found by a spelling that is a letter or so away.
pub struct Spellings(FxHashMap<u64, u32>);

impl Spellings {
    pub fn new(terms: &Terms) -> Spellings {
        let mut commonest = FxHashMap::default();
        for term in (0..terms.at_least(100) as u32).rev() {
            commonest.extend(near_keys(&terms.get(term).key).map(|key| (key, term)));
        }
        Spellings(commonest)
    }

    /// Whether a burst is only a typist's or scanner's way with a term that is always in use, as
    /// "Organisation" is in a few years of texts that otherwise have "Organization".
    pub fn explain(&self, burst: &Burst, terms: &Terms, axis: &Axis) -> bool {
        let run = axis.places(&burst.steps);
        let inside = |term| terms.stream.places_in(term, run.clone()).len() as f32;
        let elsewhere = (terms.stream.tokens.len() - run.len()).max(1) as f32;
        let stands = |other: &u32| {
            let rate = (terms.stream.places(*other).len() as f32 - inside(*other)) / elsewhere;
            *other < burst.term && 2.0 * rate > inside(burst.term) / run.len() as f32
        };
        near_keys(&terms.get(burst.term).key).filter_map(|key| self.0.get(&key)).any(stands)
    }
}

/// Hashes of a key without its spaces: whole, without any one letter, and without its last two.
fn near_keys(key: &str) -> impl Iterator<Item = u64> {
    let letters = key.replace(' ', "").into_bytes();
    let cuts = (0..=letters.len()).map(|at| (at, 1)).chain([(letters.len().saturating_sub(2), 2)]);
    cuts.filter_map(move |(at, cut)| {
        let rest = [&letters[..at], letters.get(at + cut..).unwrap_or_default()].concat();
        (rest.len() >= SHORTEST).then(|| xxh64(&rest, 0))
    })
}
