//! The curator's last word: a table of pairs that a build writes, and that the next one obeys.

use std::{collections::BTreeSet, io};

use serde::{Deserialize, Serialize};

use super::{EvidenceKind, pair::Pair, ranker::Relation, usage::Usage};
use crate::{
    index::Index,
    pack::{Result, Writer},
    text,
    time::Interval,
};

const TABLE: &str = "decisions";

/// What search does with a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It searches the name unasked.
    #[default]
    Add,
    /// It offers the name.
    Suggest,
    /// It never shows the one for the other.
    Forbid,
}

/// One row of the table of names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Decision {
    /// What a visitor types.
    pub term: String,
    /// The other name. Its capitals must match in a text.
    pub name: String,
    /// What search does with it.
    pub decision: Verdict,
    /// The name counts from this time on.
    pub from: Option<Interval>,
    /// The name counts up to this time.
    pub to: Option<Interval>,
    /// Words of which a passage must hold one, if there are any.
    pub needs: Vec<String>,
    /// Words of which a passage may hold none.
    pub unless: Vec<String>,
    /// How sure the build was. A build does not read this.
    pub confidence: f32,
    /// Why. A build does not read this.
    pub evidence: Vec<EvidenceKind>,
}

/// Lists every name that search adds or offers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DecisionsRequest {}

/// The table of names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DecisionsAnswer {
    /// Its rows, surest first.
    pub decisions: Vec<Decision>,
}

/// Pairs by their keys, both ways round.
pub(super) type Forbidden = BTreeSet<(String, String)>;

/// The pairs that a curator forbade.
pub(super) fn forbidden(decisions: &[Decision]) -> Forbidden {
    let forbidding = decisions.iter().filter(|row| row.decision == Verdict::Forbid);
    forbidding
        .flat_map(|row| [(&row.term, &row.name), (&row.name, &row.term)])
        .map(|(one, other)| (text::key(one), text::key(other)))
        .collect()
}

/// The pairs that a curator gave, then their reverses. A name that depends on other words is not
/// taken to mean the term when typed alone.
pub(super) fn pairs(decisions: &[Decision]) -> Vec<Pair> {
    let pair = |row: &Decision| Pair {
        term: Usage::plain(&row.term, Interval::ALWAYS),
        name: Usage {
            name: row.name.clone(),
            years: Interval::between(row.from, row.to).unwrap_or(Interval::ALWAYS),
            needs: row.needs.clone(),
            unless: row.unless.clone(),
        },
        relation: Relation::Name,
        confidence: if row.decision == Verdict::Add { 1.0 } else { 0.5 },
        evidence: vec![EvidenceKind::Curator],
    };
    let given: Vec<Pair> =
        decisions.iter().filter(|row| row.decision != Verdict::Forbid).map(pair).collect();
    let reverse = |pair: &Pair| {
        let confidence = if pair.name.is_plain() { pair.confidence } else { 0.5 };
        Pair { term: pair.name.clone(), name: pair.term.clone(), confidence, ..pair.clone() }
    };
    let reversed: Vec<Pair> = given.iter().map(reverse).collect();
    [given, reversed].concat()
}

/// Writes the names that search knows, and what the curator forbade, so that an export loses nothing.
pub(super) fn write(known: &[&Pair], given: &[Decision], writer: &Writer) -> io::Result<()> {
    let row = |pair: &&Pair| {
        let (from, to) = pair.name.years.ends();
        Decision {
            term: pair.term.name.clone(),
            name: pair.name.name.clone(),
            decision: if pair.is_sure() { Verdict::Add } else { Verdict::Suggest },
            from: (from.first != Interval::ALWAYS.first).then_some(from),
            to: (to.last != Interval::ALWAYS.last).then_some(to),
            needs: pair.name.needs.clone(),
            unless: pair.name.unless.clone(),
            confidence: (pair.confidence * 100.0).floor() / 100.0,
            evidence: pair.evidence.clone(),
        }
    };
    let found = known
        .iter()
        .filter(|pair| pair.relation == Relation::Name && pair.evidence != [EvidenceKind::Curator])
        .map(row);
    let given = given.iter().map(|row| Decision {
        confidence: f32::from(row.decision == Verdict::Add),
        evidence: vec![EvidenceKind::Curator],
        ..row.clone()
    });
    writer.record(TABLE, &given.chain(found).collect::<Vec<_>>())
}

/// Lists every name that search adds or offers, after the curator's own rows.
pub fn decisions(index: &Index, _: &DecisionsRequest) -> Result<DecisionsAnswer> {
    Ok(DecisionsAnswer { decisions: index.pack.table(TABLE).require(b"")? })
}
