//! The built-in table of well-known renamings. `data/gazetteer.tsv` explains its columns.

use super::{
    EvidenceKind,
    pair::Pair,
    ranker::Relation,
    usage::{self, Usage},
};
use crate::{
    index::{Corpus, Terms},
    text::Language,
    time::Interval,
};

const TABLE: &str = include_str!("../../data/gazetteer.tsv");

/// One name of one thing.
pub(super) struct Row {
    pub thing: &'static str,
    pub usage: Usage,
    pub is_offensive: bool,
}

/// The rows for archives in a language. There are only English ones.
pub(super) fn rows(language: Language) -> impl Iterator<Item = Row> {
    let table = if language == Language::English { TABLE } else { "" };
    let lines = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    lines.map(|line| parse(line).unwrap_or_else(|| panic!("the gazetteer has a bad row: {line}")))
}

fn parse(line: &'static str) -> Option<Row> {
    let [thing, name, from, to, _kind, needs, unless, offensive] =
        line.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let year = |cell: &str| {
        if cell.is_empty() { Some(None) } else { cell.parse().ok().map(Interval::year).map(Some) }
    };
    let words = |cell: &str| cell.split_terminator(';').map(str::to_owned).collect();
    let years = Interval::between(year(from)?, year(to)?)?;
    let usage = Usage { name: name.to_owned(), years, needs: words(needs), unless: words(unless) };
    Some(Row { thing, usage, is_offensive: offensive == "yes" })
}

/// Each name of a thing, paired with those of its other names that the corpus uses.
///
/// A pair is sure unless the typed name mostly means something else: in this corpus, or, where the
/// corpus does not use it, by needing other words beside it.
pub(super) fn pairs(corpus: &Corpus, terms: &Terms) -> Vec<Pair> {
    let mut rows: Vec<Row> = rows(corpus.language).collect();
    rows.sort_by_key(|row| row.thing);
    let uses = usage::find(corpus, terms, &rows.iter().map(|row| &row.usage).collect::<Vec<_>>());
    let sighted: Vec<_> = rows.iter().zip(uses).collect();
    let mut pairs = Vec::new();
    for thing in sighted.chunk_by(|one, other| one.0.thing == other.0.thing) {
        for (typed, uses) in thing {
            let Usage { name, needs, .. } = &typed.usage;
            let is_sure = match () {
                () if *name == typed.thing && needs.is_empty() => true,
                () if name.starts_with("the ") => typed.usage.is_plain(),
                () if uses.all == 0 => needs.is_empty(),
                () => 2 * uses.meant.len() >= uses.all,
            };
            let used = thing
                .iter()
                .filter(|(other, uses)| other.usage.name != *name && !uses.meant.is_empty());
            pairs.extend(used.map(|(other, _)| Pair {
                term: typed.usage.clone(),
                name: other.usage.clone(),
                relation: Relation::Name,
                confidence: if is_sure { 0.98 } else { 0.5 },
                evidence: vec![EvidenceKind::Gazetteer],
            }));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn every_row_parses_and_at_least_300_things_were_renamed() {
        let mut names = BTreeMap::<_, usize>::new();
        rows(Language::English).for_each(|row| *names.entry(row.thing).or_default() += 1);
        assert!(names.values().filter(|names| **names > 1).count() >= 300);
    }
}
