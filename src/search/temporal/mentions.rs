//! The times that passages mention, filed by the years that they touch.
//!
//! A time is filed under the first year, decade, century or millennium that it touches, at the
//! finest of those levels at which it touches no more than two. So a query reads few rows.

use std::{collections::BTreeMap, io};

use rayon::prelude::*;

use crate::{
    index::{Index, Written},
    pack::{BitReader, BitWriter, Result, Writer, all, encode},
    tagger,
    time::{Day, Interval},
};

const TABLE: &str = "mentioned times";
const LEVELS: [i32; 4] = [1, 10, 100, 1000];
/// For a longer query, the finest level is read only over so many years at each end.
const MOST_YEARS: i32 = 300;

/// A time in a passage.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Mention {
    pub document: u32,
    pub passage: u32,
    pub time: Interval,
    /// How many times the passage mentions in all.
    pub among: u32,
}

/// A level, and the first year of a bucket at that level.
type Bucket = (usize, i32);

fn bucket(level: usize, day: Day) -> Bucket {
    (level, day.year().div_euclid(LEVELS[level]) * LEVELS[level])
}

/// The rows of neighbouring years sort together, whatever their level.
fn row_key((level, year): Bucket) -> [u8; 5] {
    let [a, b, c, d] = (year as u32 ^ 1 << 31).to_be_bytes();
    [a, b, c, d, level as u8]
}

/// Tags English texts as they come, and writes the times that they mention.
#[derive(Debug, Default)]
pub struct MentionWriter {
    /// The bits of each row, and its last document.
    rows: BTreeMap<[u8; 5], (BitWriter, u32)>,
    total: u32,
}

impl MentionWriter {
    /// Adds the next documents.
    pub fn add(&mut self, documents: &[Written]) {
        let mentions: Vec<Mention> = documents.par_iter().flat_map_iter(of_document).collect();
        self.total += mentions.len() as u32;
        mentions.into_iter().for_each(|mention| self.file(mention));
    }

    /// Writes the table. Its empty key has the number of mentions.
    pub fn finish(self, writer: &Writer) -> io::Result<()> {
        let mut table = writer.start(TABLE, 12 << 10);
        table.extend([(b"", encode(&self.total))]);
        table.finish(self.rows.into_iter().map(|(key, (bits, _))| (key, bits.into_bytes())))
    }

    fn file(&mut self, mention: Mention) {
        let Interval { first, last } = mention.time;
        let fits =
            |level: &usize| bucket(*level, last).1 - bucket(*level, first).1 <= LEVELS[*level];
        let Some(filed) = (0..LEVELS.len()).find(fits).map(|level| bucket(level, first)) else {
            return;
        };
        let (bits, before) = self.rows.entry(row_key(filed)).or_default();
        bits.gamma(mention.document - std::mem::replace(before, mention.document));
        bits.wide_gamma(mention.passage);
        bits.gamma(mention.among - 1);
        // Most times are a whole bucket, which takes two bits.
        let whole = Interval::years(filed.1, filed.1 + LEVELS[filed.0] - 1);
        bits.gamma(first.0.abs_diff(whole.first.0));
        bits.gamma(if last == whole.last { 0 } else { mention.time.days() });
    }
}

/// "Today" and "this year" are left out, since the date of publication says as much.
fn of_document(Written { number, document, starts }: &Written) -> Vec<Mention> {
    let mut spans = tagger::tag(&document.text, document.record.date).spans();
    spans.retain(|span| {
        span.stated || document.record.date.is_none_or(|date| date.overlap(span.named).is_none())
    });
    let place = |span: &tagger::Span| {
        (starts.partition_point(|start| *start as usize <= span.bytes.start) as u32, span.named)
    };
    let mut placed: Vec<(u32, Interval)> = spans.iter().map(place).collect();
    placed.sort_unstable();
    placed.dedup();
    let mut mentions = Vec::new();
    for same in placed.chunk_by(|one, other| one.0 == other.0) {
        mentions.extend(same.iter().map(|&(passage, time)| Mention {
            document: *number,
            passage,
            time,
            among: same.len() as u32,
        }));
    }
    mentions
}

/// How many times the archive's passages mention.
pub(in crate::search) fn total(index: &Index) -> Result<u32> {
    index.pack.table(TABLE).require(b"")
}

/// The mentions that share a day with any of some times, in the order of their documents and passages.
pub(in crate::search) fn of_any(index: &Index, times: &[Interval]) -> Result<Vec<Mention>> {
    let mut mentions = Vec::new();
    for (at, own) in all(times.iter().map(|time| touching(index, *time)))?.into_iter().enumerate() {
        let is_new =
            |mention: &Mention| times[..at].iter().all(|time| time.overlap(mention.time).is_none());
        mentions.extend(own.into_iter().filter(is_new));
    }
    let by_passage = sorted(&mentions, |mention| mention.passage.min(1 << 20));
    Ok(sorted(&by_passage, |mention| mention.document))
}

/// A stable sort by counting. A century has most of an archive's mentions, and this takes linear time.
fn sorted(mentions: &[Mention], key: fn(&Mention) -> u32) -> Vec<Mention> {
    let mut ends = vec![0_u32; mentions.iter().map(key).max().unwrap_or(0) as usize + 1];
    mentions.iter().for_each(|mention| ends[key(mention) as usize] += 1);
    (1..ends.len()).for_each(|at| ends[at] += ends[at - 1]);
    let mut sorted = mentions.to_vec();
    for mention in mentions.iter().rev() {
        let end = &mut ends[key(mention) as usize];
        *end -= 1;
        sorted[*end as usize] = *mention;
    }
    sorted
}

/// The mentions that share a day with an interval, in no order.
fn touching(index: &Index, wanted: Interval) -> Result<Vec<Mention>> {
    let mut buckets = Vec::new();
    for (level, years) in LEVELS.into_iter().enumerate() {
        let (first, last) = (bucket(level, wanted.first).1 - years, bucket(level, wanted.last).1);
        let is_near_end = |year: &i32| level > 0 || (year - first).min(last - year) <= MOST_YEARS;
        buckets.extend(
            (first..=last).step_by(years as usize).filter(is_near_end).map(|year| (level, year)),
        );
    }
    let rows = all(buckets.iter().map(|bucket| index.pack.table(TABLE).row(&row_key(*bucket))))?;
    let mut mentions = Vec::new();
    for ((level, year), row) in buckets.into_iter().zip(rows) {
        let Some(row) = row else { continue };
        let (whole, mut bits, mut document) =
            (Interval::years(year, year + LEVELS[level] - 1), BitReader::new(&row), 0_u32);
        while let Some(step) = bits.gamma() {
            document = document.saturating_add(step);
            let mut read = || {
                let (passage, among) = (bits.wide_gamma()?, bits.gamma()?.checked_add(1)?);
                let (first, days) = (whole.first.plus(bits.gamma()? as i32), bits.gamma()?);
                let last =
                    days.checked_sub(1).map_or(whole.last, |further| first.plus(further as i32));
                (document < index.calendar.documents).then(|| Mention {
                    document,
                    passage,
                    time: Interval::new(first, last),
                    among,
                })
            };
            mentions.extend(
                Some(read().ok_or_else(|| row.malformed())?)
                    .filter(|mention| mention.time.overlap(wanted).is_some()),
            );
        }
    }
    Ok(mentions)
}
