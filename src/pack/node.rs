//! The layout of one piece.
//!
//! A piece is a DEFLATE stream. Inside are the node's height (0 for a leaf) and the lengths of its
//! keys and values in postcard, then all keys, then all values.

use std::ops::Range;

use zlib_rs::{DeflateConfig, ReturnCode, Strategy};

use super::{Error, PieceId, Result};

/// The most that a piece may hold once inflated.
const SIZE_LIMIT: usize = 256 << 20;

/// A key and its value, on their way into a piece.
pub(super) type OwnedRow = (Vec<u8>, Vec<u8>);

/// An inflated piece.
#[derive(Debug)]
pub(super) struct Node {
    pub id: PieceId,
    pub height: u8,
    bytes: Vec<u8>,
    /// Where each key starts, then where each value starts, then where the last one ends.
    starts: Vec<u32>,
}

impl Node {
    pub fn write(height: u8, rows: &[OwnedRow], strategy: Strategy) -> Vec<u8> {
        let parts = || rows.iter().map(|row| &row.0).chain(rows.iter().map(|row| &row.1));
        let lengths: Vec<usize> = parts().map(Vec::len).collect();
        let mut plain = super::encode(&(height, lengths));
        parts().for_each(|part| plain.extend_from_slice(part));
        let config = DeflateConfig { level: 7, window_bits: -15, strategy, ..Default::default() };
        let mut room = vec![0; zlib_rs::compress_bound(plain.len())];
        let (piece, outcome) = zlib_rs::compress_slice(&mut room, &plain, config);
        assert_eq!(outcome, ReturnCode::Ok, "there is room for any bytes");
        piece.to_vec()
    }

    /// The node in a piece, if these are its bytes.
    pub fn read(id: PieceId, piece: &[u8]) -> Result<Node> {
        let actual = PieceId::of(piece);
        if actual != id {
            return Err(Error::Damaged { expected: id, actual });
        }
        Node::inflate(id, piece).ok_or(Error::Malformed(id))
    }

    fn inflate(id: PieceId, piece: &[u8]) -> Option<Node> {
        let mut bytes =
            miniz_oxide::inflate::decompress_to_vec_with_limit(piece, SIZE_LIMIT).ok()?;
        bytes.shrink_to_fit();
        let ((height, lengths), rest) = postcard::take_from_bytes::<(u8, Vec<u32>)>(&bytes).ok()?;
        let mut end = (bytes.len() - rest.len()) as u32;
        let mut starts = vec![end];
        for length in &lengths {
            end = end.checked_add(*length)?;
            starts.push(end);
        }
        let fits = end as usize == bytes.len() && lengths.len().is_multiple_of(2);
        fits.then_some(Node { id, height, bytes, starts })
    }

    pub fn rows(&self) -> Range<usize> {
        0..self.starts.len() / 2
    }

    pub fn key(&self, row: usize) -> &[u8] {
        &self.bytes[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    pub fn value(&self, row: usize) -> &[u8] {
        self.key(self.rows().end + row)
    }

    /// The piece that a row of a branch names.
    pub fn child(&self, row: usize) -> Result<PieceId> {
        let name = self.value(row).try_into().map_err(|_| Error::Malformed(self.id))?;
        Ok(PieceId(u64::from_be_bytes(name)))
    }

    /// How many rows have a key no greater than this one.
    pub fn rows_up_to(&self, key: &[u8]) -> usize {
        let Range { mut start, mut end } = self.rows();
        while start < end {
            let middle = start.midpoint(end);
            if self.key(middle) <= key { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// The bytes that the node takes in memory.
    pub fn size(&self) -> usize {
        self.bytes.len() + size_of_val(&self.starts[..])
    }
}
