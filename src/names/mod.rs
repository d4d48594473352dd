//! What was it called then, and what had its role?
//!
//! A *name* denotes the same thing, and search adds it unasked when sure. A *counterpart* had the
//! same role, and is only ever offered. At build time [`mining`] compares the terms and the
//! [`ranker`] scores them. The pairs that come of it join those of the curator's [`decisions`], the
//! [`gazetteer`] and the [`links`] in the small table of [`aliases`] that search reads.

mod aliases;
mod candidates;
mod confidence;
mod context;
mod counterparts;
mod decisions;
mod gazetteer;
mod kin;
mod links;
mod lookup;
mod mining;
mod pair;
mod ranker;
mod request;
mod rules;
pub mod sheet;
mod stories;
pub mod training;
mod usage;
mod why;

use std::io;

pub use aliases::{Alias, Aliases, TABLE as ALIASES_TABLE, aliases};
pub use candidates::{Candidate, names, names_at};
pub use context::nearest;
pub use counterparts::{counterparts, counterparts_at};
pub use decisions::{Decision, DecisionsAnswer, DecisionsRequest, Verdict, decisions};
pub use ranker::{Relation, uses_around, words_around};
pub use request::*;
pub use rules::{Rule, RulesAnswer, RulesRequest, Transactions, rules};
pub use stories::Renaming;
pub use why::why;

use crate::{
    document::LoggedQuery,
    index::{Corpus, Terms},
    pack::Writer,
};

/// What a curator decides about names.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Leave out the built-in table of well-known renamings.
    pub no_gazetteer: bool,
    /// Pairs to add, offer or forbid, whatever the archive suggests.
    pub decisions: Vec<Decision>,
    /// Terms that are never to be offered unasked, beyond those that the gazetteer marks.
    pub offensive: Vec<String>,
}

/// Evidence that comes from outside the texts' own words.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// What visitors have searched for. It may be empty.
    pub query_log: &'a [LoggedQuery],
    /// How far two terms express one concept at different times, from 0 to 1.
    pub shared_senses: &'a (dyn Fn(u32, u32) -> f32 + Sync),
}

/// The terms that are never offered unasked. Leaving out the gazetteer's renamings keeps its marks.
pub fn offensive_terms(corpus: &Corpus, options: &Options) -> Vec<String> {
    let marked = gazetteer::rows(corpus.language).filter(|row| row.is_offensive);
    marked.map(|row| row.usage.name).chain(options.offensive.iter().cloned()).collect()
}

/// Finds the names of things, and writes them to the pack. Returns the renamings that search follows
/// unasked, the most telling first.
pub fn build(
    corpus: &Corpus,
    terms: &Terms,
    sources: Sources,
    options: &Options,
    writer: &Writer,
) -> io::Result<Vec<Renaming>> {
    let forbidden = decisions::forbidden(&options.decisions);
    let mined = mine(corpus, terms, sources, &forbidden, writer)?;
    let mut pairs = decisions::pairs(&options.decisions);
    pairs.extend(if options.no_gazetteer { Vec::new() } else { gazetteer::pairs(corpus, terms) });
    let mut found: Vec<_> = links::pairs(corpus).into_iter().chain(mined).collect();
    found.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
    pairs.extend(found);
    pairs.retain(|pair| !forbidden.contains(&pair.keys()));
    let (renamings, known) =
        aliases::write(corpus, terms, &pairs, &offensive_terms(corpus, options), writer)?;
    decisions::write(&known, &options.decisions, writer)?;
    Ok(renamings)
}

/// Writes every term's candidates and rules, and returns the pairs that search may add or offer.
fn mine(
    corpus: &Corpus,
    terms: &Terms,
    sources: Sources,
    forbidden: &decisions::Forbidden,
    writer: &Writer,
) -> io::Result<Vec<pair::Pair>> {
    let miner = mining::Miner::new(corpus, terms, sources);
    let mut findings = mining::find(&miner);
    for (subject, findings) in (0..).zip(&mut findings).filter(|_| !forbidden.is_empty()) {
        let is_allowed = |other: u32| {
            !forbidden.contains(&(miner.term(subject).key.clone(), miner.term(other).key.clone()))
        };
        findings.names.retain(|finding| {
            is_allowed(finding.evidence.other) && finding.via.is_none_or(is_allowed)
        });
        findings.counterparts.retain(|(other, _)| is_allowed(*other));
    }
    kin::write(&miner, &findings, writer)?;
    rules::write(&miner, &findings, sources.query_log, writer)?;
    Ok(pair::mined(&miner, &findings))
}
