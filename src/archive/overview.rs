//! What an archive holds, and where to start in it.

use std::io;

use serde::{Deserialize, Serialize};

use crate::{
    index::{Corpus, Index, Stream, Tally, Terms},
    names::Renaming,
    pack::{Result, Writer},
    senses::Change,
    text::Language,
    time::{Interval, Unit},
    topics::Headline,
};

pub(super) const TABLE: &str = "examples";
const CHANGES: usize = 6;
const TOPICS: usize = 6;
const QUERIES: usize = 12;

/// Describes the archive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OverviewRequest {}

/// The size and span of the archive, and examples from its own texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OverviewAnswer {
    /// The language of the texts.
    pub language: Language,
    /// How many documents there are.
    pub documents: u32,
    /// How many of them have no date.
    pub undated: u32,
    /// How many words they hold.
    pub words: f64,
    /// The time of the first documents.
    pub from: Option<Interval>,
    /// The time of the last documents.
    pub to: Option<Interval>,
    /// The length of a period.
    pub granularity: Unit,
    /// The periods by which hits and uses are counted.
    pub periods: Vec<Interval>,
    /// The documents in each period.
    pub documents_by_period: Vec<f32>,
    /// The long periods by which company, counterparts and senses are kept.
    pub eras: Vec<Interval>,
    /// Renamings that the archive shows well. None is offensive.
    pub renamings: Vec<Renaming>,
    /// The words whose meaning changed most. None has an offensive term.
    pub changes: Vec<Change>,
    /// The weightiest topics. None has an offensive term.
    pub topics: Vec<Headline>,
    /// Terms that mark one era each, earliest first. None is offensive.
    pub queries: Vec<String>,
}

pub(super) fn write(
    corpus: &Corpus,
    terms: &Terms,
    renamings: &[Renaming],
    changes: &[Change],
    topics: &[Headline],
    writer: &Writer,
) -> io::Result<()> {
    let changes = &changes[..changes.len().min(CHANGES)];
    let topics = &topics[..topics.len().min(TOPICS)];
    writer.record(TABLE, &(renamings, changes, topics, marking_terms(corpus, terms)))
}

pub(super) fn overview(index: &Index, _: &OverviewRequest) -> Result<OverviewAnswer> {
    let (renamings, changes, topics, queries) = index.pack.table(TABLE).require(b"")?;
    let calendar = &index.calendar;
    let (from, to) = calendar.span.map(Interval::ends).unzip();
    Ok(OverviewAnswer {
        language: index.language,
        documents: calendar.documents,
        undated: calendar.documents.saturating_sub(calendar.dated()),
        words: calendar.words as f64,
        from,
        to,
        granularity: calendar.periods.unit(),
        periods: calendar.periods.intervals().collect(),
        documents_by_period: calendar.by_period(
            calendar.runs().map(|(_, documents)| (documents.start, documents.len() as f32)),
        ),
        eras: calendar.eras.intervals().collect(),
        renamings,
        changes,
        topics,
        queries,
    })
}

/// For each era the term that is most its own, with a liking for names and phrases. An archive
/// with too few eras for that offers its commonest terms.
fn marking_terms(corpus: &Corpus, terms: &Terms) -> Vec<String> {
    let (calendar, stream) = (&corpus.calendar, &terms.stream);
    let is_fit = |id: &u32| {
        let term = terms.get(*id);
        term.is_content
            && !term.is_offensive
            && term.key.len() > 4
            && !term.display.contains('-')
            && (term.words.len() > 1 || term.after_article > 0.15)
    };
    let fit: Vec<u32> = (0..terms.all.len().min(20_000) as u32).filter(is_fit).collect();
    let mut chosen = Vec::new();
    for era in calendar
        .eras
        .intervals()
        .step_by(calendar.eras.len().div_ceil(QUERIES).max(1))
        .filter(|_| calendar.eras.len() > 2)
    {
        let span = stream.span(calendar.documents_in(era));
        let weight = |id: &u32| {
            let here = stream.places_in(*id, span.clone());
            let mut documents: Vec<u32> =
                Stream::sample(here, 200).map(|place| stream.locate(place).0).collect();
            documents.dedup();
            let expected =
                terms.get(*id).count as f32 * span.len() as f32 / stream.tokens.len() as f32;
            let term = terms.get(*id);
            let liking =
                (1.0 + f32::from(term.words.len() > 1)) * (1.0 + 2.0 * f32::from(term.is_proper()));
            let factors = [
                here.len() as f32 / (expected + 1.0),
                documents.len() as f32,
                1.0 + here.len() as f32,
            ];
            (
                *id,
                liking * factors.map(|factor| libm::logf(factor.max(1.0))).iter().product::<f32>(),
            )
        };
        let mut best: Vec<_> = fit
            .iter()
            .filter(|id| !chosen.contains(*id))
            .map(weight)
            .filter(|entry| entry.1 > 0.0)
            .collect();
        Tally::keep_best(&mut best, 1);
        chosen.extend(best.first().map(|entry| entry.0));
    }
    let common: Vec<u32> = fit
        .into_iter()
        .filter(|id| !chosen.contains(id))
        .take(4usize.saturating_sub(chosen.len()))
        .collect();
    chosen.into_iter().chain(common).map(|id| terms.get(id).display.clone()).collect()
}
