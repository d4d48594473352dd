//! CSV and TSV, with commas, semicolons, tabs or bars between the cells.

use super::{
    Unreadable,
    table::{HEADER_ROWS, Header, Line},
};
use crate::readers::{Options, Outcome, intake::Intake, limits};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How much of a file is tried with each delimiter.
const TRIAL_BYTES: usize = 1 << 18;

/// Rows are numbered as a spreadsheet would show them: a blank line counts, a line break within
/// quotes does not.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), Unreadable> {
    let Some((delimiter, header, top)) = find_header(text, intake.options) else { return Ok(()) };
    header.check(intake)?;
    header.report_rows_above(&top, intake);
    if let Some((number, _)) =
        (1..).zip(text.split('\n')).find(|(_, line)| line.len() as u64 > limits::LINE_BYTES)
    {
        return Err(limits::exceeded(&format!("line {number}"), limits::LINE_BYTES).into());
    }
    // Programs that write tabs often quote nothing, and then a quotation mark is just that.
    let is_misquoted = |(line, raw): (Line, &str)| !is_well_quoted(&line.1, raw, delimiter);
    let quoting = delimiter != b'\t'
        || !lines(text, delimiter, true).any(is_misquoted)
        || !is_rectangular(text, &header);
    for ((number, cells), raw) in
        lines(text, delimiter, quoting).filter(|((number, _), _)| *number > header.row)
    {
        let width =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        if intake.is_hopeless() {
            break;
        } else if quoting
            && cells.iter().any(|cell| cell.contains('\n') && !raw.contains(&quoted(cell)))
        {
            intake.report(
                Some(number),
                Outcome::Broken,
                "a quotation mark is opened and not closed",
            );
        } else if width > header.names.len() {
            let cause = format!(
                "it has {width} cells, and the header has {}; a cell that holds {:?} must be in quotation marks",
                header.names.len(),
                char::from(delimiter),
            );
            intake.report(Some(number), Outcome::Broken, cause);
        } else {
            header.add((number, cells), intake);
        }
    }
    Ok(())
}

/// The header and the rows below it, of a small table that is not one of documents.
pub fn table(text: &str, options: &Options) -> Option<(Header, Vec<Line>)> {
    let (delimiter, header, _) = find_header(text, options)?;
    let below = lines(text, delimiter, true)
        .map(|(line, _)| line)
        .filter(|line| line.0 > header.row)
        .collect();
    Some((header, below))
}

/// Whether a text opens with the header of a table, and not with prose.
pub fn starts_like_table(head: &str, options: &Options) -> bool {
    let first_lines = head.split_inclusive('\n').take(5).map(str::len).sum();
    let is_header = |header: &Header| {
        header.has_text && header.known >= 2 && header.names.iter().all(|name| name.len() < 40)
    };
    find_header(&head[..first_lines], options).is_some_and(|(delimiter, header, top)| {
        let next = top.iter().find(|(number, _)| *number > header.row);
        is_header(&header)
            && (delimiter == b'\t'
                || next.is_some_and(|(_, cells)| cells.len() == header.names.len()))
    })
}

/// The delimiter under which the header is best, that header, and the first rows.
fn find_header(text: &str, options: &Options) -> Option<(u8, Header, Vec<Line>)> {
    let trial = &text[..text.floor_char_boundary(TRIAL_BYTES)];
    let with = |delimiter: u8| {
        let top: Vec<Line> =
            lines(trial, delimiter, true).map(|(line, _)| line).take(HEADER_ROWS).collect();
        Some((delimiter, Header::find(&top, options)?, top))
    };
    let present = DELIMITERS
        .into_iter()
        .filter(|&delimiter| delimiter == b',' || trial.as_bytes().contains(&delimiter));
    present.rev().filter_map(with).max_by_key(|(_, header, _)| header.merit())
}

/// Each row, with the text that it was read from.
fn lines(text: &str, delimiter: u8, quoting: bool) -> impl Iterator<Item = (Line, &str)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut number) = (csv::StringRecord::new(), 0);
    std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Text in memory, with rows of any width, leaves nothing to go wrong.
        reader.read_record(&mut record).ok().filter(|&is_row| is_row)?;
        let raw = &text[start..reader.position().byte() as usize];
        number += 1 + (raw.len() - raw.trim_start_matches('\n').len()) as u64;
        Some(((number, record.iter().map(str::to_owned).collect()), raw))
    })
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// Whether each cell stands in the row either as it is or properly quoted.
fn is_well_quoted(cells: &[String], raw: &str, delimiter: u8) -> bool {
    let rest = cells.iter().try_fold(raw.trim_start_matches('\n'), |rest, cell| {
        let rest = if rest.starts_with('"') {
            rest.strip_prefix(&quoted(cell))
        } else {
            rest.strip_prefix(cell.as_str())
        }?;
        Some(rest.strip_prefix(char::from(delimiter)).unwrap_or(rest))
    });
    rest.is_some()
}

/// Whether every line below the header has as many tabs as the header.
fn is_rectangular(text: &str, header: &Header) -> bool {
    let mut body = lines(text, b'\t', false).filter(|((number, _), _)| *number > header.row);
    body.all(|((_, cells), _)| cells.len() == header.names.len())
}
