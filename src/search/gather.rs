//! Loading the postings of a plan.

use std::borrow::Cow;

use super::{
    phrase,
    plan::{Need, Plan, Source},
};
use crate::{
    index::{Index, Posting, Postings},
    pack::{Result, all},
};

/// Asks for the pieces that a plan's routes need, without decoding any.
pub(super) fn request(index: &Index, plan: &Plan) -> Result<()> {
    let lists = plan.routes.iter().filter_map(|route| match &route.source {
        Source::List(key) => Some(index.list(key)),
        Source::Sequence => None,
    });
    all(lists).map(drop)
}

/// The postings of each route.
pub(super) fn routes(index: &Index, plan: &Plan) -> Result<Vec<Postings>> {
    let loaded = request(index, plan);
    all(plan.routes.iter().map(|route| match &route.source {
        Source::List(key) => loaded.clone().and_then(|()| index.postings(key)),
        Source::Sequence => phrase::postings(index, &plan.query, &route.words),
    }))
}

/// The postings of all the routes that meet a need, as one list.
pub(super) fn need<'a>(plan: &Plan, routes: &'a [Postings], need: &Need) -> Cow<'a, [Posting]> {
    let meeting = plan
        .routes
        .iter()
        .zip(routes)
        .filter(|(route, postings)| route.meets(need) && !postings.is_empty());
    union(meeting.map(|(_, postings)| &postings[..]).collect())
}

/// Several lists as one.
pub(super) fn union(mut lists: Vec<&[Posting]>) -> Cow<'_, [Posting]> {
    let mut merged = Cow::Borrowed(&[][..]);
    while let Some(shortest) = (0..lists.len()).min_by_key(|at| lists[*at].len()) {
        let list = lists.swap_remove(shortest);
        merged =
            if merged.is_empty() { Cow::Borrowed(list) } else { Cow::Owned(merge(&merged, list)) };
    }
    merged
}

/// Whether any passage meets a need.
pub(super) fn is_met(plan: &Plan, routes: &[Postings], need: &Need) -> bool {
    plan.routes
        .iter()
        .zip(routes)
        .any(|(route, postings)| route.meets(need) && !postings.is_empty())
}

/// Joins two lists. The counts of a passage that is in both add up.
fn merge(short: &[Posting], mut long: &[Posting]) -> Postings {
    let mut merged = Vec::with_capacity(short.len() + long.len());
    for mut posting in short.iter().copied() {
        let before = long.iter().take_while(|other| other.place() < posting.place()).count();
        merged.extend_from_slice(&long[..before]);
        long = &long[before..];
        if let [same, rest @ ..] = long
            && same.place() == posting.place()
        {
            (posting.count, long) = (posting.count.saturating_add(same.count), rest);
        }
        merged.push(posting);
    }
    merged.extend_from_slice(long);
    merged
}
