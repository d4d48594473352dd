//! Excel workbooks.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::{
    Unreadable,
    table::{HEADER_ROWS, Header, Line},
};
use crate::readers::{Input, Outcome, intake::Intake, limits};

/// Reads the first visible sheet that is a table of texts, and the others with the same columns.
/// Any other may be private, and is left out.
pub fn read(input: &Input, intake: &mut Intake) -> Result<(), Unreadable> {
    let not_a_workbook =
        |error: &dyn std::fmt::Display| format!("it cannot be opened as a workbook: {error}");
    input.unzip().map_err(|error| not_a_workbook(&error))?;
    let mut workbook = Xlsx::new(Cursor::new(input.content(limits::FILE_BYTES)?))
        .map_err(|error| not_a_workbook(&error))?;
    let sheets: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .cloned()
        .collect();
    let mut allowance = limits::expansion(input.size());
    let (mut columns, mut textless) = (None, None::<Header>);
    for sheet in &sheets {
        if sheets.len() > 1 {
            intake.label = format!("{} [{}]", input.name(), sheet.name).into();
        }
        if sheet.visible != SheetVisible::Visible {
            intake.report(None, Outcome::Skipped, "the sheet is hidden");
            continue;
        }
        let lines = lines(&mut workbook, &sheet.name, &mut allowance)?;
        let Some(header) = Header::find(&lines[..lines.len().min(HEADER_ROWS)], intake.options)
        else {
            continue;
        };
        if !header.has_text {
            intake.report(None, Outcome::Skipped, "the sheet has no column of text");
            textless = textless.filter(|best| best.merit() >= header.merit()).or(Some(header));
        } else if *columns.get_or_insert_with(|| sorted(&header.names)) != sorted(&header.names) {
            intake.report(None, Outcome::Skipped, "the sheet has other columns than the first; to add it, save it as a file of its own");
        } else {
            header.check(intake)?;
            header.report_rows_above(&lines, intake);
            lines.into_iter().for_each(|line| header.add(line, intake));
        }
    }
    intake.label = input.name().into();
    textless.filter(|_| columns.is_none()).map_or(Ok(()), |header| header.check(intake))
}

fn sorted(names: &[String]) -> Vec<String> {
    let mut names: Vec<String> =
        names.iter().filter(|name| !name.is_empty()).map(|name| name.to_lowercase()).collect();
    names.sort();
    names
}

/// The rows that have cells. One string may fill any number of cells, so those count as expansion.
fn lines(
    workbook: &mut Xlsx<Cursor<Vec<u8>>>,
    sheet: &str,
    allowance: &mut u64,
) -> Result<Vec<Line>, Unreadable> {
    let mut cells = workbook.worksheet_cells_reader(sheet)?;
    let mut lines: Vec<Line> = Vec::new();
    while let Some(cell) = cells.next_cell()? {
        let (row, column) = cell.get_position();
        let (number, column, value) =
            (u64::from(row) + 1, column as usize, written(cell.get_value().clone().into()));
        if value.is_empty() {
            continue;
        } else if lines.last().is_none_or(|line| line.0 != number) {
            lines.push((number, Vec::new()));
        }
        let Some((_, line)) = lines.last_mut() else { continue };
        let cost = value.len() as u64
            + (column + 1).saturating_sub(line.len()) as u64 * size_of::<String>() as u64;
        *allowance = allowance.checked_sub(cost).ok_or_else(limits::overexpanded)?;
        line.resize(line.len().max(column + 1), String::new());
        line[column] = value;
    }
    Ok(lines)
}

/// A cell as text. Only a cell that is formatted as a date is a date: 1890 stays a year.
fn written(cell: Data) -> String {
    match cell {
        Data::String(text) => text,
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
