//! Why a request has no answer.

use super::{FORMAT, PieceId};

/// The outcome of reading a pack.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// Not yet: the pieces in [`Pack::take_lacking`](super::Pack::take_lacking) are needed first.
    #[error("pieces of the archive are not loaded yet")]
    Lacking,
    /// The bytes supplied for a piece are not that piece.
    #[error("{} is damaged, or is not this archive's", .0.path())]
    Damaged(PieceId),
    /// A piece is whole, but does not hold what its place in the pack calls for.
    #[error("{} is not a valid piece of this archive", .0.path())]
    Malformed(PieceId),
    /// The manifest lists no such table.
    #[error("the archive is incomplete: its \"{0}\" table is missing or does not fit the rest")]
    Incomplete(&'static str),
    /// The pack is of a format that this release does not know.
    #[error("the archive has format {0}, from a newer Erstwhile; this one reads format {FORMAT}")]
    Newer(u32),
    /// The request itself cannot be answered, for this reason.
    #[error("{0}")]
    Refused(String),
}

/// Collects results without stopping at the first failure, so that every piece that they lack is
/// fetched in the same round trip.
pub fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut values, mut failure) = (Vec::new(), None);
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) => failure = failure.or(Some(error)),
        }
    }
    failure.map_or(Ok(values), Err)
}
