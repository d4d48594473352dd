//! From bytes to text.

use std::{
    borrow::Cow,
    io::{BufRead, BufReader, Read},
};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text in these bytes, in whichever encoding they are.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, true).decode(bytes).0
    })
}

/// The same stream without its byte-order mark, and in UTF-8 if the mark said UTF-16.
pub fn without_mark(stream: impl Read) -> impl BufRead {
    let mut decoder = DecodeReaderBytesBuilder::new();
    BufReader::with_capacity(1 << 16, decoder.utf8_passthru(true).strip_bom(true).build(stream))
}
