//! Which format is a file in?

use std::io::Read;

use super::{delimited, xml};
use crate::readers::{Input, Options, address, decode, input::extension};

/// The extensions of images.
pub const IMAGES: &str = "jpg jpeg png tif tiff webp gif";
/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 16 << 10;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    Delimited,
    Xlsx,
    Plain,
    Markdown,
    Html,
    Tei,
    Alto,
    Mets,
    Pdf,
    Warc,
    MediaWiki,
    Image,
    Zip,
    Unknown,
}

impl Format {
    /// How many turns there are. See [`Format::turn`].
    pub const TURNS: usize = 3;

    /// The format that a path's extension stands for. XML stands for several.
    pub fn by_name(path: &str) -> Option<Format> {
        Some(match extension(path).as_str() {
            "jsonl" | "ndjson" | "json" => Format::Json,
            "csv" | "tsv" | "tab" => Format::Delimited,
            "xlsx" | "xlsm" => Format::Xlsx,
            "txt" | "text" => Format::Plain,
            "md" | "markdown" => Format::Markdown,
            "html" | "htm" | "xhtml" => Format::Html,
            "pdf" => Format::Pdf,
            "warc" => Format::Warc,
            "zip" => Format::Zip,
            other => IMAGES.split(' ').any(|image| image == other).then_some(Format::Image)?,
        })
    }

    /// By its name, and where that does not settle it, by how it starts.
    pub fn of(input: &Input, options: &Options) -> Format {
        let named = Format::by_name(input.name());
        if let Some(format) = named.filter(|format| *format != Format::Plain) {
            return format;
        }
        let mut head = Vec::new();
        let read = input.open(&|_| {}).and_then(|stream| {
            decode::without_mark(stream).take(HEAD_BYTES).read_to_end(&mut head)
        });
        let head = String::from_utf8_lossy(&head);
        match head.trim_start() {
            // Reading it will say what is wrong.
            _ if read.is_err() => Format::Plain,
            head if head.starts_with("{\"") => Format::Json,
            // Excel saves tab-separated tables as .txt.
            head if delimited::starts_like_table(head, options) => Format::Delimited,
            _ if named.is_some() => Format::Plain,
            head if head.starts_with(['{', '[']) && extension(input.name()).is_empty() => {
                Format::Json
            }
            head if head.starts_with("%PDF-") => Format::Pdf,
            head if head.starts_with("WARC/") => Format::Warc,
            head if head.starts_with('<') => match xml::root_name(head).as_deref() {
                Some("tei" | "tei.2" | "teicorpus") => Format::Tei,
                Some("alto") => Format::Alto,
                Some("mets") => Format::Mets,
                Some("mediawiki") => Format::MediaWiki,
                Some("html") => Format::Html,
                _ => Format::Unknown,
            },
            _ => Format::Unknown,
        }
    }

    /// Whether a cell holds the path of a local file with text in it. Only in a column of paths
    /// may it have spaces and no folder.
    pub fn is_path_of_text(cell: &str, is_column_of_paths: bool) -> bool {
        let is_path = cell.len() < 400 && !cell.contains('\n') && !address::is_on_the_web(cell);
        is_path
            && (is_column_of_paths || !cell.split(['/', '\\']).next().unwrap_or(cell).contains(' '))
            && (matches!(
                Format::by_name(cell),
                Some(Format::Plain | Format::Markdown | Format::Html | Format::Pdf)
            ) || matches!(extension(cell).as_str(), "xml" | "tei"))
    }

    /// When files of this format are read: tables point to texts, and both point to images.
    pub fn turn(self) -> usize {
        match self {
            Format::Json | Format::Delimited | Format::Xlsx | Format::Mets => 0,
            Format::Image => 2,
            _ => 1,
        }
    }

    /// Why a file of this format gives no document.
    pub fn why_unread(self) -> &'static str {
        match self {
            Format::Image => "no document has this image",
            Format::Zip => "a zip within a zip is not opened",
            _ => {
                "it is not CSV, TSV, XLSX, JSON, TXT, Markdown, HTML, TEI, ALTO, METS, PDF, WARC or a MediaWiki export"
            }
        }
    }
}
