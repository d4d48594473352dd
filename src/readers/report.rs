//! What was read, and what was not.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Options, Role, columns::same_name};

/// How many broken rows a failure lists.
pub(super) const BROKEN_ROWS_LISTED: usize = 20;

/// How the cause starts when a row or table has no column for text.
pub(super) const NO_TEXT: &str = "there is no \"text\"";

/// The account of a reading. Every row that gave no document is among its problems.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// How many files gave documents.
    pub files: usize,
    /// How many documents they gave.
    pub documents: usize,
    /// How many of those have no date.
    pub undated: usize,
    /// Every column met, and what became of it.
    pub columns: Vec<Column>,
    /// In the order of files and rows.
    pub problems: Vec<Problem>,
}

/// A column of a table, a key of JSON or a piece of a file's metadata.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// As the file spells it.
    pub name: String,
    /// What it was used for, if anything.
    pub role: Option<Role>,
    /// Whether visitors can see any of its values.
    pub published: bool,
    /// Whether its format gives it its role, so that it can have no other.
    pub is_fixed: bool,
    /// The start of its first value.
    pub example: String,
}

/// Something amiss with a row or a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// The file, by the path that it was given with.
    pub file: String,
    /// The row of a table or the line of a text, from 1.
    pub row: Option<u64>,
    /// What was done about it.
    pub outcome: Outcome,
    /// What is amiss, in plain words.
    pub cause: String,
}

/// What was done about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It cannot be read. The reading fails, unless [`Options::skip_broken`] is set.
    Broken,
    /// It holds no document.
    Skipped,
    /// The document is kept, without a date.
    Undated,
    /// The document is kept.
    Noted,
}

/// Why files gave no archive.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// A path leads to nothing that can be opened.
    #[error("{0}")]
    Unopened(Problem),
    /// Rows or files cannot be read.
    #[error("{}", lines(.0).trim_end())]
    Broken(Vec<Problem>),
    /// No column is known to hold the text.
    #[error("{0}")]
    NoText(Problem),
    /// Dates such as 3/5/2021 could be read in two ways.
    #[error("{0}")]
    DayOrder(Problem),
    /// The options name a column that no file has.
    #[error("no file has a column \"{name}\". The columns are: {}", .columns.join(", "))]
    NoSuchColumn {
        /// The name in the options.
        name: String,
        /// The names in the files.
        columns: Vec<String>,
    },
    /// The files hold no document.
    #[error("{}{}", lines(.0), "No documents were found.")]
    Empty(Vec<Problem>),
}

impl Report {
    /// How many rows and files gave no document.
    pub fn skipped(&self) -> usize {
        self.problems.iter().filter(|problem| problem.outcome <= Outcome::Skipped).count()
    }

    /// Adds a column, or what one more file did with it.
    pub(super) fn add_column(&mut self, column: Column) {
        match self.columns.iter_mut().find(|known| known.name == column.name) {
            Some(known) => {
                known.role = known.role.or(column.role);
                known.published |= column.published;
                known.is_fixed &= column.is_fixed;
            }
            None => self.columns.push(column),
        }
    }

    /// Fails if no site should be made of what was read.
    pub(super) fn check(&self, options: &Options) -> Result<(), Failure> {
        // A file that could not be read may have the column.
        let is_whole = self.documents > 0
            || self.problems.iter().any(|problem| problem.cause.starts_with(NO_TEXT));
        let is_met = |name: &str| self.columns.iter().any(|column| same_name(&column.name, name));
        let named = options.columns.values().flatten().chain(&options.fields).map(String::as_str);
        let mut named = named.chain(options.columns_in_original().filter(|name| *name != "id"));
        if let Some(name) = named.find(|name| is_whole && !is_met(name)) {
            let columns = self.columns.iter().map(|column| column.name.clone()).collect();
            return Err(Failure::NoSuchColumn { name: name.to_owned(), columns });
        }
        let broken = || self.problems.iter().filter(|problem| problem.outcome == Outcome::Broken);
        let textless = broken().find(|problem| problem.cause.starts_with(NO_TEXT));
        if let Some(problem) = textless.filter(|_| self.documents == 0) {
            return Err(Failure::NoText(problem.clone()));
        } else if !options.skip_broken && broken().next().is_some() {
            return Err(Failure::Broken(broken().cloned().collect()));
        } else if self.documents == 0 {
            return Err(Failure::Empty(self.problems.clone()));
        }
        Ok(())
    }
}

/// Writes `file:row: cause`, as compilers do.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.row {
            Some(row) => write!(out, "{}:{row}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

fn lines(problems: &[Problem]) -> String {
    let listed = problems.iter().take(BROKEN_ROWS_LISTED).map(|problem| format!("{problem}\n"));
    let more = (problems.len() > BROKEN_ROWS_LISTED).then(|| "and more.\n".to_owned());
    listed.chain(more).collect()
}
