//! A chart's numbers, for screen readers and for spreadsheets.

use crate::web::prelude::*;

/// Rows of cells under named columns. The first cell of a row names it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The heading of each column.
    pub columns: Vec<AttrValue>,
    /// The rows.
    pub rows: Vec<Vec<Cell>>,
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    text: AttrValue,
    is_number: bool,
    link: Option<Route>,
}

impl Cell {
    /// Words.
    pub fn text(text: impl Into<AttrValue>) -> Cell {
        Cell { text: text.into(), is_number: false, link: None }
    }

    /// A number with so many decimal places.
    pub fn number(value: impl Into<f64>, places: u8) -> Cell {
        Cell { text: decimal(value.into(), places), is_number: true, link: None }
    }

    /// The same cell, leading where its mark in the chart leads.
    pub fn leading_to(self, route: Route) -> Cell {
        Cell { link: Some(route), ..self }
    }

    fn view(&self) -> Html {
        match &self.link {
            Some(route) => html! { <a href={route.href()}>{&self.text}</a> },
            None => Html::from(self.text.clone()),
        }
    }
}

impl Table {
    /// A table whose columns are named by these keys of `words.toml`.
    pub fn new(columns: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Table {
        Table {
            columns: columns.iter().map(|key| word(key)).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// The table in a box that scrolls, by keyboard too.
    pub fn view(&self, title: &AttrValue) -> Html {
        let class = |column: usize| {
            self.rows
                .first()
                .and_then(|row| row.get(column))
                .filter(|cell| cell.is_number)
                .map(|_| "number")
        };
        let heading = |(column, text)| html! { <th scope="col" class={class(column)}>{text}</th> };
        let cell = |(column, cell): (usize, &Cell)| match column {
            0 => html! { <th scope="row">{cell.view()}</th> },
            _ => html! { <td class={class(column)}>{cell.view()}</td> },
        };
        html! {
            <div class="table" tabindex="0" role="group" aria-label={title}>
                <table>
                    <thead><tr>{for self.columns.iter().enumerate().map(heading)}</tr></thead>
                    <tbody>{for self.rows.iter().map(|row| html! { <tr>{for row.iter().enumerate().map(cell)}</tr> })}</tbody>
                </table>
            </div>
        }
    }

    /// The table as a spreadsheet opens it. No text in it is taken for a formula.
    pub fn csv(&self) -> String {
        let field = |cell: &Cell| {
            let guard = !cell.is_number && cell.text.trim_start().starts_with(['=', '+', '-', '@']);
            format!("\"{}{}\"", if guard { "'" } else { "" }, cell.text.replace('"', "\"\""))
        };
        let headings = self.columns.iter().map(Cell::text).collect();
        let line = |row: &Vec<Cell>| Vec::from_iter(row.iter().map(field)).join(",") + "\r\n";
        // Without the byte-order mark, Excel does not read the file as UTF-8.
        ["\u{feff}".into()]
            .into_iter()
            .chain([&headings].into_iter().chain(&self.rows).map(line))
            .collect()
    }
}
