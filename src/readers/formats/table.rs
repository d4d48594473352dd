//! What CSV and XLSX share: a header, perhaps under a title, and rows below it.

use super::Unreadable;
use crate::readers::{
    Options, Outcome,
    columns::roles_of,
    intake::{Intake, Row},
    report::NO_TEXT,
};

/// How far down the header may be.
pub const HEADER_ROWS: usize = 30;
/// Longer cells are not names of columns.
const LONGEST_NAME: usize = 200;

/// A row's number from 1, and its cells.
pub type Line = (u64, Vec<String>);

/// The names of a table's columns.
pub struct Header {
    pub row: u64,
    pub names: Vec<String>,
    /// How many of them have a role.
    pub known: usize,
    pub has_text: bool,
    first_row: Vec<String>,
}

impl Header {
    /// The first of these rows to name the most columns that are known. If none names any, the
    /// first of the widest.
    pub fn find(lines: &[Line], options: &Options) -> Option<Header> {
        let header = |(row, cells): &Line| {
            let names = cells.iter().filter(|name| name.len() <= LONGEST_NAME);
            let roles: Vec<_> = names
                .map(|name| roles_of(name, options))
                .filter(|roles| !roles.is_empty())
                .collect();
            let has_text = roles.iter().flatten().any(|(role, _)| role.gives_text());
            let names = cells.iter().map(|name| name.trim().to_owned()).collect();
            let first_row = lines
                .iter()
                .find(|line| line.0 > *row)
                .map(|line| line.1.clone())
                .unwrap_or_default();
            Header { row: *row, names, known: roles.len(), has_text, first_row }
        };
        lines.iter().rev().map(header).filter(|header| header.width() > 0).max_by_key(Header::merit)
    }

    pub fn merit(&self) -> (usize, usize) {
        (self.known, if self.known > 1 { 0 } else { self.width() })
    }

    fn width(&self) -> usize {
        self.names.iter().filter(|name| !name.is_empty()).count()
    }

    /// Fails if no column holds text. The columns are reported even so, to be chosen from.
    pub fn check(&self, intake: &mut Intake) -> Result<(), Unreadable> {
        let is_name = |name: &String| !name.is_empty() && name.len() <= LONGEST_NAME;
        let values = self.first_row.iter().cloned().chain(std::iter::repeat_with(String::new));
        let cells: Vec<_> =
            self.names.iter().cloned().zip(values).filter(|(name, _)| is_name(name)).collect();
        let names = cells.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        intake.headings.sort(cells, Vec::new(), intake.options);
        if self.has_text {
            return Ok(());
        }

        Err(format!("{NO_TEXT} among the columns of row {}: {names}", self.row).into())
    }

    /// Adds a row that lies below the header and is not blank.
    pub fn add(&self, (number, cells): Line, intake: &mut Intake) {
        let is_blank = |cell: &String| cell.trim().is_empty();
        if number <= self.row || cells.iter().all(is_blank) {
            return;
        } else if cells.iter().map(|cell| cell.trim()).eq(&self.names) {
            return intake.report(Some(number), Outcome::Skipped, "it repeats the header");
        }
        let values = cells.into_iter().chain(std::iter::repeat_with(String::new));
        let cells =
            self.names.iter().cloned().zip(values).filter(|(name, _)| !name.is_empty()).collect();
        intake.add(Row { number: Some(number), cells, ..Row::default() });
    }

    /// Says which rows above the header were passed over.
    pub fn report_rows_above(&self, lines: &[Line], intake: &mut Intake) {
        let is_filled = |cells: &[String]| cells.iter().any(|cell| !cell.trim().is_empty());
        for (number, _) in
            lines.iter().filter(|(number, cells)| *number < self.row && is_filled(cells))
        {
            intake.report(
                Some(*number),
                Outcome::Noted,
                "it stands above the header, and is taken for a title",
            );
        }
    }
}
