//! A whole site as one file: a zip, or a page that holds everything.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Write},
    sync::Mutex,
};

use ::zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{Programs, Store, disk, ledger::Ledger, pages, writer::SiteManifest};
use crate::pack::{self, Manifest, MemorySink};

/// The files of a site by their paths.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The comment that marks a zip as one that Erstwhile wrote.
pub const ZIP_COMMENT: &str = "A site written by Erstwhile";

/// Where nothing is fetched piece by piece, pieces are made larger, and so compress better.
const ONE_FILE_LEAF: usize = 64 << 10;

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
    let mut manifest: SiteManifest = serde_json::from_slice(file(Manifest::PATH)?)?;
    let words =
        serde_json::from_slice(file(manifest.app.get("words.json").map_or("", String::as_str))?)?;
    let sink = MemorySink::default();
    manifest.pack =
        pack::repack(&manifest.pack, &|id| Ok(file(&id.path())?), ONE_FILE_LEAF, &sink)?;
    manifest.app.retain(|name, _| name != "files.json" && !Programs::is_light(name));
    let is_kept = |path: &String| match path.split_once('/') {
        None | Some(("pack", _)) => false,
        Some(("app", _)) => manifest.app.values().any(|kept| kept == path),
        Some(_) => true,
    };
    let mut elements = disk::element(Manifest::PATH, &serde_json::to_vec(&manifest)?)?;
    for (path, bytes) in files.iter().filter(|(path, _)| is_kept(path)) {
        elements += &disk::element(path, bytes)?;
    }
    for (id, bytes) in sink.into_pieces() {
        elements += &disk::element(&id.path(), &bytes)?;
    }
    Ok(pages::from_disk(&manifest.site, &words, &elements))
}
