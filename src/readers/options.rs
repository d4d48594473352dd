//! What a curator may say about their files.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Role, dates::DayOrder};

/// How files are read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The columns that have a role, where their names are not the usual ones. No column has a
    /// role whose list is empty.
    pub columns: BTreeMap<Role, Vec<String>>,
    /// Further columns to publish.
    pub fields: Vec<String>,
    /// The address of a document's original, with names of columns in braces.
    pub original: Option<String>,
    /// How to read 3/5/2021, if the column is not to decide.
    pub day_order: Option<DayOrder>,
    /// Whether to leave out broken rows and files instead of failing.
    pub skip_broken: bool,
}

impl Options {
    /// The columns that [`Options::original`] draws on.
    pub(super) fn columns_in_original(&self) -> impl Iterator<Item = &str> {
        let openings = self.original.iter().flat_map(|template| template.split('{').skip(1));
        openings.filter_map(|rest| Some(rest.split_once('}')?.0))
    }
}
