//! Files as curators bring them.

mod documents;
mod json;
mod limits;
mod pdf;
mod pointers;
mod settings;
mod tables;
mod versions;
mod workbooks;

use std::io::{Cursor, Write};

use erstwhile::readers::{self, Failure, Input, Options, Reading};

type File<'a> = (&'a str, &'a [u8]);

fn inputs(files: &[File]) -> Vec<Input> {
    files.iter().map(|(name, bytes)| Input::bytes(name, *bytes)).collect()
}

fn read_with(files: &[File], options: &Options) -> Result<Reading, Failure> {
    readers::read(inputs(files), options, &|_| {})
}

#[track_caller]
fn read(name: &str, content: impl AsRef<[u8]>) -> Reading {
    read_with(&[(name, content.as_ref())], &Options::default()).unwrap()
}

#[track_caller]
fn failure(name: &str, content: impl AsRef<[u8]>) -> String {
    read_with(&[(name, content.as_ref())], &Options::default()).unwrap_err().to_string()
}

/// Each document as `date | title | text`.
fn shown(reading: &Reading) -> Vec<String> {
    let show = |document: &erstwhile::document::Document| {
        let date = document.record.date.map(|date| date.to_string()).unwrap_or_default();
        format!("{date} | {} | {}", document.record.title, document.text)
    };
    reading.documents.iter().map(show).collect()
}

fn problems(reading: &Reading) -> Vec<String> {
    reading
        .report
        .problems
        .iter()
        .map(|problem| format!("{:?} {problem}", problem.outcome))
        .collect()
}

fn links(reading: &Reading, document: usize) -> Vec<(&str, &str)> {
    reading.documents[document].links.iter().map(|link| (&*link.text, &*link.target)).collect()
}

fn zipped(files: &[File]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzipped(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn utf16(text: &str) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// For text whose letters are all in Latin-1.
fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}
