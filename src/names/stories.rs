//! The renamings that an archive shows best, as examples for visitors.

use serde::{Deserialize, Serialize};

use super::pair::Pair;
use crate::{index::Posting, time::Interval};

/// The stories that are kept.
const MOST: usize = 12;

/// A later name, and an earlier one that search adds to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Renaming {
    /// The later name.
    pub term: String,
    /// The earlier name.
    pub then: String,
    /// The first use of the earlier name.
    pub from: Interval,
    /// The last use of the earlier name.
    pub to: Interval,
}

/// A sure pair as a renaming, if the name gave way to the term, with a weight for how well it shows
/// that: both are much used, the change is clean, and it is more than one of spelling.
pub(super) fn story(
    pair: &Pair,
    years: Interval,
    later: &[Posting],
    earlier: &[Posting],
) -> Option<(f32, Renaming)> {
    let change = later.get(later.len() / 5).map_or(u32::MAX, |sighting| sighting.document);
    let before_change = earlier.partition_point(|sighting| sighting.document < change) as f32
        / earlier.len() as f32;
    let (term, name) = pair.keys();
    let is_respelt = term.chars().take(2).eq(name.chars().take(2))
        || term.split(' ').any(|word| name.contains(word));
    let uses = |sightings: &[Posting]| libm::logf(1.5 + sightings.len().min(200) as f32);
    let liking = [(is_respelt, 0.4), (!pair.name.is_proper(), 0.6), (pair.is_mined(), 0.5)]
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, factor)| factor);
    let weight = before_change.powi(3) * uses(earlier) * uses(later) * liking.product::<f32>();
    let (from, to) = years.ends();
    let is_later =
        pair.term.years.last > pair.name.years.last && pair.term.is_plain() && pair.name.is_plain();
    (is_later && before_change > 0.7).then(|| {
        (weight, Renaming { term: pair.term.name.clone(), then: pair.name.name.clone(), from, to })
    })
}

/// The stories, weightiest first, with no name told twice.
pub(super) fn best(mut stories: Vec<(f32, Renaming)>) -> Vec<Renaming> {
    stories.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut told = Vec::<Renaming>::new();
    for (_, story) in stories {
        let repeats = |name: &String| {
            let mut known = told.iter().flat_map(|story| [&story.term, &story.then]);
            known.any(|known| known.contains(name) || name.contains(known))
        };
        if told.len() < MOST && !repeats(&story.term) && !repeats(&story.then) {
            told.push(story);
        }
    }
    told
}
