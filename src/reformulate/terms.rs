//! Cutting a query into the terms that are reworded.

use std::{cmp::Reverse, ops::Range};

use crate::{
    index::Index,
    names::{self, Alias},
    pack::{Error, Result, all},
    text,
};

const MOST_WORDS: usize = 32;
const LONGEST_TERM: usize = 7;

/// The claim of a run of words to stay together, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It is a word, or a phrase of the archive.
    Term,
    /// It is a proper name of several words.
    Whole,
    /// It has another name, or is not to be taken for a shorter term that has one.
    Renamed,
}

/// The bytes of each term of a query. Stop words are left out.
pub(super) fn of(index: &Index, query: &str) -> Result<Vec<Range<usize>>> {
    let words: Vec<text::Word> = text::words(query).take(MOST_WORDS + 1).collect();
    if words.len() > MOST_WORDS {
        let reason = format!("a query to reword may have at most {MOST_WORDS} words");
        return Err(Error::Refused(reason));
    }
    let mut runs = Vec::new();
    for (start, first) in words.iter().enumerate() {
        let joined = words[start + 1..].iter().take_while(|word| word.gap.joins());
        let lasts = [first].into_iter().chain(joined).take(LONGEST_TERM);
        runs.extend((1..).zip(lasts).map(|(length, last): (usize, _)| {
            (length, first.start..last.start + text::bare(last.text).len())
        }));
    }
    let claims = all(runs.iter().map(|(_, span)| claim(index, &text::key(&query[span.clone()]))))?;
    let mut ranked: Vec<_> =
        claims.into_iter().zip(runs).filter_map(|(claim, run)| Some((claim?, run))).collect();
    ranked.sort_by_key(|(claim, (length, _))| Reverse((*claim, *length)));
    let mut chosen: Vec<Range<usize>> = Vec::new();
    for (_, (_, span)) in ranked {
        if chosen.iter().all(|taken| taken.end <= span.start || span.end <= taken.start) {
            chosen.push(span);
        }
    }
    chosen.sort_by_key(|span| span.start);
    Ok(chosen)
}

fn claim(index: &Index, key: &str) -> Result<Option<Claim>> {
    let aliases = names::aliases(index, key, &index.language.stem_key(key));
    let label = index.term(key)?.map(|term| index.label(term)).transpose()?;
    let is_word = !key.contains(' ');
    // What was mined for "ammonia" alone says little of "muriate of ammonia".
    let is_ordinary = is_word && label.as_ref().is_some_and(|label| !label.is_proper);
    let is_name = |alias: &Alias| !(alias.is_counterpart || is_ordinary && alias.is_mined());
    let has_name = aliases?.is_some_and(|row| row.is_shield || row.names.iter().any(is_name));
    Ok(match label {
        _ if is_word && index.language.roles(key).is_stop() => None,
        _ if has_name => Some(Claim::Renamed),
        _ if is_word => Some(Claim::Term),
        Some(label) if label.is_proper => Some(Claim::Whole),
        label => label.map(|_| Claim::Term),
    })
}
