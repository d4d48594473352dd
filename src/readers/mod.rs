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

mod columns;
mod decode;
mod formats;
mod identifiers;
mod input;
pub mod limits;
mod options;
mod report;
mod sheet;

use rayon::prelude::*;

pub use columns::Role;
pub use input::Input;
pub use options::Options;
pub use report::{Column, Failure, Outcome, Problem, Report};

use crate::document::Document;
use sheet::Sheet;

/// What a set of files holds.
#[derive(Debug)]
pub struct Reading {
    /// The documents, in the order of their files and rows.
    pub documents: Vec<Document>,
    /// What was read, and what was not.
    pub report: Report,
}

/// Reads the documents in these files. `progress` is told of each further run of bytes that is
/// done, and those add up to the [`Input::size`] of all inputs.
pub fn read(
    inputs: Vec<Input>,
    options: &Options,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Reading, Failure> {
    let mut sheets: Vec<Sheet> = inputs
        .par_iter()
        .map(|input| {
            let mut sheet = Sheet::new(input.name(), options);
            if let Err(cause) = formats::read(input, &mut sheet, progress) {
                sheet.report(None, Outcome::Broken, cause);
            }
            sheet
        })
        .collect();
    identifiers::make_unique(&mut sheets);

    let mut report = Report::default();
    let mut documents = Vec::with_capacity(sheets.iter().map(|sheet| sheet.documents.len()).sum());
    for sheet in sheets {
        sheet.close(&mut documents, &mut report);
    }
    report.check(options)?;
    Ok(Reading { documents, report })
}
