//! Showing why one term is offered for another.

use std::collections::BTreeMap;

use super::{WhyAnswer, WhyRequest, context, kin, lookup};
use crate::{
    index::{Company, Index, Key, Posting, Postings, Tally},
    pack::{Result, all},
    text,
};

const SHARED: usize = 10;

/// Shows what two terms have in common.
pub fn why(index: &Index, request: &WhyRequest) -> Result<WhyAnswer> {
    let both = [&*request.term, &*request.other];
    let aliases = lookup::aliases(index, &request.term);
    let ids = all(both.map(|term| lookup::term(index, term)))?;
    let company = all(ids.iter().flatten().map(|term| index.company(*term)));
    let kin = ids[0].map(|term| kin::read(index, term)).transpose();
    let aliases = aliases?;
    let postings = all(both.map(|term| {
        let key = text::key(term);
        let listed = aliases.iter().find(|alias| {
            (alias.is_sure || alias.given.is_some()) && text::key(&alias.name) == key
        });
        let stems = index.language.stem_key(&key);
        index.postings(&listed.map_or(
            if key.contains(' ') { Key::Phrase(stems) } else { Key::Stem(stems) },
            |alias| alias.key(),
        ))
    }))?;
    let kin = kin?.unwrap_or_default();
    let stated = kin
        .names
        .iter()
        .zip(&kin.details)
        .find(|(name, _)| Some(name.term) == ids[1])
        .and_then(|(_, detail)| detail.stated);

    let holds = |postings: &Postings, posting: &Posting| {
        postings.binary_search_by_key(&posting.place(), |other| other.place()).is_ok()
    };
    let together = stated
        .or_else(|| typical(postings[1].iter().filter(|posting| holds(&postings[0], posting))));
    let alone = [1, 0].map(|side| {
        typical(postings[side].iter().filter(|posting| !holds(&postings[1 - side], posting)))
    });
    let chosen = [together].into_iter().chain(alone).flatten();
    let passages = all(chosen.map(|(document, passage)| index.quote(document, passage, &both)));
    let shared = context::related(index, &shared_company(&company?), SHARED)?;
    Ok(WhyAnswer {
        shared: shared.into_iter().map(|related| related.term).collect(),
        passages: passages?,
    })
}

/// Of the passages from the middle half of a term's life, the one that uses it most.
fn typical<'a>(postings: impl Iterator<Item = &'a Posting>) -> Option<(u32, u32)> {
    let in_texts: Vec<&Posting> = postings.filter(|posting| posting.passage > 0).collect();
    let middle = &in_texts[in_texts.len() / 4..in_texts.len() - in_texts.len() / 4];
    middle
        .iter()
        .max_by_key(|posting| posting.count)
        .map(|posting| (posting.document, posting.passage))
}

/// The companions that two terms have in any era, by their share of the one that has them less.
fn shared_company(companies: &[Vec<Company>]) -> Vec<(u32, f32)> {
    let shares = |eras: &Vec<Company>| {
        let mut shares = BTreeMap::<u32, f32>::new();
        for era in eras {
            era.companions.iter().for_each(|(other, _)| {
                *shares.entry(*other).or_default() += era.probability(*other)
            });
        }
        shares
    };
    let [one, other] = &companies.iter().map(shares).collect::<Vec<_>>()[..] else {
        return Vec::new();
    };
    let mut shared = one
        .iter()
        .filter_map(|(term, share)| Some((*term, other.get(term)?.min(*share))))
        .collect();
    Tally::keep_best(&mut shared, 2 * SHARED);
    shared
}
