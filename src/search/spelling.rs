//! "Did you mean": the commonest terms that are spelt nearly like the unknown words of a query.

use levenshtein_automata::LevenshteinAutomatonBuilder;

use super::{gather, plan::Plan};
use crate::{
    index::{Index, Postings},
    pack::{Result, all},
};

/// A shorter word is too like too many others.
const SHORTEST: usize = 4;
/// From this length on, a word may be two slips away.
const LONG: usize = 7;
/// No more words of a query are mended.
const MOST_MENDED: usize = 4;

/// The query with its unknown words mended, if it has such words and any can be.
pub(super) fn mend(index: &Index, plan: &Plan, routes: &[Postings]) -> Result<Option<String>> {
    let is_unknown = |at: &usize| {
        plan.needs.iter().any(|need| {
            need.words == (*at..at + 1)
                && need.kind.is_required()
                && !gather::is_met(plan, routes, need)
        })
    };
    let words = &plan.query.words;
    let unknown: Vec<_> =
        (0..words.len()).filter(is_unknown).map(|at| &words[at]).take(MOST_MENDED).collect();
    let mended = all(unknown.iter().map(|word| nearest(index, &word.key)))?;
    let mut text = plan.query.text.to_owned();
    for (word, mended) in unknown.iter().zip(mended).rev() {
        if let Some(mended) = mended {
            text.replace_range(word.span.clone(), &mended);
        }
    }
    Ok((text != plan.query.text).then_some(text))
}

/// The commonest of the terms that are fewest slips away. A slip in the first letter is sought only
/// among terms that start with the word's second, which spares loading the whole dictionary.
fn nearest(index: &Index, word: &str) -> Result<Option<String>> {
    let letters = word.chars().count();
    if !(SHORTEST..40).contains(&letters) || word.contains(|letter: char| letter.is_ascii_digit()) {
        return Ok(None);
    }
    let automaton =
        LevenshteinAutomatonBuilder::new(if letters < LONG { 1 } else { 2 }, true).build_dfa(word);
    let mut found = Vec::new();
    for initial in word.chars().take(2) {
        if found.is_empty() {
            index.each_term(&initial.to_string(), &automaton, |key, term| {
                found.push((automaton.eval(key).to_u8(), term))
            })?;
        }
    }
    while let Some(best) = (0..found.len()).min_by_key(|at| found[*at]) {
        let label = index.label(found.swap_remove(best).1)?;
        if !label.is_offensive {
            return Ok(Some(label.display));
        }
    }
    Ok(None)
}
