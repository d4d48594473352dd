//! The parts of a search's request and answer that concern time.

use serde::{Deserialize, Serialize};

use crate::time::Interval;

/// How the time of a query joins its words in the ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    /// `(1 - alpha) text + alpha time`, both between 0 and 1 (Kanhabua and Nørvåg 2010).
    #[default]
    Mixture,
    /// The likelihood of the words times that of the time (Berberich et al. 2010).
    Probabilistic,
}

/// Which times of a passage are compared with that of a query.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Dimension {
    /// Both of the others.
    #[default]
    Both,
    /// When it was written.
    Publication,
    /// The times that it mentions.
    Content,
}

/// A time that a query states.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct QueryTime {
    /// The words that state it.
    pub text: String,
    /// Its start, unless that is open.
    pub from: Option<Interval>,
    /// Its end, unless that is open.
    pub to: Option<Interval>,
}

/// A time that a query is probably about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ImplicitTime {
    /// Its start.
    pub from: Interval,
    /// Its end.
    pub to: Interval,
    /// What points to it.
    pub source: TimeSource,
    /// How many times commoner the query is then than at other times.
    pub lift: f32,
    /// Whether it is so clear that the hits were ranked by it.
    pub ranks: bool,
}

/// What can point to the time of a query.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TimeSource {
    /// People asked it most then.
    QueryLog,
    /// The matches burst then.
    Burst,
    /// The language model of that era makes its words likeliest.
    LanguageModel,
}

/// The matches of one stretch of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Group {
    /// The stretch. The undated documents have none.
    pub period: Option<Interval>,
    /// How many documents match in it.
    pub total: u32,
    /// The places in `hits` of those that this answer shows.
    pub hits: Vec<u32>,
}

/// When the version of a page that a hit shows was valid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HitVersion {
    /// Its last day, unless it still is.
    pub valid_to: Option<Interval>,
    /// How many other versions of the page match too.
    pub others: u32,
}
