//! Writing the tables of a pack, and its manifest.

use std::{collections::BTreeMap, io, sync::Mutex};

use serde::Serialize;

use super::{FORMAT, Manifest, PieceId, Sink, TableWriter};

/// A table that is written whole keeps to about so many files, since static hosts limit their number.
const LEAVES: usize = 200;

/// Writes the tables of one pack. Threads may share it.
pub struct Writer<'a> {
    pub(super) sink: &'a dyn Sink,
    /// The root of each table, and the bytes of all its pieces.
    tables: Mutex<BTreeMap<String, (PieceId, u64)>>,
}

/// A value as the bytes of a row.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("what a pack holds has a known length")
}

impl<'a> Writer<'a> {
    /// A writer of an empty pack.
    pub fn new(sink: &'a dyn Sink) -> Writer<'a> {
        Writer { sink, tables: Mutex::default() }
    }

    /// Starts a table whose leaves have about `leaf_size` bytes before compression. A larger row gets
    /// a leaf of its own.
    pub fn start(&self, name: &str, leaf_size: usize) -> TableWriter<'_> {
        TableWriter::new(self, name, leaf_size)
    }

    /// Writes a whole table, in leaves of `leaf_size` bytes or, if it is large, up to four times that.
    pub fn table<K: AsRef<[u8]>>(
        &self,
        name: &str,
        leaf_size: usize,
        rows: impl IntoIterator<Item = (K, Vec<u8>)>,
    ) -> io::Result<()> {
        let rows = Vec::from_iter(rows);
        let size: usize = rows.iter().map(|(key, value)| key.as_ref().len() + value.len()).sum();
        self.start(name, (size / LEAVES).clamp(leaf_size, 4 * leaf_size)).finish(rows)
    }

    /// Writes a table that holds one value, for [`Pack::record`](super::Pack::record).
    pub fn record<T: Serialize>(&self, name: &str, value: &T) -> io::Result<()> {
        self.table(name, 0, [(b"", encode(value))])
    }

    /// The bytes written for each table so far.
    pub fn sizes(&self) -> Vec<(String, u64)> {
        self.tables().iter().map(|(name, (_, size))| (name.clone(), *size)).collect()
    }

    /// The manifest of what was written. The roots of the tables in `preload` are fetched at once.
    pub fn finish(self, preload: &[&str]) -> Manifest {
        let tables: BTreeMap<String, PieceId> =
            self.tables().iter().map(|(name, (root, _))| (name.clone(), *root)).collect();
        let preload = preload.iter().filter_map(|name| tables.get(*name).copied()).collect();
        Manifest { format: FORMAT, tables, preload }
    }

    pub(super) fn tables(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, (PieceId, u64)>> {
        self.tables.lock().expect("no holder of the lock panics")
    }
}
