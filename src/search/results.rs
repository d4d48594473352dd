//! Answering a search: which matches count, and how they are shown.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Filter, Hit, HitsOverTime, SearchAnswer, SearchRequest, gather,
    marks::Marker,
    plan::{NeedKind, Plan},
    query::Query,
    rank::{self, Match},
    spelling,
};
use crate::{
    index::{Index, Passage, Postings},
    pack::{Error, Result, all},
    text,
    time::Interval,
};

/// With this many documents that hold every word, those that hold only some are left out.
const ENOUGH_COMPLETE: usize = 10;
/// The most hits in one answer.
const MOST_HITS: u32 = 10_000;

/// The plan of a query, with the names that are wanted, and the postings of its routes.
pub(super) fn prepare<'a>(
    index: &Index,
    query: &'a str,
    literal: bool,
    without: &[String],
) -> Result<(Plan<'a>, Vec<Postings>)> {
    let mut plan = Plan::literal(index, Query::parse(query, index.language)?);
    let is_removed =
        |name: &str| without.iter().any(|removed| text::key(removed) == text::key(name));
    all([
        gather::request(index, &plan),
        plan.add_names(index, |alias| !literal && !is_removed(&alias.name)),
    ])?;
    let routes = gather::routes(index, &plan)?;
    Ok((plan, routes))
}

/// Finds the documents that best match a query.
pub fn search(index: &Index, request: &SearchRequest) -> Result<SearchAnswer> {
    let years = Interval::between(request.from, request.to)
        .ok_or_else(|| Error::Refused("\"from\" is later than \"to\"".into()))?;
    let filters = all(request
        .filters
        .iter()
        .map(|filter| index.documents_with(&filter.field, &filter.value)));
    let (plan, routes) = prepare(index, &request.query, request.literal, &request.without)?;
    let did_you_mean = spelling::mend(index, &plan, &routes);

    let mut matches = rank::matches(&index.calendar, &plan, &routes);
    keep_filtered(&mut matches, &request.filters, &filters?);
    let histogram = histogram(index, &plan, &routes, &matches);
    if years != Interval::ALWAYS {
        matches.retain(|found| {
            index.calendar.date(found.document).is_some_and(|date| date.overlap(years).is_some())
        });
    }
    let complete = matches.iter().filter(|found| found.is_complete).count();
    matches.retain(|found| found.is_complete || complete < ENOUGH_COMPLETE);

    let shown =
        best(&matches, request.skip as usize, request.top.unwrap_or(10).min(MOST_HITS) as usize);
    let passages = all(shown.iter().map(|found| index.passage(found.document, found.passage)))?;
    let marker = Marker::new(index.language, &plan, &routes);
    let hit = |(found, passage): (&Match, Passage)| {
        let name = finder(&plan, &routes, found.document)
            .checked_sub(1)
            .map(|name| plan.also[name].term.clone());
        Hit { name, ..hit(&marker, found, passage) }
    };
    Ok(SearchAnswer {
        total: matches.len() as u32,
        complete: complete as u32,
        hits: shown.iter().zip(passages).map(hit).collect(),
        did_you_mean: did_you_mean?,
        histogram,
        offensive: plan.is_offensive,
        also: plan.also,
        suggestions: plan.suggestions,
    })
}

/// Keeps the matches that have, for each field, one of its values. `documents` has those of each filter.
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
fn best(matches: &[Match], skip: usize, top: usize) -> Vec<Match> {
    let rank =
        |(at, found): (usize, &Match)| (found.is_complete, found.score.to_bits(), Reverse(at));
    let mut heap: BinaryHeap<_> = matches.iter().enumerate().map(rank).collect();
    std::iter::from_fn(|| heap.pop())
        .skip(skip)
        .take(top)
        .map(|(_, _, Reverse(at))| matches[at])
        .collect()
}

/// The name that found a document, as in [`Route::name`](super::plan::Route::name): the first other
/// name in it that stands for words which the document lacks.
fn finder(plan: &Plan, routes: &[Postings], document: u32) -> usize {
    if plan.also.is_empty() {
        return 0;
    }
    let holds = |postings: &Postings| {
        postings.binary_search_by_key(&document, |posting| posting.document).is_ok()
    };
    let held = || {
        plan.routes
            .iter()
            .zip(routes)
            .filter(|(_, postings)| holds(postings))
            .map(|(route, _)| route)
    };
    let mut lacking = plan.needs.iter().filter(|need| {
        need.kind != NeedKind::Together && !held().any(|route| route.name == 0 && route.meets(need))
    });
    lacking.find_map(|need| held().find(|route| route.meets(need))).map_or(0, |route| route.name)
}

/// Counts the documents that hold every word or, if there are none, all matches.
fn histogram(
    index: &Index,
    plan: &Plan,
    routes: &[Postings],
    matches: &[Match],
) -> Vec<HitsOverTime> {
    let any_complete = matches.iter().any(|found| found.is_complete);
    let mut by_name = vec![Vec::new(); 1 + plan.also.len()];
    for found in matches.iter().filter(|found| found.is_complete == any_complete) {
        by_name[finder(plan, routes, found.document)].push((found.document, 1.0));
    }
    let terms = std::iter::once(plan.query.text).chain(plan.also.iter().map(|name| &*name.term));
    terms
        .zip(by_name)
        .map(|(term, documents)| HitsOverTime {
            term: term.to_owned(),
            counts: index.calendar.by_period(documents),
        })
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
        name: None,
        score: found.score,
    }
}
