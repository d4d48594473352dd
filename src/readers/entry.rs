//! One row becomes one document.

use super::{
    Input, Options, Outcome, Role, address,
    columns::same_name,
    formats::{self, Format},
    headings::Cells,
    intake::{Draft, Origin, Row},
    limits, report,
    shelf::Shelf,
    tidy,
};
use crate::document::{Document, Link, Record};

/// A row, and all that is needed to understand it.
pub struct Entry<'a, 'b> {
    pub cells: Cells<'b>,
    pub input: &'a Input,
    pub options: &'a Options,
    pub shelf: &'a Shelf<'a>,
    pub links: Vec<Link>,
    /// Whether it is a row of a table or of JSON, which may point to files, and not a file's own.
    pub is_in_table: bool,
    /// What is amiss with it.
    pub remarks: Vec<(Outcome, String)>,
}

impl Entry<'_, '_> {
    /// The document, or nothing and a remark that says why.
    pub fn draft(&mut self, origin: Origin) -> Option<Draft> {
        let fields = self.cells.fields(self.options);
        let id = self.cells.best(Role::Id).unwrap_or_default();
        let (url, is_version) = self.url(&id);
        let (image, picture) = self.image();
        let rights = [Role::Credit, Role::Rights].map(|role| self.line(role));
        let rights = rights
            .into_iter()
            .flatten()
            .reduce(|credit, rights| format!("{}. {rights}", credit.trim_end_matches('.')));
        let (title, author, source) =
            (self.line(Role::Title), self.line(Role::Author), self.line(Role::Source));
        let (date_written, valid_to) = (self.date(), self.valid_to());
        let (text, pointed) = self.text(title.as_deref())?;
        // What the table leaves blank, the file that it points to may know.
        let known = |role| pointed.fact(role).map(str::to_owned);
        let record = Record {
            id,
            date: None,
            date_written: date_written.or_else(|| known(Role::Date)),
            title: title.or_else(|| known(Role::Title)).unwrap_or_default(),
            author,
            url,
            valid_to,
            image,
            rights,
            fields,
        };
        let mut links = std::mem::take(&mut self.links);
        links.extend(pointed.links);
        let document = Document { record, text, source, links };
        Some(Draft { document, origin, picture, is_version, digest: None })
    }

    fn remark<T>(&mut self, outcome: Outcome, cause: impl ToString) -> Option<T> {
        self.remarks.push((outcome, cause.to_string()));
        None
    }

    fn line(&mut self, role: Role) -> Option<String> {
        self.cells.best(role).map(tidy::line)
    }

    /// The words of the date, which may be spread over several columns.
    fn date(&mut self) -> Option<String> {
        let cell = *self.cells.candidates(Role::Date).first()?;
        let is_start = self.cells.name(cell).to_lowercase().contains("start")
            || self.options.columns.contains_key(&Role::DateEnd);
        let date = self.cells.best(Role::Date)?;
        let end = is_start.then(|| self.cells.best(Role::DateEnd)).flatten();
        if let Some(end) = end.filter(|end| *end != date) {
            return Some(format!("{date} – {end}"));
        }
        let is_year = date.len() == 4 && date.parse::<u32>().is_ok();
        let Some(month) = is_year.then(|| self.cells.best(Role::Month)).flatten() else {
            return Some(date);
        };
        Some(match (month.parse::<u32>(), self.cells.best(Role::Day)) {
            (Ok(month), Some(day)) => format!("{date}-{month:02}-{day:0>2}"),
            (Ok(month), None) => format!("{date}-{month:02}"),
            (Err(_), Some(day)) => format!("{day} {month} {date}"),
            (Err(_), None) => format!("{month} {date}"),
        })
    }

    fn valid_to(&mut self) -> Option<crate::time::Day> {
        let written = self.cells.best(Role::ValidTo)?;
        match super::dates::parse_alone(&written, self.options.day_order) {
            Some(days) => Some(days.last),
            None => self.remark(
                Outcome::Broken,
                format!("valid_to \"{written}\" is not a date such as 1957-03-04"),
            ),
        }
    }

    /// Where the original is, and whether documents that share that are versions of one page.
    fn url(&mut self, id: &str) -> (Option<String>, bool) {
        let options = self.options;
        let filled = options.original.clone().and_then(|template| {
            options.columns_in_original().try_fold(template, |url, name| {
                let value = if name == "id" {
                    Some(id).filter(|id| !id.is_empty())
                } else {
                    self.cells.for_link(name)
                }?;
                Some(url.replace(&format!("{{{name}}}"), &address::escaped(value)))
            })
        });
        if filled.is_some() {
            return (filled, false);
        }
        for cell in self.cells.candidates(Role::Url) {
            let is_version = same_name(self.cells.name(cell), "url");
            if is_version || address::is_on_the_web(self.cells.value(cell)) {
                self.cells.mark(cell, Role::Url);
                return (Some(self.cells.value(cell).to_owned()), is_version);
            }
        }
        (None, false)
    }

    /// A file to bundle if there is one, or else an image on the web.
    fn image(&mut self) -> (Option<String>, Option<Box<Input>>) {
        let (mut remote, mut missing) = (None, None);
        for cell in self.cells.candidates(Role::Image) {
            let path = self.cells.value(cell);
            let is_image = Format::by_name(path) == Some(Format::Image);
            let may_hold_others = self.cells.candidates(Role::File).contains(&cell);
            if address::is_on_the_web(path) {
                remote = remote.or((is_image || !may_hold_others).then_some(cell));
            } else if let Some(found) =
                is_image.then(|| self.shelf.claim(path, self.input)).flatten()
            {
                self.cells.mark(cell, Role::Image);
                return (None, Some(Box::new(found)));
            } else if is_image || !may_hold_others {
                missing = missing.or(Some(cell));
            }
        }
        if let (None, Some(cell)) = (remote, missing) {
            let cause = format!("the image \"{}\" is not among the files", self.cells.value(cell));
            return (self.remark(Outcome::Noted, cause), None);
        }
        remote.inspect(|&cell| self.cells.mark(cell, Role::Image));
        (remote.map(|cell| self.cells.value(cell).to_owned()), None)
    }

    /// The text, and what else the file that held it knows.
    fn text(&mut self, title: Option<&str>) -> Option<(String, Row)> {
        if !self.cells.has_text_column {
            return self.remark(Outcome::Broken, report::NO_TEXT);
        }
        let (mut pieces, mut pointed, mut unread) = (Vec::new(), Row::default(), None);
        for (cell, role) in self.text_cells() {
            let value = self.cells.value(cell);
            let is_path = Format::is_path_of_text(value, role == Role::File) && self.is_in_table;
            if is_path {
                match self.pointed_to(value, role) {
                    Ok(Some(row)) => {
                        self.cells.mark(cell, role);
                        pieces.extend(row.fact(Role::Text).map(str::to_owned));
                        pointed = row;
                        continue;
                    }
                    Ok(None) => {}
                    Err(cause) => {
                        unread = Some(cause);
                        continue;
                    }
                }
            }
            if role != Role::File {
                let piece = self.cells.take(cell, role);
                pieces.push(if self.is_in_table { tidy::unescaped(piece) } else { piece });
            }
        }
        pieces.dedup();
        let text =
            pieces.into_iter().reduce(|all, piece| all + "\n\n" + &piece).unwrap_or_default();
        if text.len() as u64 > limits::DOCUMENT_BYTES {
            return self
                .remark(Outcome::Broken, limits::exceeded("the text", limits::DOCUMENT_BYTES));
        }
        let text = tidy::text(text);
        match (text.is_empty(), unread, title.filter(|_| self.is_in_table)) {
            (true, Some(cause), _) => self.remark(Outcome::Broken, cause),
            (true, None, None) => self.remark(Outcome::Skipped, "it has no text"),
            (true, None, Some(title)) => {
                self.remark::<()>(Outcome::Noted, "it has no text, so only its title is searched");
                Some((title.to_owned(), pointed))
            }
            (false, unread, _) => {
                self.remarks.extend(unread.map(|cause| (Outcome::Noted, cause)));
                Some((text, pointed))
            }
        }
    }

    /// The cells that make up the text, in order.
    fn text_cells(&self) -> Vec<(usize, Role)> {
        let with_role =
            |role| self.cells.candidates(role).into_iter().map(move |cell| (cell, role));
        let is_named = self.options.columns.get(&Role::Text).is_some_and(|named| named.len() > 1);
        // A file's own text comes last, and no key of its front matter takes its place.
        let texts: Vec<_> = match self.is_in_table {
            true => with_role(Role::Text).take(if is_named { usize::MAX } else { 1 }).collect(),
            false => return with_role(Role::Text).next_back().into_iter().collect(),
        };
        if texts.is_empty() {
            with_role(Role::Description).chain(with_role(Role::File)).collect()
        } else {
            texts
        }
    }

    /// What the file at a path holds. Outside a column of paths, a value that leads to no file and
    /// has no folder is just text.
    fn pointed_to(&self, path: &str, role: Role) -> Result<Option<Row>, String> {
        match self.shelf.claim(path, self.input) {
            Some(file) => {
                formats::read_one(&file).map(Some).map_err(|cause| format!("\"{path}\": {cause}"))
            }
            None if role == Role::Text
                && !path.contains(['/', '\\'])
                && !path.ends_with(".txt") =>
            {
                Ok(None)
            }
            None => Err(format!(
                "the file \"{path}\" is neither among the files nor in the table's folder"
            )),
        }
    }
}
