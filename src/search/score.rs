//! Scoring documents by BM25 over their passages.
//!
//! A document scores what its best passage does, with the words of its title counted in every
//! passage and a bonus where different words meet, and a little more for each word that it keeps
//! coming back to.

use super::plan::NeedKind;
use crate::index::{Calendar, Posting};

/// BM25's saturation of counts, and its correction for length.
const K1: f32 = 1.2;
const B: f32 = 0.6;
/// A word in the title counts as so many in a passage, so that repeating the title gains little.
const TITLE: f32 = 3.0;
/// The weight of words that are found together, beside that of the words themselves.
const TOGETHER: f32 = 0.5;
/// What two words gain by meeting in a passage: this, times both their weights, over that of all words.
const MEETING: f32 = 1.0;
/// The weight of a word's recurring throughout a document.
const RECURRENCE: f32 = 0.25;

/// How the words of a passage are scored.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextModel {
    Bm25,
    /// The logarithm of the query's likelihood, with Jelinek-Mercer smoothing, less that in a passage
    /// without its words.
    Likelihood,
}

/// The postings of one need.
pub(super) struct Cursor<'a> {
    /// Those of the document in hand, and those after it.
    pub here: &'a [Posting],
    pub rest: &'a [Posting],
    pub kind: NeedKind,
    /// BM25's weight, or the odds of one use in a passage of the usual length over the archive's rate.
    weight: f32,
}

impl<'a> Cursor<'a> {
    pub fn new(
        calendar: &Calendar,
        model: TextModel,
        kind: NeedKind,
        list: &'a [Posting],
    ) -> Cursor<'a> {
        let passages = calendar.passages as f32;
        let weight = match model {
            TextModel::Bm25 => {
                let rarity = libm::logf(
                    (passages + calendar.documents as f32 + 1.0) / (list.len() as f32 + 0.5),
                );
                rarity * if kind == NeedKind::Together { TOGETHER } else { 1.0 }
            }
            TextModel::Likelihood => {
                passages / list.iter().map(|posting| f32::from(posting.count)).sum::<f32>()
            }
        };
        Cursor { here: &[], rest: list, kind, weight }
    }

    /// The count in the title of the document in hand, and the postings in its text.
    fn title_and_body(&self) -> (f32, &'a [Posting]) {
        match self.here {
            [title, body @ ..] if title.passage == 0 => (TITLE * f32::from(title.count), body),
            body => (0.0, body),
        }
    }
}

/// Scores the passages of one document at a time.
pub(super) struct Scorer {
    model: TextModel,
    /// What a count is multiplied by, in a passage of each class of length.
    damping: [f32; 32],
    /// [`MEETING`] over the weight of all words.
    meeting: f32,
    /// Each passage's score, and the weight of the words that it holds and the title does not.
    passages: Vec<(f32, f32)>,
    /// How many of those are in use.
    used: usize,
    /// Whether the query has words other than those of its times.
    has_subject: bool,
    /// The weight of the words in the title.
    in_title: f32,
}

impl Scorer {
    /// No document has more passages, so a greater number is damage.
    const MOST: usize = 1 << 22;

    pub fn new(calendar: &Calendar, model: TextModel, cursors: &[Cursor]) -> Scorer {
        let usual_length = (calendar.words as f32 / calendar.passages.max(1) as f32).max(1.0);
        let slope = if model == TextModel::Bm25 { B } else { 1.0 };
        let damping = std::array::from_fn(|class| {
            let length =
                Posting { document: 0, passage: 0, count: 0, length_class: class as u8 }.length();
            1.0 / (1.0 - slope + slope * length / usual_length)
        });
        let words = cursors.iter().filter(|cursor| cursor.kind.is_required());
        let has_subject = words.clone().next().is_some();
        let weight: f32 = words.map(|cursor| cursor.weight).sum();
        let meeting = if model == TextModel::Bm25 && has_subject { MEETING / weight } else { 0.0 };
        Scorer {
            model,
            damping,
            meeting,
            passages: Vec::new(),
            used: 0,
            has_subject,
            in_title: 0.0,
        }
    }

    /// Scores the passages of the document in hand, and returns what all of them score besides.
    pub fn score(&mut self, cursors: &[Cursor]) -> f32 {
        let mut base = 0.0;
        self.in_title = 0.0;
        for cursor in cursors
            .iter()
            .filter(|cursor| cursor.kind.is_required() && cursor.title_and_body().0 > 0.0)
        {
            base += self.meeting * cursor.weight * self.in_title;
            self.in_title += cursor.weight;
        }
        for cursor in cursors.iter().filter(|cursor| !cursor.here.is_empty()) {
            base += match self.model {
                TextModel::Bm25 => {
                    let further = cursor.title_and_body().1.len().saturating_sub(1) as f32;
                    let most = cursor.weight * (K1 + 1.0);
                    self.add(cursor, |count| most * count / (count + K1))
                        + RECURRENCE * cursor.weight * further / (further + 3.0)
                }
                TextModel::Likelihood => {
                    self.add(cursor, |count| libm::logf(1.0 + cursor.weight * count))
                }
            };
        }
        base
    }

    /// Adds what one need gains each passage, and returns what it gains all of them by the title.
    fn add(&mut self, cursor: &Cursor, gain: impl Fn(f32) -> f32) -> f32 {
        let (in_title, body) = cursor.title_and_body();
        let from_title = gain(in_title);
        self.used =
            self.used.max(body.last().map_or(0, |last| last.passage as usize % Self::MOST + 1));
        if self.used > self.passages.len() {
            self.passages.resize(self.used, (0.0, 0.0));
        }
        let new_weight =
            if cursor.kind.is_required() && in_title == 0.0 { cursor.weight } else { 0.0 };
        // The words of a time count only beside the query's subject.
        let counts_alone =
            cursor.kind != NeedKind::Time || !self.has_subject || self.in_title > 0.0;
        let meeting = self.meeting * new_weight;
        for posting in body {
            let count =
                f32::from(posting.count) * self.damping[usize::from(posting.length_class) % 32];
            if let Some((score, held)) = self.passages.get_mut(posting.passage as usize)
                && (counts_alone || *held > 0.0)
            {
                *score += gain(in_title + count) - from_title + meeting * (*held + self.in_title);
                *held += new_weight;
            }
        }
        from_title
    }

    /// The score of a passage, unless neither it nor the title has anything of the query's subject.
    pub fn of(&self, passage: u32) -> Option<f32> {
        let (score, held) = self.passages.get(passage as usize).copied().unwrap_or_default();
        (!self.has_subject || held + self.in_title > 0.0).then_some(score)
    }

    /// The first of the best passages with its score. All scores are 0 again afterwards.
    pub fn take_best(&mut self) -> (u32, f32) {
        let mut best = (1, 0.0);
        for (passage, scored) in (0..).zip(&mut self.passages[..std::mem::take(&mut self.used)]) {
            let (score, _) = std::mem::take(scored);
            best = if score > best.1 { (passage, score) } else { best };
        }
        best
    }
}
