//! What can be asked about a word's senses, and the answers.

use serde::{Deserialize, Serialize};

use crate::{
    index::{Contrast, Quotation},
    time::Interval,
};

/// How senses are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum SensesMethod {
    /// Curvature clusters and contexts sort the word's uses, and a test dates each sense.
    #[default]
    Default,
    /// Curvature clustering of each period's lists, tracked from period to period, as published.
    Published,
}

/// Finds the senses of a noun, and how they came and went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SensesRequest {
    /// A noun, name or noun phrase.
    pub term: String,
    /// How they are found. With a `coefficient` and no method, it is the published one.
    pub method: Option<SensesMethod>,
    /// The published method's clustering coefficient, from 0 to 1. The default is 0.5.
    pub coefficient: Option<f32>,
}

/// The senses of a word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SensesAnswer {
    /// The word, in the singular, as the archive writes it.
    pub term: String,
    /// Its senses, oldest first. There are none if it is too rare, no noun or never dated.
    pub senses: Vec<Sense>,
    /// The periods that the lists below count by.
    pub periods: Vec<Interval>,
    /// The word's uses in each period. Where there are few, the shares are thin evidence.
    pub uses: Vec<u32>,
    /// The terms of the cluster graph: the members of each sense in turn, then their companions.
    pub nodes: Vec<SenseNode>,
    /// The members of one sense that stand in lists together.
    pub links: Vec<SenseLink>,
}

/// One sense of a word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Sense {
    /// Nouns of the same kind: core terms first, then the other members.
    pub terms: Vec<String>,
    /// How many of them are core terms.
    pub core: u32,
    /// The terms that it is used among.
    pub companions: Vec<String>,
    /// Its birth, or else the word's first use.
    pub from: Interval,
    /// Its death, or else the word's last use.
    pub to: Interval,
    /// Its share of the word's uses in each period. By the published method, of the word's clusters.
    pub shares: Vec<f32>,
    /// What happened to it, in order.
    pub events: Vec<SenseEvent>,
    /// The test that shows its birth: its uses among the word's clear ones, in its life and before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub birth: Option<Contrast>,
    /// Whether it grew from a curvature cluster, and not from contexts alone.
    pub from_lists: bool,
}

/// A turn in the life of a sense.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SenseEvent {
    /// What happened.
    pub kind: SenseEventKind,
    /// When.
    pub at: Interval,
    /// The place in `senses` of the one that it split from or merged into.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<u32>,
}

/// What can happen to a sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum SenseEventKind {
    /// It appears, like nothing before it.
    Birth,
    /// It appears, out of another sense.
    Split,
    /// It has doubled since it was first seen.
    Growth,
    /// It ends, in another sense.
    Merge,
    /// It ends, like nothing after it.
    Death,
}

/// A term in the cluster graph.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SenseNode {
    /// The term.
    pub term: String,
    /// The place of its sense in `senses`.
    pub sense: u32,
    /// Whether it is a companion, and no member.
    pub companion: bool,
    /// The places in `periods` in which it belongs to the sense.
    pub periods: Vec<u32>,
}

/// Two nodes that stand in lists together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SenseLink {
    /// The place of one in `nodes`.
    pub one: u32,
    /// The place of the other.
    pub other: u32,
    /// The places in `periods` in which they do.
    pub periods: Vec<u32>,
}

/// Opens one sense of a word, as the default method finds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SenseRequest {
    /// The word.
    pub term: String,
    /// The place of the sense in the word's `senses`, from 0.
    pub sense: u32,
}

/// The passages of a sense.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SenseAnswer {
    /// Its most typical uses, in the order of their dates.
    pub passages: Vec<Quotation>,
}
