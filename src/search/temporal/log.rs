//! When people asked a query most, from a log that the curator has.
//!
//! The pack holds no query of the log: only a hash of each often-asked one, with its bursts.

use std::{collections::BTreeMap, io};

use super::{
    bursts,
    implicit::from_burst,
    request::{ImplicitTime, TimeSource},
};
use crate::{
    document::LoggedQuery,
    index::Index,
    pack::{Error, Result, Writer, encode},
    search::query::Query,
    text::Language,
    time::{Interval, Periods, Unit},
};

const TABLE: &str = "query log";
const MOST_PERIODS: usize = 120;

/// The same for any order and inflection of the same words.
fn row_key(query: &Query) -> [u8; 8] {
    let subject = query.words.iter().filter(|word| !word.is_stop);
    subject
        .fold(0_u64, |sum, word| {
            sum.wrapping_add(xxhash_rust::xxh64::xxh64(word.stem.as_bytes(), 0))
        })
        .to_be_bytes()
}

/// Writes the bursts of each query in a log. Without a dated query there is no table.
pub fn write_query_log(log: &[LoggedQuery], language: Language, writer: &Writer) -> io::Result<()> {
    let dated = || log.iter().filter_map(|entry| Some((&entry.query, entry.date?)));
    let Some(span) = dated().map(|entry| entry.1).reduce(Interval::hull) else { return Ok(()) };
    let mut choices = Unit::LADDER.into_iter().map(|unit| Periods::covering(span, unit));
    let periods = choices.find(|periods| periods.len() <= MOST_PERIODS).unwrap_or(Periods::NONE);
    let mut asked = BTreeMap::<[u8; 8], Vec<Interval>>::new();
    for (query, date) in dated() {
        if let Ok(query) = Query::parse(query, language) {
            asked.entry(row_key(&query)).or_default().push(date);
        }
    }
    let by_period = |dates: &mut dyn Iterator<Item = Interval>| {
        let mut counts = vec![0.0; periods.len()];
        dates
            .flat_map(|date| periods.shares(date))
            .for_each(|(period, share)| counts[period] += share);
        counts
    };
    // Each period counts as at least usually busy, or a query that fills a quiet log could not stand out.
    let volume = by_period(&mut dated().map(|entry| entry.1));
    let usual = volume.iter().sum::<f32>() / volume.len() as f32;
    let rows = asked.into_iter().filter(|(key, _)| *key != [0; 8]).filter_map(|(key, dates)| {
        let uses = by_period(&mut dates.into_iter());
        let others: Vec<f32> =
            volume.iter().zip(&uses).map(|(all, own)| (all - own).max(usual)).collect();
        let times: Vec<_> = bursts::find(&uses, &others)
            .iter()
            .map(|burst| from_burst(periods, burst, TimeSource::QueryLog))
            .collect();
        (!times.is_empty()).then(|| (key, encode(&times)))
    });
    writer.table(TABLE, 4 << 10, rows)
}

/// The times at which a query was asked most.
pub(in crate::search) fn times(index: &Index, query: &Query) -> Result<Vec<ImplicitTime>> {
    match index.pack.table(TABLE).get(&row_key(query)) {
        Err(Error::Incomplete(_)) => Ok(Vec::new()),
        loaded => Ok(loaded?.unwrap_or_default()),
    }
}
