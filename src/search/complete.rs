//! What a visitor may go on to: completions of what they type, and fields to filter by.

use std::collections::BinaryHeap;

use fst::{Automaton, automaton::Str};
use serde::{Deserialize, Serialize};

use crate::{
    index::{Facet, Index},
    pack::{Result, all},
    text,
};

/// The most words at the end of a query that are completed as one term.
const LONGEST_START: usize = 4;

/// Completes the end of a query from the archive's terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CompleteRequest {
    /// What has been typed so far.
    pub query: String,
    /// How many completions to return. The default is 8.
    pub top: Option<u32>,
}

/// Ways to go on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CompleteAnswer {
    /// Those that complete most of the query first, and of those the commonest.
    pub completions: Vec<Completion>,
}

/// One way to go on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Completion {
    /// The whole query, completed.
    pub text: String,
    /// The term with which it now ends.
    pub term: String,
    /// How often the archive uses that term.
    pub count: u32,
}

/// Lists the fields that a search can be filtered by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FacetsRequest {}

/// The fields that tell documents apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FacetsAnswer {
    /// Each field with its commonest values.
    pub facets: Vec<Facet>,
}

/// Completes the end of a query. It takes two letters to start, and offers no offensive term.
pub fn complete(index: &Index, request: &CompleteRequest) -> Result<CompleteAnswer> {
    let (query, top) = (&request.query, request.top.unwrap_or(8).min(100) as usize);
    let starts: Vec<usize> = text::words(query).map(|word| word.start).collect();
    let starts = &starts[starts.len().saturating_sub(LONGEST_START)..];
    let candidates = all(starts.iter().map(|start| commonest(index, &query[*start..], top + 4)))?;
    let mut found: Vec<(usize, u32)> = Vec::new();
    for (start, terms) in starts.iter().zip(candidates) {
        found.extend(terms.into_iter().map(|term| (*start, term)).take(top + 4 - found.len()));
    }
    let mut completions: Vec<Completion> = Vec::new();
    for ((start, _), label) in
        found.iter().zip(all(found.iter().map(|(_, term)| index.label(*term)))?)
    {
        let text = format!("{}{}", &query[..*start], label.display);
        let is_new = !completions.iter().any(|known| text::key(&known.text) == text::key(&text));
        if is_new && label.count > 0 && !label.is_offensive && completions.len() < top {
            completions.push(Completion { text, term: label.display, count: label.count });
        }
    }
    Ok(CompleteAnswer { completions })
}

/// The commonest terms that start as typed, stop words aside.
fn commonest(index: &Index, typed: &str, most: usize) -> Result<Vec<u32>> {
    let start = text::key(typed) + if typed.ends_with([' ', '-']) { " " } else { "" };
    let mut terms = BinaryHeap::new();
    if start.chars().nth(1).is_some() {
        index.each_term(&start, Str::new(&start).starts_with(), |key, term| {
            let may_count = terms.len() < most || terms.peek().is_some_and(|rarest| term < *rarest);
            if may_count && !index.language.roles(&String::from_utf8_lossy(key)).is_stop() {
                terms.push(term);
                if terms.len() > most {
                    terms.pop();
                }
            }
        })?;
    }
    Ok(terms.into_sorted_vec())
}

/// Lists the fields that a search can be filtered by.
pub fn facets(index: &Index, _: &FacetsRequest) -> Result<FacetsAnswer> {
    Ok(FacetsAnswer { facets: index.facets()? })
}
