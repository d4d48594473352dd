//! The times that a query is about without saying so.

use super::{
    bursts::{self, Burst},
    request::{ImplicitTime, TimeSource},
};
use crate::{
    index::{Calendar, Postings},
    search::{plan::Plan, rank::Match},
    time::{Interval, Periods},
};

/// An era is offered if its language model makes each word so many times likelier than the archive's.
const LEAST_RATIO: f32 = 2.5;
/// The weight of the whole archive in an era's language model.
const SMOOTHING: f32 = 0.1;
const FEWEST_DOCUMENTS: usize = 3;

pub(super) fn from_burst(periods: Periods, burst: &Burst, source: TimeSource) -> ImplicitTime {
    let (from, to) =
        (periods.interval(burst.periods.start), periods.interval(burst.periods.end - 1));
    let (from, to) = from.hull(to).ends();
    ImplicitTime { from, to, source, lift: burst.lift, ranks: burst.is_clear() }
}

/// The times from the query log, then those from bursts, then that from the language models. At most
/// one of them ranks.
pub(in crate::search) fn times(
    calendar: &Calendar,
    plan: &Plan,
    routes: &[Postings],
    matches: &[Match],
    logged: Vec<ImplicitTime>,
) -> Vec<ImplicitTime> {
    let mut times = logged;
    // A log may be of years that the archive does not reach.
    times.retain(|time| {
        calendar.span.is_some_and(|span| span.overlap(time.from.hull(time.to)).is_some())
    });
    let complete = || matches.iter().filter(|found| found.is_complete);
    if complete().nth(FEWEST_DOCUMENTS - 1).is_some() {
        // The root keeps one long document from making a burst alone.
        let uses = calendar
            .by_period(complete().map(|found| (found.document, f32::from(found.spread).sqrt())));
        let bursts = bursts::find(&uses, &calendar.words_by_period);
        times.extend(
            bursts.iter().map(|burst| from_burst(calendar.periods, burst, TimeSource::Burst)),
        );
        times.extend(likeliest_era(calendar, plan, routes));
    }
    let clearest = times.iter().position(|time| time.ranks);
    times.iter_mut().enumerate().for_each(|(at, time)| time.ranks = Some(at) == clearest);
    times
}

/// Dates the query's words by their normalised log-likelihood ratio in each era (Kanhabua and Nørvåg
/// 2010). The postings are at hand, so this loads nothing.
fn likeliest_era(calendar: &Calendar, plan: &Plan, routes: &[Postings]) -> Option<ImplicitTime> {
    let words: Vec<_> = plan.needs.iter().filter(|need| need.kind.is_required()).collect();
    let all_words = calendar.words_in(0..calendar.periods.len());
    let score = |era: Interval| {
        let (documents, size) =
            (calendar.documents_in(era), calendar.words_in(calendar.periods.touching(era)));
        let log_ratio = |need: &&_| {
            let lists = || {
                plan.routes
                    .iter()
                    .zip(routes)
                    .filter(|(route, _)| route.meets(need))
                    .map(|(_, list)| list)
            };
            let before = |document: u32| {
                lists()
                    .map(|list| list.partition_point(|posting| posting.document < document))
                    .sum::<usize>() as f32
            };
            // One more use is expected everywhere, so that a small era does not win by one word.
            let expected = before(calendar.dated()) * size / all_words;
            let ratio = (before(documents.end) - before(documents.start)) / (expected + 1.0);
            libm::logf((1.0 - SMOOTHING) * ratio + SMOOTHING)
        };
        (era, words.iter().map(log_ratio).sum::<f32>() / words.len().max(1) as f32)
    };
    let (era, best) = calendar
        .eras
        .intervals()
        .map(score)
        .reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    let (from, to) = era
        .overlap(
            calendar
                .periods
                .interval(0)
                .hull(calendar.periods.interval(calendar.periods.len().checked_sub(1)?)),
        )?
        .ends();
    let lift = libm::expf(best);
    (lift >= LEAST_RATIO).then_some(ImplicitTime {
        from,
        to,
        source: TimeSource::LanguageModel,
        lift,
        ranks: false,
    })
}
