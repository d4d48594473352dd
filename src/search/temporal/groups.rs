//! Hits clustered by time, at a granularity that suits their spread (Alonso and Gertz 2006).

use super::request::Group;
use crate::{
    index::Calendar,
    search::rank::Match,
    time::{Interval, Periods, Unit},
};

const MOST_GROUPS: usize = 8;

/// The times that hold any match, each with its matches: earliest first, and the undated last.
/// `matches` are in the order of their numbers.
pub(in crate::search) fn by_time<'a>(
    calendar: &Calendar,
    matches: &'a [Match],
) -> Vec<(Option<Interval>, &'a [Match])> {
    let (mut dated, undated) =
        matches.split_at(matches.partition_point(|found| found.document < calendar.dated()));
    let middle = |found: &Match| calendar.date(found.document).map(Interval::middle);
    let mut groups = Vec::new();
    if let Some((first, last)) = dated.first().and_then(middle).zip(dated.last().and_then(middle)) {
        let spread = Interval::new(first, last);
        // Groups are no finer than the archive's dates, and are units that people count in.
        let is_usual = |unit: &Unit| {
            unit.days() >= calendar.periods.unit().days().min(365)
                && !matches!(unit, Unit::Months(3 | 24))
        };
        let choices =
            Unit::LADDER.into_iter().filter(is_usual).map(|unit| Periods::covering(spread, unit));
        let periods = choices
            .reduce(|finer, coarser| if finer.len() <= MOST_GROUPS { finer } else { coarser });
        // No group reaches beyond the archive's years.
        let known = calendar.span.map_or(spread, |span| span.hull(spread));
        let known = Interval::years(known.first.year(), known.last.year());
        for period in periods.unwrap_or(Periods::NONE).intervals() {
            let end = calendar.documents_in(period).end;
            let members = dated.split_off(..dated.partition_point(|found| found.document < end));
            groups.push((period.overlap(known), members.unwrap_or_default()));
        }
    }
    groups.push((None, undated));
    groups.retain(|(_, members)| !members.is_empty());
    groups
}

/// A group, with the places of its members among the hits.
pub(in crate::search) fn shown(
    period: Option<Interval>,
    members: &[Match],
    hits: &[Match],
) -> Group {
    let is_member =
        |hit: &Match| members.binary_search_by_key(&hit.document, |found| found.document).is_ok();
    let hits = (0..).zip(hits).filter(|(_, hit)| is_member(hit)).map(|(place, _)| place).collect();
    Group { period, total: members.len() as u32, hits }
}
