//! The sizes past which input is refused.

const MEGABYTE: u64 = 1 << 20;

/// The bytes of text in one document. The whole of *War and Peace* has 3 MB.
pub const DOCUMENT_BYTES: u64 = 32 * MEGABYTE;
/// The bytes in one line of JSON Lines, one captured page or one stream of a PDF.
pub const LINE_BYTES: u64 = 64 * MEGABYTE;
/// The bytes in an HTML, TEI, ALTO or METS file.
pub const MARKUP_BYTES: u64 = 128 * MEGABYTE;
/// The elements in such a file.
pub const ELEMENTS: usize = 2_000_000;
/// The bytes in a table, JSON array, PDF, image or zip. JSON Lines, WARC and MediaWiki exports
/// are streamed, and have no such limit.
pub const FILE_BYTES: u64 = 1024 * MEGABYTE;
/// How deep elements of XML or HTML may lie within each other. For JSON it is 128.
pub const NESTING: usize = 256;
/// How many times its size a zip, XLSX or gzip file may expand to. Prose expands about 4 times.
pub const EXPANSION: u64 = 200;
/// What any such file may expand to, however small it is.
pub const FREE_EXPANSION_BYTES: u64 = 128 * MEGABYTE;
/// The bytes of pixels in one image: 170 megapixels in colour.
pub const PIXEL_BYTES: u64 = 512 * MEGABYTE;

/// The most that a compressed file of this size may expand to.
pub(super) fn expansion(stored: u64) -> u64 {
    stored.saturating_mul(EXPANSION).max(FREE_EXPANSION_BYTES)
}

/// Says that something is larger than its limit.
pub(super) fn exceeded(what: &str, limit: u64) -> String {
    format!("{what} is larger than the limit of {} MB", limit / MEGABYTE)
}

/// Says that a compressed file expands too far.
pub(super) fn overexpanded() -> String {
    format!(
        "it expands past the limit of {EXPANSION} times its size; if it is sound, unpack it first"
    )
}

/// Says that elements lie too deep.
pub(super) fn too_deep() -> String {
    format!("its elements are nested deeper than the limit of {NESTING}")
}
