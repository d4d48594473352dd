//! The terms of a query, and what may stand for each at another time.

use std::ops::Range;

use super::{Column, ReformulateRequest, State, similarity, terms};
use crate::{
    index::{Company, Index},
    names::Candidate,
    pack::{Result, all},
};

/// The other terms in one column.
const MOST_STATES: usize = 5;
/// The most that coherence multiplies a probability by, and how much of it is owed to company.
const MOST_COHERENCE: f32 = 5.0;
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
    let spans = terms::of(index, &request.query)?;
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

/// The term itself, then what may stand for it.
fn nodes(index: &Index, term: &str, request: &ReformulateRequest) -> Result<Vec<Node>> {
    let (at, own) = (request.at, Candidate::typed(index, term)?);
    let others = similarity::others(index, term, own.as_ref(), (at, request.method))?;
    let greatest = others.first().map_or(1.0, |best| best.0.max(1.0));
    let node = |term: &str, known: Option<&Candidate>, similarity: f32| {
        let id = known.and_then(|known| known.term);
        let eras = id.map(|id| index.company(id)).transpose()?.unwrap_or_default();
        let state = State {
            term: term.to_owned(),
            similarity: similarity / greatest,
            popularity: similarity::popularity(&index.calendar, known, at),
            coherence: Vec::new(),
        };
        let company = eras.into_iter().nth(index.calendar.eras.nearest(at.middle()));
        Ok(Node { state, term: id, company: company.unwrap_or_default() })
    };
    let others = others.iter().take(MOST_STATES);
    let others = others.map(|(similarity, other)| node(&other.name.term, Some(other), *similarity));
    all(std::iter::once(node(term, own.as_ref(), 1.0)).chain(others))
}

/// `P(after | before) / P(after)`, with the company of the two mixed into popularity alone.
fn coherence(before: &Node, after: &Node) -> f32 {
    let lift = |one: &Node, other: &Node| {
        other.term.map_or(0.0, |term| one.company.probability(term) * 1e6 / other.state.popularity)
    };
    (1.0 - COMPANY_WEIGHT + COMPANY_WEIGHT * lift(before, after).max(lift(after, before)))
        .min(MOST_COHERENCE)
}
