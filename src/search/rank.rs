//! Scoring documents by BM25 over their passages.
//!
//! A document scores what its best passage does, with the words of its title counted in every
//! passage, and a little more for each word that it keeps coming back to.

use super::{
    gather,
    plan::{Need, NeedKind, Plan},
};
use crate::index::{Calendar, Posting, Postings};

/// BM25's saturation of counts, and its correction for length.
const K1: f32 = 1.2;
const B: f32 = 0.6;
/// A word in the title counts as so many in a passage, so that repeating the title gains little.
const TITLE: f32 = 3.0;
/// The weight of words that are found together, beside that of the words themselves.
const TOGETHER: f32 = 0.5;
/// The weight of a word's recurring throughout a document.
const RECURRENCE: f32 = 0.25;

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
}

/// A passage whose score is wanted even if it is not its document's best.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watched {
    pub document: u32,
    pub passage: u32,
    /// Set if the document matches.
    pub score: Option<f32>,
}

/// How the words of a passage are scored.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextModel {
    Bm25,
    /// The logarithm of the query's likelihood, with Jelinek-Mercer smoothing, less that in a passage
    /// without its words.
    Likelihood,
}

/// The postings of one need that are still to be read.
struct Cursor<'a> {
    rest: &'a [Posting],
    kind: NeedKind,
    /// BM25's weight, or the odds of one use in a passage of the usual length over the archive's rate.
    weight: f32,
}

impl Match {
    pub fn new(document: u32, passage: u32, score: f32, is_complete: bool) -> Match {
        Match { document, passage, score, is_complete, time: 0.0, spread: 1, other_versions: 0 }
    }
}

/// The matching documents, in the order of their numbers. `watched` is in the same order.
pub(super) fn matches(
    calendar: &Calendar,
    plan: &Plan,
    routes: &[Postings],
    model: TextModel,
    mut watched: &mut [Watched],
) -> Vec<Match> {
    // The probabilistic model generates the words apart from the time.
    let is_counted = |need: &&Need| model == TextModel::Bm25 || need.kind.is_required();
    let needs = || plan.needs.iter().filter(is_counted);
    let lists: Vec<_> = needs().map(|need| gather::need(plan, routes, need)).collect();
    let passages = (calendar.passages + calendar.documents) as f32;
    let mut cursors = Vec::new();
    for (need, list) in
        needs().zip(&lists).filter(|(need, list)| need.kind.is_required() || !list.is_empty())
    {
        let rarity = (1.0 + (passages - list.len() as f32 + 0.5) / (list.len() as f32 + 0.5)).ln();
        let weight = match model {
            TextModel::Bm25 => {
                rarity * if need.kind == NeedKind::Together { TOGETHER } else { 1.0 }
            }
            TextModel::Likelihood => {
                calendar.passages as f32
                    / list.iter().map(|posting| f32::from(posting.count)).sum::<f32>()
            }
        };
        cursors.push(Cursor { rest: list, kind: need.kind, weight });
    }
    let has_subject = cursors.iter().any(|cursor| cursor.kind.is_required());
    let usual_length = (calendar.words as f32 / calendar.passages.max(1) as f32).max(1.0);
    let damping: [f32; 32] = std::array::from_fn(|class| {
        let length =
            Posting { document: 0, passage: 0, count: 0, length_class: class as u8 }.length();
        let slope = if model == TextModel::Bm25 { B } else { 1.0 };
        1.0 / (1.0 - slope + slope * length / usual_length)
    });
    let (mut matches, mut scores) = (Vec::new(), PassageScores::default());
    while let Some(document) =
        cursors.iter().filter_map(|cursor| cursor.rest.first()).map(|next| next.document).min()
    {
        let (mut base, mut spread) = (0.0, usize::from(u16::MAX));
        let (mut is_complete, mut is_allowed, mut is_about) = (true, true, !has_subject);
        for cursor in &mut cursors {
            let length =
                cursor.rest.iter().take_while(|posting| posting.document == document).count();
            let here = cursor.rest.split_off(..length).unwrap_or_default();
            if cursor.kind.is_required() {
                is_complete &= !here.is_empty();
                is_allowed &= !here.is_empty() || cursor.kind != NeedKind::Quoted;
                is_about |= !here.is_empty();
                spread = spread.min(length);
            }
            let (in_title, body) = match here {
                [] => continue,
                [title, body @ ..] if title.passage == 0 => (TITLE * f32::from(title.count), body),
                body => (0.0, body),
            };
            let gain = |count: f32| match model {
                TextModel::Bm25 => cursor.weight * count * (K1 + 1.0) / (count + K1),
                TextModel::Likelihood => (1.0 + cursor.weight * count).ln(),
            };
            let further =
                if model == TextModel::Bm25 { body.len().saturating_sub(1) as f32 } else { 0.0 };
            let from_title = gain(in_title);
            base += from_title + RECURRENCE * cursor.weight * further / (further + 3.0);
            for posting in body {
                let count =
                    f32::from(posting.count) * damping[usize::from(posting.length_class) % 32];
                scores.add(posting.passage, gain(in_title + count) - from_title);
            }
        }
        let passed = watched.iter().take_while(|passage| passage.document <= document).count();
        for passage in watched.split_off_mut(..passed).unwrap_or_default() {
            passage.score =
                (passage.document == document).then(|| base + scores.of(passage.passage));
        }
        let (passage, best) = scores.take_best();
        let found = Match {
            spread: spread as u16,
            ..Match::new(document, passage, base + best, is_complete)
        };
        matches.extend((is_allowed && is_about).then_some(found));
    }
    matches
}

/// The scores of one document's passages.
#[derive(Default)]
struct PassageScores {
    sums: Vec<f32>,
    /// How many of the sums are in use.
    used: usize,
}

impl PassageScores {
    /// No document has more passages, so a greater number is damage.
    const MOST: usize = 1 << 22;

    #[inline]
    fn add(&mut self, passage: u32, score: f32) {
        let at = passage as usize % Self::MOST;
        if at >= self.sums.len() {
            self.sums.resize(at + 1, 0.0);
        }
        self.used = self.used.max(at + 1);
        self.sums[at] += score;
    }

    fn of(&self, passage: u32) -> f32 {
        self.sums.get(passage as usize).copied().unwrap_or(0.0)
    }

    /// The first of the best passages with its score. All scores are 0 again afterwards.
    fn take_best(&mut self) -> (u32, f32) {
        let mut best = (1, 0.0);
        for (passage, sum) in (0..).zip(&mut self.sums[..std::mem::take(&mut self.used)]) {
            let score = std::mem::take(sum);
            if score > best.1 {
                best = (passage, score);
            }
        }
        best
    }
}
