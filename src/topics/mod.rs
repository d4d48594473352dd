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

pub use axis::GRANULARITIES;
pub use mining::MOST_TOPICS;
pub use request::{
    Headline, Topic, TopicAnswer, TopicRequest, TopicsAnswer, TopicsMethod, TopicsRequest,
};

use crate::{
    index::{Corpus, Index, Terms},
    pack::{Error, Result, Writer, all, encode},
    time::{Interval, Unit},
};
use axis::Axis;
use features::Features;
use mining::{Miner, Shown};

const TABLE: &str = "topics";
const UNITS_TABLE: &str = "granularities";

/// The lists are numbered: the default method's, then the published one's at each granularity.
fn row_key(list: usize, rank: u32) -> [u8; 5] {
    let [a, b, c, d] = rank.to_be_bytes();
    [list as u8, a, b, c, d]
}

/// Finds the topics of a corpus by both methods, and writes them to the pack. Returns those of the
/// default method.
pub fn build(corpus: &Corpus, terms: &Terms, writer: &Writer) -> io::Result<Vec<Headline>> {
    let (units, features) = (axis::granularities(&corpus.calendar), Features::new(terms));
    let mut lists = Vec::new();
    for &unit in &units {
        let axis = Axis::new(corpus, &terms.stream, unit);
        let methods =
            [TopicsMethod::Default, TopicsMethod::Published].into_iter().skip(lists.len().min(1));
        lists.extend(methods.map(|method| Miner::new(corpus, &axis, &features, method).topics()));
    }
    let rows = lists.iter().enumerate().flat_map(|(list, topics)| {
        topics.iter().map(move |shown| (row_key(list, shown.0.rank), encode(shown)))
    });
    writer.table(TABLE, 32 << 10, rows)?;
    writer.record(UNITS_TABLE, &units)?;
    Ok(lists[0].iter().map(|shown| shown.0.headline()).collect())
}

/// The list that a request means, its granularity, and all those that its method has.
fn choose(
    index: &Index,
    method: TopicsMethod,
    wanted: Option<Unit>,
) -> Result<(usize, Unit, Vec<Unit>)> {
    let mut units = index.pack.record::<Vec<Unit>>(UNITS_TABLE)?.to_vec();
    if method == TopicsMethod::Default {
        units.truncate(1);
    }
    let finer =
        units.partition_point(|unit| wanted.is_some_and(|wanted| unit.days() < wanted.days()));
    let at = finer.min(units.len().saturating_sub(1));
    Ok((method as usize + at, *units.get(at).ok_or(Error::Incomplete(UNITS_TABLE))?, units))
}

/// Lists what the archive was about, and when.
pub fn topics(index: &Index, request: &TopicsRequest) -> Result<TopicsAnswer> {
    let within = Interval::between(request.from, request.to)
        .ok_or_else(|| Error::Refused("\"from\" is later than \"to\"".into()))?;
    let (list, granularity, granularities) = choose(index, request.method, request.granularity)?;
    let top = request.top.unwrap_or(100) as usize;
    let is_filtered = within != Interval::ALWAYS || request.chi_square.is_some();
    let read = if is_filtered { MOST_TOPICS } else { top.min(MOST_TOPICS) } as u32;
    let table = index.pack.table(TABLE);
    let stored = all((1..=read).map(|rank| table.get::<Shown>(&row_key(list, rank))))?;
    let is_wanted = |topic: &Topic| {
        topic.from.hull(topic.to).overlap(within).is_some()
            && request.chi_square.is_none_or(|least| topic.chi_square >= least)
    };
    let topics = stored.into_iter().flatten().map(|shown| shown.0);
    Ok(TopicsAnswer {
        topics: topics.filter(is_wanted).take(top).collect(),
        granularity,
        granularities,
    })
}

/// Opens one topic.
pub fn topic(index: &Index, request: &TopicRequest) -> Result<TopicAnswer> {
    let list = choose(index, request.method, request.granularity)?.0;
    let stored = index.pack.table(TABLE).get::<Shown>(&row_key(list, request.rank))?;
    let (topic, passages) =
        stored.ok_or_else(|| Error::Refused(format!("no topic has the rank {}", request.rank)))?;
    let terms: Vec<&str> = topic.terms.iter().map(String::as_str).collect();
    let passages =
        all(passages.iter().map(|&(document, passage)| index.quote(document, passage, &terms)))?;
    Ok(TopicAnswer { topic, passages })
}
