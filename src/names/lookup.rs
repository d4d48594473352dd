//! Finding what was typed among the terms.

use super::aliases::{self, Alias};
use crate::{
    index::{Index, Label, Series},
    pack::{Error, Result},
    text::{self, Role},
    time::Interval,
};

/// The most bytes in a term that is asked about.
const LONGEST: usize = 500;

/// The key of a term, without the articles and titles that it starts with.
fn bare_key(index: &Index, term: &str) -> Result<String> {
    if term.len() > LONGEST {
        return Err(Error::Refused(format!("a term may have at most {LONGEST} bytes")));
    }
    let key = text::key(term);
    let is_prefix = |word: &str| {
        [Role::Article, Role::Title].iter().any(|role| index.language.roles(word).has(*role))
    };
    let mut bare = &key[..];
    while let Some((_, rest)) = bare.split_once(' ').filter(|(first, _)| is_prefix(first)) {
        bare = rest;
    }
    Ok(bare.to_owned())
}

/// The number of a term as typed, or else of its name without a title, or of its plural or singular.
pub(super) fn term(index: &Index, term: &str) -> Result<Option<u32>> {
    let bare = bare_key(index, term)?;
    let inflected = bare.strip_suffix('s').map_or_else(|| format!("{bare}s"), str::to_owned);
    let inflected = (index.language.stem_key(&inflected) == index.language.stem_key(&bare))
        .then_some(inflected);
    for key in [text::key(term), bare].into_iter().chain(inflected) {
        if let Some(id) = index.term(&key)? {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

/// What search adds to a term, or offers beside it.
pub(super) fn aliases(index: &Index, term: &str) -> Result<Vec<Alias>> {
    let bare = bare_key(index, term)?;
    for key in [text::key(term), bare] {
        if let Some(row) = aliases::aliases(index, &key, &index.language.stem_key(&key))? {
            return Ok(row.names);
        }
    }
    Ok(Vec::new())
}

/// How a term is shown, and its uses over time.
pub(super) fn described(index: &Index, term: u32) -> Result<(Label, Series)> {
    let (label, series) = (index.label(term), index.series(term));
    Ok((label?, series?))
}

/// The uses of a name that was given, in the meaning that it was given for.
pub(super) fn series_of(index: &Index, alias: &Alias) -> Result<Series> {
    let postings = index.postings(&alias.key())?;
    let counts = index
        .calendar
        .by_period(postings.iter().map(|posting| (posting.document, posting.count.into())));
    let mut series = Series::default();
    counts
        .into_iter()
        .enumerate()
        .filter(|(_, count)| *count > 0.0)
        .for_each(|(period, count)| series.add(period, count));
    Ok(series)
}

/// From the first period in which a term is used to the last.
pub(super) fn years(index: &Index, series: &Series) -> Option<Interval> {
    let ends = series.iter().take(1).chain(series.iter().next_back());
    ends.map(|(period, _)| index.calendar.periods.interval(period)).reduce(Interval::hull)
}

/// The period in which a term is used most.
pub(super) fn heyday(index: &Index, series: &Series) -> Option<Interval> {
    let most = series.iter().max_by(|one, other| one.1.total_cmp(&other.1));
    most.map(|(period, _)| index.calendar.periods.interval(period))
}
