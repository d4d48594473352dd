//! The rows of one file, as they become documents.

use rustc_hash::FxHashMap;

use super::{
    Column, Options, Outcome, Problem, Report, Role,
    columns::{roles_of, same_name},
    limits,
    report::BROKEN_ROWS_LISTED,
};
use crate::{
    document::{Document, Link, Record},
    time::Interval,
};

/// What a format makes of a row, a page or a whole file.
#[derive(Default)]
pub struct Row {
    /// Where it starts in its file.
    pub number: Option<u64>,
    /// Names of columns, and their values.
    pub cells: Vec<(String, String)>,
    /// The links in its text.
    pub links: Vec<Link>,
}

/// Takes the rows of one file, and keeps only the cells that have a use.
pub struct Sheet<'a> {
    file: &'a str,
    options: &'a Options,
    headings: Vec<Heading>,
    heading_numbers: FxHashMap<String, usize>,
    pub documents: Vec<Document>,
    /// The row of each document.
    pub rows: Vec<Option<u64>>,
    problems: Vec<Problem>,
    broken: usize,
}

struct Heading {
    column: Column,
    roles: Vec<(Role, usize)>,
    /// Its place among the fields to publish.
    field: Option<usize>,
}

impl<'a> Sheet<'a> {
    pub fn new(file: &'a str, options: &'a Options) -> Sheet<'a> {
        let (headings, heading_numbers, documents, rows, problems) = Default::default();
        Sheet { file, options, headings, heading_numbers, documents, rows, problems, broken: 0 }
    }

    pub fn report(&mut self, row: Option<u64>, outcome: Outcome, cause: impl ToString) {
        self.broken += usize::from(outcome == Outcome::Broken);
        let (file, cause) = (self.file.to_owned(), cause.to_string());
        self.problems.push(Problem { file, row, outcome, cause });
    }

    /// Whether the reading will fail whatever the further rows hold.
    pub fn is_hopeless(&self) -> bool {
        !self.options.skip_broken && self.broken > BROKEN_ROWS_LISTED
    }

    pub fn add(&mut self, row: Row) {
        let mut cells: Vec<(usize, String)> =
            row.cells.into_iter().map(|(name, value)| (self.heading_number(name), value)).collect();
        let has_text = cells.iter().any(|cell| self.rank(cell.0, Role::Text).is_some());
        cells.retain(|(_, value)| !value.trim().is_empty());
        let fields = self.fields(&cells);
        let mut value = |role| self.best(&cells, role).map(|cell| cells[cell].1.trim().to_owned());
        let (source, written) = (value(Role::Source), value(Role::Date));
        let date = written.as_deref().and_then(|date| date.parse::<Interval>().ok());
        let record = Record {
            id: value(Role::Id).unwrap_or_default(),
            date,
            date_written: written.filter(|_| date.is_none()),
            title: value(Role::Title).unwrap_or_default(),
            author: value(Role::Author),
            url: value(Role::Url),
            valid_to: value(Role::ValidTo).and_then(|to| Some(to.parse::<Interval>().ok()?.last)),
            image: value(Role::Image),
            rights: value(Role::Rights),
            fields,
        };
        let Some(text) = self.best(&cells, Role::Text).map(|cell| cells.swap_remove(cell).1) else {
            return match has_text {
                true => self.report(row.number, Outcome::Skipped, "the text is empty"),
                false => self.report(row.number, Outcome::Broken, "there is no \"text\""),
            };
        };
        if text.len() as u64 > limits::DOCUMENT_BYTES {
            let cause = limits::exceeded("the text", limits::DOCUMENT_BYTES);
            return self.report(row.number, Outcome::Broken, cause);
        }
        if let Some(written) = &record.date_written {
            self.report(row.number, Outcome::Undated, format!("\"{written}\" is not a date"));
        }
        self.documents.push(Document { record, text, source, links: row.links });
        self.rows.push(row.number);
    }

    /// Hands over its documents and its account of them.
    pub fn close(mut self, documents: &mut Vec<Document>, report: &mut Report) {
        report.files += usize::from(!self.documents.is_empty());
        report.documents += self.documents.len();
        report.undated += self.documents.iter().filter(|one| one.record.date.is_none()).count();
        self.headings.into_iter().for_each(|heading| report.add_column(heading.column));
        self.problems.sort_by_key(|problem| problem.row);
        report.problems.append(&mut self.problems);
        documents.append(&mut self.documents);
    }

    fn heading_number(&mut self, name: String) -> usize {
        *self.heading_numbers.entry(name).or_insert_with_key(|name| {
            let field = self.options.fields.iter().position(|field| same_name(field, name));
            let column = Column { name: name.clone(), role: None, published: field.is_some() };
            self.headings.push(Heading { column, roles: roles_of(name, self.options), field });
            self.headings.len() - 1
        })
    }

    fn rank(&self, heading: usize, role: Role) -> Option<usize> {
        self.headings[heading].roles.iter().find(|(one, _)| *one == role).map(|(_, rank)| *rank)
    }

    /// The cell that fills a role best. Its column is marked as used.
    fn best(&mut self, cells: &[(usize, String)], role: Role) -> Option<usize> {
        let ranked = (0..cells.len()).filter_map(|at| Some((self.rank(cells[at].0, role)?, at)));
        let (_, best) = ranked.min()?;
        let column = &mut self.headings[cells[best].0].column;
        column.role = Some(role);
        column.published |= role != Role::Source;
        Some(best)
    }

    fn fields(&self, cells: &[(usize, String)]) -> Vec<(String, String)> {
        let mut fields: Vec<_> = cells
            .iter()
            .filter_map(|(at, value)| Some((self.headings[*at].field?, value)))
            .collect();
        fields.sort_by_key(|(field, _)| *field);
        let named = |(field, value): (usize, &String)| {
            (self.options.fields[field].clone(), value.trim().to_owned())
        };
        fields.into_iter().map(named).collect()
    }
}
