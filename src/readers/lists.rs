//! The tables that come with an archive and hold no documents: names, and logged queries.

use super::{
    Input, Options, Outcome, Problem, Role,
    columns::same_name,
    dates::{self, DayOrder},
    formats::delimited,
    limits,
};
use crate::time::Interval;

/// Some columns of a CSV or TSV file, however it was saved.
pub struct List<const COLUMNS: usize> {
    file: String,
    names: [&'static str; COLUMNS],
    /// The number of each row that is not blank, and its cells.
    pub rows: Vec<(u64, [String; COLUMNS])>,
}

impl<const COLUMNS: usize> List<COLUMNS> {
    /// Reads the columns with these names. The first `required` must be there.
    pub fn read(
        input: &Input,
        names: [&'static str; COLUMNS],
        required: usize,
    ) -> Result<Self, Problem> {
        let mut list = List { file: input.name().to_owned(), names, rows: Vec::new() };
        let text = input.text(limits::FILE_BYTES).map_err(|error| list.problem(None, error))?;
        let columns = [(Role::Text, names.map(str::to_owned).to_vec())].into();
        let Some((header, lines)) =
            delimited::table(&text, &Options { columns, ..Options::default() })
        else {
            return Ok(list);
        };
        let places = names.map(|name| header.names.iter().position(|own| same_name(own, name)));
        if let Some(missing) = places[..required].iter().position(Option::is_none) {
            let cause = format!(
                "there is no \"{}\" among its columns: {}",
                names[missing],
                header.names.join(", ")
            );
            return Err(list.problem(Some(header.row), cause));
        }
        for (number, cells) in lines {
            let cells = places
                .map(|place| place.and_then(|at| cells.get(at)).map_or("", |cell| cell.trim()));
            if cells.iter().any(|cell| !cell.is_empty()) {
                list.rows.push((number, cells.map(str::to_owned)));
            }
        }
        Ok(list)
    }

    /// The cell of a row in the column of this name.
    pub fn cell<'a>(&self, cells: &'a [String; COLUMNS], name: &str) -> &'a str {
        self.names.iter().position(|own| *own == name).map_or("", |at| &cells[at])
    }

    /// Reads the dates of these columns, which together decide between day first and month first.
    pub fn dates(
        &self,
        columns: &[&str],
        stated: Option<DayOrder>,
    ) -> impl Fn(&str) -> Result<Interval, String> + use<COLUMNS> {
        let written = || {
            self.rows
                .iter()
                .flat_map(|(_, cells)| columns.iter().map(|name| self.cell(cells, name)))
        };
        let fits = |order| written().all(|date| dates::parse(date, order).is_ok());
        let order =
            stated.or_else(|| match (fits(DayOrder::DayFirst), fits(DayOrder::MonthFirst)) {
                (true, false) => Some(DayOrder::DayFirst),
                (false, true) => Some(DayOrder::MonthFirst),
                _ => None,
            });
        move |date| {
            dates::parse_alone(date, order)
                .ok_or_else(|| format!("\"{date}\" is not one clear date, such as 1957-03-04"))
        }
    }

    /// Says what is wrong with one of its rows.
    pub fn problem(&self, row: Option<u64>, cause: impl ToString) -> Problem {
        Problem { file: self.file.clone(), row, outcome: Outcome::Broken, cause: cause.to_string() }
    }
}
