//! A whole site as one file: a zip, or a page that holds everything.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Write},
    sync::Mutex,
};

use ::zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{Store, disk, ledger::Ledger, pages, writer::SiteManifest};
use crate::pack::Manifest;

/// The files of a site by their paths.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The comment that marks a zip as one that Erstwhile wrote.
pub const ZIP_COMMENT: &str = "A site written by Erstwhile";

/// Keeps a site in memory.
#[derive(Debug, Default)]
pub struct Memory(Mutex<Files>);

impl Memory {
    /// All that was put.
    pub fn into_files(self) -> Files {
        self.0.into_inner().expect("no holder of the lock panics")
    }
}

impl Store for Memory {
    fn put(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().expect("no holder of the lock panics").insert(path.into(), bytes.into());
        Ok(())
    }
}

/// A zip that unpacks to the folder that a build would write.
pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut ledger = Ledger::default();
    files.iter().for_each(|(path, bytes)| ledger.enter(path, bytes));
    let ledger = (Ledger::PATH.to_owned(), ledger.to_string().into_bytes());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(ZIP_COMMENT)?;
    for (path, bytes) in files.iter().chain([(&ledger.0, &ledger.1)]) {
        let method = if disk::is_compressed(path) {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        zip.start_file(path, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// One page that holds all of a hosted site, and works when opened from disk.
pub fn single_file(files: &Files) -> io::Result<String> {
    let file =
        |path: &str| files.get(path).ok_or_else(|| io::Error::other(format!("{path} is missing")));
    let manifest: SiteManifest = serde_json::from_slice(file(Manifest::PATH)?)?;
    let words =
        serde_json::from_slice(file(manifest.app.get("words.json").map_or("", String::as_str))?)?;
    let only_for_hosts = |path: &String| {
        (!path.contains('/') && path != Manifest::PATH)
            || manifest.app.get("files.json") == Some(path)
    };
    let carried = files.iter().filter(|(path, _)| !only_for_hosts(path));
    let elements: String =
        carried.map(|(path, bytes)| disk::element(path, bytes)).collect::<io::Result<_>>()?;
    Ok(pages::from_disk(&manifest.site, &words, &elements))
}
