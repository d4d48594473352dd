//! The small table that search reads: which names to add to a query, and which to offer.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{
    Found,
    pair::Pair,
    usage::{self, Usage},
};
use crate::{
    index::{Corpus, Index, Key, Sighting, Terms},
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
    /// The number of its postings.
    list: u32,
}

/// What search knows of one term. A row without names shields the shorter term that it holds: the
/// other names of "Guinea" are none of "New Guinea".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aliases {
    /// Its other names, in the order of their first use.
    pub names: Vec<Alias>,
    /// Folded words that give the term another meaning when the query holds them too.
    pub unless: Vec<String>,
    /// Whether the term itself is marked as offensive.
    pub is_offensive: bool,
}

/// A later name, and an earlier one that search adds to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Renaming {
    /// The later name.
    pub term: String,
    /// The earlier name.
    pub then: String,
    /// The first use of the earlier name.
    pub from: Interval,
    /// The last use of the earlier name.
    pub to: Interval,
}

impl Alias {
    /// The key of the passages in which the name has this meaning.
    pub fn key(&self) -> Key {
        Key::Picked(self.list.to_string())
    }
}

/// The row of a term with this [`key`](text::key) and these stems.
pub fn aliases(index: &Index, key: &str, stems: &str) -> Result<Option<Aliases>> {
    let rows = all([row_key(key, true), row_key(stems, false)]
        .map(|key| index.pack.table(TABLE).get::<Aliases>(key.as_bytes())))?;
    Ok(rows.into_iter().flatten().next())
}

/// A proper name is looked up as it is spelt, and any other term by its stems.
fn row_key(words: &str, is_proper: bool) -> String {
    format!("{words}{}", if is_proper { "" } else { "\t" })
}

fn row_key_of(usage: &Usage, language: Language) -> String {
    let key = text::key(&usage.name);
    row_key(&if usage.is_proper() { key } else { language.stem_key(&key) }, usage.is_proper())
}

pub(super) fn write(
    corpus: &Corpus,
    terms: &Terms,
    pairs: &[Pair],
    offensive: &[String],
    writer: &Writer,
) -> io::Result<Found> {
    let mut usages: Vec<&Usage> = pairs.iter().flat_map(|pair| [&pair.term, &pair.name]).collect();
    usages.sort();
    usages.dedup();
    let uses = usage::find(corpus, &usages);
    let list_of = |usage: &Usage| usages.binary_search(&usage).expect("every usage is listed");
    let offensive_keys: Vec<String> = offensive.iter().map(|term| text::key(term)).collect();
    let is_offensive = |name: &str| {
        text::runs_of(&text::key(name)).any(|run| offensive_keys.iter().any(|key| key == run))
    };

    let (mut rows, mut picked, mut stories) =
        (BTreeMap::<String, Aliases>::new(), BTreeMap::new(), Vec::new());
    for pair in pairs {
        let (list, key, typed_key) =
            (list_of(&pair.name), text::key(&pair.name.name), text::key(&pair.term.name));
        let (seen, typed_seen) = (&uses[list].meant, &uses[list_of(&pair.term)].meant);
        let row = rows.entry(row_key_of(&pair.term, corpus.language)).or_default();
        let adds_nothing = text::runs_of(&key).any(|run| run == typed_key)
            || row.names.iter().any(|known| text::key(&known.name) == key);
        if seen.is_empty() || adds_nothing {
            continue;
        }
        let alias = Alias {
            name: pair.name.name.clone(),
            years: years(corpus, seen),
            is_sure: pair.is_sure,
            is_offensive: is_offensive(&pair.name.name),
            list: list as u32,
        };
        if alias.is_sure {
            picked.insert(list, seen.clone());
            stories.extend(
                story(corpus, pair, typed_seen, seen)
                    .filter(|_| !alias.is_offensive && !is_offensive(&pair.term.name)),
            );
        }
        row.unless = pair.term.unless.iter().map(|word| text::key(word)).collect();
        row.names.push(alias);
    }
    rows.retain(|_, row| !row.names.is_empty());
    rows.values_mut().for_each(|row| row.names.sort_by_key(|alias| alias.years));
    shield_longer_names(terms, &mut rows);
    for term in offensive {
        let key = row_key_of(&Usage::plain(term, Interval::ALWAYS), corpus.language);
        rows.entry(key).or_default().is_offensive = true;
    }
    writer.table(TABLE, 4 << 10, rows.iter().map(|(key, row)| (key, encode(row))))?;

    stories.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut renamings: Vec<Renaming> = Vec::new();
    for (_, story) in stories {
        if !renamings.iter().any(|told| {
            [&told.term, &told.then].iter().any(|name| [&story.term, &story.then].contains(name))
        }) {
            renamings.push(story);
        }
    }
    Ok(Found {
        picked: picked.into_iter().map(|(list, seen)| (list.to_string(), seen)).collect(),
        renamings,
    })
}

fn years(corpus: &Corpus, sightings: &[Sighting]) -> Option<Interval> {
    let dates = sightings.iter().filter_map(|(document, _)| corpus.calendar.date(*document));
    dates.filter_map(|date| date.overlap(corpus.calendar.span?)).reduce(Interval::hull)
}

/// A pair as a renaming, if the name came before the term, with a weight for how well it shows that:
/// both are much used, and the one gives way to the other.
fn story(
    corpus: &Corpus,
    pair: &Pair,
    later: &[Sighting],
    earlier: &[Sighting],
) -> Option<(f32, Renaming)> {
    let (from, to) = years(corpus, earlier)?.ends();
    let change = later.get(later.len() / 10).map_or(u32::MAX, |sighting| sighting.0);
    let before_change =
        earlier.partition_point(|sighting| sighting.0 < change) as f32 / earlier.len() as f32;
    let is_plain =
        pair.name.needs.is_empty() && pair.name.unless.is_empty() && pair.term.needs.is_empty();
    let weight = before_change.powi(3)
        * (earlier.len().min(300) as f32).ln()
        * (1.2 + later.len().min(300) as f32).ln();
    let renaming =
        Renaming { term: pair.term.name.clone(), then: pair.name.name.clone(), from, to };
    (is_plain && before_change > 0.7 && pair.term.years.last >= pair.name.years.last)
        .then_some((weight, renaming))
}

fn shield_longer_names(terms: &Terms, rows: &mut BTreeMap<String, Aliases>) {
    for term in terms.all.iter().filter(|term| term.is_proper() && term.words.len() > 1) {
        let has_names =
            |key: &str| rows.get(&row_key(key, true)).is_some_and(|row| !row.names.is_empty());
        let is_all_capitals =
            text::words(&term.display).all(|word| text::Case::of(word.text) != text::Case::Lower);
        if is_all_capitals
            && term.key.match_indices(' ').any(|(space, _)| has_names(&term.key[space + 1..]))
        {
            rows.entry(row_key(&term.key, true)).or_default();
        }
    }
}
