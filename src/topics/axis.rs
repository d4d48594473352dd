//! The steps of time in which topics are dated, and the passages and documents of each.

use std::ops::Range;

use crate::{
    index::{Calendar, Corpus, Stream},
    time::{Interval, Unit},
};

/// The units that topics can be dated in.
pub const GRANULARITIES: [Unit; 7] = {
    use Unit::{Day, Months, Week};
    [Day, Week, Months(1), Months(12), Months(60), Months(120), Months(1200)]
};
/// The most steps that hold a document.
const MOST_STEPS: usize = 6000;
/// Passages are looked up from every 64th place.
const STRIDE: u32 = 64;

/// A day, month or longer period that holds documents.
pub struct Step {
    pub days: Interval,
    /// The places of the stream that lie in it.
    pub places: Range<u32>,
}

/// A document whose date is precise enough to put it in one step.
pub struct Dated {
    pub number: u32,
    /// How many documents of the axis come before it.
    pub order: u32,
    pub step: u32,
    pub places: Range<u32>,
}

/// A passage that holds a term.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    /// The term's first place in the passage.
    pub place: u32,
    /// The passage, counted through the whole archive.
    pub passage: u32,
    pub document: &'a Dated,
}

/// An archive laid out in time.
pub struct Axis {
    pub steps: Vec<Step>,
    /// The passages before each step, then all.
    pub passages_before: Vec<u32>,
    /// The documents before each step, then all.
    pub documents_before: Vec<u32>,
    documents: Vec<Dated>,
    /// The places of each passage, and its entry in `documents`.
    passages: Vec<(Range<u32>, u32)>,
    /// For every [`STRIDE`]th place, the first passage that ends after it.
    shortcuts: Vec<u32>,
}

impl Axis {
    /// The axis of a corpus. Undated, vaguely dated and stray documents are not on it.
    pub fn new(corpus: &Corpus, stream: &Stream, unit: Unit) -> Axis {
        let (mut steps, mut documents, mut passages) = (Vec::<Step>::new(), Vec::new(), Vec::new());
        let (mut passages_before, mut documents_before) = (Vec::new(), Vec::new());
        for (days, numbers) in placed(&corpus.calendar, unit) {
            let span = stream.span(numbers.clone());
            match steps.last_mut() {
                Some(step) if step.days == days => step.places.end = span.end,
                _ => {
                    steps.push(Step { days, places: span });
                    passages_before.push(passages.len() as u32);
                    documents_before.push(documents.len() as u32);
                }
            }
            for number in numbers {
                let places = stream.span(number..number + 1);
                let mut start = places.start;
                for passage in stream.passages(number) {
                    passages.push((start..start + passage.len() as u32, documents.len() as u32));
                    start += passage.len() as u32;
                }
                let (order, step) = (documents.len() as u32, steps.len() as u32 - 1);
                documents.push(Dated { number, order, step, places });
            }
        }
        passages_before.push(passages.len() as u32);
        documents_before.push(documents.len() as u32);
        let mut shortcuts = Vec::new();
        for (number, (places, _)) in (0..).zip(&passages) {
            shortcuts.resize(places.end.div_ceil(STRIDE) as usize, number);
        }
        Axis { steps, passages_before, documents_before, documents, passages, shortcuts }
    }

    /// The days of a run of steps.
    pub fn days(&self, steps: &Range<usize>) -> Interval {
        self.steps[steps.start].days.hull(self.steps[steps.end - 1].days)
    }

    /// The places of a run of steps.
    pub fn places(&self, steps: &Range<usize>) -> Range<u32> {
        self.steps[steps.start].places.start..self.steps[steps.end - 1].places.end
    }

    /// The passages that hold some places, which ascend.
    pub fn mentions<'a>(&'a self, places: &'a [u32]) -> impl Iterator<Item = Mention<'a>> {
        let mut done = 0;
        places.iter().filter_map(move |&place| {
            if place < done {
                return None;
            }
            let near = *self.shortcuts.get((place / STRIDE) as usize)?;
            let mut onwards = (near..).zip(&self.passages[near as usize..]);
            let (passage, (span, document)) = onwards.find(|(_, (span, _))| place < span.end)?;
            span.contains(&place).then(|| {
                done = span.end;
                Mention { place, passage, document: &self.documents[*document as usize] }
            })
        })
    }
}

/// The step of each date that is no vaguer than the unit, with the documents of that date.
fn placed(calendar: &Calendar, unit: Unit) -> impl Iterator<Item = (Interval, Range<u32>)> {
    calendar.runs().filter_map(move |(date, documents)| {
        let step = unit.around(date.middle());
        (date.days() <= step.days() + 1 && calendar.span?.contains(date.middle()))
            .then_some((step, documents))
    })
}

/// The finest unit that suits an archive, and up to two longer ones that still give it a few steps.
pub fn granularities(calendar: &Calendar) -> Vec<Unit> {
    let (finest, days) = (finest_unit(calendar), calendar.span.map_or(0, Interval::days));
    let is_offered =
        |unit: &Unit| *unit != Unit::Week && unit.days() > finest.days() && 4 * unit.days() <= days;
    [finest].into_iter().chain(GRANULARITIES.into_iter().filter(is_offered).take(2)).collect()
}

/// The shortest unit that most dates are precise to, and in which documents follow one another
/// without long gaps: an address a year is dated by its year, though its day is known.
fn finest_unit(calendar: &Calendar) -> Unit {
    let suits = |unit: &Unit| {
        let (mut steps, runs): (Vec<_>, Vec<_>) = placed(calendar, *unit).unzip();
        steps.dedup();
        let documents: usize = runs.iter().map(Range::len).sum();
        let adjacent = steps.windows(2).filter(|pair| pair[0].last.plus(1) == pair[1].first);
        steps.len() <= MOST_STEPS
            && 5 * documents >= 3 * calendar.dated() as usize
            && 3 * adjacent.count() + 1 >= steps.len()
    };
    let is_long_enough = |unit: &Unit| unit.days() >= calendar.periods.unit().days();
    let [.., longest] = GRANULARITIES;
    let first = |is_fit: &dyn Fn(&Unit) -> bool| GRANULARITIES.into_iter().find(is_fit);
    first(&suits).or_else(|| first(&is_long_enough)).unwrap_or(longest)
}
