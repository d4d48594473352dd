//! Files as a page that was opened from disk can load them. `static/disk.js` is the other side.

use std::io::{self, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use super::{pages::escape, septets};

/// The byte-order mark, which outranks whatever encoding a host or a browser assumes.
pub const UTF_8: char = '\u{feff}';

/// A script that hands the file to the page.
pub fn script(path: &str, bytes: &[u8]) -> io::Result<String> {
    Ok(format!(
        "{UTF_8}erstwhileFile({}, \"{}\");\n",
        serde_json::to_string(path)?,
        encode(path, bytes)?
    ))
}

/// The file that a [`script`] hands over.
pub fn from_script(path: &str, script: &str) -> io::Result<Vec<u8>> {
    decode(path, script.rsplit('"').nth(1).unwrap_or_default())
}

/// An element that carries the file within the page, on a line of its own.
pub fn element(path: &str, bytes: &[u8]) -> io::Result<String> {
    Ok(format!("\n{ELEMENT}{}\">{}</script>", escape(path), encode(path, bytes)?))
}

/// The path and the encoded content of each [`element`] of a page.
pub fn elements(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.lines()
        .filter_map(|line| line.strip_prefix(ELEMENT)?.strip_suffix("</script>")?.split_once("\">"))
}

const ELEMENT: &str = "<script type=\"text/plain\" id=\"";

/// Whether compressing the file would be wasted.
pub fn is_compressed(path: &str) -> bool {
    path.starts_with("pack/")
}

fn encode(path: &str, bytes: &[u8]) -> io::Result<String> {
    if is_compressed(path) {
        return Ok(septets::encode(bytes));
    }
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    Ok(septets::encode(&gzip.finish()?))
}

/// The bytes of a file, from what a script or an element carries.
pub fn decode(path: &str, text: &str) -> io::Result<Vec<u8>> {
    let bytes = septets::decode(text);
    if is_compressed(path) {
        return Ok(bytes);
    }
    let mut plain = Vec::new();
    GzDecoder::new(&bytes[..]).read_to_end(&mut plain).map(|_| plain)
}
