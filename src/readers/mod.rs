//! What documents do these files hold?
//!
//! Each format turns a file into rows of named cells. From there on all formats share one path:
//! [`Role`]s are found for the columns, dates are read by the whole column, and whatever could not
//! be used is set down in the [`Report`] with its file, row and cause.
//!
//! ```
//! use erstwhile::readers::{Input, Options, read};
//!
//! let lines = br#"{"date": "1948-02-04", "text": "Ceylon is independent.", "note": "private"}"#;
//! let reading = read(vec![Input::bytes("news.jsonl", lines.to_vec())], &Options::default(), &|_| {})?;
//! assert_eq!(reading.documents[0].text, "Ceylon is independent.");
//! assert!(reading.documents[0].record.fields.is_empty());
//! # Ok::<(), erstwhile::readers::Failure>(())
//! ```

mod address;
mod columns;
pub mod dates;
mod decode;
mod entry;
mod formats;
mod headings;
mod identifiers;
mod input;
mod intake;
pub mod limits;
mod lists;
mod options;
mod pictures;
mod report;
mod shelf;
mod tidy;
mod versions;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

pub use columns::{Role, same_name};
pub use input::{Input, Progress};
pub use lists::List;
pub use options::Options;
pub use pictures::AddFile;
pub use report::{Column, Failure, Outcome, Problem, Report};

use crate::document::Document;
use formats::Format;
use intake::{Draft, Intake};
use shelf::Shelf;

/// What a set of files holds.
#[derive(Debug)]
pub struct Reading {
    /// The documents, in the order of their files and rows.
    pub documents: Vec<Document>,
    /// What was read, and what was not.
    pub report: Report,
    /// The local images that are yet to be bundled, each with the number of its document.
    pictures: Vec<(usize, Input)>,
}

/// Reads the documents in these files. The bytes that `progress` is told of add up to about the
/// [`Input::size`] of all inputs.
pub fn read(inputs: Vec<Input>, options: &Options, progress: Progress) -> Result<Reading, Failure> {
    let (reading, failure) = survey(inputs, options, progress);
    failure.map_or(Ok(reading), Err)
}

/// Reads what can be read, for a preview, and says why [`read`] would fail, if it would.
pub fn survey(
    inputs: Vec<Input>,
    options: &Options,
    progress: Progress,
) -> (Reading, Option<Failure>) {
    let mut report = Report::default();
    let inputs = unzip(inputs);
    let shelf = Shelf::new(&inputs);
    let mut intakes = take_in(&inputs, options, &shelf, progress);

    // A table is a column of dates. So are all the files that hold one document each.
    let (mut single, mut dated) = (Vec::new(), Ok(()));
    for intake in &mut intakes {
        let mut drafts: Vec<&mut Draft> = intake.drafts.iter_mut().collect();
        match drafts[..] {
            [Draft { origin: intake::Origin { row: None, .. }, .. }] => single.append(&mut drafts),
            _ => {
                dated = dated.and(dates::column::settle(
                    &mut drafts,
                    options.day_order,
                    &mut intake.problems,
                ))
            }
        }
    }
    dated = dated.and(dates::column::settle(&mut single, options.day_order, &mut report.problems));

    let mut drafts = Vec::with_capacity(intakes.iter().map(|intake| intake.drafts.len()).sum());
    let mut sightings = Vec::new();
    for mut intake in intakes {
        report.files += usize::from(!intake.drafts.is_empty());
        intake.headings.into_columns().for_each(|column| report.add_column(column));
        report.problems.append(&mut intake.problems);
        drafts.append(&mut intake.drafts);
        sightings.append(&mut intake.sightings);
    }
    versions::apply(sightings, &mut drafts, &mut report.problems);
    identifiers::make_unique(&mut drafts, &mut report.problems);
    identifiers::part_shared_links(&mut drafts);

    report.problems.sort_by(|one, other| (&one.file, one.row).cmp(&(&other.file, other.row)));
    report.documents = drafts.len();
    report.undated = drafts.iter().filter(|draft| draft.document.record.date.is_none()).count();
    let failure = report.check(options).and(dated).err();
    let pictures = drafts
        .iter_mut()
        .enumerate()
        .filter_map(|(at, draft)| Some((at, *draft.picture.take()?)))
        .collect();
    let mut documents: Vec<Document> = drafts.into_iter().map(|draft| draft.document).collect();
    documents.shrink_to_fit();
    (Reading { documents, report, pictures }, failure)
}

/// Puts the files of each zip in its place. One that cannot be opened stays, to be reported.
pub fn unzip(inputs: Vec<Input>) -> Vec<Input> {
    let contents = |input: Input| {
        let is_zip = Format::by_name(input.name()) == Some(Format::Zip) && !input.is_zipped();
        is_zip.then(|| input.unzip().ok()).flatten().unwrap_or_else(|| vec![input])
    };
    inputs.into_iter().flat_map(contents).collect()
}

/// Reads each file that no other points to. Those that may point to others go first.
fn take_in<'a>(
    inputs: &'a [Input],
    options: &'a Options,
    shelf: &'a Shelf<'a>,
    progress: Progress,
) -> Vec<Intake<'a>> {
    let mut files: Vec<_> = inputs
        .par_iter()
        .map(|input| (Format::of(input, options), Intake::new(input, options, shelf)))
        .collect();
    for turn in 0..Format::TURNS {
        files.par_iter_mut().filter(|(format, _)| format.turn() == turn).for_each(
            |(format, intake)| {
                let told = AtomicU64::new(0);
                if !shelf.is_claimed(intake.input) {
                    formats::read(*format, intake, &|bytes| {
                        told.fetch_add(bytes, Relaxed);
                        progress(bytes);
                    });
                }
                progress(intake.input.size().saturating_sub(told.into_inner()));
            },
        );
    }
    files.into_iter().map(|(_, intake)| intake).collect()
}
