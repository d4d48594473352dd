//! How are bytes kept?
//!
//! A pack is a set of named tables. A table maps sorted keys to values, and is a tree of pieces: a
//! leaf holds rows, and a branch holds the first key and the name of each child. A piece is named
//! by the hash of its bytes, so the [`Manifest`], which names the roots, vouches for all of it.
//!
//! Invariant: nothing here does I/O. A [`Pack`] that lacks a piece says so, and a [`Writer`] hands
//! its pieces to a [`Sink`].

mod bits;
mod cache;
mod error;
mod manifest;
mod node;
mod piece;
mod reader;
mod repack;
#[cfg(test)]
mod tests;
mod tree;
mod writer;

pub use bits::{BitReader, BitWriter};
pub use error::{Error, Result, all};
pub use manifest::{FORMAT, Manifest};
pub use piece::{MemorySink, PieceId, Sink};
pub use reader::{Pack, Row, Table};
pub use repack::repack;
pub use tree::TableWriter;
pub use writer::{Writer, encode};

/// The key of a numbered row. Such keys sort as their numbers do.
pub fn number_key(number: u32) -> [u8; 4] {
    number.to_be_bytes()
}
