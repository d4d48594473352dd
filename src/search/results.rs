//! Answering a search: which matches count, and how they are shown.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Filter, Hit, HitsOverTime, SearchAnswer, SearchRequest, gather, histogram,
    marks::Marker,
    plan::Plan,
    query::Query,
    rank::{self, Match},
    score::TextModel,
    spelling,
    temporal::{
        explicit, groups, implicit, log,
        ranking::{EXPLICIT_ALPHA, IMPLICIT_ALPHA, Timing},
        request::{Dimension, ImplicitTime, Ranking},
        validity,
    },
};
use crate::{
    dating,
    index::{Index, Passage, Postings},
    pack::{Error, Result, all},
    text,
    time::Interval,
};

/// With this many documents that hold every word, those that hold only some are left out.
const ENOUGH_COMPLETE: usize = 10;
/// The least time score of a document that fits the query's time.
const FITTING_TIME: f32 = 0.4;
/// The most hits in one answer.
const MOST_HITS: u32 = 10_000;

/// The plan of a query, with the names that are wanted, and the postings of its routes.
pub(super) fn prepare<'a>(
    index: &Index,
    query: Query<'a>,
    literal: bool,
    without: &[String],
) -> Result<(Plan<'a>, Vec<Postings>)> {
    let mut plan = Plan::literal(index, query);
    let is_removed =
        |name: &str| without.iter().any(|removed| text::key(removed) == text::key(name));
    all([
        gather::request(index, &plan),
        plan.add_names(index, |alias| !literal && !is_removed(&alias.name)),
    ])?;
    let routes = gather::routes(index, &plan)?;
    Ok((plan, routes))
}

/// The matches of a search, scored but not yet shown.
pub(super) struct Found<'a> {
    plan: Plan<'a>,
    routes: Vec<Postings>,
    /// In the order of their numbers.
    pub matches: Vec<Match>,
    histogram: Vec<HitsOverTime>,
    periods: Vec<ImplicitTime>,
    alpha: f32,
}

pub(super) fn find<'a>(index: &Index, request: &'a SearchRequest) -> Result<Found<'a>> {
    let (calendar, refuse) = (&*index.calendar, |cause: &str| Error::Refused(cause.into()));
    let years = Interval::between(request.from, request.to)
        .ok_or_else(|| refuse("\"from\" is later than \"to\""))?;
    if request.alpha.is_some_and(|alpha| !(0.0..=1.0).contains(&alpha)) {
        return Err(refuse("\"alpha\" must lie between 0 and 1"));
    }
    let mut query = Query::parse(&request.query, index.language)?;
    if !request.timeless {
        explicit::take_times(&mut query);
    }
    let stated: Vec<Interval> =
        query.times.iter().map(|span| explicit::closed(span, calendar)).collect();
    let is_implicit = stated.is_empty() && !request.timeless;
    let alpha = request.alpha.unwrap_or(if is_implicit { IMPLICIT_ALPHA } else { EXPLICIT_ALPHA });
    // All of these are asked for before any is awaited, so that they share their round trips.
    let filters = all(request
        .filters
        .iter()
        .map(|filter| index.documents_with(&filter.field, &filter.value)));
    let logged = if is_implicit { log::times(index, &query) } else { Ok(Vec::new()) };
    let timing = Timing::load(index, stated, request.ranking, request.dimension, alpha);
    let (plan, routes) = prepare(index, query, request.literal, &request.without)?;
    let (mut timing, versions) = (timing?, index.versions()?);

    let model =
        if request.ranking == Ranking::Mixture { TextModel::Bm25 } else { TextModel::Likelihood };
    let mut watched = timing.watched();
    let is_narrowed =
        years != Interval::ALWAYS || request.as_of.is_some() || !request.filters.is_empty();
    let enough = if is_narrowed || !versions.is_empty() { usize::MAX } else { ENOUGH_COMPLETE };
    let mut matches = rank::matches(calendar, &plan, &routes, model, &mut watched, enough);
    let mut is_timed = !plan.query.times.is_empty();
    if is_timed && !plan.needs.iter().any(|need| need.kind.is_required()) {
        matches = timing.of_the_time(calendar, &matches, &mut watched);
    }
    keep_filtered(&mut matches, &request.filters, &filters?);
    histogram::credit_names(&plan, &routes, &mut matches);
    let histogram = histogram::by_name(calendar, &plan, &matches);
    let mut periods = if is_implicit {
        implicit::times(calendar, &plan, &routes, &matches, logged?)
    } else {
        Vec::new()
    };
    // A visitor who has chosen years needs no guess at them.
    periods.iter_mut().for_each(|time| {
        time.ranks &= years == Interval::ALWAYS && request.as_of.is_none() && alpha > 0.0
    });
    if let Some(time) = periods.iter().find(|time| time.ranks) {
        timing = Timing::load(
            index,
            vec![time.from.hull(time.to)],
            request.ranking,
            Dimension::Publication,
            alpha,
        )?;
        is_timed = true;
    }

    matches.retain(|found| {
        (years == Interval::ALWAYS
            || calendar.date(found.document).is_some_and(|date| date.overlap(years).is_some()))
            && request.as_of.is_none_or(|time| {
                validity::is_valid(calendar, &versions, found.document, time.last)
            })
    });
    if is_timed {
        timing.rerank(calendar, &mut matches, &watched);
    }
    validity::keep_one_a_page(&versions, &mut matches);
    if matches.iter().filter(|found| found.is_complete).nth(ENOUGH_COMPLETE - 1).is_some() {
        matches.retain(|found| found.is_complete);
    } else if !plan.query.times.is_empty() && matches.iter().any(|found| !found.is_complete) {
        // A time is part of the query, so a document that is far from it does not come first by right.
        matches.iter_mut().for_each(|found| found.is_complete &= found.time >= FITTING_TIME);
    }
    Ok(Found { plan, routes, matches, histogram, periods, alpha })
}

/// Finds the documents that best match a query.
pub fn search(index: &Index, request: &SearchRequest) -> Result<SearchAnswer> {
    let Found { plan, routes, matches, histogram, periods, alpha } = find(index, request)?;
    let did_you_mean = spelling::mend(index, &plan, &routes);
    let page = |of: &[Match]| {
        best(of, request.skip as usize, request.top.unwrap_or(10).min(MOST_HITS) as usize)
    };
    let by_time = groups::by_time(&index.calendar, &matches);
    let shown = if request.grouped {
        by_time.iter().flat_map(|group| page(group.1)).collect()
    } else {
        page(&matches)
    };
    let estimates = all(shown.iter().map(|found| dating::estimate(index, found.document)));
    let passages = all(shown.iter().map(|found| index.passage(found.document, found.passage)))?;
    let (marker, versions) = (Marker::new(index.language, &plan, &routes), index.versions()?);
    let hit = |((found, passage), estimate): ((&Match, Passage), _)| {
        let name = found.name.checked_sub(1).map(|name| plan.also[name].term.clone());
        Hit {
            name,
            estimate,
            version: validity::shown(&versions, found),
            ..hit(&marker, found, passage)
        }
    };
    Ok(SearchAnswer {
        total: matches.len() as u32,
        complete: matches.iter().filter(|found| found.is_complete).count() as u32,
        hits: shown.iter().zip(passages).zip(estimates?).map(hit).collect(),
        did_you_mean: did_you_mean?,
        histogram,
        times: plan.query.times.iter().map(|span| explicit::shown(span, &request.query)).collect(),
        periods,
        alpha,
        groups: by_time
            .iter()
            .map(|(period, members)| groups::shown(*period, members, &shown))
            .collect(),
        versioned: !versions.is_empty(),
        offensive: plan.is_offensive,
        also: plan.also,
        suggestions: plan.suggestions,
    })
}

/// Keeps the matches that have, for each field, one of its values. `documents` has those of each
/// filter.
fn keep_filtered(matches: &mut Vec<Match>, filters: &[Filter], documents: &[Vec<u32>]) {
    for filter in filters {
        let of_field =
            || filters.iter().zip(documents).filter(|(other, _)| other.field == filter.field);
        matches.retain(|found| {
            of_field().any(|(_, documents)| documents.binary_search(&found.document).is_ok())
        });
    }
}

/// So many of the best matches after the very best. The earlier document wins a tie.
pub(super) fn best(matches: &[Match], skip: usize, top: usize) -> Vec<Match> {
    let rank =
        |(at, found): (usize, &Match)| (found.is_complete, found.score.to_bits(), Reverse(at));
    let mut heap: BinaryHeap<_> = matches.iter().enumerate().map(rank).collect();
    std::iter::from_fn(|| heap.pop())
        .skip(skip)
        .take(top)
        .map(|(_, _, Reverse(at))| matches[at])
        .collect()
}

fn hit(marker: &Marker, found: &Match, Passage { record, text }: Passage) -> Hit {
    let words: Vec<_> = text::words(&text).collect();
    let (date, date_written) = record.shown_date();
    Hit {
        excerpt: text::excerpt(&text, &words, &marker.runs(found.document, found.passage, &words)),
        id: record.id,
        date,
        date_written,
        title: record.title,
        author: record.author,
        image: record.image,
        passage: found.passage,
        score: found.score,
        time_score: found.time,
        ..Hit::default()
    }
}
