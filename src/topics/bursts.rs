//! The runs of steps in which a term's rate stands out.

use std::ops::Range;

use super::axis::Axis;
use crate::index::Contrast;

/// A burst is at least this many times as dense as its surroundings.
const RISE: u32 = 4;
/// It is at least this many times as dense as its term is in the whole archive.
const LEAST_LIFT: f32 = 1.5;
/// The fewest passages or documents that make a burst.
const LEAST_MENTIONS: u32 = 4;
/// The most bursts of one term.
const MOST_BURSTS: usize = 5;
/// A burst holds at most this share of the passages, and of the days. What is longer is an age.
const LONGEST: f32 = 0.11;
/// A burst that holds more than this share of them loses weight, so that events come before ages.
const BRIEF: f32 = 0.008;
/// It loses none while it holds no more than about so many documents.
const FEW_DOCUMENTS: f32 = 11.0;
/// The texts before it that a burst is compared with hold at least one in so many passages.
const SURROUNDINGS: u32 = 8;

/// A term that stands out for a time.
#[derive(Clone, Debug)]
pub struct Burst {
    pub term: u32,
    pub steps: Range<usize>,
    pub contrast: Contrast,
    pub weight: f32,
}

/// The steps that mention a term, each with the mentions before it, and then an end with all.
struct Counts(Vec<(usize, u32)>);

impl Counts {
    /// Counts passages, and at most `cap` of them in one document.
    fn new(axis: &Axis, places: &[u32], cap: u32) -> Counts {
        let (mut entries, mut total) = (Vec::<(usize, u32)>::new(), 0);
        let (mut document, mut in_document) = (u32::MAX, 0);
        for mention in axis.mentions(places) {
            in_document = if document == mention.document.number { in_document + 1 } else { 1 };
            document = mention.document.number;
            let step = mention.document.step as usize;
            if entries.last().is_none_or(|entry| entry.0 != step) {
                entries.push((step, total));
            }
            total += u32::from(in_document <= cap);
        }
        entries.push((usize::MAX, total));
        Counts(entries)
    }

    fn len(&self) -> usize {
        self.0.len() - 1
    }

    fn before(&self, step: usize) -> u32 {
        self.0[self.0.partition_point(|entry| entry.0 < step)].1
    }

    /// The steps that some entries span, and their mentions.
    fn of(&self, entries: Range<usize>) -> (Range<usize>, u32) {
        let steps = self.0[entries.start].0..self.0[entries.end - 1].0 + 1;
        (steps, self.0[entries.end].1 - self.0[entries.start].1)
    }
}

/// As Swan and Allan do: each step's documents are tested against all others, and adjacent steps
/// that pass make a run.
pub fn published(axis: &Axis, term: u32, places: &[u32]) -> Vec<Burst> {
    let (counts, before) = (Counts::new(axis, places, 1), &axis.documents_before);
    let (mentions, documents) = (counts.before(usize::MAX), before[axis.steps.len()]);
    let burst = |entries: Range<usize>| {
        let (steps, inside) = counts.of(entries);
        let inside_of = before[steps.end] - before[steps.start];
        let (outside, outside_of) = (mentions - inside, documents - inside_of);
        let contrast = Contrast { inside, inside_of, outside, outside_of };
        Burst { term, steps, contrast, weight: contrast.chi_square() }
    };
    let passes = |entry: &usize| burst(*entry..entry + 1).weight >= Contrast::SIGNIFICANT;
    let passing: Vec<usize> = (0..counts.len()).filter(passes).collect();
    let runs = passing.chunk_by(|one, next| counts.0[*one].0 + 1 == counts.0[*next].0);
    let bursts = runs.map(|run| burst(run[0]..run[run.len() - 1] + 1));
    bursts.filter(|burst| burst.contrast.inside >= 2).collect()
}

/// Tests runs of every length against the texts just before and after them, and keeps the best
/// that do not touch. The style of an age then makes no topic, and a lull does not cut one in two.
pub fn local(axis: &Axis, term: u32, places: &[u32], cap: u32) -> Vec<Burst> {
    let (counts, before) = (Counts::new(axis, places, cap), &axis.passages_before);
    let (passages, days) = (before[axis.steps.len()], axis.days(&(0..axis.steps.len())).days());
    let brief = BRIEF.max(FEW_DOCUMENTS / axis.documents_before[axis.steps.len()] as f32);
    let (mut found, mentions) = (Vec::new(), counts.before(usize::MAX) as f32);
    for first in 0..counts.len() {
        let lengths = std::iter::successors(Some(1), |length| Some(length + 1 + length / 6));
        for end in lengths.map(|length| first + length).take_while(|end| *end <= counts.len()) {
            let (steps, inside) = counts.of(first..end);
            let inside_of = before[steps.end] - before[steps.start];
            let shares =
                [inside_of as f32 / passages as f32, axis.days(&steps).days() as f32 / days as f32];
            if shares[0].max(shares[1]) > LONGEST && steps.len() > 1 {
                break;
            }
            // Most runs end here, before the costly search for their surroundings.
            if inside < LEAST_MENTIONS || (inside as f32) < 2.0 + LEAST_LIFT * shares[0] * mentions
            {
                continue;
            }
            // An event is talked of long afterwards, so what came before counts for more.
            let reach = (4 * inside_of).max(passages / SURROUNDINGS);
            let onward = (reach / 4).max(reach.saturating_sub(before[steps.start]));
            let start = before.partition_point(|sum| sum + reach <= before[steps.start]);
            let end = before.partition_point(|sum| *sum < before[steps.end] + onward);
            let (start, end) = (start.saturating_sub(1), end.min(axis.steps.len()));
            let outside = counts.before(end) - counts.before(start) - inside;
            let outside_of = before[end] - before[start] - inside_of;
            let contrast = Contrast { inside, inside_of, outside, outside_of };
            if contrast.exceeds(RISE) && contrast.chi_square() >= Contrast::SIGNIFICANT {
                let length = (shares[0].midpoint(shares[1]) / brief).max(1.0);
                let weight = contrast.surprise(RISE - 1) / length.sqrt();
                found.push(Burst { term, steps, contrast, weight });
            }
        }
    }
    let mut best = Vec::new();
    while let Some(burst) = found.iter().max_by(|one, other| one.weight.total_cmp(&other.weight))
        && best.len() < MOST_BURSTS
    {
        let burst = burst.clone();
        found.retain(|other| {
            other.steps.end < burst.steps.start || other.steps.start > burst.steps.end
        });
        best.push(burst);
    }
    best
}
