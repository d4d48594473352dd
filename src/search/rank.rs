//! The documents that match a plan, each with its best passage.

use super::{
    gather,
    plan::{NeedKind, Plan},
    score::{Cursor, Scorer, TextModel},
};
use crate::index::{Calendar, Postings};

/// A document that holds every quoted phrase and at least one need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub document: u32,
    /// Its best passage, from 1.
    pub passage: u32,
    pub score: f32,
    /// Whether it holds every word.
    pub is_complete: bool,
    /// The part of the score that time gave, before it was weighted.
    pub time: f32,
    /// In how many passages it holds the word that it holds in fewest.
    pub spread: u16,
    /// How many other versions of its page match.
    pub other_versions: u32,
    /// The name that found it, as in [`Route::name`](super::plan::Route::name).
    pub name: usize,
}

/// A passage whose score is wanted even if it is not its document's best.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watched {
    pub document: u32,
    pub passage: u32,
    /// Set if the document matches.
    pub score: Option<f32>,
}

impl Match {
    pub fn new(document: u32, passage: u32, score: f32, is_complete: bool) -> Match {
        Match {
            document,
            passage,
            score,
            is_complete,
            time: 0.0,
            spread: 1,
            other_versions: 0,
            name: 0,
        }
    }
}

/// The matching documents, in the order of their numbers. `watched` is in the same order. Once
/// `enough` documents hold every word, those that do not may be left out.
pub(super) fn matches(
    calendar: &Calendar,
    plan: &Plan,
    routes: &[Postings],
    model: TextModel,
    mut watched: &mut [Watched],
    mut enough: usize,
) -> Vec<Match> {
    let required = plan.needs.iter().filter(|need| need.kind.is_required());
    // The probabilistic model generates the words apart from the time.
    let further =
        plan.needs.iter().filter(|need| !need.kind.is_required() && model == TextModel::Bm25);
    let lists: Vec<_> =
        required.chain(further).map(|need| (need.kind, gather::need(plan, routes, need))).collect();
    let mut cursors: Vec<_> = lists
        .iter()
        .filter(|(kind, list)| kind.is_required() || !list.is_empty())
        .map(|(kind, list)| Cursor::new(calendar, model, *kind, list))
        .collect();
    let (mut matches, mut scorer) = (Vec::new(), Scorer::new(calendar, model, &cursors));
    while let Some(document) =
        cursors.iter().filter_map(|cursor| cursor.rest.first()).map(|next| next.document).min()
    {
        let (mut spread, mut is_allowed, mut is_about) = (usize::MAX, true, false);
        for cursor in &mut cursors {
            let length =
                cursor.rest.iter().take_while(|posting| posting.document == document).count();
            (cursor.here, cursor.rest) = cursor.rest.split_at(length);
            if cursor.kind.is_required() {
                is_allowed &= length > 0 || cursor.kind != NeedKind::Quoted;
                is_about |= length > 0;
                spread = spread.min(length);
            }
        }
        let is_complete = spread > 0;
        if !is_complete && (enough == 0 || !is_allowed || !is_about) {
            continue;
        }
        enough = enough.saturating_sub(is_complete.into());
        let base = scorer.score(&cursors);
        let passed = watched.iter().take_while(|passage| passage.document <= document).count();
        for passage in watched.split_off_mut(..passed).unwrap_or_default() {
            let own = scorer.of(passage.passage).filter(|_| passage.document == document);
            passage.score = own.map(|own| base + own);
        }
        let (passage, best) = scorer.take_best();
        let spread = spread.min(u16::MAX.into()) as u16;
        matches.push(Match { spread, ..Match::new(document, passage, base + best, is_complete) });
    }
    matches
}
