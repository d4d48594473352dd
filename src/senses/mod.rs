//! What did it mean?
//!
//! After Tahmasebi: the [`lists`] in which [`nouns`] stand give a [`graph`] for each era, whose
//! [`curvature`] clusters are followed by [`tracking`] and merged into [`concepts`]. That is the
//! [`published`] method, and it covers few words. The default, in [`mining`], goes on from those
//! clusters to the [`contexts`] of each use, so that every frequent noun has senses, each with its
//! share of the uses, its [`lifetime`], its [`members`], its [`companions`] and its passages.

mod answer;
mod changes;
mod companions;
mod concepts;
mod contexts;
mod curvature;
mod evidence;
mod graph;
mod grouping;
mod history;
mod lifetime;
mod lists;
mod members;
mod mining;
mod nouns;
mod pruning;
mod published;
mod request;
mod sample;
mod shortlist;
mod space;
mod tracking;
mod vector;

use std::io;

pub use answer::{passages, senses};
pub use changes::{Change, ChangesAnswer, ChangesRequest};
pub use concepts::Concepts;
use rayon::prelude::*;
pub use request::{
    Sense, SenseAnswer, SenseEvent, SenseEventKind, SenseLink, SenseNode, SenseRequest,
    SensesAnswer, SensesMethod, SensesRequest,
};

use crate::{
    index::{Corpus, Index, Tally, Terms},
    pack::{Result, Writer, encode, number_key},
};
use contexts::{Contexts, Feature};
use history::Entry;

const TABLE: &str = "senses";
const GRAPHS_TABLE: &str = "lists";
const CHANGES_TABLE: &str = "changes";

/// Finds the senses of every frequent noun, and writes them to the pack. Returns the greatest
/// changes.
pub fn build(
    corpus: &Corpus,
    terms: &Terms,
    concepts: &Concepts,
    writer: &Writer,
) -> io::Result<Vec<Change>> {
    let contexts = &Contexts::new(corpus, terms, &concepts.nouns);
    let drawn = &concepts.nouns.all.par_iter().map(|noun| contexts.draw(noun)).collect::<Vec<_>>();
    let space = &space::Space::new(contexts, drawn);
    let labeller = members::Labeller::new(terms, concepts, space);
    let sampler = sample::Sampler::new(corpus, &terms.stream, contexts, space);
    let miner = mining::Miner { terms, concepts, drawn, space, sampler, labeller };
    let mine = |tally: &mut Tally, (id, noun): (usize, &nouns::Noun)| {
        let mined = miner.mine(id as nouns::NounId, tally)?;
        let change = changes::greatest(noun, &mined, &miner, &corpus.calendar);
        let mut rows = vec![(noun.term, encode(&Entry::Noun(mined.history)))];
        rows.extend(noun.forms[1..].iter().map(|plural| (*plural, encode(&Entry::See(noun.term)))));
        Some((rows, change))
    };
    let nouns = concepts.nouns.all.par_iter().enumerate().filter(|(_, noun)| noun.is_frequent);
    let (rows, changes): (Vec<_>, Vec<_>) =
        nouns.map_init(|| Tally::new(Feature::COUNT), mine).flatten().unzip();
    let mut rows = rows.concat();
    rows.sort_unstable();
    writer.table(TABLE, 12 << 10, rows.into_iter().map(|(term, row)| (number_key(term), row)))?;
    writer.record(GRAPHS_TABLE, &concepts.graphs)?;

    let mut changes: Vec<Change> = changes.into_iter().flatten().collect();
    changes.sort_by(|one, other| other.score.total_cmp(&one.score));
    changes.truncate(changes::MOST_CHANGES);
    writer.record(CHANGES_TABLE, &changes)?;
    Ok(changes)
}

/// Lists the words whose meaning changed most.
pub fn changes(index: &Index, request: &ChangesRequest) -> Result<ChangesAnswer> {
    let changes = index.pack.record::<Vec<Change>>(CHANGES_TABLE)?;
    Ok(ChangesAnswer {
        words: changes.iter().take(request.top.unwrap_or(20) as usize).cloned().collect(),
    })
}
