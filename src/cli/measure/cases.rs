//! Labelled cases of names and counterparts, and the figures of a ranking.

use std::{fmt, path::Path};

use anyhow::{Context, Result};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{text, time::Interval};

/// An answer is right with or without these in front.
const STYLES: [&str; 8] = [
    "the ",
    "mr ",
    "president ",
    "secretary general ",
    "republic of ",
    "kingdom of ",
    "federation of ",
    "territory of ",
];

/// A term, and what it should lead to in a year.
#[derive(Deserialize)]
pub(super) struct Case {
    pub term: String,
    /// The year of the term. A case that has one asks for a counterpart.
    pub from: Option<Interval>,
    pub year: Interval,
    /// The right answers, between semicolons.
    answers: String,
}

impl Case {
    pub fn accepts(&self, term: &str) -> bool {
        self.answers.split(';').any(|answer| plain(answer) == plain(term))
    }
}

fn plain(term: &str) -> String {
    let mut key = text::key(term);
    while let Some(style) = STYLES.iter().find(|style| key.starts_with(*style)) {
        key.drain(..style.len());
    }
    key
}

/// The rows of a file with tabs between its columns and `#` before its comments.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let rows = csv::ReaderBuilder::new().delimiter(b'\t').comment(Some(b'#')).from_path(path);
    rows.and_then(|rows| rows.into_deserialize().collect())
        .with_context(|| format!("{} cannot be read", path.display()))
}

/// For each case the place of the first right answer, from 0.
pub(super) struct Ranks(pub Vec<Option<usize>>);

/// The share of some cases, to two places.
pub(super) fn share(cases: impl IntoIterator<Item = bool>) -> String {
    let (right, all) = cases
        .into_iter()
        .fold((0, 0), |(right, all), is_right| (right + u32::from(is_right), all + 1));
    format!("{:.2} ({right} of {all})", f64::from(right) / f64::from(all.max(1)))
}

impl fmt::Display for Ranks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let within =
            |places: usize| share(self.0.iter().map(|rank| rank.is_some_and(|rank| rank < places)));
        write!(out, "first {}, among five {}", within(1), within(5))
    }
}
