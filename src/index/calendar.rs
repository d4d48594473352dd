//! When the documents were written, and the periods that suit them.

use std::{io, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{
    pack::Writer,
    text::Language,
    time::{Day, Interval, Periods, Unit},
};

pub(super) const TABLE: &str = "calendar";
const MOST_PERIODS: usize = 400;
const MOST_ERAS: usize = 16;

/// The dates and sizes of an archive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    /// The language of the texts.
    pub language: Language,
    /// How many documents there are.
    pub documents: u32,
    /// How many passages they have.
    pub passages: u32,
    /// How many words they have.
    pub words: u64,
    /// From the first date to the last, without stray dates far from the rest.
    pub span: Option<Interval>,
    /// The finest periods that the dates can fill. Counts over time are kept by these.
    pub periods: Periods,
    /// At most 16 long periods, for what needs many words in each.
    pub eras: Periods,
    /// The words written in each of the `periods`.
    pub words_by_period: Vec<f32>,
    /// Each date, in order, with the number of the first document after those that bear it.
    #[serde(with = "runs")]
    dates: Vec<(Interval, u32)>,
}

impl Calendar {
    /// The calendar of documents with these dates and words, in the order of their numbers.
    pub(super) fn new(
        language: Language,
        documents: &[(Option<Interval>, usize)],
        passages: u32,
    ) -> Calendar {
        let dates: Vec<Interval> = documents.iter().map_while(|document| document.0).collect();
        let span = span_without_strays(&dates);
        let periods = span.map_or(Periods::NONE, |span| finest_periods(span, &dates));
        let eras = span.map_or(Periods::NONE, |span| eras(span, periods.unit()));
        let (mut words_by_period, mut runs, mut end) = (vec![0.0; periods.len()], Vec::new(), 0);
        for run in documents[..dates.len()].chunk_by(|one, other| one.0 == other.0) {
            let (date, words) = (dates[end], run.iter().map(|document| document.1).sum::<usize>());
            for (period, share) in periods.shares(date) {
                words_by_period[period] += share * words as f32;
            }
            end += run.len();
            runs.push((date, end as u32));
        }
        let words = documents.iter().map(|document| document.1 as u64).sum();
        let documents = documents.len() as u32;
        Calendar {
            language,
            documents,
            passages,
            words,
            span,
            periods,
            eras,
            words_by_period,
            dates: runs,
        }
    }

    /// Writes the calendar to the pack.
    pub fn write(&self, writer: &Writer) -> io::Result<()> {
        writer.record(TABLE, self)
    }

    /// The date of a document.
    pub fn date(&self, document: u32) -> Option<Interval> {
        self.dates.get(self.dates.partition_point(|run| run.1 <= document)).map(|run| run.0)
    }

    /// The era in which the middle of a document's date lies.
    pub fn era(&self, document: u32) -> Option<usize> {
        self.eras.of(self.date(document)?.middle())
    }

    /// How many documents have a date. They are the first ones.
    pub fn dated(&self) -> u32 {
        self.dates.last().map_or(0, |run| run.1)
    }

    /// Each date, with the documents that bear it. The dates are in the order of their middles.
    pub fn runs(&self) -> impl Iterator<Item = (Interval, Range<u32>)> {
        let starts = std::iter::once(0).chain(self.dates.iter().map(|run| run.1));
        self.dates.iter().zip(starts).map(|(&(date, end), start)| (date, start..end))
    }

    /// The documents with the middle of their date in an interval.
    pub fn documents_in(&self, interval: Interval) -> Range<u32> {
        let before = |day: Day| {
            let runs = self.dates.partition_point(|run| run.0.middle() < day);
            runs.checked_sub(1).map_or(0, |last| self.dates[last].1)
        };
        before(interval.first)..before(interval.last.plus(1))
    }

    /// The words written in some of the `periods`.
    pub fn words_in(&self, periods: Range<usize>) -> f32 {
        self.words_by_period.get(periods).map_or(0.0, |words| words.iter().sum())
    }

    /// Sums weights of documents by period. The documents ascend.
    pub fn by_period(&self, weights: impl IntoIterator<Item = (u32, f32)>) -> Vec<f32> {
        let (mut sums, mut weights) =
            (vec![0.0; self.periods.len()], weights.into_iter().peekable());
        for &(date, end) in &self.dates {
            let sum: f32 = std::iter::from_fn(|| weights.next_if(|next| next.0 < end))
                .map(|next| next.1)
                .sum();
            if sum > 0.0 {
                self.periods
                    .shares(date)
                    .into_iter()
                    .for_each(|(period, share)| sums[period] += share * sum);
            }
        }
        sums
    }
}

/// The span of the dates, which are in order. The outer hundredth at either end is left out where
/// it lies further from the rest than the rest is long, and so is an open end.
fn span_without_strays(dates: &[Interval]) -> Option<Interval> {
    let closed = |date: &Interval| match (
        date.first == Interval::ALWAYS.first,
        date.last == Interval::ALWAYS.last,
    ) {
        (false, false) => Some(*date),
        (true, false) => Some(Interval::day(date.last)),
        (false, true) => Some(Interval::day(date.first)),
        (true, true) => None,
    };
    let mut dates: Vec<Interval> = dates.iter().filter_map(closed).collect();
    dates.sort_by_key(|date| date.middle());
    let outer = (dates.len() / 100).max(usize::from(dates.len() >= 20));
    let core = dates.get(outer)?.hull(dates[dates.len() - 1 - outer]);
    let reach = core.days().max(366) as i32;
    let near = Interval::new(core.first.plus(-reach), core.last.plus(reach));
    dates.into_iter().filter_map(|date| date.overlap(near)).reduce(Interval::hull)
}

/// The shortest periods that are few enough, no finer than most dates, and mostly not empty.
fn finest_periods(span: Interval, dates: &[Interval]) -> Periods {
    let mut lengths: Vec<u32> = dates.iter().map(|date| date.days()).collect();
    let typical = (*lengths.select_nth_unstable(dates.len() / 2).1).min(366);
    let suits = |periods: &Periods| {
        let mut filled = vec![false; periods.len()];
        dates.iter().for_each(|date| filled[periods.touching(*date)].fill(true));
        periods.unit().days() >= typical
            && 2 * filled.iter().filter(|filled| **filled).count() >= filled.len()
    };
    let usual = Unit::LADDER.into_iter().filter(|unit| !matches!(unit, Unit::Months(3 | 24)));
    let mut choices = usual
        .map(|unit| Periods::covering(span, unit))
        .filter(|periods| periods.len() <= MOST_PERIODS);
    let finest = choices.clone().next().unwrap_or(Periods::NONE);
    choices.find(suits).unwrap_or(finest)
}

fn eras(span: Interval, shortest: Unit) -> Periods {
    let units = Unit::LADDER.into_iter().filter(|unit| unit.days() >= shortest.days());
    units
        .map(|unit| Periods::covering(span, unit))
        .find(|eras| eras.len() <= MOST_ERAS)
        .unwrap_or(Periods::NONE)
}

/// Stores each run as its difference from the one before, which compresses far better.
mod runs {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::time::{Day, Interval};

    pub fn serialize<S: Serializer>(runs: &[(Interval, u32)], out: S) -> Result<S::Ok, S::Error> {
        let mut before = (0, 0);
        let step = |&(date, end): &(Interval, u32)| {
            let (day, start) = std::mem::replace(&mut before, (date.first.0, end));
            (date.first.0 - day, date.days() - 1, end - start)
        };
        runs.iter().map(step).collect::<Vec<_>>().serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Vec<(Interval, u32)>, D::Error> {
        let (mut first, mut end) = (Day(0), 0u32);
        let run = |(step, further, documents): (i32, u32, u32)| {
            (first, end) = (first.plus(step), end.saturating_add(documents));
            (Interval::new(first, Day(first.0.saturating_add_unsigned(further))), end)
        };
        Ok(Vec::deserialize(input)?.into_iter().map(run).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calendar(dates: impl Iterator<Item = Interval>) -> Calendar {
        let documents: Vec<_> = dates.map(|date| (Some(date), 10)).chain([(None, 10)]).collect();
        Calendar::new(Language::English, &documents, 0)
    }

    #[test]
    fn periods_follow_the_corpus() {
        let units = |calendar: Calendar| (calendar.periods.unit(), calendar.eras.unit());
        let days = |step| (0..300).map(move |day| Interval::day(Day(day * step)));
        assert_eq!(units(calendar(days(1))), (Unit::Day, Unit::Months(1)));
        assert_eq!(units(calendar(days(20))), (Unit::Months(1), Unit::Months(24)));
        assert_eq!(
            units(calendar((1665..1965).map(Interval::year))),
            (Unit::Months(12), Unit::Months(240))
        );
        assert_eq!(
            units(calendar((1789..2022).step_by(4).map(Interval::year))).0,
            Unit::Months(60)
        );
        assert_eq!(calendar(std::iter::empty()).periods, Periods::NONE);
    }

    #[test]
    fn a_stray_or_open_date_does_not_stretch_the_span() {
        let before = Interval::new(Interval::ALWAYS.first, Interval::year(1910).last);
        let dates =
            [before, Interval::year(1042)].into_iter().chain((1900..1950).map(Interval::year));
        assert_eq!(calendar(dates).span, Some(Interval::years(1900, 1949)));
    }

    #[test]
    fn documents_are_found_by_date_after_a_round_trip() {
        let written = calendar([1900, 1900, 1902, 1905].into_iter().map(Interval::year));
        let read: Calendar = postcard::from_bytes(&crate::pack::encode(&written)).unwrap();
        assert_eq!(read, written);
        assert_eq!(read.documents_in(Interval::years(1901, 1904)), 2..3);
        assert_eq!((read.date(1), read.date(4)), (Some(Interval::year(1900)), None));
    }
}
