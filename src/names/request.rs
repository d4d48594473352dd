//! What can be asked about names, and the answers.

use serde::{Deserialize, Serialize};

use crate::{index::Quotation, time::Interval};

/// How terms of different times are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The ranker over all evidence.
    #[default]
    Default,
    /// Berberich's across-time similarity of contexts, as published.
    Context,
    /// Varde's temporal association rules, as published.
    Rules,
}

/// Finds the other names of a thing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NamesRequest {
    /// One of its names.
    pub term: String,
    /// The time whose names are wanted. Without it, those of all times are.
    pub at: Option<Interval>,
    /// How many to return. The default is 10.
    pub top: Option<u32>,
    /// How they are found.
    #[serde(default)]
    pub method: Method,
}

/// Finds what had the same role at another time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CounterpartsRequest {
    /// The holder of the role.
    pub term: String,
    /// The time at which it had the role. The default is the time of its greatest use.
    pub from: Option<Interval>,
    /// The other time. Without it, `eras` in the answer gives the counterparts of every era.
    pub at: Option<Interval>,
    /// How many to return for each time. The default is 10.
    pub top: Option<u32>,
    /// How they are found.
    #[serde(default)]
    pub method: Method,
}

/// Terms that may stand for the one that was asked about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NamesAnswer {
    /// The term that was asked about, if the archive uses it.
    pub own: Option<Name>,
    /// The candidates, best first.
    pub terms: Vec<Name>,
}

/// Terms that had the role of the one that was asked about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct CounterpartsAnswer {
    /// The counterparts at the time that was asked for, best first.
    pub terms: Vec<Related>,
    /// The counterparts of each era that has any, where no time was asked for.
    pub eras: Vec<EraTerms>,
}

/// A name, with its years and the evidence for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Name {
    /// The name as the archive writes it.
    pub term: String,
    /// How likely it is to name the same thing, from 0 to 1.
    pub confidence: f32,
    /// Whether search adds it unasked.
    pub sure: bool,
    /// Its first use in this meaning.
    pub from: Option<Interval>,
    /// Its last use in this meaning.
    pub to: Option<Interval>,
    /// Its uses in each of the archive's periods.
    pub counts: Vec<f32>,
    /// The evidence that speaks for it, strongest first.
    pub evidence: Vec<Evidence>,
    /// The name through which a chain of renamings leads to it.
    pub via: Option<String>,
    /// Whether it is marked as offensive.
    pub offensive: bool,
}

/// One kind of evidence for a name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Evidence {
    /// Which kind.
    pub kind: EvidenceKind,
    /// How strong it is, from 0 to 1.
    pub strength: f32,
}

/// The kinds of evidence that two terms name one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum EvidenceKind {
    /// The curator says so.
    Curator,
    /// The built-in table of renamings says so.
    Gazetteer,
    /// A text says so: "Ceylon, now Sri Lanka".
    Stated,
    /// Links to one page carry both.
    Links,
    /// One's use falls as the other's rises.
    Handover,
    /// They are used among the same words.
    Context,
    /// They are spelt alike.
    Spelling,
    /// The same speakers use both.
    Source,
    /// A temporal association rule joins them.
    Rules,
    /// They express one concept at different times.
    Senses,
}

/// A term with a score.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Related {
    /// The term as the archive writes it.
    pub term: String,
    /// How closely it is related, from 0 to 1.
    pub score: f32,
}

/// The terms of one era.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct EraTerms {
    /// The start of the era.
    pub from: Interval,
    /// Its end.
    pub to: Interval,
    /// The terms, best first. None is offensive.
    pub terms: Vec<Related>,
}

/// Finds the terms that stood nearest to one in each era.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NearestRequest {
    /// The term.
    pub term: String,
    /// How many to return for each era. The default is 8.
    pub top: Option<u32>,
}

/// The company that a term kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NearestAnswer {
    /// Each era in which it kept any. A score is the share of its uses with that term near.
    pub eras: Vec<EraTerms>,
}

/// Shows why one term is offered for another, as a name or as a counterpart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WhyRequest {
    /// The term that was asked about.
    pub term: String,
    /// The term that was offered.
    pub other: String,
}

/// What two terms have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WhyAnswer {
    /// The terms that both are used among.
    pub shared: Vec<String>,
    /// Passages that show it: one that uses both, if there is one, and one for each.
    pub passages: Vec<Quotation>,
}
