//! One reader for each format. Each turns a file into rows.

mod alto;
pub mod delimited;
mod format;
mod html;
mod json;
mod mediawiki;
mod mets;
mod pdf;
mod plain;
mod prose;
pub mod table;
mod tei;
mod tree;
mod warc;
mod wikitext;
mod xlsx;
mod xml;

use std::{
    error::Error,
    panic::{AssertUnwindSafe, catch_unwind},
};

pub use format::Format;

use super::{
    Input, Options, Outcome, Progress, Role,
    columns::roles_of,
    dates,
    intake::{Intake, Row},
    limits,
};

/// Why a whole file, or the rest of it, cannot be read.
pub type Unreadable = Box<dyn Error + Send + Sync>;

/// Adds the rows of a file to its intake, or else says there why it has none.
pub fn read(format: Format, intake: &mut Intake, progress: Progress) {
    let input = intake.input;
    // A library that gives up on a damaged file must not take the others with it.
    let outcome = catch_unwind(AssertUnwindSafe(|| match format {
        Format::Json => json::read(input, intake, progress),
        Format::Delimited => delimited::read(&input.text(limits::FILE_BYTES)?, intake),
        Format::Xlsx => xlsx::read(input, intake),
        Format::Warc => warc::read(input.open(progress)?, intake),
        Format::MediaWiki => mediawiki::read(input.open(progress)?, intake),
        Format::Mets => mets::read(&xml::parse(input)?, intake),
        Format::Plain
        | Format::Markdown
        | Format::Html
        | Format::Tei
        | Format::Alto
        | Format::Pdf => {
            add_documents(documents(format, input)?, intake);
            Ok(())
        }
        Format::Zip if !input.is_zipped() => Ok(input.unzip().map(drop)?),
        Format::Image | Format::Zip | Format::Unknown => {
            intake.report(None, Outcome::Skipped, format.why_unread());
            Ok(())
        }
    }));
    match outcome.unwrap_or_else(|_| Err("the file is damaged".into())) {
        Err(cause) => intake.report(None, Outcome::Broken, cause),
        Ok(())
            if intake.drafts.is_empty()
                && intake.problems.is_empty()
                && intake.sightings.is_empty() =>
        {
            intake.report(None, Outcome::Skipped, "the file holds no documents");
        }
        Ok(()) => {}
    }
}

/// All that a file holds, as the one document that a row of a table takes it for.
pub fn read_one(input: &Input) -> Result<Row, Unreadable> {
    let format = Format::of(input, &Options::default());
    let rows = documents(if format == Format::Delimited { Format::Plain } else { format }, input)?;
    let text =
        rows.iter().filter_map(|found| found.row.fact(Role::Text)).collect::<Vec<_>>().join("\n\n");
    let mut row = rows.into_iter().next().unwrap_or_default().row;
    let stated = row.cells.iter().filter_map(|(name, value)| {
        Some((roles_of(name, &Options::default()).first()?.0, value.clone()))
    });
    row.facts.splice(..0, [(Role::Text, text)].into_iter().chain(stated));
    Ok(row.with(Role::Date, dates::in_file_name(input.stem())))
}

/// A document that is a file of its own, or part of one.
#[derive(Default)]
struct Found {
    row: Row,
    /// When the file was made. For a scan or an edition that is long after the text was written.
    file_date: Option<String>,
}

impl From<Row> for Found {
    fn from(row: Row) -> Found {
        Found { row, file_date: None }
    }
}

fn documents(format: Format, input: &Input) -> Result<Vec<Found>, Unreadable> {
    Ok(match format {
        Format::Plain => vec![plain::text(&input.text(limits::DOCUMENT_BYTES)?)?.into()],
        Format::Markdown => {
            vec![plain::markdown(&input.text(limits::DOCUMENT_BYTES)?, input.file_name())?.into()]
        }
        Format::Html => {
            vec![html::page(&input.text(limits::MARKUP_BYTES)?, input.file_name())?.into()]
        }
        Format::Tei => tei::texts(&xml::parse(input)?),
        Format::Alto => vec![
            Row::default().with(Role::Text, alto::Page::new(&xml::parse(input)?).text()).into(),
        ],
        Format::Pdf => vec![pdf::read(&input.content(limits::FILE_BYTES)?)?],
        _ => return Err(Format::Unknown.why_unread().into()),
    })
}

/// What a file does not say of itself, its name may: the date, the title, and the scan beside it.
fn add_documents(documents: Vec<Found>, intake: &mut Intake) {
    let (input, is_alone) = (intake.input, documents.len() == 1);
    let stem = input.stem();
    for (number, Found { row, file_date }) in (1..).zip(documents) {
        let mut row = row.with(Role::Date, dates::in_file_name(stem));
        if let Some(date) = file_date.filter(|_| row.fact(Role::Date).is_none()) {
            let cause = format!(
                "\"{date}\" is when the file was made; if the text is older, put its date in the file's name"
            );
            intake.report(None, Outcome::Noted, cause);
            row = row.with(Role::Date, date);
        }
        let mut scans = format::IMAGES.split(' ').map(|extension| format!("{stem}.{extension}"));
        let scan = scans.find(|name| is_alone && intake.shelf.claim_beside(name, input).is_some());
        let id = if is_alone { stem.to_owned() } else { format!("{stem}-{number}") };
        intake.add(
            row.with(Role::Id, id)
                .with(Role::Title, stem.replace('_', " "))
                .with(Role::Image, scan),
        );
    }
}
