//! The small table that search reads: which names to add to a query, and which to offer.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use serde::{Deserialize, Serialize};

use super::{
    EvidenceKind, Renaming,
    pair::Pair,
    ranker::Relation,
    stories,
    usage::{self, Usage},
};
use crate::{
    index::{self, Corpus, Index, Key, Posting, Terms},
    pack::{Result, Writer, all, encode},
    text::{self, Language},
    time::Interval,
};

/// The name of the table.
pub const TABLE: &str = "aliases";

/// Another name of a term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alias {
    /// The name as printed.
    pub name: String,
    /// From its first dated use in this meaning to its last.
    pub years: Option<Interval>,
    /// Whether search adds it unasked.
    pub is_sure: bool,
    /// Whether it is marked as offensive.
    pub is_offensive: bool,
    /// Whether it had the same role, rather than being the same thing.
    pub is_counterpart: bool,
    /// Who gave it, and how surely, unless it was mined.
    pub(super) given: Option<(EvidenceKind, u8)>,
    /// The number of its postings. Only a name that is sure or given has them.
    list: u32,
}

/// What search knows of one term.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aliases {
    /// Its other names, in the order of their first use.
    pub names: Vec<Alias>,
    /// Folded words that give the term another meaning when the query holds them too.
    pub unless: Vec<String>,
    /// Whether the term itself is marked as offensive.
    pub is_offensive: bool,
    /// Whether it shields a shorter term that it holds: the other names of "Guinea" are none of
    /// "New Guinea".
    pub is_shield: bool,
}

impl Alias {
    /// Whether it was mined from the texts, and not given.
    pub fn is_mined(&self) -> bool {
        self.given.is_none()
    }

    /// The key of the passages in which the name has this meaning.
    pub fn key(&self) -> Key {
        Key::Picked(self.list)
    }
}

/// The row of a term with this [`key`](text::key) and these stems. A spelling may be both a proper
/// name and a common word, and has the names of both.
pub fn aliases(index: &Index, key: &str, stems: &str) -> Result<Option<Aliases>> {
    let rows = all([row_key(key, true), row_key(stems, false)]
        .map(|key| index.pack.table(TABLE).get::<Aliases>(key.as_bytes())))?;
    Ok(rows.into_iter().flatten().reduce(|mut proper, common| {
        proper.names.extend(common.names);
        Aliases { is_offensive: proper.is_offensive || common.is_offensive, ..proper }
    }))
}

/// A proper name is looked up as it is spelt, and any other term by its stems.
fn row_key(words: &str, is_proper: bool) -> String {
    format!("{words}{}", if is_proper { "" } else { "\t" })
}

fn row_key_of(usage: &Usage, language: Language) -> String {
    let key = text::key(&usage.name);
    row_key(&if usage.is_proper() { key } else { language.stem_key(&key) }, usage.is_proper())
}

/// Writes the rows of these pairs. Of two that say the same, the first counts. Returns the
/// renamings among them, and the pairs that count and whose names the corpus uses.
pub(super) fn write<'a>(
    corpus: &Corpus,
    terms: &Terms,
    pairs: &'a [Pair],
    offensive: &[String],
    writer: &Writer,
) -> io::Result<(Vec<Renaming>, Vec<&'a Pair>)> {
    let is_listed = |pair: &Pair| pair.is_sure() || !pair.is_mined();
    let mut usages: Vec<&Usage> = pairs
        .iter()
        .filter(|pair| is_listed(pair))
        .flat_map(|pair| [&pair.term, &pair.name])
        .collect();
    usages.sort();
    usages.dedup();
    let uses = usage::find(corpus, terms, &usages);
    let list_of = |usage: &Usage| usages.binary_search(&usage).unwrap_or_default();
    let offensive_keys: BTreeSet<String> = offensive.iter().map(|term| text::key(term)).collect();
    let is_offensive = |key: &str| {
        terms.id(key).is_some_and(|term| terms.get(term).is_offensive)
            || text::runs_of(key).any(|run| offensive_keys.contains(run))
    };

    let (mut rows, mut picked) = (BTreeMap::<String, Aliases>::new(), BTreeMap::new());
    let (mut known, mut told, mut seen_pairs) = (Vec::new(), Vec::new(), BTreeSet::new());
    for pair in pairs {
        let ((typed, key), row_key) = (pair.keys(), row_key_of(&pair.term, corpus.language));
        let list = is_listed(pair).then(|| list_of(&pair.name));
        let seen = list.map(|list| &uses[list].meant);
        let adds_nothing = text::runs_of(&key).any(|run| run == typed);
        if !seen_pairs.insert((row_key.clone(), key.clone()))
            || adds_nothing
            || seen.is_some_and(Vec::is_empty)
        {
            continue;
        }
        let alias = Alias {
            name: pair.name.name.clone(),
            years: seen.map_or(Some(pair.name.years), |seen| years(corpus, seen)),
            is_sure: pair.is_sure(),
            is_offensive: is_offensive(&key),
            is_counterpart: pair.relation == Relation::Counterpart,
            given: (!pair.is_mined())
                .then(|| (pair.evidence[0], (pair.confidence * 100.0).round() as u8)),
            list: list.unwrap_or_default() as u32,
        };
        picked.extend(list.zip(seen));
        if let Some((years, seen)) = alias
            .years
            .zip(seen)
            .filter(|_| alias.is_sure && !alias.is_offensive && !is_offensive(&typed))
        {
            told.extend(stories::story(pair, years, &uses[list_of(&pair.term)].meant, seen));
        }
        let row = rows.entry(row_key).or_default();
        row.unless.extend(
            pair.term.unless.iter().map(|word| text::key(word)).filter(|_| row.names.is_empty()),
        );
        row.names.push(alias);
        known.push(pair);
    }
    rows.values_mut().for_each(|row| row.names.sort_by_key(|alias| alias.years));
    shield_longer_names(terms, &mut rows);
    for term in offensive {
        rows.entry(row_key_of(&Usage::plain(term, Interval::ALWAYS), corpus.language))
            .or_default()
            .is_offensive = true;
    }
    writer.table(TABLE, 4 << 10, rows.iter().map(|(key, row)| (key, encode(row))))?;
    index::write_picked(picked.into_iter().map(|(list, seen)| (list as u32, &seen[..])), writer)?;
    Ok((stories::best(told), known))
}

fn years(corpus: &Corpus, sightings: &[Posting]) -> Option<Interval> {
    let dates = sightings.iter().filter_map(|seen| corpus.calendar.date(seen.document));
    dates.filter_map(|date| date.overlap(corpus.calendar.span?)).reduce(Interval::hull)
}

fn shield_longer_names(terms: &Terms, rows: &mut BTreeMap<String, Aliases>) {
    for term in terms.all.iter().filter(|term| term.is_proper() && term.words.len() > 1) {
        let has_names = |key: &str| {
            rows.get(&row_key(key, true))
                .is_some_and(|row| row.names.iter().any(|alias| alias.is_sure))
        };
        let is_all_capitals =
            text::words(&term.display).all(|word| text::Case::of(word.text) != text::Case::Lower);
        if is_all_capitals
            && term.key.match_indices(' ').any(|(space, _)| has_names(&term.key[space + 1..]))
        {
            rows.entry(row_key(&term.key, true)).or_default().is_shield = true;
        }
    }
}
