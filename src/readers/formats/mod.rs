//! One reader for each format. Each turns a file into rows.

mod json;

use std::error::Error;

use super::{Input, sheet::Sheet};

/// Why a whole file, or the rest of it, cannot be read.
pub type Unreadable = Box<dyn Error + Send + Sync>;

/// Adds the rows of a file to its sheet.
pub fn read(
    input: &Input,
    sheet: &mut Sheet,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<(), Unreadable> {
    json::read_lines(input.open(progress)?, sheet)
}
