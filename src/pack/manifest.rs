//! The one file of a pack that changes from build to build under the same name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PieceId;

/// The version of the pack format that this release writes.
pub const FORMAT: u32 = 1;

/// Names the root of every table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// The version of the format.
    pub format: u32,
    /// The root piece of each table.
    #[serde(default)]
    pub tables: BTreeMap<String, PieceId>,
    /// The pieces that every search needs. A host fetches them while the engine loads.
    #[serde(default)]
    pub preload: Vec<PieceId>,
}

impl Manifest {
    /// Where the manifest lies in a site, as JSON.
    pub const PATH: &str = "erstwhile.json";
}
