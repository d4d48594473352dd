//! Ranking by the time of a query as well as its words.

use super::{
    mentions::{self, Mention},
    request::{Dimension, Ranking},
};
use crate::{
    index::{Calendar, Index},
    pack::Result,
    search::rank::{Match, Watched},
    time::{Day, Interval},
};

/// The weight of time in the mixture, when the query states it and when it is only implied.
pub(in crate::search) const EXPLICIT_ALPHA: f32 = 0.5;
pub(in crate::search) const IMPLICIT_ALPHA: f32 = 0.1;
/// The most that a date of publication, and a mentioned time, can make of the time score alone.
const PUBLICATION: f32 = 0.9;
const CONTENT: f32 = 0.8;
/// The weight of the whole archive in the probabilistic model of a passage's times.
const SMOOTHING: f64 = 0.25;

/// The times of a query, and how the passages that mention them fit.
pub(in crate::search) struct Timing {
    times: Vec<Interval>,
    ranking: Ranking,
    dimension: Dimension,
    alpha: f32,
    /// In the order of their documents and passages.
    mentions: Vec<Mention>,
    /// `P(Q|C)` for each time, in the probabilistic model.
    background: Vec<f64>,
}

impl Timing {
    /// Loads the mentions of some times, where the dimension calls for them.
    pub fn load(
        index: &Index,
        times: Vec<Interval>,
        ranking: Ranking,
        dimension: Dimension,
        alpha: f32,
    ) -> Result<Timing> {
        let wanted = if dimension == Dimension::Publication { &[] } else { &times[..] };
        let needs_total = ranking == Ranking::Probabilistic && !wanted.is_empty();
        let total = if needs_total { mentions::total(index) } else { Ok(0) };
        let mentions =
            mentions::of_any(index, &Vec::from_iter(wanted.iter().copied().map(around)))?;
        let mut timing =
            Timing { times, ranking, dimension, alpha, mentions, background: Vec::new() };
        if ranking == Ranking::Probabilistic {
            let total = total?;
            timing.background = timing
                .times
                .iter()
                .map(|time| timing.in_archive(&index.calendar, *time, total))
                .collect();
        }
        Ok(timing)
    }

    /// The passages that mention the times, whose text scores the ranking needs.
    pub fn watched(&self) -> Vec<Watched> {
        self.by_passage()
            .map(|same| Watched {
                document: same[0].document,
                passage: same[0].passage,
                score: None,
            })
            .collect()
    }

    fn by_passage(&self) -> impl Iterator<Item = &[Mention]> {
        self.mentions
            .chunk_by(|one, other| (one.document, one.passage) == (other.document, other.passage))
    }

    fn holds(&self, date: Interval) -> bool {
        self.times.iter().any(|time| time.overlap(date).is_some())
    }

    /// The matches of a query that is only a time: those that hold its words, those that mention the
    /// time, and those that were published then.
    pub fn of_the_time(
        &self,
        calendar: &Calendar,
        by_words: &[Match],
        watched: &mut [Watched],
    ) -> Vec<Match> {
        let mut all = vec![None; calendar.documents as usize];
        let is_then = |date: Interval| self.dimension != Dimension::Content && self.holds(date);
        let published =
            calendar.runs().filter(|(date, _)| is_then(*date)).flat_map(|(_, documents)| documents);
        watched.iter_mut().for_each(|passage| passage.score = passage.score.or(Some(0.0)));
        let timely = published
            .chain(
                self.mentions
                    .iter()
                    .filter(|mention| self.holds(mention.time))
                    .map(|mention| mention.document),
            )
            .map(|document| Match::new(document, 1, 0.0, true));
        for found in timely.chain(by_words.iter().copied()) {
            all.get_mut(found.document as usize).into_iter().for_each(|place| *place = Some(found));
        }
        all.into_iter().flatten().collect()
    }

    /// Scores each match by the best of its best passage and its passages that mention the times.
    /// `watched` is what [`Timing::watched`] gave, with the text scores filled in.
    pub fn rerank(&self, calendar: &Calendar, matches: &mut [Match], watched: &[Watched]) {
        let any_complete = matches.iter().any(|found| found.is_complete);
        let first = matches.iter().filter(|found| found.is_complete == any_complete);
        let best_text = first.map(|found| found.score).fold(f32::MIN_POSITIVE, f32::max);
        let combined = |text: f32, time: f32| match self.ranking {
            Ranking::Mixture => (1.0 - self.alpha) * text / best_text + self.alpha * time,
            Ranking::Probabilistic => text + time,
        };
        let mut passages = watched.iter().zip(self.by_passage()).peekable();
        for found in matches {
            let date =
                calendar.date(found.document).filter(|_| self.dimension != Dimension::Content);
            found.time = self.score(date, &[]);
            found.score = combined(found.score, found.time);
            while let Some((passage, mentions)) =
                passages.next_if(|next| next.0.document <= found.document)
            {
                let Some(text) = passage.score.filter(|_| passage.document == found.document)
                else {
                    continue;
                };
                let time = self.score(date, mentions);
                if combined(text, time) > found.score {
                    (found.passage, found.score, found.time) =
                        (passage.passage, combined(text, time), time);
                }
            }
        }
    }

    /// The time score of a passage: from 0 to 1 in the mixture, and else the logarithm of how much
    /// likelier it makes the times than a passage without them does.
    fn score(&self, date: Option<Interval>, mentions: &[Mention]) -> f32 {
        if self.ranking == Ranking::Mixture {
            let of_time = |time: &Interval| {
                let published = date.map_or(0.0, |date| PUBLICATION * nearness(date, *time));
                let mentioned = mentions
                    .iter()
                    .map(|mention| CONTENT * agreement(mention.time, *time))
                    .fold(0.0, f32::max);
                1.0 - (1.0 - published) * (1.0 - mentioned)
            };
            return self.times.iter().map(of_time).fold(0.0, f32::max);
        }
        let count = mentions
            .first()
            .map_or(0, |mention| mention.among)
            .saturating_add(date.is_some().into());
        let of_time = |(time, background): (&Interval, &f64)| {
            let own = mentions.iter().map(|mention| mention.time).chain(date);
            let mean = own.map(|own| generates(own, *time)).sum::<f64>() / f64::from(count.max(1));
            libm::logf(
                1.0 + ((1.0 - SMOOTHING) * mean / (SMOOTHING * background.max(1e-30))) as f32,
            )
        };
        self.times.iter().zip(&self.background).map(of_time).sum()
    }

    /// `P(Q|C)`: the mean of `P(Q|T)` over all the archive's expressions.
    fn in_archive(&self, calendar: &Calendar, time: Interval, mentioned: u32) -> f64 {
        let dates = calendar.runs().filter(|_| self.dimension != Dimension::Content);
        let (mut sum, mut count) = (
            self.mentions.iter().map(|mention| generates(mention.time, time)).sum::<f64>(),
            f64::from(mentioned),
        );
        for (date, documents) in dates {
            sum += documents.len() as f64 * generates(date, time);
            count += documents.len() as f64;
        }
        sum / count.max(1.0)
    }
}

/// The years of a time, and one more on each side.
fn around(time: Interval) -> Interval {
    Interval::years(time.first.year() - 1, time.last.year() + 1)
}

/// The share of a date that lies in a time or, if none does, a score that halves with distance.
fn nearness(date: Interval, time: Interval) -> f32 {
    match date.overlap(time) {
        Some(both) => 0.5 + 0.5 * both.days() as f32 / date.days().min(time.days()) as f32,
        None => {
            let gap = date.first.0.abs_diff(time.last.0).min(time.first.0.abs_diff(date.last.0));
            let half_life = time.days().clamp(60, 1000) as f32;
            0.5 * half_life / (half_life + gap as f32)
        }
    }
}

/// How well a mentioned time agrees with that of a query: how much of it lies within, how much of
/// the query it covers, and whether they start or end in the same year. The start weighs most, since
/// texts say when something began more often than how long it lasted.
fn agreement(mentioned: Interval, time: Interval) -> f32 {
    let shared = mentioned.overlap(time).map_or(0, Interval::days) as f32;
    let (within, covering) = (shared / mentioned.days() as f32, shared / time.days() as f32);
    let same_year = |one: Day, other: Day| match one.0.abs_diff(other.0) {
        732.. => 0.0,
        _ => [1.0, 0.3, 0.0][one.year().abs_diff(other.year()).min(2) as usize],
    };
    let (starts, ends) =
        (same_year(mentioned.first, time.first), same_year(mentioned.last, time.last));
    0.15 * f32::from(shared > 0.0)
        + 0.15 * within
        + 0.15 * within * covering
        + 0.45 * starts
        + 0.1 * ends
}

/// `P(Q|T) = |T and Q| / (|T| |Q|)`, where an expression is the set of all intervals within it.
fn generates(expression: Interval, query: Interval) -> f64 {
    let size = |time: Interval| f64::from(time.days()) * (f64::from(time.days()) + 1.0) / 2.0;
    expression.overlap(query).map_or(0.0, |both| size(both) / (size(expression) * size(query)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likelihood_of_a_time_equals_a_count_of_intervals() {
        let mut random = fastrand::Rng::with_seed(8);
        let within = |time: Interval| {
            let days = time.first.0..=time.last.0;
            days.flat_map(|first| (first..=time.last.0).map(move |last| (first, last)))
                .collect::<Vec<_>>()
        };
        for _ in 0..300 {
            let [expression, query] =
                [0; 2].map(|_| Interval::new(Day(random.i32(0..12)), Day(random.i32(0..12))));
            let (meant, asked) = (within(expression), within(query));
            let shared = meant.iter().filter(|interval| asked.contains(interval)).count();
            assert_eq!(
                generates(expression, query),
                shared as f64 / (meant.len() * asked.len()) as f64
            );
        }
    }
}
