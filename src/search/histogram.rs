//! The matches over time, by the name that found them.

use super::{HitsOverTime, plan::Plan, rank::Match};
use crate::index::{Calendar, Posting, Postings};

/// Credits each match to the first other name in it that stands for words which the document lacks.
pub(super) fn credit_names(plan: &Plan, routes: &[Postings], matches: &mut [Match]) {
    if plan.also.is_empty() {
        return;
    }
    let mut unread: Vec<&[Posting]> = routes.iter().map(|postings| &postings[..]).collect();
    for found in matches {
        for list in &mut unread {
            *list = &list
                [list.iter().take_while(|posting| posting.document < found.document).count()..];
        }
        let is_held =
            |list: &[Posting]| list.first().is_some_and(|next| next.document == found.document);
        // The routes of the words as typed come first.
        let finders = plan.needs.iter().filter(|need| need.kind.is_required()).filter_map(|need| {
            plan.routes.iter().zip(&unread).find(|(route, list)| is_held(list) && route.meets(need))
        });
        found.name = finders.map(|(route, _)| route.name).find(|name| *name > 0).unwrap_or(0);
    }
}

/// Counts the documents that hold every word or, if there are none, all matches.
pub(super) fn by_name(calendar: &Calendar, plan: &Plan, matches: &[Match]) -> Vec<HitsOverTime> {
    let any_complete = matches.iter().any(|found| found.is_complete);
    let stack = |(name, term): (usize, &str)| {
        let own =
            matches.iter().filter(|found| found.is_complete == any_complete && found.name == name);
        HitsOverTime {
            term: term.to_owned(),
            counts: calendar.by_period(own.map(|found| (found.document, 1.0))),
        }
    };
    std::iter::once(plan.query.text)
        .chain(plan.also.iter().map(|name| &*name.term))
        .enumerate()
        .map(stack)
        .collect()
}
