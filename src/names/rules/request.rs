//! What can be asked about rules, and the answer.

use serde::{Deserialize, Serialize};

use crate::time::Interval;

/// What makes documents one transaction, for association rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Transactions {
    /// They answer one query of the log.
    Query,
    /// They lie in one cluster of like documents.
    Cluster,
    /// They are valid at one time.
    Time,
    /// They share a leading concept.
    Concept,
}

/// Lists temporal association rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RulesRequest {
    /// Only the rules that start from this term. Without it, the best of the whole archive.
    pub term: Option<String>,
    /// Only one kind of transaction. The default is all four together.
    pub transactions: Option<Transactions>,
    /// The least share of transactions that hold both terms. The default is 0.
    #[serde(default)]
    pub min_support: f32,
    /// The least share of the first term's transactions that hold the second. The default is 0.
    #[serde(default)]
    pub min_confidence: f32,
    /// The least correlation score. The default is 0.
    #[serde(default)]
    pub min_score: f32,
    /// How many to return. The default is 50.
    pub top: Option<u32>,
}

/// Temporal association rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RulesAnswer {
    /// How many transactions there are.
    pub transactions: u32,
    /// The rules, by their scores.
    pub rules: Vec<Rule>,
}

/// `(term, at) => (other, other_at)`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rule {
    /// The concept on the left.
    pub term: String,
    /// Its era.
    pub at: Interval,
    /// The concept on the right.
    pub other: String,
    /// Its era.
    pub other_at: Interval,
    /// The share of transactions that hold both.
    pub support: f32,
    /// The share of the left concept's transactions that hold the right one.
    pub confidence: f32,
    /// The correlation score: how often the two meet, over the distance of their contexts.
    pub score: f32,
    /// Whether the reverse rule meets the thresholds too.
    pub reversible: bool,
    /// A concept between the two in time, where the rules to it and from it hold as well.
    pub via: Option<String>,
}
