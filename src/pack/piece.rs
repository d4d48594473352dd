//! Pieces, their names, and where a build puts them.

use std::{collections::BTreeMap, fmt, io, str::FromStr, sync::Mutex};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

/// The name of a piece, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PieceId(pub(super) u64);

impl PieceId {
    /// A name made from this content: its XXH64 hash.
    pub fn of(content: &[u8]) -> PieceId {
        PieceId(xxh64(content, 0))
    }

    /// The piece of this name with this content. It ends in a hash of both.
    pub fn seal(self, content: &[u8]) -> Vec<u8> {
        [content, &xxh64(content, self.0).to_le_bytes()].concat()
    }

    /// The content of a piece, if it is whole and has this name.
    pub(super) fn unseal(self, piece: &[u8]) -> Option<&[u8]> {
        let (content, seal) = piece.split_last_chunk()?;
        (xxh64(content, self.0) == u64::from_le_bytes(*seal)).then_some(content)
    }

    /// The name of a leaf of the table that has this root. Leaves are counted from 0.
    pub(super) fn leaf(self, number: usize) -> PieceId {
        PieceId(self.0.wrapping_add(1 + number as u64))
    }

    /// Where the piece lies in a site.
    pub fn path(&self) -> String {
        format!("pack/{self}.bin")
    }
}

impl fmt::Display for PieceId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for PieceId {
    type Err = String;

    fn from_str(name: &str) -> Result<PieceId, String> {
        let id = u64::from_str_radix(name, 16).ok().map(PieceId);
        id.filter(|id| id.to_string() == name).ok_or_else(|| format!("\"{name}\" names no piece"))
    }
}

impl From<PieceId> for String {
    fn from(id: PieceId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for PieceId {
    type Error = String;

    fn try_from(name: String) -> Result<PieceId, String> {
        name.parse()
    }
}

/// Takes the pieces of a build, in any order and from any thread. One may come more than once.
pub trait Sink: Sync {
    /// Keeps one piece.
    fn put(&self, id: PieceId, bytes: &[u8]) -> io::Result<()>;
}

/// Keeps the pieces in memory.
#[derive(Debug, Default)]
pub struct MemorySink(Mutex<BTreeMap<PieceId, Vec<u8>>>);

impl MemorySink {
    /// All that was put.
    pub fn into_pieces(self) -> BTreeMap<PieceId, Vec<u8>> {
        self.0.into_inner().expect("no holder of the lock panics")
    }
}

impl Sink for MemorySink {
    fn put(&self, id: PieceId, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().expect("no holder of the lock panics").insert(id, bytes.to_vec());
        Ok(())
    }
}
