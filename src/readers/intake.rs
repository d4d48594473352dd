//! The rows of one file, as they become documents.

use std::sync::Arc;

use super::{
    Input, Options, Outcome, Problem, Role, entry::Entry, headings::Headings,
    report::BROKEN_ROWS_LISTED, shelf::Shelf, versions::Sighting,
};
use crate::document::{Document, Link};

/// What a format makes of a row, a page or a whole file.
#[derive(Default)]
pub struct Row {
    /// Where it starts in its file.
    pub number: Option<u64>,
    /// Values under the names that the file gives them.
    pub cells: Vec<(String, String)>,
    /// Values whose role the format knows. The first of a role counts.
    pub facts: Vec<(Role, String)>,
    /// The links in its text.
    pub links: Vec<Link>,
    /// What a crawler knows its content by.
    pub digest: Option<String>,
}

/// A document whose date is still only words, and whose identifier may be missing or taken.
#[derive(Clone)]
pub struct Draft {
    pub document: Document,
    pub origin: Origin,
    /// Its scan, where that is a file to bundle.
    pub picture: Option<Box<Input>>,
    /// Whether sharing its address with another makes it a version of that.
    pub is_version: bool,
    pub digest: Option<Box<str>>,
}

/// A place in a file.
#[derive(Clone)]
pub struct Origin {
    pub file: Arc<str>,
    pub row: Option<u64>,
}

/// Takes the rows of one file, and keeps only the cells that have a use.
pub struct Intake<'a> {
    pub input: &'a Input,
    pub options: &'a Options,
    pub shelf: &'a Shelf<'a>,
    /// What problems call the file.
    pub label: Arc<str>,
    pub headings: Headings,
    pub drafts: Vec<Draft>,
    pub sightings: Vec<Sighting>,
    pub problems: Vec<Problem>,
    broken: usize,
}

impl Row {
    /// Adds a value whose role the format knows, if there is one.
    pub fn with(mut self, role: Role, value: impl Into<Option<String>>) -> Row {
        self.facts.extend(
            value
                .into()
                .filter(|value| role == Role::Text || !value.trim().is_empty())
                .map(|value| (role, value)),
        );
        self
    }

    /// The value that the format found for a role.
    pub fn fact(&self, role: Role) -> Option<&str> {
        self.facts.iter().find(|fact| fact.0 == role).map(|fact| fact.1.as_str())
    }
}

impl Origin {
    pub fn problem(&self, outcome: Outcome, cause: impl ToString) -> Problem {
        Problem { file: self.file.to_string(), row: self.row, outcome, cause: cause.to_string() }
    }
}

impl<'a> Intake<'a> {
    pub fn new(input: &'a Input, options: &'a Options, shelf: &'a Shelf<'a>) -> Intake<'a> {
        let (headings, drafts, sightings, problems, broken) = Default::default();
        let label = input.name().into();
        Intake { input, options, shelf, label, headings, drafts, sightings, problems, broken }
    }

    pub fn origin(&self, row: Option<u64>) -> Origin {
        Origin { file: self.label.clone(), row }
    }

    pub fn report(&mut self, row: Option<u64>, outcome: Outcome, cause: impl ToString) {
        self.broken += usize::from(outcome == Outcome::Broken);
        self.problems.push(self.origin(row).problem(outcome, cause));
    }

    /// Whether the reading will fail whatever the further rows hold.
    pub fn is_hopeless(&self) -> bool {
        !self.options.skip_broken && self.broken > BROKEN_ROWS_LISTED
    }

    pub fn add(&mut self, row: Row) {
        let origin = self.origin(row.number);
        let is_in_table = row.facts.is_empty();
        let cells = self.headings.sort(row.cells, row.facts, self.options);
        let (input, options, shelf) = (self.input, self.options, self.shelf);
        let mut entry = Entry {
            cells,
            input,
            options,
            shelf,
            links: row.links,
            is_in_table,
            remarks: Vec::new(),
        };
        let draft = entry.draft(origin);
        for (outcome, cause) in entry.remarks {
            self.report(row.number, outcome, cause);
        }
        self.drafts
            .extend(draft.map(|draft| Draft { digest: row.digest.map(Into::into), ..draft }));
    }
}
