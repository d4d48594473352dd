//! The terms that mark a query's passages at one time, to refine it by (Peetz et al. 2014).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    index::Index,
    pack::{Result, all},
    search::{SearchRequest, query::Query, results},
    text::{self, Case, Gap, Word},
    time::Interval,
};

/// The best passages that are read, the terms in them that are looked up, and those that are offered.
const PASSAGES: usize = 16;
const CANDIDATES: usize = 40;
const OFFERED: usize = 8;
const LONGEST_NAME: usize = 4;
/// A term must be so many times commoner at that time than in the whole archive.
const LEAST_LIFT: f32 = 1.5;

/// Asks for terms to add to a query at some time, such as one of its bursts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RefineRequest {
    /// The query.
    pub query: String,
    /// The start of the time.
    pub from: Option<Interval>,
    /// Its end.
    pub to: Option<Interval>,
}

/// Terms to add to a query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RefineAnswer {
    /// The most telling first. None is offensive.
    pub terms: Vec<BurstTerm>,
}

/// A term of the best passages at some time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BurstTerm {
    /// As the archive mostly writes it.
    pub term: String,
    /// How many of those passages hold it.
    pub passages: u32,
    /// How many times commoner it is at that time than in the whole archive.
    pub lift: f32,
}

/// The terms that recur in a query's best passages at some time, and belong to that time.
pub fn refine(index: &Index, request: &RefineRequest) -> Result<RefineAnswer> {
    let RefineRequest { query, from, to } = request.clone();
    let search = SearchRequest { query, from, to, ..SearchRequest::default() };
    let best = results::best(&results::find(index, &search)?.matches, 0, PASSAGES);
    let passages = all(best.iter().map(|found| index.passage(found.document, found.passage)))?;
    let asked = Query::parse(&request.query, index.language)?;
    let is_new =
        |word: &str| asked.words.iter().all(|asked| asked.stem != index.language.stem(word));
    let mut counts = BTreeMap::<String, u32>::new();
    for passage in &passages {
        let mut keys = terms_in(index, &passage.text);
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
    }
    let mut candidates: Vec<_> = counts
        .into_iter()
        .filter(|(key, count)| *count > 1 && key.split(' ').all(is_new))
        .collect();
    candidates.sort_by_key(|(key, count)| {
        std::cmp::Reverse(count * if key.contains(' ') { 2 } else { 1 })
    });
    candidates.truncate(CANDIDATES);

    let calendar = &index.calendar;
    let then = calendar.periods.touching(Interval::between(from, to).unwrap_or(Interval::ALWAYS));
    let share = calendar.words_in(then.clone()) / calendar.words_in(0..calendar.periods.len());
    let weigh = |(key, passages): &(String, u32)| {
        let Some(term) = index.term(key)? else { return Ok(None) };
        let (label, series) = (index.label(term), index.series(term));
        let (label, series) = (label?, series?);
        let lift = series.sum(then.clone()) / (series.total() * share + 1.0);
        Ok((lift >= LEAST_LIFT && !label.is_offensive).then_some(BurstTerm {
            term: label.display,
            passages: *passages,
            lift,
        }))
    };
    let mut terms: Vec<BurstTerm> =
        all(candidates.iter().map(weigh))?.into_iter().flatten().collect();
    let weight = |term: &BurstTerm| term.passages as f32 * libm::logf(term.lift);
    terms.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    terms.truncate(OFFERED);
    Ok(RefineAnswer { terms })
}

/// The keys of a text's runs of capitalised words, and of its other content words.
fn terms_in(index: &Index, text: &str) -> Vec<String> {
    let is_content = |word: &Word| {
        word.text.len() > 2
            && !word.text.starts_with(char::is_numeric)
            && !index.language.roles(&text::fold(word.text)).is_stop()
    };
    let is_name = |word: &Word| is_content(word) && Case::of(word.text) != Case::Lower;
    let words: Vec<Word> = text::words(text).collect();
    let runs = words.chunk_by(|one, next| is_name(one) && is_name(next) && next.gap <= Gap::Space);
    let terms = runs.filter(|run| run.len() <= LONGEST_NAME && is_content(&run[0]));
    terms
        .map(|run| run.iter().map(|word| text::fold(word.text)).collect::<Vec<_>>().join(" "))
        .collect()
}
