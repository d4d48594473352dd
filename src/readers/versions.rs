//! What a crawler's visits say about the versions of a page, across all files.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    Outcome, Problem,
    intake::{Draft, Origin},
};
use crate::time::{Day, Interval};

/// A visit that brought no content of its own.
pub struct Sighting {
    pub origin: Origin,
    pub url: String,
    pub day: Day,
    pub seen: Seen,
}

/// What such a visit found.
pub enum Seen {
    /// The page was missing or had moved.
    Gone,
    /// The content with this digest, which some other visit holds.
    Again(String),
}

/// Ends the versions whose page went, and adds those to which a page came back.
pub fn apply(mut sightings: Vec<Sighting>, drafts: &mut Vec<Draft>, problems: &mut Vec<Problem>) {
    if sightings.is_empty() {
        return;
    }
    let mut histories: FxHashMap<String, BTreeMap<Day, usize>> = FxHashMap::default();
    let mut by_digest = FxHashMap::default();
    for (at, draft) in drafts.iter().enumerate() {
        let record = &draft.document.record;
        if let (Some(url), Some(date)) = (&record.url, record.date) {
            histories.entry(url.clone()).or_default().insert(date.first, at);
        }
        by_digest.extend(draft.digest.clone().map(|digest| (digest, at)));
    }
    sightings.sort_by_key(|sighting| sighting.day);
    for Sighting { origin, url, day, seen } in sightings {
        let history = histories.entry(url.clone()).or_default();
        let latest = history.range(..=day).next_back().map(|(&since, &at)| (since, at));
        let current = latest.filter(|&(_, at)| drafts[at].document.record.valid_to.is_none());
        let mut skip = |cause: &str| {
            problems.push(origin.problem(Outcome::Skipped, format!("\"{url}\" {cause}")))
        };
        match seen {
            Seen::Gone => {
                if let Some((_, at)) = current.filter(|&(since, _)| since < day) {
                    drafts[at].document.record.valid_to = Some(day.plus(-1));
                }
                skip("was missing or had moved");
            }
            Seen::Again(digest) => match by_digest.get(digest.as_str()) {
                None => skip("repeats a capture that is not among the pages read"),
                Some(&same)
                    if current.is_some_and(|(_, at)| {
                        drafts[at].document.text == drafts[same].document.text
                    }) =>
                {
                    skip("had not changed since its last capture");
                }
                Some(&same) => {
                    let mut draft = Draft { origin, ..drafts[same].clone() };
                    let record = &mut draft.document.record;
                    (record.id, record.date) = (format!("{day}/{url}"), Some(Interval::day(day)));
                    (record.url, record.valid_to) = (Some(url), None);
                    history.insert(day, drafts.len());
                    drafts.push(draft);
                }
            },
        }
    }
}
