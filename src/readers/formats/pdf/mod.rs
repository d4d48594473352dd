//! The text layer of PDF files (ISO 32000).

mod font;
mod layout;
mod page;

use lopdf::{Document, LoadOptions};

use super::{Found, Unreadable};
use crate::readers::{Role, intake::Row, limits};

/// The most that one stream may expand to.
const STREAM_BYTES: usize = limits::LINE_BYTES as usize;

pub fn read(bytes: &[u8]) -> Result<Found, Unreadable> {
    let pdf = Document::load_mem_with_options(
        bytes,
        LoadOptions::with_max_decompressed_size(STREAM_BYTES),
    );
    let pdf = pdf.map_err(|error| format!("it cannot be opened as a PDF: {error}"))?;
    if pdf.is_encrypted() {
        return Err("it is locked with a password".into());
    }
    let mut painter = page::Painter::new(&pdf, limits::expansion(bytes.len() as u64));
    for (number, page) in (1..).zip(pdf.page_iter()) {
        painter.paint_page(page).map_err(|error| format!("page {number}: {error}"))?;
    }
    let text = painter.finish();
    if text.is_empty() {
        return Err("it has no text layer; run OCR on it first".into());
    }
    let info = pdf.trailer.get_deref(b"Info", &pdf).and_then(|info| info.as_dict()).ok();
    let field = |key: &[u8]| lopdf::decode_text_string(info?.get_deref(key, &pdf).ok()?).ok();
    let title = field(b"Title")
        .filter(|title| !title.eq_ignore_ascii_case("untitled") && title != "about:blank");
    let row = Row::default()
        .with(Role::Text, text)
        .with(Role::Title, title)
        .with(Role::Author, field(b"Author").filter(|author| author != "anonymous"))
        .with(Role::Date, field(b"Date").map(|date| iso(&date).unwrap_or(date)));
    Ok(Found { row, file_date: field(b"CreationDate").as_deref().and_then(iso) })
}

/// `D:YYYYMMDDHHmmSS`, of which all but the year may be missing.
fn iso(date: &str) -> Option<String> {
    let date = date.trim_start_matches("D:");
    let digits = date.split(|letter: char| !letter.is_ascii_digit()).next()?;
    let parts: Vec<&str> =
        [0..4, 4..6, 6..8].into_iter().map_while(|range| digits.get(range)).collect();
    (digits.len() > 4 || digits == date).then(|| parts.join("-")).filter(|iso| !iso.is_empty())
}
