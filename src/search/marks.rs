//! Which words of a passage made it match.

use std::ops::Range;

use super::{
    plan::{Need, Plan},
    query::QueryWord,
};
use crate::{
    index::Postings,
    text::{self, Case, Gap, Language, Word},
};

/// Words to look for, one after the other.
struct Pattern<'a> {
    /// Each word's stem, and the least case that it must have.
    stems: Vec<(String, Case)>,
    /// The passages in which the words have the wanted meaning, where that is not all.
    only_in: Option<&'a Postings>,
}

/// Finds the matches of a plan in texts.
pub(super) struct Marker<'a> {
    language: Language,
    patterns: Vec<Pattern<'a>>,
}

impl<'a> Marker<'a> {
    pub fn new(language: Language, plan: &Plan, routes: &'a [Postings]) -> Marker<'a> {
        let of_need =
            |need: &Need| Marker::of_phrase(language, &plan.query.words[need.words.clone()]);
        let mut patterns: Vec<_> =
            plan.needs.iter().flat_map(|need| of_need(need).patterns).collect();
        for (route, postings) in plan.routes.iter().zip(routes).filter(|(route, _)| route.name > 0)
        {
            let words = text::words(&plan.also[route.name - 1].term);
            let stems = words
                .map(|word| (language.stem(&text::fold(word.text)), Case::of(word.text)))
                .collect();
            patterns.push(Pattern { stems, only_in: Some(postings) });
        }
        Marker { language, patterns }
    }

    /// Finds these words in their order, with their hyphens or run together.
    pub fn of_phrase(language: Language, words: &[QueryWord]) -> Marker<'a> {
        let stems = words.iter().map(|word| (word.stem.clone(), Case::Lower)).collect();
        let mut patterns = vec![Pattern { stems, only_in: None }];
        if words[1..].iter().any(|word| word.gap == Gap::Hyphen) {
            let joined = |parts: &[QueryWord]| {
                (
                    language.stem(&parts.iter().map(|part| &*part.key).collect::<String>()),
                    Case::Lower,
                )
            };
            let stems = words.chunk_by(|_, next| next.gap == Gap::Hyphen).map(joined).collect();
            patterns.push(Pattern { stems, only_in: None });
        }
        Marker { language, patterns }
    }

    /// The runs of a passage's words that match, in the order of their starts.
    pub fn runs(&self, document: u32, passage: u32, words: &[Word]) -> Vec<Range<usize>> {
        let applies = |pattern: &&Pattern| {
            pattern.only_in.is_none_or(|list| {
                list.binary_search_by_key(&(document, passage), |posting| {
                    (posting.document, posting.passage)
                })
                .is_ok()
            })
        };
        let patterns: Vec<&Pattern> = self.patterns.iter().filter(applies).collect();
        let mut runs = Vec::new();
        for start in 0..words.len() {
            let end = |pattern: &&Pattern| {
                pattern
                    .stems
                    .iter()
                    .try_fold(start, |at, (stem, case)| self.after(words, at, stem, *case))
            };
            runs.extend(patterns.iter().filter_map(end).max().map(|end| start..end));
        }
        runs
    }

    /// The index after the word at `at`, or after the hyphenated pair there, if it has this stem.
    fn after(&self, words: &[Word], at: usize, stem: &str, case: Case) -> Option<usize> {
        let word = words.get(at)?;
        // Stemming is the costly step, and leaves a plain first letter as it is.
        let (first, wanted) = (word.text.as_bytes()[0], *stem.as_bytes().first()?);
        if first.is_ascii() && first.to_ascii_lowercase() != wanted || Case::of(word.text) < case {
            return None;
        }
        let mut key = text::fold(word.text);
        if self.language.stem(&key) == stem {
            return Some(at + 1);
        }
        text::fold_into(words.get(at + 1).filter(|next| next.gap == Gap::Hyphen)?.text, &mut key);
        (self.language.stem(&key) == stem).then_some(at + 2)
    }
}
