//! The sizes past which input is refused.

const MEGABYTE: u64 = 1 << 20;

/// The bytes of text in one document. The whole of *War and Peace* has 3 MB.
pub const DOCUMENT_BYTES: u64 = 32 * MEGABYTE;
/// The bytes in one line of JSON Lines or one row of a table.
pub const LINE_BYTES: u64 = 64 * MEGABYTE;

/// Says that something is larger than its limit.
pub(super) fn exceeded(what: &str, limit: u64) -> String {
    format!("{what} is larger than the limit of {} MB", limit / MEGABYTE)
}
