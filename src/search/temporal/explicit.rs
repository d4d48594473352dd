//! The times that a query states.

use super::request::QueryTime;
use crate::{
    index::Calendar,
    search::query::{QUOTES, Query},
    tagger::{self, Span},
    time::Interval,
};

const MOST_TIMES: usize = 4;
/// An open end reaches over the archive, and at least this many days.
const OPEN_DAYS: i32 = 36_525;

/// Finds the times outside quotation marks, and marks their words.
pub(in crate::search) fn take_times(query: &mut Query) {
    if !query.text.contains(|letter: char| letter.is_ascii_digit()) && query.words.len() < 2 {
        return;
    }
    let text = query.text;
    let is_quoted = |span: &Span| {
        text[..span.bytes.start].matches(QUOTES).count() % 2 == 1
            && text[span.bytes.start..].contains(QUOTES)
    };
    query.times = tagger::stated_spans(text)
        .into_iter()
        .filter(|span| !is_quoted(span))
        .take(MOST_TIMES)
        .collect();
    for word in &mut query.words {
        word.is_time = query.times.iter().any(|span| span.bytes.contains(&word.span.start));
    }
}

/// The days that a time means, with any open end closed.
pub(in crate::search) fn closed(span: &Span, calendar: &Calendar) -> Interval {
    let near = Interval::new(span.named.first.plus(-OPEN_DAYS), span.named.last.plus(OPEN_DAYS));
    span.meant
        .overlap(calendar.span.map_or(near, |archive| archive.hull(near)))
        .unwrap_or(span.named)
}

pub(in crate::search) fn shown(span: &Span, query: &str) -> QueryTime {
    let (from, to) = span.meant.ends();
    QueryTime {
        text: query[span.bytes.clone()].to_owned(),
        from: Some(from).filter(|from| from.first != Interval::ALWAYS.first),
        to: Some(to).filter(|to| to.last != Interval::ALWAYS.last),
    }
}
