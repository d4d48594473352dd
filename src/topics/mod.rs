//! What happened when?
//!
//! After TimeMines (Swan and Jensen): the archive is laid out on an [`axis`] of days, months or
//! years, a chi-square test finds the [`bursts`] of its [`features`], [`boilerplate`]
//! is set aside, and [`grouping`] joins the bursts that share their time and their texts.

mod axis;
mod boilerplate;
mod bursts;
mod features;
mod grouping;
mod mining;
mod request;
mod variants;

use std::io;

pub use request::{
    Headline, Topic, TopicAnswer, TopicRequest, TopicsAnswer, TopicsMethod, TopicsRequest,
};

use crate::{
    index::{Corpus, Index, Terms},
    pack::{Error, Result, Writer, all, encode},
    time::Interval,
};
use mining::{MOST_TOPICS, Miner, Shown};

const TABLE: &str = "topics";

fn row_key(method: TopicsMethod, rank: u32) -> [u8; 5] {
    let [a, b, c, d] = rank.to_be_bytes();
    [method as u8, a, b, c, d]
}

/// Finds the topics of a corpus by both methods, and writes them to the pack. Returns those of the
/// default method.
pub fn build(corpus: &Corpus, terms: &Terms, writer: &Writer) -> io::Result<Vec<Headline>> {
    let axis = axis::Axis::new(corpus, &terms.stream);
    let miner = Miner::new(corpus, terms, &axis);
    let found = [TopicsMethod::Default, TopicsMethod::Published]
        .map(|method| (method, miner.topics(method)));
    let rows = found.iter().flat_map(|(method, topics)| {
        topics.iter().map(|shown| (row_key(*method, shown.0.rank), encode(shown)))
    });
    writer.table(TABLE, 16 << 10, rows)?;
    Ok(found[0].1.iter().map(|shown| shown.0.headline()).collect())
}

/// Lists what the archive was about, and when.
pub fn topics(index: &Index, request: &TopicsRequest) -> Result<TopicsAnswer> {
    let within = Interval::between(request.from, request.to)
        .ok_or_else(|| Error::Refused("\"from\" is later than \"to\"".into()))?;
    let top = request.top.unwrap_or(100) as usize;
    let is_filtered = within != Interval::ALWAYS || request.chi_square.is_some();
    let read = if is_filtered { MOST_TOPICS } else { top.min(MOST_TOPICS) } as u32;
    let table = index.pack.table(TABLE);
    let stored = all((1..=read).map(|rank| table.get::<Shown>(&row_key(request.method, rank))))?;
    let is_wanted = |topic: &Topic| {
        topic.from.hull(topic.to).overlap(within).is_some()
            && request.chi_square.is_none_or(|least| topic.chi_square >= least)
    };
    let topics = stored.into_iter().flatten().map(|shown| shown.0);
    Ok(TopicsAnswer { topics: topics.filter(is_wanted).take(top).collect() })
}

/// Opens one topic.
pub fn topic(index: &Index, request: &TopicRequest) -> Result<TopicAnswer> {
    let stored = index.pack.table(TABLE).get::<Shown>(&row_key(request.method, request.rank))?;
    let (topic, passages) =
        stored.ok_or_else(|| Error::Refused(format!("no topic has the rank {}", request.rank)))?;
    let terms: Vec<&str> = topic.terms.iter().map(String::as_str).collect();
    let passages =
        all(passages.iter().map(|&(document, passage)| index.quote(document, passage, &terms)))?;
    Ok(TopicAnswer { topic, passages })
}
