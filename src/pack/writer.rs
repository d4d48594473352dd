//! Writing tables as trees of pieces.

use std::{collections::BTreeMap, io, sync::Mutex};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    FORMAT, Manifest, PieceId, Sink,
    node::{Node, OwnedRow},
};

/// A root has up to this many children, since a level saved is a round trip saved.
const ROOT_FANOUT: usize = 1500;
/// Other branches are narrow, since a request needs one row of each.
const BRANCH_FANOUT: usize = 128;
/// The least size of a leaf where nothing is fetched piece by piece.
const ONE_FILE_LEAF: usize = 64 << 10;
/// So many leaves are held at a time, and compressed side by side.
const BATCH: usize = 256;

/// Writes the tables of one pack. Threads may share it.
pub struct Writer<'a> {
    sink: &'a dyn Sink,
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

    /// Writes a table, in leaves of about `leaf_size` bytes before compression. A larger row gets a
    /// leaf of its own.
    ///
    /// # Panics
    /// If the keys do not ascend.
    pub fn table<K: AsRef<[u8]>>(
        &self,
        name: &str,
        leaf_size: usize,
        rows: impl IntoIterator<Item = (K, Vec<u8>)>,
    ) -> io::Result<()> {
        let mut rows = rows.into_iter().map(|(key, value)| (key.as_ref().to_vec(), value));
        let least = if self.sink.is_one_file() { ONE_FILE_LEAF } else { 0 };
        self.tree(name, leaf_size.max(least), &mut rows)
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

    fn tables(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, (PieceId, u64)>> {
        self.tables.lock().expect("no holder of the lock panics")
    }

    fn tree(
        &self,
        name: &str,
        leaf_size: usize,
        rows: &mut dyn Iterator<Item = OwnedRow>,
    ) -> io::Result<()> {
        let (mut level, mut size) = (Vec::new(), 0);
        let (mut leaves, mut filled) = (vec![Vec::<OwnedRow>::new()], 0);
        for row in rows {
            let length = row.0.len() + row.1.len();
            if let Some((previous, _)) = leaves.last().and_then(|leaf| leaf.last()) {
                assert!(*previous < row.0, "the keys of table {name} must ascend");
                if filled + length / 2 > leaf_size {
                    if leaves.len() == BATCH {
                        level.extend(self.nodes(0, &std::mem::take(&mut leaves), &mut size)?);
                    }
                    leaves.push(Vec::new());
                    filled = 0;
                }
            }
            filled += length;
            leaves.last_mut().expect("a leaf is open").push(row);
        }
        level.extend(self.nodes(0, &leaves, &mut size)?);
        let mut height = 0;
        while level.len() > 1 {
            height += 1;
            let fanout = if level.len() <= ROOT_FANOUT { ROOT_FANOUT } else { BRANCH_FANOUT };
            let link = |(key, id): &(Vec<u8>, PieceId)| (key.clone(), id.0.to_be_bytes().to_vec());
            let branches: Vec<Vec<OwnedRow>> =
                level.chunks(fanout).map(|children| children.iter().map(link).collect()).collect();
            level = self.nodes(height, &branches, &mut size)?;
        }
        self.tables().insert(name.to_owned(), (level[0].1, size));
        Ok(())
    }

    /// Writes nodes, adds their bytes to `size`, and returns the first key and the name of each.
    fn nodes(
        &self,
        height: u8,
        nodes: &[Vec<OwnedRow>],
        size: &mut u64,
    ) -> io::Result<Vec<(Vec<u8>, PieceId)>> {
        let write = |rows: &Vec<OwnedRow>| {
            let bytes = Node::write(height, rows);
            let id = PieceId::of(&bytes);
            let first_key = rows.first().map(|row| row.0.clone()).unwrap_or_default();
            self.sink.put(id, &bytes).map(|()| ((first_key, id), bytes.len() as u64))
        };
        let (links, sizes): (Vec<_>, Vec<u64>) =
            nodes.par_iter().map(write).collect::<io::Result<_>>()?;
        *size += sizes.iter().sum::<u64>();
        Ok(links)
    }
}
