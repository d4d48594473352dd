//! Documents by period, so that a curator sees a gap or a stray year.

use std::collections::BTreeMap;

use crate::{
    document::Document,
    time::{Interval, Unit},
};

/// The most periods with documents that are listed.
const MOST_PERIODS: usize = 26;

/// How many documents each period has, from the first date to the last. A document of the 1940s
/// counts a tenth in each of its years. Each run of empty periods is one entry.
pub fn documents_by_period(documents: &[Document]) -> Vec<(Interval, f64)> {
    let mut dates = BTreeMap::new();
    for date in documents.iter().filter_map(|document| document.record.date) {
        *dates.entry(closed(date)).or_insert(0.0) += 1.0;
    }
    let mut lengths: Vec<u32> = dates.keys().map(|date| date.days()).collect();
    lengths.sort_unstable();
    // No finer than most dates are. A tenth is spared, since months and years differ in length.
    let finest = lengths.get(lengths.len() / 2).map_or(0, |days| days.min(&3660) * 9 / 10);
    let mut units =
        Unit::LADDER.into_iter().filter(|unit| unit.days() >= finest).chain([Unit::Months(12_000)]);
    let counts = units.find_map(|unit| spread(&dates, unit)).unwrap_or_default();

    let mut periods: Vec<(Interval, f64)> = Vec::new();
    for (period, count) in counts {
        if let Some((last, _)) = periods.last().filter(|(last, _)| last.last.plus(1) < period.first)
        {
            periods.push((Interval::new(last.last.plus(1), period.first.plus(-1)), 0.0));
        }
        periods.push((period, count));
    }
    periods
}

/// "Before 1867" counts at its end.
fn closed(date: Interval) -> Interval {
    match (date.first == Interval::ALWAYS.first, date.last == Interval::ALWAYS.last) {
        (true, _) => Interval::day(date.last),
        (_, true) => Interval::day(date.first),
        _ => date,
    }
}

/// The counts by periods of this unit, unless those would be too many.
fn spread(dates: &BTreeMap<Interval, f64>, unit: Unit) -> Option<BTreeMap<Interval, f64>> {
    let mut counts = BTreeMap::new();
    for (&date, documents) in dates {
        let mut period = unit.around(date.first);
        while let Some(shared) = period.overlap(date) {
            *counts.entry(period).or_insert(0.0) +=
                documents * f64::from(shared.days()) / f64::from(date.days());
            if counts.len() > MOST_PERIODS {
                return None;
            }
            period = unit.around(period.last.plus(1));
        }
    }
    Some(counts)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(dates: &[&str], expected: &[(&str, f64)]) {
        let dated = |date: &&str| {
            let mut document = Document::default();
            document.record.date = date.parse().ok();
            document
        };
        let periods = documents_by_period(&dates.iter().map(dated).collect::<Vec<_>>());
        let found: Vec<_> = periods
            .iter()
            .map(|(period, count)| (period.to_string(), (count * 10.0).round() / 10.0))
            .collect();
        assert_eq!(
            found,
            expected.iter().map(|(period, count)| (period.to_string(), *count)).collect::<Vec<_>>()
        );
    }

    #[test]
    fn a_stray_year_stands_apart_beyond_its_gap() {
        check(
            &["1093", "1930", "1931", "1931", ""],
            &[("1093", 1.0), ("1094/1929", 0.0), ("1930", 1.0), ("1931", 2.0)],
        );
        check(&[""], &[]);
    }

    #[test]
    fn a_range_counts_across_its_years() {
        check(&["1940/1941", "1941", "1942"], &[("1940", 0.5), ("1941", 1.5), ("1942", 1.0)]);
    }
}
