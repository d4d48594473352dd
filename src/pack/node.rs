//! The layout of one piece.
//!
//! Its content is a DEFLATE stream. Inside are a [`Head`] in postcard, and then all values.

use std::ops::Range;

use zlib_rs::{DeflateConfig, ReturnCode, Strategy};

use super::{Error, PieceId, Result};

/// The most that a piece may hold once inflated.
const SIZE_LIMIT: usize = 256 << 20;

/// The keys, each as how many bytes it shares with the one before and the rest of it. Then, in a
/// leaf, the lengths of the values.
///
/// The first byte of a rest is counted from the byte that it replaces. Keys that are numbers then
/// look alike, and take under a byte each.
type Head<Rest> = (Vec<(u32, Rest)>, Option<Vec<u32>>);

/// An inflated piece: a leaf, or a root with a key for each leaf.
#[derive(Debug)]
pub(super) struct Node {
    pub id: PieceId,
    pub is_leaf: bool,
    bytes: Vec<u8>,
    /// Where each key starts, then where each value starts, then where the last one ends.
    starts: Vec<u32>,
    rows: usize,
}

/// How many bytes two keys have in common at their start.
pub(super) fn shared(key: &[u8], other: &[u8]) -> usize {
    key.iter().zip(other).take_while(|(byte, other)| byte == other).count()
}

impl Node {
    /// The content of a leaf or, without values, of a root.
    pub fn write(keys: &[Vec<u8>], values: Option<&[Vec<u8>]>, strategy: Strategy) -> Vec<u8> {
        let shorten = |(key, before): (&Vec<u8>, &Vec<u8>)| {
            let shared = shared(key, before);
            let mut rest = key[shared..].to_vec();
            if let (Some(first), Some(replaced)) = (rest.first_mut(), before.get(shared)) {
                *first = first.wrapping_sub(*replaced);
            }
            (shared as u32, rest)
        };
        let head: Head<Vec<u8>> = (
            keys.iter().zip([&Vec::new()].into_iter().chain(keys)).map(shorten).collect(),
            values.map(|values| values.iter().map(|value| value.len() as u32).collect()),
        );
        let mut plain = super::encode(&head);
        values.into_iter().flatten().for_each(|value| plain.extend_from_slice(value));
        let config = DeflateConfig { level: 7, window_bits: -15, strategy, ..Default::default() };
        let mut room = vec![0; zlib_rs::compress_bound(plain.len())];
        let (content, outcome) = zlib_rs::compress_slice(&mut room, &plain, config);
        assert_eq!(outcome, ReturnCode::Ok, "there is room for any bytes");
        content.to_vec()
    }

    /// The node in a piece, if these are its bytes.
    pub fn read(id: PieceId, piece: &[u8]) -> Result<Node> {
        let content = id.unseal(piece).ok_or(Error::Damaged(id))?;
        Node::inflate(id, content).ok_or(Error::Malformed(id))
    }

    fn inflate(id: PieceId, content: &[u8]) -> Option<Node> {
        let plain = miniz_oxide::inflate::decompress_to_vec_with_limit(content, SIZE_LIMIT).ok()?;
        let ((keys, lengths), values) = postcard::take_from_bytes::<Head<&[u8]>>(&plain).ok()?;
        let (mut bytes, mut starts, mut key) = (Vec::new(), vec![0], Vec::<u8>::new());
        for &(shared, rest) in &keys {
            let replaced = key.get(shared as usize).copied().unwrap_or_default();
            key.truncate(shared as usize);
            key.extend_from_slice(rest);
            if let Some(first) = key.get_mut(shared as usize) {
                *first = first.wrapping_add(replaced);
            }
            bytes.extend_from_slice(&key);
            starts.push((bytes.len() <= SIZE_LIMIT).then_some(bytes.len() as u32)?);
        }
        let mut end = bytes.len() as u32;
        for length in lengths.iter().flatten() {
            end = end.checked_add(*length)?;
            starts.push(end);
        }
        bytes.extend_from_slice(values);
        bytes.shrink_to_fit();
        let (rows, is_leaf) = (keys.len(), lengths.is_some());
        let fits = end as usize == bytes.len() && lengths.is_none_or(|all| all.len() == rows);
        fits.then_some(Node { id, is_leaf, bytes, starts, rows })
    }

    pub fn rows(&self) -> Range<usize> {
        0..self.rows
    }

    pub fn key(&self, row: usize) -> &[u8] {
        &self.bytes[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    /// The value in a row of a leaf.
    pub fn value(&self, row: usize) -> &[u8] {
        self.key(self.rows + row)
    }

    /// The node itself, unless it is a root where a leaf belongs.
    pub fn as_leaf(&self) -> Result<&Node> {
        if self.is_leaf { Ok(self) } else { Err(Error::Malformed(self.id)) }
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
