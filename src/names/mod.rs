//! What was it called then, and what had its role?

mod aliases;
mod gazetteer;
mod pair;
mod usage;

use std::io;

pub use aliases::{Alias, Aliases, Renaming, TABLE as ALIASES_TABLE, aliases};

use crate::{
    index::{Corpus, Sighting, Terms},
    pack::Writer,
};

/// What a curator decides about names.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Leave out the built-in table of well-known renamings.
    pub no_gazetteer: bool,
    /// Terms that are never to be offered unasked, beyond those that the gazetteer marks.
    pub offensive: Vec<String>,
}

/// What the rest of a build needs from the names.
#[derive(Debug)]
pub struct Found {
    /// Where each name that search adds is used, for [`write_postings`](crate::index::write_postings).
    pub picked: Vec<(String, Vec<Sighting>)>,
    /// The renamings that search follows unasked, the most telling first.
    pub renamings: Vec<Renaming>,
}

/// The terms that are never offered unasked. Leaving out the gazetteer's renamings keeps its marks.
pub fn offensive_terms(corpus: &Corpus, options: &Options) -> Vec<String> {
    let marked = gazetteer::rows(corpus.language).filter(|row| row.is_offensive);
    marked.map(|row| row.usage.name).chain(options.offensive.iter().cloned()).collect()
}

/// Finds the names of things, and writes them to the pack.
pub fn build(
    corpus: &Corpus,
    terms: &Terms,
    options: &Options,
    writer: &Writer,
) -> io::Result<Found> {
    let pairs = if options.no_gazetteer { Vec::new() } else { gazetteer::pairs(corpus) };
    aliases::write(corpus, terms, &pairs, &offensive_terms(corpus, options), writer)
}
