//! Temporal language models as de Jong, Rode and Hiemstra (2005) published them.
//!
//! `score(d, p) = sum over w of P(w|d) log2(P(w|p) / P(w|C))`, where `P(w|p)` is interpolated with
//! `P(w|C)`. Terms are chosen as in Kanhabua's survey.

use libm::{log, log2f, logf};

use super::{
    DateRequest, Doubt, Pull, Selection,
    answer::{FEWEST_WORDS, Verdict, whole},
    telling,
};
use crate::{
    index::Index,
    pack::{Error, Result, all},
    text::{self, Word},
};

/// The published method's smoothing, unless a request sets it.
pub const USUAL_SMOOTHING: f32 = 0.7;
/// The most partitions that it has by default.
pub const USUAL_PARTITIONS: usize = 40;
/// The terms that its selections keep by default.
pub const USUAL_TERMS: u32 = 50;
/// With less confidence than this, the two best partitions are as good as tied.
const LEAST_CONFIDENCE: f32 = 0.1;

/// What the published method finds.
pub(super) struct Finding {
    pub verdict: Verdict,
    pub earlier: Vec<Pull>,
    pub later: Vec<Pull>,
    pub confidence: Option<f32>,
}

/// A word of the text.
struct Term<'a> {
    spelling: &'a str,
    in_text: f32,
    by_partition: Vec<f32>,
}

pub(super) fn date(index: &Index, request: &DateRequest, words: &[Word]) -> Result<Finding> {
    let smoothing = request.smoothing.unwrap_or(USUAL_SMOOTHING);
    if !(smoothing > 0.0 && smoothing < 1.0) {
        return Err(Error::Refused("\"smoothing\" must lie between 0 and 1".into()));
    }
    let periods = index.calendar.periods;
    if periods.len() != index.calendar.words_by_period.len() {
        return Err(Error::Incomplete("calendar"));
    }
    let size = request
        .granularity
        .map_or(periods.len().div_ceil(USUAL_PARTITIONS), |size| size as usize)
        .max(1);
    let pooled =
        |counts: &[f32]| counts.chunks(size).map(|part| part.iter().sum()).collect::<Vec<f32>>();
    let sizes = pooled(&index.calendar.words_by_period);
    let partition = |at: usize| {
        whole(periods, at * size..periods.len().clamp(at * size + 1, (at + 1).saturating_mul(size)))
    };

    let (mut keys, spellings) =
        (Vec::from_iter(words.iter().map(|word| text::fold(word.text))), telling::spellings(words));
    keys.sort();
    let load = |same: &[String]| {
        let Some(term) = index.term(&same[0])? else { return Ok(None) };
        let by_partition = pooled(&index.series(term)?.dense(periods.len()));
        let spelling = spellings.get(&same[0]).copied().unwrap_or_default();
        Ok(Some(Term { spelling, in_text: same.len() as f32, by_partition }))
    };
    let mut terms: Vec<Term> =
        all(keys.chunk_by(|one, other| one == other).map(load))?.into_iter().flatten().collect();
    terms.retain(|term| term.by_partition.iter().any(|count| *count > 0.0));
    let known: f32 = terms.iter().map(|term| term.in_text).sum();
    if request.selection != Selection::All {
        terms.sort_by_cached_key(|term| {
            std::cmp::Reverse((term.merit(request.selection, &sizes).max(0.0) + 0.0).to_bits())
        });
        terms.truncate(request.terms.unwrap_or(USUAL_TERMS) as usize);
    }

    let curve = scores(&terms, &sizes, smoothing);
    let mut order: Vec<usize> = (0..sizes.len()).filter(|at| sizes[*at] > 0.0).collect();
    order.sort_by(|one, other| curve[*other].total_cmp(&curve[*one]));
    let &best = order.first().ok_or(Error::Incomplete("calendar"))?;
    // The ratio of two scores has a meaning only while they have the same sign.
    let ratio = order
        .get(1)
        .map(|second| curve[best] / curve[*second])
        .filter(|ratio| *ratio > 0.0 && ratio.is_finite());
    let confidence = ratio.map(|ratio| log2f(ratio).abs());
    let doubt = match () {
        () if words.len() < FEWEST_WORDS => Some(Doubt::Short),
        () if known < 0.6 * words.len() as f32 => Some(Doubt::Unlike),
        () => confidence.filter(|gap| *gap < LEAST_CONFIDENCE).map(|_| Doubt::Vague),
    };
    let pull = |term: &Term| {
        let ratios = term.log_ratios(&sizes, smoothing);
        let mean = |ratios: &[f32]| ratios.iter().sum::<f32>() / ratios.len() as f32;
        let peak = (0..ratios.len())
            .max_by(|one, other| ratios[*one].total_cmp(&ratios[*other]))
            .unwrap_or(0);
        let strength = term.in_text * (mean(&ratios[best..]) - mean(&ratios[..=best]));
        Pull { term: term.spelling.to_owned(), strength, peak: partition(peak) }
    };
    let (earlier, later) =
        telling::parted(terms.iter().filter(|term| !term.spelling.is_empty()).map(pull).collect());
    let range = if doubt.is_some() { whole(periods, 0..periods.len()) } else { partition(best) };
    let verdict = Verdict {
        periods: (0..sizes.len()).map(partition).collect(),
        curve,
        date: partition(best),
        range,
        doubt,
    };
    Ok(Finding { verdict, earlier, later, confidence })
}

/// The score of each partition, given the words in each.
fn scores(terms: &[Term], sizes: &[f32], smoothing: f32) -> Vec<f32> {
    let length: f32 = terms.iter().map(|term| term.in_text).sum();
    let mut scores = vec![0.0; sizes.len()];
    for term in terms {
        let ratios = term.log_ratios(sizes, smoothing);
        scores
            .iter_mut()
            .zip(ratios)
            .for_each(|(score, ratio)| *score += term.in_text / length * ratio);
    }
    scores
}

impl Term<'_> {
    /// `log2(P(w|p) / P(w|C))` for each partition.
    fn log_ratios(&self, sizes: &[f32], smoothing: f32) -> Vec<f32> {
        let in_archive = self.by_partition.iter().sum::<f32>() / sizes.iter().sum::<f32>();
        let ratio = |(count, size): (&f32, &f32)| {
            log2f((1.0 - smoothing) * count / size.max(1.0) / in_archive + smoothing)
        };
        self.by_partition.iter().zip(sizes).map(ratio).collect()
    }

    fn merit(&self, selection: Selection, sizes: &[f32]) -> f32 {
        let (uses, words) = (self.by_partition.iter().sum::<f32>(), sizes.iter().sum::<f32>());
        let used = || self.by_partition.iter().zip(sizes).filter(|(count, _)| **count > 0.0);
        let partitions = sizes.len() as f32;
        match selection {
            Selection::All => 0.0,
            Selection::TfIdf => self.in_text * logf(partitions / used().count() as f32),
            Selection::Entropy => {
                1.0 + used().map(|(count, _)| count / uses * logf(count / uses)).sum::<f32>()
                    / logf(partitions.max(2.0))
            }
            // The mutual information between a word's being this one and its partition.
            Selection::InformationGain => {
                let rate = f64::from(uses / words);
                let gain = |count: f64, expected: f64| {
                    if count > 0.0 { count * log(count / expected) } else { 0.0 }
                };
                let cells = self.by_partition.iter().zip(sizes).map(|(count, size)| {
                    let (count, size) = (f64::from(*count), f64::from(*size));
                    gain(count, size * rate) + gain(size - count, size * (1.0 - rate))
                });
                cells.sum::<f64>() as f32 / words
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(in_text: f32, by_partition: [f32; 2]) -> Term<'static> {
        Term { spelling: "", in_text, by_partition: by_partition.to_vec() }
    }

    /// Kanhabua's example: 1999 has "tsunami, Japan, tidal wave" and 2004 "tsunami, Thailand, earthquake".
    #[test]
    fn tsunami_in_thailand_is_of_2004() {
        let found = scores(&[term(1.0, [1.0, 1.0]), term(1.0, [0.0, 1.0])], &[3.0, 3.0], 0.5);
        assert_eq!(found, [0.5 * 0.5_f32.log2(), 0.5 * 1.5_f32.log2()]);
    }

    #[test]
    fn each_selection_prefers_a_word_of_one_time() {
        let (everywhere, once) = (term(1.0, [4.0, 4.0]), term(1.0, [0.0, 8.0]));
        let merits =
            |selection| [&everywhere, &once].map(|term| term.merit(selection, &[16.0, 16.0]));
        assert_eq!(merits(Selection::TfIdf), [0.0, 2.0_f32.ln()]);
        assert_eq!(merits(Selection::Entropy), [0.0, 1.0]);
        // H(1/4) - H(1/2) / 2, in nats.
        assert!((merits(Selection::InformationGain)[1] - 0.2158).abs() < 0.001);
    }
}
