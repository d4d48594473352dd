//! The tables that come with an archive and hold no documents: names, and logged queries.

use super::{
    Input, Options, Outcome, Problem, Role, columns::same_name, dates, formats::delimited, limits,
};
use crate::time::Interval;

/// Some columns of a CSV or TSV file, however it was saved.
pub struct List<const COLUMNS: usize> {
    file: String,
    /// The number of each row that is not blank, and its cells.
    pub rows: Vec<(u64, [String; COLUMNS])>,
}

impl<const COLUMNS: usize> List<COLUMNS> {
    /// Reads the columns with these names. The first `required` must be there.
    pub fn read(input: &Input, names: [&str; COLUMNS], required: usize) -> Result<Self, Problem> {
        let mut list = List { file: input.name().to_owned(), rows: Vec::new() };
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

    /// Says what is wrong with one of its rows.
    pub fn problem(&self, row: Option<u64>, cause: impl ToString) -> Problem {
        Problem { file: self.file.clone(), row, outcome: Outcome::Broken, cause: cause.to_string() }
    }
}

/// The queries in a table with the columns `query` and `date`.
pub fn query_log(
    input: &Input,
    order: Option<dates::DayOrder>,
) -> Result<Vec<(String, Option<Interval>)>, Problem> {
    let list = List::read(input, ["query", "date"], 2)?;
    let written = || list.rows.iter().map(|(_, [_, date])| date);
    let fits = |order: &dates::DayOrder| written().all(|date| dates::parse(date, *order).is_ok());
    let fitting: Vec<_> =
        [dates::DayOrder::DayFirst, dates::DayOrder::MonthFirst].into_iter().filter(fits).collect();
    let order = order.or(if let [only] = fitting[..] { Some(only) } else { None });
    let logged =
        list.rows.iter().map(|(row, [query, date])| match dates::parse_alone(date, order) {
            None if !date.is_empty() => {
                Err(list
                    .problem(Some(*row), format!("\"{date}\" is not a date such as 1957-03-04")))
            }
            date => Ok((query.clone(), date)),
        });
    logged.collect()
}
