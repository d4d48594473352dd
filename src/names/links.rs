//! Time-based synonyms: the texts of the links and redirects that lead to one page (Kanhabua).
//!
//! A text that leads almost only to one page is a name of that page's thing. One that mostly leads
//! elsewhere, as a president's name does beside the page of the presidency, holds a role.

use std::collections::BTreeMap;

use super::{EvidenceKind, pair::Pair, ranker::Relation, usage::Usage};
use crate::{index::Corpus, text, time::Interval};

/// The share of a text's links that must lead to one page for it to be a name.
const DEVOTION: f32 = 0.8;
/// The most texts of one page that are paired.
const MOST_TEXTS: usize = 8;

/// The links to one page that carry one text.
struct Anchor<'a> {
    text: &'a str,
    /// The documents that hold one, in order.
    documents: Vec<u32>,
    devotion: f32,
}

/// Pairs the texts that lead to one page at different times.
pub(super) fn pairs(corpus: &Corpus) -> Vec<Pair> {
    let (mut pages, mut links_by_text) =
        (BTreeMap::<&str, BTreeMap<String, Anchor>>::new(), BTreeMap::<String, usize>::new());
    for (number, document) in (0..corpus.calendar.dated()).zip(&corpus.documents) {
        for link in &document.links {
            let key = text::key(&link.text);
            let says_something = key.split(' ').any(|word| {
                word.starts_with(char::is_alphabetic) && !corpus.language.roles(word).is_stop()
            });
            if says_something && key.split(' ').count() <= 7 {
                *links_by_text.entry(key.clone()).or_default() += 1;
                let anchor =
                    Anchor { text: link.text.trim(), documents: Vec::new(), devotion: 0.0 };
                pages
                    .entry(&link.target)
                    .or_default()
                    .entry(key)
                    .or_insert(anchor)
                    .documents
                    .push(number);
            }
        }
    }
    let mut pairs = Vec::new();
    for (target, anchors) in pages.into_iter().filter(|(_, anchors)| anchors.len() > 1) {
        let mut anchors: Vec<Anchor> = anchors
            .into_iter()
            .map(|(key, anchor)| Anchor {
                devotion: anchor.documents.len() as f32 / links_by_text[&key] as f32,
                ..anchor
            })
            .collect();
        anchors.sort_by_key(|anchor| std::cmp::Reverse(anchor.documents.len()));
        anchors.truncate(MOST_TEXTS);
        for one in &anchors {
            pairs.extend(
                anchors
                    .iter()
                    .filter(|other| other.text != one.text)
                    .filter_map(|other| pair(corpus, target, one, other)),
            );
        }
    }
    pairs
}

fn pair(corpus: &Corpus, target: &str, term: &Anchor, name: &Anchor) -> Option<Pair> {
    let date = |anchor: &Anchor, share: usize| {
        corpus.calendar.date(anchor.documents[(anchor.documents.len() - 1) * share / 4])
    };
    let is_before = |one: &Anchor, other: &Anchor| {
        date(one, 3) < date(other, 2) || date(one, 2) < date(other, 1)
    };
    let is_devoted = term.devotion >= DEVOTION && name.devotion >= DEVOTION;
    let is_title = |anchor: &Anchor| text::key(target).ends_with(&text::key(anchor.text));
    let is_named = |anchor: &Anchor| {
        is_title(anchor)
            || Usage::plain(anchor.text, Interval::ALWAYS).is_proper()
                && anchor.documents.len() >= 2
    };
    let confidence = if is_devoted && is_named(term) && is_named(name) { 0.9 } else { 0.4 };
    let years = date(name, 0)?.hull(date(name, 4)?);
    // A name may be in use before the first link that carries it, or after the last.
    let years = if is_before(name, term) {
        Interval::between(None, Some(years))
    } else {
        Interval::between(Some(years), None)
    }?;
    (is_before(term, name) || is_before(name, term)).then(|| Pair {
        term: Usage::plain(term.text, Interval::ALWAYS),
        name: Usage::plain(name.text, years),
        relation: if is_devoted { Relation::Name } else { Relation::Counterpart },
        confidence,
        evidence: vec![EvidenceKind::Links],
    })
}
