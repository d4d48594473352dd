//! From bytes to text.

use std::{
    borrow::Cow,
    io::{BufRead, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Tells the detector to expect a language of western Europe.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The text in these bytes, in whichever encoding they are.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(|text| text.trim_start_matches('\u{feff}').into()).unwrap_or_else(
        |_| {
            let mut detector = chardetng::EncodingDetector::new();
            detector.feed(bytes, true);
            detector.guess(Some(WESTERN_DOMAIN), true).decode(bytes).0
        },
    )
}

/// The same stream without its byte-order mark, and in UTF-8 if the mark said UTF-16.
pub fn without_mark(stream: impl Read) -> impl BufRead {
    let mut decoder = DecodeReaderBytesBuilder::new();
    BufReader::with_capacity(1 << 16, decoder.utf8_passthru(true).strip_bom(true).build(stream))
}

/// The text with the line ends of Windows and of old Macs made `\n`.
pub fn plain_line_ends(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
