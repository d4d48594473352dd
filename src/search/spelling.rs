//! "Did you mean": the commonest terms that are spelt nearly like the unknown words of a query.

use super::{gather, plan::Plan};
use crate::{
    index::{Index, Postings},
    pack::{Result, all},
};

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

/// The commonest of the terms that are fewest slips away.
fn nearest(index: &Index, word: &str) -> Result<Option<String>> {
    for term in index.spelt_like(word)? {
        let label = index.label(term)?;
        if !label.is_offensive {
            return Ok(Some(label.display));
        }
    }
    Ok(None)
}
