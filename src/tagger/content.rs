//! What time a text is about: its ranges, its chronology and its content time.

use std::ops::Range;

use super::{Bound, Tagged};
use crate::time::{Day, Interval};

/// A date joins the content time if it is at least this relevant, beside the most relevant one.
const RELEVANT_SHARE: f32 = 0.25;

/// A date, a range or an open range, with the words that make it one: "from 1811 to 1827",
/// "before 1860", "in May 1942".
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// Where it stands in the text.
    pub bytes: Range<usize>,
    /// The days that its dates name: 1860, for "before 1860".
    pub named: Interval,
    /// The days that it means. An open end is that of [`Interval::ALWAYS`].
    pub meant: Interval,
    /// Whether the text states its years.
    pub stated: bool,
}

impl Tagged {
    /// The dates that can be placed in the calendar, with the two ends of each range joined.
    pub fn spans(&self) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        let mut previous_end = 0;
        for timex in &self.timexes {
            let start_of_range = spans.last_mut().filter(|span| span.bytes.end == previous_end);
            previous_end = timex.bytes.end;
            let Some(named) = timex.interval() else { continue };
            if let Some(span) = start_of_range.filter(|_| timex.bound == Bound::End) {
                span.bytes.end = timex.bytes.end;
                span.named = span.named.hull(named);
                span.meant = span.named;
                continue;
            }
            let Interval { first: always, last: forever } = Interval::ALWAYS;
            let meant = match timex.bound {
                Bound::Before => Interval::new(always, named.first.plus(-1)),
                Bound::Until => Interval::new(always, named.last),
                Bound::After => Interval::new(named.last.plus(1), forever),
                Bound::Since => Interval::new(named.first, forever),
                _ => named,
            };
            spans.push(Span {
                bytes: timex.lead..timex.bytes.end,
                named,
                meant,
                stated: timex.stated,
            });
        }
        spans
    }

    /// Runs of sentences with the time that they tell of, in the order of the text. A sentence
    /// without a date takes the one before it (Mani and Wilson 2000).
    pub fn chronology(&self) -> Vec<(Range<usize>, Interval)> {
        let mut runs: Vec<(Range<usize>, Interval)> = Vec::new();
        let mut timexes = self.timexes.iter().peekable();
        let mut focus = self.written;
        for (number, bytes) in self.sentences.iter().enumerate() {
            let mut own = None;
            while let Some(timex) = timexes.next_if(|timex| timex.sentence == number) {
                focus = timex.interval().or(focus);
                own = own.or(timex.interval());
            }
            match (runs.last_mut(), own.or(focus)) {
                (Some((run, time)), Some(now)) if *time == now => run.end = bytes.end,
                (_, Some(now)) => runs.push((bytes.clone(), now)),
                (_, None) => {}
            }
        }
        runs
    }

    /// The time that the text is about: its most relevant date, joined with the relevant dates
    /// near it (Llidó et al. 2001). A date is relevant as far as the text's dates fall within it.
    pub fn content_time(&self) -> Option<Interval> {
        let mut dates: Vec<Interval> =
            self.timexes.iter().filter_map(|timex| timex.interval()).collect();
        dates.sort_unstable();
        let mut relevance: Vec<(Interval, f32)> = Vec::new();
        for same in dates.chunk_by(|one, other| one == other) {
            relevance.push((same[0], same.len() as f32));
        }
        let years = by_year(&relevance);
        let &(_, most) = years.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        // Of years that are equally relevant, the one nearest the time of writing wins.
        let now = self.written.map_or(Day(i32::MAX), Interval::middle);
        let peaks = (0..years.len()).filter(|&place| years[place].1 == most);
        let peak = peaks.min_by_key(|&place| years[place].0.middle().0.abs_diff(now.0))?;
        let mut time = years[peak].0;
        let mut join = |&(date, weight): &(Interval, f32)| {
            let near = Interval::new(time.first.plus(-731), time.last.plus(731)).overlap(date);
            if near.is_some() && weight >= RELEVANT_SHARE * most {
                time = time.hull(date);
            }
        };
        years[peak..].iter().for_each(&mut join);
        years[..peak].iter().rev().for_each(&mut join);
        Some(time)
    }
}

/// Pools sorted dates that lie in one year. Decades and centuries stay apart, and weigh less.
fn by_year(dates: &[(Interval, f32)]) -> Vec<(Interval, f32)> {
    let mut pooled: Vec<(Interval, f32)> = Vec::new();
    let years = |date: Interval| (date.first.year(), date.last.year());
    for &(date, count) in dates {
        let weight = if date.days() > 366 { count / 5.0 } else { count };
        match pooled.iter_mut().rev().take(4).find(|(pool, _)| years(*pool) == years(date)) {
            Some((pool, sum)) => (*pool, *sum) = (pool.hull(date), *sum + weight),
            None => pooled.push((date, weight)),
        }
    }
    pooled
}
