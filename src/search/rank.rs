//! Scoring documents by BM25 over their passages.
//!
//! A document scores what its best passage does, with the words of its title counted in every
//! passage, and a little more for each word that it keeps coming back to.

use super::{
    gather,
    plan::{NeedKind, Plan},
};
use crate::index::{Calendar, Posting, Postings};

/// BM25's saturation of counts, and its correction for length.
const K1: f32 = 1.2;
const B: f32 = 0.6;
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
}

/// The postings of one need that are still to be read.
struct Cursor<'a> {
    rest: &'a [Posting],
    kind: NeedKind,
    weight: f32,
}

/// The matching documents, in the order of their numbers.
pub(super) fn matches(calendar: &Calendar, plan: &Plan, routes: &[Postings]) -> Vec<Match> {
    let lists: Vec<_> = plan.needs.iter().map(|need| gather::need(plan, routes, need)).collect();
    let passages = (calendar.passages + calendar.documents) as f32;
    let mut cursors = Vec::new();
    for (need, list) in plan.needs.iter().zip(&lists) {
        let rarity = (1.0 + (passages - list.len() as f32 + 0.5) / (list.len() as f32 + 0.5)).ln();
        let weight = rarity * if need.kind == NeedKind::Together { TOGETHER } else { 1.0 };
        cursors.extend((need.kind != NeedKind::Together || !list.is_empty()).then_some(Cursor {
            rest: list,
            kind: need.kind,
            weight,
        }));
    }
    let usual_length = (calendar.words as f32 / calendar.passages.max(1) as f32).max(1.0);
    let damping: [f32; 32] = std::array::from_fn(|class| {
        let length =
            Posting { document: 0, passage: 0, count: 0, length_class: class as u8 }.length();
        1.0 / (1.0 - B + B * length / usual_length)
    });
    let (mut matches, mut scores) = (Vec::new(), PassageScores::default());
    while let Some(document) =
        cursors.iter().filter_map(|cursor| cursor.rest.first()).map(|next| next.document).min()
    {
        let (mut base, mut is_complete, mut is_allowed) = (0.0, true, true);
        for cursor in &mut cursors {
            let length =
                cursor.rest.iter().take_while(|posting| posting.document == document).count();
            let here = cursor.rest.split_off(..length).unwrap_or_default();
            is_complete &= !here.is_empty() || cursor.kind == NeedKind::Together;
            is_allowed &= !here.is_empty() || cursor.kind != NeedKind::Quoted;
            let (in_title, body) = match here {
                [title, body @ ..] if title.passage == 0 => (f32::from(title.count), body),
                body => (0.0, body),
            };
            let saturated = |count: f32| cursor.weight * count * (K1 + 1.0) / (count + K1);
            let further = body.len().saturating_sub(1) as f32;
            let from_title = saturated(in_title);
            base += from_title + RECURRENCE * cursor.weight * further / (further + 3.0);
            for posting in body {
                let count =
                    f32::from(posting.count) * damping[usize::from(posting.length_class) % 32];
                scores.add(posting.passage, saturated(in_title + count) - from_title);
            }
        }
        let (passage, best) = scores.take_best();
        matches.extend(is_allowed.then_some(Match {
            document,
            passage,
            score: base + best,
            is_complete,
        }));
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
