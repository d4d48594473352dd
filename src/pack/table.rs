//! Writing one table as pieces.

use std::io;

use rayon::prelude::*;
use zlib_rs::Strategy;

use super::{
    PieceId, Writer,
    node::{Node, shared},
};

/// So many leaves are compressed side by side.
const BATCH: usize = 256;

/// The rows of a leaf that is not yet compressed.
#[derive(Default)]
struct Rows {
    keys: Vec<Vec<u8>>,
    values: Vec<Vec<u8>>,
    size: usize,
}

/// Takes the rows of one table as they come. It holds them, compressed, until the table is closed,
/// since the names of the pieces depend on all of them.
pub struct TableWriter<'a> {
    writer: &'a Writer<'a>,
    name: String,
    leaf_size: usize,
    strategy: Strategy,
    /// For each leaf, the shortest key that sorts after all of the leaves before and after none of its own.
    bounds: Vec<Vec<u8>>,
    compressed: Vec<Vec<u8>>,
    full: Vec<Rows>,
    open: Rows,
}

impl<'a> TableWriter<'a> {
    pub(super) fn new(writer: &'a Writer, name: &str, leaf_size: usize) -> TableWriter<'a> {
        let (name, bounds) = (name.to_owned(), vec![Vec::new()]);
        let (strategy, compressed, full, open) = Default::default();
        TableWriter { writer, name, leaf_size, strategy, bounds, compressed, full, open }
    }

    /// For values whose bytes are symbols, and repeat no strings. They get a Huffman code only, which
    /// is smaller and far quicker than a search for repeats.
    pub fn of_symbols(self) -> TableWriter<'a> {
        TableWriter { strategy: Strategy::HuffmanOnly, ..self }
    }

    /// Adds rows.
    ///
    /// # Panics
    /// If the keys do not ascend.
    pub fn extend<K: AsRef<[u8]>>(&mut self, rows: impl IntoIterator<Item = (K, Vec<u8>)>) {
        rows.into_iter().for_each(|(key, value)| self.push(key.as_ref(), value));
    }

    /// Adds the last rows, and enters the table in the pack.
    pub fn finish<K: AsRef<[u8]>>(
        mut self,
        rows: impl IntoIterator<Item = (K, Vec<u8>)>,
    ) -> io::Result<()> {
        self.extend(rows);
        self.close()
    }

    /// Enters the table in the pack. If it has a single leaf, that is its root.
    pub fn close(mut self) -> io::Result<()> {
        self.full.push(std::mem::take(&mut self.open));
        self.compress_full();
        let (mut leaves, sink) = (self.compressed, self.writer.sink);
        let top = match leaves.len() {
            1 => leaves.remove(0),
            _ => Node::write(&self.bounds, None, Strategy::Default),
        };
        let hashes =
            leaves.iter().chain([&top]).flat_map(|content| PieceId::of(content).0.to_le_bytes());
        let root = PieceId::of(&Vec::from_iter(hashes));
        let write = |id: PieceId, content: Vec<u8>| {
            let piece = id.seal(&content);
            sink.put(id, &piece).map(|()| piece.len() as u64)
        };
        let sizes = leaves.into_par_iter().enumerate().map(|(at, leaf)| write(root.leaf(at), leaf));
        let size = sizes.sum::<io::Result<u64>>()? + write(root, top)?;
        self.writer.tables().insert(self.name, (root, size));
        Ok(())
    }

    fn push(&mut self, key: &[u8], value: Vec<u8>) {
        let length = key.len() + value.len();
        if let Some(previous) = self.open.keys.last() {
            assert!(**previous < *key, "the keys of table {} must ascend", self.name);
            if self.open.size + length / 2 > self.leaf_size {
                self.bounds.push(key[..=shared(key, previous)].to_vec());
                self.full.push(std::mem::take(&mut self.open));
            }
        }
        self.open.keys.push(key.to_vec());
        self.open.values.push(value);
        self.open.size += length;
        if self.full.len() == BATCH {
            self.compress_full();
        }
    }

    fn compress_full(&mut self) {
        let strategy = self.strategy;
        let compress = |rows: Rows| Node::write(&rows.keys, Some(&rows.values), strategy);
        self.compressed.par_extend(self.full.par_drain(..).map(compress));
    }
}
