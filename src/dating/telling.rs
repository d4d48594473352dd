//! The words that give a text's time away.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Anachronism, Pull,
    answer::Verdict,
    evidence::Weigher,
    features::{Feature, Item, distinct_features},
    model::{Counts, Model},
    rows::LoadedText,
};
use crate::{
    tagger::TaggedTime,
    text::{self, Gap, Word},
    time::Interval,
};

const MOST_PULLS: usize = 8;
const MOST_ANACHRONISMS: usize = 12;
/// A word is out of its time if so many uses would be expected there, at the rate of its own time,
/// and there are none. Uses come in clumps, so this is far more than chance alone would call for.
const EXPECTED_WORD_USES: f32 = 8.0;
const EXPECTED_PAIR_USES: f32 = 25.0;

/// How a text writes each key: in lower case if it ever does. The halves of "don't" are left out.
pub(super) fn spellings<'a>(words: &[Word<'a>]) -> FxHashMap<String, &'a str> {
    let mut spellings = FxHashMap::default();
    for whole in words.chunk_by(|_, next| next.gap == Gap::Apostrophe) {
        if let [word] = whole {
            let known = spellings.entry(text::fold(word.text)).or_insert(text::bare(word.text));
            *known = text::bare(word.text).max(known);
        }
    }
    spellings
}

/// The distinct words and pairs of a text that hold only whole words.
fn terms<'a>(text: &'a LoadedText) -> Vec<(Feature, &'a [Item])> {
    let mut terms: Vec<_> =
        text.stretches.iter().flat_map(|items| distinct_features(items)).collect();
    terms
        .retain(|(_, items)| items.iter().all(|item| !text.spellings[item.id as usize].is_empty()));
    terms.sort_by_key(|term| term.0);
    terms.dedup_by_key(|term| term.0);
    terms
}

fn spelt(text: &LoadedText, items: &[Item]) -> String {
    items.iter().map(|item| text.spellings[item.id as usize]).collect::<Vec<_>>().join(" ")
}

/// The best of some weighted terms, with no word twice.
pub(super) fn strongest<T>(mut found: Vec<(f32, T)>, term: fn(&T) -> &str, most: usize) -> Vec<T> {
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut best: Vec<T> = Vec::new();
    for (_, candidate) in found {
        let shares_word = |other: &T| {
            term(other).split(' ').any(|word| term(&candidate).split(' ').any(|own| own == word))
        };
        if best.len() == most {
            break;
        } else if !best.iter().any(shares_word) {
            best.push(candidate);
        }
    }
    best
}

/// Parts pulls by their sign into those towards earlier and those towards later times.
pub(super) fn parted(pulls: Vec<Pull>) -> (Vec<Pull>, Vec<Pull>) {
    let side = |sign: f32| {
        let pulling = pulls.iter().filter(|pull| pull.strength * sign > 0.0);
        let weighted = pulling.map(|pull| {
            (pull.strength.abs(), Pull { strength: pull.strength.abs(), ..pull.clone() })
        });
        strongest(weighted.collect(), |pull| &pull.term, MOST_PULLS)
    };
    (side(-1.0), side(1.0))
}

/// A term pulls later by as much as it favours the times after the guess over those before it.
pub(super) fn pulls(
    model: &Model,
    text: &LoadedText,
    verdict: &Verdict,
    held_out: Range<usize>,
) -> (Vec<Pull>, Vec<Pull>) {
    if verdict.curve.is_empty() {
        return (Vec::new(), Vec::new());
    }
    let periods = model.counts.periods;
    let guess = periods.nearest(verdict.date.middle());
    let reach = periods.touching(verdict.range).len().max(periods.len() / 4);
    let (before, after) =
        (guess.saturating_sub(reach)..guess + 1, guess..periods.len().min(guess + reach + 1));
    let mut weigher = Weigher::new(&model.counts, held_out);
    let pull = |(feature, items): (Feature, &[Item])| {
        let (class, curve) = weigher.curve(&text.lexicon, feature)?;
        let weight: f32 = model.weights[class].iter().sum();
        // The narrowest width is too rough to explain by.
        let favour = |period: usize| curve[period][1] + curve[period][2];
        let mean = |run: &Range<usize>| run.clone().map(favour).sum::<f32>() / run.len() as f32;
        let higher =
            |best: (usize, f32), next: (usize, f32)| if next.1 >= best.1 { next } else { best };
        let (peak, _) = (0..curve.len()).map(|period| (period, favour(period))).reduce(higher)?;
        let slope = mean(&after) - mean(&before);
        // A word is easier to grasp than a pair, which must pull twice as hard to be shown.
        let strength = weight.max(0.0) * slope / items.len() as f32;
        let agrees = if slope > 0.0 { peak >= guess } else { peak <= guess };
        agrees.then(|| Pull { term: spelt(text, items), strength, peak: periods.interval(peak) })
    };
    parted(terms(text).into_iter().filter_map(pull).collect())
}

/// The stated dates that are later than the claimed time, and the terms that the archive uses only
/// well after it or only well before it.
pub(super) fn anachronisms(
    counts: &Counts,
    text: &LoadedText,
    mentions: &[TaggedTime],
    claimed: Interval,
) -> Vec<Anachronism> {
    let periods = counts.periods;
    let (claimed_periods, margin) = (periods.touching(claimed), (periods.len() / 50).max(1));
    let mass =
        |run: Range<usize>| counts.mass.get(run).map_or(0.0, |mass| mass.iter().sum::<f32>());
    let unseen = |(feature, items): (Feature, &[Item])| {
        let series = text.lexicon.series(feature)?;
        let (first, last) = (series.iter().next()?.0, series.iter().next_back()?.0);
        let silent = if first >= claimed_periods.end + margin {
            0..first
        } else if last + margin < claimed_periods.start {
            last + 1..periods.len()
        } else {
            return None;
        };
        // One period's uses may be one writer's, so each period counts for at most three.
        let uses: f32 = series.iter().map(|entry| entry.1.min(3.0)).sum();
        let own = if silent.start == 0 { first..periods.len() } else { 0..last + 1 };
        let expected = (uses - 1.0) * mass(silent) / mass(own).max(1.0);
        let surprise = expected.min(20.0 * uses)
            / if items.len() == 1 { EXPECTED_WORD_USES } else { EXPECTED_PAIR_USES };
        let (from, to) = (periods.interval(first), periods.interval(last));
        let found =
            Anachronism { term: spelt(text, items), from, to, passages: series.total() as u32 };
        (surprise >= 1.0).then_some((surprise, found))
    };
    let stated = mentions.iter().filter_map(|mention| {
        let date = mention.date.filter(|date| date.first > claimed.last)?;
        Some((
            f32::INFINITY,
            Anachronism { term: mention.text.clone(), from: date, to: date, passages: 0 },
        ))
    });
    strongest(
        stated.chain(terms(text).into_iter().filter_map(unseen)).collect(),
        |found| &found.term,
        MOST_ANACHRONISMS,
    )
}
