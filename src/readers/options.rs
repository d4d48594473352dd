//! What a curator may say about their files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Role;

/// How files are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The columns that have a role, where their names are not the usual ones. No column has a
    /// role whose list is empty.
    pub columns: BTreeMap<Role, Vec<String>>,
    /// Further columns to publish.
    pub fields: Vec<String>,
    /// Whether to leave out broken rows and files instead of failing.
    pub skip_broken: bool,
}
