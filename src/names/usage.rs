//! Where a name is used in the meaning that is wanted.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    index::{Corpus, Posting, Terms, Token},
    text::{self, Case, Role},
    time::Interval,
};

/// So many documents are read side by side.
const BATCH: usize = 2048;

/// A name, and the conditions under which it means a certain thing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Usage {
    /// The name as printed. Its capitals must match.
    pub name: String,
    pub years: Interval,
    /// Words of which the passage must hold one, if there are any.
    pub needs: Vec<String>,
    /// Words of which the passage may hold none.
    pub unless: Vec<String>,
}

/// The uses of a name in a corpus.
#[derive(Clone, Debug, Default)]
pub(super) struct Uses {
    /// One posting for each that meets its conditions.
    pub meant: Vec<Posting>,
    /// How many there are in any meaning and any case.
    pub all: usize,
}

/// The words of one passage.
struct Text {
    document: u32,
    passage: u32,
    tokens: Vec<Token>,
    has_telling_capitals: bool,
}

/// A word to be matched. One with a capital is matched as it is, and any other by its stem.
#[derive(Clone, Copy)]
struct Slot {
    word: Option<u32>,
    stem: u32,
    case: Case,
}

/// A [`Usage`] in the numbers of a corpus.
struct Pattern {
    usage: usize,
    years: Interval,
    slots: Vec<Slot>,
    /// `None` where nothing is needed.
    needs: Option<Vec<Slot>>,
    unless: Vec<Slot>,
}

impl Usage {
    /// A name with no condition but its years.
    pub fn plain(name: &str, years: Interval) -> Usage {
        Usage { name: name.to_owned(), years, needs: Vec::new(), unless: Vec::new() }
    }

    /// Whether the name has its meaning whatever other words are near.
    pub fn is_plain(&self) -> bool {
        self.needs.is_empty() && self.unless.is_empty()
    }

    /// Whether the name has a capital.
    pub fn is_proper(&self) -> bool {
        self.name.contains(char::is_uppercase)
    }
}

/// Finds the uses of each name. A name within a longer one is no use of it.
pub(super) fn find(corpus: &Corpus, terms: &Terms, usages: &[&Usage]) -> Vec<Uses> {
    let stems: rustc_hash::FxHashMap<&str, u32> =
        corpus.vocabulary.stems.iter().map(|stem| &**stem).zip(0..).collect();
    let slot = |word: text::Word| {
        let key = text::fold(word.text);
        Some(Slot {
            word: corpus.vocabulary.id(&key),
            stem: *stems.get(&*corpus.language.stem(&key))?,
            case: Case::of(word.text),
        })
    };
    let slots = |words: &[String]| {
        words.iter().filter_map(|word| slot(text::words(word).last()?)).collect()
    };
    let mut by_last_stem: Vec<Vec<Pattern>> =
        std::iter::repeat_with(Vec::new).take(stems.len()).collect();
    for (number, usage) in usages.iter().enumerate() {
        if let Some(name) = text::words(&usage.name).map(slot).collect::<Option<Vec<Slot>>>()
            && let Some(last) = name.last()
        {
            let needs = (!usage.needs.is_empty()).then(|| slots(&usage.needs));
            by_last_stem[last.stem as usize].push(Pattern {
                usage: number,
                years: usage.years,
                slots: name,
                needs,
                unless: slots(&usage.unless),
            });
        }
    }
    let of_word: Vec<&[Pattern]> =
        corpus.vocabulary.words.iter().map(|word| &by_last_stem[word.stem as usize][..]).collect();
    let in_document = |document: u32| {
        let (of_word, passages) = (&of_word, terms.stream.passages(document).len() as u32);
        (1..=passages).flat_map(move |passage| {
            let tokens = terms.words(document, passage);
            let has_telling_capitals = terms.stream.has_telling_capitals[document as usize];
            find_in(corpus, &Text { document, passage, tokens, has_telling_capitals }, of_word)
        })
    };
    let mut uses = vec![Uses::default(); usages.len()];
    for documents in Vec::from_iter(0..corpus.calendar.documents).chunks(BATCH) {
        for (usage, meant) in
            documents.par_iter().copied().flat_map_iter(in_document).collect::<Vec<_>>()
        {
            uses[usage as usize].all += 1;
            uses[usage as usize].meant.extend(meant);
        }
    }
    uses
}

/// Each use in one passage: the number of the usage, and its posting if it is meant.
fn find_in(
    corpus: &Corpus,
    text: &Text,
    by_last_word: &[&[Pattern]],
) -> Vec<(u32, Option<Posting>)> {
    let date = corpus.documents[text.document as usize].record.date;
    let length_class = Posting::length_class(text.tokens.len());
    let posting =
        Posting { document: text.document, passage: text.passage, count: 1, length_class };
    let mut found: Vec<(Range<usize>, &Pattern)> = Vec::new();
    for (last, token) in text.tokens.iter().enumerate() {
        for pattern in by_last_word[token.id() as usize] {
            let Some(start) = (last + 1).checked_sub(pattern.slots.len()) else { continue };
            let tokens = &text.tokens[start..=last];
            let is_spelt = tokens
                .iter()
                .zip(&pattern.slots)
                .all(|(token, slot)| slot.is_spelt_like(corpus, *token));
            if is_spelt && tokens[1..].iter().all(|token| token.gap().joins()) {
                found.push((start..last + 1, pattern));
            }
        }
    }
    let judge = |(at, (span, pattern)): (usize, &(Range<usize>, &Pattern))| {
        let holds = |other: &Range<usize>| {
            other.len() > span.len() && other.start <= span.start && other.end >= span.end
        };
        let near = &found[at.saturating_sub(8)..found.len().min(at + 8)];
        let is_in_years = date
            .map_or(pattern.years == Interval::ALWAYS || pattern.is_plain(), |date| {
                date.overlap(pattern.years).is_some()
            });
        let is_meant = is_in_years && pattern.is_meant(corpus, text, span.clone());
        (!near.iter().any(|other| holds(&other.0)))
            .then_some((pattern.usage as u32, is_meant.then_some(posting)))
    };
    found.iter().enumerate().filter_map(judge).collect()
}

impl Slot {
    fn is_spelt_like(self, corpus: &Corpus, token: Token) -> bool {
        if self.case == Case::Lower {
            corpus.vocabulary.of(token).stem == self.stem
        } else {
            Some(token.id()) == self.word
        }
    }
}

impl Pattern {
    /// Whether the name means one thing only, so that an undated text may be taken to mean that.
    fn is_plain(&self) -> bool {
        self.needs.is_none() && self.unless.is_empty()
    }

    fn is_meant(&self, corpus: &Corpus, text: &Text, span: Range<usize>) -> bool {
        let tokens = &text.tokens[span.clone()];
        // "New England" is not England.
        let is_modified = self.slots[0].case != Case::Lower
            && text.has_telling_capitals
            && tokens[0].gap() == text::Gap::Space
            && span.start.checked_sub(1).map(|before| text.tokens[before]).is_some_and(|before| {
                let word = corpus.vocabulary.of(before);
                corpus.is_capitalised(before)
                    && word.is_content()
                    && !word.roles.has(Role::Title)
                    && !before.is_possessive()
            });
        let holds = |slots: &[Slot]| {
            let fits = |token: &Token, slot: &Slot| {
                token.case() >= slot.case && slot.is_spelt_like(corpus, *token)
            };
            slots.iter().any(|slot| text.tokens.iter().any(|token| fits(token, slot)))
        };
        tokens.iter().zip(&self.slots).all(|(token, slot)| token.case() >= slot.case)
            && !is_modified
            && self.needs.as_deref().is_none_or(holds)
            && !holds(&self.unless)
    }
}
