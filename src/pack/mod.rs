//! How are bytes kept?
//!
//! A pack is a set of named tables. A table maps sorted keys to values. Its rows lie in leaves, and
//! its root says where each leaf begins, so any row is one round trip away. A root is named by the
//! hash of its whole table and its leaves by the numbers that follow. Each piece is sealed with its
//! name, so the [`Manifest`], which names the roots, vouches for all of it.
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
mod table;
#[cfg(test)]
mod tests;
mod writer;

pub use bits::{BitReader, BitWriter};
pub use error::{Error, Result, all};
pub use manifest::{FORMAT, Manifest};
pub use piece::{MemorySink, PieceId, Sink};
pub use reader::{Pack, Row, Table};
pub use repack::repack;
pub use table::TableWriter;
pub use writer::{Writer, encode};

/// The key of a numbered row. Such keys sort as their numbers do.
pub fn number_key(number: u32) -> [u8; 4] {
    number.to_be_bytes()
}
