//! Hits clustered by time, at a granularity that suits their spread (Alonso and Gertz 2006).

use super::request::Group;
use crate::{
    index::Calendar,
    search::rank::Match,
    time::{Interval, Periods, Unit},
};

const MOST_GROUPS: usize = 8;

/// The groups that hold any match, earliest first and the undated last. `matches` are in the order
/// of their numbers.
pub(in crate::search) fn by_time(
    calendar: &Calendar,
    matches: &[Match],
    shown: &[Match],
) -> Vec<Group> {
    let dated = &matches[..matches.partition_point(|found| found.document < calendar.dated())];
    let middle = |found: &Match| calendar.date(found.document).map(Interval::middle);
    let mut groups = Vec::new();
    let mut add = |period: Option<Interval>, members: &[Match]| {
        let Some((first, last)) = members.first().zip(members.last()) else { return };
        let is_member = |place: &u32| {
            (first.document..=last.document).contains(&shown[*place as usize].document)
        };
        groups.push(Group {
            period,
            total: members.len() as u32,
            hits: (0..shown.len() as u32).filter(is_member).collect(),
        });
    };
    if let Some((first, last)) = dated.first().and_then(middle).zip(dated.last().and_then(middle)) {
        // Groups are no finer than the archive's dates, and are units that people count in.
        let is_usual = |unit: &Unit| {
            unit.days() >= calendar.periods.unit().days().min(365)
                && !matches!(unit, Unit::Months(3 | 24))
        };
        let mut choices = Unit::LADDER
            .into_iter()
            .filter(is_usual)
            .map(|unit| Periods::covering(Interval::new(first, last), unit));
        let coarsest =
            Periods::covering(Interval::new(first, last), Unit::LADDER[Unit::LADDER.len() - 1]);
        let mut rest = dated;
        for period in
            choices.find(|periods| periods.len() <= MOST_GROUPS).unwrap_or(coarsest).intervals()
        {
            let end = calendar.documents_in(period).end;
            add(
                Some(period),
                rest.split_off(..rest.partition_point(|found| found.document < end))
                    .unwrap_or_default(),
            );
        }
    }
    add(None, &matches[dated.len()..]);
    groups
}
