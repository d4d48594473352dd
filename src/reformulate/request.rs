//! What a reformulation asks and answers.

use serde::{Deserialize, Serialize};

use crate::{names::Method, time::Interval};

/// Words a query as it would have been worded at another time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReformulateRequest {
    /// The query in today's words.
    pub query: String,
    /// The other time.
    pub at: Interval,
    /// How many wordings to return. The default is 5.
    pub top: Option<u32>,
    /// How the similarity of terms is found.
    #[serde(default)]
    pub method: Method,
}

/// The best wordings, and the lattice that they are paths through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReformulateAnswer {
    /// The wordings, best first.
    pub queries: Vec<Wording>,
    /// One column for each term of the query. Stop words have none, and stay as they are.
    pub lattice: Vec<Column>,
}

/// One wording of a query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Wording {
    /// The query in the words of that time.
    pub text: String,
    /// Its share of the probability of all wordings.
    pub probability: f32,
    /// The state that it takes in each column.
    pub path: Vec<u32>,
}

/// The terms that may stand for one term of the query.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Column {
    /// The term as typed.
    pub term: String,
    /// The candidates. The first is the term itself.
    pub states: Vec<State>,
}

/// A term of the other time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct State {
    /// The term.
    pub term: String,
    /// How well it stands for the term as typed, from 0 to 1.
    pub similarity: f32,
    /// Its uses in a million words of that time.
    pub popularity: f32,
    /// For each state of the column before, how many times likelier it is after that one than alone.
    pub coherence: Vec<f32>,
}
