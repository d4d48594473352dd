//! The terms of a query, and what may stand for each at another time.

use std::ops::Range;

use super::{Column, ReformulateRequest, State};
use crate::{
    index::{Company, Index},
    names::{self, Candidate, Method},
    pack::{Error, Result, all},
    text,
    time::Interval,
};

const MOST_WORDS: usize = 32;
const LONGEST_TERM: usize = 7;
/// The other terms in one column.
const MOST_STATES: usize = 5;
/// The uses that a term counts as having in a time that never uses it.
const UNSEEN_USES: f32 = 0.002;
/// The most that coherence multiplies a probability by, and how much of it is owed to company.
const MOST_COHERENCE: f32 = 20.0;
const COMPANY_WEIGHT: f32 = 0.1;

/// A state, with what its coherence is reckoned from.
struct Node {
    state: State,
    term: Option<u32>,
    company: Company,
}

/// Each column, with the bytes of the query that it stands for.
pub(super) fn build(
    index: &Index,
    request: &ReformulateRequest,
) -> Result<Vec<(Range<usize>, Column)>> {
    let spans = terms(index, &request.query)?;
    let columns =
        all(spans.iter().map(|span| nodes(index, &request.query[span.clone()], request)))?;
    let column = |(at, span): (usize, Range<usize>)| {
        let before = at.checked_sub(1).map_or(&[][..], |before| &columns[before]);
        let state = |node: &Node| State {
            coherence: before.iter().map(|before| coherence(before, node)).collect(),
            ..node.state.clone()
        };
        (
            span.clone(),
            Column {
                term: request.query[span].to_owned(),
                states: columns[at].iter().map(state).collect(),
            },
        )
    };
    Ok(spans.into_iter().enumerate().map(column).collect())
}

/// Cuts a query into terms. Words stay together where they have a sure name or are a term that
/// holds no word with a sure name of its own, as "Sri Lanka independence" may be. Stop words are left out.
fn terms(index: &Index, query: &str) -> Result<Vec<Range<usize>>> {
    let words: Vec<text::Word> = text::words(query).take(MOST_WORDS + 1).collect();
    if words.len() > MOST_WORDS {
        return Err(Error::Refused(format!(
            "a query to reword may have at most {MOST_WORDS} words"
        )));
    }
    let span = |run: &Range<usize>| {
        words[run.start].start..words[run.end - 1].start + text::bare(words[run.end - 1].text).len()
    };
    let mut runs = Vec::new();
    for start in 0..words.len() {
        let joined = words[start + 1..]
            .iter()
            .take(LONGEST_TERM - 1)
            .take_while(|word| word.gap.joins())
            .count();
        runs.extend((start + 1..=start + 1 + joined).map(|end| start..end));
    }
    let known = all(runs.iter().map(|run| {
        let key = text::key(&query[span(run)]);
        let (aliases, term) =
            (names::aliases(index, &key, &index.language.stem_key(&key)), index.term(&key)?);
        let is_proper =
            term.map(|term| index.label(term)).transpose()?.is_some_and(|label| label.is_proper);
        let is_stop = run.len() == 1 && index.language.roles(&key).is_stop();
        let is_named = aliases?.is_some_and(|row| {
            row.names.iter().any(|alias| alias.is_sure) || row.names.is_empty() && is_proper
        });
        Ok((!is_stop && (is_named || term.is_some() || run.len() == 1))
            .then_some(is_named || is_proper && run.len() > 1))
    }))?;
    let mut ranked: Vec<_> =
        runs.into_iter().zip(known).filter_map(|(run, is_named)| Some((is_named?, run))).collect();
    ranked.sort_by_key(|(is_named, run)| std::cmp::Reverse((*is_named, run.len())));
    let mut chosen: Vec<Range<usize>> = Vec::new();
    for (_, run) in ranked {
        if chosen.iter().all(|taken| taken.end <= run.start || run.end <= taken.start) {
            chosen.push(run);
        }
    }
    chosen.sort_by_key(|run| run.start);
    Ok(chosen.iter().map(span).collect())
}

/// The term itself, then what may stand for it.
fn nodes(index: &Index, term: &str, request: &ReformulateRequest) -> Result<Vec<Node>> {
    let (at, method) = (request.at, request.method);
    let found = names::names_at(index, term, Some(at), method);
    let own = Candidate::typed(index, term)?;
    let rate = |candidate: Option<&Candidate>, at: Interval| {
        let uses = candidate
            .map_or(0.0, |candidate| names::uses_around(&index.calendar, &candidate.series, at));
        1e6 * uses.max(UNSEEN_USES) / names::words_around(&index.calendar, at).max(1.0)
    };
    let popularity = rate(own.as_ref(), at);
    let overall = own
        .as_ref()
        .map_or(0.0, |own| 1e6 * own.series.total() / index.calendar.words.max(1) as f32);
    let is_unused =
        own.as_ref().is_none_or(|own| names::uses_around(&index.calendar, &own.series, at) == 0.0);
    // How far the term is out of use at that time, and so needs a change.
    let need = if is_unused { 1.0 } else { (1.0 - 2.0 * popularity / overall).max(0.0).powi(2) };

    let mut others = match method {
        Method::Default => {
            let holders = if is_unused {
                names::counterparts_at(index, term, None, at, method)?
            } else {
                Vec::new()
            };
            by_ranker(found?, holders, need, |candidate| rate(Some(candidate), at))
        }
        _ => found?.into_iter().map(|candidate| (candidate.share, candidate)).collect(),
    };
    others.retain(|(_, other)| {
        !other.name.offensive && names::uses_around(&index.calendar, &other.series, at) > 0.0
    });
    let node = |term: &str, id: Option<u32>, similarity: f32, popularity: f32| {
        let eras = id.map(|id| index.company(id)).transpose()?.unwrap_or_default();
        let company =
            eras.into_iter().nth(index.calendar.eras.nearest(at.middle())).unwrap_or_default();
        Ok(Node {
            state: State { term: term.to_owned(), similarity, popularity, coherence: Vec::new() },
            term: id,
            company,
        })
    };
    let others = others.iter().take(MOST_STATES).map(|(similarity, other)| {
        node(&other.name.term, other.term, *similarity, rate(Some(other), at))
    });
    all(std::iter::once(node(term, own.and_then(|own| own.term), 1.0, popularity)).chain(others))
}

/// Turns the ranker's belief into similarities, best first. A doubtful name counts only as far as the
/// term needs a change. Popularity is in the belief already, so no candidate gains by being more
/// popular than the best one.
fn by_ranker(
    names: Vec<Candidate>,
    holders: Vec<Candidate>,
    need: f32,
    rate: impl Fn(&Candidate) -> f32,
) -> Vec<(f32, Candidate)> {
    let (best_share, best_rate) =
        names.first().or(holders.first()).map_or((1.0, 1.0), |best| (best.share, rate(best)));
    let similarity = |candidate: &Candidate, trust: f32| {
        trust
            * (candidate.share / best_share).min(1.0).powi(2)
            * (best_rate / rate(candidate)).min(1.0)
    };
    let trust = |name: &Candidate| {
        if name.name.sure {
            name.name.confidence * need.max(0.2)
        } else {
            need * name.name.confidence.max(0.3)
        }
    };
    let mut scored: Vec<(f32, Candidate)> =
        names.into_iter().map(|name| (similarity(&name, trust(&name)), name)).collect();
    for holder in holders {
        if scored.iter().all(|(_, name)| name.term != holder.term) {
            scored.push((similarity(&holder, 0.01), holder));
        }
    }
    scored.retain(|entry| entry.0 > 1e-6);
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored
}

/// `P(after | before) / P(after)`, with the company of the two mixed into popularity alone.
fn coherence(before: &Node, after: &Node) -> f32 {
    let lift = |one: &Node, other: &Node| {
        other.term.map_or(0.0, |term| one.company.probability(term) * 1e6 / other.state.popularity)
    };
    (1.0 - COMPANY_WEIGHT + COMPANY_WEIGHT * lift(before, after).max(lift(after, before)))
        .min(MOST_COHERENCE)
}
