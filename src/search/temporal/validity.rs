//! One version of each page: the one valid at a time, or else the best.

use super::request::HitVersion;
use crate::{
    index::{Calendar, Versions},
    search::rank::Match,
    time::{Day, Interval},
};

/// Whether a document had been published by a day, and was still valid on it.
pub(in crate::search) fn is_valid(
    calendar: &Calendar,
    versions: &Versions,
    document: u32,
    day: Day,
) -> bool {
    calendar.date(document).is_some_and(|date| date.first <= day)
        && versions.of(document).and_then(|version| version.valid_to).is_none_or(|last| day <= last)
}

/// Keeps the best match of each page, and of equally good ones the latest.
pub(in crate::search) fn keep_one_a_page(versions: &Versions, matches: &mut Vec<Match>) {
    if versions.is_empty() {
        return;
    }
    let page_of = |found: &Match| {
        versions.of(found.document).map_or(found.document, |version| version.page) as usize
    };
    // For each page, its best document so far with that one's rank, and how many match.
    let mut best =
        vec![(0, (false, 0.0), 0); matches.last().map_or(0, |last| last.document as usize + 1)];
    for found in matches.iter() {
        let Some((document, rank, count)) = best.get_mut(page_of(found)) else { continue };
        if (found.is_complete, found.score) >= *rank {
            (*document, *rank) = (found.document, (found.is_complete, found.score));
        }
        *count += 1;
    }
    matches.retain_mut(|found| {
        let kept = best.get(page_of(found)).filter(|best| best.0 == found.document);
        kept.inspect(|best| found.other_versions = best.2 - 1).is_some()
    });
}

pub(in crate::search) fn shown(versions: &Versions, found: &Match) -> Option<HitVersion> {
    let version = versions.of(found.document)?;
    Some(HitVersion { valid_to: version.valid_to.map(Interval::day), others: found.other_versions })
}
