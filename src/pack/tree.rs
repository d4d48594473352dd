//! Writing one table as a tree of pieces.

use std::io;

use rayon::prelude::*;
use zlib_rs::Strategy;

use super::{
    PieceId, Writer,
    node::{Node, OwnedRow},
};

/// A root has up to this many children, since a level saved is a round trip saved.
const ROOT_FANOUT: usize = 1000;
/// Other branches are narrow, since a request needs one row of each.
const BRANCH_FANOUT: usize = 64;
/// So many leaves are held at a time, and compressed side by side.
const BATCH: usize = 256;

/// The first key of a node, and its name.
type Link = (Vec<u8>, PieceId);

/// Writes the rows of one table as they come.
pub struct TableWriter<'a> {
    writer: &'a Writer<'a>,
    name: String,
    leaf_size: usize,
    strategy: Strategy,
    /// The leaves that are full and not yet written.
    full: Vec<Vec<OwnedRow>>,
    /// The leaf that is being filled, and its bytes.
    open: (Vec<OwnedRow>, usize),
    written: Vec<Link>,
    /// The bytes of all pieces so far.
    size: u64,
}

impl<'a> TableWriter<'a> {
    pub(super) fn new(writer: &'a Writer, name: &str, leaf_size: usize) -> TableWriter<'a> {
        let (name, (strategy, full, open, written, size)) = (name.to_owned(), Default::default());
        TableWriter { writer, name, leaf_size, strategy, full, open, written, size }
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
    pub fn extend<K: AsRef<[u8]>>(
        &mut self,
        rows: impl IntoIterator<Item = (K, Vec<u8>)>,
    ) -> io::Result<()> {
        rows.into_iter().try_for_each(|(key, value)| self.push((key.as_ref().to_vec(), value)))
    }

    /// Adds the last rows, and enters the table in the pack.
    pub fn finish<K: AsRef<[u8]>>(
        mut self,
        rows: impl IntoIterator<Item = (K, Vec<u8>)>,
    ) -> io::Result<()> {
        self.extend(rows)?;
        self.close()
    }

    /// Enters the table in the pack.
    pub fn close(mut self) -> io::Result<()> {
        self.full.push(std::mem::take(&mut self.open).0);
        self.write_full(0)?;
        self.strategy = Strategy::Default;
        let mut height = 0;
        while let level @ [_, _, ..] = &self.written[..] {
            let fanout = if level.len() <= ROOT_FANOUT { ROOT_FANOUT } else { BRANCH_FANOUT };
            let row = |(key, id): &Link| (key.clone(), id.0.to_be_bytes().to_vec());
            self.full = level.chunks(fanout).map(|links| links.iter().map(row).collect()).collect();
            self.written.clear();
            height += 1;
            self.write_full(height)?;
        }
        self.writer.tables().insert(self.name, (self.written[0].1, self.size));
        Ok(())
    }

    fn push(&mut self, row: OwnedRow) -> io::Result<()> {
        let length = row.0.len() + row.1.len();
        if let Some((previous, _)) = self.open.0.last() {
            assert!(*previous < row.0, "the keys of table {} must ascend", self.name);
            if self.open.1 + length / 2 > self.leaf_size {
                self.full.push(std::mem::take(&mut self.open).0);
            }
        }
        self.open.0.push(row);
        self.open.1 += length;
        if self.full.len() == BATCH { self.write_full(0) } else { Ok(()) }
    }

    fn write_full(&mut self, height: u8) -> io::Result<()> {
        let (sink, strategy) = (self.writer.sink, self.strategy);
        let write = |rows: Vec<OwnedRow>| {
            let bytes = Node::write(height, &rows, strategy);
            let id = PieceId::of(&bytes);
            let first_key = rows.into_iter().next().map(|row| row.0).unwrap_or_default();
            sink.put(id, &bytes).map(|()| ((first_key, id), bytes.len() as u64))
        };
        let (links, sizes): (Vec<_>, Vec<u64>) =
            self.full.par_drain(..).map(write).collect::<io::Result<_>>()?;
        self.size += sizes.iter().sum::<u64>();
        self.written.extend(links);
        Ok(())
    }
}
