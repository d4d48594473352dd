//! What can be asked about topics, and the answers.

use serde::{Deserialize, Serialize};

use crate::{
    index::{Contrast, Quotation},
    time::{Interval, Unit},
};

/// How topics are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum TopicsMethod {
    /// Passages are counted, a run is tested against its surroundings, and boilerplate is left out.
    #[default]
    Default,
    /// TimeMines as published: documents are counted, and each step is tested against all others.
    Published,
}

/// Lists what the archive was about, and when.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopicsRequest {
    /// How many topics to return. The default is 100, and an archive keeps at most 1,000, or 250
    /// by the published method.
    pub top: Option<u32>,
    /// Only topics that last until this time or later.
    pub from: Option<Interval>,
    /// Only topics that have begun by this time.
    pub to: Option<Interval>,
    /// Only topics whose leading term has at least this chi-square.
    pub chi_square: Option<f32>,
    /// How they are found.
    #[serde(default)]
    pub method: TopicsMethod,
    /// The published method's steps. It takes the first of its `granularities` that is as long, or
    /// else the last.
    pub granularity: Option<Unit>,
}

/// Topics, weightiest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopicsAnswer {
    /// The topics. None has an offensive term.
    pub topics: Vec<Topic>,
    /// The steps in which they are dated.
    pub granularity: Unit,
    /// Those that this method has for this archive, finest first.
    pub granularities: Vec<Unit>,
}

/// Terms that stood out together for a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Topic {
    /// Its place among all topics, from 1.
    pub rank: u32,
    /// Its names and phrases, weightiest first.
    pub terms: Vec<String>,
    /// When its leading term began to stand out.
    pub from: Interval,
    /// When that ended.
    pub to: Interval,
    /// How far its terms stand out.
    pub weight: f32,
    /// The texts with the leading term, within that time and outside it.
    pub contrast: Contrast,
    /// The chi-square of that contrast.
    pub chi_square: f32,
}

/// A topic in brief, as an example for visitors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Headline {
    /// The topic's rank.
    pub rank: u32,
    /// Its first few terms.
    pub terms: Vec<String>,
    /// When it began.
    pub from: Interval,
    /// When it ended.
    pub to: Interval,
}

impl Topic {
    pub(super) fn headline(&self) -> Headline {
        let Topic { rank, from, to, .. } = *self;
        Headline { rank, terms: self.terms.iter().take(4).cloned().collect(), from, to }
    }
}

/// Opens one topic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopicRequest {
    /// The topic's `rank`.
    pub rank: u32,
    /// The method that gave it that rank.
    #[serde(default)]
    pub method: TopicsMethod,
    /// The granularity at which it did.
    pub granularity: Option<Unit>,
}

/// A topic with its passages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TopicAnswer {
    /// The topic.
    pub topic: Topic,
    /// The passages that show it best, in the order of their dates.
    pub passages: Vec<Quotation>,
}
